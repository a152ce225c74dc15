"""Ranks bugs by the harm that they do to a running cluster like the reader's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from knowledge.cluster.fleet.spelling import platform_name
from knowledge.extract.harm import INSTALLATION, areas_in, scopes_in
from knowledge.logs import topics
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.facts import Harm
from knowledge.model.records import Kind


class Signal(Enum):
    """Something beside its harm that moves a bug up or down."""

    DECLARED_RISK = auto()
    REPORTED_HERE = auto()  # someone met it on the reader's very version
    VITAL_AREA = auto()
    BACKPORTED = auto()  # Red Hat takes only the fixes that matter to many streams
    OWN_SETUP = auto()  # it is of a platform or a feature that the reader has
    SOME_SETUPS = auto()  # it is of one that the reader is not known to have
    CONSOLE = auto()
    UPDATE_BEHIND = auto()  # it is met only on the way into the version


_POINTS: dict[Harm | Signal, float] = {
    Harm.DATA_LOSS: 5,
    Harm.OUTAGE: 4.5,
    Harm.STUCK_UPDATE: 4.5,
    Harm.CRASH: 3.5,
    Harm.EXPOSURE: 3,
    Harm.DEGRADATION: 2.5,
    Harm.FAILURE: 1,
    Harm.HARMLESS: -2,
    Signal.DECLARED_RISK: 3,
    Signal.REPORTED_HERE: 3,
    Signal.VITAL_AREA: 1.5,
    Signal.BACKPORTED: 0.75,
    Signal.OWN_SETUP: 0.5,
    Signal.SOME_SETUPS: -2,
    Signal.CONSOLE: -3,
    Signal.UPDATE_BEHIND: -2,
}
_SERIOUS = 4.5  # points
_MANY_STREAMS = 3
_CVE_POINTS = {"critical": 7, "important": 5, "moderate": 2}
_VITAL_AREAS = frozenset({"control plane", "ovn", "ingress", "dns", "machine config", "updates"})
# Few running clusters meet the bugs of these scopes.
_NICHES = frozenset({
    INSTALLATION, "previews", "telco", "hosted control planes", "Windows nodes", "client tools", "IBM Z",
    "IBM Power",
})  # fmt: skip


@dataclass(frozen=True, slots=True)
class Audience:
    """Whom bugs are ranked for: what their cluster is known to have, and what they asked about."""

    version: str = ""
    platforms: frozenset[str] = frozenset()
    scopes: frozenset[str] = frozenset()
    areas: frozenset[str] = frozenset()

    @classmethod
    def of(cls, cluster: Cluster | None = None, keywords: Iterable[str] = ()) -> Self:
        """A platform among the keywords takes the place of the cluster's."""
        cluster, words = cluster or Cluster(), tuple(keywords)
        asked = "\n".join((" ".join(words), *words))
        return cls(
            cluster.version,
            frozenset(topics.platforms(asked) or topics.platforms(platform_name(cluster))),
            frozenset(scopes_in(asked) + scopes_in("\n".join(_features(cluster)))),
            frozenset(areas_in(asked)),
        )

    def concerns(self, bug: Bug) -> bool:
        """Whether the bug can harm this cluster as it runs. An unknown platform rules nothing out."""
        facts = bug.facts
        if topics.differ(_platforms(bug), self.platforms) or facts.harms[:1] == (Harm.HARMLESS,):
            return False
        niches = _NICHES.intersection(facts.scopes)
        # A declared risk is of an update, whatever it says of how the cluster was installed.
        niches -= {INSTALLATION} if facts.listed else set()
        return not niches or not niches.isdisjoint(self.scopes)

    def is_serious(self, bug: Bug) -> bool:
        return self.concerns(bug) and self.points(bug) >= _SERIOUS

    def ranked(self, bugs: Iterable[Bug]) -> list[Bug]:
        """The bugs, worst first. Those that do not concern the cluster come last."""
        return sorted(bugs, key=lambda bug: (not self.concerns(bug), -self.points(bug)))

    def points(self, bug: Bug) -> float:
        """The points of the bug's worst harm and of its signals. A tenth of each other harm's breaks ties."""
        if bug.kind is Kind.CVE:
            return _CVE_POINTS.get(bug.facts.severity.lower(), 0)
        worst, *others = [_POINTS[harm] for harm in bug.facts.harms] or [0]
        return worst + sum(others) / 10 + sum(_POINTS[signal] for signal in self.signals(bug))

    def signals(self, bug: Bug) -> Iterator[Signal]:
        facts = bug.facts
        if facts.listed:
            yield Signal.DECLARED_RISK
        elif bug.kind is Kind.BUG and any(
            seen.version == self.version and not seen.in_notes for seen in facts.seen
        ):
            yield Signal.REPORTED_HERE
        if "console" in facts.areas and "console" not in self.areas:
            yield Signal.CONSOLE
        elif not _VITAL_AREAS.isdisjoint(facts.areas):
            yield Signal.VITAL_AREA
        if len(facts.fixes) >= _MANY_STREAMS:
            yield Signal.BACKPORTED
        if (facts.platforms and not self.platforms) or not self.scopes.issuperset(facts.scopes):
            yield Signal.SOME_SETUPS
        elif facts.platforms or facts.scopes:
            yield Signal.OWN_SETUP
        if facts.on_arrival and "updates" not in self.areas:
            yield Signal.UPDATE_BEHIND


def _platforms(bug: Bug) -> list[str]:
    """The bug's platforms by their usual names, which an entry need not use."""
    return topics.platforms(", ".join(bug.facts.platforms)) if bug.facts.platforms else []


def _features(cluster: Cluster) -> Iterator[str]:
    """What a cluster has, in the words that reports use."""
    yield from (cluster.network, cluster.architecture, cluster.feature_set)
    yield from (operator.name for operator in cluster.operators)
    yield {"External": "hosted cluster", "SingleReplica": "single node"}.get(cluster.topology, "")
    if cluster.fips:
        yield "FIPS"
    if cluster.ipsec:
        yield "IPsec"
