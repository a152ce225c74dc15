"""Reads files of release notes. Those in AsciiDoc include one another, so are read at the import's end."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from rapidfuzz.distance import Prefix

from knowledge.formats.file import ASCIIDOC, File
from knowledge.formats.outcomes import STRAY, Damaged, Fragment, Item, Piece, Skipped, or_else
from knowledge.model.errors import KnownbugError
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Record
from knowledge.sources.notes.asciidoc import product_in_title, read_asciidoc
from knowledge.sources.notes.product_outline import product_in_heading
from knowledge.sources.notes.records import openshift_records, product_records, stream_of
from knowledge.versions.products import Product, product_of_page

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
_PRODUCT_NOTES = re.compile(r"release[-_ ]notes|\brn\b", re.IGNORECASE)  # in a file's name or its title
_INCLUDED_IN = re.compile(r"^// ?\* ?(\S{1,200}\.adoc)", re.MULTILINE)  # a module's header lists its pages
_NO_BUGS = "release notes that list no bug"


@dataclass(frozen=True, slots=True)
class AsciidocFile:
    origin: str
    path: PurePosixPath
    text: str
    named: bool
    folder: Path | None

    @property
    def name(self) -> str:
        return self.path.name


def read(file: File, head: str) -> Iterator[Piece]:
    if product := _product_of_plain_text(file, head):
        lines = html.unescape(file.read_text()).replace("\xa0", " ").splitlines()
        yield from or_else(product_records(lines, product, file.path.name, edition="text"), Skipped(_NO_BUGS))
    elif _PLAIN_TITLE.search(head):
        yield from read_plain_notes(file.read_text(), file.path.name)
    elif file.extension in ASCIIDOC or _NOTES.search(head):
        yield Fragment(AsciidocFile(file.origin, file.path, file.read_text(), file.named, file.folder), _join)


def _product_of_plain_text(file: File, head: str) -> Product | None:
    """The layered product whose notes a text file is, by its path or else by its title."""
    if file.extension != ".txt" or head.split(maxsplit=1)[:1] != ["#"]:
        return None
    title = head.lstrip()[2:].partition("\n")[0].replace("\xa0", " ").strip()
    by_title = product_in_heading(title) if _PRODUCT_NOTES.search(title) else None
    return product_of_page(str(file.path)) or by_title


def _join(held: list[tuple[AsciidocFile, str]]) -> Iterator[tuple[Item, str]]:
    """Each item with its origin. A module is read alone only if no document of the import includes it."""
    documents = [document for document, _ in held]
    by_name: dict[str, list[AsciidocFile]] = {}
    for document in documents:
        by_name.setdefault(document.name, []).append(document)
    used: set[str] = set()
    for document in sorted(documents, key=lambda each: "include::modules/" not in each.text):
        includes = _Includes(document, by_name)
        is_openshift = _NOTES_NAME.match(document.name) or _NOTES.search(document.text)
        product = None if document.origin in used else _product_of(document, includes)
        if document.origin not in used and (is_openshift or product):
            yield from ((item, document.origin) for item in _read(document, product, includes))
            used |= {document.origin, *includes.found}
    for document in documents:
        if document.origin not in used:
            is_mistake = document.named and not document.name.endswith("attributes.adoc")
            yield (
                Damaged("AsciiDoc, but not the release notes of OpenShift or a layered product")
                if is_mistake
                else STRAY,
                document.origin,
            )


class _Includes:
    """Finds the files that a document includes, among those of the import or on disk."""

    def __init__(self, document: AsciidocFile, by_name: dict[str, list[AsciidocFile]]) -> None:
        self._document, self._by_name = document, by_name
        self.found: set[str] = set()  # origins
        self.missing: list[str] = []  # paths of modules

    def __call__(self, path: str) -> str | None:
        namesakes = self._by_name.get(PurePosixPath(path).name, [])
        if nearest := max(namesakes, key=partial(_nearness, self._document), default=None):
            self.found.add(nearest.origin)
            return nearest.text
        text = _from_disk(self._document.folder, PurePosixPath(path))
        if text is None and path.startswith("modules/") and "attributes" not in path:
            self.missing.append(path)
        return text


def _product_of(document: AsciidocFile, includes: _Includes) -> Product | None:
    """The layered product whose notes a page or a lone module is, by its path or else by its title."""
    if _NOTES_NAME.match(document.name) or "_unused_topics" in document.path.parts:
        return None
    pages = [str(document.path), document.name, *_INCLUDED_IN.findall(document.text, 0, 1000)]
    if product := next(filter(None, map(product_of_page, pages)), None):
        return product
    may_be_notes = document.named or _PRODUCT_NOTES.search(document.name)
    return product_in_title(document.text, includes) if may_be_notes else None


def _read(document: AsciidocFile, product: Product | None, includes: _Includes) -> Iterator[Item]:
    try:
        records = read_asciidoc(document.text, document.name, includes, product)
    except KnownbugError as error:
        yield Damaged(str(error))
        return
    missing = includes.missing
    if missing:  # an empty record would say that the stream has no notices
        records = [record for record in records if not isinstance(record, StreamNotices) or record.notices]
    yield from records
    if missing and not records and (document.named or not product):
        yield Damaged(f"holds only includes, and {missing[0]} was not found: import the folder that has both")
    elif missing or not records:
        yield Skipped("an included module that was not found" if missing else _NO_BUGS)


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
    return openshift_records(text.splitlines(), stream, edition="text")
