"""The outline of release notes as records: a report for each note, and a release for each section."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from knowledge.formats.markup.text import as_title, one_line
from knowledge.formats.times import iso_date
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts, Fix, Mention
from knowledge.model.records import Authority, Kind, Record, Release, Report, Source
from knowledge.sources.notes.notices import read_notices
from knowledge.sources.notes.outline import NOTES_URL, PAST_FAULT, Note, NoteTopic, Outliner, Part, outline
from knowledge.sources.notes.product_outline import ProductOutliner
from knowledge.sources.notes.references import split_references
from knowledge.text.ids import bug_url, find_errata
from knowledge.versions.products import Product, product_of_bug
from knowledge.versions.version import Version

_JIRA = "https://redhat.atlassian.net/browse/"
_OPENING_LINES = 6  # of a product's release; advisories further down are those of other things

# Best first. The title comes late, because the plain text of 4.20 calls itself 4.2.
_STREAM_CLUES = (
    re.compile(r"\b(?:ocp|zstream)-([3-9])-(\d{1,2})\b"),
    re.compile(r"^:product-version: ([3-9])\.(\d{1,2})\b", re.MULTILINE),
    re.compile(r"oc adm release info ([3-9])\.(\d{1,2})\.\d"),
    re.compile(r"^[#=].{0,80}(?:Platform|\{product-title\}|OpenShift) ([3-9])\.(\d{1,2})\b", re.MULTILINE),
)
_VERSION = re.compile(r"\b([3-9])\.(\d{1,2})\.(\d{1,3})\b")
_FIRST_RELEASE = re.compile(r"(?:image|RPM) release", re.IGNORECASE)
_IMAGE_ADVISORY = re.compile(r"The container images[^.]{0,120}?(RH[SBE]A-\d{4}:\d+)")
_FIXES_ADVISORY = re.compile(r"(?:bug fixes|fixed issues)[^.]{0,120}?(RH[SBE]A-\d{4}:\d+)")
_PACKAGES_ADVISORY = re.compile(r"The RPM packages[^.]{0,120}?(RH[SBE]A-\d{4}:\d+)")
_FIRST_ADVISORY = re.compile(r"\((RH[SBE]A-\d{4}:\d+)\) is now available")
_ISSUED = re.compile(r"Issued: ?([\w ,-]{6,30})")
_NOW_FIXED = re.compile(
    r"\b(?:With|In) this (?:update|release|fix)|\bThis (?:update|release) \w+s\b|\b[Nn]ow\b"
)
_NO_LONGER = re.compile(r"\bno longer\b|\b[Ff]ixe[ds]\b")
_RESOLVED_IN = re.compile(r"\b(?:been|is|was) (?:resolved|fixed) in [\w -]{0,50}?(\d+\.\d+)\.(\d{1,3})\b")
_STREAM_IN_NAME = re.compile(r"(?<![\d.])(?<!\d-)(\d{1,2})[-.](\d{1,2})(?![-.]?\d)")
_ONLY_CVES = re.compile(r".{0,100}(?:Common Vulnerabilities|\bCVEs\b)|.{0,25}CVE-[\d-]{9,12}\W*$")
_SENTENCE_END = re.compile(r"[.:](?!\w)")
_STILL_OPEN = re.compile(r"work ?around|future (?:release|version)", re.IGNORECASE)


def stream_of(name: str, text: str) -> Version:
    for clue in _STREAM_CLUES:
        if streams := Counter(clue.findall(name) or clue.findall(text)):
            major, minor = streams.most_common(1)[0][0]
            return Version(int(major), int(minor))
    raise KnownbugError("cannot tell which OpenShift these notes are for: name the file like ocp-4-16-notes")


def openshift_records(lines: list[str], stream: Version, edition: str) -> list[Record]:
    """A stream's releases, reports and notices. `edition` keeps the plain text's apart from AsciiDoc's."""
    parts = outline(lines, Outliner())
    in_order = sorted(parts, key=lambda part: _version(part, stream) or stream)
    reports = (one for part in in_order for one in _openshift_reports(part, stream, edition))
    return [*_releases(parts, stream), *_distinct(reports), *read_notices(lines, stream, edition)]


def product_records(lines: Iterable[str], product: Product, name: str, edition: str) -> list[Record]:
    """The releases and reports on a layered product's page, whose file `name` may tell the stream."""
    named = _STREAM_IN_NAME.search(name)
    stream = Version(int(named[1]), int(named[2]), product=product.key) if named else None
    parts = outline(lines, ProductOutliner(product, stream))
    reports = _distinct(one for part in parts for one in _product_reports(part, product, edition))
    releases: dict[str, Release] = {}
    for part in parts:
        if part.version and (part.heading or reports):
            release = _product_release(part, part.version)
            known = releases.get(release.version, release)
            releases[release.version] = known if known.erratum or known.date else release
    return [*releases.values(), *reports]


def _distinct(reports: Iterable[Report]) -> list[Report]:
    """The reports, each under a key of its own. One bug may have two notes in a release."""
    by_key: dict[str, Report] = {}
    for report in reports:
        if by_key.get(report.key, report).doc_text != report.doc_text:
            report = replace(report, part=f"{report.part}:{_digest(report.doc_text)}")
        by_key.setdefault(report.key, report)
    return list(by_key.values())


def _product_release(part: Part, version: Version) -> Release:
    """A product's release, with the advisory and the date that its section opens with."""
    opening = "\n".join(line for line in part.preamble[:_OPENING_LINES] if not line.startswith("CVE"))
    issued = _ISSUED.search(opening)
    return Release(
        str(version.with_patch(version.patch or 0)),
        Authority.RELEASE_NOTES,
        next(iter(find_errata(opening)), None),
        iso_date(issued[1]) if issued else None,
        shipped=True,
    )


def _version(part: Part, stream: Version) -> Version | None:
    """The release that a part is about: the stream for its first, and None for a section on packages."""
    if found := _VERSION.search(part.heading):
        return Version(stream.major, stream.minor, int(found[3]))
    return stream if not part.heading or _FIRST_RELEASE.search(part.heading) else None


def _releases(parts: list[Part], stream: Version) -> list[Release]:
    releases: dict[Version, Release] = {}
    first = Version(stream.major, stream.minor, 0)
    for part in parts[1:]:
        if version := _version(part, stream):
            version = first if version.is_stream else version
            releases.setdefault(version, _release(part, version))
    # A draft from before the first release may still cite the advisory of the stream before.
    if releases and (intro := _FIRST_ADVISORY.search(one_line(" ".join(parts[0].preamble)))):
        releases.setdefault(first, Release(str(first), Authority.RELEASE_NOTES, intro[1], shipped=True))
    return list(releases.values())


def _release(part: Part, version: Version) -> Release:
    """A section's release, with the advisory of the images. Older headings name that of the packages."""
    preamble = "\n".join(part.preamble)
    said, issued = one_line(preamble), _ISSUED.search(preamble)
    images = _IMAGE_ADVISORY.search(said) or _FIXES_ADVISORY.search(said)
    errata = find_errata(images[1] if images else part.heading)
    date = iso_date(issued[1]) if issued else None
    packages = next(iter(find_errata(" ".join(_PACKAGES_ADVISORY.findall(said)))), None)
    erratum = errata[0] if errata else None
    return Release(str(version), Authority.RELEASE_NOTES, erratum, date, shipped=True, packages=packages)


def _openshift_reports(part: Part, stream: Version, edition: str) -> Iterator[Report]:
    version = _version(part, stream)
    erratum = None if version else next(iter(find_errata(part.heading)), None)
    for note in part.notes:
        text, bugs = split_references(note.text)
        if kind := _kind(note, text, bool(bugs), in_erratum=bool(part.heading)):
            stated = _stated(kind, version, erratum, version or stream)
            place = str(version or erratum or stream)
            report = _report(
                note, text, bugs or [_made_up_id(text, "ocp", stream)], kind, stated, place, edition
            )
            url = report.url if bugs else NOTES_URL.format(stream=stream)
            yield replace(report, product="OpenShift Container Platform", url=url)


def _product_reports(part: Part, product: Product, edition: str) -> Iterator[Report]:
    """A product's notes. One that stands under no release is kept, and gets no verdict."""
    for note in part.notes:
        text, bugs = split_references(note.text)
        kind = _kind(note, text, bool(bugs), in_erratum=False)
        if not kind or not (bugs or _tells_of_a_fault(note.title, text)):
            continue
        version = _fixed_in(text, part.version) if kind is Kind.BUG else part.version
        stated = replace(_stated(kind, version, None, version) if version else Facts(), product=product.key)
        bugs.sort(key=lambda bug: product_of_bug(bug) is not product)
        place = f"{product.key}-{version.number}" if version else product.key
        ids = bugs or [_made_up_id(text, product.key, version)]
        report = _report(note, text, ids, kind, stated, place, edition)
        yield replace(report, product=product.name, url=report.url if bugs else None)


def _tells_of_a_fault(title: str, text: str) -> bool:
    """Whether a note with no id is about a fault, and is not a list of CVEs or the name of another page."""
    return bool(title or _SENTENCE_END.search(text)) and not _ONLY_CVES.match(title or text)


def _fixed_in(text: str, section: Version | None) -> Version | None:
    """The release of a fix. In a list for a whole stream, a note may say which of its releases it is."""
    said = _RESOLVED_IN.search(text) if section and section.is_stream else None
    return section.with_patch(int(said[2])) if section and said and said[1] == section.number else section


def _stated(kind: Kind, version: Version | None, erratum: str | None, section: Version) -> Facts:
    """What a note's place says: the release that fixes its bug, or the one that is known to have it."""
    source = f"{section} release notes"
    if kind is Kind.BUG:
        return Facts(openshift=True, fixes=(Fix(str(version) if version else None, erratum, source),))
    return Facts(openshift=True, seen=(Mention(str(section), source),))


def _report(
    note: Note, text: str, ids: list[str], kind: Kind, stated: Facts, place: str, edition: str
) -> Report:
    return Report(
        Source.RELEASE_NOTES,
        ids[0],
        part=":".join(filter(None, [place, "" if kind is Kind.BUG else "known", edition])),
        kind=kind,
        title=as_title(note.title),
        url=bug_url(ids[0]) or _JIRA + ids[0],
        aliases=tuple(ids[1:]),
        component=note.component,
        doc_text=text,
        stated=replace(stated, component=note.component),
    )


def _kind(note: Note, text: str, has_bug: bool, *, in_erratum: bool) -> Kind | None:
    """Whether a note is a fix or a known issue. None for a feature, or a list's introduction."""
    tells_of_a_fix = PAST_FAULT.match(text) and _NOW_FIXED.search(text) and not _STILL_OPEN.search(text)
    if note.topic is NoteTopic.OTHER:
        return Kind.BUG if tells_of_a_fix and has_bug and in_erratum else None
    if note.topic is NoteTopic.MAINTENANCE:
        is_fix = (tells_of_a_fix or _NO_LONGER.search(text)) and not _STILL_OPEN.search(text)
        return (Kind.BUG if is_fix else Kind.KNOWN_ISSUE) if has_bug else None
    if not text or not (has_bug or ((note.is_bullet or note.title) and len(text.split()) >= 4)):
        return None
    return Kind.BUG if note.topic is NoteTopic.FIXES or tells_of_a_fix else Kind.KNOWN_ISSUE


def _made_up_id(text: str, product: str, version: Version | None) -> str:
    """An id for a note with no bug. It is the same in both editions, and after its end is edited."""
    words = re.findall(r"[a-z0-9]+", text.lower().replace("red hat ", ""))[:25]
    page = f"{product}-{version.major}-{version.minor}" if version else product
    return f"{page}-release-notes-{_digest(' '.join(words))}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]
