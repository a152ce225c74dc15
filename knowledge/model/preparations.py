"""What must be done or checked before an update: faults, removals, acknowledgments and operators."""

from dataclasses import dataclass
from enum import Enum, auto

from knowledge.model.cluster import (
    BlockedDrain,
    FiringAlert,
    HealthFault,
    UpgradeBlocker,
)
from knowledge.model.facts import Stored
from knowledge.model.notices import Notice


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
