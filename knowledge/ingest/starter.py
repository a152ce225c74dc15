"""Keeps the bundled entries in the database as this release has them."""

import hashlib
from pathlib import Path

from msgspec.structs import replace

from knowledge.errors import KnownbugError
from knowledge.library import STARTER_FEED, Library
from knowledge.records import Source
from knowledge.store.database import writing
from knowledge.store.reports import Reports
from knowledge.store.stamps import read_stamp, write_stamp

FOLDER = Path(__file__).parent.parent / "starter"
_STAMP = "starter"


def update_starter(library: Library, *, wanted: bool) -> None:
    """Loads, updates or takes out the entries. When nothing changed, this writes and parses nothing."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.yaml")) if wanted}
    stamp = hashlib.sha256(repr(texts).encode()).hexdigest() if texts else ""
    if read_stamp(library.db, _STAMP) != stamp:
        with writing(library.db):
            _replace_entries(library, texts)
            write_stamp(library.db, _STAMP, stamp)


def _replace_entries(library: Library, texts: dict[str, str]) -> None:
    from knowledge.ingest.writer import Writer
    from knowledge.sources.entries import read_entries
    from knowledge.sources.outcomes import Found

    entries = [
        replace(entry, source=Source.STARTER)
        for name, text in texts.items()
        for entry in read_entries(text, name)
    ]
    summary = library.ingest((Found(entry, "") for entry in entries), feed=STARTER_FEED)
    if summary.failed:
        raise KnownbugError(f"The bundled entries cannot be loaded: {summary.failed[0].fault}")
    current = {entry.key for entry in entries}
    gone = [
        report_id
        for key, report_id in Reports(library.db).of_feed(STARTER_FEED).items()
        if key not in current
    ]
    Writer(library).remove(gone)
