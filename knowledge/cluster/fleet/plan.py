"""Plans an update: the verdict, the route, what to do before, the risks, and what changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.cluster.fleet.changes import bug_changes
from knowledge.cluster.fleet.clusters import Fleet, Registration, age_note, unread_note
from knowledge.cluster.fleet.preparations import Use, from_cluster, from_notes, health_note, state_obstacle
from knowledge.cluster.fleet.routing import Router
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.model.plan import Applies, BugChanges, Plan, PlannedRisk, PlanVerdict
from knowledge.store import Store
from knowledge.text.plurals import counted
from knowledge.versions.channels import SUPPORTED_TIERS, channel_for, channel_path, tier_of
from knowledge.versions.routes import Route, describe_channels
from knowledge.versions.version import Version, are_siblings

_FIRST_EUS = Version(4, 8)  # from which the control plane alone can be taken through an odd release
_MOST_NAMED = 3
_ROUTE_UNKNOWN = "the route and its risks are not known."


def make_plan(store: Store, cluster: Cluster, wanted: Version | None) -> Plan:
    """`wanted` is a release or a stream. With none, it is the best release of the cluster's own stream."""
    present = Version.parse(cluster.target or cluster.version)
    if present is None:
        raise KnownbugError("The cluster's version is not known.")
    registration, wanted = Fleet(store).registration_of(cluster), wanted or present.stream
    start, notes = present, []
    if present.is_stream:
        path = channel_path(store.catalogue, present, max(present, wanted), cluster.channel)
        start = path.newest(present) or store.catalogue.newest(present) or present
    if start != present:
        notes.append(f"{present} is taken as its newest known release, {start}.")
    notes += filter(None, [age_note(registration)])
    if reason := _impossibility(start, wanted):
        plan = Plan(PlanVerdict.STOP, reason, cluster, str(start), str(wanted))
    else:
        plan = _Planner(store, registration, start, wanted).plan()
    return replace(plan, notes=(*notes, *plan.notes))


def _impossibility(start: Version, wanted: Version) -> str:
    if are_siblings(start, wanted):
        return f"No update leads from {start.stream} to {wanted.stream}: both follow 4.22 and lead to 5.1."
    is_older = wanted < (start.stream if wanted.is_stream else start)
    return "OpenShift cannot go back to an older version." if is_older else ""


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
        entered = [edition for stream in self._streams[1:] for edition in self._editions[stream]]
        self._notices = from_notes(self._cluster, entered)
        self._state = list(from_cluster(self._cluster, is_minor=self._is_minor))

    def plan(self) -> Plan:
        router, route, start, end = self._router, self._route, self._start, self._end
        risks = router.risks_on(route) if route or end == start else router.risks_listing(end)
        before = [*self._state, *(preparation for _, _, preparation in self._notices)]
        verdict, reason = self._obstacle() or self._concerns(risks, len(before))
        has_route = route or (end == start and verdict is not PlanVerdict.UNKNOWN)
        avoided, changes = self._avoided(risks), BugChanges()
        if end != start and not end.is_stream:
            changes = bug_changes(self._store, self._registration, self._streams, start, end)
        return Plan(
            verdict,
            reason,
            self._cluster,
            str(start),
            str(end),
            route=(str(start), *(edge.end for edge in route)) if has_route else (),
            channels=self._path.names,
            route_notes=tuple(self._route_notes(avoided)),
            before=tuple(sorted(before, key=lambda preparation: not preparation.blocks)),
            risks=risks,
            avoided=avoided,
            changes=changes,
            notes=tuple(note for note in self._notes(risks) if note not in reason),
        )

    def _newest(self) -> Version:
        return self._path.newest(self._wanted) or self._catalogue.newest(self._wanted) or self._wanted

    def _avoided(self, risks: Sequence[PlannedRisk]) -> tuple[PlannedRisk, ...]:
        direct, met = self._router.first_steps.get(str(self._end)), {risk.name for risk in risks}
        of_direct = _of_concern(self._router.risks_on((direct,))) if direct else []
        return tuple(risk for risk in of_direct if risk.name not in met)

    def _obstacle(self) -> tuple[PlanVerdict, str] | None:
        """The first that fits decides."""
        if removals := [clause for use, clause, _ in self._notices if use is Use.SURE]:
            return PlanVerdict.STOP, f"{removals[0]}, which the cluster uses. Move off it first."
        if obstacle := state_obstacle(self._cluster, is_minor=self._is_minor):
            return PlanVerdict.STOP, obstacle
        if not self._stays and (gap := self._missing_graph() or self._missing_notes()):
            return PlanVerdict.UNKNOWN, gap
        if not self._route and self._end != self._start:
            return PlanVerdict.STOP, self._no_route()
        if self._registration.fault:
            return (
                PlanVerdict.UNKNOWN,
                "The cluster's Prometheus could not be read, so its state is not known.",
            )
        if unread := unread_note(self._cluster):
            return PlanVerdict.UNKNOWN, unread
        return None

    def _concerns(self, risks: Sequence[PlannedRisk], preparations: int) -> tuple[PlanVerdict, str]:
        concerns = [
            f"{clause}: stop if the cluster uses it."
            for use, clause, _ in self._notices
            if use is Use.UNSTATED
        ]
        if applying := [risk for risk in risks if risk.evaluation.applies is Applies.YES]:
            concerns.append(f"{_named(applying)} {'apply' if applying[1:] else 'applies'}.")
        if open_ := [risk for risk in risks if risk.evaluation.applies is Applies.UNKNOWN]:
            concerns.append(f"{_named(open_)} may apply.")
        if preparations:
            concerns.append(f"{counted(preparations, 'thing')} must be done or checked first.")
        if concerns:
            return PlanVerdict.CAUTION, " ".join(concerns)
        if self._stays:
            return PlanVerdict.GO, "Nothing would change."
        if self._end == self._start:
            return (
                PlanVerdict.GO,
                self._nothing_newer(),
            )
        reason = "No known update risk applies, and nothing is known that must be done first."
        return PlanVerdict.GO, f"{reason} {health_note(self._cluster)}".rstrip()

    def _nothing_newer(self) -> str:
        start, channel = self._start, self._path.names[0]
        if self._path.newest(start) == start:
            return f"{start} is the newest known release of {start.stream} in {channel}."
        return f"{channel} has no release of {start.stream} after {start}."

    def _missing_graph(self) -> str:
        if self._route:
            return ""
        start, lacking = self._start, [each for each in self._streams if not self._router.has_graph(each)]
        is_placed = self._router.routes or self._catalogue.offers_from(start)
        has_own_graph = channel_path(self._catalogue, start, start, self._cluster.channel).newest(start)
        if not is_placed and not (has_own_graph and self._is_release(start)):
            return f"No update graph from {start} is indexed for {self._path.names[0]}: {_ROUTE_UNKNOWN}"
        if not lacking:
            return ""
        stream = next((each for each in lacking if each != start.stream), lacking[0])
        return f"No update graph to {stream} is indexed for {self._path.by_stream[stream]}: {_ROUTE_UNKNOWN}"

    def _missing_notes(self) -> str:
        """A patch update removes nothing, so it needs only its own stream's notes, read in any way."""
        entered = self._streams[1:]
        unread = [stream for stream in entered or self._streams if not self._editions[stream]]
        if lacking := [str(stream) for stream in unread if not self._catalogue.newest_noted(stream)]:
            return f"No release notes are indexed for {', '.join(lacking)}: what changes there is not known."
        if entered and unread:
            return (
                f"What {', '.join(map(str, unread))} removes or asks to acknowledge is not indexed. "
                "The next sync or import of the release notes brings it."
            )
        return ""

    def _no_route(self) -> str:
        start, end, path = self._start, self._end, self._path
        reason = f"There is no route from {start} to {end} in {describe_channels(path.names)}."
        return " ".join(filter(None, (reason, path.absence(end) or path.absence(start))))

    def _other_channel(self) -> Iterator[str]:
        """Where the reader's channels have no route, another tier's may."""
        for tier in SUPPORTED_TIERS:
            path = channel_path(self._catalogue, self._start, self._wanted, tier)
            if Router(self._store, self._registration, self._start, self._wanted, path).goal():
                yield f"There is a route in {describe_channels(path.names)}: ask for the plan in {tier}."
                return

    def _channel_note(self) -> str:
        names, own = self._path.names, self._cluster.channel
        note = f"The route is in {describe_channels(names)}."
        if tier_of(own) == "candidate":
            note += f" The other releases of {own} are not supported."
        if names[0] != own:
            note += f" Choose it with `oc adm upgrade channel {names[0]}`."
        return note + (" Choose each later one on reaching the version before it." if names[1:] else "")

    def _route_notes(self, avoided: Sequence[PlannedRisk]) -> Iterator[str]:
        router, route, start, end = self._router, self._route, self._start, self._end
        if not route:
            yield from [self._missing_graph() or self._no_route()] if end != start else ()
            reached = [release for release in router.routes if release.stream == end.stream]
            if reached and end != start:
                nearest = min((release for release in reached if release > end), default=max(reached))
                yield f"The nearest release of {end.stream} with a route is {nearest}."
            if end != start:
                yield from self._other_channel()
            yield from self._held_back()
            return
        if route[1:]:
            stops = " → ".join([str(start), *(edge.end for edge in route)])
            yield f"The {'least risky' if router.danger(end) else 'recommended'} route is {stops}."
        elif router.danger(end):
            yield "The update service recommends this update only where its risks do not apply."
        else:
            yield "The update service offers this update."
        if avoided:
            yield f"It avoids the direct update, which has {_named(avoided)}."
        yield self._channel_note()
        yield from self._held_back()
        if self._wanted.is_stream:
            yield from self._other_targets()
        if router.offered and route[0].end not in router.offered:
            yield f"The cluster had not been offered {route[0].end} when its facts were read."
        yield from list(self._control_plane_only())[:1]

    def _held_back(self) -> Iterator[str]:
        """The newest release of the wanted stream, if only other channels have it."""
        newest = self._catalogue.newest(self._wanted) if self._wanted.is_stream else None
        if newest and newest > self._end and (absence := self._path.absence(newest)):
            yield absence

    def _control_plane_only(self) -> Iterator[str]:
        """The reader is told to choose an EUS channel only if it has that part of the route."""
        for first, second in zip(self._streams, self._streams[2:], strict=False):
            if first < _FIRST_EUS or first.minor % 2 or first.major != second.major:
                continue
            eus = channel_for("eus", second)
            stops = [Version.parse(self._route[0].start), *(Version.parse(edge.end) for edge in self._route)]
            on_the_way = {stop for stop in stops if stop and first <= stop.stream <= second}
            lead = f"{first} and {second} are EUS releases, so a control-plane-only update is possible"
            if on_the_way <= self._catalogue.releases_in(eus):
                yield (
                    f"{lead}: choose the channel {eus} and pause the worker pools, "
                    "which then reboot only once."
                )
            else:
                yield f"{lead}, but its route may differ: ask for the plan in eus."

    def _other_targets(self) -> Iterator[str]:
        router, end = self._router, self._end
        if (passed := max(router.goals())) > end:
            risks = (
                risk
                for risk in router.risks_on(router.routes[passed])
                if risk.evaluation.applies is Applies.YES
            )
            yield f"{passed} is newer, but is passed over for {', '.join(risk.name for risk in risks)}."
        if (newest := max(release for release in router.routes if release.stream == end.stream)) > passed:
            yield f"The cluster was offered nothing after {passed}. The indexed graph goes on to {newest}."
        if (safest := router.newest_without_risk()) and safest != end:
            yield f"The newest release that can be reached with no risk is {safest}."

    def _notes(self, risks: Sequence[PlannedRisk]) -> Iterator[str]:
        if undescribed := [risk.name for risk in _of_concern(risks) if not (risk.bug or risk.message)]:
            yield f"Risks that are not indexed: {', '.join(undescribed)}."
        for version in dict.fromkeys((self._start, self._end)):
            if not (version.is_stream or self._is_release(version)):
                yield f"{version} is not a known release, so the comparison is incomplete."
        if self._missing_graph() and not self._stays:
            yield "`knownbug sync` fetches the update graphs and the release notes."
        blockers = self._cluster.upgrade_blockers
        if blockers and not self._is_minor and not any(each.is_of_overrides for each in blockers):
            yield "The cluster reports Upgradeable=False, which does not hold up a patch update."
        yield from filter(None, (unread_note(self._cluster), health_note(self._cluster)))

    def _is_release(self, version: Version) -> bool:
        release = self._catalogue.release(version)
        return release is not None and release.shipped


def _of_concern(risks: Sequence[PlannedRisk]) -> list[PlannedRisk]:
    return [risk for risk in risks if risk.evaluation.applies is not Applies.NO]


def _named(risks: Sequence[PlannedRisk]) -> str:
    """As in "2 risks (One, Other)"."""
    names = ", ".join(risk.name for risk in risks[:_MOST_NAMED]) + (", …" if risks[_MOST_NAMED:] else "")
    return f"{counted(len(risks), 'risk')} ({names})"
