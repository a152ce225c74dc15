import json

import pytest
import yaml

from knowledge.ask.service import QuestionService
from knowledge.model.answer import Findings, Match
from knowledge.model.cluster import Cluster
from knowledge.sources.entries.reader import read_entries
from tests.support import dumps
from tests.support.dumps import PANIC, TIDE, WICK, alert, condition, log, operator, version
from tests.support.records import ingest


@pytest.fixture
def service(library):
    ingest(library, *dumps.KNOWLEDGE)
    return QuestionService(library)


def report_of(service, text, files=(), cluster=None):
    answer = service.ask(service.read(text, files), cluster=cluster)
    return answer.report if isinstance(answer, Findings) else None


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
def test_a_single_fault_is_left_to_the_ordinary_answer(service, text):
    assert report_of(service, text) is None


VOLUME, ETCD = "KubePersistentVolumeFillingUp", "etcdMembersDown"
ALERTS = {
    "headlines": f"[FIRING:1] {VOLUME} (shop warning)\nThe volume is full.\n[FIRING:1] {ETCD} (critical)\n[RESOLVED] KubePodCrashLooping",
    "bare names": f"{VOLUME}: the volume is full\n{ETCD}",
    "grouped": f"[FIRING:2] (prod)\n*Alert:* Volume is full - `warning`\n*Details:*\n • *alertname:* `{VOLUME}`\n*Alert:* Members are down - `critical`\n*Details:*\n • *alertname:* `{ETCD}`",
    "labels": f"Alerts Firing:\nLabels:\n - alertname = {VOLUME}\n - severity = warning\nLabels:\n - alertname = {ETCD}\n - severity = critical\nAlerts Resolved:\nLabels:\n - alertname = KubePodCrashLooping",
    "payload": json.dumps({"receiver": "team", "alerts": [alert(VOLUME), alert(ETCD, "critical")]}),
}  # fmt: skip


@pytest.mark.parametrize("text", ALERTS.values(), ids=ALERTS)
def test_each_alert_is_a_finding_worst_first(service, text):
    found = [(one.severity, one.result.bug.id, one.count) for one in report_of(service, text).findings]
    assert found == [("critical", ETCD, 1), ("warning", VOLUME, 1)]


def test_a_cluster_version_is_not_matched_to_the_risk_of_a_future_update(service):
    update = {"release": {"version": "4.16.5"}, "risks": [{"name": "Wicks", "message": WICK}]}
    report = report_of(service, f"all good? ```{yaml.safe_dump(version(conditionalUpdates=[update]))}```")
    assert (report.cluster.version, report.findings) == ("4.16.3", ())


@pytest.mark.parametrize(("words", "severity"), [("", "info"), ("We run OpenShift 4.16.1", "warning")])
def test_a_log_of_two_faults_is_judged_for_the_version_told(service, words, severity):
    upload = ("operator.log", log(("09:00", WICK), ("09:01", TIDE)).encode())
    report = report_of(service, words, [upload], Cluster(version="4.16.3"))
    assert {one.result.bug.id: one.severity for one in report.findings} == {
        "OCPBUGS-101": "warning",
        "OCPBUGS-102": severity,
    }


def test_an_attached_archive_is_scanned_even_if_healthy(service):
    report = report_of(service, "", [("dump.tar.gz", dumps.archive(dumps.must_gather()))])
    assert (report.cluster.platform, report.findings) == ("AWS", ())


def test_an_upload_that_unpacks_too_far_is_read_only_up_to_the_limit(service, monkeypatch):
    monkeypatch.setattr("knowledge.ask.input._MOST_UNPACKED_MB", 1)
    files = dumps.must_gather({dumps.log_path("shop", "cart"): "all is well\n" * 200_000})
    report = report_of(service, "", [("dump.tar.gz", dumps.archive(files))])
    assert report.cluster.version == "4.16.3"
    assert "limit of 1 MB" in report.skipped[0].reason


SICK = operator("lantern", condition("Degraded", "True", "Wick", WICK))
OPERATORS = """\
NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
dns       4.16.1    True        False         False      3d
lantern   4.16.1    True        False         {}      5m
"""
SAME = {
    "an error before a ClusterVersion": (f"{WICK}\n{yaml.safe_dump(version())}", ["OCPBUGS-101"]),
    "an error after a ClusterVersion": (f"{yaml.safe_dump(version())}error: {WICK}", ["OCPBUGS-101"]),
    "an error beside healthy operators": (OPERATORS.format("False") + WICK, ["OCPBUGS-101"]),
    "a table of operators": (OPERATORS.format("True "), [None]),
    "one operator": (yaml.safe_dump(SICK), ["OCPBUGS-101"]),
    "two known errors": (
        "We run OpenShift 4.16.1\n" + log(("09:00", WICK), ("09:01", TIDE)),
        ["OCPBUGS-101", "OCPBUGS-102"],
    ),
}


@pytest.mark.parametrize(("text", "bugs"), SAME.values(), ids=SAME)
def test_a_message_an_upload_and_a_scan_give_the_same_findings(service, tmp_path, text, bugs):
    asked = service.ask(text)
    uploaded = service.ask(service.read("", [("saved.txt", text.encode())]))
    scanned = service.scan([dumps.write(tmp_path, {"saved.txt": text}) / "saved.txt"])
    for answer in (asked, uploaded, scanned):
        found = [(one.severity, one.result and one.result.bug.id) for one in answer.report.findings]
        assert found == [("warning", bug) for bug in bugs]
        assert answer.report.cluster.version == scanned.report.cluster.version
        assert (answer.verdict == "match") == any(bugs)
        assert not any(bugs) or answer.results[0].bug.id == bugs[0]


@pytest.mark.parametrize("text", [yaml.safe_dump(SICK), f"{WICK}\n{yaml.safe_dump(version())}"])
def test_one_known_fault_among_objects_is_answered_as_its_bug(service, text):
    assert isinstance(service.ask(text), Match)


def test_errors_that_one_report_tells_of_together_are_one_fault(service, library):
    both = log(("09:00", WICK), ("09:01", TIDE))
    assert len(report_of(service, both).findings) == 2
    ingest(
        library,
        *read_entries(
            json.dumps({"title": "The lantern goes out at high tide", "errors": [WICK, TIDE]}), "both"
        ),
    )
    assert isinstance(service.ask(both), Match)


def test_the_lines_around_a_java_exception_are_one_incident(service):
    trace = "java.io.IOException: no oil\n\tat org.lamps.Keeper.trim(Keeper.java:12)"
    assert isinstance(service.ask(log(("09:00", WICK), ("09:01", TIDE)) + trace), Match)


def test_errors_past_the_limit_are_said_to_be_unread(service, monkeypatch):
    monkeypatch.setattr("knowledge.cluster.dump.errors.MAX_ERRORS", 1)
    files = dumps.must_gather(
        {dumps.log_path("shop", "cart"): log(("09:00", WICK), ("09:01", TIDE), ("09:02", TIDE))}
    )
    (unread,) = [
        one for one in report_of(service, "", [("d.tgz", dumps.archive(files))]).skipped if one.damaged
    ]
    assert unread.reason == "2 error lines are past the limit of 1 distinct errors"


def test_files_that_were_not_read_are_named_beside_a_match(service):
    answer = service.ask(service.read(WICK, [("core", bytes(range(7)) * 99)], ["A file did not arrive."]))
    assert answer.verdict == "match"
    assert answer.notes[:2] == ("A file did not arrive.", "I could not read all of core: not text.")
