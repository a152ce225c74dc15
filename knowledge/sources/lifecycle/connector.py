"""Fetches the life cycles of all products, which come in one reply."""

from collections.abc import Iterator

from knowledge.model.errors import KnownbugError
from knowledge.sources.lifecycle.reader import read_life_cycles
from knowledge.sources.sync.batches import SyncBatch, SyncCursor, from_origin
from knowledge.sources.sync.snapshots import STATE
from knowledge.web.client import Web
from knowledge.web.replies import ServiceError


def pull_life_cycles(url: str, cursor: SyncCursor) -> Iterator[SyncBatch]:
    """Yields the life cycles, unless the service says that they have not changed."""
    with Web(url) as web:
        reply = web.get(url, validator=cursor.checkpoints.get(STATE, ""))
    if reply.unchanged:
        return
    value = reply.json(dict[str, object])
    try:
        cycles = read_life_cycles(value)
    except KnownbugError as fault:
        raise ServiceError(f"{reply.url}: {fault}; what is known is kept.") from fault
    yield SyncBatch(from_origin(cycles, reply.url), {STATE: reply.validator})
