"""Tells apart saved threads and entries that have no id but their file's name."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from knowledge.family.summary import is_tracker_id
from knowledge.model.records import Report
from knowledge.sources.registry import traits
from knowledge.store.reports import StoredReport

_SHORTEST_SUFFIX = 6


def is_named_after_file(report: Report) -> bool:
    return (
        traits(report.source).named_after_file
        and report.id == report.file_name
        and not is_tracker_id(report.id)
    )


def with_lasting_id(report: Report, origin: str, named_alike: Sequence[StoredReport]) -> Report:
    """A report keeps its id when it is moved, or grows, or is edited in place. Any other gets a suffix."""
    same_name = [
        stored
        for stored in named_alike
        if stored.report.source == report.source and stored.report.id.lower().startswith(report.id.lower())
    ]
    same_file = [stored for stored in same_name if stored.origin == origin]
    same_text = [stored for stored in (*same_file, *same_name) if _same_text(stored.report, report)]
    if known := same_text or same_file:
        return replace(report, id=known[0].report.id)
    digest = hashlib.sha256(_opening(report).encode()).hexdigest()
    ids = [report.id, *(f"{report.id}-{digest[:length]}" for length in range(_SHORTEST_SUFFIX, len(digest)))]
    taken = {stored.report.id.lower() for stored in same_name}
    return replace(report, id=next(name for name in ids if name.lower() not in taken))


def _same_text(one: Report, other: Report) -> bool:
    """One may have been saved later than the other, or cut off."""
    shorter, longer = sorted((_opening(one), _opening(other)), key=len)
    return longer.startswith(shorter)


def _opening(report: Report) -> str:
    texts = (report.title, report.description, *(comment.text for comment in report.comments[:1]))
    return " ".join(" ".join(texts).split())
