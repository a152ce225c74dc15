"""Red Hat's CSAF documents: advisories, and the VEX file of each CVE."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from knowledge.formats.file import File
from knowledge.formats.json_stream import JsonItem
from knowledge.formats.markup.text import one_line
from knowledge.formats.outcomes import Item, Skipped, or_else
from knowledge.formats.shapes import has_keys, shaped
from knowledge.formats.times import iso_date
from knowledge.model.records import Advisory, Record
from knowledge.sources.errata.cves import CVE_ID, Branch, CsafNote, Vulnerability, cve_reports
from knowledge.text.ids import find_bug_ids, find_errata

# Products that run on OpenShift have versions of the same look, so the name must stand right before it.
_RELEASE = re.compile(r"OpenShift Container Platform (?:release )?([3-9]\.\d{1,2}\.\d{1,3})\b(?![.-]\w)")
_OTHER_CSAF = Skipped("CSAF that is neither an erratum nor a CVE of OpenShift")
_KIND_OF_ADVISORY = re.compile(r"^Red Hat [A-Za-z ]{1,20} Advisory: ")


class _Reference(Struct, frozen=True):
    url: str = ""


class _Tracking(Struct, frozen=True):
    id: str
    initial_release_date: str = ""  # the current one moves whenever the file is made again


class _Document(Struct, frozen=True):
    tracking: _Tracking
    title: str = ""
    aggregate_severity: CsafNote | None = None
    notes: tuple[CsafNote, ...] = ()
    references: tuple[_Reference, ...] = ()


class _Csaf(Struct, frozen=True):
    document: _Document
    product_tree: Branch = Branch()
    vulnerabilities: tuple[Vulnerability, ...] = ()


def read(_file: File, item: JsonItem) -> Iterator[Item]:
    if isinstance(item.value, dict) and has_keys(item.value.get("document"), "tracking"):
        yield from or_else(read_csaf(item.value), _OTHER_CSAF)


def read_csaf(value: object) -> list[Record]:
    """An advisory and then the CVEs that it fixes in OpenShift, or the CVE of a VEX file."""
    csaf = shaped(value, _Csaf, "a CSAF document")
    document = csaf.document
    if CVE_ID.fullmatch(document.tracking.id):
        severity = document.aggregate_severity.text if document.aggregate_severity else ""
        return [*cve_reports(csaf.vulnerabilities, csaf.product_tree, None, severity)]
    if not find_errata(document.tracking.id):
        return []
    advisory = _advisory(document)
    cves = list(cve_reports(csaf.vulnerabilities, csaf.product_tree, advisory))
    return [replace(advisory, bugs=(*advisory.bugs, *(cve.id for cve in cves))), *cves]


def _advisory(document: _Document) -> Advisory:
    title = _KIND_OF_ADVISORY.sub("", one_line(document.title))
    summary = " ".join(one_line(note.text) for note in document.notes if note.category == "summary")
    release = _RELEASE.search(title) or _RELEASE.search(summary)
    return Advisory(
        find_errata(document.tracking.id)[0],
        title=title,
        severity=one_line(document.aggregate_severity.text).capitalize()
        if document.aggregate_severity
        else "",
        date=iso_date(document.tracking.initial_release_date),
        release=release[1] if release else None,
        bugs=tuple(find_bug_ids(" ".join(reference.url for reference in document.references))),
    )
