"""Keeps the bundled entries in the database as this release has them."""

import hashlib
from pathlib import Path

from msgspec.structs import replace

from knowledge.database.connection import writing
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Source
from knowledge.store import STARTER_FEED, Store
from knowledge.store.stamps import read_stamp, write_stamp

FOLDER = Path(__file__).parent.parent / "starter"
_STAMP = "starter"


def update_starter(store: Store, *, wanted: bool) -> None:
    """Loads, updates or takes out the entries. When nothing changed, this writes and parses nothing."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.yaml")) if wanted}
    stamp = hashlib.sha256(repr(texts).encode()).hexdigest() if texts else ""
    if read_stamp(store.db, _STAMP) != stamp:
        with writing(store.db):
            _replace_entries(store, texts)
            write_stamp(store.db, _STAMP, stamp)


def _replace_entries(store: Store, texts: dict[str, str]) -> None:
    # Imported here, so that opening a current database does not load the extractor.
    from knowledge.ingest import pipeline, writer
    from knowledge.sources.entries import read_entries
    from knowledge.sources.outcomes import Found

    entries = [
        replace(entry, source=Source.STARTER)
        for name, text in texts.items()
        for entry in read_entries(text, name)
    ]
    summary = pipeline.ingest(store, (Found(entry, "") for entry in entries), STARTER_FEED)
    if summary.failed:
        raise KnownbugError(f"The bundled entries cannot be loaded: {summary.failed[0].fault}")
    current = {entry.key for entry in entries}
    gone = [report_id for key, report_id in store.reports.of_feed(STARTER_FEED).items() if key not in current]
    writer.remove(store, gone)
