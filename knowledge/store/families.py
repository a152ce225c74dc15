"""Groups stored reports into families, and keeps `reports.family` up to date.

After a change, all the reports that names and links can reach from it are grouped afresh. So a family cannot
depend on the order of import, and it falls apart again when the report that held it together goes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from msgspec import json
from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.family.backports import JOINED
from knowledge.family.grouping import copied_links, group, joining_roles
from knowledge.family.summary import ReportSummary
from knowledge.store.bookkeeping import mark_reports_changed
from knowledge.store.links import Links

_decode = json.Decoder(ReportSummary).decode


class Families:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._conn = db.conn
        self._links = Links(db)

    def within_reach(self, ids: Collection[int]) -> set[int]:
        """These reports and all whose family a change to them can affect. Ask before and after the change."""
        reached, latest = set(ids), set(ids)
        names_followed: set[str] = set()
        while latest:
            found = {other for _, other, _ in self._links.of(latest, JOINED)}
            found.update(self._sharing_names(latest, names_followed))
            latest = found - reached
            reached |= latest
        return reached

    def regroup(self, ids: Collection[int]) -> None:
        """Works out again the families of these reports and of all within their reach."""
        mark_reports_changed(self._db)
        reached = self.within_reach(ids)
        rows = self._conn.execute(
            f"SELECT id, family, copied_link, card FROM reports WHERE id IN {EACH}", [to_json(list(reached))]
        ).fetchall()
        summaries = {report: _decode(card) for report, _, _, card in rows}
        copied = copied_links(summaries, self._links.wordings(reached))
        summaries |= {report: summaries[report].without_link() for report in copied}
        families = group(summaries, (link for link in self._links.of(reached, JOINED) if link[0] < link[1]))
        self._conn.executemany(
            "UPDATE reports SET family = ?, copied_link = ? WHERE id = ?",
            [
                (families[report], report in copied, report)
                for report, family, was_copied, _ in rows
                if (family, was_copied) != (families[report], report in copied)
            ],
        )

    def _sharing_names(self, ids: Collection[int], followed: set[str]) -> Iterator[int]:
        rows = self._conn.execute(
            f"SELECT lower(name) FROM names WHERE report IN {EACH}", [to_json(list(ids))]
        )
        names = {name for (name,) in rows} - followed
        followed |= names
        holders: dict[str, dict[int, str]] = defaultdict(dict)
        query = f"SELECT lower(name), report, role FROM names WHERE name IN {EACH}"
        for name, report, role in self._conn.execute(query, [to_json(list(names))]):
            holders[name][report] = role
        for roles in holders.values():
            joining = joining_roles(roles.values())
            yield from (report for report, role in roles.items() if role in joining)


def read_summary(card: str, copied_link: bool) -> ReportSummary:
    summary = _decode(card)
    return summary.without_link() if copied_link else summary
