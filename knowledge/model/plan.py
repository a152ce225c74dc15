"""The plan for one update of one cluster."""

from dataclasses import dataclass, field
from enum import StrEnum

from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster


class PlanVerdict(StrEnum):
    GO = "go"
    CAUTION = "caution"
    STOP = "stop"
    UNKNOWN = "unknown"


class Applies(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class RiskEvaluation:
    """Whether an update risk applies to a cluster."""

    applies: Applies
    reason: str  # a clause: "the cluster's Prometheus says so"
    query: str = ""  # the PromQL that would decide it, if it is undecided


@dataclass(frozen=True, slots=True)
class PlannedRisk:
    name: str
    release: str  # the stop of the route at which it is met
    evaluation: RiskEvaluation
    message: str = ""
    url: str | None = None
    bug: Bug | None = None  # None if no indexed report describes it


@dataclass(frozen=True, slots=True)
class Preparation:
    """Something to do or to check before the update."""

    text: str
    source: str  # "4.17 release notes", "the cluster, 2025-03-01"
    url: str | None = None
    blocks: bool = False  # the update cannot go ahead as the cluster is


@dataclass(frozen=True, slots=True)
class BugChanges:
    """The indexed bugs that bear on an update, most important first."""

    known_issues: tuple[Bug, ...] = ()  # open in the target
    fixed: tuple[Bug, ...] = ()
    cves: tuple[Bug, ...] = ()  # fixed too
    lost: tuple[Bug, ...] = ()  # fixed in the present release, but not yet in the target
    issues_left_out: int = 0  # known issues of other platforms, and faults of installation
    fixes_left_out: int = 0  # the same of the fixes


@dataclass(frozen=True, slots=True)
class Plan:
    verdict: PlanVerdict
    reason: str
    cluster: Cluster
    start: str
    target: str
    route: tuple[str, ...] = ()  # from `start` to `target`; empty if none is known
    channels: tuple[str, ...] = ()  # those that the route is in, to be chosen in turn
    route_notes: tuple[str, ...] = ()
    before: tuple[Preparation, ...] = ()
    risks: tuple[PlannedRisk, ...] = ()  # those that apply, then those that may, then those that do not
    avoided: tuple[PlannedRisk, ...] = ()  # of the direct update, where the route takes a detour
    changes: BugChanges = field(default_factory=BugChanges)
    notes: tuple[str, ...] = ()  # what was assumed, and gaps in the data
