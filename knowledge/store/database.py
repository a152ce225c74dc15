"""Opens the SQLite file. A connection belongs to the thread that opened it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

import migrations


def connect(path: Path) -> Database:
    """The database at `path`, created and migrated if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = Database(path, execute_plugins=False)
    db.execute("PRAGMA busy_timeout = 30000")
    db.enable_wal()
    migrations.load().apply(db)
    return db


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """One transaction that holds the write lock from its start; inside another, a savepoint.

    A deferred transaction that reads first fails at once when another writer commits in between.
    """
    if db.conn.in_transaction:
        with db.atomic():
            yield
        return
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise
