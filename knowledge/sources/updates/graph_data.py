"""The files of cincinnati-graph-data: `blocked-edges/` and `channels/`."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.outcomes import Piece, Skipped
from knowledge.formats.shapes import has_keys, shaped
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Authority, Release
from knowledge.sources.updates.risks import Risk, RiskyRelease, as_fragment, identity
from knowledge.versions.version import Version

_SHIPPING_CHANNEL = re.compile(r"(?:fast|stable|eus)(?:-\d+\.\d+)?")
_ENDS_A_REASON = re.compile(r"https?://\S+(?: \([^()]{1,20}\))?$")


class _BlockedEdge(Risk, frozen=True, kw_only=True):
    to: str


class _Channel(Struct, frozen=True):
    name: str
    versions: tuple[str, ...]


def read(file: File, documents: Sequence[object]) -> Iterator[Piece]:
    if has_keys(documents[0], "to", "from"):
        yield from _blocked_edge(documents[0], file.read_text())
    elif has_keys(documents[0], "name", "versions"):
        yield from _channel(documents[0])


def is_shipping(channel: str) -> bool:
    """Whether a channel holds only releases that shipped. The candidate channels hold others too."""
    return bool(_SHIPPING_CHANNEL.fullmatch(channel))


def _blocked_edge(document: object, text: str) -> Sequence[Piece]:
    """The risks of a blocked edge. An old file has no name, and gives its reasons in comments in `text`."""
    edge = shaped(document, _BlockedEdge, "a blocked edge")
    if not (version := Version.parse(edge.to)):
        raise KnownbugError(f"`to`: `{edge.to[:40]}` is not an OpenShift version")
    if edge.name:
        return [as_fragment(RiskyRelease(version, edge))]
    risks = filter(identity, (Risk(message=reason) for reason in _reasons(text)))
    return [as_fragment(RiskyRelease(version, risk)) for risk in risks] or [
        Skipped("a blocked update that names no bug")
    ]


def _channel(document: object) -> Iterator[Release | Skipped]:
    """The releases that a channel shows to have shipped."""
    channel = shaped(document, _Channel, "a channel")
    if not is_shipping(channel.name):
        yield Skipped("a channel of candidates", stray=True)
        return
    for version in filter(None, map(Version.parse, channel.versions)):
        yield Release(str(version), Authority.CHANNEL_LIST, shipped=True)


def _reasons(text: str) -> Iterator[str]:
    """The reasons in a file's comments. One may run over several lines, and ends with its link."""
    reason: list[str] = []
    for line in [*text.splitlines(), ""]:
        if line.startswith("#") and (words := line.strip("# ")):
            reason.append(words)
        if reason and (not line.startswith("#") or _ENDS_A_REASON.search(line.rstrip()[-300:])):
            yield " ".join(reason)
            reason = []
