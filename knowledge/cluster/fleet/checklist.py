"""Puts the steps of a plan in order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.prerequisites import guide_for, open_gates
from knowledge.model.bug import Bug
from knowledge.model.checklist import (
    Acknowledgment,
    Action,
    ChannelChoice,
    ChecklistStep,
    ControlPlaneOnly,
    Hop,
    NodePoolUpdate,
    RemovedApis,
    Task,
)
from knowledge.model.cluster import OVERRIDES_SET, BlockedDrain, UpgradeBlocker
from knowledge.model.notices import NoticeKind
from knowledge.model.plan import Plan, PlanReason, PlanVerdict
from knowledge.model.preparations import OperatorUpdate, Preparation, StreamNotice, UpdateState
from knowledge.store import Store
from knowledge.versions.version import Version

_GUIDES: dict[Task | UpdateState, str] = {
    Task.BACK_UP: "guide-how-back-up-etcd",
    UpdateState.FAILING: "guide-update-waiting-on-operator",
}


def checklist(
    store: Store, plan: Plan, channels: dict[Version, str], pauses: Sequence[ControlPlaneOnly] = ()
) -> tuple[ChecklistStep, ...]:
    """The steps of a plan. After "Stop" they lead past the obstacle, and none starts an update.

    `channels` has the channel in which each stream on the way is reached.
    """
    actions = _Checklist(store, plan, channels, pauses).actions()
    return tuple(ChecklistStep(action, _guide(store, plan, action)) for action in actions)


class _Checklist:
    def __init__(
        self, store: Store, plan: Plan, channels: dict[Version, str], pauses: Sequence[ControlPlaneOnly]
    ) -> None:
        self._plan, self._cluster, self._channels, self._pauses = plan, plan.cluster, channels, pauses
        registered = Fleet(store).get(self._cluster.name) if self._cluster.name else None
        # The plan's cluster has the channel that was asked about, which need not be the one that it is in.
        self._own_channel = (registered.offered_in or registered.channel) if registered else ""

    def actions(self) -> Iterator[Action]:
        plan = self._plan
        if plan.verdict is PlanVerdict.STOP:
            yield from self._past_the_obstacle()
            return
        if plan.verdict is PlanVerdict.UNKNOWN:
            yield Task.FILL_GAP
        yield from (one for one in plan.before if _is_of_health(one))
        stops = self._stops()
        if len(stops) < 2:
            return
        yield Task.CHECK_HEALTH
        yield from (risk for risk in plan.risks if risk.is_of_concern)
        yield from (one for one in plan.before if _kind(one) is NoticeKind.REMOVED_FEATURE)
        yield from self._removed_apis()
        if len(self._channels) > 1:
            yield Task.CHECK_OPERATORS
            yield from (update for update in plan.operators.updates if not update.wanted)
        yield Task.BACK_UP
        cluster = self._cluster
        has_machines = cluster.has_own_pools and not cluster.is_platform_agnostic
        if has_machines:
            yield Task.PAUSE_HEALTH_CHECKS
        yield from self._hops(stops)
        if has_machines:
            yield Task.RESUME_HEALTH_CHECKS
        yield Task.CONFIRM

    def _past_the_obstacle(self) -> Iterator[Action]:
        plan = self._plan
        blocking = [one for one in plan.before if one.blocks]
        if not blocking:
            yield Task.FIND_ANOTHER_WAY
        yield from blocking
        yield from (one for one in plan.before if _is_of_health(one) and not one.blocks)
        if blocking:
            yield Task.PLAN_AGAIN

    def _stops(self) -> list[Version]:
        """The releases of the route. Where none is known, a stream stands for each."""
        plan = self._plan
        start, target, *route = filter(None, map(Version.parse, (plan.start, plan.target, *plan.route)))
        if route:
            return route
        entered = list(self._channels)[1:-1]
        return [start, *entered, target if target != start else target.stream]

    def _removed_apis(self) -> Iterator[RemovedApis]:
        notices = [
            one.about
            for one in self._plan.before
            if isinstance(one.about, StreamNotice) and _kind(one) is NoticeKind.REMOVED_API
        ]
        streams = [
            str(there)
            for here, there in pairwise(self._channels)
            if any(gate.is_about_apis for gate in open_gates(self._cluster, here))
            or any(notice.stream == str(there) for notice in notices)
        ]
        if streams:
            yield RemovedApis(tuple(streams), tuple(api for one in notices for api in one.notice.apis))

    def _hops(self, stops: Sequence[Version]) -> Iterator[Action]:
        channel, updates = self._own_channel, self._plan.operators.updates
        pause = None
        for position, (here, there) in enumerate(pairwise(stops)):
            is_minor = here.stream != there.stream
            entering = [one for one in updates if is_minor and one.wanted and one.stream == str(there.stream)]
            yield from (update for update in entering if not update.is_after)
            if is_minor:
                yield from self._acknowledgment(here.stream, there.stream)
            if channel != (channel := self._channels[there.stream]):
                yield ChannelChoice(channel)
            may_be_paused = pause is not None
            if is_minor and not pause and (pause := self._pause_from(here.stream)):
                yield pause
            risks = (one.name for one in self._plan.risks if one.is_of_concern and one.release == str(there))
            yield Hop(str(there), is_minor, not position, tuple(risks), may_be_paused)
            is_last_of_stream = all(stop.stream != there.stream for stop in stops[position + 2 :])
            if self._cluster.is_hosted and is_last_of_stream:
                yield NodePoolUpdate(str(there))
            yield from (update for update in entering if update.is_after)
            if pause and pause.second == str(there.stream) and is_last_of_stream:
                pause = None
                yield Task.UNPAUSE_POOLS

    def _pause_from(self, stream: Version) -> ControlPlaneOnly | None:
        return next((one for one in self._pauses if one.channel and one.first == str(stream)), None)

    def _acknowledgment(self, here: Version, there: Version) -> Iterator[Acknowledgment]:
        """What the cluster asks for while it runs `here`. An acknowledgment given earlier would be blind."""
        is_present = here == next(iter(self._channels))
        asking = tuple(
            one
            for one in self._plan.before
            if (_kind(one) is NoticeKind.ACKNOWLEDGMENT and _stream(one) == str(there))
            or (is_present and _awaits_acknowledgment(one))
        )
        if (gates := open_gates(self._cluster, here)) or asking:
            yield Acknowledgment(str(here), str(there), gates, asking)


def _is_of_health(preparation: Preparation) -> bool:
    """Whether it is about the cluster's present state, and so comes before all else."""
    is_for_later = isinstance(preparation.about, StreamNotice | OperatorUpdate)
    return not (is_for_later or _awaits_acknowledgment(preparation))


def _awaits_acknowledgment(preparation: Preparation) -> bool:
    return isinstance(preparation.about, UpgradeBlocker) and preparation.about.awaits_acknowledgment


def _kind(preparation: Preparation) -> NoticeKind | None:
    return preparation.about.notice.kind if isinstance(preparation.about, StreamNotice) else None


def _stream(preparation: Preparation) -> str:
    return preparation.about.stream if isinstance(preparation.about, StreamNotice) else ""


def _guide(store: Store, plan: Plan, action: Action) -> Bug | None:
    """The bundled guide with the action's procedure. There is none if the bundled knowledge is turned off."""
    match action.about if isinstance(action, Preparation) else action:
        case Task.BACK_UP if plan.cluster.is_hosted:
            return None
        case Task.FIND_ANOTHER_WAY if plan.reason is PlanReason.DOWNGRADE:
            return store.bugs.find("guide-update-rollback-refused")
        case Task() | UpdateState() as task if task in _GUIDES:
            return store.bugs.find(_GUIDES[task])
        case UpgradeBlocker() as blocker:
            return _case(store.bugs.find(guide_for(blocker)), blocker)
        case StreamNotice(check=check) if check and check.guide:
            return store.bugs.find(check.guide)
        case BlockedDrain():
            return store.bugs.find("guide-drain-disruption-budget")
        case RemovedApis():
            return store.bugs.find("guide-removed-api-in-use")
        case ControlPlaneOnly():
            return store.bugs.find("guide-how-control-plane-only-update")
    return None


def _case(guide: Bug | None, blocker: UpgradeBlocker) -> Bug | None:
    """The guide, narrowed to the case for the blocker's reason if it has one."""
    reason = OVERRIDES_SET if blocker.is_of_overrides else blocker.reason
    cases = (one for one in guide.facts.cases if reason in (*one.when, *one.error_lines)) if guide else ()
    case = next(iter(cases), None)
    return guide.narrowed_to(case) if guide and case else guide
