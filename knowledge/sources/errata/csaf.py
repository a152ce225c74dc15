"""Red Hat's advisories in CSAF."""

import re
from collections.abc import Iterator

from msgspec import Struct

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Advisory
from knowledge.sources.files.file import File
from knowledge.sources.files.json_stream import JsonItem
from knowledge.sources.files.shapes import has_keys, shaped
from knowledge.sources.markup.text import one_line
from knowledge.sources.outcomes import Item, Skipped
from knowledge.sources.times import iso_date
from knowledge.text.ids import find_bug_ids, find_errata

# Products that run on OpenShift have versions of the same look, so the name must stand right before it.
_RELEASE = re.compile(r"OpenShift Container Platform (?:release )?([3-9]\.\d{1,2}\.\d{1,3})\b(?![.-]\w)")
_KIND_OF_ADVISORY = re.compile(r"^Red Hat [A-Za-z ]{1,20} Advisory: ")


class _Text(Struct, frozen=True):
    text: str = ""
    category: str = ""


class _Reference(Struct, frozen=True):
    url: str = ""


class _Tracking(Struct, frozen=True):
    id: str
    initial_release_date: str = ""  # the current one moves whenever the file is made again


class _Document(Struct, frozen=True):
    tracking: _Tracking
    title: str = ""
    aggregate_severity: _Text | None = None
    notes: tuple[_Text, ...] = ()
    references: tuple[_Reference, ...] = ()


class _Csaf(Struct, frozen=True):
    document: _Document


def read(_file: File, item: JsonItem) -> Iterator[Item]:
    if isinstance(item.value, dict) and has_keys(item.value.get("document"), "tracking"):
        # CSAF also describes single CVEs, and other vendors' advisories.
        is_erratum = find_errata(shaped(item.value, _Csaf, "a CSAF document").document.tracking.id)
        yield read_advisory(item.value) if is_erratum else Skipped("CSAF that is not an erratum")


def read_advisory(csaf: object) -> Advisory:
    document = shaped(csaf, _Csaf, "a CSAF document").document
    if not (errata := find_errata(document.tracking.id)):
        raise KnownbugError(f"`{one_line(document.tracking.id)[:40]}` is not a Red Hat advisory")
    title = _KIND_OF_ADVISORY.sub("", one_line(document.title))
    summary = " ".join(one_line(note.text) for note in document.notes if note.category == "summary")
    release = _RELEASE.search(title) or _RELEASE.search(summary)
    return Advisory(
        errata[0],
        title=title,
        severity=one_line(document.aggregate_severity.text).capitalize()
        if document.aggregate_severity
        else "",
        date=iso_date(document.tracking.initial_release_date),
        release=release[1] if release else None,
        bugs=tuple(find_bug_ids(" ".join(reference.url for reference in document.references))),
    )
