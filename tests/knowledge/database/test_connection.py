import sqlite3
import threading
import time
from contextlib import closing

import pytest

from knowledge.database.connection import PacedTransactions, connect, writing
from knowledge.model.errors import KnownbugError
from knowledge.store.bookkeeping import read_stamp, write_stamp
from tests.support.records import ingest, issue, library_at


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def from_a_newer_release(path):
    run_sql(path, "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('knownbug', 'm999_future')")


def of_another_program(path):
    path.unlink()
    run_sql(path, "CREATE TABLE invoices (amount)")


def not_sqlite(path):
    path.write_text("Dear diary\n" * 500)


def cut_off(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def overwritten_inside(path):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'bodies'").fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (from_a_newer_release, "newer release"),
        (of_another_program, "another program's"),
        (not_sqlite, "damaged"),
        (cut_off, "damaged"),
        (overwritten_inside, "damaged"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_untouched(tmp_path, spoil, message):
    path = tmp_path / "bugs.db"
    with library_at(path) as library:
        ingest(library, issue("OCPBUGS-1"))
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(KnownbugError, match=message):
        connect(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))
    with pytest.raises(KnownbugError, match=r"needs SQLite 3\.26 or later"):
        connect(tmp_path / "bugs.db")


def test_a_folder_is_no_database(tmp_path):
    with pytest.raises(KnownbugError, match="cannot be opened"):
        connect(tmp_path)


def test_a_current_database_opens_while_another_connection_holds_the_write_lock(db, tmp_path):
    with writing(db), closing(connect(tmp_path / "knownbug.db")) as other:
        write_stamp(db, "name", "uncommitted")
        assert read_stamp(other, "name") == ""


def test_a_failed_transaction_leaves_nothing(db):
    def fail():
        with writing(db):
            write_stamp(db, "name", "value")
            raise RuntimeError

    with pytest.raises(RuntimeError):
        fail()
    assert read_stamp(db, "name") == ""


def test_a_long_job_lets_a_waiting_writer_in_between_its_turns(db, tmp_path):
    def write():
        with closing(connect(tmp_path / "knownbug.db")) as other, writing(other):
            write_stamp(other, "bot", "was here")

    bot, turns = threading.Thread(target=write), PacedTransactions(db)
    for turn in range(40):
        with turns.writing():
            if read_stamp(db, "bot"):
                break
            if turn == 0:
                bot.start()
            time.sleep(0.15)
    else:
        pytest.fail("the waiting writer was starved")
    bot.join()


def test_an_upsert_leaves_the_schema_alone(tmp_path):
    db = connect(tmp_path / "knownbug.db")
    before = db.execute("PRAGMA schema_version").fetchone()
    db.table("channels").upsert({"id": "C1", "mode": "off"}, pk="id")
    assert db.execute("PRAGMA schema_version").fetchone() == before
