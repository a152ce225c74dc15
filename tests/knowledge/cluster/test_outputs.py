"""What people paste. The files in outputs/ were printed by `oc` against a real API server and controllers.

It had no kubelet, so the statuses of the node and of two pods were set through the API.
"""

import re
from pathlib import Path

import pytest
import yaml

from knowledge.ask.service import QuestionService
from knowledge.cluster.objects.kinds import kinds
from knowledge.model.answer import Findings, Verdict
from knowledge.model.facts import Facts, Step
from knowledge.model.findings import Severity
from knowledge.model.records import Kind, Report, Source
from tests.support.dumps import WICK, condition, pod, resource
from tests.support.records import ingest

OUTPUTS = Path(__file__).parent / "outputs"


@pytest.fixture
def titles(scan_file):
    """The titles above `info`. A consequence has `>` before it."""

    def scan(text):
        findings = scan_file("pasted.txt", text).findings
        loud = (one for one in findings if one.severity is not Severity.INFO)
        return [("" if one.follows_from is None else "> ") + one.title for one in loud]

    return scan


def table(*rows):
    cells = [row.split("|") for row in rows]
    widths = [max(map(len, column)) + 3 for column in zip(*cells, strict=True)]
    return "".join("".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells)


def quoted(text):
    return "what is this?\n```" + text + "```\nany idea what broke first?"


def indented(text):
    return re.sub("(?m)^", "    ", text).lstrip().replace("\n", "\r\n")


PRINTED = {
    "describe-autoscaler.txt": ["Unhealthy HorizontalPodAutoscaler: bakery/shelf (AbleToScale=False: FailedGetScale)"],
    "describe-deployment.txt": ["Unhealthy Deployment: bakery/oven (ReplicaFailure: FailedCreate)"],
    "describe-healthy-pod.txt": [],
    "describe-job.txt": ["Unhealthy Job: bakery/proof (Failed)"],
    "describe-killed-pod.txt": ["Crash-looping pod: bakery/dough (OOMKilled)"],
    "describe-node.txt": ["Strained node: hearth-1 (DiskPressure)"],
    "describe-pod-and-claim.txt": [
        "Unhealthy PersistentVolumeClaim: bakery/flour (Pending)",
        "> Unschedulable pod: bakery/mixer-6b6896957b-g6tp9 (Pending)",
    ],
    "describe-service.txt": ["Unhealthy Service: bakery/till (NoEndpoints)"],
    "get-events-wide.txt": ["FailedCreate event in oven-8549d7cd45"],
    "get-pods-no-headers.txt": ["Crash-looping pod: dough (CrashLoopBackOff)", "Waiting pod: mixer-6b6896957b-g6tp9 (Pending)"],
    "get-several-kinds.txt": [
        "Unhealthy Deployments: mixer, oven (0 of 1 ready)",
        "> Unhealthy Endpoints: mixer (NoEndpoints)",
        "Unhealthy PersistentVolumeClaim: flour (Pending)",
        "Unhealthy Job: proof (Failed)",
        "Unhealthy HorizontalPodAutoscaler: shelf (MetricsUnavailable)",
        "Unhealthy Endpoints: till (NoEndpoints)",
    ],
    "get-claims.yaml": ["Unhealthy PersistentVolumeClaim: bakery/flour (Pending)"],
}  # fmt: skip


@pytest.mark.parametrize("form", [str, quoted, indented])
@pytest.mark.parametrize("name", PRINTED)
def test_real_output(titles, name, form):
    text = (OUTPUTS / name).read_text()
    assert titles(form(text) if name.endswith(".txt") else text) == PRINTED[name]


PODS = "NAME|READY|STATUS|RESTARTS|AGE"
TABLES = {
    "restarts": ((PODS, "a|0/1|Running|412 (2m ago)|3d", "b|1/1|Running|24 (9d ago)|200d"), "Restarting pod: a (412 times)"),
    "never started": ((PODS, "a|0/1|Init:0/1|0|2d", "b|0/1|ContainerCreating|0|4s"), "Unready pod: a (Init:0/1)"),
    "evicted": ((PODS, "a|0/1|Evicted|0|2d"), "Failed pod: a (Evicted)"),
    "a retry succeeded": ((PODS, "sum-x2k8q|0/1|Error|0|9m", "sum-b7mzt|0/1|Completed|0|8m"), None),
    "a rollout": ((PODS, "a-5d9c7b8f6-x2k8q|1/1|Terminating|0|9d", "a-6d9c7b8f6-b7mzt|0/1|Running|0|9s"), None),
    "operator": (
        ("NAMESPACE|NAME|DISPLAY|VERSION|REPLACES|PHASE", "n|kiln.v1.2.0|Kiln Operator|1.2.0|kiln.v1.1.0|Failed"),
        "Unhealthy ClusterServiceVersion: n/kiln.v1.2.0 (Failed)",
    ),
    "machines": (
        ("NAME|PHASE|TYPE|REGION|ZONE|AGE", "old|Provisioned||||3h", "new|Provisioning|m6i.large|eu-west-1|eu-west-1a|2m"),
        "Unhealthy Machine: old (Provisioned)",
    ),
    "a stopped machine": (("NAME|AGE|STATUS|READY", "a|9d|Stopped|False"), None),
    "an earlier run failed": (
        ("NAME|SUCCEEDED|REASON|STARTTIME|COMPLETIONTIME", "b-x2k8q|True|Succeeded|9m|8m", "b-b7mzt|False|Failed|2d|2d"),
        None,
    ),
    "an unknown kind": (("NAME|PHASE|AGE", "glaze|Degraded|3h"), "Unhealthy resource: glaze (Degraded)"),
    "events that passed": (
        ("LAST SEEN|TYPE|REASON|OBJECT|MESSAGE", "9m|Warning|FailedMount|pod/a|no secret", "8m|Normal|Started|pod/a|Started"),
        None,
    ),
}  # fmt: skip
FORMS = {
    "aligned": str,
    "squeezed": lambda text: quoted(re.sub(" +", " ", text)),
    "no header": lambda text: text.partition("\n")[2],
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(("rows", "title"), TABLES.values(), ids=TABLES)
def test_tables(titles, rows, title, form):
    assert titles(form(table(*rows))) == ([title] if title else [])


def operators(*rows):
    return table("NAME|VERSION|AVAILABLE|PROGRESSING|DEGRADED|SINCE|MESSAGE", *(
        "{}|4.16.3|True|False|True|3h|{}".format(*row) for row in rows
    ))  # fmt: skip


DEAD = table("NAME|STATUS|ROLES|AGE|VERSION", "m-2|NotReady|master|9d|v1.29.5")
UPDATING = table("NAME|STATUS|ROLES|AGE", "w|NotReady,SchedulingDisabled|worker|9d") + table(
    "NAME|UPDATED|UPDATING|DEGRADED", "worker|False|True|False"
)
INSTALLING = "version   False   True   {}   Working towards 4.16.3: 700 of 840 done (83% complete)\n"
DESCRIBED_OPERATOR = """\
Name:         lantern
Namespace:
API Version:  config.openshift.io/v1
Kind:         ClusterOperator
Status:
  Conditions:
    Message:  Available: one
OtherAvailable: two
    Status:   True
    Type:     Available
    Message:  the wick failed
"""
TEXTS = {
    "ingress first": (
        operators(("console", "failed to GET route"), ("ingress", "no router")),
        ["Degraded operator: ingress", "> Degraded operator: console"],
    ),
    "a fault of its own": (
        operators(("console", "bad logo file"), ("ingress", "no router")),
        ["Degraded operator: ingress", "Degraded operator: console"],
    ),
    "a dead node first": (
        operators(("etcd", "m-2 is unhealthy"), ("openshift-apiserver", "1 of 3 instances")) + DEAD,
        ["Unready control plane node: m-2", "> Degraded operator: etcd", "> Degraded operator: openshift-apiserver"],
    ),
    "a node that only an operator tells of": (
        operators(("etcd", 'The master nodes not ready: node "m-2" not ready since then')),
        ["Unready control plane node: m-2", "> Degraded operator: etcd"],
    ),
    "a node reboots": (UPDATING, []),
    "it does not come back": (f"the update is stuck\n{UPDATING}", ["Unready node: w"]),
    "a full quota": ("Name: q\nNamespace: n\nResource  Used  Hard\n--------  ----  ----\npods  9  9\n", ["Unhealthy ResourceQuota: n/q (pods used up)"]),
    "an update's health": (
        "= Update Health =\nSINCE   LEVEL   IMPACT   MESSAGE\n58m   Error   API Availability   dns is unavailable\n",
        ["Unhealthy Update (Error: dns is unavailable)"],
    ),
    "a pod without its status": (
        "$ oc describe pod a\nName:  a\nNamespace:  n\n[...]\nEvents:\n  Warning  FailedScheduling  9m  scheduler  no room\n",
        ["FailedScheduling event in n/a"],
    ),
    "still installing": (INSTALLING.format("25m") + operators(("ingress", "no router")), []),
    "installing for too long": (
        INSTALLING.format("3h") + operators(("ingress", "no router")),
        ["Degraded operator: ingress", "> Unfinished installation: 4.16.3 (83% complete)"],
    ),
    "a described operator": (DESCRIBED_OPERATOR + "    Status:   True\n    Type:     Degraded\n", ["Degraded operator: lantern"]),
    "one that is cut off": (DESCRIBED_OPERATOR, ["Unhealthy operator: lantern"]),
    "ceph": ("  cluster:\n    health: HEALTH_ERR\n            1 full osd(s)\n\n  services:\n", ["Unhealthy CephCluster (HEALTH_ERR: 1 full osd(s))"]),
    "ceph, with trailing spaces": ("  health: HEALTH_ERR  \n     1 full osd(s)  \n  \n", ["Unhealthy CephCluster (HEALTH_ERR: 1 full osd(s))"]),
    "ceph's details": (
        "HEALTH_ERR 1 osds down; 1 full osd(s)\n[WRN] OSD_DOWN: 1 osds down\n[ERR] OSD_FULL: 1 full osd(s)\n",
        ["Unhealthy CephCluster (HEALTH_ERR: [ERR] OSD_FULL: 1 full osd(s))"],
    ),
    "an update": (
        "Failing=True:\n\n  Reason: X\n  Message: Cluster operator dns is degraded\n\n"
        "info: An upgrade is in progress. Working towards 4.16.9: 1 of 9 done\n",
        ["Failing update: 4.16.9 (waiting for dns)"],
    ),
    "a failed installation": (
        "INFO Waiting up to 20m0s for the Kubernetes API at x...\nWARNING no quota\nERROR connection refused\n",
        ["Failed installation (waiting for the API)"],
    ),
    "a finished one": ("INFO Waiting up to 20m0s for the Kubernetes API\nERROR retrying\nINFO Install complete!\n", []),
}  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), TEXTS.values(), ids=TEXTS)
def test_texts(titles, text, expected):
    assert titles(text) == expected


def test_a_new_installation_is_said_first(scan_file):
    first, second = scan_file("saved", INSTALLING.format("25m") + operators(("dns", "no pods"))).findings
    assert (first.title, second.follows_from) == ("Installation in progress: 4.16.3 (83% complete)", 0)


@pytest.mark.parametrize(
    ("conditions", "state"),
    [
        ([condition("Ready", "False", "Cold")], "Ready=False: Cold"),
        ([condition("Ready", "True"), condition("Degraded", "True", "Cracked")], "Degraded: Cracked"),
        ([condition("Ready", "True"), condition("GlazeReady", "False")], None),
        ([condition("GlazeReady", "False", "Removed"), condition("Degraded", "False")], None),
    ],
)
def test_the_general_rule(titles, conditions, state):
    text = yaml.safe_dump(resource("Kiln", "one", "shop", status={"conditions": conditions}))
    assert titles(text) == ([f"Unhealthy Kiln: shop/one ({state})"] if state else [])


def test_a_healthy_object_is_not_claimed_for_its_words(library):
    healed = resource("Kiln", "one", status={"conditions": [condition("Degraded", "False", "Wick", WICK)]})
    answer = QuestionService(library).ask(yaml.safe_dump(healed, width=999))
    assert isinstance(answer, Findings)
    assert (answer.verdict, answer.report.checked) == (Verdict.NONE, ("Kiln",))


def test_an_error_beside_a_healthy_object_is_still_claimed(library):
    answer = QuestionService(library).ask(f"{WICK}\n{(OUTPUTS / 'describe-healthy-pod.txt').read_text()}")
    assert (answer.verdict, answer.results[0].bug.id) == (Verdict.MATCH, "OCPBUGS-101")


def test_every_general_guide_is_bundled():
    folder = Path(__file__).parents[3] / "knowledge/starter/guides"
    bundled = {id_ for file in folder.iterdir() for id_ in re.findall(r"id: guide-(\S+)", file.read_text())}
    assert {id_ for kind in kinds().values() for id_ in kind.guides.values()} <= bundled


@pytest.mark.parametrize(("name", "filled"), [("dough", "dough"), ("$(reboot)", "<pod>")])
def test_a_state_gets_its_guide_with_the_names_filled_in(library, scan_file, name, filled):
    facts = Facts(checks=(Step("`oc logs <pod> -n <namespace>`", "guide"),))
    ingest(library, Report(Source.ENTRY, "guide-crashloop", kind=Kind.GUIDE, title="Crashes", stated=facts))
    (finding,) = scan_file("pod.yaml", pod("bakery", name, "CrashLoopBackOff")).findings
    assert finding.result.bug.facts.checks[0].text == f"`oc logs {filled} -n bakery`"


@pytest.mark.parametrize(("state", "count"), [("AtLatestKnown", 0), ("UpgradePending", 1)])
def test_a_condition_that_lingers_is_no_fault(titles, state, count):
    status = {"state": state, "conditions": [condition("InstallPlanFailed", "True")]}
    assert len(titles(yaml.safe_dump(resource("Subscription", "kiln", "shop", status=status)))) == count


def test_an_installers_log_that_has_not_ended_is_matched_as_text(library):
    answer = QuestionService(library).ask(f"INFO Waiting up to 20m0s for the Kubernetes API\nDEBUG {WICK}")
    assert not isinstance(answer, Findings)
    assert answer.results[0].bug.id == "OCPBUGS-101"
