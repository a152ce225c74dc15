"""Keeps the bundled entries and guides in the database as this release has them."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from knowledge.database.connection import writing
from knowledge.model.records import Source
from knowledge.store import STARTER_FEED, Store
from knowledge.store.bookkeeping import read_stamp, write_stamp

if TYPE_CHECKING:
    from knowledge.ingest.analysis import Analysis

FOLDER = Path(__file__).parent.parent / "starter"
_STAMP = "starter"


def update_starter(store: Store, *, wanted: bool) -> None:
    """Loads, updates or takes out the entries. When nothing changed, this writes and parses nothing."""
    files = tuple((path.stem, path.read_bytes()) for path in sorted(FOLDER.rglob("*.yaml")) if wanted)
    digest = hashlib.sha256(b"\0".join(name.encode() + content for name, content in files))
    stamp = digest.hexdigest() if files else ""
    if read_stamp(store.db, _STAMP) == stamp:
        return
    # Imported here and below, so that opening a current database does not load the extractor.
    from knowledge.ingest import writer

    entries = {analysis.summary.key: analysis for analysis in _analysed(files)}
    with writing(store.db):
        stored = store.reports.of_feed(STARTER_FEED)
        writer.remove(store, [report_id for key, report_id in stored.items() if key not in entries])
        writer.put(
            store, [writer.ReportWrite(entries[key], "", STARTER_FEED, key in stored) for key in entries]
        )
        write_stamp(store.db, _STAMP, stamp)


@lru_cache(maxsize=2)
def _analysed(files: tuple[tuple[str, bytes], ...]) -> list["Analysis"]:
    """Cached for a process that creates many databases. A test checks that the entries need no redaction."""
    from knowledge.ingest.analysis import analyse_redacted
    from knowledge.sources.entries.reader import read_entries

    entries = (entry for name, content in files for entry in read_entries(content.decode(), name))
    return analyse_redacted([replace(entry, source=Source.STARTER) for entry in entries])
