"""How much a shared term tells, from 0 (every report has it) to 1 (next to none has).

An index of five reports cannot tell that "error" is common, so a term is as rare as the commoner of two
estimates: its share of this index, and of the public reports counted in `data/match/common-terms.txt`.
"""

from collections.abc import Iterable

from knowledge.logs.words import is_filler
from knowledge.match.common import common_terms, rarity_of
from knowledge.match.index import SearchIndex

FEW_REPORTS = 3  # a term that no more hold points at those very reports

_SMALLEST_INDEX = 2000  # a smaller index counts as this size: two reports of five make no word common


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
            self._rarities[term] = 0 if is_filler(term) else rarity_of(share)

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
