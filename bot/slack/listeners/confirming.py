"""This is it, its Undo, and No more suggestions."""

import logging
from dataclasses import replace

from msgspec import structs

from bot.blockkit.blocks import notice
from bot.blockkit.mrkdwn import message_url
from bot.slack.answering import Answering, reply_for, with_answer
from bot.slack.asker import Asker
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
def confirm(asker: Asker, library: Library, state: ButtonState) -> None:
    """A suggestion's answer is posted in the thread. A list of related reports turns into the answer."""
    asker.require_editor()
    answering = Answering(asker.bot, library, audience_of(asker, state))
    with writing(library.db):
        offered = stored_reply(library, state)
        is_public = answering.audience.is_public or offered.is_public
        answer = _as_match(answering.recall(offered), state.choice, ANONYMOUS if is_public else asker.name)
        reply = _public_reply(library, offered, state, answer) if state.message_ts else offered
        bug = answer.results[0].bug
        if reply.before_confirming and reply.keys != bug.keys:
            raise KnownbugError(f"{reply.confirmed_by} has confirmed another bug. Undo that first.")
        before = Verdict.NONE if state.message_ts else Verdict.RELATED
        confirmed = structs.replace(
            with_answer(reply, answer),
            before_confirming=before,
            retracted=False,
            confirmed_by=asker.name,
            is_public=is_public,
        )
        library.corrections.confirm(answer.signature, bug.keys, asker.name)
        Unanswered(library.db).forget_error(answer.signature)
        answering.remember(confirmed, answer)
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
        asker.bot.metrics.confirmations.inc()
        log.info("confirmed post=%s user=%s", reply.key, asker.user)
    show(asker, message, is_queued)


@pressed
def unconfirm(asker: Asker, library: Library, state: ButtonState) -> None:
    asker.require_editor()
    replies, answering = Replies(library.db), Answering(asker.bot, library, audience_of(asker, state))
    with writing(library.db):
        reply = replies.get(reply_key(asker.channel, state.message_ts) if state.message_ts else state.reply)
        if reply is None or reply.before_confirming is None:
            raise KnownbugError("There is no confirmation left to undo.")
        library.corrections.withdraw(reply.signature, reply.keys)
        reply = structs.replace(
            reply, verdict=reply.before_confirming, before_confirming=None, confirmed_by=""
        )
        if reply.verdict is Verdict.NONE:
            reply, message = structs.replace(reply, bugs=(), retracted=True), notices.UNCONFIRMED
        else:
            related = answering.recall(reply)
            message = answer_message(related, structs.replace(state, confirmed=False))
        replies.put(reply)
        is_queued = Outbox(library.db).revise(reply.key, message)
    log.info("unconfirmed post=%s user=%s", reply.key, asker.user)
    if state.message_ts:  # pressed under the private note, which offers the suggestions again
        offered = answering.recall(stored_reply(library, state))
        message = suggestions_message(
            offered, state, message_url(asker.bot.me.url, asker.channel, state.message_ts)
        )
    show(asker, message, is_queued and not state.message_ts)


@pressed
def mute(asker: Asker, library: Library, _: ButtonState) -> None:
    asker.audience.require_member()
    Switches(library.db).switch(ChatFeature.SUGGESTIONS, asker.user, on=False)
    asker.replace(notice("I will make you no more suggestions. `/bug suggestions on` brings them back."))


def _as_match(offered: Match, key: str, name: str) -> Match:
    """The other bugs stay behind the chosen one, unshown, so that Undo can bring them back."""
    chosen, *rest = chosen_first(offered, key).results
    first = replace(chosen, confirmed_by=name, chosen_by_model=False, worth_showing=True)
    others = (replace(one, worth_showing=False) for one in rest)
    return replace(offered, verdict=Verdict.MATCH, results=(first, *others), explanation=())


def _public_reply(library: Library, suggestions: Reply, state: ButtonState, answer: Answer) -> Reply:
    """It is the reply to the poster's message, so later edits and versions update it like any other."""
    key = reply_key(suggestions.channel, state.message_ts)
    return Replies(library.db).get(key) or reply_for(
        answer, key, suggestions.channel, state.thread_ts, suggestions.user
    )
