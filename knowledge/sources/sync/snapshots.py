"""Sources that are read whole whenever they change: an archive at an address, or a local folder."""

from collections.abc import Iterable, Iterator

from knowledge.formats.outcomes import Damaged, Found, Skipped
from knowledge.model.records import Report, Source
from knowledge.sources.reading import read_bytes
from knowledge.sources.settings import DownloadSettings
from knowledge.sources.sync.batches import READ_BEFORE, SyncBatch, SyncCursor
from knowledge.web.client import Web, authorization
from knowledge.web.replies import ServiceError

STATE = "state"  # the checkpoint that tells whether anything has changed


def pull_archive(settings: DownloadSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    """Downloads a file or archive if it has changed. Raises if it holds nothing of the source's kind."""
    url, holds = settings.url, Source(settings.kind)
    with Web(url, authorization(settings.token_env)) as web:
        reply = web.get(url, accept="*/*", validator=cursor.checkpoints.get(STATE, ""))
    if reply.unchanged:
        return
    outcomes = list(read_bytes(url, reply.body))
    if not any(isinstance(one, Found) and _is_from(one, holds) for one in outcomes):
        faults = " ".join(one.fault for one in outcomes[:1] if isinstance(one, Damaged))
        raise ServiceError(f"{url} holds no {holds.replace('-', ' ')}. {faults}".strip())
    yield from replace_all(outcomes, reply.validator, url, cursor)


def replace_all(
    outcomes: Iterable[Found | Skipped | Damaged], state: str, origin: str, cursor: SyncCursor
) -> Iterator[SyncBatch]:
    """Yields a batch of everything that is there, then one that withdraws the rest."""
    faults: list[str] = []
    has_reports = False

    def sound() -> Iterator[Found]:
        nonlocal has_reports
        for outcome in outcomes:
            if isinstance(outcome, Damaged):
                faults.append(f"{outcome.origin}: {outcome.fault}")
            elif isinstance(outcome, Found):
                has_reports = has_reports or isinstance(outcome.record, Report)
                yield outcome

    yield SyncBatch(sound(), READ_BEFORE, news=cursor.read_before)
    if cursor.keys and not has_reports and not faults:  # more likely a volume that is not mounted
        faults.append(f"{origin} holds no reports any more; those that it had are kept.")
    # A report that cannot be read has not been deleted.
    yield SyncBatch(faults=faults) if faults else SyncBatch(checkpoints={STATE: state}, complete=True)


def _is_from(found: Found, source: Source) -> bool:
    return isinstance(found.record, Report) and found.record.source is source
