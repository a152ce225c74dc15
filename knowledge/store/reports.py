"""The stored reports and discussions. Write inside `writing(db)`, and regroup families afterwards."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from msgspec import json
from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.family.summary import NameRole, ReportSummary
from knowledge.model.facts import Facts
from knowledge.model.records import Discussion, Report, Withdrawal
from knowledge.store.bookkeeping import mark_reports_changed
from knowledge.text.ids import erratum_key

# Raise this in any release that redacts, extracts, indexes or groups differently: databases are then rebuilt.
ANALYSIS_VERSION = 3

_ROWS = "SELECT id, feed, origin, body FROM reports JOIN bodies ON report = id"


@dataclass(frozen=True, slots=True)
class StoredReport:
    id: int
    feed: str
    origin: str
    report: Report


class Reports:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._discussions = db.table("discussions")

    def get(self, key: str) -> StoredReport | None:
        return next(self._select("key = ?", key), None)

    def summary(self, key: str) -> ReportSummary | None:
        row = self._db.execute("SELECT card FROM reports WHERE key = ?", [key]).fetchone()
        return json.decode(row[0], type=ReportSummary) if row else None

    def among(self, ids: Collection[int]) -> list[StoredReport]:
        return list(self._select(f"id IN {EACH}", to_json(list(ids))))

    def with_handle(self, handle: str) -> list[StoredReport]:
        return list(self._select("handle = ? AND handle != ''", handle))

    def named(self, name: str, *roles: NameRole) -> list[StoredReport]:
        holders = f"SELECT report FROM names WHERE name = ? AND role IN {EACH}"
        return list(self._select(f"id IN ({holders})", name, to_json(roles)))

    def all(self) -> Iterator[Report]:
        return (stored.report for stored in self._select("id > ?", 0))

    def ids(self) -> list[int]:
        return self._ids(None)

    def outdated(self, limit: int = -1) -> list[int]:
        """The ids of the reports that another version of the analysis has read."""
        query = "SELECT id FROM reports WHERE analysis < ?1 OR analysis > ?1 LIMIT ?2"  # != would scan
        return sorted(report_id for (report_id,) in self._db.execute(query, [ANALYSIS_VERSION, limit]))

    def forget_analysis(self) -> None:
        self._db.execute("UPDATE reports SET analysis = 0")

    def keep_analysis(self, report_id: int) -> None:
        """Takes a report's facts as current, since it cannot be analysed again."""
        self._db.table("reports").update(report_id, {"analysis": ANALYSIS_VERSION})

    def ids_of(self, keys: Collection[str]) -> list[int]:
        rows = self._db.execute(f"SELECT id FROM reports WHERE key IN {EACH}", [to_json(list(keys))])
        return [report_id for (report_id,) in rows]

    def ids_from(self, origins: Collection[str]) -> list[int]:
        return self._ids(f"origin IN {EACH}", to_json(list(origins)))

    def ids_of_source(self, source: str) -> list[int]:
        return self._ids("source = ?", source)

    def of_feed(self, feed: str) -> dict[str, int]:
        """The ids of a configured source's reports, by key."""
        return dict(self._db.execute("SELECT key, id FROM reports WHERE feed = ? AND feed != ''", [feed]))

    def put(self, report: Report, summary: ReportSummary, origin: str, feed: str) -> int:
        """Adds or replaces a report, and returns its id, which a replacement keeps."""
        execute = self._db.conn.execute
        if row := execute("SELECT id FROM reports WHERE key = ?", [report.key]).fetchone():
            report_id = int(row[0])
            execute(
                "UPDATE reports SET feed = ?, origin = ?, card = ?, kind = ?, analysis = ? WHERE id = ?",
                [feed, origin, to_json(summary), report.kind.value, ANALYSIS_VERSION, report_id],
            )
            execute("DELETE FROM names WHERE report = ?", [report_id])
            execute("DELETE FROM mentions WHERE report = ?", [report_id])
        else:
            added = execute(
                """INSERT INTO reports (key, family, source, feed, origin, card, kind, analysis)
                   VALUES (?, 0, ?, ?, ?, ?, ?, ?)""",
                [
                    report.key,
                    report.source.value,
                    feed,
                    origin,
                    to_json(summary),
                    report.kind.value,
                    ANALYSIS_VERSION,
                ],
            )
            report_id = added.lastrowid or 0
            execute("DELETE FROM withdrawals WHERE key = ?", [report.key])
        execute("INSERT OR REPLACE INTO bodies VALUES (?, ?, ?)", [report_id, report.handle, to_json(report)])
        for name, role in summary.names.items():
            execute("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", [name, report_id, role.value])
        for mention in _mentions(summary.facts):
            execute("INSERT OR IGNORE INTO mentions VALUES (?, ?, ?)", [*mention, report_id])
        return report_id

    def set_feed(self, report_id: int, feed: str) -> None:
        self._db.execute("UPDATE reports SET feed = ? WHERE id = ?", [feed, report_id])
        mark_reports_changed(self._db)  # its feed decides whether it is public

    def remove(self, ids: Collection[int]) -> None:
        listed = [to_json(list(ids))]
        self._discussions.delete_where(
            f"handle IN (SELECT handle FROM bodies WHERE report IN {EACH})", listed
        )
        for table in "bodies", "names", "mentions":
            self._db.table(table).delete_where(f"report IN {EACH}", listed)
        self._db.table("reports").delete_where(f"id IN {EACH}", listed)

    def remember_withdrawal(self, withdrawal: Withdrawal) -> None:
        """Stores a withdrawal, so that no older copy brings the report back and exports pass it on."""
        self._db.execute(
            """INSERT INTO withdrawals VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
                   at = CASE WHEN excluded.private > private THEN excluded.at ELSE max(at, excluded.at) END,
                   private = max(private, excluded.private),
                   handle = max(handle, excluded.handle)""",
            [withdrawal.key, withdrawal.at, withdrawal.private, withdrawal.handle],
        )

    def withdrawals_of(self, keys: Collection[str]) -> Iterator[Withdrawal]:
        return self._withdrawals(f"key IN {EACH}", to_json(list(keys)))

    def withdrawals(self) -> Iterator[Withdrawal]:
        return self._withdrawals("1")

    def is_private(self, handle: str) -> bool:
        """Whether comments with this handle belong to a report that was withdrawn as private."""
        return any(self._withdrawals("handle = ? AND private", handle)) and not self.with_handle(handle)

    def remove_discussion(self, handle: str) -> bool:
        """Deletes a discussion, and tells whether there was one."""
        return self._db.execute("DELETE FROM discussions WHERE handle = ?", [handle]).rowcount > 0

    def discussion(self, handle: str) -> Discussion | None:
        row = self._db.execute("SELECT body FROM discussions WHERE handle = ?", [handle]).fetchone()
        return json.decode(row[0], type=Discussion) if row else None

    def discussions(self) -> Iterator[Discussion]:
        rows = self._discussions.rows_where(order_by="handle")
        return (json.decode(row["body"], type=Discussion) for row in rows)

    def rewrite_discussions(self, rewrite: Callable[[Discussion], Discussion]) -> None:
        for old in list(self.discussions()):
            if (new := rewrite(old)) != old:
                self._discussions.update(old.handle, {"body": to_json(new)})

    def put_discussion(self, discussion: Discussion, origin: str) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO discussions VALUES (?, ?, ?)",
            [discussion.handle, origin, to_json(discussion)],
        )

    def _ids(self, condition: str | None, *values: str) -> list[int]:
        rows = self._db.table("reports").rows_where(condition, values, select="id", order_by="id")
        return [row["id"] for row in rows]

    def _withdrawals(self, condition: str, *values: str) -> Iterator[Withdrawal]:
        rows = self._db.execute(f"SELECT key, at, private, handle FROM withdrawals WHERE {condition}", values)
        return (Withdrawal(key, at, bool(private), handle) for key, at, private, handle in rows.fetchall())

    def _select(self, condition: str, *values: str | int) -> Iterator[StoredReport]:
        for report_id, feed, origin, body in self._db.execute(
            f"{_ROWS} WHERE {condition} ORDER BY id", values
        ):
            yield StoredReport(report_id, feed, origin, json.decode(body, type=Report))


def _mentions(facts: Facts) -> Iterator[tuple[str, str]]:
    """The rows by which `Bugs` finds a report from a version or an erratum."""
    for mention in *facts.seen, *facts.introduced:
        yield "seen", mention.version
    for version in facts.listed:
        yield "seen", version
    for fix in facts.fixes:
        if fix.version:
            yield "fixed", fix.version
        if fix.erratum:
            yield "erratum", erratum_key(fix.erratum)
