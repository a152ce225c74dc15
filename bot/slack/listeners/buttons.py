"""The buttons under an answer."""

import dataclasses
import logging
from collections.abc import Callable

from msgspec.structs import replace

from bot.audience import Audience
from bot.render.document import Mention
from bot.render.slack.blocks import Message
from bot.slack.answers import TEAM_ONLY, for_readers, reply_for
from bot.slack.interactions import Durable, Request
from bot.slack.listeners.saving import controls_for
from bot.slack.views.answer import answer_message, details_message, retracted_message
from bot.slack.views.buttons import ButtonState
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.answer import FleetOverview, Match
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)

EXPIRED = "That answer has expired. Please ask again."


def pressed(job: Callable[[Request, Library, ButtonState], Message | None]) -> Durable:
    """Makes a listener of a job that takes the pressed button's state."""
    return Durable(lambda request, library: job(request, library, ButtonState.read(request.interaction.text)))


@pressed
def show_details(request: Request, library: Library, state: ButtonState) -> Message:
    answer = request.answerer(library).recall(stored_reply(library, state))
    if state.choice:  # one finding of a scan
        answer = chosen_first(answer, state.choice)
    return details_message(answer, controls_for(library, answer.results[0].bug.keys))


@pressed
def retract(request: Request, library: Library, state: ButtonState) -> None:
    request.require_editor()
    name = None if audience_of(request, state).is_public else request.user
    with writing(library.db):
        reply = stored_reply(library, state)
        library.corrections.reject(reply.signature, _disputed(reply), request.user)
        Replies(library.db).put(replace(reply, retracted=True))
        message = retracted_message(name, state)
        is_queued = Outbox(library.db).revise(reply.key, message)
    if not reply.retracted:
        request.bot.metrics.corrections.inc()
        log.info("retracted post=%s user=%s", reply.key, request.user)
    show(request, message, is_queued)


@pressed
def restore(request: Request, library: Library, state: ButtonState) -> None:
    request.require_editor()
    reply = stored_reply(library, state)
    message = answer_message(request.answerer(library, audience_of(request, state)).recall(reply), state)
    with writing(library.db):
        library.corrections.withdraw(reply.signature, _disputed(reply))
        if reply.confirmed_by:
            library.corrections.confirm(reply.signature, reply.keys, reply.confirmed_by)
        Replies(library.db).put(replace(reply, retracted=False))
        is_queued = Outbox(library.db).revise(reply.key, message)
    log.info("restored post=%s user=%s", reply.key, request.user)
    show(request, message, is_queued)


@pressed
def turn_page(request: Request, library: Library, state: ButtonState) -> None:
    """Shows another page of a list. One that everyone sees stays, and the page goes to the presser alone."""
    answerer = request.answerer(library)
    answer = answerer.ask(answerer.read(state.query), offset=state.offset)
    share_in = state.thread_ts if state.private else request.interaction.thread_ts
    message = request.private_answer(library, answer, state.query, share_in)
    if state.private:
        request.replace(message)
    else:
        request.tell(message)


@pressed
def share(request: Request, library: Library, state: ButtonState) -> None:
    """Posts a private answer to the channel. It is made again for that audience, and stored as a reply."""
    audience = request.channel_audience()
    answerer = request.answerer(library, audience)
    if state.query:
        clusters = Fleet(request.audience.knowledge(library)).names()
        if audience.is_public and any(name in state.query.lower() for name in clusters):
            raise KnownbugError(TEAM_ONLY)
        answer = answerer.ask(answerer.read(state.query), offset=state.offset)
        if audience.is_public and isinstance(answer, FleetOverview):
            raise KnownbugError(TEAM_ONLY)
    else:
        answer = for_readers(answerer.recall(stored_reply(library, state)))
    public = ButtonState(f"shared:{state.reply}", state.query, state.offset)
    lead = "" if audience.reaches_outsiders else ("Shared by ", Mention(request.user))
    message = answer_message(answer, public, lead)
    with writing(library.db):
        url = request.interaction.response_url or None
        if not Outbox(library.db).add(
            public.reply, request.channel, message, state.thread_ts, response_url=url
        ):
            return  # a double click
        answerer.remember(
            reply_for(answer, public.reply, request.channel, state.thread_ts, request.user), answer
        )
    request.bot.queued.set()
    request.dismiss()


def audience_of(request: Request, state: ButtonState) -> Audience:
    """The audience of the message that a button changes: under suggestions, the reply in their thread."""
    return request.audience if state.private and not state.message_ts else request.channel_audience()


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
    """The reports that Wrong bug rejects for the error. A lookup by id has no error, and so none."""
    keys = reply.keys or [key for bug in reply.bugs for key in bug]
    return list(keys) if reply.signature else []


def show(request: Request, message: Message, is_queued: bool) -> None:
    """Wakes the sender, or replaces the message directly where the outbox cannot update it."""
    request.bot.queued.set()
    if not is_queued:
        request.replace(message)
