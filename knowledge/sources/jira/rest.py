"""Jira's REST API: v2, whose texts are wiki markup, and v3, whose texts are document trees."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.json_stream import JsonItem
from knowledge.formats.markup.adf import adf_to_text
from knowledge.formats.markup.text import one_line
from knowledge.formats.markup.wiki import wiki_to_text
from knowledge.formats.outcomes import NO_COMMENTS, FileFaultError, Item, or_else
from knowledge.formats.shapes import has_keys, shaped
from knowledge.formats.times import utc_time
from knowledge.model.records import Comment, Discussion, Report, Withdrawal
from knowledge.sources.jira.report import (
    DOC_TEXT_FIELDS,
    TARGET_FIELDS,
    JiraIssue,
    as_report,
    handle,
    site_of,
)

# For exports that do not name their fields: the ids on Red Hat's site, now and before it moved.
_RED_HAT_NAMES = {
    "customfield_10783": "Release Note Text",
    "customfield_12317313": "Release Note Text",
    "customfield_10855": "Target Version",
    "customfield_12319940": "Target Version",
}
_RED_HAT_SITES = ("https://redhat.atlassian.net", "https://issues.redhat.com")
_ISSUE_IN_LINK = re.compile(r"/issue/([\w-]{1,40})/comment")

_Text = str | dict[str, object] | None


class _Named(Struct, frozen=True):
    name: str = ""
    key: str = ""


class _Link(Struct, frozen=True, rename="camel"):
    type: _Named = _Named()
    inward_issue: _Named | None = None
    outward_issue: _Named | None = None


class _JiraComment(Struct, frozen=True, rename={"link": "self", "public": "jsdPublic"}):
    id: str | int = ""
    link: str = ""
    body: _Text = None
    created: str | None = None
    visibility: object = None
    public: bool | None = None  # False for a service desk's internal note


class _JiraThread(Struct, frozen=True):
    comments: tuple[_JiraComment, ...] = ()
    total: int = 0


class _Fields(Struct, frozen=True, rename="camel"):
    summary: str | None = None
    description: _Text = None
    project: _Named | None = None
    components: tuple[_Named, ...] | None = None
    status: _Named | None = None
    resolution: _Named | None = None
    versions: tuple[_Named, ...] | None = None
    fix_versions: tuple[_Named, ...] | None = None
    issuelinks: tuple[_Link, ...] | None = None
    comment: _JiraThread | None = None
    security: object = None
    updated: str | None = None


class _IssueDocument(Struct, frozen=True, rename={"link": "self"}):
    key: str
    fields: dict[str, object]
    id: str | int = ""
    link: str = ""
    names: dict[str, str] | None = None


def read(file: File, item: JsonItem) -> Iterator[Item]:
    if _lacks_fields(*item):
        raise FileFaultError("a Jira search that holds only ids: ask for `fields=*all`")
    if _is_issue(item.value):
        names = shaped(item.page.get("names") or {}, dict[str, str], "Jira's names of fields")
        yield read_issue(item.value, names=names, include_private=file.include_private)
    elif _is_comment_page(item.value):
        yield from or_else(_comment_page(item.value, include_private=file.include_private), NO_COMMENTS)


def _is_issue(value: object) -> bool:
    return has_keys(value, "key", "fields")


def _lacks_fields(value: object, page: Mapping[str, object]) -> bool:
    """Whether it is a bare id, which is all that Jira Cloud's search gives unless asked for more."""
    return ("isLast" in page or "nextPageToken" in page) and has_keys(value, "id") and not _is_issue(value)


def _is_comment_page(value: object) -> bool:
    return has_keys(value, "comments", "startAt")


def read_issue(
    issue: object,
    *,
    names: Mapping[str, str] | None = None,
    base_url: str | None = None,
    include_private: bool = False,
) -> Report | Withdrawal:
    """One issue. `names` gives each custom field's name by its id. Without all comments it is partial."""
    found = shaped(issue, _IssueDocument, "a Jira issue with its fields")
    fields = shaped(found.fields, _Fields, f"a Jira issue ({one_line(found.key)[:40]})")
    site = (base_url or site_of(found.link)).rstrip("/")
    is_red_hats = site in _RED_HAT_SITES or found.key.startswith("OCPBUGS-")
    names = names or found.names or (_RED_HAT_NAMES if is_red_hats else {})
    custom = {name.lower(): value for key, name in names.items() if (value := found.fields.get(key))}
    links = ((link.type.name, link.inward_issue or link.outward_issue) for link in fields.issuelinks or ())
    thread = fields.comment
    parts = JiraIssue(
        key=found.key,
        number=one_line(str(found.id)),
        site=site,
        title=fields.summary or "",
        project=fields.project.name if fields.project else "",
        components=_names(fields.components),
        status=fields.status.name if fields.status else "",
        resolution=fields.resolution.name if fields.resolution else "",
        versions=_names(fields.versions),
        targets=(*_names(fields.fix_versions), *_targets(custom)),
        doc_text=next((_text(custom[name]) for name in DOC_TEXT_FIELDS if name in custom), ""),
        description=_text(fields.description),
        links=tuple((kind, other.key) for kind, other in links if other and other.key),
        comments=_comments(thread, include_private) if thread else (),
        updated=fields.updated or "",
        restricted=bool(fields.security),
        partial=thread is None or len(thread.comments) < thread.total,
    )
    return as_report(parts, include_private=include_private)


def _comment_page(page: object, *, include_private: bool = False) -> Iterator[Discussion]:
    """The answer of `/issue/KEY/comment`."""
    thread = shaped(page, _JiraThread, "a page of Jira comments")
    link = thread.comments[0].link if thread.comments else ""
    if (issue := _ISSUE_IN_LINK.search(link)) and (comments := _comments(thread, include_private)):
        yield Discussion(handle(site_of(link), issue[1]), comments)


def _comments(thread: _JiraThread, include_private: bool) -> tuple[Comment, ...]:
    return tuple(
        Comment(_text(each.body), id=one_line(str(each.id)), created=utc_time(each.created))
        for each in thread.comments
        if include_private or not (each.visibility or each.public is False)
    )


def _text(value: object) -> str:
    if isinstance(value, dict):
        return adf_to_text(value)
    return wiki_to_text(value) if isinstance(value, str) else ""


def _names(values: tuple[_Named, ...] | None) -> tuple[str, ...]:
    return tuple(value.name for value in values or () if value.name)


def _targets(custom: Mapping[str, object]) -> Iterator[str]:
    """The target versions. A custom field may hold text, a version, an option, or a list of these."""
    for value in filter(None, map(custom.get, TARGET_FIELDS)):
        for each in value if isinstance(value, list) else [value]:
            name = each.get("name") or each.get("value") if isinstance(each, dict) else each
            if isinstance(name, str):
                yield name
