"""Compares by the words in common, for faults that a report or an asker only describes."""

import math
from collections.abc import Iterator

from knowledge.match.evidence import Support, logistic
from knowledge.match.profile import Profile
from knowledge.match.question import Question
from knowledge.match.rarity import Rarity, commoner_by, rarity_anywhere

_USUAL_TERMS = 50  # of a report. One with ten times as many holds any word ten times as often by chance.
_IN_SUBJECT = 1.3
_ASIDE = 0.7
_LENGTH_PENALTY = 0.3
_LISTED = 8

# The log-odds that a description is of this report: see docs/matching.md for how they were set.
_BIAS = -7.8
_PER_LOG_MASS = 4.5
_PER_SHARE_OF_PASTE = 3
_PER_SHARE_OF_TITLE = 5
_PER_AGREEMENT = 1  # the component in its title, its platform; and a name, whose few words all matter


class Vocabulary:
    def __init__(self, question: Question, rarity: Rarity) -> None:
        self._question = question
        self._emphasis = question.emphasis
        self._rarities = {term: rarity(term) for term in question.emphasis}
        self._weights = {term: value * rarity(term) ** 2 for term, value in question.emphasis.items()}
        self._described = [term for term in question.emphasis if term in question.described]
        self._asked = sum(self._emphasis[term] * rarity(term) for term in self._described)

    def relevance(self, profile: Profile) -> float:
        terms = profile.terms.split()
        shared = {term: self._weights[term] for term in terms if term in self._weights}
        for zone, factor in (profile.aside, _ASIDE), (profile.subject, _IN_SUBJECT):
            for term in shared.keys() & zone.split():
                shared[term] *= factor
        size = len(terms) - profile.aside.count(" ") * _ASIDE
        return sum(shared.values()) / (1 + size / _USUAL_TERMS) ** _LENGTH_PENALTY

    def describe(self, profile: Profile) -> Iterator[Support]:
        """Strong where the words shared are many and rare, most of the paste, and most of the report's title."""
        shared = self._beyond_chance(profile)
        if not (mass := sum(shared.values())):
            return
        of_paste = mass / self._asked
        headline = {term: rarity_anywhere(term) for term in profile.headline.split()}
        of_headline = sum(headline[term] for term in headline if term in self._emphasis) / (
            sum(headline.values()) or 1
        )
        agreements = [
            not set(profile.culprits).isdisjoint(self._question.components),
            not set(profile.platforms).isdisjoint(self._question.platforms),
            bool(profile.names) and of_headline > 0.5,
        ]
        odds = _BIAS + _PER_LOG_MASS * math.log(mass) + _PER_AGREEMENT * sum(agreements)
        odds += _PER_SHARE_OF_PASTE * of_paste + _PER_SHARE_OF_TITLE * of_headline
        listed = ", ".join(
            term.lstrip("%") for term in sorted(shared, key=lambda term: -shared[term])[:_LISTED]
        )
        reason = f"it has {of_paste:.0%} of the paste's words, and the paste {of_headline:.0%} of its title's: {listed}"
        yield Support(0.9 * logistic(odds), reason)

    def _beyond_chance(self, profile: Profile) -> dict[str, float]:
        terms, aside, subject = (
            set(zone.split()) for zone in (profile.terms, profile.aside, profile.subject)
        )
        in_account = commoner_by((len(terms) - len(aside)) / _USUAL_TERMS)
        anywhere = commoner_by(len(terms) / _USUAL_TERMS)
        shared = {}
        for term in filter(terms.__contains__, self._described):
            chance = 0 if term in subject or term[0] == "%" else anywhere if term in aside else in_account
            shared[term] = self._emphasis[term] * max(self._rarities[term] - chance, 0)
        return shared
