"""The notices of each stream's release notes. Write inside `writing(db)`."""

from collections.abc import Collection, Iterator

from msgspec import json
from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.model.notices import StreamNotices
from knowledge.versions.version import Version


class Notices:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, stream: Version) -> list[StreamNotices]:
        """One for each edition. Empty if the stream's notes have not been read for notices."""
        rows = self._db.execute("SELECT body FROM notices WHERE stream = ? ORDER BY edition", [str(stream)])
        return [json.decode(body, type=StreamNotices) for (body,) in rows]

    def put(self, record: StreamNotices, origin: str) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO notices VALUES (?, ?, ?, ?)",
            [record.stream, record.edition, origin, to_json(record)],
        )

    def remove_from(self, origins: Collection[str]) -> int:
        """Forgets what was last read from these origins. Returns how many records that was."""
        listed = [to_json(list(origins))]
        return int(self._db.execute(f"DELETE FROM notices WHERE origin IN {EACH}", listed).rowcount)

    def all(self) -> Iterator[StreamNotices]:
        rows = self._db.execute("SELECT body FROM notices ORDER BY stream, edition").fetchall()
        return (json.decode(body, type=StreamNotices) for (body,) in rows)
