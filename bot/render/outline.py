"""What a reply says and in which order, so that the terminal and Slack use the same words.

Every text here may be foreign: a renderer escapes it, and cuts it to fit.
"""

from dataclasses import dataclass
from itertools import groupby

from bot.render.card import Card, Section, card
from bot.render.follow_up import follow_up_card
from bot.render.plan import beside_plan, plan_heading, plan_sections
from knowledge.model.answer import (
    Answer,
    Listing,
    NothingKnown,
    RequestedFacts,
    Result,
    Status,
    UpdatePlan,
    Verdict,
)
from knowledge.model.records import Kind
from knowledge.versions.version import Version

_HEADINGS = {
    Verdict.NONE: "Nothing known about this.",
    Verdict.RELATED: "No sure match. These may be related:",
}
_STATUS_WORDS = {Status.AFFECTED: "affected", Status.LIKELY_AFFECTED: "likely affected"}
_MOST_FIXES = 3  # on one line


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
    sections: tuple[Section, ...] = ()  # shown right after the heading


def outline(answer: Answer) -> Outline:
    """A match, and the first page of a list, show their first bug in full. The rest get a line each."""
    if isinstance(answer, RequestedFacts):
        facts = follow_up_card(answer.results[0], answer.topics, assumed=answer.version_assumed)
        return Outline("", None, "", facts, (), answer.notes, "")
    if isinstance(answer, UpdatePlan) and not answer.offset:
        results, notes = beside_plan(answer, answer.plan)
        groups, sections = _groups(answer, results, shown=""), plan_sections(answer.plan)
        return Outline(plan_heading(answer.plan), None, "", None, groups, notes, _page(answer), sections)
    offset = answer.offset if isinstance(answer, Listing) else 0
    title, url = (answer.heading, answer.url) if isinstance(answer, Listing | NothingKnown) else ("", None)
    has_card = answer.verdict in (Verdict.MATCH, Verdict.LIST) and answer.results and not offset
    first, rest = (answer.results[0], answer.results[1:]) if has_card else (None, answer.results)
    rest = tuple(result for result in rest if result.worth_showing)
    heading = _HEADINGS.get(answer.verdict if first or rest or title else Verdict.NONE, "")
    return Outline(
        heading=title or heading,
        url=url,
        card_heading=first.group if first else "",
        card=card(first, assumed=answer.version_assumed) if first else None,
        groups=_groups(answer, rest, shown=first.group if first else ""),
        notes=answer.notes + _assumption(answer, first),
        page=_page(answer),
    )


def _groups(answer: Answer, results: tuple[Result, ...], shown: str) -> tuple[Group, ...]:
    groups = []
    for name, members in groupby(results, key=lambda result: result.group):
        heading = "See also" if answer.verdict is Verdict.MATCH else name
        if heading and heading == shown:
            heading = "More of these"
        groups.append(Group(heading, tuple(_row(result, answer) for result in members)))
    return tuple(groups)


def _row(result: Result, answer: Answer) -> Row:
    bug = result.bug
    kind = "guide" if bug.kind is Kind.GUIDE else bug.facts.severity
    others = (f"{version}: {verdict.in_brief}" for version, verdict in result.other_verdicts)
    return Row(bug.id, bug.title, bug.url, ", ".join(filter(None, (kind, _remark(result, answer), *others))))


def _remark(result: Result, answer: Answer) -> str:
    facts, version = result.bug.facts, Version.parse(answer.version or "")
    fixed = [release for fix in facts.fixes if (release := Version.parse(fix.version or ""))]
    if facts.dismissed:
        return "closed as not a bug"
    if not result.standing or not version:
        return _fixed_in(fixed[-_MOST_FIXES:])
    status = result.standing.status
    if status is Status.FIXED and result.standing.only_unflagged:
        return f"{version} is no longer flagged"
    if status is Status.FIXED:
        held = [release for release in fixed if release <= version]
        return _fixed_in(held[-1:]) if isinstance(answer, UpdatePlan) else f"{version} has the fix"
    if status is Status.NOT_AFFECTED:
        return f"{version} is not affected"
    # Nearly every bug in a version's list is "likely affected", which is not worth a word on each line.
    words = "" if status is Status.LIKELY_AFFECTED and result.group else _STATUS_WORDS.get(status, "")
    ahead = _fixed_in([release for release in fixed if release > version][:1])
    return ", ".join(filter(None, ("some clusters only" if facts.condition else words, ahead)))


def _fixed_in(releases: list[Version]) -> str:
    return f"fixed in {', '.join(map(str, releases))}" if releases else ""


def _assumption(answer: Answer, first: Result | None) -> tuple[str, ...]:
    """A card's verdict says so itself when the version is assumed."""
    if answer.version_assumed and answer.results and not (first and first.standing):
        return (f"Version {answer.version} is assumed. Name yours if it differs.",)
    return ()


def _page(answer: Answer) -> str:
    if not isinstance(answer, Listing) or not answer.results or answer.total <= len(answer.results):
        return ""
    return f"{answer.offset + 1} to {answer.offset + len(answer.results)} of {answer.total:,}"
