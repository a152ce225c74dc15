"""The steps of a plan's checklist. `bot.render.checklist` puts them into words."""

from dataclasses import dataclass
from enum import Enum, auto

from knowledge.model.bug import Bug
from knowledge.model.preparations import Gate, OperatorUpdate, Preparation
from knowledge.model.risks import PlannedRisk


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
class ControlPlaneOnly:
    """Two EUS releases on the route, between which the workers can stay as they are."""

    first: str
    second: str
    channel: str  # the EUS channel, if it has that part of the route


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
