"""Bugs that an error may be, each with what would confirm it and a button to say that it is."""

from msgspec.structs import replace

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, shorten
from bot.render.card import card
from bot.slack.views.buttons import Action, ButtonState
from bot.slack.views.card import headline, item_text
from knowledge.model.answer import Answer, Result, Status, Topic

_LONGEST_CHECK = 500  # characters
_DOUBTS = {Status.FIXED: "your version has the fix", Status.NOT_AFFECTED: "your version is not affected"}


def suggestions_message(answer: Answer, state: ButtonState) -> Message:
    first, is_one = answer.results[0], len(answer.results) == 1
    doubt = _DOUBTS.get(first.standing.status) if is_one and first.standing else None
    heading = f"This looks like {first.bug.id}" if is_one else "This may be one of these"
    heading += f", though {doubt}." if doubt else ", but I am not sure."
    content = [
        blocks.section(escape(heading)),
        *candidate_blocks(answer, state),
        blocks.context(
            "*This is it* posts the answer in the thread, and I will know this error from then on."
        ),
        blocks.actions(
            state.button("Details", Action.DETAILS), state.button("No more suggestions", Action.MUTE)
        ),
    ]
    return blocks.message(heading, content)


def candidate_blocks(answer: Answer, state: ButtonState) -> list[Block]:
    return [
        blocks.section(
            "\n".join(filter(None, (headline(card(result, assumed=answer.version_assumed)), _test(result)))),
            replace(state, choice=result.bug.keys[0]).button("This is it", Action.CONFIRM),
        )
        for result in answer.results
    ]


def _test(result: Result) -> str:
    """The best that the sources have for telling whether this is the bug."""
    facts = result.bug.facts
    checks = next((section.items for section in card(result).sections if section.topic is Topic.CHECK), ())
    if checks and len(check := item_text(checks[0])) <= _LONGEST_CHECK:
        return f"*To confirm:* {check}"
    if facts.error_lines:
        return f"*To confirm*, look for: {code_block(shorten(facts.error_lines[0], 300))}"
    if quote := facts.cause or facts.impact:
        return f"*To confirm*, see if this fits: {escape(shorten(quote.text, 300))}"
    return "*To confirm*, compare your error with the report."


def confirmed_message(bug_id: str, state: ButtonState) -> Message:
    text = f"I have posted {bug_id} in the thread, and will answer this error with it from now on."
    return blocks.message(text, [blocks.section(escape(text), state.button("Undo", Action.UNCONFIRM))])
