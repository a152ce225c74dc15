"""Finds the reports worth comparing, at a cost that barely grows with the index."""

from collections import defaultdict

from knowledge.match.index import SearchIndex
from knowledge.match.query import Query
from knowledge.match.rarity import Rarity

_POSTINGS = 6_000  # the most that one query reads
_LENGTH = 40


def shortlist(query: Query, index: SearchIndex, rarity: Rarity) -> list[int]:
    """The reports that share most of the question's rarest terms."""
    scores: defaultdict[int, float] = defaultdict(float)
    budget = _POSTINGS
    for term in sorted(filter(rarity.reports, query.emphasis), key=rarity.reports):
        if rarity.reports(term) > budget and scores:
            break
        budget -= rarity.reports(term)
        weight = query.emphasis[term] * rarity(term) ** 2
        for report in index.holding(term, limit=_POSTINGS):
            scores[report] += weight
    return sorted(scores, key=scores.__getitem__, reverse=True)[:_LENGTH]
