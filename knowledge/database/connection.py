"""Opens the SQLite file, runs its transactions and explains its faults.

A connection belongs to the thread that opened it.
"""

import errno
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database

import migrations
from knowledge.model.errors import KnownbugError

_OLDEST_SQLITE = (3, 26)
_BUSY_SECONDS = 30
# Checking every page takes a few milliseconds a megabyte, which a question can spare only for a small file.
_ALWAYS_VERIFIED_BYTES = 4 * 2**20
# SQLite lets a waiting writer try again every 100 ms at the latest.
_RETRY_SECONDS = 0.11
_READER_SECONDS = 1  # Slack gives the bot three to store a message
_QUICKLY_REWRITTEN_BYTES = 128 * 2**20
_RESTORE = "Restore a backup, or move it away and import again."
_LEAST_ROOM = 2**20
_STORAGE_FAULTS = {
    "SQLITE_FULL": "the disk is full",
    # SQLite reports an exhausted quota, and a full disk under its shared memory, as mere I/O errors.
    "SQLITE_IOERR": "the disk is full, over its quota or failing",
    "SQLITE_READONLY": "the disk was full when the database was opened, or the file is read-only",
}


class _Database(Database):
    @property
    def supports_on_conflict(self) -> bool:
        """True since SQLite 3.24. sqlite-utils would find out by creating a table at the first upsert.

        That change of the schema can make a search fail on another connection.
        """
        return True


def connect(path: Path, *, verify: bool = False, migrate: bool = True) -> Database:
    """The database at `path`, created and migrated if need be. A current one is only read.

    A damaged file, a newer release's or another program's is refused before anything is written.
    With `verify`, every page is checked however large the file is. On a full disk it is opened read-only.
    """
    _check_library()
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with ExitStack() as opened:
            db = opened.enter_context(closing(_open(path)))
            _make_ready(db, path, verify, migrate)
            opened.pop_all()
    except sqlite3.Error as fault:
        raise _refusal(path, fault) from fault
    return db


def _open(path: Path) -> Database:
    """Opens the file, read-only if the disk has no room for the 32 KiB of WAL mode's shared memory."""
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS)
    try:
        connection.execute("PRAGMA schema_version")
    except sqlite3.Error as fault:
        connection.close()
        if not storage_fault(fault):
            raise
        with suppress(OSError):
            Path(f"{path.resolve()}-shm").touch()
        address = f"{path.resolve().as_uri()}?mode=ro&readonly_shm=1"
        connection = sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)
        connection.execute("PRAGMA query_only = ON")
    return _Database(connection, execute_plugins=False)


def _check_library() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise KnownbugError(
            f"knownbug needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or later, as in RHEL 8, but this "
            f"Python uses {sqlite3.sqlite_version}. Use a newer Python build, or the container image."
        )


def _make_ready(db: Database, path: Path, verify: bool, migrate: bool) -> None:
    outdated = _is_outdated(db, path)
    if verify or outdated or path.stat().st_size <= _ALWAYS_VERIFIED_BYTES:
        (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise KnownbugError(f"The database {path} is damaged ({finding.splitlines()[-1]}). {_RESTORE}")
    _enable_wal(db)
    db.execute("PRAGMA secure_delete = ON")  # what was withdrawn or has expired must not linger in the file
    db.execute(f"PRAGMA journal_size_limit = {64 * 2**20}")
    if outdated and migrate:
        # What is pending is looked up again under the lock, since another process may have come first.
        with writing(db):
            migrations.load().apply(db)


def _is_outdated(db: Database, path: Path) -> bool:
    """Whether migrations are pending. Raises if the file is not one that they can be applied to."""
    if not db.table_names():
        return True
    known = migrations.load()
    applied = {migration.name for migration in known.applied(db)}
    if not applied:
        raise KnownbugError(f"{path} is another program's database. Set KNOWNBUG_DB to another file.")
    if unknown := applied - set(migrations.names()):
        raise KnownbugError(
            f"The database {path} is from a newer release of knownbug (it has migration {max(unknown)}). "
            "Upgrade knownbug, or restore a backup from before."
        )
    return len(applied) < len(migrations.names())


def _enable_wal(db: Database) -> None:
    """Switches to WAL mode. It retries, since SQLite does not queue two processes that both do this."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            return db.enable_wal()
        except sqlite3.OperationalError as fault:
            if fault.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def _refusal(path: Path, fault: sqlite3.Error) -> KnownbugError:
    if cause := storage_fault(fault):
        return KnownbugError(f"The database {path} cannot be set up for this release: {cause}. Make room.")
    if isinstance(fault, sqlite3.OperationalError):
        return KnownbugError(f"The database {path} cannot be opened: {fault}.")
    return KnownbugError(f"The database {path} is damaged ({fault}). {_RESTORE}")


def use_a_large_cache(db: Database) -> None:
    """Caches up to 64 MiB, so that a large import does not reread the table of terms for each batch."""
    db.execute("PRAGMA cache_size = -65536")


def copy_to(db: Database, path: Path) -> None:
    """Writes the database as of one moment to a new or empty file, without holding up any writer."""
    with closing(sqlite3.connect(path)) as copy:
        db.conn.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # a copy is one file, also on a read-only disk
        _compact(copy)


def purge(db: Database) -> bool:
    """Erases deleted text from the file and its WAL. Tells whether it could, which a long reader prevents."""
    _compact(db.conn)
    return empty_log(db, _READER_SECONDS)


def purge_indexes(db: Database) -> bool:
    """As `purge`, without rewriting the file. Scraps of deleted rows may stay between a page's other rows."""
    _merge_indexes(db.conn)
    return empty_log(db, _READER_SECONDS)


def is_slow_to_purge(db: Database) -> bool:
    """Whether rewriting the file would hold up other writers for more than about a second."""
    (size,) = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
    return bool(size > _QUICKLY_REWRITTEN_BYTES)


def empty_log(db: Database, wait_seconds: int = 0) -> bool:
    """Empties the WAL, where deleted text would linger. False if others are still using it after the wait.

    The wait must be short, since it holds up every writer.
    """
    (timeout,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute(f"PRAGMA busy_timeout = {wait_seconds * 1000}")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {timeout}")


def _compact(connection: sqlite3.Connection) -> None:
    """Drops deleted text where it lingers: in old segments of search indexes, and between a page's rows."""
    _merge_indexes(connection)
    connection.execute("VACUUM")


def _merge_indexes(connection: sqlite3.Connection) -> None:
    indexes = connection.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%USING fts5(%'").fetchall()
    with connection:
        for (name,) in indexes:
            connection.execute(f"INSERT INTO [{name}] ([{name}]) VALUES ('optimize')")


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


@contextmanager
def reading(db: Database) -> Iterator[None]:
    """Several queries that see the database at one moment, whatever others commit meanwhile."""
    with db.atomic():
        yield


class PacedTransactions:
    """Transactions for a long job, with a gap after each in which a waiting writer gets the lock.

    SQLite has no queue: a job that takes the lock back at once would starve a bot running beside it.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._not_before = 0.0

    @contextmanager
    def writing(self) -> Iterator[None]:
        time.sleep(max(0.0, self._not_before - time.monotonic()))
        with writing(self._db):
            started = time.monotonic()
            yield
        ended = time.monotonic()
        self._not_before = ended + min(ended - started, _RETRY_SECONDS)


def storage_fault(fault: BaseException) -> str | None:
    """Why the disk refused a write, as a clause. None if the fault is of another kind."""
    if isinstance(fault, OSError) and fault.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _STORAGE_FAULTS["SQLITE_FULL"]
    family = "_".join((getattr(fault, "sqlite_errorname", None) or "").split("_")[:2])
    if isinstance(fault, sqlite3.Error):
        return _STORAGE_FAULTS.get(family)
    return storage_fault(fault.__cause__) if fault.__cause__ else None


def disk_has_room(database: Path) -> bool:
    return shutil.disk_usage(database.parent).free >= _LEAST_ROOM
