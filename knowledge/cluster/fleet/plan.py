"""Plans an update: the verdict, the route, the risks, the checklist, and what changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.cluster.fleet.changes import bug_changes
from knowledge.cluster.fleet.checklist import checklist
from knowledge.cluster.fleet.clusters import Fleet, Registration, facts_age
from knowledge.cluster.fleet.operators import operator_support
from knowledge.cluster.fleet.preparations import count_harmless, from_cluster, from_notes, obstacle
from knowledge.cluster.fleet.prerequisites import bundled_notices
from knowledge.cluster.fleet.routing import Router
from knowledge.model.checklist import ControlPlaneOnly
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.model.plan import (
    BugChanges,
    ChannelGap,
    MissingGraph,
    Plan,
    PlanGaps,
    PlanReason,
    PlanVerdict,
    RouteAdvice,
)
from knowledge.model.preparations import OperatorSupport, Preparation
from knowledge.model.risks import Applies, PlannedRisk
from knowledge.store import Store
from knowledge.versions.channels import SUPPORTED_TIERS, channel_for, channel_path
from knowledge.versions.routes import Route
from knowledge.versions.version import Version, are_siblings

_CONTROL_PLANE_NODES = 3
_FIRST_EUS = Version(4, 8)  # from which the control plane alone can be taken through an odd release


def make_plan(store: Store, cluster: Cluster, wanted: Version | None) -> Plan:
    """The plan to reach a release or a stream. With none, the best release of the cluster's own stream."""
    present = Version.parse(cluster.target or cluster.version)
    if present is None:
        raise KnownbugError("The cluster's version is not known.")
    registration, wanted = Fleet(store).registration_of(cluster), wanted or present.stream
    start = present
    if present.is_stream:
        path = channel_path(store.catalogue, present, max(present, wanted), cluster.channel)
        start = path.newest(present) or store.catalogue.newest(present) or present
    if reason := _impossibility(start, wanted):
        plan = Plan(PlanVerdict.STOP, reason, cluster, str(start), str(wanted))
        plan = replace(plan, steps=checklist(store, plan, {}))
    else:
        plan = _Planner(store, registration, start, wanted).plan()
    assumed = str(present) if start != present else ""
    return replace(plan, gaps=replace(plan.gaps, start_stream=assumed, age=facts_age(registration)))


def _impossibility(start: Version, wanted: Version) -> PlanReason | None:
    if are_siblings(start, wanted):
        return PlanReason.SIBLING_STREAMS
    is_older = wanted < (start.stream if wanted.is_stream else start)
    return PlanReason.DOWNGRADE if is_older else None


class _Planner:
    def __init__(self, store: Store, registration: Registration, start: Version, wanted: Version) -> None:
        self._store, self._catalogue, self._cluster = store, store.catalogue, registration.cluster
        self._registration, self._start, self._wanted = registration, start, wanted
        self._path = channel_path(self._catalogue, start, wanted, self._cluster.channel)
        self._router = Router(store, registration, start, wanted, self._path)
        goal = self._router.goal()
        self._route: Route = self._router.routes[goal] if goal else ()
        self._end = goal or (max(self._newest(), start) if wanted.is_stream else wanted)
        self._streams = list(self._path.by_stream)
        self._is_minor = len(self._streams) > 1
        self._stays = wanted == start and not start.is_stream
        self._editions = {stream: store.notices.of(stream) for stream in self._streams}
        self._entered = [
            edition
            for stream in self._streams[1:]
            for edition in self._editions[stream] or [bundled_notices(stream)]
        ]
        self._operators = OperatorSupport()
        if self._is_minor:
            self._operators = operator_support(store.life_cycles, self._cluster, self._streams)
        self._before = [
            *from_cluster(self._cluster, is_minor=self._is_minor),
            *from_notes(self._cluster, self._entered),
            *map(Preparation, self._operators.updates),
        ]

    def plan(self) -> Plan:
        router, route, start, end = self._router, self._route, self._start, self._end
        risks = router.risks_on(route) if route or end == start else router.risks_listing(end)
        verdict, reason = self._verdict(risks)
        has_route = route or (end == start and verdict is not PlanVerdict.UNKNOWN)
        changes = BugChanges()
        if end != start and not end.is_stream:
            changes = bug_changes(self._store, self._registration, self._streams, start, end)
        unknown = (one for one in dict.fromkeys((start, end)) if not (one.is_stream or self._is_release(one)))
        plan = Plan(
            verdict,
            reason,
            self._cluster,
            str(start),
            str(end),
            route=(str(start), *(edge.end for edge in route)) if has_route else (),
            channels=self._path.names,
            advice=self._on_route() if route else self._without_route(),
            before=tuple(sorted(self._before, key=lambda preparation: not preparation.blocks)),
            risks=risks,
            avoided=self._avoided(risks),
            changes=changes,
            gaps=PlanGaps(
                graph=self._missing_graph(),
                unread_streams=tuple(map(str, self._without_notes() or self._without_notices())),
                unknown_releases=tuple(map(str, unknown)),
            ),
            operators=self._operators,
            support=self._store.life_cycles.openshift(end) if self._is_minor else None,
            harmless_removals=count_harmless(self._cluster, self._entered),
        )
        pauses = list(self._control_plane_only()) if route else []
        return replace(plan, steps=checklist(self._store, plan, self._path.by_stream, pauses))

    def _newest(self) -> Version:
        return self._path.newest(self._wanted) or self._catalogue.newest(self._wanted) or self._wanted

    def _avoided(self, risks: Sequence[PlannedRisk]) -> tuple[PlannedRisk, ...]:
        direct, met = self._router.first_steps.get(str(self._end)), {risk.name for risk in risks}
        of_direct = self._router.risks_on((direct,)) if direct else ()
        return tuple(risk for risk in of_direct if risk.is_of_concern and risk.name not in met)

    def _verdict(self, risks: Sequence[PlannedRisk]) -> tuple[PlanVerdict, PlanReason]:
        """The verdict, with the first reason that fits."""
        start, end = self._start, self._end
        if reason := obstacle(self._before):
            return PlanVerdict.STOP, reason
        if reason := self._missing_data():
            return PlanVerdict.UNKNOWN, reason
        if not self._route and end != start:
            return PlanVerdict.STOP, PlanReason.NO_ROUTE
        if self._registration.fault:
            return PlanVerdict.UNKNOWN, PlanReason.PROMETHEUS_UNREAD
        if self._cluster.unread:
            return PlanVerdict.UNKNOWN, PlanReason.PARTLY_READ
        if self._before or any(risk.is_of_concern for risk in risks):
            return PlanVerdict.CAUTION, PlanReason.CONCERNS
        return PlanVerdict.GO, PlanReason.CLEAR if end != start else self._why_it_stays()

    def _why_it_stays(self) -> PlanReason:
        if self._stays:
            return PlanReason.SAME_VERSION
        is_newest = self._path.newest(self._start) == self._start
        return PlanReason.UP_TO_DATE if is_newest else PlanReason.NOTHING_NEWER

    def _missing_data(self) -> PlanReason | None:
        if self._stays:
            return None
        if self._missing_graph():
            return PlanReason.NO_GRAPH
        if self._without_notes():
            return PlanReason.NO_RELEASE_NOTES
        return PlanReason.NO_NOTICES if self._without_notices() else None

    def _missing_graph(self) -> MissingGraph | None:
        if self._route or self._stays:
            return None
        start, lacking = self._start, [each for each in self._streams if not self._router.has_graph(each)]
        is_placed = self._router.routes or self._catalogue.offers_from(start)
        has_own_graph = channel_path(self._catalogue, start, start, self._cluster.channel).newest(start)
        if not is_placed and not (has_own_graph and self._is_release(start)):
            return MissingGraph(self._path.names[0])
        if not lacking:
            return None
        stream = next((each for each in lacking if each != start.stream), lacking[0])
        return MissingGraph(self._path.by_stream[stream], str(stream))

    def _without_notes(self) -> list[Version]:
        """The streams that have no release notes indexed, of those entered or of a patch update's own."""
        unread = (stream for stream in self._streams[1:] or self._streams if not self._editions[stream])
        return [stream for stream in unread if not self._catalogue.newest_noted(stream)]

    def _without_notices(self) -> list[Version]:
        """The streams entered whose removals and acknowledgments are not indexed."""
        return [stream for stream in self._streams[1:] if not self._editions[stream]]

    def _without_route(self) -> RouteAdvice:
        start, end = self._start, self._end
        if end == start:
            return RouteAdvice(self._held_back())
        reached = [release for release in self._router.routes if release.stream == end.stream]
        nearest = min((release for release in reached if release > end), default=max(reached, default=None))
        tier, channels = next(self._tiers_with_route(), ("", ()))
        return RouteAdvice(
            self._held_back(),
            is_missing=True,
            end_elsewhere=self._path.gap(end) or self._path.gap(start),
            nearest=str(nearest or ""),
            other_tier=tier,
            other_channels=channels,
        )

    def _tiers_with_route(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for tier in SUPPORTED_TIERS:
            path = channel_path(self._catalogue, self._start, self._wanted, tier)
            if Router(self._store, self._registration, self._start, self._wanted, path).goal():
                yield tier, path.names

    def _on_route(self) -> RouteAdvice:
        router, end = self._router, self._end
        advice = RouteAdvice(
            self._held_back(),
            is_risky=bool(router.danger(end)),
            is_unoffered=bool(router.offered) and self._route[0].end not in router.offered,
            control_plane_only=next(self._control_plane_only(), None),
        )
        if not self._wanted.is_stream:
            return advice
        if (best := max(router.goals())) > end:
            risks = router.risks_on(router.routes[best])
            applying = tuple(risk.name for risk in risks if risk.evaluation.applies is Applies.YES)
            advice = replace(advice, passed_over=str(best), passed_over_for=applying)
        if (newest := max(release for release in router.routes if release.stream == end.stream)) > best:
            advice = replace(advice, last_offered=str(best), last_indexed=str(newest))
        safest = router.newest_without_risk()
        return replace(advice, safest=str(safest)) if safest and safest != end else advice

    def _held_back(self) -> ChannelGap | None:
        """The newest release of the wanted stream, if only other channels have it."""
        newest = self._catalogue.newest(self._wanted) if self._wanted.is_stream else None
        return self._path.gap(newest) if newest and newest > self._end else None

    def _control_plane_only(self) -> Iterator[ControlPlaneOnly]:
        if not self._cluster.has_own_pools or 0 < self._cluster.nodes <= _CONTROL_PLANE_NODES:
            return
        stops = [Version.parse(self._route[0].start), *(Version.parse(edge.end) for edge in self._route)]
        for first, second in zip(self._streams, self._streams[2:], strict=False):
            if first >= _FIRST_EUS and not first.minor % 2 and first.major == second.major:
                eus = channel_for("eus", second)
                on_the_way = {stop for stop in stops if stop and first <= stop.stream <= second}
                has_route = on_the_way <= self._catalogue.releases_in(eus)
                yield ControlPlaneOnly(str(first), str(second), eus if has_route else "")

    def _is_release(self, version: Version) -> bool:
        release = self._catalogue.release(version)
        return release is not None and release.shipped
