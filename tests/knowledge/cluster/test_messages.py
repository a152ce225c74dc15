import json

import pytest
import yaml

from knowledge.cluster.messages import scan_message
from knowledge.model.cluster import Cluster
from tests.support import dumps
from tests.support.dumps import PANIC, TIDE, WICK, alert, condition, log, operator, version

ORDINARY = {
    "talk": "lunch?\nI failed to book a table",
    "one error": log(("09:00", WICK), ("09:01", WICK)),
    "one trace after its error": log(("09:00", "cannot start the kiln"), ("09:00", PANIC)),
    "one alert": "[FIRING:2] etcdMembersDown\nalertname = etcdMembersDown\nseverity = critical",
    "one operator": yaml.safe_dump(operator("lantern", condition("Degraded", "True", "Wick", WICK))),
    "a log that quotes alerts": 'level=warn msg="not sent" alertname=etcdMembersDown\nlevel=warn msg="not sent" alertname=TargetDown',
    "a table beside its error": f"NAME  READY  STATUS   RESTARTS  AGE\na     0/1    Error    5         1h\nb     1/1    Running  0         1h\n{WICK}",
}  # fmt: skip


@pytest.mark.parametrize("text", ORDINARY.values(), ids=ORDINARY)
def test_a_single_fault_is_left_to_the_ordinary_answer(library, text):
    assert scan_message(library, text) is None


VOLUME, ETCD = "KubePersistentVolumeFillingUp", "etcdMembersDown"
ALERTS = {
    "headlines": f"[FIRING:1] {VOLUME} (shop warning)\nThe volume is full.\n[FIRING:1] {ETCD} (critical)\n[RESOLVED] KubePodCrashLooping",
    "bare names": f"{VOLUME}: the volume is full\n{ETCD}",
    "grouped": f"[FIRING:2] (prod)\n*Alert:* Volume is full - `warning`\n*Details:*\n • *alertname:* `{VOLUME}`\n*Alert:* Members are down - `critical`\n*Details:*\n • *alertname:* `{ETCD}`",
    "labels": f"Alerts Firing:\nLabels:\n - alertname = {VOLUME}\n - severity = warning\nLabels:\n - alertname = {ETCD}\n - severity = critical\nAlerts Resolved:\nLabels:\n - alertname = KubePodCrashLooping",
    "payload": json.dumps({"receiver": "team", "alerts": [alert(VOLUME), alert(ETCD, "critical")]}),
}  # fmt: skip


@pytest.mark.parametrize("text", ALERTS.values(), ids=ALERTS)
def test_each_alert_is_a_finding_worst_first(library, text):
    found = [(one.severity, one.result.bug.id, one.count) for one in scan_message(library, text).findings]
    assert found == [("critical", ETCD, 1), ("warning", VOLUME, 1)]


def test_a_cluster_version_is_not_matched_to_the_risk_of_a_future_update(library):
    update = {"release": {"version": "4.16.5"}, "risks": [{"name": "Wicks", "message": WICK}]}
    report = scan_message(library, f"all good? ```{yaml.safe_dump(version(conditionalUpdates=[update]))}```")
    assert (report.cluster.version, report.findings) == ("4.16.3", ())


@pytest.mark.parametrize(("words", "severity"), [("", "info"), ("We run OpenShift 4.16.1", "warning")])
def test_a_log_of_two_faults_is_judged_for_the_version_told(library, words, severity):
    upload = ("operator.log", log(("09:00", WICK), ("09:01", TIDE)).encode())
    report = scan_message(library, words, [upload], Cluster(version="4.16.3"))
    assert {one.result.bug.id: one.severity for one in report.findings} == {
        "OCPBUGS-101": "warning",
        "OCPBUGS-102": severity,
    }


def test_an_attached_archive_is_scanned_even_if_healthy(library):
    report = scan_message(library, "", [("dump.tar.gz", dumps.archive(dumps.must_gather()))])
    assert (report.cluster.platform, report.findings) == ("AWS", ())


def test_an_upload_that_unpacks_too_far_is_read_only_up_to_the_limit(library, monkeypatch):
    monkeypatch.setattr("knowledge.cluster.messages._MOST_MB", 1)
    files = dumps.must_gather({dumps.log_path("shop", "cart"): "all is well\n" * 200_000})
    report = scan_message(library, "", [("dump.tar.gz", dumps.archive(files))])
    assert report.cluster.version == "4.16.3"
    assert "limit of 1 MB" in report.skipped[0].reason
