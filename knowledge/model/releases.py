"""The facts that answer a question about releases: support, channels, dates and Kubernetes versions."""

from dataclasses import dataclass
from enum import Enum, auto

from knowledge.model.lifecycle import Support

RELEASED = "released"


@dataclass(frozen=True, slots=True)
class VersionSupport:
    product: str  # as people call it
    support: Support
    asked: str = ""  # `RELEASED`, or the first word of the phases that were asked about
    is_one_of_several: bool = False  # the version has other dates on other OpenShift streams


@dataclass(frozen=True, slots=True)
class NewestVersion:
    """The last version of a product in the life-cycle data."""

    product: str
    support: Support


@dataclass(frozen=True, slots=True)
class SupportedVersions:
    """The versions of a product that have some support left, oldest first."""

    product: str
    versions: tuple[Support, ...]
    openshift: str = ""  # only those that run on this stream; then the unsupported ones are given too
    only_extended: bool = False  # only those with extended support, whether or not that has ended


@dataclass(frozen=True, slots=True)
class Compatibility:
    """The OpenShift streams that a product's version runs on."""

    product: str
    support: Support
    streams: tuple[str, ...]
    asked: tuple[tuple[str, bool | None], ...] = ()  # each stream that was named, and whether it runs there


@dataclass(frozen=True, slots=True)
class ChannelHead:
    """The newest release of a stream in a channel."""

    channel: str  # empty if no channel of the stream is indexed
    release: str
    date: str | None
    behind: int  # the releases of the channel that are newer than the version asked about


@dataclass(frozen=True, slots=True)
class LatestRelease:
    version: str  # the stream, or the asker's release of it
    heads: tuple[ChannelHead, ...]  # that of the channel asked about comes first
    unindexed: str = ""  # the channel asked about, if it is not indexed


@dataclass(frozen=True, slots=True)
class ReleaseChannels:
    """Which channels have a release."""

    release: str
    channels: tuple[str, ...]
    asked: str = ""  # a channel
    head: ChannelHead | None = None  # of that channel


@dataclass(frozen=True, slots=True)
class ReleaseDate:
    release: str
    date: str
    erratum: str | None


@dataclass(frozen=True, slots=True)
class KubernetesVersion:
    openshift: str
    kubernetes: str
    is_reversed: bool = False  # the Kubernetes version was given


class Missing(Enum):
    """The data that a question needs."""

    LIFE_CYCLES = auto()
    PRODUCT = auto()  # the life cycles are indexed, but lack it
    VERSION = auto()
    COMPATIBILITY = auto()
    RELEASES = auto()
    CHANNELS = auto()
    DATE = auto()
    KUBERNETES = auto()  # of an OpenShift version
    OPENSHIFT = auto()  # with a Kubernetes version


@dataclass(frozen=True, slots=True)
class NotKnown:
    missing: Missing
    subject: str  # "OpenShift 4.30"
    newest: str = ""  # the last version that the data has


ReleaseFact = (
    VersionSupport
    | SupportedVersions
    | NewestVersion
    | Compatibility
    | LatestRelease
    | ReleaseChannels
    | ReleaseDate
    | KubernetesVersion
    | NotKnown
)
