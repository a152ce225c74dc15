"""Finds reports in the index: a shortlist for a paste, or all that hold some keywords."""

from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.logs import topics, words
from knowledge.logs.idf import common_terms
from knowledge.match import tags
from knowledge.match.comparison import nearness
from knowledge.match.index import Rarity, SearchIndex
from knowledge.match.query import Query
from knowledge.match.tags import topic_terms

_POSTINGS = 6_000  # the most that one query reads for its words
_POSTINGS_FOR_A_TRACE = 14_000  # a large tracker has many reports with the same frames
_MOST_TERMS = 80
_REPORTS = 80
_REPORTS_FOR_A_TRACE = 50  # frames find their report more surely than words
_GUIDES = 10
_NEAR_STREAMS = 3  # the asker's and the next two
_NEAR_VERSION = 1  # what a report of the asker's own stream gains


_MOST_RANKED = 2000  # the newest; the rest follow in that order
_SHORTEST_TYPO = 5  # shorter words are one edit away from too many others


class Shortlist(NamedTuple):
    boosts: dict[int, float]  # the reports, each with what its nearness to the asker's version adds
    guides: list[int]


def shortlist(query: Query, index: SearchIndex, rarity: Rarity) -> Shortlist:
    """Returns the reports that share most of the query's rarest terms. The index's size barely matters."""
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
    """Returns each report's IDF sum of shared terms, reading from the rarest until the budget is spent."""
    scores: dict[int, float] = {}
    score_of, budget = scores.get, _POSTINGS_FOR_A_TRACE if query.traces else _POSTINGS
    for term in sorted(filter(rarity.reports, query.term_weights), key=rarity.reports)[:_MOST_TERMS]:
        if rarity.reports(term) > budget and scores:
            break
        budget -= rarity.reports(term)
        weight = query.term_weights[term] * rarity(term)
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


def keyword_search(keywords: str, index: SearchIndex) -> list[int]:
    """Returns report ids, first those whose title or component has the keywords."""
    rarity = Rarity(index)
    keywords = " ".join(_corrected(word, rarity) for word in keywords.split())
    tokens = [token for token in words.tokens(keywords) if not words.is_filler(token)]
    named = [*topics.platforms(keywords), *topics.components(keywords)]
    implied = words.terms(" ".join(spelling for topic in named for spelling in topics.spellings_of(topic)))

    required = topic_terms(named)
    for token in tokens:
        if token not in implied:
            required |= {token} if rarity.reports(token) else words.terms(token)
    found = index.holding(*sorted(required))[::-1] if required else []

    wanted = {*tokens, *words.terms(" ".join(named))}
    profiles = index.profiles(found[:_MOST_RANKED])
    in_subject = {report: len(wanted.intersection(one.subject.split())) for report, one in profiles.items()}
    return sorted(found, key=lambda report: -in_subject.get(report, 0))


def _corrected(word: str, rarity: Rarity) -> str:
    """Returns the word, or a common one an edit away if no report has it. Every keyword must be found."""
    term = words.stem(word.lower())
    is_unknown = len(term) >= _SHORTEST_TYPO and term.isalpha() and not rarity.is_known(term)
    if not is_unknown or words.is_filler(term) or topics.platforms(word) or topics.components(word):
        return word
    similar = [common for common in common_terms() if common[0] == term[0]]
    nearest = process.extractOne(term, similar, scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest else word
