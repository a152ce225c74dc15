"""A store and an index that read each thing once, as a dump's errors keep meeting the same reports.

They do not see later changes to the database, so they last for one scan.
"""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from sqlite_utils import Database

from knowledge.match.index import SearchIndex
from knowledge.match.matcher import Matcher
from knowledge.match.profile import Profile
from knowledge.model.bug import Bug
from knowledge.store import Store
from knowledge.store.bugs import Bugs
from knowledge.store.releases import Releases

_REPORTS = 4000
_TERMS = 4000


def remembering_matcher(store: Store) -> Matcher:
    remembering = copy(store)
    remembering.bugs = _RememberedBugs(store.db, store.releases)
    return Matcher(remembering, _RememberedIndex(store.db))


class _RememberedBugs(Bugs):
    def __init__(self, db: Database, releases: Releases) -> None:
        super().__init__(db, releases)
        self._get = lru_cache(maxsize=_REPORTS)(super().get)

    def get(self, family: int) -> Bug:
        return self._get(family)


class _RememberedIndex(SearchIndex):
    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self._holding = lru_cache(maxsize=_TERMS)(super().holding)
        self._profiles: dict[int, Profile] = {}
        self._counts: dict[str, int] = {}

    def counts(self, terms: Iterable[str]) -> dict[str, int]:
        wanted, known = list(terms), self._counts
        if new := [term for term in wanted if term not in known]:
            known |= dict.fromkeys(new, 0) | super().counts(new)
        return {term: known[term] for term in wanted if known[term]}

    def holding(self, *terms: str, limit: int = -1) -> list[int]:
        return self._holding(*terms, limit=limit)

    def profiles(self, reports: Iterable[int]) -> dict[int, Profile]:
        wanted, known = sorted(reports), self._profiles
        if len(known) > _REPORTS:
            known.clear()
        if new := [report for report in wanted if report not in known]:
            known |= super().profiles(new)
        return {report: known[report] for report in wanted if report in known}
