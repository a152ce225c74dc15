"""Bugs that an error may be, each with what would confirm it and a button to say that it is."""

from msgspec.structs import replace

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, link, shorten
from bot.render.card import Card, card
from bot.slack.views.buttons import Action, ButtonState
from bot.slack.views.card import headline, item_text
from knowledge.model.answer import Answer, Status, Topic
from knowledge.model.bug import Bug
from knowledge.model.records import Kind

_LONGEST_CHECK = 500  # characters
_DOUBTS = {Status.FIXED: "your version has the fix", Status.NOT_AFFECTED: "your version is not affected"}


def suggestions_message(answer: Answer, state: ButtonState, paste_url: str) -> Message:
    """It links to the paste, since it may arrive late, or among other messages."""
    first, is_one = answer.results[0], len(answer.results) == 1
    doubt = _DOUBTS.get(first.standing.status) if is_one and first.standing else None
    guess = "an everyday fault" if first.bug.kind is Kind.GUIDE else first.bug.id
    heading = f"This looks like {guess}" if is_one else "This may be one of these"
    heading += f", though {doubt}." if doubt else ", but I am not sure."
    effect = (
        f"*This is it* posts the answer under {link(paste_url, 'your message')}, and teaches me this error."
    )
    buttons = state.button("Details", Action.DETAILS), state.button("No more suggestions", Action.MUTE)
    content = [blocks.section(escape(heading)), *candidate_blocks(answer, state), blocks.context(effect)]
    return blocks.message(heading, [*content, blocks.actions(*buttons)])


def candidate_blocks(answer: Answer, state: ButtonState) -> list[Block]:
    candidates = []
    for result in answer.results:
        shown = card(result, assumed=answer.version_assumed)
        lines = (
            headline(shown),
            shown.origin and f"_{escape(shown.origin)}_",
            _way_to_confirm(result.bug, shown),
        )
        button = replace(state, choice=result.bug.keys[0]).button("This is it", Action.CONFIRM)
        candidates.append(blocks.section("\n".join(filter(None, lines)), button))
    return candidates


def _way_to_confirm(bug: Bug, shown: Card) -> str:
    """The best that the sources have for telling whether this is the bug."""
    facts = bug.facts
    checks = next((section.items for section in shown.sections if section.topic is Topic.CHECK), ())
    if checks and len(check := item_text(checks[0])) <= _LONGEST_CHECK:
        return f"*To confirm:* {check}"
    if facts.error_lines:
        return f"*To confirm*, look for: {code_block(shorten(facts.error_lines[0], 300))}"
    if (quote := facts.cause or facts.impact) and quote.text.rstrip(".") != bug.title:
        return f"*To confirm*, see if this fits: {escape(shorten(quote.text, 300))}"
    return "*To confirm*, compare your error with the report."


def confirmed_message(bug_id: str, state: ButtonState) -> Message:
    text = f"I have posted {bug_id} in the thread, and will answer this error with it from now on."
    return blocks.message(text, [blocks.section(escape(text), state.button("Undo", Action.UNCONFIRM))])
