"""The plan for one update of one cluster."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from knowledge.model.bug import Bug
from knowledge.model.cluster import (
    BlockedDrain,
    Cluster,
    FactsAge,
    FiringAlert,
    HealthCheck,
    HealthFault,
    UpgradeBlocker,
)
from knowledge.model.facts import Stored
from knowledge.model.lifecycle import Support
from knowledge.model.notices import Notice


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


class Applies(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


class RiskBasis(Enum):
    """What settles whether a risk applies, or why nothing does."""

    ALWAYS = auto()
    PROMETHEUS = auto()
    FALLBACK = auto()  # its queries failed, and its last rule is that it always applies
    CLUSTER_VERSION = auto()
    FACTS = auto()
    ARRIVED = auto()  # only the update into the release meets it, and that is over
    NO_QUERY = auto()
    QUERY_FAILED = auto()
    TOO_FEW_FACTS = auto()


@dataclass(frozen=True, slots=True)
class RiskEvaluation:
    """Whether an update risk applies to a cluster."""

    applies: Applies
    basis: RiskBasis
    query: str = ""  # the PromQL that would decide it, if it is undecided
    facts: tuple[str, ...] = ()  # the names of those that settle it: "platform AWS"


@dataclass(frozen=True, slots=True)
class PlannedRisk:
    name: str
    release: str  # the stop of the route at which it is met
    evaluation: RiskEvaluation
    message: str = ""
    url: str | None = None
    bug: Bug | None = None  # None if no indexed report describes it

    @property
    def is_of_concern(self) -> bool:
        return self.evaluation.applies is not Applies.NO


@dataclass(frozen=True, slots=True)
class Removal:
    """A stream's removal of something that the cluster uses, or of which its facts do not tell."""

    stream: str
    title: str
    network: str = ""  # the plugin, if it is one


class RemovalCheck(Stored, frozen=True, forbid_unknown_fields=True):
    """How to tell whether a cluster uses a feature that a stream removes."""

    stream: str
    name: str
    title: str  # a pattern for its heading in the release notes
    command: str
    sign: str  # ends "The cluster is affected if"
    remedy: str = ""
    guide: str = ""  # the id of the one with the whole remedy
    platforms: tuple[str, ...] = ()
    is_of_pools: bool = False  # so a hosted cluster does not have it


class Gate(Stored, frozen=True, forbid_unknown_fields=True):
    """An acknowledgment that a cluster demands before it leaves a stream."""

    key: str  # in the admin-acks ConfigMap
    condition: str = ""  # what a cluster must have to demand it; empty if every cluster does
    platforms: tuple[str, ...] = ()
    architectures: tuple[str, ...] = ()
    is_of_pools: bool = False  # so a hosted cluster does not have it

    @property
    def is_about_apis(self) -> bool:
        return "-api-removals-" in self.key


@dataclass(frozen=True, slots=True)
class StreamNotice:
    notice: Notice
    stream: str
    url: str | None
    check: RemovalCheck | None = None


@dataclass(frozen=True, slots=True)
class OperatorUpdate:
    """An installed operator whose version is not supported on a stream of the route."""

    operator: str
    version: str  # that it will have by then
    stream: str
    wanted: str = ""  # a version that is supported there; empty if none is listed
    is_after: bool = False  # that version does not run on the stream before, so it must follow the update


@dataclass(frozen=True, slots=True)
class OperatorSupport:
    """The installed operators, by what Red Hat's life-cycle data says of them on the route."""

    updates: tuple[OperatorUpdate, ...] = ()
    supported: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()


class UpdateState(Enum):
    """What the ClusterVersion says of an earlier update."""

    UNDER_WAY = auto()
    FAILING = auto()


@dataclass(frozen=True, slots=True)
class Preparation:
    """Something to do or to check before the update."""

    about: (
        HealthFault
        | UpgradeBlocker
        | UpdateState
        | FiringAlert
        | BlockedDrain
        | StreamNotice
        | OperatorUpdate
    )
    blocks: bool = False  # the update cannot go ahead as the cluster is
    removal: Removal | None = None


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
class ControlPlaneOnly:
    """Two EUS releases on the route, between which the workers can stay as they are."""

    first: str
    second: str
    channel: str  # the EUS channel, if it has that part of the route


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


class Task(Enum):
    """A step that needs nothing but the plan to be told."""

    FILL_GAP = auto()  # get what the verdict "unknown" lacks
    FIND_ANOTHER_WAY = auto()
    PLAN_AGAIN = auto()
    CHECK_HEALTH = auto()
    CHECK_OPERATORS = auto()
    BACK_UP = auto()
    PAUSE_HEALTH_CHECKS = auto()
    UNPAUSE_POOLS = auto()
    RESUME_HEALTH_CHECKS = auto()
    CONFIRM = auto()


@dataclass(frozen=True, slots=True)
class RemovedApis:
    """The search for callers of the APIs that some streams remove."""

    streams: tuple[str, ...]
    apis: tuple[str, ...] = ()  # those that the notes list


@dataclass(frozen=True, slots=True)
class Acknowledgment:
    """What an administrator must acknowledge between two streams."""

    leaving: str
    entering: str
    gates: tuple[Gate, ...]
    asked_by: tuple[Preparation, ...] = ()  # the notes and the cluster itself


@dataclass(frozen=True, slots=True)
class ChannelChoice:
    channel: str


@dataclass(frozen=True, slots=True)
class Hop:
    """One update of the route."""

    release: str  # a stream if no route is known
    is_minor: bool
    is_first: bool
    risks: tuple[str, ...] = ()  # the names of those that apply or may
    may_be_paused: bool = False  # the worker pools, in a control-plane-only update


@dataclass(frozen=True, slots=True)
class NodePoolUpdate:
    """The update of a hosted cluster's nodes, which follows that of its control plane."""

    release: str


Action = (
    Task
    | Preparation
    | PlannedRisk
    | RemovedApis
    | OperatorUpdate
    | Acknowledgment
    | ChannelChoice
    | ControlPlaneOnly
    | Hop
    | NodePoolUpdate
)


@dataclass(frozen=True, slots=True)
class ChecklistStep:
    action: Action
    guide: Bug | None = None  # with its procedure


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
    operators: OperatorSupport = OperatorSupport()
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
