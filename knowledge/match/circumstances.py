"""Compares what surrounds an error: the component, the platform, the kind of cluster and the version."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.logs import topics
from knowledge.match.applicability import Ground, Limits, applicability
from knowledge.match.features import TELLING_IDF, Feature, FeatureValue
from knowledge.match.profile import Profile, streams_of
from knowledge.match.query import Query
from knowledge.model.answer import Status
from knowledge.model.bug import Bug
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_PER_LATER_STREAM = 0.7  # a bug is mostly fixed within a release or two of where people meet it
_PER_EARLIER_STREAM = 0.5
_DISTINCTIVE_IDF = 4  # a quote this long points at its bug, wherever that was seen
_VETO_FOR = {
    Ground.VERSION: Feature.FIXED_VERSION,
    Ground.PLATFORM: Feature.OTHER_PLATFORM,
    Ground.SCOPE: Feature.NARROW_SCOPE,
}


def _compare_components(query: Query, profile: Profile, has_detail: bool) -> Iterator[FeatureValue]:
    """`has_detail` says that the paste has a message or an identifier of the report, not just its words."""
    if topics.differ(query.components, profile.components):
        reason = f"the paste is about {query.components[0]}, the report about {profile.components[0]}"
        yield FeatureValue(Feature.OTHER_COMPONENT, reason)
    elif profile.culprits and not query.components:
        reason = f"the report is about {profile.culprits[0]}, which the paste does not name"
        yield FeatureValue(Feature.UNNAMED_COMPONENT if has_detail else Feature.ONLY_WORDS, reason)


def nearness(version: Version, stream: int) -> float:
    """From 1, for the asker's own stream and the next, down towards 0."""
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
    is_distinctive = idf >= _DISTINCTIVE_IDF or any(one.feature.is_exact for one in found)
    if not is_distinctive:
        has_detail = idf >= TELLING_IDF or any(one.feature == Feature.IDENTIFIER for one in found)
        yield from _compare_components(query, profile, has_detail)
    for ground, objection in fit.objections.items():
        if ground is not Ground.SCOPE or not is_distinctive:
            yield FeatureValue(_VETO_FOR[ground], objection.reason)
    if not is_distinctive and profile.platforms and not query.environment.platforms:
        reason = f"the report is about {profile.platforms[0]}, and the paste names no platform"
        yield FeatureValue(Feature.UNNAMED_PLATFORM, reason)
    if not is_distinctive and query.alerts:
        yield FeatureValue(
            Feature.OTHER_ALERT, "an alert has many causes, and nothing else points to this one"
        )
    if bug and fit.version:
        evidence = next((one.value for one in found if one.feature == Feature.WORDS), 0)
        yield from _compare_versions(fit.version, fit.status, bug, evidence)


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
