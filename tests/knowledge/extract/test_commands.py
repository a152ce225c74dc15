import pytest

from knowledge.extract.commands import mark_commands, split_commands

PATCH = """oc patch dns/default -p '{"spec": {"note": "Then it. And so on"}}'"""


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("Run this: $ oc delete pod web-0 Then wait a minute.", ["oc delete pod web-0"]),
        (f"$ {PATCH} dns/default patched", [PATCH]),
        ("$ oc get nodes NAME STATUS ROLES $ oc get co", ["oc get nodes", "oc get co"]),
        ("# oc delete MachineConfig 99-extra If it is there.", ["oc delete MachineConfig 99-extra"]),
        ("[core@node ~]$ sudo systemctl restart kubelet", ["sudo systemctl restart kubelet"]),
        ("oc get csr -o name | xargs oc adm certificate approve", ["oc get csr -o name | xargs oc adm certificate approve"]),
        ("$ oc debug node/a -- chroot /host rm -f /run/x.lock", ["oc debug node/a -- chroot /host rm -f /run/x.lock"]),
        ("$ for n in $(oc get nodes -o name); do oc adm uncordon $n; done That is all.", ["for n in $(oc get nodes -o name); do oc adm uncordon $n; done"]),
        ("$ oc delete pod <the stuck pod> -n default", ["oc delete pod <the stuck pod> -n default"]),
        ("oc logs fails on every node", []),
        ("# this is only a remark in a script", []),
    ],
)  # fmt: skip
def test_a_command_ends_where_prose_or_output_begins(line, commands):
    assert [text for text, is_command in split_commands(line) if is_command] == commands


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Run oc delete pod web-0 -n shop and wait.", "Run `oc delete pod web-0 -n shop` and wait."),
        ("Mask it (systemctl mask a.mount).", "Mask it (`systemctl mask a.mount`)."),
        ('It breaks "oc logs" too.', "It breaks `oc logs` too."),
        (f"Use {PATCH}.", f"Use `{PATCH}`."),
        ("Already `oc get pods` as code.", "Already `oc get pods` as code."),
        ("The oc client is old.", "The oc client is old."),
    ],
)
def test_a_command_inside_a_sentence_becomes_code(text, marked):
    assert mark_commands(text) == marked
