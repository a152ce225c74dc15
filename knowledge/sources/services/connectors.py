"""From a source's settings to the functions that its definition names."""

from collections.abc import Iterator

from knowledge.sources.registry import SOURCES, load
from knowledge.sources.services.pull import SyncBatch, SyncCursor, first_part
from knowledge.sources.services.settings import SourceSettings


def pull(settings: SourceSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    """What changed in a source since `cursor`. Each batch must be stored before the next is asked for."""
    yield from load(SOURCES[settings.kind].pull)(settings, cursor)


def probe(settings: SourceSettings) -> str:
    """Reads the beginning of a source, and raises what a sync would. Returns any advice."""
    if name := SOURCES[settings.kind].probe:
        return load(name)(settings) or ""
    first_part(pull(settings, SyncCursor()))
    return ""
