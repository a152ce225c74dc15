"""Each kind of answer as a document."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.render.card import Card, bug_name, card, follow_up_card
from bot.render.document import (
    Aside,
    Divider,
    Document,
    Heading,
    Item,
    Layout,
    Length,
    Link,
    Note,
    Paragraph,
    Part,
    Section,
    Strong,
    joined,
    plain,
)
from bot.render.findings import FROM_IMAGE, findings_document
from bot.render.fitting import shorten
from bot.render.fleet import overview_document
from bot.render.freshness import data_notes
from bot.render.notes import group_label, heading, heading_url, notes, outlook
from bot.render.plan import plan_heading, plan_notes, plan_parts, shown_results
from bot.render.releases import releases_document
from bot.render.verdict import status_words
from knowledge.ask.knowledgebase import search_links
from knowledge.model.answer import (
    Answer,
    Findings,
    FleetOverview,
    Listing,
    Match,
    NothingKnown,
    ReleaseFacts,
    RequestedFacts,
    UpdatePlan,
    Verdict,
)
from knowledge.model.bug import Bug
from knowledge.model.facts import Fix, Harm
from knowledge.model.listing import ReleaseFixes, VersionBugs
from knowledge.model.records import Kind
from knowledge.model.result import Result
from knowledge.model.risks import PlannedRisk
from knowledge.model.verdict import Status
from knowledge.versions.version import Version

NOTHING_KNOWN = "Nothing known about this."
RELATED = "No sure match. These may be related:"

_STATUS_WORDS = {Status.AFFECTED: "affected", Status.LIKELY_AFFECTED: "likely affected"}
_ALL_FIXES = "`knownbug plan --json` lists them all."
_HARMS = {
    Harm.DATA_LOSS: "data loss",
    Harm.OUTAGE: "outage",
    Harm.STUCK_UPDATE: "stuck update",
    Harm.CRASH: "crash",
    Harm.EXPOSURE: "security",
}
_LONGEST_LINE = 240  # characters
_MOST_FIXES = 3  # on one line
_TITLES = {Length.BRIEF: 98, Length.NORMAL: 400, Length.FULL: 400}  # characters, on one line


def answer_document(answer: Answer, length: Length = Length.NORMAL, how_to_page: str = "") -> Document:
    """The document for any answer. `how_to_page` is a sentence on getting the rest of a list."""
    document = _own_document(answer, length, how_to_page)
    return Document(document.summary, (*document.parts, *footer(answer)))


def footer(answer: Answer) -> Iterator[Part]:
    """Where else to look for an error that is not claimed, and whether it was read from an image."""
    is_open = answer.verdict is not Verdict.MATCH  # someone may have confirmed a bug since
    if is_open and answer.articles:
        titles = tuple(Item(Link(one.title, one.url, spelled_out=True)) for one in answer.articles)
        yield Section("Similar titles in Red Hat's Knowledgebase", titles, Layout.ROWS)
    if is_open and answer.phrase:
        links = (Link(place, url, spelled_out=True) for place, url in search_links(answer.phrase).items())
        yield Note((f'Search for "{answer.phrase}" in ', *joined(" or ", links)))
    if answer.from_image:
        yield Note(FROM_IMAGE)


def _own_document(answer: Answer, length: Length, how_to_page: str) -> Document:
    match answer:
        case Match():
            return _match(answer, length)
        case Findings():
            return findings_document(answer.report, length, notes=closing_notes(answer))
        case UpdatePlan() if not answer.offset:
            return _plan(answer, length, how_to_page)
        case Listing():
            return _listing(answer, length, how_to_page)
        case RequestedFacts():
            return _requested_facts(answer)
        case ReleaseFacts():
            return releases_document(answer)
        case FleetOverview():
            return overview_document(answer.clusters, length, data_notes(answer))
        case NothingKnown():
            title = heading(answer) or NOTHING_KNOWN
            top = Heading(title, answer.url) if answer.url else Paragraph(title)
            return Document(title, (top, *_small_print(notes(answer), Paragraph)))


def closing_notes(answer: Answer, shown: Result | None = None) -> tuple[str, ...]:
    """An answer's notes, and that its version is assumed, unless the card of `shown` says so itself."""
    has_verdicts = answer.results or isinstance(answer, Findings)
    told = (*_telling_apart(answer.results), *notes(answer))
    if answer.version_assumed and has_verdicts and not (shown and shown.verdict):
        return (*told, f"Version {answer.version} is assumed. Name yours if it differs.")
    return told


def _telling_apart(results: Sequence[Result]) -> list[str]:
    """What to look for, where several bugs have the pasted line."""
    return [
        f"It is {one.bug.id} if the log also has: {shorten(one.further_line, _LONGEST_LINE)}"
        for one in results
        if one.further_line
    ]


def _match(answer: Match, length: Length) -> Document:
    """A claimed bug is shown in full, and the others get a line each."""
    if answer.verdict is Verdict.MATCH:
        first, *rest = answer.results
        shown = card(first, assumed=answer.version_assumed)
        others = _rows("See also", [one for one in rest if one.worth_showing], answer, length)
        parts = (*_card(shown, length, others), *_small_print(closing_notes(answer, first)))
        return Document(_summary(first, shown), parts)
    if related := [one for one in answer.results if one.worth_showing]:
        parts = (
            Paragraph(RELATED),
            *_rows("", related, answer, length),
            *_small_print(closing_notes(answer)),
        )
        return Document(f"{RELATED} {_ids(related)}", parts)
    return Document(NOTHING_KNOWN, (Paragraph(NOTHING_KNOWN), *_small_print(notes(answer), Paragraph)))


def _listing(answer: Listing, length: Length, how_to_page: str) -> Document:
    """The first page opens with a version's outlook, and may show its first bug in full."""
    title, page = heading(answer), _page(answer, how_to_page)
    advice = "" if answer.offset else outlook(answer)
    top = Paragraph((Strong(f"{title}:"), f" {advice}")) if advice else Heading(title, heading_url(answer))
    if not answer.leads_with_bug:
        closing = _small_print((page, *closing_notes(answer)), Note if answer.results else Paragraph)
        groups = _groups(answer, answer.results, length)
        return Document(f"{title} {_ids(answer.results)}".strip(), (top, *groups, *closing))
    first, *rest = answer.results
    shown = card(first, assumed=answer.version_assumed)
    parts = (
        top,
        *_small_print([group_label(answer, first.group)]),
        *_card(shown, length, list(_groups(answer, rest, length, begun=first))),
        *_small_print((page, *closing_notes(answer, first))),
    )
    return Document(f"{title} {_summary(first, shown)}", parts)


def _plan(answer: UpdatePlan, length: Length, how_to_page: str) -> Document:
    plan, shown = answer.plan, shown_results(answer)
    actions = (step.action for step in plan.steps)
    told = {risk.bug.id for risk in actions if isinstance(risk, PlannedRisk) and risk.bug}
    results = [result for result in shown if result.bug.id not in told]
    if len(shown) < len(answer.results):
        page = f"Only the worst are shown. {'Next has more.' if length is Length.BRIEF else _ALL_FIXES}"
    else:
        page = _page(answer, how_to_page) if results or how_to_page else ""  # its risks may fill the page
    parts = (
        *plan_parts(plan, length),
        *_groups(answer, results, length),
        *_small_print((page, *plan_notes(plan), *data_notes(answer)), Note if results else Paragraph),
    )
    return Document(f"{plan_heading(plan)} {_ids(results)}".strip(), parts)


def _requested_facts(answer: RequestedFacts) -> Document:
    result = answer.results[0]
    shown = follow_up_card(result, answer.topics)
    asked = " and ".join(plain(section.label) for _, section in shown.sections)
    return Document(
        f"{result.bug.id}: {shown.heading.verdict or asked}", (*shown.in_full(), *_small_print(notes(answer)))
    )


def _card(shown: Card, length: Length, others: Sequence[Section]) -> tuple[Part, ...]:
    parts = shown.in_brief() if length is Length.BRIEF else shown.in_full()
    return (*parts, Divider(), *others) if others else parts


def _summary(result: Result, shown: Card) -> str:
    return f"{bug_name(result.bug, 140)} {shown.heading.verdict}".strip()


def _ids(results: Sequence[Result]) -> str:
    return ", ".join(result.bug.id for result in results)


def _small_print(lines: Sequence[str], style: type[Note | Paragraph] = Note) -> tuple[Part, ...]:
    return (style(joined("\n", lines)),) if any(lines) else ()


def _page(answer: Listing, how_to_page: str) -> str:
    end = answer.offset + len(answer.results)
    if not answer.results or answer.total <= len(answer.results):
        return ""
    shown = f"Showing {answer.offset + 1} to {end} of {answer.total:,}."
    return f"{shown} {how_to_page}".strip() if end < answer.total else shown


def _groups(
    answer: Listing, results: Sequence[Result], length: Length, begun: Result | None = None
) -> Iterator[Section]:
    """A section for each group. `begun` is a result that is shown above them."""
    for group, members in groupby(results, key=lambda result: result.group):
        label = "More of these" if group and begun and group is begun.group else group_label(answer, group)
        yield from _rows(label, list(members), answer, length)


def _rows(label: str, results: Sequence[Result], answer: Answer, length: Length) -> list[Section]:
    rows = tuple(_row(result, answer, length) for result in results)
    return [Section(label, rows, Layout.ROWS)] if rows else []


def _row(result: Result, answer: Answer, length: Length) -> Item:
    """A bug on one line. It is never left out, since the next page begins after it."""
    bug = result.bug
    kind = "guide" if bug.kind is Kind.GUIDE else bug.facts.severity or _harm(bug, answer)
    others = (f"{version}: {status_words(verdict)}" for version, verdict in result.other_verdicts)
    remark = ", ".join(filter(None, (kind, _remark(result, answer), *others)))
    name = Link(bug.id, bug.url), bug_name(bug, _TITLES[length]).removeprefix(" ".join(bug.id.split()))
    return Item((*name, " ", Aside(remark)) if remark else name, pinned=True)


def _harm(bug: Bug, answer: Answer) -> str:
    """Why a bug in a version's list is serious."""
    subject = answer.subject if isinstance(answer, Listing) else None
    if not isinstance(subject, VersionBugs) or bug.id not in subject.serious:
        return ""
    harm = next((_HARMS[harm] for harm in bug.facts.harms if harm in _HARMS), "")
    return ", ".join(filter(None, ("update risk" if bug.facts.listed else "", harm)))


def _remark(result: Result, answer: Answer) -> str:
    facts, version = result.bug.facts, Version.parse(answer.version or "")
    fixes = {release: fix for fix in facts.fixes if (release := Version.parse(fix.version or ""))}
    if facts.dismissed:
        return "closed as not a bug"
    if not result.verdict or not version:
        return _fixed_in(list(fixes.values())[-_MOST_FIXES:])
    status = result.verdict.status
    if status is Status.FIXED and result.verdict.only_unflagged:
        return f"{version} is no longer flagged"
    if status is Status.FIXED:
        held = [fix for release, fix in fixes.items() if release <= version]
        is_span = isinstance(answer, UpdatePlan) or (
            isinstance(answer, Listing) and isinstance(answer.subject, ReleaseFixes)
        )
        return _fixed_in(held[-1:]) if is_span else f"{version} has the fix"
    if status is Status.NOT_AFFECTED:
        return f"{version} is not affected"
    # Every bug in a version's list affects it or is likely to, which is not worth a word on each line.
    words = "" if result.group else _STATUS_WORDS.get(status, "")
    ahead = _fixed_in([fix for release, fix in fixes.items() if release > version][:1])
    if not ahead and result.group and status in _STATUS_WORDS and not result.verdict.update_to:
        ahead = "has a workaround" if facts.steps else "no fix known"
    return ", ".join(filter(None, ("some clusters only" if facts.condition else words, ahead)))


def _fixed_in(fixes: Sequence[Fix]) -> str:
    """As in "fixed in 4.16.3, 4.17.0". A release that only ends a risk's warning is not called a fix."""
    groups = groupby(fixes, key=_fix_words)
    return ", ".join(f"{words} {', '.join(map(_release, same))}" for words, same in groups)


def _release(fix: Fix) -> str:
    return f"{fix.version} as {fix.bug}" if fix.bug else str(fix.version)


def _fix_words(fix: Fix) -> str:
    if fix.unflags:
        return "no longer flagged as of"
    return "partly fixed in" if fix.is_partial else "fixed in"
