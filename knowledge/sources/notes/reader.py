"""Reads files of release notes. Those in AsciiDoc include one another, so are read at the import's end."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from rapidfuzz.distance import Prefix

from knowledge.formats.file import ASCIIDOC, File
from knowledge.formats.outcomes import STRAY, Damaged, Fragment, Item, Piece, Skipped
from knowledge.model.errors import KnownbugError
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Record
from knowledge.sources.notes.asciidoc import read_asciidoc
from knowledge.sources.notes.notices import read_notices
from knowledge.sources.notes.outline import outline
from knowledge.sources.notes.records import note_records, stream_of

_NOTES = re.compile(
    r"""^={1,4}\ (?:RH[SBE]A-\S{1,20}\ -\s(?:\w{1,12}:\ )?)?(?:Red\ Hat\ )?
    (?:\{product-title\}|OpenShift(?:\ Container\ Platform)?)\ (?:\{product-version\}|[3-9]\.\d{1,2})
    (?:\.\d{1,3}\b|\ release\ notes)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_PLAIN_TITLE = re.compile(
    r"^#{1,3} (?:RH[SBE]A-\d{4}:\d{1,7} - )?(?:Red Hat )*OpenShift(?: Container Platform)? [3-9]\.\d{1,2}"
    r"(?: release notes|\.\d{1,3} .{0,30}(?:update|fix))",
    re.MULTILINE | re.IGNORECASE,
)
_NOTES_NAME = re.compile(r"ocp-\d-\d+-release-notes|zstream-|rn-ocp-release-notes")


@dataclass(frozen=True, slots=True)
class AsciidocFile:
    origin: str
    name: str
    text: str
    named: bool
    folder: Path | None


def read(file: File, head: str) -> Iterator[Piece]:
    if _PLAIN_TITLE.search(head):
        yield from read_plain_notes(file.read_text(), file.path.name)
    elif file.extension in ASCIIDOC or _NOTES.search(head):
        yield Fragment(
            AsciidocFile(file.origin, file.path.name, file.read_text(), file.named, file.folder), _join
        )


def _join(held: list[tuple[AsciidocFile, str]]) -> Iterator[tuple[Item, str]]:
    """Each item with its origin. A module is read alone only if no document of the import includes it."""
    documents = [document for document, _ in held]
    by_name: dict[str, list[AsciidocFile]] = {}
    for document in documents:
        by_name.setdefault(document.name, []).append(document)
    used: set[str] = set()
    for document in sorted(documents, key=lambda each: "include::modules/" not in each.text):
        if document.origin not in used and _is_notes(document):
            used.add(document.origin)
            yield from ((item, document.origin) for item in _read(document, by_name, used))
    for document in documents:
        if document.origin not in used:
            is_mistake = document.named and not document.name.endswith("attributes.adoc")
            yield (
                Damaged("AsciiDoc, but not OpenShift's release notes") if is_mistake else STRAY,
                document.origin,
            )


def _is_notes(document: AsciidocFile) -> bool:
    return bool(_NOTES_NAME.match(document.name) or _NOTES.search(document.text))


def _read(document: AsciidocFile, by_name: dict[str, list[AsciidocFile]], used: set[str]) -> Iterator[Item]:
    missing: list[str] = []

    def include(path: str) -> str | None:
        namesakes = by_name.get(PurePosixPath(path).name, [])
        if nearest := max(namesakes, key=partial(_nearness, document), default=None):
            used.add(nearest.origin)
            return nearest.text
        text = _from_disk(document.folder, PurePosixPath(path))
        if text is None and path.startswith("modules/") and "attributes" not in path:
            missing.append(path)
        return text

    try:
        records = read_asciidoc(document.text, document.name, include)
    except KnownbugError as error:
        yield Damaged(str(error))
        return
    if missing:  # an empty record would say that the stream has no notices
        records = [record for record in records if not isinstance(record, StreamNotices) or record.notices]
    yield from records
    if missing and not records:
        yield Damaged(f"holds only includes, and {missing[0]} was not found: import the folder that has both")
    elif missing or not records:
        yield Skipped(
            "an included module that was not found" if missing else "release notes that list no bug"
        )


def _nearness(document: AsciidocFile, other: AsciidocFile) -> int:
    """How much of their paths two files share. Each of several branches has its own module of a name."""
    return Prefix.similarity(document.origin, other.origin)


def _from_disk(folder: Path | None, path: PurePosixPath) -> str | None:
    """The text of an included file, looked for in the document's folder and the one above it."""
    if not folder or path.is_absolute() or ".." in path.parts or path.suffix != ".adoc":
        return None
    for candidate in folder / path, folder.parent / path, folder / path.name:
        with suppress(OSError, ValueError), candidate.open("rb") as stream:
            return File(str(candidate), path, stream, named=False).read_text()
    return None


def read_plain_notes(text: str, name: str) -> list[Record]:
    """Reads the plain text that Red Hat renders for OpenShift Lightspeed."""
    stream = stream_of(name, text)
    text = text.replace("&#160;", " ").replace("Red Hat OpenShift Container", "OpenShift Container")
    if stream.minor % 10 == 0:  # rendered as a number, 4.20 lost its zero
        text = re.sub(rf"(?<=Platform ){stream.major}\.{stream.minor // 10}(?!\d)", str(stream), text)
    lines = text.splitlines()
    return [*note_records(outline(lines), stream, edition="text"), *read_notices(lines, stream, "text")]
