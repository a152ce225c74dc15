import io

import pytest

from knowledge.cluster.scan import screening
from knowledge.logs import stream
from knowledge.logs.stream import EntryReader, sort_line
from knowledge.logs.times import time_of, with_year
from tests.support import dumps
from tests.support.dumps import (
    CONFIG,
    FERRY,
    PANIC,
    TIDE,
    WICK,
    as_list,
    condition,
    log,
    log_path,
    node,
    operator,
)

LANTERN = log_path("openshift-lantern", "lantern-7d9c5b6f4-x2k8q")
DEGRADED = {f"{CONFIG}/clusteroperators.yaml": as_list(operator("lantern", condition("Degraded", "True")))}


def at(message, *clocks):
    return log(*((clock, message) for clock in clocks))


def known(report):
    return {finding.result.bug.id: finding for finding in report.findings if finding.result}


def test_one_fault_in_several_pods_is_one_finding(scan):
    other = log_path("openshift-lantern", "lantern-7d9c5b6f4-b7mzt")
    (finding,) = scan({LANTERN: at(WICK, "09:00", "09:05"), other: at(WICK, "08:00")}).findings
    assert (finding.count, finding.first, finding.last) == (3, "2025-03-04T08:00:00Z", "2025-03-04T09:05:00Z")
    assert (finding.evidence[0].file, finding.evidence[0].line) == (f"dump/{dumps.ROOT}/{LANTERN}", 5)
    assert finding.result.verdict.update_to == "4.16.8"


@pytest.mark.parametrize(
    ("clocks", "state", "severity", "reason"),
    [
        (("09:00", "09:20", "09:40"), {}, "info", "not recurring"),
        (("11:59",), {}, "info", "not recurring"),
        (("11:00", "11:30", "11:59"), {}, "warning", ""),
        (("11:29",), DEGRADED, "warning", ""),
        (("09:00",), DEGRADED, "info", "stopped before"),
    ],
)
def test_severity_follows_from_recurrence_and_health(scan, clocks, state, severity, reason):
    finding = known(scan({LANTERN: at(WICK, *clocks)} | state))["OCPBUGS-101"]
    assert finding.severity == severity
    assert reason in finding.reason


@pytest.mark.parametrize(
    ("error", "bug", "reason"), [(TIDE, "OCPBUGS-102", "has the fix"), (FERRY, "OCPBUGS-103", "on AWS")]
)
def test_a_match_that_the_cluster_speaks_against_is_listed_as_information(scan, error, bug, reason):
    finding = known(scan({LANTERN: at(error, "11:00", "11:30", "11:59")} | DEGRADED))[bug]
    assert finding.severity == "info"
    assert reason in finding.reason


def test_a_condition_and_the_log_behind_it_are_one_finding(scan):
    sick = as_list(operator("lantern", condition("Degraded", "True", "Wick", WICK)))
    (finding,) = scan({f"{CONFIG}/clusteroperators.yaml": sick, LANTERN: at(WICK, "11:59")}).findings
    assert [one.file.rpartition("/")[2] for one in finding.evidence] == [
        "clusteroperators.yaml",
        "current.log",
    ]


def test_a_trace_in_the_middle_of_a_log_is_found_whole(scan):
    text = log(("09:00", "sync failed"), ("09:01", PANIC), ("09:02", "sync failed"))
    finding = known(scan({LANTERN: text}))["OCPBUGS-104"]
    assert (finding.count, finding.evidence[0].line, finding.evidence[0].text.count("\n")) == (1, 5, 9)


@pytest.mark.parametrize(("ready", "severity"), [("True", "info"), ("False", "warning")])
def test_a_compressed_journal_belongs_to_its_node(scan, ready, severity):
    line = f"Mar 04 11:56:00.123456 worker-1 kubenswrapper[22]: E0304 11:56:00.1    22 wick.go:7] {WICK}\n"
    files = {
        "nodes/worker-1/worker-1_logs_kubelet.gz": line,
        "cluster-scoped-resources/core/nodes/w.yaml": node("worker-1", ready),
    }
    finding = known(scan(files))["OCPBUGS-101"]
    assert (finding.severity, finding.title, finding.last) == (
        severity,
        "Known error in kubelet",
        "2025-03-04T11:56:00Z",
    )


def test_a_passing_error_is_matched_only_while_it_matters(scan):
    error = f"{WICK}: context deadline exceeded"
    stopped = scan({LANTERN: at(error, "09:00")})
    assert not stopped.findings
    assert [one.count for one in stopped.skipped if "timeouts" in one.reason] == [1]
    assert "OCPBUGS-101" in known(scan({LANTERN: at(error, "11:59")}))
    assert "OCPBUGS-101" in known(scan({LANTERN: at(error, "11:29")} | DEGRADED))


def test_what_a_container_said_last_is_matched_however_routine(scan):
    last_words = f"2025-03-04T09:00:00Z I0304 09:00:00.1 1 a.go:1] {WICK}: i/o timeout\n"
    assert "OCPBUGS-101" in known(scan({log_path("shop", "cart", "previous"): last_words}))


def test_the_report_ends_with_errors_that_go_on_and_match_nothing(scan):
    text = at("the gong failed once", "09:00") + at("the bell failed to ring", "11:00", "11:30", "11:59")
    report = scan({LANTERN: text})
    assert [(one.count, "bell" in one.evidence[0].text) for one in report.unexplained] == [(3, True)]
    assert (report.findings, report.error_lines, report.error_forms) == ((), 4, 2)


def test_workers_find_what_one_process_finds(scan, monkeypatch):
    noise = "".join(
        at(f"failed to polish the {a}{b}ish lamp", "09:00") for a in "ghklmnpr" for b in "ostuvwxyz"
    )
    files = {LANTERN: at(WICK, "09:00") + noise + at(TIDE, "09:00")}
    monkeypatch.setattr(screening, "usable_cores", lambda: 1)
    alone = scan(files)
    monkeypatch.setattr(screening, "usable_cores", lambda: 3)
    monkeypatch.setattr("concurrent.futures.Future.cancel", lambda _: False)  # leaves every batch to them
    assert scan(files) == alone
    assert known(alone).keys() == {"OCPBUGS-101", "OCPBUGS-102"}


def test_repetitions_share_a_form_and_other_errors_do_not():
    def form(name, address, cause):
        return sort_line(
            f'E0304 09:00:00.1 1 a.go:1] sync of "{name}" at https://{address}/x failed: {cause}'
        ).form

    assert form("cart", "10.0.0.1", "disk full") == form("shop/till-x2k8q", "api.example.com", "disk full")
    assert form("cart", "10.0.0.1", "ErrImagePull") != form("cart", "10.0.0.1", "CrashLoopBackOff")


ENTRIES = {
    "levels": ('level=error msg="a b"\nlevel=info msg="fine"\n{"level":"warn","msg":"so slow"}\n[ERROR] e f', [1, 1, 1]),
    "information that tells of a failure": ("I0304 09:00:00.1 1 a.go:1] failed to sync\nI0304 09:00:00.1 1 a.go:1] no errors", [1]),
    "bare errors stay apart": ("failed to open\nfailed to close\nall done", [1, 1]),
    "a wrapped error": ("E0304 09:00:00.1 1 a.go:1] sync failed: <\n\tfirst cause\n\tsecond cause\nnext", [3]),
    "Python": ('Traceback (most recent call last):\n  File "/a/b.py", line 1, in run\n    go()\nKeyError: 1\nfailed to go on', [4, 1]),
    "Java": ("java.io.IOException: gone\n\tat a.b.C.run(C.java:1)\nCaused by: a.b.Oops: why\n\tat a.b.D.run(D.java:2)", [4]),
    "an error after a Go trace": (f"{PANIC}\nfailed to start again", [10, 1]),
}  # fmt: skip


@pytest.mark.parametrize("block", [7, 1 << 20])
@pytest.mark.parametrize(("text", "lengths"), ENTRIES.values(), ids=ENTRIES)
def test_entries(monkeypatch, block, text, lengths):
    monkeypatch.setattr(stream, "_BLOCK", block)
    assert [len(entry.lines) for entry in EntryReader().read(io.StringIO(text))] == lengths


@pytest.mark.parametrize(
    ("line", "time"),
    [
        ("2025-01-01T01:00:00.123456789+02:00 stderr F x", "2024-12-31T23:00:00Z"),
        ('time="2024-12-30 08:00:00" x', "2024-12-30T08:00:00Z"),
        ("Dec 31 23:59:00 node a[1]: x", "2024-12-31T23:59:00Z"),
        ("E0101 00:20:00.1 1 a.go:1] x", "2025-01-01T00:20:00Z"),
        ("2025-13-45T00:00:00Z x", ""),
    ],
)
def test_times_around_the_new_year(line, time):
    assert with_year(time_of(line), "2025-01-01T00:10:00Z") == time


def test_a_runbook_that_quotes_an_error_counts_only_while_its_alert_may_be_firing(scan):
    files = {LANTERN: at(dumps.QUORUM, "11:59")} | DEGRADED
    assert known(scan(files))["etcdMembersDown"].severity == "warning"
    finding = known(scan(files | {"alerts.json": [dumps.alert("Watchdog")]}))["etcdMembersDown"]
    assert (finding.severity, finding.reason) == ("info", "The alert etcdMembersDown is not firing.")


def test_a_mere_warning_that_recurs_in_a_healthy_component_is_information(scan):
    text = at(WICK, "11:00", "11:30", "11:59").replace("E0304", "W0304")
    assert known(scan({LANTERN: text}))["OCPBUGS-101"].severity == "info"


@pytest.mark.parametrize(("clock", "count"), [("09:01", 1), ("11:59", 2)])
def test_a_variant_of_an_error_is_matched_only_while_it_is_recent(scan, clock, count):
    report = scan({LANTERN: at(WICK, "09:00") + at(f"retrying, {WICK}", clock)})
    assert known(report)["OCPBUGS-101"].count == count
    assert sum(one.count for one in report.skipped if "variants" in one.reason) == 2 - count


def test_a_long_run_of_empty_lines_keeps_the_line_numbers(monkeypatch):
    monkeypatch.setattr(stream, "_BLOCK", 200)
    entries = EntryReader().read(io.StringIO("error: wick failed" + "\n" * 1000 + "error: tide failed"))
    assert [(one.line, one.text) for one in entries] == [
        (1, "error: wick failed"),
        (1001, "error: tide failed"),
    ]
