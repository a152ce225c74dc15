"""Compares what surrounds an error: the component, the platform, the kind of cluster and the version."""

from collections.abc import Iterator

from knowledge.match.features import Feature, FeatureValue
from knowledge.match.kinds import is_risk
from knowledge.match.profile import Profile, streams_of
from knowledge.match.query import Query
from knowledge.model.answer import Status
from knowledge.model.bug import Bug
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.status import Timeline
from knowledge.versions.version import Version

_PER_LATER_STREAM = 0.7  # a bug is mostly fixed within a release or two of where people meet it
_PER_EARLIER_STREAM = 0.5


def compare_components(query: Query, profile: Profile, has_detail: bool) -> Iterator[FeatureValue]:
    """`has_detail` says that the paste has a message or an identifier of the report, not just its words."""
    if _differ(query.components, profile.components):
        reason = f"the paste is about {query.components[0]}, the report about {profile.components[0]}"
        yield FeatureValue(Feature.OTHER_COMPONENT, reason)
    elif profile.culprits and not query.components:
        reason = f"the report is about {profile.culprits[0]}, which the paste does not name"
        yield FeatureValue(Feature.UNNAMED_COMPONENT if has_detail else Feature.ONLY_WORDS, reason)


def compare_platforms(query: Query, profile: Profile) -> Iterator[FeatureValue]:
    if _differ(query.platforms, profile.platforms):
        reason = f"the paste is about {query.platforms[0]}, the report about {profile.platforms[0]}"
        yield FeatureValue(Feature.OTHER_PLATFORM, reason)
    elif profile.platforms and not query.platforms:
        reason = f"the report is about {profile.platforms[0]}, and the paste names no platform"
        yield FeatureValue(Feature.UNNAMED_PLATFORM, reason)


def compare_scopes(query: Query, profile: Profile) -> Iterator[FeatureValue]:
    if profile.scopes and set(profile.scopes).isdisjoint(query.scopes):
        reason = f"the report is limited to {profile.scopes[0]}, and the paste gives no sign of that"
        yield FeatureValue(Feature.NARROW_SCOPE, reason)


def nearness(version: Version, stream: int) -> float:
    """From 1, for the asker's own stream and the next, down towards 0."""
    ahead = stream - version.minor
    return _PER_LATER_STREAM ** max(ahead - 1, 0) if ahead >= 0 else _PER_EARLIER_STREAM**-ahead


def compare_versions(
    version: Version, bug: Bug, catalogue: Catalogue, evidence: float
) -> Iterator[FeatureValue]:
    """A fitting version adds to the `evidence` in the text, from 0 to 1, and proves nothing by itself."""
    status = Timeline(bug.facts, catalogue).status(version)
    if status == Status.AFFECTED and not version.is_stream:
        yield FeatureValue(Feature.AFFECTED_VERSION, f"{version} is known to be affected", evidence)
    elif status == Status.FIXED:
        yield FeatureValue(Feature.FIXED_VERSION, f"{version} has the fix")
    elif status == Status.NOT_AFFECTED and not is_risk(bug.kind):  # a risk may lie ahead
        yield FeatureValue(Feature.FIXED_VERSION, f"{version} is not affected")
    if streams := streams_of(bug.facts):
        near, stream = max((nearness(version, stream), stream) for stream in streams)
        known = f"it is known from 4.{stream}, and the cluster runs {version}"
        if near >= 0.5:
            yield FeatureValue(Feature.NEAR_VERSION, known, (2 * near - 1) * evidence)
        else:
            yield FeatureValue(Feature.FAR_VERSION, known, 1 - 2 * near)


def _differ(ours: tuple[str, ...], theirs: tuple[str, ...]) -> bool:
    return bool(ours and theirs) and set(ours).isdisjoint(theirs)
