"""An answer as a Slack message: the reply, its details, and the notes that can replace it."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, link, shorten
from bot.render.card import card
from bot.render.outline import Outline, Row, outline
from bot.slack.views.buttons import Action, ButtonState
from bot.slack.views.card import CardSize, card_blocks, headline, name
from bot.slack.views.findings import findings_message
from bot.slack.views.plan import plan_blocks
from bot.slack.views.suggestions import candidate_blocks
from bot.state.replies import Reply
from knowledge.model.answer import Answer, Listing, Result, Verdict
from knowledge.model.findings import ScanReport

PAGE = 8  # bugs of a list

# The first size at which a message fits is used.
_BRIEF = (CardSize(420, 4, 1), CardSize(250, 3, 1), CardSize(120, 2, 1))
_FULL = tuple(CardSize(*size, True) for size in ((2500, 12, 8), (900, 8, 4), (400, 6, 2), (150, 4, 1)))
_LONGEST_QUERY = 300  # even if every character needs escaping, it fits in a button
_LONGEST_EXPLANATION = 2000


def button_state(answer: Answer, key: str, question: str) -> ButtonState:
    """A long text that gives a list is `oc` output, and its version alone gives the same list."""
    if not isinstance(answer, Listing):
        return ButtonState(key)
    query = question if len(question) <= _LONGEST_QUERY else answer.version or ""
    return ButtonState(key, query, answer.offset)


def answer_message(answer: Answer, state: ButtonState | None, lead: str = "") -> Message:
    """`lead` is a line of mrkdwn to go first, in small print. Without `state` there are no buttons."""
    parts = outline(answer)
    top = [blocks.context(lead)] if lead else []
    if parts.heading:
        heading = link(parts.url, shorten(parts.heading, 600))
        top.append(blocks.section(f"*{heading}*" if answer.verdict is Verdict.LIST else heading))
    if parts.card_heading:
        top.append(blocks.context(escape(parts.card_heading)))
    buttons = _buttons(answer, state, parts) if state else []
    can_confirm = answer.verdict is Verdict.RELATED and answer.signature
    rows = candidate_blocks(answer, state) if state and can_confirm else _rows(parts)
    bottom = [*rows, *_small_print(parts), *([blocks.actions(*buttons)] if buttons else [])]
    top += plan_blocks(parts.sections, top + bottom)
    first = parts.card
    fitted = _fit(_BRIEF, lambda size: [*top, *(card_blocks(first, size) if first else []), *bottom])
    return blocks.message(_fallback(parts), fitted)


def reply_state(reply: Reply) -> ButtonState:
    """For showing a public reply about bugs again."""
    return ButtonState(reply.key, confirmed=reply.before_confirming is not None)


def report_message(report: ScanReport, state: ButtonState | None, lead: str) -> Message:
    def details(result: Result) -> Block:
        assert state is not None
        return replace(state, choice=result.bug.keys[0]).button("Details", Action.DETAILS)

    message = findings_message(report, details if state else None)
    return Message(
        text=message["text"], blocks=[*([blocks.context(lead)] if lead else []), *message["blocks"]]
    )


def follow_up_message(answer: Answer) -> Message:
    """Only the facts that were asked for, in full."""
    facts = outline(answer).card
    assert facts is not None
    asked = " and ".join(section.label for section in facts.sections)
    return blocks.message(
        f"{facts.id}: {facts.verdict or asked}", _fit(_FULL, lambda size: card_blocks(facts, size))
    )


def details_message(answer: Answer, footer: list[Block]) -> Message:
    """The full quotes, the route and why it matched. With no claim, each related report is shown."""
    shown = answer.results if answer.verdict is Verdict.RELATED else answer.results[:1]
    cards = [card(result, assumed=answer.version_assumed) for result in shown]
    bottom = []
    if aliases := shown[0].bug.aliases:
        bottom.append(blocks.context(escape(shorten(f"{cards[0].id} is also {', '.join(aliases)}", 400))))
    if answer.explanation:
        bottom.append(blocks.section(f"*Why*\n{_reasons(answer.explanation)}"))
    bottom += footer
    fitted = _fit(
        _FULL, lambda size: [*(block for one in cards for block in card_blocks(one, size)), *bottom]
    )
    return blocks.message(f"Details of {cards[0].id}", fitted)


def reminder_message(answer: Answer) -> Message:
    """For someone who asks outright about a bug that the thread already shows."""
    first = card(answer.results[0], assumed=answer.version_assumed)
    text = f"{first.verdict} See my reply above.".strip()
    return blocks.message(text, [blocks.section(headline(first)), blocks.context("More in my reply above.")])


def retracted_message(user: str | None, state: ButtonState) -> Message:
    text = "marked this answer as the wrong bug."
    who = f"<@{escape(user)}>" if user else "someone"
    note = blocks.section(f"Retracted: {who} {text}", state.button("Undo", Action.RESTORE))
    return blocks.message(f"Retracted: someone {text}", [note])


def _reasons(explanation: tuple[str, ...]) -> str:
    """If it is too long, the first lines are dropped: the evidence and the verdict come last."""
    lines = [line[:200] for line in explanation]
    while len(shown := code_block("\n".join(lines))) > _LONGEST_EXPLANATION:
        del lines[0]
    return shown


def _fit(sizes: Iterable[CardSize], build: Callable[[CardSize], list[Block]]) -> list[Block]:
    for size in sizes:
        if blocks.fits(built := build(size)):
            break
    return built


def _rows(parts: Outline) -> list[Block]:
    lines = []
    for group in parts.groups:
        lines += [f"*{escape(group.heading)}*"] if group.heading else []
        lines += map(_row, group.rows)
    return [*([blocks.DIVIDER] if lines and parts.card else []), *blocks.sections(lines)]


def _row(row: Row) -> str:
    title = name(row.id, row.title, len(row.id) + 100).removeprefix(row.id)
    remark = f"  _{escape(row.remark)}_" if row.remark else ""
    return f"• {link(row.url, row.id)}{escape(title)}{remark}"


def _small_print(parts: Outline) -> list[Block]:
    is_paged = parts.page and (parts.card or parts.groups)  # a plan's risks may fill the first page
    text = escape("\n".join(filter(None, (f"Showing {parts.page}." * bool(is_paged), *parts.notes))))
    if not text:
        return []
    return [blocks.context(text) if parts.card or parts.groups else blocks.section(text)]


def _buttons(answer: Answer, state: ButtonState, parts: Outline) -> list[Block]:
    buttons = []
    if parts.card or answer.verdict is Verdict.RELATED:
        buttons.append(state.button("Details", Action.DETAILS))
    if state.confirmed:
        buttons.append(state.button("Undo", Action.UNCONFIRM))
    elif answer.verdict in (Verdict.MATCH, Verdict.RELATED):
        buttons.append(state.button("Wrong bug", Action.WRONG_BUG))
    if isinstance(answer, Listing) and state.query and answer.offset:
        earlier = replace(state, offset=max(answer.offset - PAGE, 0))
        buttons.append(earlier.button("Previous", Action.PREVIOUS))
    if (
        isinstance(answer, Listing)
        and state.query
        and (following := answer.offset + len(answer.results)) < answer.total
    ):
        buttons.append(replace(state, offset=following).button("Next", Action.NEXT))
    if state.private and answer.verdict is not Verdict.NONE:
        buttons.append(state.button("Share in thread" if state.thread_ts else "Share", Action.SHARE))
    return buttons


def _fallback(parts: Outline) -> str:
    bug = f"{name(parts.card.id, parts.card.title, 160)} {parts.card.verdict}" if parts.card else ""
    rows = "" if parts.card else ", ".join(row.id for group in parts.groups for row in group.rows)
    return " ".join(filter(None, (parts.heading, bug, rows)))
