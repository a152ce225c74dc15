"""Update channels: their names, and which of them an update goes through."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from knowledge.model.plan import ChannelGap
from knowledge.model.records import Edge
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version, streams_between

SUPPORTED_TIERS = ("stable", "eus", "fast")  # the most cautious first
TIERS = (*SUPPORTED_TIERS, "candidate")
CHANNEL = re.compile(rf"(?P<tier>{'|'.join(TIERS)})(?:-(?P<stream>[3-9]\.\d{{1,2}}))?", re.IGNORECASE)

_MOST_STREAMS = 3  # that one channel holds


def tier_of(channel: str) -> str:
    """The tier of a channel or of a bare tier. Empty for a name of another form, such as OKD's."""
    found = CHANNEL.fullmatch(channel)
    return found["tier"].lower() if found else ""


def channel_stream(channel: str) -> Version | None:
    """4.20 for "fast-4.20"."""
    found = CHANNEL.fullmatch(channel)
    return Version.parse(found["stream"] or "") if found else None


def channel_for(tier: str, version: Version) -> str:
    """A tier's channel for a version. An EUS channel is of an even minor, and holds the odd one too."""
    minor = version.minor + version.minor % 2 if tier == "eus" else version.minor
    return f"{tier}-{version.major}.{minor}"


@dataclass(frozen=True, slots=True)
class ChannelPath:
    """The update graph as a cluster sees it, if it chooses each of some channels in turn."""

    catalogue: Catalogue
    by_stream: dict[Version, str]  # the channel in which a release of each stream is reached, in order

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in groupby(self.by_stream.values()))

    def edges_from(self, start: Version) -> list[Edge]:
        """The updates from a version, less those to prereleases and to streams that are not on the way."""
        return [
            edge
            for edge, channels in self.catalogue.offers_from(start).items()
            if (end := Version.parse(edge.end))
            and end.is_release
            and self.by_stream.get(end.stream) in channels
        ]

    def newest(self, stream: Version) -> Version | None:
        return self.catalogue.newest_in(self.by_stream[stream.stream], stream)

    def only_in(self, release: Version) -> tuple[str, ...]:
        """The channels that have got as far as a release, if the path's own has not."""
        newest = self.newest(release)
        if newest is None or newest >= release:
            return ()
        others = (channel_for(tier, release) for tier in SUPPORTED_TIERS)
        return tuple(
            name for name in others if (self.catalogue.newest_in(name, release) or newest) >= release
        )

    def gap(self, release: Version) -> ChannelGap | None:
        """Where else a release is, if the path's channel does not have it yet."""
        others = self.only_in(release)
        return ChannelGap(str(release), others, self.by_stream[release.stream]) if others else None


def channel_path(catalogue: Catalogue, start: Version, end: Version, chosen: str = "") -> ChannelPath:
    """The channels for an update. `chosen` is the reader's channel or tier, if that is known.

    The first is the furthest channel that has `start`, and each later stream has its own.
    """
    streams = streams_between(start, end)
    if (channel_stream(chosen) or Version(0, 0)) >= end.stream and _is_usable(catalogue, chosen, start, end):
        return ChannelPath(catalogue, dict.fromkeys(streams, chosen))
    is_extended = any(_has_stable_ended(catalogue, start, stream) for stream in streams[1:] or streams)
    by_stream: dict[Version, str] = {}
    covering = ""
    for stream in reversed(streams):
        tiers = _tiers(tier_of(chosen), stream, is_extended=is_extended)
        by_stream[stream] = name = covering or _channel(catalogue, stream, tiers)
        if _holds(catalogue, name, start) or stream in streams[:2]:
            covering = name
    return ChannelPath(catalogue, dict(reversed(by_stream.items())))


def _is_usable(catalogue: Catalogue, channel: str, start: Version, end: Version) -> bool:
    is_supported = tier_of(channel) in SUPPORTED_TIERS
    return is_supported and _holds(catalogue, channel, start) and _holds(catalogue, channel, end.stream)


def _tiers(chosen: str, stream: Version, *, is_extended: bool) -> list[str]:
    """The tiers in which a stream may be reached, best first. An empty one is any graph of another name."""
    if chosen == "candidate":  # its other releases are not supported
        return ["fast", "stable"]
    if chosen == "eus" and stream.minor % 2:  # the next EUS release may not be out yet
        return ["eus", "stable"]
    if chosen:
        return [chosen]
    return ["eus", "stable", "fast", ""] if is_extended else [*SUPPORTED_TIERS, ""]


def _channel(catalogue: Catalogue, stream: Version, tiers: list[str]) -> str:
    """The first indexed channel with releases of a stream; if there is none, the one that is missing."""
    indexed = (name for name in _by_preference(catalogue, stream, tiers) if _holds(catalogue, name, stream))
    return next(indexed, channel_for(tiers[0], stream))


def _by_preference(catalogue: Catalogue, stream: Version, tiers: list[str]) -> Iterator[str]:
    """Each tier's own channel for a stream, then its later ones, which hold earlier streams too."""
    for tier in tiers:
        yield channel_for(tier, stream)
        names = (name for name in catalogue.channels if tier_of(name) == tier)
        for own, name in sorted((channel_stream(name) or stream, name) for name in names):
            if own >= stream and len(streams_between(stream, own)) <= _MOST_STREAMS:
                yield name


def _has_stable_ended(catalogue: Catalogue, start: Version, stream: Version) -> bool:
    """Whether EUS has gone on without stable: in `stream`, or before the release that the cluster runs."""
    stable, eus = channel_for("stable", start), channel_for("eus", start)
    if not _holds(catalogue, stable, start) and _holds(catalogue, eus, start):
        return bool(catalogue.releases_in(stable))
    if stream.minor % 2:
        return False
    last, extended = (catalogue.newest_in(channel_for(tier, stream), stream) for tier in ("stable", "eus"))
    return bool(last and extended and last < extended)


def _holds(catalogue: Catalogue, channel: str, version: Version) -> bool:
    if version.is_stream:
        return catalogue.newest_in(channel, version) is not None
    return version in catalogue.releases_in(channel)
