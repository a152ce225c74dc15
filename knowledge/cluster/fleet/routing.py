"""The way through the update graph for one cluster, and the risks along it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.risks import evaluate, gravity, risk_names, rules_of
from knowledge.model.bug import Bug
from knowledge.model.cluster import UpdateRisk
from knowledge.model.records import Edge
from knowledge.model.risks import Applies, PlannedRisk
from knowledge.store import Store
from knowledge.versions.channels import ChannelPath
from knowledge.versions.routes import Route, best_routes
from knowledge.versions.version import Version

# No number of risks that may apply outweighs one that does.
_DANGER = {Applies.YES: 1000, Applies.UNKNOWN: 1, Applies.NO: 0}


class Router:
    """The graph of some channels, with the updates that the cluster was offered there as first steps."""

    def __init__(
        self, store: Store, registration: Registration, start: Version, wanted: Version, path: ChannelPath
    ) -> None:
        self._store, self._path = store, path
        self._registration = registration
        self._start, self._wanted = start, wanted
        self._evaluated = cache(self._evaluate)
        self._bug = cache(store.bugs.find)
        cluster = registration.cluster
        self._own_risks = {risk.name: risk for each in cluster.conditional_updates for risk in each.risks}
        self._own_updates: dict[str, tuple[str, ...]] = dict.fromkeys(cluster.available_updates, ())
        for update in cluster.conditional_updates:
            self._own_updates[update.version] = tuple(risk.name for risk in update.risks)
        # What was offered in one channel need not be in another, but its risks are the same.
        is_same_channel = (cluster.offered_in or cluster.channel) in ("", path.names[0])
        self.offered = self._own_updates if is_same_channel else {}
        indexed = {edge.end: edge.risks for edge in path.edges_from(start)}
        # A graph that lacks one of the cluster's risks cannot tell that a detour avoids it.
        self._unindexed = {
            end: set(risks).difference(indexed.get(end, ())) for end, risks in self._own_updates.items()
        }
        self.first_steps = self._first_steps(indexed)
        self.routes = dict(best_routes(start, self._edges_from, self._edge_danger))

    def goal(self) -> Version | None:
        """The newest wanted release with the fewest risks that apply. None if there is no route."""
        return max(
            self.goals(), key=lambda end: (-(self.danger(end) // _DANGER[Applies.YES]), end), default=None
        )

    def newest_without_risk(self) -> Version | None:
        return max((end for end in self.goals() if not self.danger(end)), default=None)

    def danger(self, end: Version) -> int:
        return sum(map(self._edge_danger, self.routes[end]))

    def risks_on(self, route: Route) -> tuple[PlannedRisk, ...]:
        """The route's risks, each at the release where it is first met."""
        met = {name: edge.end for edge in reversed(route) for name in edge.risks}
        return self._placed(met.items())

    def risks_listing(self, release: Version) -> tuple[PlannedRisk, ...]:
        """Every risk that lists the release, for when no route tells which are met."""
        bugs = map(self._store.bugs.get, sorted(self._store.bugs.seen_in(release.stream)))
        names = (name for bug in bugs if str(release) in bug.facts.listed for name in risk_names(bug))
        return self._placed((name, str(release)) for name in names)

    def has_graph(self, stream: Version) -> bool:
        """Whether the stream's channel is known to have any update to or from it."""
        return any(end.stream == stream for end in self.routes) or self._path.newest(stream) is not None

    def goals(self) -> list[Version]:
        """The wanted releases that have a route; only those offered to the cluster, if it was offered any."""
        if not self._wanted.is_stream:
            return [self._wanted] if self._wanted in self.routes else []
        ends = [end for end in self.routes if end.stream == self._wanted]
        return [end for end in ends if str(end) in self.offered] or ends

    def _first_steps(self, indexed: dict[str, tuple[str, ...]]) -> dict[str, Edge]:
        """The updates from the start, with the risks of both the graph and the cluster's own offers."""
        risks = self.offered | {
            end: (*names, *self._unindexed.get(end, ())) for end, names in indexed.items()
        }
        ends = ((end, Version.parse(end)) for end in risks)
        return {
            str(end): Edge(str(self._start), str(end), risks[spelled])
            for spelled, end in ends
            if end and self._start < end and end.stream in self._path.by_stream
        }

    def _edges_from(self, here: Version) -> Iterable[Edge]:
        if here == self._start:
            return self.first_steps.values()
        is_past = not self._wanted.is_stream and here >= self._wanted
        edges = () if is_past else self._path.edges_from(here)
        return (
            Edge(edge.start, edge.end, tuple({*edge.risks, *risks}))
            if (risks := self._unindexed.get(edge.end))
            else edge
            for edge in edges
        )

    def _edge_danger(self, edge: Edge) -> int:
        return sum(_DANGER[self._risk(name, edge.end).evaluation.applies] for name in edge.risks)

    def _placed(self, met: Iterable[tuple[str, str]]) -> tuple[PlannedRisk, ...]:
        risks = (replace(self._risk(name, release), release=release) for name, release in met)
        return tuple(sorted(risks, key=lambda risk: (gravity(risk.evaluation), risk.name)))

    def _risk(self, name: str, release: str) -> PlannedRisk:
        """A risk with its evaluation, which differs between releases only if the cluster made it."""
        return self._evaluated(
            name, release if name in self._own_risks and release in self._own_updates else ""
        )

    def _evaluate(self, name: str, release: str) -> PlannedRisk:
        bug, own = self._bug(name), self._own_risks.get(name, UpdateRisk(name))
        bug = bug if bug and bug.facts.listed else None
        evaluation = evaluate(
            name, (rules_of(bug, name) if bug else []) or own.rules, self._registration, release, bug
        )
        if bug is None:
            return PlannedRisk(name, "", evaluation, own.message, own.url or None)
        return PlannedRisk(name, "", evaluation, own.message or _message(bug), own.url or bug.url, bug)


def _message(risk: Bug) -> str:
    """What a risk breaks, and for whom. A declared risk's message says both; a bundled impact does not."""
    facts = risk.facts
    if facts.rules:
        return facts.impact.text if facts.impact else risk.title
    return f"{risk.title.rstrip('.')}." + (f" It applies if {facts.condition}." if facts.condition else "")
