"""Finds the reports worth comparing, at a cost that barely grows with the index."""

from collections import defaultdict
from heapq import nlargest

from knowledge.match import tags
from knowledge.match.circumstances import nearness
from knowledge.match.index import SearchIndex
from knowledge.match.query import Query
from knowledge.match.rarity import Rarity

_POSTINGS = 6_000  # the most that one query reads for its words
_REPORTS = 80
_GUIDES = 10
_NEAR_STREAMS = 3  # the asker's and the next two
_NEAR_VERSION = 1  # what a report of the asker's own stream gains


def shortlist(query: Query, index: SearchIndex, rarity: Rarity) -> tuple[dict[int, float], list[int]]:
    """The reports that share most of the question's rarest terms, each with its boost, and the guides."""
    scores: defaultdict[int, float] = defaultdict(float)
    budget = _POSTINGS
    for term in sorted(filter(rarity.reports, query.emphasis), key=rarity.reports):
        if rarity.reports(term) > budget and scores:
            break
        budget -= rarity.reports(term)
        weight = query.emphasis[term] * rarity(term)
        for report in index.holding(term, limit=_POSTINGS):
            scores[report] += weight
    for report in scores.keys() & index.holding(tags.CVE):
        del scores[report]
    guides = {report: scores.pop(report) for report in index.holding(tags.GUIDE) if report in scores}
    boosts = _version_boosts(query, index)
    for report in scores.keys() & boosts.keys():
        scores[report] *= boosts[report]
    best = nlargest(_REPORTS, scores, key=scores.__getitem__)
    return {report: boosts.get(report, 1) for report in best}, nlargest(
        _GUIDES, guides, key=guides.__getitem__
    )


def _version_boosts(query: Query, index: SearchIndex) -> dict[int, float]:
    boosts: dict[int, float] = {}
    if version := query.version:
        for stream in reversed(range(version.minor, version.minor + _NEAR_STREAMS)):
            boost = 1 + _NEAR_VERSION * nearness(version, stream)
            boosts |= dict.fromkeys(index.holding(tags.stream_term(stream), limit=_POSTINGS), boost)
    return boosts
