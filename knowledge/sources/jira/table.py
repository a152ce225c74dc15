"""Jira's CSV export, which repeats a column for each of an issue's versions, comments and links."""

import re
from collections.abc import Iterable, Iterator

from knowledge.formats.file import File
from knowledge.formats.markup.wiki import wiki_to_text
from knowledge.formats.outcomes import Damaged, Item
from knowledge.formats.tables import TableRow, read_table
from knowledge.formats.times import utc_time
from knowledge.model.records import Comment
from knowledge.sources.jira.report import DOC_TEXT_FIELDS, TARGET_FIELDS, JiraIssue, as_report

_KEY = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,30}-[0-9]{1,12}|[0-9]{1,12}")
_DATE_AND_AUTHOR = re.compile(r"(\d[^;\n]{5,40});[^;\n]{0,200};")


def read(file: File, _head: str) -> Iterator[Item]:
    return read_table(file, _is_issue_table, lambda rows: _issues(rows, file.include_private))


def _is_issue_table(columns: set[str]) -> bool:
    has_id = not columns.isdisjoint(("issue key", "issue id")) or {"key", "status"} <= columns
    return has_id and "summary" in columns


def _issues(rows: Iterable[TableRow], include_private: bool) -> Iterator[Item]:
    for row in rows:
        key = row.get("issue key", "key") or row.number("issue id")
        if _KEY.fullmatch(key):
            yield as_report(_issue(row, key), include_private=include_private)
        elif not row.is_remark:
            yield Damaged(f"line {row.line}: `{key[:40]}` is not an issue's key or id")


def _issue(row: TableRow, key: str) -> JiraIssue:
    """A row as an issue. It is partial, because whoever exports chooses the columns."""
    links = [column for column in row.cells if column.startswith(("inward issue link", "outward issue link"))]
    return JiraIssue(
        key=key,
        title=row.get("summary"),
        project=row.get("project name"),
        components=_values(row, "component s", "components", "component"),
        status=row.get("status"),
        resolution=row.get("resolution"),
        versions=_values(row, "affects version s", "affects versions"),
        targets=_values(row, "fix version s", "fix versions", *_custom(TARGET_FIELDS)),
        doc_text=wiki_to_text(row.get(*_custom(DOC_TEXT_FIELDS))),
        description=wiki_to_text(row.get("description")),
        links=tuple((column, other) for column in links for other in row.every(column)),
        comments=tuple(map(_comment, row.every("comment", "comments"))),
        updated=row.get("updated"),
        restricted=bool(row.get("security level")),
        partial=True,
    )


def _values(row: TableRow, *columns: str) -> tuple[str, ...]:
    return tuple(value.strip() for cell in row.every(*columns) for value in cell.split(", "))


def _custom(names: tuple[str, ...]) -> list[str]:
    return [prefix + name.replace("/", " ") for name in names for prefix in ("custom field ", "")]


def _comment(cell: str) -> Comment:
    """The comment in a cell such as `30/Sep/21 17:20;author;text`."""
    if found := _DATE_AND_AUTHOR.match(cell):
        return Comment(wiki_to_text(cell[found.end() :]), created=utc_time(found[1]))
    return Comment(wiki_to_text(cell))
