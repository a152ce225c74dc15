"""An answer as a Slack message: the reply, its details, and the notes that can replace it."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, link, shorten
from bot.render.card import card
from bot.render.outline import Outline, Row, outline
from bot.slack.views.buttons import Action, ButtonState
from bot.slack.views.card import CardLimits, card_blocks, headline, name
from knowledge.model.answer import Answer, Verdict

PAGE = 8  # bugs of a list

# The first limits within which a message fits are used.
_BRIEF = (CardLimits(420, 4, 1), CardLimits(250, 3, 1), CardLimits(120, 2, 1))
_FULL = (CardLimits(2500, 12, 8, True), CardLimits(900, 8, 4, True), CardLimits(400, 6, 2, True), CardLimits(150, 4, 1, True))
_LONGEST_QUERY = 300  # even if every character needs escaping, it fits in a button
_LONGEST_EXPLANATION = 2000


def button_state(answer: Answer, key: str, question: str) -> ButtonState:
    """A long text that gives a list is `oc` output, and its version alone gives the same list."""
    if answer.verdict is not Verdict.LIST:
        return ButtonState(key)
    return ButtonState(
        key, question if len(question) <= _LONGEST_QUERY else answer.version or "", answer.offset
    )


def answer_message(answer: Answer, state: ButtonState, lead: str = "") -> Message:
    """`lead` is a line of mrkdwn to go first, in small print."""
    layout = outline(answer)
    top = [blocks.context(lead)] if lead else []
    if layout.heading:
        heading = link(layout.url, shorten(layout.heading, 300))
        top.append(blocks.section(f"*{heading}*" if answer.verdict is Verdict.LIST else heading))
    if layout.card_heading:
        top.append(blocks.context(escape(layout.card_heading)))
    buttons = _buttons(answer, state, layout)
    bottom = [*_rows(layout), *_small_print(layout), *([blocks.actions(*buttons)] if buttons else [])]
    fitted = _fit(_BRIEF, lambda limits: [*top, *(card_blocks(layout.card, limits) if layout.card else []), *bottom])
    return blocks.message(_fallback(layout), fitted)


def details_message(answer: Answer, footer: list[Block]) -> Message:
    """The full quotes, the route and why it matched. Where no bug is claimed, each related report is shown."""
    shown = answer.results if answer.verdict is Verdict.RELATED else answer.results[:1]
    cards = [card(result, assumed=answer.version_assumed) for result in shown]
    bottom = []
    if aliases := shown[0].bug.aliases:
        bottom.append(blocks.context(escape(shorten(f"{cards[0].id} is also {', '.join(aliases)}", 400))))
    if answer.explanation:
        bottom.append(blocks.section(f"*Why*\n{_reasons(answer.explanation)}"))
    bottom += footer
    fitted = _fit(
        _FULL, lambda limits: [*(block for one in cards for block in card_blocks(one, limits)), *bottom]
    )
    return blocks.message(f"Details of {cards[0].id}", fitted)


def reminder_message(answer: Answer) -> Message:
    """For someone who asks outright about a bug that the thread already shows."""
    first = card(answer.results[0], assumed=answer.version_assumed)
    text = f"{first.verdict} See my reply above.".strip()
    return blocks.message(text, [blocks.section(headline(first)), blocks.context("More in my reply above.")])


def retracted_message(user: str, state: ButtonState) -> Message:
    text = "marked this answer as the wrong bug."
    note = blocks.section(f"Retracted: <@{escape(user)}> {text}", state.button("Undo", Action.RESTORE))
    return blocks.message(f"Retracted: someone {text}", [note])


def _reasons(explanation: tuple[str, ...]) -> str:
    """If it is too long, the first lines are dropped: the evidence and the verdict come last."""
    lines = [line[:200] for line in explanation]
    while len(shown := code_block("\n".join(lines))) > _LONGEST_EXPLANATION:
        del lines[0]
    return shown


def _fit(attempts: Iterable[CardLimits], build: Callable[[CardLimits], list[Block]]) -> list[Block]:
    for limits in attempts:
        if blocks.fits(built := build(limits)):
            break
    return built


def _rows(layout: Outline) -> list[Block]:
    lines = []
    for group in layout.groups:
        lines += [f"*{escape(group.heading)}*"] if group.heading else []
        lines += map(_row, group.rows)
    return [*([blocks.DIVIDER] if lines and layout.card else []), *blocks.sections(lines)]


def _row(row: Row) -> str:
    title = name(row.id, row.title, len(row.id) + 100).removeprefix(row.id)
    remark = f"  _{escape(row.remark)}_" if row.remark else ""
    return f"• {link(row.url, row.id)}{escape(title)}{remark}"


def _small_print(layout: Outline) -> list[Block]:
    text = escape("\n".join(filter(None, (layout.page and f"Showing {layout.page}.", *layout.notes))))
    if not text:
        return []
    return [blocks.context(text) if layout.card or layout.groups else blocks.section(text)]


def _buttons(answer: Answer, state: ButtonState, layout: Outline) -> list[Block]:
    buttons = []
    if layout.card or answer.verdict is Verdict.RELATED:
        buttons.append(state.button("Details", Action.DETAILS))
    if answer.verdict in (Verdict.MATCH, Verdict.RELATED):
        buttons.append(state.button("Wrong bug", Action.WRONG_BUG))
    if state.query and answer.offset:
        buttons.append(
            replace(state, offset=max(answer.offset - PAGE, 0)).button("Previous", Action.PREVIOUS)
        )
    if state.query and (following := answer.offset + len(answer.results)) < answer.total:
        buttons.append(replace(state, offset=following).button("Next", Action.NEXT))
    if state.private and answer.verdict is not Verdict.NONE:
        buttons.append(state.button("Share in thread" if state.thread_ts else "Share", Action.SHARE))
    return buttons


def _fallback(layout: Outline) -> str:
    bug = f"{name(layout.card.id, layout.card.title, 160)} {layout.card.verdict}" if layout.card else ""
    rows = "" if layout.card else ", ".join(row.id for group in layout.groups for row in group.rows)
    return " ".join(filter(None, (layout.heading, bug, rows)))
