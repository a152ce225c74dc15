"""The way through the update graph for one cluster, and the risks along it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from knowledge.fleet.clusters import Registration
from knowledge.fleet.risks import evaluate, gravity, rules_of
from knowledge.model.cluster import UpdateRisk
from knowledge.model.plan import Applies, PlannedRisk
from knowledge.model.records import Edge
from knowledge.store import Store
from knowledge.versions.routes import Route, best_routes, edges_to_releases
from knowledge.versions.version import Version

# No number of risks that may apply outweighs one that does.
_DANGER = {Applies.YES: 1000, Applies.UNKNOWN: 1, Applies.NO: 0}


class Router:
    """The indexed graph, with the updates that the cluster itself was offered added to its first step."""

    def __init__(self, store: Store, registration: Registration, start: Version, wanted: Version) -> None:
        self._store, self._catalogue = store, store.catalogue
        self._registration = registration
        self._start, self._wanted = start, wanted
        self._risk = cache(self._evaluate)
        cluster = registration.cluster
        self._own_risks = {risk.name: risk for each in cluster.conditional_updates for risk in each.risks}
        self.offered: dict[str, tuple[str, ...]] = dict.fromkeys(cluster.available_updates, ())
        for update in cluster.conditional_updates:
            self.offered[update.version] = tuple(risk.name for risk in update.risks)
        self.first_steps = self._first_steps()
        self.routes = dict(best_routes(start, self._edges_from, self._edge_danger))

    def goal(self) -> Version | None:
        """In a stream: the newest release with the fewest risks that apply. None if there is no route."""
        return max(
            self._goals(), key=lambda end: (-(self.danger(end) // _DANGER[Applies.YES]), end), default=None
        )

    def newest_without_risk(self) -> Version | None:
        return max((end for end in self._goals() if not self.danger(end)), default=None)

    def danger(self, end: Version) -> int:
        return sum(map(self._edge_danger, self.routes[end]))

    def risks_on(self, route: Route) -> tuple[PlannedRisk, ...]:
        """Each once, where it is first met."""
        met = {name: edge.end for edge in reversed(route) for name in edge.risks}
        return self._placed(met.items())

    def risks_listing(self, release: Version) -> tuple[PlannedRisk, ...]:
        """With no route to tell which are met, these are all that could be."""
        bugs = map(self._store.bugs.get, sorted(self._store.bugs.seen_in(release.stream)))
        return self._placed((bug.id, str(release)) for bug in bugs if str(release) in bug.facts.listed)

    def has_graph(self, stream: Version) -> bool:
        """Whether the indexed graphs hold any update to or from a stream."""
        if any(end.stream == stream for end in self.routes):
            return True
        return any(map(self._catalogue.edges_from, self._catalogue.shipped_in(stream)))

    def _goals(self) -> list[Version]:
        """Where the cluster was offered releases of the stream, its channel is known to have just those."""
        if not self._wanted.is_stream:
            return [self._wanted] if self._wanted in self.routes else []
        ends = [end for end in self.routes if end.stream == self._wanted]
        return [end for end in ends if str(end) in self.offered] or ends

    def _first_steps(self) -> dict[str, Edge]:
        """A risk may have been declared since the cluster's facts were read, so both sources' risks count."""
        risks = dict(self.offered)
        for edge in edges_to_releases(self._catalogue, self._start, self._wanted.stream):
            risks[edge.end] = tuple(sorted({*edge.risks, *risks.get(edge.end, ())}))
        ends = ((end, Version.parse(end)) for end in risks)
        return {
            str(end): Edge(str(self._start), str(end), risks[spelled])
            for spelled, end in ends
            if end and self._start < end and end.stream <= self._wanted.stream
        }

    def _edges_from(self, here: Version) -> Iterable[Edge]:
        if here == self._start:
            return self.first_steps.values()
        is_past = not self._wanted.is_stream and here >= self._wanted
        return () if is_past else edges_to_releases(self._catalogue, here, self._wanted.stream)

    def _edge_danger(self, edge: Edge) -> int:
        return sum(_DANGER[self._risk(name).evaluation.applies] for name in edge.risks)

    def _placed(self, met: Iterable[tuple[str, str]]) -> tuple[PlannedRisk, ...]:
        risks = (replace(self._risk(name), release=release) for name, release in met)
        return tuple(sorted(risks, key=lambda risk: (gravity(risk.evaluation), risk.name)))

    def _evaluate(self, name: str) -> PlannedRisk:
        bug, own = self._store.bugs.find(name), self._own_risks.get(name, UpdateRisk(name))
        bug = bug if bug and bug.facts.listed else None
        evaluation = evaluate(name, (rules_of(bug, name) if bug else []) or own.rules, self._registration)
        if bug is None:
            return PlannedRisk(name, "", evaluation, own.message, own.url or None)
        message = bug.facts.impact.text if bug.facts.impact else bug.title
        return PlannedRisk(name, "", evaluation, own.message or message, own.url or bug.url, bug)
