"""Who changed team knowledge, and what it was before, so that each change can be undone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec import json
from sqlite_utils import Database

from knowledge.database.sql import to_json
from knowledge.model.records import Report


@dataclass(frozen=True, slots=True)
class Edit:
    id: int
    user: str
    at: datetime
    before: Report | None  # None if this edit created the report
    undone_by: str | None


class TeamEdits:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, key: str, user: str, before: Report | None) -> None:
        self._db.execute(
            "INSERT INTO team_edits (key, user, at, before) VALUES (?, ?, ?, ?)",
            [key, user, datetime.now(UTC).isoformat(), to_json(before) if before else None],
        )

    def of(self, key: str) -> list[Edit]:
        """Oldest first."""
        rows = self._db.execute(
            "SELECT id, user, at, before, undone_by FROM team_edits WHERE key = ? ORDER BY id", [key]
        )
        return [
            Edit(
                edit_id,
                user,
                datetime.fromisoformat(at),
                json.decode(before or "null", type=Report | None),
                by,
            )
            for edit_id, user, at, before, by in rows
        ]

    def mark_undone(self, edit_id: int, user: str) -> None:
        self._db.execute("UPDATE team_edits SET undone_by = ? WHERE id = ?", [user, edit_id])

    def rewrite(self, rewrite: Callable[[Report], Report]) -> None:
        rows = self._db.execute("SELECT id, before FROM team_edits WHERE before IS NOT NULL").fetchall()
        for edit_id, before in rows:
            report = rewrite(json.decode(before, type=Report))
            self._db.execute("UPDATE team_edits SET before = ? WHERE id = ?", [to_json(report), edit_id])
