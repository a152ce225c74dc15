import pytest

from tests.support import dumps
from tests.support.dumps import alert, as_list, condition, event, node, operator, pod, resource, version

LONG_AGO = "2025-03-04T09:00:00Z"


def titles(report):
    return [(finding.severity, finding.title) for finding in report.findings]


def pool(*conditions, **spec):
    return resource("MachineConfigPool", "worker", spec=spec, status={"conditions": list(conditions)})


STATES = {
    "healthy": ([version(), operator("dns"), node("w"), pod("shop", "cart")], []),
    "worst first": (
        [operator("dns", condition("Degraded", "True")), operator("etcd", condition("Available", "False"))],
        [("critical", "Unavailable operator: etcd"), ("warning", "Degraded operator: dns")],
    ),
    "one cause in two operators": (
        [operator(name, condition("Degraded", "True", "Nodes", f"node m-{name} is not ready")) for name in "ab"],
        [("warning", "Degraded operators: a, b")],
    ),
    "failing update": (
        [version(condition("Failing", "True", "Payload", "could not update"), target="4.17.1")],
        [("critical", "Failing update: 4.17.1")],
    ),
    "the version only repeats its operator": (
        [version(condition("Failing", "True", "X", "Cluster operator dns is degraded")), operator("dns", condition("Degraded", "True"))],
        [("warning", "Degraded operator: dns")],
    ),
    "the version lags behind its operator": (
        [version(condition("Failing", "True", "ClusterOperatorDegraded", "Cluster operator dns is degraded")), operator("dns")],
        [("info", "Failing cluster version: 4.16.3")],
    ),
    "an acknowledgment is pending": (
        [version(condition("Upgradeable", "False", "AdminAckRequired", "APIs are removed."))],
        [("warning", "Minor update blocker: AdminAckRequired")],
    ),
    "normal during an update": (
        [operator("machine-config", condition("Upgradeable", "False", "PoolUpdating")), node("w", "Unknown", state="Working")],
        [("info", "Rebooting node: w"), ("info", "Minor update blocker: machine-config")],
    ),
    "a reboot that does not end": ([node("w", "Unknown", since=LONG_AGO, state="Working")], [("warning", "Unready node: w")]),
    "control plane node": ([node("m", "False", "master")], [("critical", "Unready control plane node: m")]),
    "a pool with its node": (
        [pool(condition("NodeDegraded", "True", "1 node", "w is reporting")), node("w", state="Degraded", reason="no drain")],
        [("warning", "Degraded node: w"), ("warning", "Degraded pool: worker")],
    ),
    "paused pool": ([pool(condition("Updated", "False"), paused=True)], [("warning", "Paused pool: worker")]),
    "the risk of a future update": (
        [version(conditionalUpdates=[{"release": {"version": "4.16.5"}, "conditions": [condition("Recommended", "False", "Wicks", dumps.WICK)]}])],
        [],
    ),
    "replicas that cannot pull": (
        [pod("shop", f"cart-7d9c5b6f4-{suffix}", "ImagePullBackOff") for suffix in ("x2k8q", "b7mzt")],
        [("warning", "Failing pods: shop/cart-7d9c5b6f4-x2k8q, shop/cart-7d9c5b6f4-b7mzt (ImagePullBackOff)")],
    ),
    "unready for long, and just started": (
        [node("w"), *(pod("shop", name, conditions=[condition("Ready", "False", since=since)]) for name, since in [("old", LONG_AGO), ("new", dumps.NOW)])],
        [("warning", "Unready pod: shop/old (NotReady)")],
    ),
    "events of a healthy pod": (
        [pod("shop", "cart"), event("shop", "cart", "Unhealthy", "probe failed"), event("shop", "cart", "Pulled", "ok", "Normal")],
        [("info", "Unhealthy event in shop/cart")],
    ),
    "events of a failing pod": (
        [pod("shop", "cart", "ErrImagePull"), event("shop", "cart", "Failed", "pull failed")],
        [("warning", "Failing pod: shop/cart (ErrImagePull)")],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", ["all.yaml", "all.json"])
@pytest.mark.parametrize(("resources", "expected"), STATES.values(), ids=STATES)
def test_states(scan_file, name, resources, expected):
    assert titles(scan_file(name, as_list(*resources))) == expected


@pytest.mark.parametrize("name", ["all.yaml", "all.json"])
def test_a_condition_is_matched_and_its_line_given(scan_file, tmp_path, name):
    sick = operator(
        "lantern", condition("Available", "True"), condition("Degraded", "True", "Wick", dumps.WICK)
    )
    (finding,) = scan_file(name, as_list(version(), operator("dns"), sick)).findings
    assert (finding.result.bug.id, finding.result.verdict.update_to) == ("OCPBUGS-101", "4.16.8")
    lines = (tmp_path / name).read_text().splitlines()
    line = finding.evidence[0].line
    assert "Degraded" in lines[line - 1]
    assert any("lantern" in text for text in lines[line - 15 : line])


def test_a_bug_that_the_version_rules_out_does_not_explain_a_state(scan_file):
    sick = operator("harbour", condition("Degraded", "True", "Tide", dumps.TIDE))
    (finding,) = scan_file("all.yaml", as_list(version(), sick)).findings
    assert (finding.severity, finding.result) == ("warning", None)


def test_a_crash_loop_is_one_finding_with_its_log_alert_and_event(scan):
    name = "kiln-7d9c5b6f4-x2k8q"
    report = scan(
        {
            "namespaces/pottery/core/pods.yaml": as_list(pod("pottery", name, "CrashLoopBackOff")),
            f"namespaces/pottery/pods/{name}/{name}.yaml": pod("pottery", name, "CrashLoopBackOff"),
            "namespaces/pottery/core/events.yaml": as_list(
                event("pottery", name, "BackOff", "Back-off restarting")
            ),
            dumps.log_path("pottery", name, "previous"): dumps.log(("11:58", dumps.PANIC)),
            "monitoring/alerts.json": [alert("KubePodCrashLooping", namespace="pottery", pod=name)],
        }
    )
    (finding,) = report.findings
    assert (finding.title, finding.result.bug.id) == (
        f"Crash-looping pod: pottery/{name} (CrashLoopBackOff)",
        "OCPBUGS-104",
    )
    assert "weighPigment" in finding.evidence[1].text
    assert {one.file.rpartition("/")[2] for one in finding.evidence} == {
        "pods.yaml",
        "previous.log",
        "alerts.json",
        "events.yaml",
    }


ALERTS = [
    alert("KubePersistentVolumeFillingUp"),
    alert("Watchdog", "none"),
    alert("TargetDown", state="pending"),
    alert("KubeJobFailed", state="resolved"),
    alert("etcdMembersDown", "critical"),
]
SHAPES = {
    "Prometheus": {"status": "success", "data": {"alerts": ALERTS}},
    "rules": {"data": {"groups": [{"rules": [{"name": "x", "alerts": ALERTS}, {"name": "recorded"}]}]}},
    "query": {"data": {"result": [{"metric": one["labels"] | {"alertstate": one["state"]}} for one in ALERTS]}},
    "webhook": {"receiver": "team", "alerts": [{"labels": one["labels"], "status": one["state"]} for one in ALERTS]},
    "Alertmanager": [{"labels": one["labels"], "status": {"state": "active"}} for one in ALERTS if one["state"] == "firing"],
}  # fmt: skip


@pytest.mark.parametrize("document", SHAPES.values(), ids=SHAPES)
def test_only_firing_alerts_are_faults(scan_file, document):
    findings = scan_file("alerts.json", document).findings
    expected = [("critical", "etcdMembersDown"), ("warning", "KubePersistentVolumeFillingUp")]
    assert [(finding.severity, finding.result.bug.id) for finding in findings] == expected


def test_a_silenced_alert_is_only_information(scan_file):
    silenced = {"labels": {"alertname": "etcdMembersDown"}, "status": {"silencedBy": ["1"]}}
    (finding,) = scan_file("alerts.json", [silenced]).findings
    assert (finding.severity, finding.reason) == ("info", "It is silenced.")
