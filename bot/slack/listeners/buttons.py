"""The buttons under an answer."""

import logging
from collections.abc import Callable

from msgspec.structs import replace

from bot.blockkit.blocks import Message
from bot.blockkit.mrkdwn import escape
from bot.slack.answering import Answering, reply_for
from bot.slack.asker import Asker
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.listeners.saving import controls_for
from bot.slack.views.answer import answer_message, details_message, retracted_message
from bot.slack.views.buttons import ButtonState
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)


def _pressed(job: Callable[[Asker, Library, ButtonState], Message | None]) -> Callable[[Bot, Payload], None]:
    """Makes a listener of a job, whose result only the one who pressed will see."""

    def listener(bot: Bot, body: Payload) -> None:
        asker = Asker.of_interaction(bot, body)
        asker.later(lambda library: job(asker, library, ButtonState.read(body["actions"][0]["value"])))

    return listener


@_pressed
def show_details(asker: Asker, library: Library, state: ButtonState) -> Message:
    answer = Answering(asker.bot, library).recall(_reply(library, state))
    return details_message(answer, controls_for(library, answer.results[0].bug.keys))


@_pressed
def retract(asker: Asker, library: Library, state: ButtonState) -> None:
    asker.require_editor()
    with writing(library.db):
        reply = _reply(library, state)
        library.corrections.reject(reply.signature, _disputed(reply), asker.user)
        Replies(library.db).put(replace(reply, retracted=True))
        message = retracted_message(asker.user, state)
        is_queued = Outbox(library.db).revise(reply.key, message)
    if not reply.retracted:
        asker.bot.metrics.corrections.inc()
        log.info("retracted post=%s user=%s", reply.key, asker.user)
    _show(asker, message, is_queued)


@_pressed
def restore(asker: Asker, library: Library, state: ButtonState) -> None:
    asker.require_editor()
    reply = _reply(library, state)
    message = answer_message(Answering(asker.bot, library).recall(reply), state)
    with writing(library.db):
        library.corrections.withdraw(reply.signature, _disputed(reply))
        Replies(library.db).put(replace(reply, retracted=False))
        is_queued = Outbox(library.db).revise(reply.key, message)
    log.info("restored post=%s user=%s", reply.key, asker.user)
    _show(asker, message, is_queued)


@_pressed
def turn_page(asker: Asker, library: Library, state: ButtonState) -> None:
    """A list that everyone sees stays as it is, and its other pages are the presser's alone."""
    answer = Answering(asker.bot, library).ask(state.query, asker.channel, offset=state.offset)
    share_in = state.thread_ts if state.private else asker.thread_ts
    message = asker.private_answer(library, answer, state.query, share_in)
    if state.private:
        asker.replace(message)
    else:
        asker.tell(message)


@_pressed
def share(asker: Asker, library: Library, state: ButtonState) -> None:
    answering, replies = Answering(asker.bot, library), Replies(library.db)
    if state.query:
        answer = answering.ask(state.query, asker.channel, offset=state.offset)
    else:
        answer = answering.recall(_reply(library, state))
    public = ButtonState(f"shared:{state.reply}", state.query, state.offset)
    with writing(library.db):
        if replies.get(public.reply):
            return  # a double click
        answering.remember(reply_for(answer, public.reply, asker.channel, state.thread_ts), answer)
    message = answer_message(answer, public, lead=f"Shared by <@{escape(asker.user)}>")
    where = {"response_type": "in_channel", "thread_ts": state.thread_ts}
    if not asker.respond(message, replace_original=False, delete_original=True, **where):
        Outbox(library.db).add(public.reply, asker.channel, message, state.thread_ts)


def _reply(library: Library, state: ButtonState) -> Reply:
    reply = Replies(library.db).get(state.reply)
    if reply is None or not reply.bugs:
        raise KnownbugError("That answer has expired. Please ask again.")
    return reply


def _disputed(reply: Reply) -> list[str]:
    """A lookup by id has no signature: there is a reply to retract, but nothing to learn."""
    keys = reply.keys or [key for bug in reply.bugs for key in bug]
    return list(keys) if reply.signature else []


def _show(asker: Asker, message: Message, is_queued: bool) -> None:
    """Private and shared answers never went through the outbox."""
    if is_queued:
        asker.bot.queued.set()
    else:
        asker.replace(message)
