"""Completes a result with its verdict for a version, and the route to its fix."""

from collections.abc import Iterable
from dataclasses import replace

from knowledge.model.answer import Result
from knowledge.model.verdict import Status, VersionVerdict
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.channels import channel_path
from knowledge.versions.routes import route_to_fix
from knowledge.versions.status import Timeline
from knowledge.versions.verdict import standing
from knowledge.versions.version import Version

_DANGER = {Status.AFFECTED: 3, Status.LIKELY_AFFECTED: 2, Status.UNKNOWN: 1}


def judge(
    result: Result, version: Version | None, catalogue: Catalogue, with_route: bool = False, channel: str = ""
) -> Result:
    """The result with its verdict. `channel` is the reader's, if that is known."""
    if version is None or result.standing or not result.bug.kind.has_versions:
        return result
    verdict = standing(result.bug.facts, version, catalogue)
    cure = Version.parse(verdict.update_to or "") if with_route else None
    if cure is None:
        return replace(result, standing=verdict)
    path = channel_path(catalogue, version, cure, channel)
    route = route_to_fix(result.bug.facts, version, path)
    verdict = in_channel(verdict, version, catalogue, channel)
    return replace(result, standing=verdict, route=route, channels=path.names if route else ())


def in_channel(
    verdict: VersionVerdict, version: Version, catalogue: Catalogue, channel: str
) -> VersionVerdict:
    """The verdict, with one more reason if its fix has not reached the reader's channel."""
    cure = Version.parse(verdict.update_to or "")
    if cure is None:
        return verdict
    gap = channel_path(catalogue, version, cure, channel).gap(cure)
    return verdict.adding(gap) if gap else verdict


def judge_others(result: Result, versions: Iterable[Version], catalogue: Catalogue) -> Result:
    if not result.bug.kind.has_versions or result.bug.facts.dismissed:
        return result
    verdicts = tuple((str(version), standing(result.bug.facts, version, catalogue)) for version in versions)
    return replace(result, other_verdicts=verdicts)


def worst_off(result: Result, versions: Iterable[Version], catalogue: Catalogue) -> Version:
    """The version that is most surely affected; of equals, the newest."""
    timeline = Timeline(result.bug.facts, catalogue)
    return max(versions, key=lambda version: (_DANGER.get(timeline.status(version), 0), version))
