"""How much a shared term tells, from 0 (every report has it) to 1 (next to none has).

An index of five reports cannot tell that "error" is common, so a term is as rare as the commoner of two
estimates: its share of this index, and of the public reports counted in `data/match/common-terms.txt`.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

from knowledge.logs.words import is_filler
from knowledge.match.index import SearchIndex
from knowledge.text import wordlists

FEW_REPORTS = 3  # a term that no more hold points at those very reports

_RAREST = 5000  # a term in one report of so many is as rare as can be
_SMALLEST_INDEX = 2000  # a smaller index counts as this size: two reports of five make no word common


@cache
def common_terms() -> dict[str, float]:
    """The share of public reports that hold each term, for the terms that several do."""
    rows = (line.split() for line in wordlists.entries("match/common-terms"))
    return {term: 1 / int(one_in) for one_in, *terms in rows for term in terms}


@lru_cache(maxsize=20_000)
def rarity_anywhere(term: str) -> float:
    return 0 if is_filler(term) else _rarity(common_terms().get(term, 0))


def _rarity(share: float) -> float:
    return math.log(max(share, 1 / _RAREST)) / math.log(1 / _RAREST)


def commoner_by(times: float) -> float:
    """The rarity that a term loses by being so many times as likely."""
    return math.log(max(times, 1)) / math.log(_RAREST)


class Rarity:
    """The rarity of terms for the length of one question."""

    def __init__(self, index: SearchIndex) -> None:
        self._index = index
        self._size = max(index.size(), _SMALLEST_INDEX)
        self._reports: dict[str, int] = {}
        self._rarities: dict[str, float] = {}

    def learn(self, terms: Iterable[str]) -> None:
        """Looks up many terms at once, which is faster than one by one."""
        new = [term for term in terms if term not in self._reports]
        counts = self._index.counts(new) if new else {}
        for term in new:
            self._reports[term] = counts.get(term, 0)
            share = max(self._reports[term] / self._size, common_terms().get(term, 0))
            self._rarities[term] = 0 if is_filler(term) else _rarity(share)

    def reports(self, term: str) -> int:
        """How many indexed reports hold the term."""
        if term not in self._reports:
            self.learn([term])
        return self._reports[term]

    def is_known(self, term: str) -> bool:
        """Whether any report holds the term. Most that none holds are the asker's own names, or typos."""
        return bool(self.reports(term)) or term in common_terms()

    def __call__(self, term: str) -> float:
        if term not in self._rarities:
            self.learn([term])
        return self._rarities[term]
