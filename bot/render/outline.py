"""What a reply says and in which order, so that the terminal and Slack use the same words.

Every text here may be foreign: a renderer escapes it, and cuts it to fit.
"""

from dataclasses import dataclass
from itertools import groupby

from bot.render.card import Card, card
from knowledge.answer import Answer, Result, Status, Verdict
from knowledge.versions.version import Version

NOTHING_KNOWN = "Nothing known about this."

_STATUS_WORDS = {
    Status.AFFECTED: "affected",
    Status.LIKELY_AFFECTED: "likely affected",
    Status.NOT_AFFECTED: "not affected",
}


@dataclass(frozen=True, slots=True)
class Row:
    """A bug on one line."""

    id: str
    title: str
    url: str | None
    remark: str  # "affected, fixed in 4.16.9"; may be empty


@dataclass(frozen=True, slots=True)
class Group:
    heading: str  # may be empty
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Outline:
    """A reply, top to bottom. Any part may be empty."""

    heading: str
    url: str | None  # where the heading links to
    card_heading: str  # the group of a list that the card belongs to
    card: Card | None  # the one bug that is shown in full
    groups: tuple[Group, ...]
    notes: tuple[str, ...]
    page: str  # "1 to 10 of 37", if a list has more than this page


def outline(answer: Answer) -> Outline:
    """A match, and the first page of a list, show their first bug in full. The rest get a line each."""
    has_card = answer.verdict in (Verdict.MATCH, Verdict.LIST) and answer.results and not answer.offset
    first, rest = (answer.results[0], answer.results[1:]) if has_card else (None, answer.results)
    return Outline(
        heading=answer.heading or _HEADINGS.get(answer.verdict, ""),
        url=answer.url,
        card_heading=first.group if first else "",
        card=card(first, assumed=answer.version_assumed) if first else None,
        groups=_groups(answer, rest, shown=first.group if first else ""),
        notes=answer.notes + _assumption(answer, first),
        page=_page(answer),
    )


_HEADINGS = {Verdict.NONE: NOTHING_KNOWN, Verdict.RELATED: "No sure match. These may be related:"}


def _groups(answer: Answer, results: tuple[Result, ...], shown: str) -> tuple[Group, ...]:
    groups = []
    for name, members in groupby(results, key=lambda result: result.group):
        heading = "Also similar" if answer.verdict is Verdict.MATCH else name
        if heading and heading == shown:
            heading = f"{heading}, continued"
        groups.append(Group(heading, tuple(_row(result, answer.version) for result in members)))
    return tuple(groups)


def _row(result: Result, version: str | None) -> Row:
    bug = result.bug
    if bug.facts.dismissed:
        return Row(bug.id, bug.title, bug.url, "closed as not a bug")
    remarks = [_status_remark(result, version), _fix_remark(result, version)]
    return Row(bug.id, bug.title, bug.url, ", ".join(filter(None, remarks)))


def _status_remark(result: Result, version: str | None) -> str:
    if not result.standing:
        return ""
    status = result.standing.status
    if status is Status.FIXED:
        return f"{version} has the fix"
    if status is not Status.NOT_AFFECTED and result.bug.facts.condition:
        return "some clusters only"
    return _STATUS_WORDS.get(status, "")


def _fix_remark(result: Result, version: str | None) -> str:
    """The fix that is nearest to the asker's version, or with no version the few newest."""
    if result.standing and result.standing.status in (Status.FIXED, Status.NOT_AFFECTED):
        return ""
    fixed = [fix.version for fix in result.bug.facts.fixes if fix.version]
    if asked := Version.parse(version or ""):
        fixed = [name for name in fixed if (Version.parse(name) or asked) > asked][:1]
    return f"fixed in {', '.join(fixed[-3:])}" if fixed else ""


def _assumption(answer: Answer, first: Result | None) -> tuple[str, ...]:
    """A card's verdict says so itself when the version is assumed."""
    if answer.version_assumed and answer.results and not (first and first.standing):
        return (f"Version {answer.version} is assumed. Name yours if it differs.",)
    return ()


def _page(answer: Answer) -> str:
    if not answer.results or answer.total <= len(answer.results):
        return ""
    return f"{answer.offset + 1} to {answer.offset + len(answer.results)} of {answer.total:,}"
