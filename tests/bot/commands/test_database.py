import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import database_path, open_library
from knowledge.ingest import analysis
from knowledge.library import Draft
from knowledge.model.records import Advisory, Comment, Discussion, Edge, UpdateGraph
from knowledge.store.bookkeeping import Cursors
from knowledge.store.corrections import Corrections
from tests.support.records import fixed, ingest, issue, note, release, stated

FEED = "jira https://jira.example"


@pytest.fixture
def library(monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with open_library() as library:
        ingest(
            library,
            issue("OCPBUGS-1", aliases=("OCPBUGS-7",), stated=fixed(erratum="RHBA-2031:0002")),
            origin="/data/a.json",
        )
        ingest(
            library,
            note("OCPBUGS-1", "4.30.9"),
            release("4.31.2", "RHBA-2031:0002"),
            origin="/data/all.zip!notes.adoc",
        )
        ingest(library, issue("OCPBUGS-2"), origin="https://jira.example/search", feed=FEED)
        ingest(
            library,
            Advisory("RHSA-2031:0009", "Title", release="4.31.3", bugs=("OCPBUGS-2",)),
            UpdateGraph("fast-4.31", (Edge("4.31.2", "4.31.3", ("SlowDrain",)),)),
            Discussion("waiting", (Comment("For its report"),)),
            origin="/data2/errata",
        )
        library.team.save(Draft("Ours", ("error: the ledger is not sealed",)), "U1")
        Corrections(library.db).reject("signature", ["jira:OCPBUGS-2"], "U1")
        yield library


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_stats_tells_reports_from_bugs(library):
    stats = json.loads(run("stats", "--json").stdout)
    assert (stats["reports"], stats["bugs"], stats["by_feed"]) == (4, 3, {FEED: 1})
    assert "        2   jira\n" in run("stats").stdout


@pytest.mark.parametrize(
    ("name", "left", "releases"),
    [
        ("ocpbugs-1", {"jira": 1}, 1),
        ("jira:OCPBUGS-1", {"jira": 1, "release-notes": 1}, 1),
        ("/data/all.zip", {"jira": 2}, 0),
        ("/data/", {"jira": 1}, 0),
        (FEED, {"jira": 1, "release-notes": 1}, 1),
        ("jira", {"release-notes": 1}, 1),
    ],
)
def test_remove_takes_a_report_a_path_or_a_source(library, name, left, releases):
    assert run("remove", name).exit_code == 0
    stats = library.stats()
    assert (stats.by_source, stats.releases, stats.advisories) == (left | {"team": 1}, releases, 1)


def test_a_removed_source_is_synced_from_the_start(library):
    Cursors(library.db).save(FEED, {"since": "2031-01-01"})
    run("remove", FEED)
    assert Cursors(library.db).of(FEED) == {}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("OCPBUGS-404", "No report or source"),
        ("OCPBUGS-7", "only an alias"),
        ("team", "No report or source"),
        ("", "No report"),
    ],
)
def test_remove_with_one_wrong_name_removes_nothing(library, name, message):
    result = run("remove", "OCPBUGS-2", name)
    assert (result.exit_code, message in result.stderr, library.stats().reports) == (1, True, 4)


def test_reindex_applies_a_better_extractor_and_keeps_what_people_added(library, monkeypatch):
    before = list(library.records())
    monkeypatch.setattr(analysis, "extract", lambda report: stated(component="Better"))
    assert run("reindex").stdout == "Reports reindexed: 4.\n"
    assert library.bugs.find("OCPBUGS-2").facts.component == "Better"
    assert list(library.records()) == before


@pytest.mark.parametrize("name", ["knowledge.jsonl", "knowledge.jsonl.gz"])
def test_an_export_is_restored_whole(library, tmp_path, monkeypatch, name):
    assert run("export", tmp_path / name).exit_code == 0
    monkeypatch.setenv("KNOWNBUG_DB", str(tmp_path / "site.db"))
    assert run("import", tmp_path / name).exit_code == 0
    with open_library() as site:
        assert list(site.records()) == list(library.records())
        assert site.bugs.find("OCPBUGS-7") == library.bugs.find("OCPBUGS-7")
    assert len({type(record) for record in library.records()}) == 6


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: text.rindex('{"type":"end"')], "cut off"),
        (lambda text: text.replace('"type":"graph"', '"type":"gr'), "line 4"),
        (lambda text: text.replace('{"knownbug_export":', '{"knownbug_export":9'), "newer release"),
    ],
)
def test_a_spoilt_export_is_reported(library, tmp_path, spoil, message):
    (tmp_path / "spoilt").write_text(spoil(run("export").stdout))
    result = run("import", tmp_path / "spoilt")
    assert (result.exit_code, message in result.stderr) == (1, True)


@pytest.mark.parametrize("command", ["backup", "export"])
def test_a_copy_never_replaces_the_database_and_needs_one(library, tmp_path, monkeypatch, command):
    assert "the database itself" in run(command, database_path()).stderr
    monkeypatch.setenv("KNOWNBUG_DB", str(tmp_path / "mistyped.db"))
    assert "no database" in run(command, tmp_path / "copy").stderr
