"""What a thread is told after its first answer: further advice, and drafts made from what was said."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from msgspec import structs

from bot.render.card import bug_name, card, follow_up_card
from bot.render.document import (
    Button,
    Buttons,
    Code,
    Document,
    Heading,
    Item,
    Layout,
    Note,
    Paragraph,
    Prose,
    Section,
    Strong,
    notice,
    plain,
)
from bot.render.fitting import shorten
from knowledge.library import Draft
from knowledge.model.answer import Topic
from knowledge.model.bug import Bug
from knowledge.model.facts import Case
from knowledge.model.result import Result

_NOT_SAID = "[not said in the thread]"
_MOST_CASES = 8
_MOST_LINES = 6  # of each list in a support case
_LONGEST_LINE = 360  # characters; so many lines of this length fit in one of Slack's blocks


@dataclass(frozen=True, slots=True)
class SupportCase:
    """What a thread says that a support engineer will ask for."""

    began: datetime
    problem: str
    cluster: str
    version: str
    errors: tuple[tuple[str, datetime], ...]  # each with the time that it was first posted
    tried: tuple[str, ...]
    suspected: tuple[Bug, ...]  # those that the bot answered with
    named: tuple[str, ...]  # the ids that people mentioned
    products: tuple[str, ...]


def remaining_steps(result: Result) -> Document | None:
    """The steps that a brief reply left for Details. None if it showed them all."""
    sections = (part for part in card(result).in_brief() if isinstance(part, Section))
    shown = {plain(item.text) for section in sections for item in section.items}
    facts = result.bug.facts
    if not (steps := tuple(step for step in facts.steps if step.text not in shown)):
        return None
    rest = follow_up_card(
        Result(replace(result.bug, facts=structs.replace(facts, steps=steps))), (Topic.WORKAROUND,)
    )
    return Document(
        f"{result.bug.id}: the next steps", (Note("The steps after those above:"), *rest.in_full())
    )


def other_cases(guide: Bug) -> Document | None:
    """How to tell each specific cause of a guide that was given whole. No step is given without evidence."""
    if guide.case or not guide.facts.cases:
        return None
    title = "Other causes that I can recognise"
    rows = tuple(map(_case, guide.facts.cases[:_MOST_CASES]))
    return Document(
        title,
        (
            Section(title, rows, Layout.ROWS, " are rarer.", len(guide.facts.cases) - len(rows)),
            Paragraph("Paste the output of the checks here. If it shows one, I will give its steps."),
            Note(bug_name(guide, 100)),
        ),
    )


def _case(case: Case) -> Item:
    signs = [shorten(sign, 100).replace("`", "") for sign in (*case.error_lines, *case.when)]
    return Item((case.title, f": look for `{signs[0]}`" if signs else ""))


def nothing_left(has_findings: bool) -> Document:
    end = "beyond the findings above and their Details" if has_findings else "for this error"
    return notice(
        f"I have nothing else {end}. Paste more output here, and I will read it with the first. "
        'Or mention me with "write a support case", for a draft to send to Red Hat.'
    )


def entry_document(draft: Draft, button: Button) -> Document:
    """A team entry as it was read from a thread, before anyone has corrected or saved it."""
    title, missing = "This is what I would remember", (Item("Not found: add it in the form."),)
    errors = "\n".join(shorten(line, _LONGEST_LINE) for line in draft.error_lines[:_MOST_LINES])
    return Document(
        title,
        (
            Heading(title),
            Section("Error", (Item(Code(errors)),) if errors else missing),
            Section("Cause", (Item(Prose(draft.cause)),) if draft.cause else missing),
            Section("What to do", tuple(Item(Prose(step)) for step in draft.steps) or missing),
            Buttons((button,)),
            Note("Nothing is saved until you have checked it in the form."),
        ),
    )


def support_case_document(case: SupportCase) -> Document:
    title = "A draft for a support case"
    return Document(
        title,
        (
            Paragraph(Strong(title)),
            *(Paragraph(Code("\n".join(lines))) for lines in _packed(_case_paragraphs(case))),
            Note("Made from this thread alone. Secrets are removed, but not names and addresses."),
        ),
    )


def _case_paragraphs(case: SupportCase) -> Iterator[list[str]]:
    summary = case.problem or next((line for line, _ in case.errors), _NOT_SAID)
    yield [
        f"Problem: {shorten(summary, _LONGEST_LINE)}",
        f"Cluster: {case.cluster or _NOT_SAID}",
        f"Version: {case.version or _NOT_SAID}",
        f"First reported: {_time(case.began)}",
    ]
    yield _listed("Errors", [f"(posted {_time(time)}) {line}" for line, time in case.errors])
    yield _listed("What was tried", list(case.tried))
    known = {name for bug in case.suspected for name in (bug.id, *bug.aliases)}
    bugs = [f"{bug_name(bug, 200)} {bug.url or ''}" for bug in case.suspected]
    yield _listed(
        "Suspected, not confirmed", bugs + [name for name in case.named if name not in known], "none"
    )
    gathers = [f"oc adm must-gather --image=[the must-gather image of {name}]" for name in case.products]
    yield _listed("To attach, the output of", ["oc adm must-gather", *gathers])


def _listed(label: str, lines: list[str], if_none: str = _NOT_SAID) -> list[str]:
    if not lines:
        return [f"{label}: {if_none}"]
    rest = [f"- [{len(lines) - _MOST_LINES} more in the thread]"] if lines[_MOST_LINES:] else []
    return [f"{label}:", *(f"- {shorten(line, _LONGEST_LINE)}" for line in lines[:_MOST_LINES]), *rest]


def _packed(paragraphs: Iterator[list[str]]) -> list[list[str]]:
    """The paragraphs in as few blocks as hold them, since each block is copied by itself."""
    blocks = [next(paragraphs)]
    for lines in paragraphs:
        if sum(map(len, blocks[-1] + lines)) > _MOST_LINES * _LONGEST_LINE:
            blocks.append(lines)
        else:
            blocks[-1] += ["", *lines]
    return blocks


def _time(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M} UTC"
