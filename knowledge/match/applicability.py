"""Decides whether a bug applies to a cluster, for matches, findings, exposure and the second opinion."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from knowledge.logs import topics
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.model.verdict import Status
from knowledge.sources.registry import traits
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.status import Timeline
from knowledge.versions.version import Version


@dataclass(frozen=True, slots=True)
class Environment:
    """What is known of a cluster, in the names of `logs.topics`. An empty field is unknown."""

    versions: tuple[Version, ...] = ()  # never an assumed one; during an update, both that are running
    platforms: tuple[str, ...] = ()
    scopes: tuple[str, ...] = ()
    products: tuple[Version, ...] = ()  # the versions of its layered products

    @classmethod
    def of(cls, *versions: Version | None, platform: str = "") -> Self:
        """The versions may be OpenShift's and products', in any order."""
        known = list(filter(None, versions))
        return cls(
            tuple(one for one in known if not one.product),
            tuple(topics.platforms(platform)),
            products=tuple(one for one in known if one.product),
        )


@dataclass(frozen=True, slots=True)
class Limits:
    """Where a bug occurs. An empty field sets no limit."""

    timeline: Timeline | None = None
    is_update_risk: bool = False
    platforms: tuple[str, ...] = ()
    stated_platforms: tuple[str, ...] = ()  # those that it is said to belong to, and was not just seen on
    scopes: tuple[str, ...] = ()

    @classmethod
    def of(cls, bug: Bug, catalogue: Catalogue) -> Self:
        facts, source = bug.facts, traits(bug.source)
        platforms = topics.platforms(", ".join(facts.platforms))
        stated = topics.platforms(f"{facts.condition} {bug.title if source.published else ''}")
        return cls(
            timeline=Timeline(facts, catalogue) if bug.kind.has_versions else None,
            is_update_risk=bug.kind is Kind.UPDATE_RISK,
            platforms=tuple(platforms),
            stated_platforms=tuple(platforms if source.curated else stated),
        )


class Ground(Enum):
    VERSION = auto()
    PLATFORM = auto()
    SCOPE = auto()


@dataclass(frozen=True, slots=True)
class Objection:
    reason: str  # a clause, such as "4.16.5 has the fix"
    is_certain: bool = True


@dataclass(frozen=True, slots=True)
class Applicability:
    version: Version | None  # the one that decides: the first that may have the bug, or else the first
    status: Status  # of that version
    objections: dict[Ground, Objection]  # empty if the bug may apply


def applicability(limits: Limits, environment: Environment) -> Applicability:
    """Returns what speaks against a bug on a cluster. An unknown version or platform rules nothing out."""
    objections = {}
    timeline = limits.timeline
    running = (*environment.versions, *environment.products)
    statuses = [
        (one, timeline.status(one)) for one in running if timeline and one.product == timeline.product
    ]
    possible = [(one, status) for one, status in statuses if not _rules_out(status, limits)]
    version, status = next(iter(possible or statuses), (None, Status.UNKNOWN))
    if topics.differ(limits.platforms, environment.platforms):
        objections[Ground.PLATFORM] = Objection(
            f"it is known on {', '.join(limits.platforms)}; this cluster is on {environment.platforms[0]}",
            is_certain=topics.differ(limits.stated_platforms, environment.platforms),
        )
    if limits.scopes and set(limits.scopes).isdisjoint(environment.scopes):
        reason = f"the report is limited to {limits.scopes[0]}, and the paste gives no sign of that"
        objections[Ground.SCOPE] = Objection(reason, is_certain=False)
    if statuses and not possible:
        reason = f"{version} has the fix" if status is Status.FIXED else f"{version} is not affected"
        objections[Ground.VERSION] = Objection(reason)
    return Applicability(version, status, objections)


def _rules_out(status: Status, limits: Limits) -> bool:
    """Whether a version cannot have the bug. An update risk is met by updating, so it may still lie ahead."""
    return status is Status.FIXED or (status is Status.NOT_AFFECTED and not limits.is_update_risk)
