"""Keeps `reports.family` true: reports are one family when names or near-duplicate notes connect them.

A family is a connected part of that graph, so it cannot depend on the order of import,
and it falls apart again when the report that held it together goes.
The table `twins` holds the near-duplicates, and `twin_marks` the hashes of their phrases.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.family.summary import ID_ROLES, NameRole


class Families:
    def __init__(self, db: Database) -> None:
        self._db = db

    def relatives(self, ids: Collection[int]) -> set[int]:
        """These reports and all that are now in a family with them: ask before changing or removing them."""
        rows = self._db.execute(
            f"SELECT id FROM reports WHERE family IN (SELECT family FROM reports WHERE id IN {EACH})",
            [to_json(list(ids))],
        )
        return {report_id for (report_id,) in rows}

    def regroup(self, ids: Iterable[int]) -> None:
        done: set[int] = set()
        for report_id in ids:
            if report_id not in done:
                members = self._connected(report_id)
                done |= members
                family = min(members)
                self._db.conn.executemany(
                    "UPDATE reports SET family = ?1 WHERE id = ?2 AND family != ?1",
                    [(family, member) for member in members],
                )

    def sharing_hashes(self, hashes: Iterable[int], most_holders: int) -> Counter[int]:
        """How many of these hashes each report has, not counting one with more than `most_holders`."""
        shared: Counter[int] = Counter()
        for value in hashes:
            holders = self._db.conn.execute(
                "SELECT report FROM twin_marks WHERE mark = ? LIMIT ?", [value, most_holders + 1]
            ).fetchall()
            if len(holders) <= most_holders:
                shared.update(report_id for (report_id,) in holders)
        return shared

    def set_near_duplicates(self, report_id: int, hashes: Iterable[int], others: Iterable[int]) -> None:
        self.forget_near_duplicates([report_id])
        many = self._db.conn.executemany
        many("INSERT OR IGNORE INTO twin_marks VALUES (?, ?)", [(value, report_id) for value in hashes])
        many("INSERT OR IGNORE INTO twins VALUES (?1, ?2), (?2, ?1)", [(report_id, one) for one in others])

    def forget_near_duplicates(self, ids: Iterable[int]) -> None:
        rows = [(report_id,) for report_id in ids]
        many = self._db.conn.executemany
        many("DELETE FROM twin_marks WHERE report = ?", rows)
        many(
            "DELETE FROM twins WHERE twin = ?1 AND report IN (SELECT twin FROM twins WHERE report = ?1)", rows
        )
        many("DELETE FROM twins WHERE report = ?", rows)

    def _connected(self, start: int) -> set[int]:
        execute = self._db.conn.execute
        members, waiting = {start}, [start]
        holders_by_name: dict[str, set[int]] = {}
        while waiting:
            current = waiting.pop()
            found = {other for (other,) in execute("SELECT twin FROM twins WHERE report = ?", [current])}
            for (name,) in execute("SELECT name FROM names WHERE report = ?", [current]).fetchall():
                if name not in holders_by_name:
                    holders_by_name[name] = self._joined_by(name)
                if current in holders_by_name[name]:
                    found |= holders_by_name[name]
                    holders_by_name[name] = set()  # each of them is on its way now
            waiting += found - members
            members |= found
        return members

    def _joined_by(self, name: str) -> set[int]:
        roles = dict(self._db.conn.execute("SELECT report, role FROM names WHERE name = ?", [name]))
        joining = (*ID_ROLES, NameRole.FILE) if NameRole.ENTRY in roles.values() else ID_ROLES
        return {report_id for report_id, role in roles.items() if role in joining}
