"""What happens by itself when this release opens a database of the first one."""

import gzip
import io
import json
import signal
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.jobs.status import REFRESH
from bot.settings import database_path, open_library, rebuilding_in_background
from bot.state.job_runs import JobRuns
from knowledge.ask.service import QuestionService
from knowledge.ingest import analysis
from knowledge.model.facts import Fix, RiskRule
from knowledge.model.records import Advisory, Comment, Discussion, Kind, Report, Source
from knowledge.sources.export import write_export
from knowledge.sources.reading import read_bytes
from tests.support.processes import finish, killed_after, start
from tests.support.records import ingest, release, stated

SECRET = "Zk3vQ9xLmT2bN7cR" * 2 + "aB4dE6fG8hJ"
PASTE = "error: snapshot quiescing was vetoed by the guest freezer helper"


@pytest.fixture(autouse=True)
def first_format(monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    database_path().write_bytes(gzip.decompress(Path(__file__).with_name("1.sqlite.gz").read_bytes()))


def run_sql(statement, *values):
    with closing(sqlite3.connect(database_path())) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_the_first_command_rebuilds_and_says_so_apart_from_its_output():
    first, second = (finish(start("show", "OCPBUGS-901", "--json")) for _ in range(2))
    assert json.loads(first.stdout) == json.loads(second.stdout)
    assert ("Updating the index" in first.stderr, second.stderr) == (True, "")


def test_a_rebuild_that_was_killed_goes_on_where_it_was():
    fault = "import knowledge.ingest.rebuild; knowledge.ingest.rebuild._REPORTS_A_BATCH = 1\n"
    fault += killed_after("knowledge.ingest.writer", "put", 3)
    assert finish(start("stats", prelude=fault)).returncode == -signal.SIGKILL
    with open_library(rebuild=False) as library:
        assert 0 < library.outdated() < library.stats().reports
    with open_library() as library:
        assert not library.needs_rebuild()


def test_secrets_that_the_first_release_missed_leave_the_file():
    text = f"oc login --token=sha256~{SECRET}"
    run_sql("UPDATE bodies SET body = json_set(body, '$.description', ?)", text)
    comments = {"type": "discussion", "handle": "h", "comments": [{"text": text}]}
    run_sql("INSERT INTO discussions VALUES ('h', '', ?)", json.dumps(comments))
    before = {"type": "report", "source": "team", "id": "team-1", "title": text}
    run_sql("INSERT INTO team_edits (key, user, at, before) VALUES ('k', 'U1', '', ?)", json.dumps(before))
    with open_library(rebuild=False) as library:
        assert SECRET not in repr(list(library.records()))
    with open_library() as library:
        assert library.reports.discussion("h") != Discussion("h", (Comment(text),))
        for file in database_path().parent.glob("knownbug.db*"):
            assert SECRET.lower().encode() not in file.read_bytes().lower()


def test_the_bot_answers_while_it_rebuilds(monkeypatch):
    begun, may_go_on, real = threading.Event(), threading.Event(), analysis.extract

    def slow(report):
        begun.set()
        assert may_go_on.wait(60)
        return real(report)

    monkeypatch.setattr(analysis, "extract", slow)
    with open_library(rebuild=False) as library, rebuilding_in_background():
        assert begun.wait(60)
        with open_library() as of_a_worker:
            assert of_a_worker.outdated()
            assert QuestionService(of_a_worker).ask(PASTE).results[0].bug.id == "OCPBUGS-901"
        may_go_on.set()
        for thread in threading.enumerate():
            if thread.name == "rebuild":
                thread.join(60)
        assert not library.needs_rebuild()


def test_the_next_sync_downloads_again_but_is_no_first_import():
    cursors = [
        ("risks", "state", "etag"),
        ("risks", "read before", "yes"),
        ("notes", "4.16", '{"validators":{"a.adoc":"etag"},"keys":["k"]}'),
        ("update service", "fast-4.16", '{"validator":"etag","errata":[]}'),
        ("advisories", "2024:1005", '{"path":"p","changed":"c","validator":"etag"}'),
        ("jira", "since", "2031-01-01"),
    ]
    run_sql("DELETE FROM cursors")
    for cursor in cursors:
        run_sql("INSERT INTO cursors VALUES (?, ?, ?)", *cursor)
    open_library().db.close()
    assert set(run_sql("SELECT * FROM cursors")) == {
        ("risks", "read before", "yes"),
        (
            "notes",
            "branch enterprise-4.16",
            '{"pages":{"release_notes/ocp-4-16-release-notes.adoc":{"keys":["k"]}}}',
        ),
        ("update service", "fast-4.16", '{"errata":[]}'),
        ("jira", "since", "2031-01-01"),
    }


def test_a_file_to_import_again_is_named_and_its_cves_are_no_news(caplog):
    body = {"type": "advisory", "id": "RHSA-2031:0009", "release": "4.31.3"}
    run_sql("DELETE FROM advisories")
    run_sql("INSERT INTO advisories VALUES ('2031:9', '/data/all.zip!9.json', ?)", json.dumps(body))
    run_sql("INSERT INTO origins VALUES ('/data/all.zip!9.json')")
    with open_library() as library:
        assert "import these again: /data/all.zip," in caplog.messages[0]
        ingest(library, release("4.31.3", "RHSA-2031:0009"), origin="/data/releases.csv")
        cve = Report(Source.JIRA, "CVE-2031-1", kind=Kind.CVE, title="Overflow")
        advisory = Advisory("RHSA-2031:0009", release="4.31.3", bugs=(cve.id,))
        latest = library.news.latest()
        ingest(library, advisory, cve, origin="/data/all.zip!9.json")
        assert library.bugs.find(cve.id).facts.fixes
        assert library.news.since(latest) == []


def test_synced_advisories_are_fetched_again_as_a_first_import():
    run_sql(
        "INSERT INTO advisories VALUES ('2031:9', 'https://example.com/9.json', '{\"id\": \"RHSA-2031:0009\"}')"
    )
    run_sql("INSERT OR REPLACE INTO cursors VALUES ('advisories', 'read before', 'yes')")
    run_sql(
        "INSERT OR REPLACE INTO job_runs (job, last_success) VALUES (?, '2031-01-01T00:00:00+00:00')", REFRESH
    )
    with open_library(rebuild=False) as library:
        assert (library.cursors.of("advisories"), JobRuns(library.db).of(REFRESH).last_success) == ({}, None)


def wet_wick(**facts):
    facts = stated(
        condition="it rains", listed=("4.31.1",), fixes=(Fix("4.31.2", source="update risk"),), **facts
    )
    return Report(
        Source.UPDATE_RISKS, "WetWick", kind=Kind.UPDATE_RISK, description="Wicks get wet.", stated=facts
    )


def import_first_format(library, *records):
    write_export(records, export := io.BytesIO())
    library.ingest(
        read_bytes("old.jsonl", b'{"knownbug_export":1}\n' + export.getvalue().partition(b"\n")[2])
    )


def test_an_export_of_the_first_format_does_not_erase_queries_or_cves():
    rules = (RiskRule("WetWick", "wet > 0"),)
    with open_library() as library:
        ingest(library, wet_wick(rules=rules), Advisory("RHSA-2031:0009", bugs=("CVE-2031-1", "OCPBUGS-1")))
        import_first_format(library, wet_wick(), Advisory("RHSA-2031:0009", bugs=("OCPBUGS-2",)))
        assert library.bugs.find("WetWick").facts.rules == rules
        assert library.releases.bugs_of("RHSA-2031:0009") == ["CVE-2031-1", "OCPBUGS-2"]


def test_a_risk_in_an_export_of_the_first_format_is_only_unflagged():
    with open_library() as library:
        import_first_format(library, wet_wick())
        assert library.bugs.find("WetWick").facts.fixes[0].unflags


def test_a_risk_in_a_database_of_the_first_format_is_only_unflagged():
    risk = wet_wick()
    ((report,),) = run_sql("SELECT id FROM reports WHERE key = 'jira:OCPBUGS-902'")
    run_sql("UPDATE bodies SET body = ? WHERE report = ?", msgspec.json.encode(risk).decode(), report)
    run_sql(
        "UPDATE reports SET key = ?, source = ?, card = json_set(card, '$.kind', ?) WHERE id = ?",
        *(risk.key, risk.source, risk.kind, report),
    )
    with open_library() as library:
        assert library.bugs.find("WetWick").facts.fixes[0].unflags
