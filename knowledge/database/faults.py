"""Tells a disk that takes no more writes from SQLite's other faults."""

import errno
import shutil
import sqlite3
from pathlib import Path

_LEAST_ROOM = 2**20
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    # SQLite reports an exhausted quota, and a full disk under its shared memory, as mere I/O errors.
    "SQLITE_IOERR": "the disk is full, over its quota or failing",
    "SQLITE_READONLY": "the disk was full when the database was opened, or the file is read-only",
}


def storage_fault(fault: BaseException) -> str | None:
    """Why the disk refused a write, as a clause. None if the fault is of another kind."""
    if isinstance(fault, OSError) and fault.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _CAUSES["SQLITE_FULL"]
    family = "_".join((getattr(fault, "sqlite_errorname", None) or "").split("_")[:2])
    if isinstance(fault, sqlite3.Error):
        return _CAUSES.get(family)
    return storage_fault(fault.__cause__) if fault.__cause__ else None


def disk_has_room(database: Path) -> bool:
    return shutil.disk_usage(database.parent).free >= _LEAST_ROOM
