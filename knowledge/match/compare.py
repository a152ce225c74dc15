"""Weighs one report against the question, from both sides: what they share, and what contradicts."""

import math
from collections.abc import Iterator

from rapidfuzz import fuzz

from knowledge.logs import topics
from knowledge.match.evidence import Comparison, Objection, Support
from knowledge.match.profile import Profile
from knowledge.match.question import Question
from knowledge.match.quotes import Quote, QuoteFinder
from knowledge.match.rarity import Rarity, rarity_anywhere
from knowledge.match.stacks import compare_traces
from knowledge.records import Kind

_USUAL_TERMS = 80  # of a report; one with more shares terms by chance
_ASIDE = 0.6  # what a term counts for that stands only in a report's discussion
_IN_SUBJECT = 1.3


def logistic(value: float) -> float:
    return 1 / (1 + math.exp(-value))


class Comparer:
    def __init__(self, question: Question, rarity: Rarity) -> None:
        self._question = question
        self._rarity = rarity
        self._quotes = QuoteFinder(question, rarity)

    def glance(self, report: int, profile: Profile) -> Comparison:
        """The cheap half: how much rare vocabulary they share."""
        shared = self._shared(profile)
        size = profile.terms.count(" ") + 1
        total = sum(weight * self._rarity(term) for term, weight in shared.items())
        return Comparison(report, profile, total / (1 + size / _USUAL_TERMS) ** 0.3)

    def examine(self, comparison: Comparison) -> None:
        """The dear half: adds the supports and objections."""
        profile = comparison.profile
        findings = [
            *self._names(profile),
            *compare_traces(self._question, profile, self._rarity),
            *self._quoted(profile),
            *self._description(profile),
        ]
        comparison.supports += [found for found in findings if isinstance(found, Support)]
        comparison.objections += [found for found in findings if isinstance(found, Objection)]
        comparison.objections += self._surroundings(comparison)

    def _shared(self, profile: Profile) -> dict[str, float]:
        weights = self._question.weights
        shared = {term: weights[term] for term in profile.terms.split() if term in weights}
        for terms, factor in (profile.aside, _ASIDE), (profile.subject, _IN_SUBJECT):
            for term in shared.keys() & terms.split():
                shared[term] *= factor
        return shared

    def _names(self, profile: Profile) -> Iterator[Support | Objection]:
        question = self._question
        if named := [question.names[name] for name in profile.names if name in question.names]:
            lines = tuple(line.shown for line in question.statements if named[0] in line.shown)
            yield Support(0.95, f"the paste names {named[0]}", lines[:1] or (named[0],))
        elif profile.kind == Kind.RUNBOOK:
            for token, name in question.names.items():
                if token in question.alerts or any(fuzz.ratio(token, own) >= 70 for own in profile.names):
                    yield Objection(0.3, f"the paste names another alert, {name}")
                    return

    def _quoted(self, profile: Profile) -> Iterator[Support | Objection]:
        judged = [
            (self._quote_support(quote), self._quote_objection(quote, profile))
            for quote in self._quotes.find(profile)
        ]
        if not judged:
            return
        support, objection = max(
            judged, key=lambda pair: pair[0].strength * (pair[1].keeps if pair[1] else 1)
        )
        if support.strength >= 0.1:
            yield support
            if objection:
                yield objection

    def _quote_support(self, quote: Quote) -> Support:
        mass = quote.mass * max(quote.of_paste, quote.of_message or 0) ** 0.5
        if not quote.statement.is_error and quote.of_message is None:
            mass *= 0.8
        reason = f'it quotes "{" ".join(quote.tokens)}"'
        return Support(0.97 * logistic(4 * (mass - 1.6)), reason, (quote.statement.shown,))

    def _quote_objection(self, quote: Quote, profile: Profile) -> Objection | None:
        if profile.kind != Kind.RUNBOOK:  # a runbook's objects are only examples
            for ours, theirs in quote.swapped:
                other = set(topics.components(theirs) + topics.platforms(theirs))
                is_name = "-" in theirs and theirs in profile.subject.split()
                named = {*self._question.components, *self._question.platforms}
                if theirs not in self._question.weights and (is_name or other - named):
                    return Objection(0.3, f"the report's message is about {theirs}, the paste's about {ours}")
        if quote.divergence > 0.8:
            ours, theirs = (" ".join(ending[:8]) for ending in quote.endings)
            return Objection(
                max(0.4, 1.5 - quote.divergence * 0.6), f'the paste goes on "{ours}", the report "{theirs}"'
            )
        return None

    def _description(self, profile: Profile) -> Iterator[Support]:
        question = self._question
        shared = {
            term: min(weight, question.weights[term])
            for term, weight in self._shared(profile).items()
            if term in question.described or term[0] == "%"
        }
        asked = sum(
            weight
            for term, weight in question.weights.items()
            if term in question.described or term[0] == "%"
        )
        if not shared:
            return
        mass = sum(shared.values())
        of_paste = mass / asked
        subject = profile.subject.split()
        of_subject = sum(rarity_anywhere(term) for term in subject if term in question.weights) / (
            sum(map(rarity_anywhere, subject)) or 1
        )
        words = sorted(shared, key=lambda term: -shared[term])
        strength = 0.9 * logistic(2.5 * math.log(mass) + 6 * of_paste + 3 * of_subject - 6.5)
        yield Support(
            strength,
            f"it shares {', '.join(words[:8])} [m={mass:.1f} p={of_paste:.2f} s={of_subject:.2f}]",
            is_exact=False,
        )

    def _surroundings(self, comparison: Comparison) -> Iterator[Objection]:
        question, profile = self._question, comparison.profile
        best = comparison.best_support
        if question.platforms and profile.platforms and set(question.platforms).isdisjoint(profile.platforms):
            yield Objection(
                0.5, f"the paste is about {question.platforms[0]}, the report about {profile.platforms[0]}"
            )
        if (
            question.components
            and profile.components
            and set(question.components).isdisjoint(profile.components)
            and not (best and best.is_exact and best.strength > 0.8)
        ):
            yield Objection(
                0.7, f"the paste is about {question.components[0]}, the report about {profile.components[0]}"
            )
        if not question.has_symptom and not (best and best.is_exact and best.strength > 0.9):
            yield Objection(0.4, "nothing in the paste is a symptom")
