"""Tells a file's syntax from its content, and offers it to the sources that read that syntax."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from knowledge.formats.archives import ARCHIVE_EXTENSIONS, OFFICE_EXTENSIONS
from knowledge.formats.file import ASCIIDOC, JSON, MARKDOWN, PROSE, TABLE, YAML, File
from knowledge.formats.json_stream import json_items
from knowledge.formats.markup.html import PAGE_ROOTS
from knowledge.formats.markup.markdown import FRONT_MATTER
from knowledge.formats.markup.text import one_line
from knowledge.formats.outcomes import STRAY, Damaged, FileFaultError, Piece, Skipped
from knowledge.formats.shapes import has_keys
from knowledge.formats.yaml_documents import yaml_documents
from knowledge.model.errors import KnownbugError
from knowledge.sources.definition import Content, Reader
from knowledge.sources.export import is_export, read_export
from knowledge.sources.registry import readers
from knowledge.sources.threads.text import is_from_tracker

# Names, less the extension, of files that lie beside data and are never reports.
_BOILERPLATE = frozenset({
    "readme", "license", "licence", "copying", "notice", "authors", "owners", "maintainers", "contributing",
    "changelog", "sources", "requirements", "index", "robots", "makefile", "version",
})  # fmt: skip
_EXPECTED = {
    **dict.fromkeys(
        TABLE, ": a table needs `Bug ID` or `Issue key` with `Summary`, or `version` with `erratum`"
    ),
    **dict.fromkeys(YAML, ": an entry needs a `title` and an `id`, `errors`, a `cause` or `steps`"),
}

_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_JSON_KEYS = re.compile(
    r'"(?:issues|bugs|fields|summary|nodes|document|comments|html_url|issue_url|former_names)"\s*+:'
)
_YAML_START = re.compile(
    r"(?:(?:#.*+|---|[ \t]*+)\n)*+(?:(?:- )?(?:id|title|to): |apiVersion: v1\nkind: ConfigMap)"
)
_MARKUP_ROOT = re.compile(
    r"(?:\s++|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE(?:[^>\[]++|\[[^\]]*+\])*+>)*+<([a-z]++)",
    re.DOTALL | re.IGNORECASE,
)


def read_file(file: File) -> Iterator[Piece]:
    """Reads a file in any known format. An unknown one is an error if it was named, and is else skipped."""
    if _is_boilerplate(file):
        return iter([STRAY])
    return _started(_read(file)) or iter([_unrecognised(file)])


def _is_boilerplate(file: File) -> bool:
    first = re.split(r"[-_.]", file.path.name)[0]
    name = first if first.isupper() else file.path.stem  # LICENSE-APACHE, but not license-expired
    return name.lower() in _BOILERPLATE and file.extension in PROSE


def _unrecognised(file: File) -> Skipped:
    """Why a file is skipped. Raises instead if it was named, or if its extension promises data."""
    if file.extension in OFFICE_EXTENSIONS:
        reason = "a spreadsheet or document: save it as CSV or text"
        if not file.named:
            return Skipped(reason)
        raise KnownbugError(reason)
    promises_data = file.extension in {*JSON, *TABLE, *ARCHIVE_EXTENSIONS, ".xml"}
    if not file.head.strip() and (file.named or promises_data):
        raise KnownbugError("the file is empty")
    if file.extension in ARCHIVE_EXTENSIONS:
        raise KnownbugError(f"not a valid {file.extension} archive")
    if file.is_binary and (file.named or promises_data):
        raise KnownbugError("binary data, not text")
    if file.named:
        raise KnownbugError(STRAY.reason + _EXPECTED.get(file.extension, ""))
    return STRAY


def _read(file: File) -> Iterable[Piece]:
    """Picks the syntax by the content. The extension settles only which fault to report."""
    head, extension = file.head, file.extension
    if file.is_binary or extension in OFFICE_EXTENSIONS or not head.strip():
        return ()
    if is_export(file):
        return read_export(file.text())
    if _JSON_START.match(head) and _JSON_KEYS.search(head):
        return _read_json(file)
    if root := _MARKUP_ROOT.match(head):
        return _read_markup(file, root[1].lower())
    may_be_table = extension not in {*YAML, *MARKDOWN, *ASCIIDOC}
    if may_be_table and (table := _offer(file, head, (source.table for source in readers()))):
        return table
    if extension in JSON:
        return _read_json(file)
    if extension == ".xml":
        return _read_markup(file, "")
    if _is_yaml(file):
        documents = yaml_documents(file.read_text())
        return (documents and _offer(file, documents, (source.yaml for source in readers()))) or ()
    return _read_prose(file)


def _is_yaml(file: File) -> bool:
    """Whether it is YAML, and not a thread's header or a page's front matter that starts like an entry."""
    if file.extension in YAML or not _YAML_START.match(file.head):
        return file.extension in YAML
    front = FRONT_MATTER.match(file.head)
    is_page = front and (file.extension in MARKDOWN or "\n## " in file.head[front.end() - 1 :])
    return not (is_page or is_from_tracker(file.head))


def _offer(
    file: File, content: Content, candidates: Iterable[Reader[Content] | None]
) -> Iterator[Piece] | None:
    """What the first reader to recognise the content reads from it. None if none does."""
    return next(filter(None, (_started(read(file, content)) for read in candidates if read)), None)


def _started(pieces: Iterable[Piece]) -> Iterator[Piece] | None:
    """The same pieces, or None if there are none."""
    rest = iter(pieces)
    return None if (first := next(rest, None)) is None else chain([first], rest)


def _read_prose(file: File) -> Iterable[Piece]:
    is_prose = file.extension not in {*TABLE, *ARCHIVE_EXTENSIONS}
    return (is_prose and _offer(file, file.head, (source.prose for source in readers()))) or ()


def _read_markup(file: File, root: str) -> Iterable[Piece]:
    if pieces := _offer(file, root, (source.markup for source in readers())):
        return pieces
    if root in PAGE_ROOTS and file.extension in {*JSON, *TABLE, *YAML}:
        raise KnownbugError("holds a web page instead of data: did the download need a login?")
    return () if root in {*PAGE_ROOTS, "rss", "bugzilla"} or file.extension == ".xml" else _read_prose(file)


def _read_json(file: File) -> Iterator[Piece]:
    """Reads each item, going on after a bad one. Yields nothing for JSON of some other kind."""
    number, is_ours = 0, False
    for number, item in enumerate(json_items(file.text()), start=1):
        try:
            pieces = list(
                _offer(file, item, (source.json for source in readers())) or _refuse_service_error(item.value)
            )
        except FileFaultError:
            raise
        except KnownbugError as error:
            pieces = [Damaged(f"item {number}: {error}" if number > 1 or item.page else str(error))]
        if is_ours and not pieces:
            pieces = [Damaged(f"item {number}: not a report, as those before it are")]
        is_ours |= bool(pieces)
        yield from pieces
    if not number:
        yield Skipped("an empty list")


def _refuse_service_error(value: object) -> tuple[()]:
    """Raises if the value is the error that a failed download from Bugzilla, GitHub or Jira leaves."""
    if isinstance(value, dict):
        is_error = has_keys(value, "error", "code") or "documentation_url" in value
        if message := str(value.get("message" if is_error else "errorMessages") or "").strip("[]'"):
            raise KnownbugError(f"holds the service's error instead of data: {one_line(message)[:200]}")
    return ()
