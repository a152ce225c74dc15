"""Who changed team knowledge, and what it was before, so that each change can be undone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec import json
from sqlite_utils import Database

from knowledge.database.sql import to_json
from knowledge.model.records import Report


@dataclass(frozen=True, slots=True)
class Draft:
    """A team's entry as people fill it in."""

    title: str
    error_lines: tuple[str, ...] = ()
    cause: str = ""
    steps: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()  # where it was seen
    fixed_in: tuple[str, ...] = ()
    url: str = ""  # a link to a bug in a tracker makes the entry one with that bug


@dataclass(frozen=True, slots=True)
class Edit:
    id: int
    user: str
    at: datetime
    before: Report | None  # None if this edit created the report
    undone_by: str | None


class TeamEdits:
    def __init__(self, db: Database) -> None:
        self._table = db.table("team_edits")

    def add(self, key: str, user: str, before: Report | None) -> None:
        at = datetime.now(UTC).isoformat()
        self._table.insert(
            {"key": key, "user": user, "at": at, "before": to_json(before) if before else None}
        )

    def of(self, key: str) -> list[Edit]:
        """The edits of a report, oldest first."""
        return [
            Edit(
                row["id"],
                row["user"],
                datetime.fromisoformat(row["at"]),
                json.decode(row["before"], type=Report) if row["before"] else None,
                row["undone_by"],
            )
            for row in self._table.rows_where("key = ?", [key], order_by="id")
        ]

    def mark_undone(self, edit_id: int, user: str) -> None:
        self._table.update(edit_id, {"undone_by": user})

    def rewrite(self, rewrite: Callable[[Report], Report]) -> None:
        """Replaces every earlier version of a report by what `rewrite` makes of it."""
        for row in list(self._table.rows_where("before IS NOT NULL")):
            self._table.update(
                row["id"], {"before": to_json(rewrite(json.decode(row["before"], type=Report)))}
            )
