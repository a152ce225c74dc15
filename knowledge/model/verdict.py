"""Whether a version or a cluster has a bug, and why. `bot.render.verdict` puts it into words."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Self

from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster, FactsAge
from knowledge.model.plan import ChannelGap
from knowledge.model.preparations import Removal
from knowledge.model.risks import RiskEvaluation


class Status(StrEnum):
    AFFECTED = "affected"
    LIKELY_AFFECTED = "likely-affected"
    FIXED = "fixed"
    NOT_AFFECTED = "not-affected"
    UNKNOWN = "unknown"

    @property
    def is_clear(self) -> bool:
        """Whether the version is known not to have the bug."""
        return self in (Status.FIXED, Status.NOT_AFFECTED)


class Reason(Enum):
    """One thing that is known of a version and a bug."""

    # Why there is nothing to compare.
    DISMISSED = auto()
    OTHER_PRODUCT = auto()  # the version is not of the bug's product, which `quote` names
    NO_RELEASE_NAMED = auto()
    NOT_A_DEFECT = auto()
    VERSION_UNKNOWN = auto()
    # Why the version is clear.
    IS_THE_FIX = auto()
    HAS_FIX = auto()
    NO_LONGER_FLAGGED = auto()
    STATED_UNAFFECTED = auto()
    NOT_LISTED = auto()
    INTRODUCED_LATER = auto()
    # Why it is not, or may not be.
    AFFECTED = auto()
    LIKELY_AFFECTED = auto()
    UNPLACED_BUILD = auto()
    MIXED_STREAM = auto()
    FIX_UNPLACED = auto()
    TOO_LONG_AGO = auto()
    APPLIES_IF = auto()
    SEEN_AFTER_FIX = auto()
    SEEN_IN_LATER_STREAM = auto()
    # What is known of a fix.
    FIXED_IN = auto()
    UNFLAGGED_IN = auto()
    FIX_CAVEAT = auto()
    FIX_FELL_SHORT = auto()
    LISTED_AGAIN = auto()
    TWIN_FIXED = auto()
    GRAPH_AND_NOTES_DIFFER = auto()
    FIX_INHERITED = auto()
    FIXED_BY_UNPLACED_ERRATUM = auto()
    GUARDED = auto()
    LIST_ENDS = auto()
    LAST_SEEN = auto()
    NO_FIX = auto()
    NO_STREAM_FIX = auto()
    FIX_MAY_EXIST = auto()
    STREAM_FIX_MAY_EXIST = auto()


@dataclass(frozen=True, slots=True)
class Clause:
    """A reason, with the release that it is about."""

    reason: Reason
    release: str = ""
    erratum: str | None = None
    quote: str = ""  # the source's own words: a condition, a caveat or a resolution


@dataclass(frozen=True, slots=True)
class RiskAhead:
    """A risk that a cluster is clear of, but could meet by updating to one of the releases in a range."""

    first: str
    last: str
    is_sure: bool


@dataclass(frozen=True, slots=True)
class OtherPlatform:
    """The bug is known only on platforms that the cluster is not on."""

    platforms: tuple[str, ...]
    own: str
    is_certain: bool  # it is said to belong to them, and was not just seen there


ClusterReason = RiskEvaluation | RiskAhead | OtherPlatform | ChannelGap | Removal


@dataclass(frozen=True, slots=True)
class VersionVerdict:
    """Whether one version has one bug."""

    status: Status
    version: str = ""
    clauses: tuple[Clause, ...] = ()
    update_to: str | None = None  # the first shipped release that would cure it, if an update is the cure
    streams_away: int = 0  # how many minor versions ahead that release is
    only_unflagged: bool = False  # the fix, held or ahead, is only a risk's `fixedIn`
    for_cluster: tuple[ClusterReason, ...] = ()  # what the other facts of the asker's cluster add

    def adding(self, reason: ClusterReason) -> Self:
        return replace(self, for_cluster=(*self.for_cluster, reason))

    @property
    def has_fix_in_stream(self) -> bool:
        return self.update_to is not None and not self.streams_away

    @property
    def only_in(self) -> tuple[str, ...]:
        """The channels that have `update_to`, where the asker's does not."""
        return next((one.only_in for one in self.for_cluster if isinstance(one, ChannelGap)), ())


@dataclass(frozen=True, slots=True)
class ClusterExposure:
    cluster: Cluster
    verdict: VersionVerdict
    query: str = ""  # the PromQL that would decide a risk
    age: FactsAge | None = None


@dataclass(frozen=True, slots=True)
class FleetExposure:
    bug: Bug
    clusters: tuple[ClusterExposure, ...]  # the most surely affected first
