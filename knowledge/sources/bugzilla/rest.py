"""Bugzilla's REST API, and the JSON that its command-line client prints."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.json_stream import JsonItem
from knowledge.formats.outcomes import NO_COMMENTS, Item, or_else
from knowledge.formats.shapes import has_keys, shaped
from knowledge.model.records import Comment, Discussion, Report, Withdrawal
from knowledge.sources.bugzilla.report import BugzillaBug, as_report, comment, handle

_Names = str | tuple[str, ...] | None  # Red Hat has lists where upstream has one value


class _BugzillaComment(Struct, frozen=True):
    text: str | None = None
    id: int | None = None
    count: int | None = None
    creation_time: str | None = None
    is_private: bool | None = None
    private_groups: tuple[object, ...] | None = None


class _BugzillaThread(Struct, frozen=True):
    comments: tuple[_BugzillaComment, ...]


class _CommentPage(Struct, frozen=True):
    bugs: dict[int, _BugzillaThread]


class _Bug(Struct, frozen=True):
    id: int
    summary: str | None = None
    product: str | None = None
    component: _Names = None
    status: str | None = None
    resolution: str | None = None
    version: _Names = None
    target_release: _Names = None
    target_milestone: _Names = None
    cf_fixed_in: str | None = None
    cf_release_notes: str | None = None
    cf_clone_of: int | str | None = None
    dupe_of: int | str | None = None
    duplicates: tuple[int, ...] | None = None
    groups: tuple[object, ...] | None = None
    last_change_time: str | None = None
    weburl: str | None = None
    comments: tuple[_BugzillaComment, ...] | None = None


def read(file: File, item: JsonItem) -> Iterator[Item]:
    if _is_bug(item.value):
        yield read_bug(item.value, include_private=file.include_private)
    elif _is_comment_page(item.value):
        yield from or_else(_comment_page(item.value, include_private=file.include_private), NO_COMMENTS)


def _is_bug(value: object) -> bool:
    return any(
        has_keys(value, "id", "summary", key) for key in ("product", "component", "resolution", "status")
    )


def _is_comment_page(value: object) -> bool:
    threads = value.get("bugs") if isinstance(value, dict) else None
    return isinstance(threads, dict) and any(has_keys(thread, "comments") for thread in threads.values())


def read_bug(
    bug: object,
    *,
    comments: Sequence[object] | None = None,
    base_url: str | None = None,
    include_private: bool = False,
) -> Report | Withdrawal:
    """One of `bugs[]`. With no comments, given apart or inside it, the report is partial."""
    found = shaped(bug, _Bug, "a Bugzilla bug")
    thread = found.comments
    if comments is not None:
        thread = shaped({"comments": comments}, _BugzillaThread, "Bugzilla comments").comments
    same_bugs = (found.cf_clone_of, found.dupe_of, *(found.duplicates or ()))
    fields = BugzillaBug(
        number=str(found.id),
        site=base_url or (found.weburl or "").partition("show_bug.cgi")[0],
        title=found.summary or "",
        product=found.product or "",
        component=", ".join(_names(found.component)),
        status=found.status or "",
        resolution=found.resolution or "",
        versions=_names(found.version),
        targets=_names(found.target_release) or _names(found.target_milestone),
        fixed_in=found.cf_fixed_in or "",
        doc_text=found.cf_release_notes or "",
        same_bugs=tuple(str(number) for number in same_bugs if number),
        comments=None if thread is None else _comments(thread, include_private),
        updated=found.last_change_time or "",
        restricted=bool(found.groups),
    )
    return as_report(fields, include_private=include_private)


def _comment_page(page: object, *, include_private: bool = False) -> Iterator[Discussion]:
    """The answer of `/rest/bug/N/comment`."""
    for number, thread in shaped(page, _CommentPage, "a page of Bugzilla comments").bugs.items():
        if comments := _comments(thread.comments, include_private):
            yield Discussion(handle(str(number)), comments)


def _comments(thread: tuple[_BugzillaComment, ...], include_private: bool) -> tuple[Comment, ...]:
    return tuple(
        comment(
            each.text or "",
            at if each.count is None else each.count,
            str(each.id or ""),
            each.creation_time or "",
        )
        for at, each in enumerate(thread)
        if include_private or not (each.is_private or each.private_groups)
    )


def _names(value: _Names) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value or ()
