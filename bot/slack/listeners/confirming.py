"""This is it, its Undo, and No more suggestions."""

import logging
from dataclasses import replace

from msgspec import structs

from bot.render.slack import notice_message
from bot.render.slack.mrkdwn import message_url
from bot.slack.answers import reply_for, with_answer
from bot.slack.interactions import Request
from bot.slack.listeners.buttons import audience_of, chosen_first, pressed, show, stored_reply
from bot.slack.post_keys import reply_key
from bot.slack.views import notices
from bot.slack.views.answer import answer_message, confirmed_message, reply_state, suggestions_message
from bot.slack.views.buttons import ButtonState
from bot.state.channels import ChatFeature, Switches
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from bot.state.unanswered import Unanswered
from knowledge.database.connection import writing
from knowledge.library import ANONYMOUS, Library
from knowledge.model.answer import Answer, Match, Verdict
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)


@pressed
def confirm(request: Request, library: Library, state: ButtonState) -> None:
    """Makes the chosen bug the answer: posted in the thread, or in place of a list of related reports."""
    request.require_editor()
    answerer = request.answerer(library, audience_of(request, state))
    with writing(library.db):
        offered = stored_reply(library, state)
        is_public = answerer.audience.is_public or offered.is_public
        answer = _as_match(
            answerer.recall(offered), state.choice, ANONYMOUS if is_public else request.interaction.user_name
        )
        reply = _public_reply(library, offered, state, answer) if state.message_ts else offered
        bug = answer.results[0].bug
        if reply.before_confirming and reply.keys != bug.keys:
            raise KnownbugError(f"{reply.confirmed_by} has confirmed another bug. Undo that first.")
        before = Verdict.NONE if state.message_ts else Verdict.RELATED
        confirmed = structs.replace(
            with_answer(reply, answer),
            before_confirming=before,
            retracted=False,
            confirmed_by=request.interaction.user_name,
            is_public=is_public,
        )
        library.corrections.confirm(answer.signature, bug.keys, request.interaction.user_name)
        Unanswered(library.db).forget_error(answer.signature)
        answerer.remember(confirmed, answer)
        outbox = Outbox(library.db)
        if state.message_ts:
            outbox.put(
                reply.key, reply.channel, answer_message(answer, reply_state(confirmed)), reply.thread_ts
            )
            message, is_queued = confirmed_message(bug.id, state), False
        else:
            message = answer_message(answer, structs.replace(state, choice="", confirmed=True))
            is_queued = outbox.revise(reply.key, message)
    if not reply.before_confirming:
        request.bot.metrics.confirmations.inc()
        log.info("confirmed post=%s user=%s", reply.key, request.user)
    show(request, message, is_queued)


@pressed
def unconfirm(request: Request, library: Library, state: ButtonState) -> None:
    request.require_editor()
    replies, answerer = Replies(library.db), request.answerer(library, audience_of(request, state))
    with writing(library.db):
        reply = replies.get(reply_key(request.channel, state.message_ts) if state.message_ts else state.reply)
        if reply is None or reply.before_confirming is None:
            raise KnownbugError("There is no confirmation left to undo.")
        library.corrections.withdraw(reply.signature, reply.keys)
        reply = structs.replace(
            reply, verdict=reply.before_confirming, before_confirming=None, confirmed_by=""
        )
        if reply.verdict is Verdict.NONE:
            reply, message = structs.replace(reply, bugs=(), retracted=True), notices.UNCONFIRMED
        else:
            related = answerer.recall(reply)
            message = answer_message(related, structs.replace(state, confirmed=False))
        replies.put(reply)
        is_queued = Outbox(library.db).revise(reply.key, message)
    log.info("unconfirmed post=%s user=%s", reply.key, request.user)
    if state.message_ts:  # pressed under the private note, which offers the suggestions again
        offered = answerer.recall(stored_reply(library, state))
        message = suggestions_message(
            offered, state, message_url(request.bot.me.url, request.channel, state.message_ts)
        )
    show(request, message, is_queued and not state.message_ts)


@pressed
def mute(request: Request, library: Library, _: ButtonState) -> None:
    request.audience.require_member()
    Switches(library.db).switch(ChatFeature.SUGGESTIONS, request.user, on=False)
    request.replace(
        notice_message("I will make you no more suggestions. `/bug suggestions on` brings them back.")
    )


def _as_match(offered: Match, key: str, name: str) -> Match:
    """The answer with the chosen bug as its match. The others stay, unshown, so that Undo restores them."""
    chosen, *rest = chosen_first(offered, key).results
    first = replace(chosen, confirmed_by=name, chosen_by_model=False, worth_showing=True)
    others = (replace(one, worth_showing=False) for one in rest)
    return replace(offered, verdict=Verdict.MATCH, results=(first, *others), explanation=())


def _public_reply(library: Library, suggestions: Reply, state: ButtonState, answer: Answer) -> Reply:
    """The reply to the poster's message, which later edits and versions update like any other."""
    key = reply_key(suggestions.channel, state.message_ts)
    return Replies(library.db).get(key) or reply_for(
        answer, key, suggestions.channel, state.thread_ts, suggestions.user
    )
