"""Red Hat's CSAF documents. Most bug-fix advisories have none, so a missing one means nothing."""

import csv
import re
from collections.abc import Collection, Iterator
from functools import partial

import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Advisory
from knowledge.sources.errata.csaf import read_csaf
from knowledge.sources.sync.batches import READ_BEFORE, FaultTolerance, SyncBatch, SyncCursor, from_origin
from knowledge.text.decoding import decode_text
from knowledge.text.ids import erratum_key
from knowledge.web.client import Web

MOST_DOWNLOADS = 200  # in one run, newest first: a document can be several megabytes
_INDEX_LAG = 10  # this many of the newest errata are asked for even if the index lacks them
_PREFIXES = ("rhsa", "rhba", "rhea")
_PATH = re.compile(r"\d{4}/rh[sbe]a-(\d{4})_(\d{1,7})\.json")


class CsafFile(msgspec.Struct):
    """Where a document is, and which version of it."""

    path: str = ""
    changed: str = ""  # as the index gives it
    validator: str = ""


def pull_advisories(url: str, errata: Collection[str], cursor: SyncCursor) -> Iterator[SyncBatch]:
    """The documents of these errata that are new or have changed."""
    base = url.rstrip("/")
    spellings = {erratum_key(erratum): erratum for erratum in sorted(errata)}
    newest_first = sorted(
        spellings, key=lambda key: [int(part or 0) for part in key.split(":")], reverse=True
    )
    tolerance = FaultTolerance()
    downloads, waiting = 0, 0
    with Web(base) as web:
        index = _index(web, base)
        # What was never read comes before what has merely been regenerated.
        for key in sorted(newest_first, key=lambda key: key in cursor.checkpoints):
            before = msgspec.json.decode(cursor.checkpoints.get(key, "{}"), type=CsafFile)
            listed = index.get(key)
            if listed and (listed.path, listed.changed) == (before.path, before.changed):
                yield SyncBatch(confirmed=[spellings[key]])
            elif downloads < MOST_DOWNLOADS and (listed or not index or key in newest_first[:_INDEX_LAG]):
                candidates = [listed] if listed else _guesses(spellings[key], before)
                for batch in tolerance.attempt(partial(_read, web, base, key, candidates, cursor)):
                    downloads += bool(batch.found)
                    yield batch
            elif listed and key not in cursor.checkpoints:
                waiting += 1
    if waiting:
        yield SyncBatch(notices=[f"Advisories left for the next refreshes: {waiting:,}."])
    yield SyncBatch(checkpoints=READ_BEFORE)


def read_changes(web: Web, base: str) -> dict[str, str]:
    """When each file last changed, by its path. A mirror may lack this list."""
    reply = web.get(f"{base}/changes.csv", accept="*/*", allow=(403, 404))
    lines = decode_text(reply.body).splitlines() if reply.ok else []
    changes: dict[str, str] = {}
    try:
        for row in csv.reader(lines):
            if len(row) > 1:
                changes.setdefault(row[0], row[1])
    except csv.Error as fault:
        raise KnownbugError(f"{reply.url} is not CSV: {fault}.") from fault
    return changes


def _index(web: Web, base: str) -> dict[str, CsafFile]:
    """The documents by year and number, which reveals each true prefix."""
    index: dict[str, CsafFile] = {}
    for path, changed in read_changes(web, base).items():
        if found := _PATH.fullmatch(path):
            index.setdefault(erratum_key(f"-{found[1]}:{found[2]}"), CsafFile(path, changed))
    return index


def _guesses(erratum: str, before: CsafFile) -> list[CsafFile]:
    """Where a document may be: where it was, or under any prefix, as the update service's may be wrong."""
    if before.path:
        return [before]
    year, _, number = erratum_key(erratum).partition(":")
    prefixes = dict.fromkeys((erratum[:4].lower(), *_PREFIXES))
    return [CsafFile(f"{year}/{prefix}-{year}_{number:0>4}.json") for prefix in prefixes]


def _read(web: Web, base: str, key: str, candidates: list[CsafFile], cursor: SyncCursor) -> list[SyncBatch]:
    for document in candidates:
        reply = web.get(f"{base}/{document.path}", validator=document.validator, allow=(404,))
        if reply.unchanged:
            return [SyncBatch(confirmed=[f"{document.path[5:9].upper()}-{key}"])]
        if reply.ok:
            records = read_csaf(reply.json(dict[str, object]))
            if not (records and isinstance(advisory := records[0], Advisory)):
                raise KnownbugError(f"{reply.url} is not a Red Hat advisory.")
            if erratum_key(advisory.id) != key:
                raise KnownbugError(f"{reply.url} holds another advisory, {advisory.id}.")
            checkpoint = msgspec.json.encode(
                CsafFile(document.path, document.changed, reply.validator)
            ).decode()
            news = cursor.read_before
            return [
                SyncBatch(from_origin(records, reply.url), {key: checkpoint}, news, confirmed=[advisory.id])
            ]
    return []
