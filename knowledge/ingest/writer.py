"""Puts reports into the store and takes them out, keeping index, families and news in step."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlite_utils import Database

from knowledge.facts import Fix
from knowledge.family.card import Card
from knowledge.family.twins import are_twins, twin_marks
from knowledge.ids import erratum_key
from knowledge.ingest.analysis import Analysis
from knowledge.records import Report, Source
from knowledge.store.bugs import Bugs
from knowledge.store.families import Families
from knowledge.store.index import SearchIndex
from knowledge.store.news import News
from knowledge.store.reports import Reports
from knowledge.versions.version import Version

# A phrase that more notes than this share is a template's, and comparing them all would take square time.
_MOST_SHARING_A_MARK = 40


@dataclass(frozen=True, slots=True)
class Write:
    report: Report
    analysis: Analysis
    origin: str
    feed: str = ""
    news: bool = False  # fixes that this brings to its bug are news


class Writer:
    """Call inside `writing(db)`."""

    def __init__(self, db: Database, bugs: Bugs, news: News) -> None:
        self._bugs = bugs
        self._news = news
        self._reports = Reports(db)
        self._families = Families(db)
        self._index = SearchIndex(db)

    def put(self, writes: Sequence[Write]) -> None:
        former = {write.report.key: self._reports.card(write.report.key) for write in writes if write.news}
        stored = {
            self._reports.put(write.report, write.analysis.card, write.origin, write.feed): write
            for write in writes
        }
        self._index.put({report_id: write.analysis.profile for report_id, write in stored.items()})
        relatives = self._families.relatives(stored)
        for report_id, write in stored.items():
            if write.report.source == Source.RELEASE_NOTES:
                self._find_twins(report_id, write.report)
        self._families.regroup(relatives)
        newsworthy = [report_id for report_id, write in stored.items() if write.news]
        for family in sorted(set(self._bugs.families_of(newsworthy).values())):
            self._tell_gains(list(self._bugs.cards(family).values()), former)

    def remove(self, ids: Collection[int]) -> None:
        relatives = self._families.relatives(ids) - set(ids)
        self._index.remove(ids)
        self._families.forget_twins(ids)
        self._reports.remove(ids)
        self._families.regroup(relatives)

    def withdraw(self, key: str) -> bool:
        """Removes a report for good, here and wherever an export goes. Tells whether it was stored."""
        stored = self._reports.get(key)
        if stored:
            self.remove([stored.id])
            self._reports.remember_withdrawal(key)
        return stored is not None

    def tell(self, cards: Sequence[Card], before: Sequence[Fix], after: Sequence[Fix]) -> None:
        """Logs each fix in a stream that the bug had none in, under the report that states it if one does."""
        streams = {_stream(fix) for fix in before} - {None}
        errata = {erratum_key(fix.erratum) for fix in before if fix.erratum}
        for fix in after:
            if _stream(fix) not in streams and not (fix.erratum and erratum_key(fix.erratum) in errata):
                bearer = next((card for card in cards if fix in self._bugs.fixes([card])), cards[0])
                self._news.add(bearer.key, fix)

    def _tell_gains(self, cards: Sequence[Card], former: Mapping[str, Card | None]) -> None:
        """Both sides are of the family as it is now, so that a merge alone gains nothing."""
        earlier = [card for now in cards if (card := former.get(now.key, now))]
        self.tell(cards, self._bugs.fixes(earlier), self._bugs.fixes(cards))

    def _find_twins(self, report_id: int, note: Report) -> None:
        marks = twin_marks(note)
        candidates = self._reports.among(
            self._families.sharing_marks(marks, _MOST_SHARING_A_MARK) - {report_id}
        )
        twins = [other.id for other in candidates if are_twins(note, other.report)]
        self._families.set_twins(report_id, marks, twins)


def _stream(fix: Fix) -> Version | None:
    version = Version.parse(fix.version or "")
    return version.stream if version else None
