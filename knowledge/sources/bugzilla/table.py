"""Bugzilla's list of bugs as CSV, with headers for people (`Bug ID`) or for programs (`bug_id`)."""

from collections.abc import Iterable, Iterator

from knowledge.formats.file import File
from knowledge.formats.outcomes import Damaged, Item
from knowledge.formats.tables import TableRow, read_table
from knowledge.model.errors import KnownbugError
from knowledge.sources.bugzilla.report import BugzillaBug, as_report

_TITLE = ("summary", "short desc", "short short desc")


def read(file: File, _head: str) -> Iterator[Item]:
    return read_table(file, _is_bug_list, lambda rows: _bugs(rows, file.include_private))


def _is_bug_list(columns: set[str]) -> bool:
    return "bug id" in columns and not columns.isdisjoint(_TITLE)


def _bugs(rows: Iterable[TableRow], include_private: bool) -> Iterator[Item]:
    for row in rows:
        try:
            yield as_report(_fields(row), include_private=include_private)
        except KnownbugError as error:
            if not row.is_remark:
                yield Damaged(f"line {row.line}: {error}")


def _fields(row: TableRow) -> BugzillaBug:
    return BugzillaBug(
        number=row.number("bug id"),
        title=row.get(*_TITLE),
        product=row.get("product"),
        component=row.get("component"),
        status=row.get("status", "bug status"),
        resolution=row.get("resolution"),
        versions=tuple(row.get("version").split(",")),
        targets=tuple(row.get("target release", "target milestone").split(",")),
        fixed_in=row.get("fixed in version", "cf fixed in"),
        doc_text=row.get("doc text", "cf release notes"),
        same_bugs=(row.number("clone of", "cf clone of"), row.number("duplicate of", "dupe of")),
        updated=row.get("changed", "changeddate", "updated"),
        restricted=bool(row.get("groups", "group", "bug group")),
    )
