"""Sources that are read whole whenever they change: an archive at an address, or a local folder."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from knowledge.formats.outcomes import Damaged, Found, Skipped
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report, Source
from knowledge.sources.reading import read_bytes, read_paths
from knowledge.sources.services.pull import READ_BEFORE, SyncBatch, SyncCursor
from knowledge.sources.services.replies import ServiceError
from knowledge.sources.services.settings import Download, Folder
from knowledge.sources.services.tokens import authorization
from knowledge.sources.services.web import Web

_STATE = "state"


def pull_archive(settings: Download, cursor: SyncCursor) -> Iterator[SyncBatch]:
    url, holds = settings.url, Source(settings.kind)
    with Web(url, authorization(settings.token_env)) as web:
        reply = web.get(url, accept="*/*", validator=cursor.checkpoints.get(_STATE, ""))
    if reply.unchanged:
        return
    outcomes = list(read_bytes(url, reply.body))
    if not any(isinstance(one, Found) and _is_from(one, holds) for one in outcomes):
        faults = " ".join(one.fault for one in outcomes[:1] if isinstance(one, Damaged))
        raise ServiceError(f"{url} holds no {holds.replace('-', ' ')}. {faults}".strip())
    yield from replace_all(outcomes, reply.validator, url, cursor)


def pull_folder(settings: Folder, cursor: SyncCursor) -> Iterator[SyncBatch]:
    path = Path(settings.location)
    if not path.exists():
        raise KnownbugError(f"{path} does not exist. Check `path`.")
    state = _fingerprint(path)
    if state != cursor.checkpoints.get(_STATE):
        yield from replace_all(
            read_paths([path], include_private=cursor.include_private), state, str(path), cursor
        )


def replace_all(
    outcomes: Iterable[Found | Skipped | Damaged], state: str, origin: str, cursor: SyncCursor
) -> Iterator[SyncBatch]:
    """Everything that is there, then a batch that withdraws the rest."""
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
    yield SyncBatch(faults=faults) if faults else SyncBatch(checkpoints={_STATE: state}, complete=True)


def _is_from(found: Found, source: Source) -> bool:
    return isinstance(found.record, Report) and found.record.source is source


def _fingerprint(path: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file():
            stat = file.stat()
            digest.update(f"{file!r} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}\n".encode())
    return digest.hexdigest()
