"""Compares by the words in common, for faults that a report or an asker only describes."""

import math
from collections.abc import Iterator

from knowledge.match.evidence import Support, logistic
from knowledge.match.kinds import is_alert
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.rarity import Rarity, commoner_by, rarity_anywhere
from knowledge.match.tags import TOPIC

_USUAL_TERMS = 50  # of a report. One with ten times as many holds any word ten times as often by chance.
_ASIDE = 0.8
_LENGTH_PENALTY = 0.3
_TOPIC_IN_TITLE = 1  # a component or platform is much of what a title says, however often it is at fault
_LISTED = 8

# The log-odds that a description is of this report: see docs/matching.md for how they were set.
_BIAS = -7.5
_PER_LOG_IDF = 4.3
_PER_SHARE_OF_PASTE = 3.7
_PER_SHARE_OF_TITLE = 4
_PER_SHARE_OF_NAME = 6  # the few words of an alert's name all matter
_PER_AGREEMENT = 1  # the component in its title, and its platform


class Vocabulary:
    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._query = query
        self._emphasis = query.emphasis
        self._said = query.emphasis.keys() - query.stock
        self._rarities = {term: rarity(term) for term in query.emphasis}
        self._weights = {term: value * rarity(term) ** 2 for term, value in query.emphasis.items()}
        self._described = [term for term in query.emphasis if term in query.described]
        self._asked = sum(self._emphasis[term] * rarity(term) for term in self._described)

    def relevance(self, profile: Profile) -> float:
        terms = profile.terms.split()
        shared = {term: self._weights[term] for term in terms if term in self._weights}
        for term in shared.keys() & profile.aside.split():
            shared[term] *= _ASIDE
        size = len(terms) - profile.aside.count(" ") * _ASIDE
        fit = 1 + self._share_of(profile.headline if profile.names else profile.subject)
        return fit * sum(shared.values()) / math.pow(1 + size / _USUAL_TERMS, _LENGTH_PENALTY)

    def describe(self, profile: Profile) -> Iterator[Support]:
        """Strong where the words shared are many and rare, most of the paste and most of the title."""
        shared = self._beyond_chance(profile)
        if not (idf := sum(shared.values())):
            return
        of_paste = idf / self._asked
        of_headline = self._share_of(profile.headline)
        agreements = [
            not set(profile.culprits).isdisjoint(self._query.components),
            not set(profile.platforms).isdisjoint(self._query.platforms),
        ]
        odds = _BIAS + _PER_LOG_IDF * math.log(idf) + _PER_AGREEMENT * sum(agreements)
        odds += _PER_SHARE_OF_PASTE * of_paste
        odds += (_PER_SHARE_OF_NAME if profile.names else _PER_SHARE_OF_TITLE) * of_headline
        listed = self._query.spell(sorted(shared, key=lambda term: -shared[term])[:_LISTED], ", ")
        shares = f"{of_paste:.0%} of the paste's words, and the paste {of_headline:.0%} of its title's"
        yield Support(0.9 * logistic(odds), f"it has {shares}: {listed}")

    def _share_of(self, terms: str) -> float:
        said = total = 0.0
        for term in terms.split():
            weight = _TOPIC_IN_TITLE if term[0] == TOPIC else rarity_anywhere(term)
            said += weight * (term in self._said)
            total += weight
        return said / total if total else 0

    def _beyond_chance(self, profile: Profile) -> dict[str, float]:
        terms, aside, subject = map(set, map(str.split, (profile.terms, profile.aside, profile.subject)))
        in_account = commoner_by((len(terms) - len(aside)) / _USUAL_TERMS)
        anywhere = commoner_by(len(terms) / _USUAL_TERMS)
        shared = {}
        for term in filter(terms.__contains__, self._described):
            chance = 0 if term in subject or term[0] == TOPIC else anywhere if term in aside else in_account
            shared[term] = self._emphasis[term] * max(self._rarities[term] - chance, 0)
            if term in aside and is_alert(profile.kind):  # how to diagnose it names much that is sound
                shared[term] *= _ASIDE
        return shared
