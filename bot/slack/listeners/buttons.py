"""The buttons under an answer."""

import dataclasses
import logging
from collections.abc import Callable

from msgspec.structs import replace

from bot.audience import Audience
from bot.blockkit.blocks import Message
from bot.render.document import Mention
from bot.slack.answering import TEAM_ONLY, Answering, for_readers, reply_for
from bot.slack.asker import Asker
from bot.slack.durable import Durable
from bot.slack.listeners.saving import controls_for
from bot.slack.lookup import Lookup
from bot.slack.views.answer import answer_message, details_message, retracted_message
from bot.slack.views.buttons import ButtonState
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.answer import Match
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import Redacted

log = logging.getLogger(__name__)

EXPIRED = "That answer has expired. Please ask again."


def pressed(job: Callable[[Asker, Library, ButtonState], Message | None]) -> Durable:
    return Durable(lambda asker, library, press: job(asker, library, ButtonState.read(press.text)))


@pressed
def show_details(asker: Asker, library: Library, state: ButtonState) -> Message:
    answer = Answering(asker.bot, library, asker.audience).recall(stored_reply(library, state))
    if state.choice:  # one finding of a scan
        answer = chosen_first(answer, state.choice)
    return details_message(answer, controls_for(library, answer.results[0].bug.keys))


@pressed
def retract(asker: Asker, library: Library, state: ButtonState) -> None:
    asker.require_editor()
    name = None if audience_of(asker, state).is_public else asker.user
    with writing(library.db):
        reply = stored_reply(library, state)
        library.corrections.reject(reply.signature, _disputed(reply), asker.user)
        Replies(library.db).put(replace(reply, retracted=True))
        message = retracted_message(name, state)
        is_queued = Outbox(library.db).revise(reply.key, message)
    if not reply.retracted:
        asker.bot.metrics.corrections.inc()
        log.info("retracted post=%s user=%s", reply.key, asker.user)
    show(asker, message, is_queued)


@pressed
def restore(asker: Asker, library: Library, state: ButtonState) -> None:
    asker.require_editor()
    reply = stored_reply(library, state)
    message = answer_message(Answering(asker.bot, library, audience_of(asker, state)).recall(reply), state)
    with writing(library.db):
        library.corrections.withdraw(reply.signature, _disputed(reply))
        if reply.confirmed_by:
            library.corrections.confirm(reply.signature, reply.keys, reply.confirmed_by)
        Replies(library.db).put(replace(reply, retracted=False))
        is_queued = Outbox(library.db).revise(reply.key, message)
    log.info("restored post=%s user=%s", reply.key, asker.user)
    show(asker, message, is_queued)


@pressed
def turn_page(asker: Asker, library: Library, state: ButtonState) -> None:
    """A list that everyone sees stays as it is, and its other pages are the presser's alone."""
    answer = Answering(asker.bot, library, asker.audience).ask(
        Redacted(state.query), asker.channel, offset=state.offset
    )
    share_in = state.thread_ts if state.private else asker.thread_ts
    message = asker.private_answer(library, Lookup(state.query, answer), share_in)
    if state.private:
        asker.replace(message)
    else:
        asker.tell(message)


@pressed
def share(asker: Asker, library: Library, state: ButtonState) -> None:
    """The answer is made again for the channel, and goes through the outbox to be updated like any reply."""
    audience = asker.channel_audience()
    answering = Answering(asker.bot, library, audience)
    if state.query:
        clusters = Fleet(asker.audience.knowledge(library)).names()
        if audience.is_public and any(name in state.query.lower() for name in clusters):
            raise KnownbugError(TEAM_ONLY)
        answer = answering.ask(Redacted(state.query), asker.channel, offset=state.offset)
    else:
        answer = for_readers(answering.recall(stored_reply(library, state)))
    public = ButtonState(f"shared:{state.reply}", state.query, state.offset)
    lead = "" if audience.reaches_outsiders else ("Shared by ", Mention(asker.user))
    message = answer_message(answer, public, lead)
    with writing(library.db):
        url = asker.response_url or None
        if not Outbox(library.db).add(
            public.reply, asker.channel, message, state.thread_ts, response_url=url
        ):
            return  # a double click
        answering.remember(
            reply_for(answer, public.reply, asker.channel, state.thread_ts, asker.user), answer
        )
    asker.bot.queued.set()
    asker.dismiss()


def audience_of(asker: Asker, state: ButtonState) -> Audience:
    """Of the message that a button changes. One under suggestions changes the reply in their thread."""
    return asker.audience if state.private and not state.message_ts else asker.channel_audience()


def stored_reply(library: Library, state: ButtonState) -> Reply:
    reply = Replies(library.db).get(state.reply)
    if reply is None or not reply.bugs:
        raise KnownbugError(EXPIRED)
    return reply


def chosen_first(answer: Match, key: str) -> Match:
    """The answer with the bug that has this report in the first place."""
    results = sorted(answer.results, key=lambda result: key not in result.bug.keys)
    if key not in results[0].bug.keys:
        raise KnownbugError(EXPIRED)
    return dataclasses.replace(answer, results=tuple(results))


def _disputed(reply: Reply) -> list[str]:
    """A lookup by id has no signature: there is a reply to retract, but nothing to learn."""
    keys = reply.keys or [key for bug in reply.bugs for key in bug]
    return list(keys) if reply.signature else []


def show(asker: Asker, message: Message, is_queued: bool) -> None:
    """The outbox cannot update a private answer, or one that was posted through a response URL."""
    asker.bot.queued.set()
    if not is_queued:
        asker.replace(message)
