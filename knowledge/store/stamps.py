"""Named values by which a process can tell, with one small read, that something has changed."""

from sqlite_utils import Database


def read_stamp(db: Database, name: str) -> str:
    row = db.execute("SELECT value FROM stamps WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row else ""


def write_stamp(db: Database, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO stamps VALUES (?, ?)", [name, value])
