"""The outline of release notes as records: a report for each note, and a release for each section."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from knowledge.formats.markup.text import one_line
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts, Fix, Mention
from knowledge.model.records import Authority, Kind, Record, Release, Report, Source
from knowledge.sources.notes.outline import NOTES_URL, PAST_FAULT, Note, NoteTopic, Part
from knowledge.sources.notes.references import split_references
from knowledge.sources.notes.titles import note_title
from knowledge.sources.times import iso_date
from knowledge.text.ids import bug_url, find_errata
from knowledge.versions.version import Version

_JIRA = "https://redhat.atlassian.net/browse/"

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
_STILL_OPEN = re.compile(r"work ?around|future (?:release|version)", re.IGNORECASE)


def stream_of(name: str, text: str) -> Version:
    for clue in _STREAM_CLUES:
        if streams := Counter(clue.findall(name) or clue.findall(text)):
            major, minor = streams.most_common(1)[0][0]
            return Version(int(major), int(minor))
    raise KnownbugError("cannot tell which OpenShift these notes are for: name the file like ocp-4-16-notes")


def note_records(parts: list[Part], stream: Version, edition: str) -> list[Record]:
    """The releases and reports. `edition` keeps the plain text's notes apart from those in AsciiDoc."""
    reports: dict[str, Report] = {}
    for part in sorted(parts, key=lambda part: _version(part, stream) or stream):
        for report in _reports(part, stream, edition):
            if reports.get(report.key, report).doc_text != report.doc_text:
                report = replace(report, part=f"{report.part}:{_digest(report.doc_text)}")
            reports.setdefault(report.key, report)
    return [*_releases(parts, stream), *reports.values()]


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


def _reports(part: Part, stream: Version, edition: str) -> Iterator[Report]:
    version = _version(part, stream)
    erratum = None if version else next(iter(find_errata(part.heading)), None)
    source = f"{version or stream} release notes"
    for note in part.notes:
        text, bugs = split_references(note.text)
        if not (kind := _kind(note, text, bool(bugs), in_erratum=bool(part.heading))):
            continue
        stated = Facts(component=note.component, openshift=True)
        if kind is Kind.BUG:
            stated = replace(stated, fixes=(Fix(str(version) if version else None, erratum, source),))
        else:
            stated = replace(stated, seen=(Mention(str(version or stream), source),))
        place = [str(version or erratum or stream), "" if kind is Kind.BUG else "known", edition]
        yield Report(
            Source.RELEASE_NOTES,
            bugs[0] if bugs else _made_up_id(text, stream),
            part=":".join(filter(None, place)),
            kind=kind,
            title=note_title(text),
            url=(bug_url(bugs[0]) or _JIRA + bugs[0]) if bugs else NOTES_URL.format(stream=stream),
            aliases=tuple(bugs[1:]),
            product="OpenShift Container Platform",
            component=note.component,
            doc_text=text,
            stated=stated,
        )


def _kind(note: Note, text: str, has_bug: bool, *, in_erratum: bool) -> Kind | None:
    """Whether a note is a fix or a known issue. None for a feature, or a list's introduction."""
    tells_of_a_fix = PAST_FAULT.match(text) and _NOW_FIXED.search(text) and not _STILL_OPEN.search(text)
    if note.topic is NoteTopic.OTHER:
        return Kind.BUG if tells_of_a_fix and has_bug and in_erratum else None
    if not text or not (has_bug or (note.is_bullet and len(text.split()) >= 4)):
        return None
    return Kind.BUG if note.topic is NoteTopic.FIXES or tells_of_a_fix else Kind.KNOWN_ISSUE


def _made_up_id(text: str, stream: Version) -> str:
    """An id for a note with no bug. It is the same in both editions, and after its end is edited."""
    words = re.findall(r"[a-z0-9]+", text.lower().replace("red hat ", ""))[:25]
    return f"ocp-{stream.major}-{stream.minor}-release-notes-{_digest(' '.join(words))}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]
