"""Whether an update risk applies to a cluster, and on what grounds."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from knowledge.model.bug import Bug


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
