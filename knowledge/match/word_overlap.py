"""Compares by shared words, for faults that a report or an asker only describes."""

import math
from collections.abc import Iterator
from functools import lru_cache

from knowledge.logs.idf import public_rarity, rarity_lost
from knowledge.logs.words import split_names
from knowledge.match.features import Feature, FeatureValue, saturate
from knowledge.match.index import Rarity
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.tags import TOPIC
from knowledge.model.records import Kind

_USUAL_TERMS = 50  # of a report. One with ten times as many holds any word ten times as often by chance.
_DISCUSSION = 0.8  # what a word counts for that stands only in the discussion
_DISCUSSION_IN_LENGTH = 0.2
_LENGTH_PENALTY = 0.7
_TOPIC_IN_TITLE = 1  # a component or platform is much of what a title says, however often it is at fault
_LISTED = 8
_OPENING = 4  # the passages of a report that phrases are sought in
_SIGNIFICANT_WORDS = 2  # the IDF sum of some four of them
_SIGNIFICANT_PHRASES = 1


class WordOverlap:
    """Weighs the words that reports share with one query."""

    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._query = query
        self._term_weights = query.term_weights
        self._terms = set(query.term_weights)
        self._said = query.term_weights.keys() - query.stock
        self._rarities = {term: rarity(term) for term in query.term_weights}
        self._weights = {term: value * rarity(term) for term, value in query.term_weights.items()}
        self._described = [term for term in query.term_weights if term in query.described]
        self._asked = sum(self._term_weights[term] * rarity(term) for term in self._described)

    def relevance(self, profile: Profile) -> float:
        """Returns a quick score for ranking the shortlist: shared IDF, less for a long report."""
        terms, discussion = profile.term_set, profile.discussion_set
        shared = self._idf(terms) - (1 - _DISCUSSION) * self._idf(discussion)
        size = len(terms) - (1 - _DISCUSSION_IN_LENGTH) * len(discussion)
        fit = 1 + self._share_in_paste(profile.headline if profile.names else profile.subject)
        return fit * shared / math.pow(1 + size / _USUAL_TERMS, _LENGTH_PENALTY)

    def _idf(self, terms: frozenset[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, self._terms.intersection(terms)))

    def features(self, profile: Profile) -> Iterator[FeatureValue]:
        """Yields how rare the shared words are, and how much of the paste and of the title they cover."""
        shared = self._beyond_chance(profile)
        if not (idf := sum(shared.values())):
            return
        listed = self._query.spell(sorted(shared, key=lambda term: -shared[term])[:_LISTED], ", ")
        enough = saturate(idf, _SIGNIFICANT_WORDS)
        yield FeatureValue(Feature.WORDS, f"it has these words of the paste: {listed}", enough)
        of_paste = idf / self._asked
        yield FeatureValue(
            Feature.SHARE_OF_PASTE,
            f"the words in common are {of_paste:.0%} of what the paste says",
            of_paste * enough,
        )
        of_headline = self._share_in_paste(profile.headline)
        if profile.kind is Kind.RUNBOOK and not self._query.is_logged:  # it may be the alert's own text
            reason = f"the paste has {of_headline:.0%} of the words in the alert's name"
            yield FeatureValue(Feature.SHARE_OF_NAME, reason, of_headline * enough)
        else:
            reason = f"the paste has {of_headline:.0%} of the words in its title"
            yield FeatureValue(Feature.SHARE_OF_TITLE, reason, of_headline * enough)
        yield from self._phrases(profile)

    def _phrases(self, profile: Profile) -> Iterator[FeatureValue]:
        text = split_names(f" {' | '.join((*profile.passages[:_OPENING], *profile.messages))} ")
        if shared := {phrase: idf for phrase, idf in self._query.phrases.items() if f" {phrase} " in text}:
            listed = ", ".join(f'"{self._query.spell(phrase.split())}"' for phrase in list(shared)[:3])
            value = saturate(sum(shared.values()), _SIGNIFICANT_PHRASES)
            yield FeatureValue(Feature.PHRASES, f"both say {listed}", value)

    def _share_in_paste(self, terms: str) -> float:
        every = terms.split()
        said = math.fsum(map(_weight_in_title, self._said.intersection(every)))
        return said / _weight_of_title(terms) if said else 0

    def _beyond_chance(self, profile: Profile) -> dict[str, float]:
        """Returns each shared term's weight, less what a report this long would share by chance."""
        terms, discussion, subject = profile.term_set, profile.discussion_set, profile.subject.split()
        in_account = rarity_lost((len(terms) - len(discussion)) / _USUAL_TERMS)
        anywhere = rarity_lost(len(terms) / _USUAL_TERMS)
        shared = {}
        for term in filter(terms.__contains__, self._described):
            if term in subject or term[0] == TOPIC:
                chance = 0.0
            else:
                chance = anywhere if term in discussion else in_account
            shared[term] = self._term_weights[term] * max(self._rarities[term] - chance, 0)
            if term in discussion and profile.kind is Kind.RUNBOOK:
                shared[term] *= _DISCUSSION  # its steps name much that is healthy
        return shared


@lru_cache(maxsize=5_000)
def _weight_of_title(terms: str) -> float:
    return sum(map(_weight_in_title, terms.split()))


@lru_cache(maxsize=20_000)
def _weight_in_title(term: str) -> float:
    return _TOPIC_IN_TITLE if term[0] == TOPIC else public_rarity(term)
