"""The fleet at a glance."""

from dataclasses import dataclass
from enum import IntEnum, auto

from knowledge.model.cluster import Cluster, FactsAge
from knowledge.model.lifecycle import Support
from knowledge.model.releases import ChannelHead


class Urgency(IntEnum):
    """The gravest reason to update a cluster. The most urgent comes first."""

    UNSUPPORTED = auto()
    AT_RISK = auto()
    SUPPORT_ENDING = auto()
    BEHIND = auto()
    NOT_KNOWN = auto()  # its releases are not indexed
    CURRENT = auto()


@dataclass(frozen=True, slots=True)
class ClusterStatus:
    cluster: Cluster
    head: ChannelHead | None  # of its stream, in its channel
    support: Support | None
    risks: tuple[str, ...]  # the update risks that affect its present version
    possible_risks: tuple[str, ...]  # those that what is known of the cluster does not settle
    target: str = ""  # the newest release in its channel that it can reach directly with no risk that applies
    must_move_on: bool = False  # its support is ending or over, or extended while its channel is not EUS
    next_stream: str = ""  # the nearest that has support left, once its own is running out
    age: FactsAge | None = None

    @property
    def urgency(self) -> Urgency:
        if self.support and self.support.has_ended:
            return Urgency.UNSUPPORTED
        if self.risks:
            return Urgency.AT_RISK
        if self.must_move_on:
            return Urgency.SUPPORT_ENDING
        if self.head is None:
            return Urgency.NOT_KNOWN
        return Urgency.BEHIND if self.head.behind else Urgency.CURRENT
