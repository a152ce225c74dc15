"""Faults injected into real processes. After each, the database must be sound and the work resumable."""

import os
import signal
import time

import pytest

from bot.settings import open_library
from knowledge.database.connection import writing
from knowledge.match.index import SearchIndex
from knowledge.match.matcher import Matcher
from knowledge.store.bookkeeping import write_stamp
from tests.support.processes import disk_of, finish, killed_after, start, write_jira_page

ISSUES = 30
SMALL_BATCHES = """
import knowledge.ingest.batches, knowledge.ingest.rebuild
knowledge.ingest.batches._BATCH_CHARACTERS = 10_000
knowledge.ingest.rebuild._REPORTS_A_BATCH = 10
"""


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    return write_jira_page(tmp_path / "issues.json", ISSUES)


def sound_reports():
    """How many reports there are, having checked that each is whole, indexed and its own bug."""
    with open_library(verify=True) as library:
        stats = library.stats()
        assert (
            stats.reports
            == stats.bugs
            == SearchIndex(library.db).size()
            == len(Matcher(library).search("widget"))
        )
        return stats.reports


@pytest.mark.parametrize(("sent", "status"), [("SIGKILL", -signal.SIGKILL), ("SIGINT", 1)])
def test_an_import_that_dies_inside_a_transaction_keeps_whole_batches_and_resumes(page, sent, status):
    fault = SMALL_BATCHES + killed_after("knowledge.match.index", "SearchIndex.put", 2, sent)
    done = finish(start("import", page, prelude=fault))
    assert (done.returncode, "Traceback" in done.stderr) == (status, False)
    kept = sound_reports()
    assert 0 < kept < ISSUES
    assert f"{ISSUES - kept} added, 0 updated, {kept} unchanged" in finish(start("import", page)).stdout
    assert sound_reports() == ISSUES


def test_workers_end_with_a_killed_import(page):
    """`finish` reads to the end of the output, which a surviving worker would keep open."""
    write_jira_page(page, 200)
    fault = SMALL_BATCHES + killed_after("knowledge.match.index", "SearchIndex.put", 6)
    assert finish(start("import", page, prelude=fault)).returncode == -signal.SIGKILL
    assert 0 < sound_reports() < 200


def test_an_import_goes_on_when_its_workers_die(page):
    write_jira_page(page, 200)
    fault = "import sys, knowledge.parallel; knowledge.parallel._follow_parent = sys.exit"
    assert finish(start("import", page, prelude=SMALL_BATCHES + fault)).returncode == 0
    assert sound_reports() == 200


def test_a_rebuild_that_dies_loses_nothing(page):
    finish(start("import", page))
    fault = SMALL_BATCHES + killed_after("knowledge.match.index", "SearchIndex.remove", 2)
    assert finish(start("reindex", prelude=fault)).returncode == -signal.SIGKILL
    assert sound_reports() == ISSUES


def test_a_migration_that_dies_is_done_again(page):
    fault = killed_after("migrations.m001_knowledge", "migrate", 1)
    assert finish(start("stats", prelude=fault)).returncode == -signal.SIGKILL
    assert finish(start("import", page)).returncode == 0
    assert sound_reports() == ISSUES


def test_a_full_disk_is_named_and_leaves_a_working_database(page, tmp_path):
    finish(start("import", page))
    large = write_jira_page(tmp_path / "large.json", 400, words=300)
    done = finish(start("import", large, prelude=disk_of(1_000_000)))
    assert (done.returncode, "disk is full" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert ISSUES <= sound_reports() < 400


@pytest.mark.parametrize("command", ["backup", "export"])
def test_a_copy_that_fills_the_disk_leaves_the_earlier_copy(page, tmp_path, command):
    finish(start("import", write_jira_page(page, ISSUES, words=500)))
    copy = tmp_path / "copies" / "copy"
    copy.parent.mkdir()
    copy.write_text("last night's")
    done = finish(start(command, copy, prelude=disk_of(60_000)))
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert (copy.read_text(), list(copy.parent.iterdir())) == ("last night's", [copy])


def test_processes_that_create_the_database_at_the_same_moment_all_succeed():
    gate, opener = os.pipe()
    wait = "import bot.commands.database, sys; print(flush=True); sys.stdin.read()"
    processes = [start("stats", prelude=wait, stdin=gate) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    os.close(opener)
    os.close(gate)
    results = [finish(process) for process in processes]
    assert [(done.returncode, done.stderr) for done in results] == [(0, "")] * 4
    assert len({done.stdout.partition("\n")[2] for done in results}) == 1


def test_a_bot_can_write_and_back_up_while_another_process_imports(page, tmp_path, monkeypatch):
    write_jira_page(page, 600)
    progress, backup = set(), None
    with open_library() as library:
        importing = start("import", page, prelude=SMALL_BATCHES)
        while importing.poll() is None:
            with writing(library.db):
                write_stamp(library.db, "bot", "was here")
                progress.add(library.stats().reports)
            if backup is None and max(progress) > 0:
                backup = start("backup", tmp_path / "copy.db")
            time.sleep(0.02)
    assert (finish(importing).returncode, finish(backup).returncode) == (0, 0)
    assert progress - {0, 600}
    monkeypatch.setenv("KNOWNBUG_DB", str(tmp_path / "copy.db"))
    assert sound_reports() > 0


@pytest.mark.parametrize("command", [("show", "WIDGET-1"), ("ask", "WIDGET-1"), ("stats",), ("export",)])
def test_reading_works_on_a_disk_with_no_room_at_all(page, monkeypatch, command):
    finish(start("import", page))
    monkeypatch.delenv("KNOWNBUG_STARTER")  # so that opening has something to write
    done = finish(start(*command, prelude=disk_of(0)))
    assert (done.returncode, "jira" in done.stdout or "Widget 1 stalls" in done.stdout) == (0, True)
