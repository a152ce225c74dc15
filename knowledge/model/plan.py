"""The plan for one update of one cluster."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from knowledge.model.bug import Bug
from knowledge.model.checklist import (
    ChecklistStep,
    ControlPlaneOnly,
)
from knowledge.model.cluster import (
    Cluster,
    FactsAge,
    HealthCheck,
)
from knowledge.model.lifecycle import Support
from knowledge.model.preparations import (
    OperatorSupport,
    Preparation,
)
from knowledge.model.risks import PlannedRisk


class PlanVerdict(StrEnum):
    GO = "go"
    CAUTION = "caution"
    STOP = "stop"
    UNKNOWN = "unknown"


class PlanReason(Enum):
    """What decided a plan's verdict."""

    DOWNGRADE = auto()
    SIBLING_STREAMS = auto()
    REMOVAL = auto()
    UNHEALTHY = auto()
    OVERRIDES = auto()
    NOT_UPGRADEABLE = auto()
    NO_ROUTE = auto()
    NO_GRAPH = auto()
    NO_RELEASE_NOTES = auto()
    NO_NOTICES = auto()
    PROMETHEUS_UNREAD = auto()
    PARTLY_READ = auto()
    CONCERNS = auto()
    SAME_VERSION = auto()
    UP_TO_DATE = auto()
    NOTHING_NEWER = auto()
    CLEAR = auto()


@dataclass(frozen=True, slots=True)
class ChannelGap:
    """A release that other channels have, but not yet the cluster's."""

    release: str
    only_in: tuple[str, ...]
    channel: str


@dataclass(frozen=True, slots=True)
class NotesGap:
    """A stream whose indexed release notes end too early."""

    stream: str
    last: str = ""  # the newest release that has notes, if any does


@dataclass(frozen=True, slots=True)
class MissingGraph:
    channel: str
    stream: str = ""  # that it would lead to; empty if it is the graph from the present version


@dataclass(frozen=True, slots=True)
class RouteAdvice:
    """What else the update graph shows. An empty field has nothing to tell."""

    held_back: ChannelGap | None = None  # the newest release of the wanted stream
    # With no route:
    is_missing: bool = False  # one was wanted
    end_elsewhere: ChannelGap | None = None
    nearest: str = ""  # release of the target's stream that has one
    other_tier: str = ""  # that has one, in `other_channels`
    other_channels: tuple[str, ...] = ()
    # With a route:
    is_risky: bool = False
    passed_over: str = ""  # a newer release, to which `passed_over_for` apply
    passed_over_for: tuple[str, ...] = ()
    last_offered: str = ""  # to the cluster, where the indexed graph goes on to `last_indexed`
    last_indexed: str = ""
    safest: str = ""  # the newest release that can be reached with no risk
    is_unoffered: bool = False  # the cluster had not been offered the first step
    control_plane_only: ControlPlaneOnly | None = None


@dataclass(frozen=True, slots=True)
class PlanGaps:
    """What a plan assumed, or could not know."""

    start_stream: str = ""  # the cluster's version, if it is only a stream and its newest release was taken
    age: FactsAge | None = None
    graph: MissingGraph | None = None
    unread_streams: tuple[str, ...] = ()  # whose notes or notices are not indexed, if that is the reason
    unknown_releases: tuple[str, ...] = ()
    release_notes: tuple[NotesGap, ...] = ()


@dataclass(frozen=True, slots=True)
class BugChanges:
    """The indexed bugs that bear on an update, most important first."""

    known_issues: tuple[Bug, ...] = ()  # open in the target
    fixed: tuple[Bug, ...] = ()
    cves: tuple[Bug, ...] = ()  # fixed too
    lost: tuple[Bug, ...] = ()  # fixed in the present release, but not yet in the target
    serious: frozenset[str] = frozenset()  # the ids of those that can do such a cluster serious harm
    issues_left_out: int = 0  # known issues of installation, and of other platforms and setups
    fixes_left_out: int = 0  # the same of the fixes


@dataclass(frozen=True, slots=True)
class Plan:
    verdict: PlanVerdict
    reason: PlanReason
    cluster: Cluster
    start: str
    target: str
    route: tuple[str, ...] = ()  # from `start` to `target`; empty if none is known
    channels: tuple[str, ...] = ()  # those that the route is in, to be chosen in turn
    advice: RouteAdvice = RouteAdvice()
    before: tuple[Preparation, ...] = ()
    risks: tuple[PlannedRisk, ...] = ()  # those that apply, then those that may, then those that do not
    avoided: tuple[PlannedRisk, ...] = ()  # of the direct update, where the route takes a detour
    changes: BugChanges = BugChanges()
    gaps: PlanGaps = PlanGaps()
    operators: OperatorSupport = field(default_factory=OperatorSupport)
    support: Support | None = None  # of the target, in a minor update
    harmless_removals: int = 0  # of tools and the like, which are not in `before`
    steps: tuple[ChecklistStep, ...] = ()

    @property
    def unchecked(self) -> tuple[HealthCheck, ...]:
        """The parts of the cluster whose health nothing has told, if there is an update to begin."""
        is_staying = len(self.route) == 1
        return () if is_staying else tuple(part for part in HealthCheck if part not in self.cluster.checked)

    @property
    def is_about_the_route(self) -> bool:
        """Whether the verdict's reason is that no route is known."""
        return self.reason in (PlanReason.NO_ROUTE, PlanReason.NO_GRAPH)
