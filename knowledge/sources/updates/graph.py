"""One channel's graph, as the update service gives it."""

from collections.abc import Iterator

from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.json_stream import JsonItem
from knowledge.formats.markup.text import one_line
from knowledge.formats.outcomes import Piece, Skipped, or_else
from knowledge.formats.shapes import has_keys, shaped
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Authority, Edge, Record, Release, UpdateGraph
from knowledge.sources.updates.graph_data import is_shipping
from knowledge.sources.updates.risks import Risk, RiskyRelease, as_fragment, identity, risk_reports
from knowledge.text.ids import find_errata
from knowledge.versions.channels import CHANNEL, TIERS, channel_stream, tier_of
from knowledge.versions.version import Version


class _Metadata(Struct, frozen=True, rename={"channels": "io.openshift.upgrades.graph.release.channels"}):
    url: str | None = None
    channels: str = ""


class _GraphNode(Struct, frozen=True):
    version: str
    metadata: _Metadata | None = None

    @property
    def channels(self) -> list[str]:
        return self.metadata.channels.split(",") if self.metadata and self.metadata.channels else []


class _Pair(Struct, frozen=True, rename={"start": "from", "end": "to"}):
    start: str
    end: str


class _ConditionalEdges(Struct, frozen=True):
    edges: tuple[_Pair, ...] = ()
    risks: tuple[Risk, ...] = ()


class _Graph(Struct, frozen=True, rename="camel"):
    nodes: tuple[_GraphNode, ...]
    edges: tuple[tuple[int, int], ...] | None = None  # positions in `nodes`, whose order varies
    conditional_edges: tuple[_ConditionalEdges, ...] | None = None


def read(file: File, item: JsonItem) -> Iterator[Piece]:
    if _is_graph(item.value):
        records, risky = _read_apart(item.value, file.path.stem)
        yield from or_else(records, Skipped("an empty update graph"))
        yield from map(as_fragment, risky)


def _is_graph(value: object) -> bool:
    nodes = value.get("nodes") if isinstance(value, dict) and "edges" in value else None
    return isinstance(nodes, list) and all(has_keys(node, "version") for node in nodes[:1])


def read_graph(document: object, channel: str) -> list[Record]:
    """A graph's releases, edges and risks. An empty graph gives nothing, so that it erases nothing."""
    records, risky = _read_apart(document, channel)
    return [*records, *risk_reports(risky)]


def _channel(graph: _Graph, name: str) -> str:
    """A saved graph's channel: the one in its name, else the most cautious that has all its nodes."""
    if named := next((found[0] for found in CHANNEL.finditer(name) if found["stream"]), ""):
        return named.lower()
    shared = set.intersection(*(set(node.channels) for node in graph.nodes))
    known = (
        (TIERS.index(tier_of(each)), channel_stream(each), each) for each in shared if channel_stream(each)
    )
    return min(known, default=(name,))[-1]


def _read_apart(document: object, name: str) -> tuple[list[Record], list[RiskyRelease]]:
    """A graph's records, with its risks still in pieces, to be joined with those of other channels."""
    graph = shaped(document, _Graph, "an update graph")
    if not graph.nodes:
        return [], []
    channel = _channel(graph, name)
    if not all(0 <= index < len(graph.nodes) for edge in graph.edges or () for index in edge):
        raise KnownbugError("not an update graph: an edge points to a node that is not there")
    versions = [Version.parse(node.version) for node in graph.nodes]
    names = [str(version or "") for version in versions]
    risks: dict[tuple[str, str], set[str]] = {
        (names[start], names[end]): set() for start, end in graph.edges or ()
    }
    risky: set[RiskyRelease] = set()
    for group in graph.conditional_edges or ():
        pairs = [(Version.parse(pair.start), Version.parse(pair.end)) for pair in group.edges]
        named = [one_line(risk.name) for risk in group.risks]
        for start, end in pairs:
            risks.setdefault((str(start or ""), str(end or "")), set()).update(named)
        ends = {end for _, end in pairs if end}
        risky |= {
            RiskyRelease(end, risk, partial=True) for end in ends for risk in group.risks if identity(risk)
        }
    edges = tuple(Edge(*pair, tuple(sorted(found))) for pair, found in sorted(risks.items()) if all(pair))
    releases = (
        _release(version, node, channel)
        for version, node in zip(versions, graph.nodes, strict=True)
        if version
    )
    return [*sorted(releases, key=lambda each: each.version), UpdateGraph(channel, edges)], list(risky)


def _release(version: Version, node: _GraphNode, channel: str) -> Release:
    errata = find_errata(node.metadata.url or "") if node.metadata else []
    in_shipping_channel = any(map(is_shipping, [channel, *node.channels]))
    shipped = True if in_shipping_channel else False if node.channels else None
    return Release(str(version), Authority.UPDATE_SERVICE, errata[0] if errata else None, shipped=shipped)
