import pytest

from knowledge.extract.hazards import with_hazards
from knowledge.model.facts import Hazard, Step


@pytest.mark.parametrize(
    ("text", "hazards"),
    [
        ("`oc delete pod web-0`", ["deletes"]),
        ("```\nsudo rm -rf /var/lib/cni\nsystemctl restart crio\n```", ["deletes", "restarts"]),
        ("Drain the node.", ["restarts"]),
        ("`oc scale deployment/web --replicas=0`", ["restarts"]),
        ("`oc get secret pull-secret -n openshift-config -o yaml`", ["prints-secret"]),
        ("oc get -n kube-system secret/creds \\\n  --template='{{.data}}'", ["prints-secret"]),
        ("`oc extract secret/creds -n kube-system --to=-`", ["prints-secret"]),
        ("`oc whoami -t`", ["prints-secret"]),
        ("`cat auth/kubeadmin-password`", ["prints-secret"]),
        ('`curl -H "Authorization: Bearer $(oc whoami -t)" $URL`', []),
        ("`oc get secrets -o name`", []),
        ("`oc get pods -o yaml`", []),
        ("Edit the file. There is no need to reboot.", []),
        ("Do not delete the pod.", []),
        ("Never scale the database down, restart it or delete its pod.", []),
        ("Never run `oc delete pvc data` here. Reboot the node.", ["restarts"]),
        ("Do not wait, delete the pod.", ["deletes"]),
        ("Do not forget to restart the pod.", ["restarts"]),
        ("If the pods do not start, delete them.", ["deletes"]),
        ("```\n$ etcdctl defrag\n```", ["restarts"]),
        ("`etcdctl --command-timeout=30s compact 4711`", ["deletes"]),
        ("`etcdctl endpoint health -w table`", []),
        ("`ceph osd set noup`", ["restarts"]),
        ("`ceph osd unset noup`", []),
        ("""`oc patch mcp worker --type merge -p '{"spec":{"paused":false}}'`""", ["restarts"]),
        ("Save this and apply it:\n```\nkind: KubeletConfig\n```", ["restarts"]),
        ("`oc set env deployment/web --list`", []),
    ],
)
def test_hazards(text, hazards):
    assert list(with_hazards(Step(text, "comment 1")).hazards) == hazards


def test_a_hazard_that_an_entry_states_is_kept():
    step = Step("Run the script, then reboot.", "entry", hazards=(Hazard.PRINTS_SECRET,))
    assert with_hazards(step).hazards == (Hazard.RESTARTS, Hazard.PRINTS_SECRET)


def test_what_the_fault_does_is_no_hazard_of_a_step():
    assert with_hazards(Step("If the node fails to drain, lower the budget.", "runbook")).hazards == ()


def test_only_the_commands_of_a_check_count():
    reads, restarts = (
        Step(f"See why it restarts: `{command}`", "runbook") for command in ("oc logs x", "reboot")
    )
    assert [bool(with_hazards(check, is_check=True).hazards) for check in (reads, restarts)] == [False, True]


@pytest.mark.parametrize(
    ("text", "is_check", "marked"),
    [
        ("It logs:\n```\nI0101 10:00:00.000000 1 keeper.go:17] node a: initiating drain\n```", True, False),
        ("It logs:\n```\n1 keeper.go:17] node a: initiating drain\n```", True, False),
        ("Lower the budget, which lets the drain go on.", False, False),
        ("Remove `runAsUser` from the pod's securityContext.", False, False),
        ("Remove the finalizer from the pod's manifest.", False, True),
        ("""`oc patch pod keeper-0 -p '{"metadata":{"finalizers":null}}'`""", False, True),
    ],
)
def test_output_and_a_manifests_fields_are_harmless_but_finalizers_are_not(text, is_check, marked):
    assert bool(with_hazards(Step(text, "runbook"), is_check).hazards) == marked
