"""GitHub's issues and their comments, from the REST API or from `gh issue list --json`."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.json_stream import JsonItem
from knowledge.formats.markup.markdown import markdown_to_text
from knowledge.formats.markup.text import one_line
from knowledge.formats.outcomes import Item, Skipped
from knowledge.formats.shapes import has_keys, shaped
from knowledge.formats.times import utc_time
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Comment, Discussion, Report, Source

_ISSUE_LINK = re.compile(r"/([\w.-]{1,100}/[\w.-]{1,100})/(issues|pull)/(\d{1,9})/?$")
_DUPLICATE = re.compile(r"Duplicate of #(\d{1,9})\.?$", re.IGNORECASE)  # GitHub's keyword, alone in a comment


class _GitHubComment(Struct, frozen=True):
    id: int | str = ""
    body: str | None = None
    created_at: str = ""
    issue_url: str = ""
    html_url: str = ""


class _GitHubThread(Struct, frozen=True):
    comments: tuple[_GitHubComment, ...]


class _GitHubIssue(Struct, frozen=True):
    number: int
    title: str
    body: str | None = None
    url: str = ""
    html_url: str = ""
    state: str = ""
    state_reason: str | None = None
    updated_at: str = ""
    comments: int | tuple[_GitHubComment, ...] | None = None  # the API gives only a count


def read(_file: File, item: JsonItem) -> Iterator[Item]:
    if any(has_keys(item.value, "number", "title", link) for link in ("url", "html_url")):
        yield read_issue(item.value) or Skipped("a pull request")
    elif has_keys(item.value, "issue_url", "body"):
        yield read_comment(item.value) or Skipped("a comment on a pull request")


def read_issue(issue: object, comments: Sequence[object] | None = None) -> Report | None:
    """An issue as a report, which is partial without its comments. None for a pull request."""
    found = shaped(issue, _GitHubIssue, "a GitHub issue")
    link = _link(found.html_url or found.url)
    if link[2] == "pull" or (isinstance(issue, dict) and issue.get("pull_request") is not None):
        return None
    thread = found.comments if isinstance(found.comments, tuple) else None
    if comments is not None:
        thread = shaped({"comments": comments}, _GitHubThread, "GitHub comments").comments
    said = tuple(comment for comment in map(_comment, thread or ()) if comment.text)
    repository, issue_id = link[1], f"{link[1]}#{link[3]}"
    return Report(
        Source.GITHUB,
        issue_id,
        title=one_line(found.title) or issue_id,
        url=one_line(found.html_url or found.url).replace("//api.github.com/repos/", "//github.com/"),
        aliases=tuple(f"{repository}#{same[1]}" for each in said if (same := _DUPLICATE.match(each.text))),
        handle=_handle(link),
        product=repository,
        status=one_line(found.state).lower(),
        resolution=one_line(found.state_reason).replace("_", " "),
        description=markdown_to_text(found.body),
        comments=said,
        updated=utc_time(found.updated_at),
        partial=thread is None and found.comments != 0,
    )


def read_comment(comment: object) -> Discussion | None:
    """A comment saved apart from its issue. None if it is on a pull request."""
    found = shaped(comment, _GitHubComment, "a GitHub comment")
    if "/pull/" in found.html_url:
        return None
    return Discussion(_handle(_link(found.issue_url)), (_comment(found),))


def _link(url: str) -> re.Match[str]:
    if link := _ISSUE_LINK.search(url[-300:]):
        return link
    raise KnownbugError(f"`{one_line(url)[:100]}` is not the address of a GitHub issue")


def _handle(link: re.Match[str]) -> str:
    return f"github:{link[1].lower()}#{link[3]}"


def _comment(found: _GitHubComment) -> Comment:
    return Comment(
        markdown_to_text(found.body), id=one_line(str(found.id)), created=utc_time(found.created_at)
    )
