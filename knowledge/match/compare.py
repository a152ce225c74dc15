"""Weighs one report against the question, from both sides: what they share, and what contradicts."""

from collections.abc import Iterator
from dataclasses import replace

from knowledge.match.evidence import Comparison, Objection, Support
from knowledge.match.kinds import is_alert
from knowledge.match.names import compare_identifiers, compare_names
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.quotes import Aligner
from knowledge.match.quoting import judge_quotes
from knowledge.match.rarity import FEW_REPORTS, Rarity
from knowledge.match.stacks import compare_traces
from knowledge.match.vocabulary import Vocabulary

_EXACT_IN_RELEVANCE = 0.5
_BEYOND_DOUBT = 0.85  # a quote, trace or name this strong outweighs the talk around it
_SLIGHT = 0.82  # leaves a claim to only the fullest of descriptions

_NO_SYMPTOM = Objection(0.4, "nothing in the paste is a symptom")
_UNQUOTED = Objection(_SLIGHT, "the report does not quote the pasted error")
_OTHER_ERRORS = Objection(0.6, "the report shows its errors, and the pasted ones are not among them")


class Comparer:
    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._query = query
        self._rarity = rarity
        self._vocabulary = Vocabulary(query, rarity)
        self._quotes = Aligner(query, rarity)
        errors = (line.fingerprint for line in query.statements if line.is_error)
        self._fingerprints = [term for term in errors if 0 < rarity.reports(term) <= FEW_REPORTS]

    def prescore(self, report: int, profile: Profile) -> Comparison:
        """The quick part of the comparison: how much rare vocabulary they share."""
        return Comparison(report, profile, self._vocabulary.relevance(profile))

    def is_pointed_at(self, profile: Profile) -> bool:
        """Whether the paste has the report's name or very message, which other errors must not drown."""
        return self._is_named(profile) or any(term in profile.terms for term in self._fingerprints)

    def _is_named(self, profile: Profile) -> bool:
        return any(name in self._query.names for name in profile.names)

    def rerank(self, comparison: Comparison) -> None:
        """The slow part of the comparison: adds the supports and objections."""
        query, profile = self._query, comparison.profile
        findings = [
            *compare_names(query, profile),
            *compare_identifiers(query, profile, self._rarity),
            *compare_traces(query, profile, self._rarity),
            *(() if self._is_named(profile) else judge_quotes(self._quotes.find(profile), query, profile)),
            *self._vocabulary.describe(profile),
        ]
        comparison.supports += [found for found in findings if isinstance(found, Support)]
        comparison.objections += [found for found in findings if isinstance(found, Objection)]
        comparison.objections += self._surroundings(comparison)
        comparison.relevance += _EXACT_IN_RELEVANCE * comparison.exact_idf

    def _surroundings(self, comparison: Comparison) -> Iterator[Objection]:
        query, profile = self._query, comparison.profile
        if objection := _elsewhere(query.platforms, profile.platforms, multiplier=0.5):
            yield objection
        if query.is_resolved:
            yield Objection(0.4, "the paste says that it is resolved")
        if any(support.is_exact and support.strength >= _BEYOND_DOUBT for support in comparison.supports):
            return
        if is_alert(profile.kind):
            yield from self._gaps_to_alert(comparison)
        else:
            yield from self._gaps_to_bug(comparison)

    def _gaps_to_alert(self, comparison: Comparison) -> Iterator[Objection]:
        query = self._query
        if not query.has_symptom:  # an alert's own text may have none: "only 2% is free"
            yield _NO_SYMPTOM if query.is_talk else replace(_NO_SYMPTOM, multiplier=_SLIGHT)
        if query.has_message and not comparison.exact_lines:
            yield _UNQUOTED

    def _gaps_to_bug(self, comparison: Comparison) -> Iterator[Objection]:
        """What a paste of this bug would be expected to show, and does not."""
        query, profile = self._query, comparison.profile
        if not query.has_symptom:
            yield _NO_SYMPTOM
        if objection := _elsewhere(query.components, profile.components, multiplier=0.7):
            yield objection
        elif profile.culprits and not query.components and not comparison.names_a_detail:
            yield Objection(0.7, f"the report is about {profile.culprits[0]}, which the paste does not name")
        if query.alerts:
            yield Objection(0.7, "an alert has many causes, and nothing else points to this one")
        if query.has_message and not comparison.exact_lines:
            yield _OTHER_ERRORS if profile.shows_errors else _UNQUOTED


def _elsewhere(ours: tuple[str, ...], theirs: tuple[str, ...], multiplier: float) -> Objection | None:
    if ours and theirs and set(ours).isdisjoint(theirs):
        return Objection(multiplier, f"the paste is about {ours[0]}, the report about {theirs[0]}")
    return None
