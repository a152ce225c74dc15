"""Compares a report with a paste, giving its features: first by its text, then by where it occurs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from knowledge.logs import topics, words
from knowledge.logs.symptoms import has_symptom
from knowledge.match.applicability import Ground, Limits, applicability
from knowledge.match.features import SIGNIFICANT_IDF, Feature, FeatureValue
from knowledge.match.index import FEW_REPORTS, Rarity
from knowledge.match.profile import Profile, streams_of
from knowledge.match.query import Query
from knowledge.match.quotes import Aligner, judge_quotes
from knowledge.match.traces import compare_traces
from knowledge.match.word_overlap import WordOverlap
from knowledge.model.bug import Bug
from knowledge.model.facts import Role
from knowledge.model.records import Kind
from knowledge.model.verdict import Status
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.products import product_label
from knowledge.versions.version import Version

_SIMILAR_NAME = 70  # rapidfuzz's ratio, from which a name is another alert's rather than any identifier
_ORDINARY_NAME = 2  # words; people also use such a name, as "PreRelease", for things of their own
_NAME_IDF = 3  # a name tells as much as a quote of about six words
_ASKING = re.compile(r"\?|\b(?:alert(?:s|ing|ed)?|risk|reason|getting|got|seeing|paged)\b", re.IGNORECASE)

_PER_LATER_STREAM = 0.7  # a bug is mostly fixed within a release or two of where people meet it
_PER_EARLIER_STREAM = 0.5
_DISTINCTIVE_IDF = 4  # a quote this long points at its bug, wherever that was seen
_VETO_FOR = {
    Ground.VERSION: Feature.FIXED_VERSION,
    Ground.PLATFORM: Feature.OTHER_PLATFORM,
    Ground.SCOPE: Feature.NARROW_SCOPE,
}


class Comparer:
    """Compares the text of reports with one query."""

    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._query = query
        self._rarity = rarity
        self._aligner = Aligner(query, rarity)
        self.overlap = WordOverlap(query, rarity)

    def features(self, profile: Profile, fit: Sequence[FeatureValue]) -> list[FeatureValue]:
        """Returns the features of a report's text: its names, frames, quotes and words.

        `fit` is a guide's message that the paste has, with its vetoes. It overrides any other objection.
        """
        query = self._query
        found = [
            *_compare_names(query, profile),
            *_compare_identifiers(query, profile, self._rarity),
            *compare_traces(query, profile, self._rarity),
            *(() if is_named(query, profile) else judge_quotes(self._aligner.find(profile), query, profile)),
            *self.overlap.features(profile),
        ]
        if fit:
            kept = (one for one in found if not one.feature.is_against)
            found = [*fit, *(one for one in kept if one.feature != Feature.GUIDE_MESSAGE)]
        elif not is_named(query, profile):
            found += _compare_products(query, profile, profile.kind.has_versions and _is_distinctive(found))
        has_message = any(one.feature == Feature.GUIDE_MESSAGE for one in found)
        if profile.kind is Kind.GUIDE and not has_message and not self._may_be_retold(profile, found):
            found.append(FeatureValue(Feature.ONLY_WORDS, "the paste has none of its messages"))
        if query.is_resolved:
            found.append(FeatureValue(Feature.NO_TROUBLE, "the paste says that it is resolved"))
        if not any(one.is_exact for one in found):
            found += self._missing_evidence(profile)
        return found

    def _may_be_retold(self, guide: Profile, found: Sequence[FeatureValue]) -> bool:
        """Whether a paste may be a guide's fault in a person's words.

        A program's message that is nearly the guide's is not: the word that differs often decides the cause.
        """
        is_described = self._query.is_narrative and not any(one.is_exact for one in found)
        return is_described and self._query.has_symptom and guide.role in (None, Role.CONSEQUENCE)

    def _missing_evidence(self, profile: Profile) -> Iterator[FeatureValue]:
        """Yields what counts against a report that shares only words with the paste."""
        query = self._query
        # An alert's own text may have no word of trouble: "2% is free".
        is_alert_text = profile.kind is Kind.RUNBOOK and not query.is_conversation
        if not query.has_symptom and not is_alert_text:
            yield FeatureValue(Feature.NO_TROUBLE, "nothing in the paste is a symptom")
        if query.has_message:
            yield FeatureValue(Feature.UNQUOTED, "the report does not quote the pasted error")


def is_named(query: Query, profile: Profile) -> bool:
    """Whether the paste has the name of a runbook's alert or of an update risk."""
    return any(name in query.names for name in profile.names)


def _compare_names(query: Query, profile: Profile) -> Iterator[FeatureValue]:
    """Compares the names of alerts and risks. Only the exact name counts: a similar one is another alert."""
    for token in profile.names:
        if name := query.names.get(token):
            lines = [statement.shown for statement in query.statements if name in statement.shown]
            yield FeatureValue(
                Feature.NAME, f"the paste names {name}", 1, tuple(lines[:1]) or (name,), _NAME_IDF
            )
            if token not in query.alerts and lines and _is_in_passing(name, query):
                yield FeatureValue(Feature.NO_TROUBLE, "it is only mentioned, in talk of no trouble")
            return
    if profile.kind is Kind.RUNBOOK:
        for token, name in query.names.items():
            if token in query.alerts or any(_is_similar_name(token, own) for own in profile.names):
                yield FeatureValue(Feature.OTHER_ALERT, f"the paste names another alert, {name}")
                return


def _compare_products(query: Query, profile: Profile, is_distinctive: bool) -> Iterator[FeatureValue]:
    """Yields a veto if a report is about a product that the paste does not show."""
    if not profile.products or not query.products.isdisjoint(profile.products):
        return
    if profile.kind is Kind.RUNBOOK:  # whose examples are errors that any program prints
        is_foreign = query.is_logged or bool(query.products)
    else:
        is_foreign = not is_distinctive or (profile.kind.has_versions and bool(query.products))
    if is_foreign:
        reason = f"it is about {product_label(profile.products[0])}, which the paste does not show"
        yield FeatureValue(Feature.OTHER_PRODUCT, reason)


def _compare_identifiers(query: Query, profile: Profile, rarity: Rarity) -> Iterator[FeatureValue]:
    """Looks for a long name of a field, function or reason that hardly any other report has."""
    for token, shown in query.identifiers.items():
        if rarity.reports(token) <= FEW_REPORTS and token not in profile.names and profile.mentions(token):
            reason = f"it mentions {query.names.get(token, token)}, as hardly any other report does"
            yield FeatureValue(Feature.IDENTIFIER, reason, 1, (shown,), rarity(token))
            return


def _is_similar_name(token: str, own: str) -> bool:
    """Whether a token is another alert's name, and not a part of this one, such as PodDisruptionBudget."""
    return token not in own and fuzz.ratio(token, own) >= _SIMILAR_NAME


def _is_in_passing(name: str, query: Query) -> bool:
    """Whether a name is only mentioned, with no symptom or question around it."""
    if len(words.name_parts(name)) <= _ORDINARY_NAME and query.is_narrative and len(query.lines) == 1:
        return not (_ASKING.search(query.lines[0].message) or query.environment.versions)
    if query.is_short or any(
        statement.is_error or statement.message == name for statement in query.statements
    ):
        return False
    around = " ".join(statement.shown for statement in query.statements).replace(name, " ")
    return not (has_symptom(around) or _ASKING.search(around))


def _compare_components(query: Query, profile: Profile, has_detail: bool) -> Iterator[FeatureValue]:
    """Compares the components named. `has_detail` says that a message or an identifier matched too."""
    if topics.differ(query.components, profile.components):
        reason = f"the paste is about {query.components[0]}, the report about {profile.components[0]}"
        yield FeatureValue(Feature.OTHER_COMPONENT, reason)
    elif profile.title_components and not query.components:
        reason = f"the report is about {profile.title_components[0]}, which the paste does not name"
        yield FeatureValue(Feature.UNNAMED_COMPONENT if has_detail else Feature.ONLY_WORDS, reason)


def _is_distinctive(found: Sequence[FeatureValue]) -> bool:
    return any(one.idf >= _DISTINCTIVE_IDF or one.feature.is_exact for one in found)


def nearness(version: Version, stream: int) -> float:
    """Rates a stream from 1, for the cluster's own and the next, down towards 0."""
    ahead = stream - version.minor
    return _PER_LATER_STREAM ** max(ahead - 1, 0) if ahead >= 0 else _PER_EARLIER_STREAM**-ahead


def compare_environment(
    query: Query, profile: Profile, bug: Bug | None, catalogue: Catalogue, found: Sequence[FeatureValue]
) -> Iterator[FeatureValue]:
    """Yields what a defect's component, platform, scope and versions say for or against it.

    `found` is the evidence in its text. `bug` is slow to read, and needed only if the version is known.
    """
    limits = Limits.of(bug, catalogue) if bug else Limits()
    fit = applicability(
        replace(limits, platforms=profile.platforms, scopes=profile.scopes), query.environment
    )
    idf = max((one.idf for one in found), default=0)
    is_distinctive = _is_distinctive(found)
    if not is_distinctive:
        has_detail = idf >= SIGNIFICANT_IDF or any(one.feature == Feature.IDENTIFIER for one in found)
        yield from _compare_components(query, profile, has_detail)
    for ground, objection in fit.objections.items():
        if ground is not Ground.SCOPE or not is_distinctive:
            yield FeatureValue(_VETO_FOR[ground], objection.reason)
    if not is_distinctive and profile.platforms and not query.environment.platforms:
        reason = f"the report is about {profile.platforms[0]}, and the paste names no platform"
        yield FeatureValue(Feature.UNNAMED_PLATFORM, reason)
    is_only_described = not any(one.lines for one in found)
    if (
        is_only_described
        and profile.condition
        and query.term_weights.keys().isdisjoint(profile.condition.split())
    ):
        yield FeatureValue(Feature.NARROW_SCOPE, "it has a condition, and the paste gives no sign of that")
    if not is_distinctive and query.alerts:
        yield FeatureValue(
            Feature.OTHER_ALERT, "an alert has many causes, and nothing else points to this one"
        )
    if bug and fit.version:
        evidence = next((one.value for one in found if one.feature == Feature.WORDS), 0)
        versions = list(_compare_versions(fit.version, fit.status, bug, evidence))
        yield from versions
        is_elsewhere = [one.feature for one in versions] == [Feature.FAR_VERSION]
        is_elsewhere |= fit.status is Status.NOT_AFFECTED  # an update risk, which no objection rules out
        if is_elsewhere and not any(one.is_exact for one in found):
            yield FeatureValue(Feature.ONLY_WORDS, "it is known only from other versions")


def _compare_versions(version: Version, status: Status, bug: Bug, evidence: float) -> Iterator[FeatureValue]:
    """Yields how well a version fits. That adds to the text's `evidence`, from 0 to 1, but is none itself."""
    if status == Status.AFFECTED and not version.is_stream:
        yield FeatureValue(Feature.AFFECTED_VERSION, f"{version} is known to be affected", evidence)
    if streams := streams_of(bug.facts):
        near, stream = max((nearness(version, stream), stream) for stream in streams)
        known = f"it is known from 4.{stream}, and the cluster runs {version}"
        if near >= 0.5:
            yield FeatureValue(Feature.NEAR_VERSION, known, (2 * near - 1) * evidence)
        else:
            yield FeatureValue(Feature.FAR_VERSION, known, 1 - 2 * near)
