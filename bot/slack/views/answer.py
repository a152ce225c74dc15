"""Answers as Slack messages with buttons: the reply, its details, suggestions, and what replaces them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from bot.render.answers import RELATED, answer_document, closing_notes, footer
from bot.render.card import Card, card
from bot.render.document import (
    Button,
    Buttons,
    Code,
    Document,
    Heading,
    Length,
    Link,
    Mention,
    Note,
    Paragraph,
    Part,
    Strong,
    Text,
    joined,
    notice,
    plain,
)
from bot.render.findings import findings_document
from bot.render.fitting import shorten
from bot.render.plan import shown_results
from bot.render.slack import message
from bot.render.slack.blocks import Message
from bot.slack.views.buttons import Action, ButtonState
from bot.state.replies import Reply
from knowledge.model.answer import (
    Answer,
    Findings,
    FleetOverview,
    Listing,
    ReleaseFacts,
    Topic,
    UpdatePlan,
    Verdict,
)
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.model.result import Result
from knowledge.model.verdict import Status

PAGE = 8  # bugs of a list

_LONGEST_QUERY = 300  # even if every character needs escaping, it fits in a button
_LONGEST_EXPLANATION = 1800  # characters
_LONGEST_CHECK = 500
_DOUBTS = {Status.FIXED: "your version has the fix", Status.NOT_AFFECTED: "your version is not affected"}


def button_state(answer: Answer, key: str, question: str) -> ButtonState:
    """The value of an answer's buttons. A list from a long text, which is `oc` output, keeps its version."""
    fits = len(question) <= _LONGEST_QUERY
    if isinstance(answer, Listing):
        return ButtonState(key, question if fits else answer.version or "", answer.offset)
    # An answer that names no bug is not stored, so Share asks its question again.
    return ButtonState(key, question if fits and isinstance(answer, ReleaseFacts | FleetOverview) else "")


def reply_state(reply: Reply) -> ButtonState:
    """The value of the buttons when a public reply about bugs is shown again."""
    return ButtonState(reply.key, confirmed=reply.before_confirming is not None)


def answer_message(answer: Answer, state: ButtonState | None, lead: Text = "") -> Message:
    """The reply. `lead` goes first, in small print. Without `state` there are no buttons."""
    document = _with_buttons(answer, state) if state else answer_document(answer, Length.BRIEF)
    return message(replace(document, parts=(Note(lead), *document.parts)) if lead else document)


def details_message(answer: Answer, footer: Sequence[Part] = ()) -> Message:
    """The full quotes, the route and why it matched. With no claim, each related report is shown."""
    shown = answer.results if answer.verdict is Verdict.RELATED else answer.results[:1]
    parts = [part for result in shown for part in card(result, assumed=answer.version_assumed).in_full()]
    bug = shown[0].bug
    if bug.aliases:
        parts.append(Note(shorten(f"{bug.id} is also {', '.join(bug.aliases)}", 400)))
    if answer.explanation:
        parts.append(Paragraph((Strong("Why"), "\n", _last_lines(answer.explanation))))
    return message(Document(f"Details of {bug.id}", (*parts, *footer)))


def reminder_message(answer: Answer) -> Message:
    """The reply to someone who asks outright about a bug that the thread already shows."""
    headline = card(answer.results[0], assumed=answer.version_assumed).headline
    summary = f"{headline.verdict} See my reply above.".strip()
    return message(Document(summary, (headline, Note("More in my reply above."))))


def retracted_message(user: str | None, state: ButtonState) -> Message:
    said = " marked this answer as the wrong bug."
    text = ("Retracted: ", Mention(user) if user else "someone", said)
    undo = state.button("Undo", Action.RESTORE)
    return message(Document(f"Retracted: someone{said}", (Paragraph(text, undo),)))


def suggestions_message(answer: Answer, state: ButtonState, paste_url: str) -> Message:
    """The private guesses at a pasted error. It links to the paste, since it may arrive among others."""
    first, is_one = answer.results[0], len(answer.results) == 1
    doubt = _DOUBTS.get(first.verdict.status) if is_one and first.verdict else None
    guess = "an everyday fault" if first.bug.kind is Kind.GUIDE else first.bug.id
    heading = f"This looks like {guess}" if is_one else "This may be one of these"
    heading += f", though {doubt}." if doubt else ", but I am not sure."
    paste = Link("your message", paste_url)
    effect = Note((Strong("This is it"), " posts the answer under ", paste, ", and teaches me this error."))
    buttons = state.button("Details", Action.DETAILS), state.button("No more suggestions", Action.MUTE)
    return message(
        Document(heading, (Paragraph(heading), *_candidates(answer, state), effect, Buttons(buttons)))
    )


def confirmed_message(bug_id: str, state: ButtonState) -> Message:
    text = f"I have posted {bug_id} in the thread, and will answer this error with it from now on."
    return message(notice(text, state.button("Undo", Action.UNCONFIRM)))


def _with_buttons(answer: Answer, state: ButtonState) -> Document:
    if isinstance(answer, Findings):
        return findings_document(
            answer.report,
            Length.BRIEF,
            notes=closing_notes(answer),
            button=lambda result: _choosing(result, state).button("Details", Action.DETAILS),
        )
    document = answer_document(answer, Length.BRIEF)
    parts = list(document.parts)
    if answer.verdict is Verdict.RELATED and answer.signature:  # each bug can be confirmed
        parts = [Paragraph(RELATED), *_candidates(answer, state)]
        if notes := closing_notes(answer):
            parts.append(Note(joined("\n", notes)))
        parts += footer(answer)
    if buttons := tuple(_buttons(answer, state)):
        parts.append(Buttons(buttons))
    return replace(document, parts=tuple(parts))


def _buttons(answer: Answer, state: ButtonState) -> Iterator[Button]:
    names_bugs = answer.verdict in (Verdict.MATCH, Verdict.RELATED)
    if names_bugs or (isinstance(answer, Listing) and answer.leads_with_bug):
        yield state.button("Details", Action.DETAILS)
    if state.confirmed:
        yield state.button("Undo", Action.UNCONFIRM)
    elif names_bugs:
        yield state.button("Wrong bug", Action.WRONG_BUG)
    if isinstance(answer, Listing) and state.query:
        if answer.offset:
            earlier = structs.replace(state, offset=max(answer.offset - PAGE, 0))
            yield earlier.button("Previous", Action.PREVIOUS)
        shown = shown_results(answer) if isinstance(answer, UpdatePlan) else answer.results
        if (following := answer.offset + len(shown)) < answer.total:
            yield structs.replace(state, offset=following).button("Next", Action.NEXT)
    if state.private and answer.verdict is not Verdict.NONE and (answer.results or state.query):
        yield state.button("Share in thread" if state.thread_ts else "Share", Action.SHARE)


def _choosing(result: Result, state: ButtonState) -> ButtonState:
    return structs.replace(state, choice=result.bug.keys[0])


def _candidates(answer: Answer, state: ButtonState) -> Iterator[Heading]:
    """Each bug with what would confirm it, and a button to say that it is the one."""
    for result in answer.results:
        shown = card(result, assumed=answer.version_assumed)
        yield replace(
            shown.heading,
            remarks=(*shown.heading.remarks, _way_to_confirm(result.bug, shown)),
            button=_choosing(result, state).button("This is it", Action.CONFIRM),
        )


def _way_to_confirm(bug: Bug, shown: Card) -> Text:
    """The best that the sources have for telling whether this is the bug."""
    facts, label = bug.facts, Strong("To confirm")
    check = next((section.items[0] for topic, section in shown.sections if topic is Topic.CHECK), None)
    if check and len(plain(check.text)) <= _LONGEST_CHECK:
        return joined(
            " ", (Strong("To confirm:"), check.warning and Strong(f"[{check.warning}]"), check.text)
        )
    if facts.error_lines:
        return label, ", look for: ", Code(shorten(facts.error_lines[0], 300))
    if (quote := facts.cause or facts.impact) and quote.text.rstrip(".") != bug.title:
        return label, f", see if this fits: {shorten(quote.text, 300)}"
    return label, ", compare your error with the report."


def _last_lines(explanation: Sequence[str]) -> Code:
    """The end of an explanation, where the evidence and the verdict are."""
    text = "\n".join(line[:200] for line in explanation)
    return Code(
        text if len(text) <= _LONGEST_EXPLANATION else text[-_LONGEST_EXPLANATION:].partition("\n")[2]
    )
