"""Finds the reports worth comparing, at a cost that barely grows with the index."""

from typing import NamedTuple

from knowledge.match import tags
from knowledge.match.circumstances import nearness
from knowledge.match.index import SearchIndex
from knowledge.match.query import Query
from knowledge.match.rarity import Rarity

_POSTINGS = 6_000  # the most that one query reads for its words
_POSTINGS_FOR_A_TRACE = 14_000  # a large tracker has many reports with the same frames
_MOST_TERMS = 80
_REPORTS = 80
_REPORTS_FOR_A_TRACE = 50  # frames find their report more surely than words
_GUIDES = 10
_NEAR_STREAMS = 3  # the asker's and the next two
_NEAR_VERSION = 1  # what a report of the asker's own stream gains


class Shortlist(NamedTuple):
    boosts: dict[int, float]  # the reports, each with what its nearness to the asker's version adds
    guides: list[int]


def shortlist(query: Query, index: SearchIndex, rarity: Rarity) -> Shortlist:
    """The reports that share most of the question's rarest terms."""
    scores = _shared_idf(query, index, rarity)
    for report in index.holding(tags.CVE):
        scores.pop(report, None)
    guides = {report: scores.pop(report) for report in index.holding(tags.GUIDE) if report in scores}
    boosts = _version_boosts(query, index)
    for report in scores.keys() & boosts.keys():
        scores[report] *= boosts[report]
    length = _REPORTS_FOR_A_TRACE if query.traces else _REPORTS
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:length]
    near_guides = sorted(guides, key=guides.__getitem__, reverse=True)[:_GUIDES]
    return Shortlist({report: boosts.get(report, 1) for report in best}, near_guides)


def _shared_idf(query: Query, index: SearchIndex, rarity: Rarity) -> dict[int, float]:
    """For each report, the IDF sum of the terms that it shares, from the rarest until the budget is spent."""
    scores: dict[int, float] = {}
    score_of, budget = scores.get, _POSTINGS_FOR_A_TRACE if query.traces else _POSTINGS
    for term in sorted(filter(rarity.reports, query.emphasis), key=rarity.reports)[:_MOST_TERMS]:
        if rarity.reports(term) > budget and scores:
            break
        budget -= rarity.reports(term)
        weight = query.emphasis[term] * rarity(term)
        for report in index.holding(term, limit=_POSTINGS):
            scores[report] = score_of(report, 0) + weight
    return scores


def _version_boosts(query: Query, index: SearchIndex) -> dict[int, float]:
    boosts: dict[int, float] = {}
    for version in reversed(query.environment.versions):
        for stream in reversed(range(version.minor, version.minor + _NEAR_STREAMS)):
            boost = 1 + _NEAR_VERSION * nearness(version, stream)
            boosts |= dict.fromkeys(index.holding(tags.stream_term(stream), limit=_POSTINGS), boost)
    return boosts
