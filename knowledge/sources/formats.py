"""Tells a file's format from its content, and hands it to that format's reader."""

import re
from collections.abc import Iterable, Iterator

from knowledge.model.errors import KnownbugError
from knowledge.sources import entries, releases
from knowledge.sources.bugzilla import table as bugzilla_table
from knowledge.sources.bugzilla.xml import read_bugzilla_xml
from knowledge.sources.export import read_export
from knowledge.sources.files.archives import ARCHIVE_EXTENSIONS, OFFICE_EXTENSIONS
from knowledge.sources.files.file import File
from knowledge.sources.files.tables import find_header, rows
from knowledge.sources.files.yaml_documents import yaml_documents
from knowledge.sources.jira import table as jira_table
from knowledge.sources.jira.xml import read_jira_xml
from knowledge.sources.json_formats import read_json
from knowledge.sources.notes.bundle import Document, is_asciidoc_notes
from knowledge.sources.notes.plain import is_plain_notes, read_plain_notes
from knowledge.sources.outcomes import STRAY, Item, Skipped, or_else
from knowledge.sources.runbooks import alert_name, read_runbook
from knowledge.sources.threads.page import read_page
from knowledge.sources.threads.text import has_tracker_marks, read_thread, tells_of_a_fault
from knowledge.sources.updates import graph_data
from knowledge.sources.updates.risks import Exposure
from knowledge.text import wordlists

# What a reader may give: an item, or a piece that needs other files to become one.
Piece = Item | Exposure | Document

_JSON = {".json", ".jsonl", ".ndjson"}
_YAML = {".yaml", ".yml"}
_TABLE = {".csv", ".tsv"}
_ASCIIDOC = {".adoc", ".asciidoc"}
_MARKDOWN = {".md", ".markdown"}
_PLAIN = {".txt", ".text", ""}
_PROSE = {*_PLAIN, *_MARKDOWN, *_ASCIIDOC, ".rst"}

_PAGE_ROOTS = {"html", "head", "body", "title", "meta", "div", "table"}
_EXPECTED = {
    **dict.fromkeys(
        _TABLE, ": a table needs `Bug ID` or `Issue key` with `Summary`, or `version` with `erratum`"
    ),
    **dict.fromkeys(_YAML, ": an entry needs a `title` and an `id`, `errors`, a `cause` or `steps`"),
}

_EXPORT_START = re.compile(r'\s*+\{\s*+"knownbug_export"')
_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_JSON_KEYS = re.compile(r'"(?:issues|bugs|fields|summary|nodes|document|comments|html_url|issue_url)"\s*+:')
_YAML_START = re.compile(r"(?:(?:#.*+|---|[ \t]*+)\n)*+(?:- )?(?:id|title|to): ")
_MARKUP_ROOT = re.compile(
    r"(?:\s++|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE(?:[^>\[]++|\[[^\]]*+\])*+>)*+<([a-z]++)",
    re.DOTALL | re.IGNORECASE,
)
_LICENCE = re.compile(
    r"WITHOUT WARRANT|GENERAL PUBLIC LICENSE|Public License|TERMS AND CONDITIONS|Apache License"
)


def read_file(file: File, *, include_private: bool) -> Iterator[Piece]:
    """A file of no known format is a mistake if it was asked for by name, and else merely lies about."""
    if _is_boilerplate(file):
        yield STRAY
        return
    pieces = iter(_read(file, include_private))
    if (first := next(pieces, None)) is None:
        yield _unrecognised(file)
    else:
        yield first
        yield from pieces


def is_export(file: File) -> bool:
    return bool(_EXPORT_START.match(file.head))


def _is_boilerplate(file: File) -> bool:
    first = re.split(r"[-_.]", file.path.name)[0]
    name = first if first.isupper() else file.path.stem  # LICENSE-APACHE, but not license-expired
    return name.lower() in wordlists.words("sources/stray_names") and file.extension in _PROSE


def _unrecognised(file: File) -> Skipped:
    """Raises where the user expects the file to load: it was named, or its extension promises data."""
    if file.extension in OFFICE_EXTENSIONS:
        reason = "a spreadsheet or document: save it as CSV or text"
        if not file.named:
            return Skipped(reason)
        raise KnownbugError(reason)
    promises_data = file.extension in {*_JSON, *_TABLE, *ARCHIVE_EXTENSIONS, ".xml"}
    if not file.head.strip() and (file.named or promises_data):
        raise KnownbugError("the file is empty")
    if file.extension in ARCHIVE_EXTENSIONS:
        raise KnownbugError(f"not a valid {file.extension} archive")
    if file.is_binary and (file.named or promises_data):
        raise KnownbugError("binary data, not text")
    if file.named:
        raise KnownbugError(STRAY.reason + _EXPECTED.get(file.extension, ""))
    return STRAY


def _read(file: File, include_private: bool) -> Iterable[Piece]:
    """Content that is beyond doubt decides. The extension settles only which fault to report."""
    head = file.head
    if file.is_binary or file.extension in OFFICE_EXTENSIONS or not head.strip():
        return ()
    if is_export(file):
        return read_export(file.text())
    if _JSON_START.match(head) and _JSON_KEYS.search(head):
        return read_json(file, include_private=include_private)
    if root := _MARKUP_ROOT.match(head):
        return _read_markup(file, root[1].lower(), include_private)
    if table := _read_table(file, include_private):
        return or_else(table, Skipped("an empty list"))
    if file.extension in _JSON:
        return read_json(file, include_private=include_private)
    if file.extension == ".xml":
        return read_bugzilla_xml(file.text(), include_private=include_private)
    return _read_yaml(file) if _is_yaml(file) else _read_prose(file)


def _is_yaml(file: File) -> bool:
    """A thread's header may start as an entry does."""
    return file.extension in _YAML or (
        bool(_YAML_START.match(file.head)) and not has_tracker_marks(file.head)
    )


def _read_markup(file: File, root: str, include_private: bool) -> Iterable[Piece]:
    if root == "rss":
        return read_jira_xml(file.text(), include_private=include_private)
    if root == "bugzilla" or file.extension == ".xml":
        return read_bugzilla_xml(file.text(), include_private=include_private)
    if root not in _PAGE_ROOTS:
        return _read_prose(file)
    if page := read_page(file.read_text(), file.path.stem, include_private=include_private):
        return [page]
    if file.extension in {*_JSON, *_TABLE, *_YAML}:
        raise KnownbugError("holds a web page instead of data: did the download need a login?")
    return ()


def _read_table(file: File, include_private: bool) -> Iterator[Piece] | None:
    if file.extension in {*_YAML, *_MARKDOWN, *_ASCIIDOC}:
        return None
    if header := find_header(file.head, bugzilla_table.is_bug_list):
        return bugzilla_table.read_bug_list(rows(file.text(), header), include_private=include_private)
    if header := find_header(file.head, jira_table.is_issue_table):
        return jira_table.read_issue_table(rows(file.text(), header), include_private=include_private)
    if header := find_header(file.head, releases.is_release_table):
        return releases.read_release_table(rows(file.text(), header))
    return None


def _read_yaml(file: File) -> Iterator[Piece]:
    text = file.read_text()
    documents = yaml_documents(text)
    if entries.are_entries(documents):
        yield from entries.entries_of(documents, file.path.stem)
    elif documents and graph_data.is_blocked_edge(documents[0]):
        yield from graph_data.read_blocked_edge(documents[0], text)
    elif documents and graph_data.is_channel(documents[0]):
        yield from graph_data.read_channel(documents[0])


def _read_prose(file: File) -> Iterator[Piece]:
    head = file.head
    if file.extension in _TABLE or file.extension in ARCHIVE_EXTENSIONS:
        return
    may_lack_marks = (file.named or file.extension in _PLAIN) and not _LICENCE.search(head)
    if is_plain_notes(head):
        yield from read_plain_notes(file.read_text(), file.path.name)
    elif file.extension in _ASCIIDOC or is_asciidoc_notes(head):
        yield Document(file.origin, file.path.name, file.read_text(), file.named, file.folder)
    elif (file.named or file.extension in _PROSE) and (alert := alert_name(head, file.path)):
        yield read_runbook(file.read_text(), alert, file.path)
    elif has_tracker_marks(head) or (may_lack_marks and tells_of_a_fault(head)):
        yield read_thread(file.read_text(), file.path.stem)
