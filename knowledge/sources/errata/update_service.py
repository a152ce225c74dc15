"""The update service: which releases shipped, their errata, and the updates between them."""

from collections.abc import Iterator
from functools import partial

import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Release
from knowledge.settings import several
from knowledge.sources.errata import ErrataSettings
from knowledge.sources.sync.batches import FaultTolerance, SyncBatch, SyncCursor, all_parts, from_origin
from knowledge.sources.sync.streams import explore
from knowledge.sources.updates.graph import read_graph
from knowledge.versions.version import Version
from knowledge.web.client import Query, Web

# A release enters fast when its erratum ships, and stable later. 4.1 has only stable.
_TIERS = ("fast", "stable")
_EVEN_TIERS = (*_TIERS, "eus")  # EUS goes on when stable ends


class _GraphOutline(msgspec.Struct):
    nodes: list[msgspec.Raw]


class _ChannelState(msgspec.Struct):
    """One channel as it was last read."""

    validator: str = ""
    errata: set[str] = set()


def pull_graphs(settings: ErrataSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    tolerance = FaultTolerance()
    chosen = several(settings.channels)
    with Web(settings.update_service) as web:

        def fetch(channel: str) -> list[SyncBatch]:
            expected = bool(chosen) or channel in cursor.checkpoints
            return tolerance.attempt(partial(_read, web, settings.update_service, channel, cursor, expected))

        def fetch_stream(stream: Version) -> list[SyncBatch]:
            tiers = _TIERS if stream.minor % 2 else _EVEN_TIERS
            return [batch for tier in tiers for batch in fetch(f"{tier}-{stream}")]

        batches = (
            (one for name in chosen for one in fetch(name))
            if chosen
            else explore(fetch_stream, cursor.streams)
        )
        yield from all_parts(batches, f"{settings.update_service} has no releases in any channel.")


def _read(web: Web, url: str, channel: str, cursor: SyncCursor, expected: bool) -> list[SyncBatch]:
    before = msgspec.json.decode(cursor.checkpoints.get(channel, "{}"), type=_ChannelState)
    query: Query = {"channel": channel} if "arch=" in url else {"channel": channel, "arch": "amd64"}
    reply = web.get(url, query, validator=before.validator, allow=() if expected else (400, 404))
    if reply.unchanged:
        return [SyncBatch(confirmed=before.errata)]
    # The service answers a channel that does not exist with an empty graph.
    if not (reply.ok and reply.json(_GraphOutline).nodes):
        if expected:
            raise KnownbugError(f"{reply.url} has no releases in {channel}; what is known is kept.")
        return []
    records = read_graph(reply.json(dict[str, object]), channel)
    errata = {record.erratum for record in records if isinstance(record, Release) and record.erratum}
    state = msgspec.json.encode(_ChannelState(reply.validator, errata)).decode()
    news = channel in cursor.checkpoints or cursor.read_before
    return [
        SyncBatch(
            from_origin(records, f"{reply.url}?channel={channel}"), {channel: state}, news, confirmed=errata
        )
    ]
