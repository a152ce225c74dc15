import json

import pytest
from click.testing import CliRunner
from selectolax.lexbor import LexborHTMLParser

from bot.cli import main
from tests.support import dumps
from tests.support.dumps import WICK, as_list, condition, operator, version
from tests.support.records import ingest, library_at

HOSTILE = "<script>alert(1)</script> \x1b[2J\x1b]0;title\x07 {{ 7 * 7 }}"
SICK = as_list(
    version(),
    operator("lantern", condition("Degraded", "True", "Wick", WICK)),
    operator("<img src=x>", condition("Degraded", "True", "Odd", HOSTILE)),
)


@pytest.fixture
def scan(tmp_path, monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with library_at(tmp_path / "knownbug.db") as library:
        ingest(library, *dumps.KNOWLEDGE)

    def run(*arguments, text=None):
        return CliRunner().invoke(
            main, ["scan", "-", *map(str, arguments)], input=text or json.dumps(SICK), color=True
        )

    return run


def test_json_keeps_its_contract(scan, tmp_path):
    platform = dumps.write(
        tmp_path / "dump", dumps.must_gather({f"{dumps.CONFIG}/clusteroperators.yaml": ""})
    )
    done = scan("--json", platform)
    report = json.loads(done.stdout)
    assert done.exit_code == 0
    assert [report["cluster"][key] for key in ("version", "platform", "network")] == [
        "4.16.3",
        "aws",
        "OVNKubernetes",
    ]
    finding = report["findings"][0]
    assert (finding["severity"], finding["title"], finding["count"]) == (
        "warning",
        "Degraded operator: lantern",
        1,
    )
    assert finding["evidence"][0].keys() == {"file", "line", "text"}
    assert (finding["result"]["id"], report["findings"][1]["result"]) == ("OCPBUGS-101", None)


def test_the_terminal_report_is_short_unless_asked_and_text_stays_text(scan):
    short, full = scan().stdout, scan("--full").stdout
    assert "2 findings: 2 warning." in short
    assert "OCPBUGS-101: The lantern operator cannot trim wicks" in short
    assert "The cause of OCPBUGS-101." in short  # of the first finding alone
    assert ("Update history" in short, "Update history" in full) == (False, True)
    assert "\x1b[2J" not in short + full
    assert "\x1b]" not in short + full


def test_the_page_is_self_contained_and_text_stays_text(scan, tmp_path):
    scan("--html", tmp_path / "report.html")
    page = LexborHTMLParser((tmp_path / "report.html").read_text())
    assert not page.css("script, img, b, link, [src]")
    for text in (
        "<script>alert(1)</script>",
        "{{ 7 * 7 }}",
        "<img src=x>",
        "oc delete pod <b>one</b>",
        "4.9.10",
    ):
        assert text in page.body.text()


@pytest.mark.parametrize(("severity", "status"), [("critical", 0), ("warning", 1), ("info", 1)])
def test_fail_on(scan, severity, status):
    assert scan("--fail-on", severity).exit_code == status


def test_a_pipeline_does_not_pass_on_input_that_was_not_read(scan, tmp_path):
    (tmp_path / "cut.json").write_text('{"items": [{"kind": "Node", ')
    lenient = scan(tmp_path / "cut.json")
    assert (lenient.exit_code, "Some of the input could not be read." in lenient.stdout) == (0, True)
    done = scan(tmp_path / "cut.json", "--json", "--fail-on", "critical")
    assert done.exit_code == 1
    assert "cut.json: not valid JSON" in done.stderr


def test_version_is_for_input_that_states_none(scan):
    for text, expected in [(dumps.log(("09:00", WICK)), "4.16.9"), (None, "4.16.3")]:
        assert (
            json.loads(scan("--json", "--version", "4.16.9", text=text).stdout)["cluster"]["version"]
            == expected
        )


def test_input_with_nothing_to_scan_is_refused(scan):
    refusal = scan(text=b"\0\1\2\3" * 300)
    assert refusal.exit_code == 1
    assert "not text" in refusal.stderr


@pytest.mark.parametrize(
    ("listed", "status"),
    [
        ("\ufeff# ours\r\nocpbugs-101  # until the update\r\nClusterOperator/<img*\r\n", 0),
        ("ClusterOperator/lantern\n", 1),
        ("# nothing\n\n", 1),
    ],
)
def test_accepted_findings_do_not_fail_a_pipeline(scan, tmp_path, listed, status):
    (tmp_path / "accepted").write_text(listed)
    done = scan("--json", "--fail-on", "warning", "--accept", tmp_path / "accepted")
    assert done.exit_code == status
    assert all(finding["accepted"] for finding in json.loads(done.stdout)["findings"]) == (status == 0)


def test_consequences_are_one_line_under_their_cause(scan):
    table = "console  4.16.3  False  False  True  3h\ningress  4.16.3  True  False  True  3h\n"
    assert "Leads to: Unavailable operator: console" in scan(text=table).stdout
    findings = json.loads(scan("--json", text=table).stdout)["findings"]
    assert [(one["objects"], one["follows_from"]) for one in findings] == [
        (["ClusterOperator/ingress"], None),
        (["ClusterOperator/console"], 0),
    ]
