"""One Jira issue, whichever export it came in, as a report."""

import re
from dataclasses import dataclass

from knowledge.formats.markup.text import one_line
from knowledge.formats.times import utc_time
from knowledge.model.records import Comment, Report, Source, Withdrawal
from knowledge.text.ids import bug_url

# Custom fields go by name, in lower case: their ids differ from site to site.
DOC_TEXT_FIELDS = ("release note text", "release note", "release notes", "doc text")
TARGET_FIELDS = ("target version", "target version/s", "target versions", "target release")

_SAME_BUG_LINK = re.compile(r"clon|duplic|backport", re.IGNORECASE)
_CLONE_PREAMBLE = re.compile(r"This is a (?:manual )?clone of (?:issue )?([A-Z][A-Z0-9_]{1,19}-\d{1,9})")
_SITE = re.compile(r"(https?://\S{1,200}?)/(?:rest/api|browse|secure)/")


@dataclass(frozen=True, slots=True, kw_only=True)
class JiraIssue:
    """An issue's fields, with its texts converted to plain text."""

    key: str
    number: str = ""  # Jira's internal id
    site: str = ""
    title: str = ""
    project: str = ""
    components: tuple[str, ...] = ()
    status: str = ""
    resolution: str = ""
    versions: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    doc_text: str = ""
    description: str = ""
    links: tuple[tuple[str, str], ...] = ()  # the type of link and the other issue's key
    comments: tuple[Comment, ...] = ()
    updated: str = ""
    restricted: bool = False
    partial: bool = False


def as_report(issue: JiraIssue, *, include_private: bool) -> Report | Withdrawal:
    key = one_line(issue.key).upper()
    linked = [one_line(other).upper() for kind, other in issue.links if _SAME_BUG_LINK.search(kind)]
    resolution = one_line(issue.resolution)
    report = Report(
        Source.JIRA,
        key,
        title=one_line(issue.title) or ("" if issue.partial else key),
        url=f"{issue.site}/browse/{key}" if issue.site else bug_url(key),
        aliases=tuple(
            other for other in dict.fromkeys(linked + cloned_from(issue.description)) if other != key
        ),
        handle=handle(issue.site, issue.number),
        product=one_line(issue.project) or key.rpartition("-")[0],
        component=one_line(", ".join(issue.components)),
        status=one_line(issue.status),
        resolution="" if resolution.lower() == "unresolved" else resolution,
        versions=tuple(map(one_line, issue.versions)),
        target_versions=tuple(dict.fromkeys(map(one_line, issue.targets))),
        doc_text=issue.doc_text,
        description=issue.description,
        comments=tuple(comment for comment in issue.comments if comment.text),
        updated=utc_time(issue.updated),
        partial=issue.partial,
    )
    return Withdrawal.restricting(report) if issue.restricted and not include_private else report


def cloned_from(description: str) -> list[str]:
    """The originals that a backport names in its first lines."""
    return _CLONE_PREAMBLE.findall(description, 0, 1000)


def handle(site: str, number: str) -> str:
    """What ties a saved page of comments to its issue. Such a page has only the internal id."""
    return f"jira:{site.partition('//')[2]}:{number}" if number else ""


def site_of(link: str) -> str:
    """The address of a Jira, from any link into it."""
    found = _SITE.match(one_line(link))
    return found[1] if found else ""
