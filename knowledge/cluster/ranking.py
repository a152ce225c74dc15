"""Ranks bugs by the harm that they do to a running cluster like the reader's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Self

from knowledge.cluster.fleet.spelling import platform_name
from knowledge.extract.harm import INSTALLATION, UPDATES, areas_in, scopes_in
from knowledge.logs import topics
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.facts import Harm
from knowledge.model.records import Kind
from knowledge.text import wordlists
from knowledge.versions.version import Version


class Signal(Enum):
    """Something beside its harm that moves a bug up or down."""

    DECLARED_RISK = auto()
    REPORTED_HERE = auto()  # someone met it on the reader's very version
    VITAL_AREA = auto()
    ON_TOPIC = auto()  # its title or component names what was asked about
    BACKPORTED = auto()  # Red Hat takes only the fixes that matter to many streams
    OWN_SETUP = auto()  # it is of a platform or a feature that the reader has
    SOME_SETUPS = auto()  # it is of one that the reader is not known to have
    CONSOLE = auto()
    UPDATE_BEHIND = auto()  # it is met only on the way into the version
    PRERELEASE = auto()  # it was seen on nothing else


_POINTS: dict[Harm | Signal, float] = {
    Harm.DATA_LOSS: 5,
    Harm.OUTAGE: 4.5,
    Harm.STUCK_UPDATE: 4.5,
    Harm.CRASH: 4,
    Harm.EXPOSURE: 3,
    Harm.DEGRADATION: 2.5,
    Harm.FAILURE: 1,
    Harm.HARMLESS: -2,
    Signal.DECLARED_RISK: 2.5,
    Signal.REPORTED_HERE: 3.5,
    Signal.VITAL_AREA: 1.5,
    Signal.ON_TOPIC: 1,
    Signal.BACKPORTED: 0.5,
    Signal.OWN_SETUP: 0.5,
    Signal.SOME_SETUPS: -3,
    Signal.CONSOLE: -3,
    Signal.UPDATE_BEHIND: -1.5,
    Signal.PRERELEASE: -4,
}
_SERIOUS = 4.5  # points
_MANY_STREAMS = 3
_CVE_POINTS = {"critical": 7, "important": 5, "moderate": 2}
_VITAL_AREAS = frozenset({"control plane", "ovn", "ingress", "dns", "machine config", UPDATES})
# Few running clusters meet the bugs of these scopes.
_NICHES = frozenset({
    INSTALLATION, "previews", "telco", "hosted control planes", "Windows nodes", "client tools", "IBM Z",
    "IBM Power",
})  # fmt: skip


@dataclass(frozen=True, slots=True)
class Ranking:
    """Orders bugs for one reader, by what their cluster is known to have and what they asked about."""

    version: str = ""
    platforms: frozenset[str] = frozenset()
    scopes: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()  # areas and scopes
    _ranks: dict[tuple[str, ...], tuple[bool, float]] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, cluster: Cluster | None = None, keywords: Iterable[str] = ()) -> Self:
        """A platform among the keywords takes the place of the cluster's."""
        cluster, words = cluster or Cluster(), tuple(keywords)
        asked, _ = asked_areas(words)
        text = "\n".join((" ".join(words), *words, *_features(cluster))).strip()
        return cls(
            cluster.version,
            frozenset(topics.platforms(" ".join(words)) or topics.platforms(platform_name(cluster))),
            asked.union(scopes_in(text) if text else ()),
            asked,
        )

    def concerns(self, bug: Bug) -> bool:
        """Whether the bug can harm this cluster as it runs. An unknown platform rules nothing out."""
        facts = bug.facts
        if topics.differ(platforms_of(bug), self.platforms) or facts.harms[:1] == (Harm.HARMLESS,):
            return False
        niches = _NICHES.intersection(facts.scopes)
        # A declared risk is of an update, whatever it says of how the cluster was installed.
        niches -= {INSTALLATION} if facts.listed else set()
        return not niches or not niches.isdisjoint(self.scopes)

    def is_serious(self, bug: Bug) -> bool:
        return self.rank(bug) <= (False, -_SERIOUS)

    def ranked(self, bugs: Iterable[Bug]) -> list[Bug]:
        return sorted(bugs, key=self.rank)

    def rank(self, bug: Bug) -> tuple[bool, float]:
        """The sort key: the worst first, and last those that do not concern the cluster."""
        if bug.keys not in self._ranks:
            self._ranks[bug.keys] = not self.concerns(bug), -self.points(bug)
        return self._ranks[bug.keys]

    def points(self, bug: Bug) -> float:
        """The points of the bug's worst harm and of its signals. A tenth of each other harm's breaks ties."""
        if bug.kind is Kind.CVE:
            return _CVE_POINTS.get(bug.facts.severity.lower(), 0)
        # Red Hat declares no risk without harm, though its words may not name one.
        harms = bug.facts.harms or ([Harm.DEGRADATION] if bug.facts.listed else [])
        worst, *others = [_POINTS[harm] for harm in harms] or [0]
        return worst + sum(others) / 10 + sum(_POINTS[signal] for signal in self.signals(bug))

    def signals(self, bug: Bug) -> Iterator[Signal]:
        facts = bug.facts
        if facts.listed:
            yield Signal.DECLARED_RISK
        elif bug.kind is Kind.BUG and any(
            seen.version == self.version and not seen.in_notes for seen in facts.seen
        ):
            yield Signal.REPORTED_HERE
        if "console" in facts.areas and "console" not in self.asked:
            yield Signal.CONSOLE
        elif not _VITAL_AREAS.isdisjoint(facts.areas):
            yield Signal.VITAL_AREA
        if self.asked and not self.asked.isdisjoint(_subject_areas(facts.component, bug.title)):
            yield Signal.ON_TOPIC
        if len(facts.fixes) >= _MANY_STREAMS:
            yield Signal.BACKPORTED
        platforms = platforms_of(bug)
        if (platforms and not self.platforms) or not self.scopes.issuperset(facts.scopes):
            yield Signal.SOME_SETUPS
        elif platforms or facts.scopes:
            yield Signal.OWN_SETUP
        if facts.on_arrival and UPDATES not in self.asked:
            yield Signal.UPDATE_BEHIND
        if facts.seen and not facts.fixes and all(_is_prerelease(seen.version) for seen in facts.seen):
            yield Signal.PRERELEASE


def asked_areas(keywords: Iterable[str]) -> tuple[frozenset[str], list[str]]:
    """The areas and scopes that keywords ask for, and the other keywords."""
    text, asked = f" {' '.join(keywords).lower()} ", set()
    for spelling, area in _area_spellings():
        if spelling in text:
            text = text.replace(spelling, " ")
            asked.add(area)
    return frozenset(asked), text.split()


@cache
def _area_spellings() -> list[tuple[str, str]]:
    """Each spelling, between spaces, with its area or scope. The longest come first."""
    table = wordlists.table("questions/topics")
    pairs = [(f" {spelling} ", area) for area, others in table.items() for spelling in (area, *others)]
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def _is_prerelease(spelled: str) -> bool:
    version = Version.parse(spelled)
    return bool(version and version.is_prerelease)


def platforms_of(bug: Bug) -> frozenset[str]:
    """The platforms that a bug is tied to, by their usual names. An entry may name one in its title alone."""
    return _platforms_in(", ".join(bug.facts.platforms) or bug.title)


@lru_cache(maxsize=4096)  # each question ranks the same bugs again
def _platforms_in(text: str) -> frozenset[str]:
    return frozenset(topics.platforms(text))


@lru_cache(maxsize=4096)
def _subject_areas(component: str, title: str) -> tuple[str, ...]:
    return areas_in(f"{component}\n{title}")


def _features(cluster: Cluster) -> Iterator[str]:
    """What a cluster has, in the words that reports use."""
    yield from (cluster.network, cluster.architecture, cluster.feature_set)
    yield from (operator.name for operator in cluster.operators)
    yield {"External": "hosted cluster", "SingleReplica": "single node"}.get(cluster.topology, "")
    if cluster.fips:
        yield "FIPS"
    if cluster.ipsec:
        yield "IPsec"
