"""Which guide answers a paste that has the messages of several, and how it reads for that paste."""

import json

import pytest

from knowledge.logs.names import named_objects
from knowledge.match.scheduler import with_deciding_reasons
from knowledge.model.answer import Verdict
from knowledge.model.facts import Facts
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.entries.reader import read_entries
from tests.support.records import ingest

GUIDES = """
- {id: voyage, kind: guide, role: wrapper, title: A voyage failed, errors: ['the harbour master abandoned the scheduled voyage of <ship>']}
- {id: late, kind: guide, role: consequence, title: Cargo is late, errors: ['perishable cargo missed its delivery window']}
- {id: gulls, kind: guide, role: side-remark, title: Gulls, errors: ['gulls circling the lighthouse delayed this request']}
- {id: fog, kind: guide, title: Fog, errors: [foghorn is mute]}
- {id: ballast, kind: guide, product: logging, title: Loki's ballast, errors: ['ballast chunk rejected']}
- {id: waiting, kind: guide, title: No API, errors: ['Still waiting for the Kubernetes API']}
- {id: tide, kind: guide, title: Low tide, errors: ['the tugboat captain refuses to tow barges through the shallow estuary channel before sunrise']}
- id: rudder
  kind: guide
  title: The rudder is jammed
  errors: [rudder jammed by seaweed]
  checks: ['`oc describe pod <pod> -n <namespace>`', '`oc logs -n dock <pod>`']
  steps: ['`oc label pod <pod> -n <namespace> a=b`', '`oc get pod <pod>`, then `oc delete pod <pod>`']
- {id: repaint, kind: guide, title: Replace the hull certificate, tasks: [replace the hull certificate]}
"""
VOYAGE, RUDDER = "error: the harbour master abandoned the scheduled voyage of ada", "rudder jammed by seaweed"
GULLS = "W0101 10:00:00.000001 1 a.go:1] gulls circling the lighthouse delayed this request"
UNKNOWN = "the license server rejected an expired subscription token for this tenant account"
WAITING = "level=debug msg=Still waiting for the Kubernetes API: connection refused"
CASES = {
    "a wrapper alone": (VOYAGE, "voyage"),
    "a wrapper and its cause": (f"{VOYAGE}: {RUDDER}", "rudder"),
    "a wrapper and an unknown cause": (f"{VOYAGE}: {UNKNOWN}", None),
    "a consequence and its cause": (f"error: {RUDDER}\nerror: perishable cargo missed its delivery window", "rudder"),
    "a side remark alone": (GULLS, "gulls"),
    "a side remark and a fault": (f"{GULLS}\nerror: {RUDDER}", "rudder"),
    "a side remark and an unknown fault": (f"{GULLS}\nerror: {UNKNOWN}", None),
    "an error that lasts": (WAITING, "waiting"),
    "an error that passes": (f"{WAITING}\nlevel=info msg=API v1.29.1 up", None),
    "its own product": ("loki error: ballast chunk rejected", "ballast"),
    "a short message": ("help, foghorn is mute", "fog"),
    "its words, apart in talk": ("our foghorn guy is on mute", None),
    "its words, in passing": ("I think the foghorn is mute by design, we should document it", None),
    "nested JSON": (json.dumps({"level": "error", "msg": "sync", "status": {"reason": RUDDER}}), "rudder"),
    "logfmt broken in a quote": ('time="noon" level=error msg="rudder jammed\nby seaweed"', "rudder"),
    "a cut message": ("error: the tugboat captain refuses to tow barges through the shallow estuary ch...", "tide"),
    "a task": ("how do I replace the hull certificate?", "repaint"),
    "a task in other words": ("what's the best way to rotate our hull cert", "repaint"),
    "another task": ("how do I delete the hull certificate?", None),
    "a task that is done": ("we replaced the hull certificate", None),
}  # fmt: skip


@pytest.fixture
def library(library):
    ingest(library, *read_entries(GUIDES, "harbour"))
    return library


def claimed(answer):
    return answer.results[0].bug.id if answer.verdict == Verdict.MATCH else None


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_claims(match, text, expected):
    assert claimed(match(text)) == expected


def test_a_general_message_is_not_claimed_for_another_product(library, match):
    stated = Facts(error_lines=("upload request failed: connection refused",), product="logging")
    ingest(library, Report(Source.ENTRY, "upload", kind=Kind.GUIDE, title="Loki's upload", stated=stated))
    claims = [
        claimed(match(f"{name} error: upload request failed: connection refused"))
        for name in ("loki", "velero")
    ]
    assert claims == ["upload", None]


def test_only_read_only_commands_get_the_pasted_names(match):
    facts = match(f'error: pod "shop/cart-7" is stuck: {RUDDER}').results[0].bug.facts
    assert [step.text for step in (*facts.checks, *facts.steps)] == [
        "`oc describe pod cart-7 -n shop`",
        "`oc logs -n dock <pod>`",
        "`oc label pod <pod> -n <namespace> a=b`",
        "`oc get pod <pod>`, then `oc delete pod <pod>`",
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('error when evicting pods/"db-0" -n "shop" (will retry)', {"pod": "db-0", "namespace": "shop"}),
        ('Node w-1.example.com is reporting: persistentvolumeclaim "data" not found', {"node": "w-1.example.com", "pvc": "data"}),
        ("pod/a-1 and pod/b-2 failed", {}),
        ('pod "$(reboot)" and pod/x`id` in namespace "Shop"', {}),
        ("the pod is stuck in namespace terminating", {}),
    ],
)  # fmt: skip
def test_names(text, names):
    assert named_objects([text]) == names


MASTERS = "3 node(s) had untolerated taint {node-role.kubernetes.io/master: }"
SELECTOR = "4 node(s) didn't match Pod's node affinity/selector"
DOWN = "1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }"


@pytest.mark.parametrize(
    ("others", "deciding"),
    [
        ([], MASTERS),
        ([MASTERS], SELECTOR),
        ([MASTERS, SELECTOR], DOWN),
        ([SELECTOR, DOWN], "2 Insufficient cpu"),
    ],
)
def test_the_reason_of_the_nodes_that_could_take_the_pod_decides(others, deciding):
    kept = with_deciding_reasons(f"0/9 nodes are available: {', '.join([*others, deciding])}.")
    assert [reason for reason in (*others, deciding) if reason in kept] == [deciding]


def test_of_several_shortages_the_one_of_most_nodes_decides():
    kept = with_deciding_reasons(
        "0/4 nodes are available: 1 Insufficient cpu, 4 Insufficient example.com/loom."
    )
    assert ("cpu" in kept, "example.com/loom" in kept) == (False, True)
