"""An answer as a Slack message: the reply, its details, and what stands in its place later."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, link, shorten
from bot.render.card import card
from bot.render.outline import Outline, Row, outline
from bot.slack.views.buttons import Action, ButtonState
from bot.slack.views.card import Room, card_blocks, headline, name
from knowledge.model.answer import Answer, Verdict

PAGE = 8  # bugs of a list

# The first room in which a message fits is used.
_BRIEF = (Room(420, 4, 1), Room(250, 3, 1), Room(120, 2, 1))
_FULL = (Room(2500, 12, 8, True), Room(900, 8, 4, True), Room(400, 6, 2, True), Room(150, 4, 1, True))
_LONGEST_QUERY = 300  # even if every character needs escaping, it fits in a button
_LONGEST_EXPLANATION = 2000


def ticket_for(answer: Answer, key: str, question: str) -> ButtonState:
    """A long text gives a list only by being a cluster's output, whose version asks the same."""
    if answer.verdict is not Verdict.LIST:
        return ButtonState(key)
    return ButtonState(
        key, question if len(question) <= _LONGEST_QUERY else answer.version or "", answer.offset
    )


def answer_message(answer: Answer, ticket: ButtonState, lead: str = "") -> Message:
    """`lead` is a line of mrkdwn to go first, in small print."""
    plan = outline(answer)
    top = [blocks.context(lead)] if lead else []
    if plan.heading:
        heading = link(plan.url, shorten(plan.heading, 300))
        top.append(blocks.section(f"*{heading}*" if answer.verdict is Verdict.LIST else heading))
    if plan.card_heading:
        top.append(blocks.context(escape(plan.card_heading)))
    buttons = _buttons(answer, ticket, plan)
    bottom = [*_rows(plan), *_small_print(plan), *([blocks.actions(*buttons)] if buttons else [])]
    fitted = _fit(_BRIEF, lambda room: [*top, *(card_blocks(plan.card, room) if plan.card else []), *bottom])
    return blocks.message(_fallback(plan), fitted)


def details_message(answer: Answer, footer: list[Block]) -> Message:
    """The full quotes, the route and why it matched. Where no bug is claimed, each gets its turn."""
    shown = answer.results if answer.verdict is Verdict.RELATED else answer.results[:1]
    cards = [card(result, assumed=answer.version_assumed) for result in shown]
    bottom = []
    if aliases := shown[0].bug.aliases:
        bottom.append(blocks.context(escape(shorten(f"{cards[0].id} is also {', '.join(aliases)}", 400))))
    if answer.explanation:
        bottom.append(blocks.section(f"*Why*\n{_reasons(answer.explanation)}"))
    bottom += footer
    fitted = _fit(
        _FULL, lambda room: [*(block for one in cards for block in card_blocks(one, room)), *bottom]
    )
    return blocks.message(f"Details of {cards[0].id}", fitted)


def reminder_message(answer: Answer) -> Message:
    """For someone who asks outright about a bug that the thread already shows."""
    first = card(answer.results[0], assumed=answer.version_assumed)
    text = f"{first.verdict} See my reply above.".strip()
    return blocks.message(text, [blocks.section(headline(first)), blocks.context("More in my reply above.")])


def retracted_message(user: str, ticket: ButtonState) -> Message:
    text = "marked this answer as the wrong bug."
    note = blocks.section(f"Retracted: <@{escape(user)}> {text}", ticket.button("Undo", Action.RESTORE))
    return blocks.message(f"Retracted: someone {text}", [note])


def _reasons(explanation: tuple[str, ...]) -> str:
    """Lines go from the top, which tells what was read, so that the evidence and the verdict stay."""
    lines = [line[:200] for line in explanation]
    while len(shown := code_block("\n".join(lines))) > _LONGEST_EXPLANATION:
        del lines[0]
    return shown


def _fit(rooms: Iterable[Room], build: Callable[[Room], list[Block]]) -> list[Block]:
    for room in rooms:
        if blocks.fits(built := build(room)):
            break
    return built


def _rows(plan: Outline) -> list[Block]:
    lines = []
    for group in plan.groups:
        lines += [f"*{escape(group.heading)}*"] if group.heading else []
        lines += map(_row, group.rows)
    return [*([blocks.DIVIDER] if lines and plan.card else []), *blocks.sections(lines)]


def _row(row: Row) -> str:
    title = name(row.id, row.title, len(row.id) + 100).removeprefix(row.id)
    remark = f"  _{escape(row.remark)}_" if row.remark else ""
    return f"• {link(row.url, row.id)}{escape(title)}{remark}"


def _small_print(plan: Outline) -> list[Block]:
    text = escape("\n".join(filter(None, (plan.page and f"Showing {plan.page}.", *plan.notes))))
    if not text:
        return []
    return [blocks.context(text) if plan.card or plan.groups else blocks.section(text)]


def _buttons(answer: Answer, ticket: ButtonState, plan: Outline) -> list[Block]:
    buttons = []
    if plan.card or answer.verdict is Verdict.RELATED:
        buttons.append(ticket.button("Details", Action.DETAILS))
    if answer.verdict in (Verdict.MATCH, Verdict.RELATED):
        buttons.append(ticket.button("Wrong bug", Action.WRONG_BUG))
    if ticket.query and answer.offset:
        buttons.append(
            replace(ticket, offset=max(answer.offset - PAGE, 0)).button("Previous", Action.PREVIOUS)
        )
    if ticket.query and (following := answer.offset + len(answer.results)) < answer.total:
        buttons.append(replace(ticket, offset=following).button("Next", Action.NEXT))
    if ticket.private and answer.verdict is not Verdict.NONE:
        buttons.append(ticket.button("Share in thread" if ticket.thread_ts else "Share", Action.SHARE))
    return buttons


def _fallback(plan: Outline) -> str:
    bug = f"{name(plan.card.id, plan.card.title, 160)} {plan.card.verdict}" if plan.card else ""
    rows = "" if plan.card else ", ".join(row.id for group in plan.groups for row in group.rows)
    return " ".join(filter(None, (plan.heading, bug, rows)))
