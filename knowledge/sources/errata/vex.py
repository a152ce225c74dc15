"""Red Hat's VEX files, one for each CVE: its mitigation, and its state in every stream."""

import re
from collections.abc import Iterator
from functools import partial

import msgspec

from knowledge.sources.errata.advisories import CsafFile, read_changes
from knowledge.sources.errata.csaf import read_csaf
from knowledge.sources.sync.batches import FaultTolerance, SyncBatch, SyncCursor, from_origin
from knowledge.web.client import Web
from knowledge.web.replies import ServiceError

MOST_REQUESTS = 200  # in one run, newest first: the file of a widespread CVE has many megabytes
_CVE = re.compile(r"CVE-(\d{4})-(\d{4,9})")
_CONTROL = "2024/cve-2024-1753.json"  # a file that is known to exist


def pull_vex(url: str, cursor: SyncCursor) -> Iterator[SyncBatch]:
    """The files of the CVEs that advisories name, as far as they are new or have changed."""
    base, tolerance = url.rstrip("/"), FaultTolerance()
    cves = sorted(
        filter(None, map(_CVE.fullmatch, cursor.named.ids)), key=lambda cve: (-int(cve[1]), -int(cve[2]))
    )
    if not cves:
        return
    with Web(base) as web:
        changes = read_changes(web, base)
        due: list[tuple[CsafFile, str]] = []
        for path in (f"{cve[1]}/{cve[0].lower()}.json" for cve in cves):
            before = msgspec.json.decode(cursor.checkpoints.get(path, "{}"), type=CsafFile)
            if path not in cursor.checkpoints or not changes or changes.get(path, "") != before.changed:
                due.append((CsafFile(path, changes.get(path, ""), before.validator), before.path))
        due.sort(key=lambda one: bool(one[1]))  # what was never read comes first
        for file, _ in due[:MOST_REQUESTS]:
            yield from tolerance.attempt(partial(_read, web, base, file))
    if waiting := sum(not was_read for _, was_read in due[MOST_REQUESTS:]):
        yield SyncBatch(notices=[f"VEX files left for the next refreshes: {waiting:,}."])


def probe_vex(url: str) -> None:
    base = url.rstrip("/")
    with Web(base) as web:
        if not (read_changes(web, base) or web.get(f"{base}/{_CONTROL}", allow=(404,)).ok):
            raise ServiceError(f"{base} has neither changes.csv nor {_CONTROL}.")


def _read(web: Web, base: str, file: CsafFile) -> list[SyncBatch]:
    reply = web.get(f"{base}/{file.path}", validator=file.validator, allow=(404,))
    records = read_csaf(reply.json(dict[str, object])) if reply.ok else []
    saved = (
        file if reply.unchanged else CsafFile(file.path, file.changed, reply.validator if reply.ok else "")
    )
    return [SyncBatch(from_origin(records, reply.url), {file.path: msgspec.json.encode(saved).decode()})]
