"""Decides what one message gets: a reply, an update of an earlier reply, or nothing.

Deciding the same message twice changes nothing, which is what makes Slack's retries, and the two events
of a mention, harmless.
"""

import logging
from dataclasses import replace

from msgspec import structs

from bot.blockkit.blocks import Message
from bot.slack.answering import Answering, is_about_an_error, reply_for, states_version, with_answer
from bot.slack.context import Bot
from bot.slack.reading import Lookup, MessageReader
from bot.slack.views import notices
from bot.slack.views.answer import answer_message, button_state, reminder_message
from bot.slack.views.buttons import ButtonState
from bot.slack.views.home import help_message
from bot.state.channels import Channels
from bot.state.inbox import Incoming
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from bot.state.unanswered import Unanswered
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.answer import Answer, Verdict
from knowledge.versions.spelling import cluster_version

log = logging.getLogger(__name__)

_ABOUT_BUGS = (Verdict.MATCH, Verdict.RELATED)


def reply_key(message: Incoming) -> str:
    return f"reply:{message.channel}:{message.ts}"


class Conversation:
    """One message in its thread."""

    def __init__(self, bot: Bot, library: Library, message: Incoming) -> None:
        self._bot = bot
        self._db = library.db
        self._message = message
        self._key = reply_key(message)
        self._answering = Answering(bot, library)
        self._outbox = Outbox(library.db)
        self._replies = Replies(library.db)
        default_mode = "auto" if message.is_direct else bot.config.slack.mode
        self._mode = Channels(library.db).mode(message.channel) or default_mode
        self._load_thread()

    def _load_thread(self) -> None:
        thread = self._replies.in_thread(self._message.channel, self._message.thread_ts)
        self._own = next((reply for reply in thread if reply.key == self._key), None)
        self._others = [reply for reply in thread if reply.key != self._key]

    def decide(self) -> None:
        """Reads and matches first, since that may take long, and then writes in one short transaction."""
        message = self._message
        if self._is_settled():
            return
        if self._mode == "off" and not self._own:
            if message.addressed:
                self._tell_privately("off", notices.SWITCHED_OFF)
            return
        may_reply = message.addressed or self._mode == "auto" or self._own is not None
        if not may_reply and not self._others:
            self._warn(message.secrets)
            return
        lookup = MessageReader(self._bot.client, self._answering, message.channel).read(
            message, self._own, self._active_replies()
        )
        with writing(self._db):
            self._load_thread()  # a reply may have been retracted meanwhile
            self._warn(lookup.secrets)
            self._note_unanswered(lookup)
            updated = self._update_version(lookup)
            if may_reply:
                self._respond(updated or lookup, is_update=bool(updated))

    def _is_settled(self) -> bool:
        """Whether this edition of the message, or a later one, has had its reply."""
        message, own = self._message, self._own
        if own is None or own.edition != message.edition:
            return own is not None and float(message.edition or 0) < float(own.edition or 0)
        # Of a mention's two events, only `message` says that the channel is public, which `unanswered` needs.
        return not (message.public and own.signature and own.verdict is not Verdict.MATCH)

    def _respond(self, lookup: Lookup, is_update: bool) -> None:
        message, answer, own = self._message, lookup.answer, self._own
        if own and (own.edition == message.edition or (own.retracted and own.signature == answer.signature)):
            return
        if not message.addressed and (is_update or not self._deserves_reply(answer)):
            self._withdraw()
        elif lookup.wants_help:
            self._publish(Answer(Verdict.NONE), help_message())
        elif shown := next((reply for reply in self._active_replies() if _repeats(answer, reply)), None):
            current = answer if is_update else self._answering.recall(shown)
            self._publish(Answer(Verdict.NONE), reminder_message(current))
        else:
            self._publish(answer, answer_message(answer, button_state(answer, self._key, lookup.question)))

    def _deserves_reply(self, answer: Answer) -> bool:
        """Whether to reply without being mentioned."""
        if any(_repeats(answer, reply) for reply in self._others):
            return False
        if not self._message.from_bot:
            # In a thread that has an answer, a version is about that bug and does not ask for a list.
            wants_list = answer.bare_version and bool(answer.results) and not self._active_replies()
            return answer.verdict is Verdict.MATCH or wants_list
        # Never twice to a bot in one thread: its message may be an answer to ours.
        period = self._bot.config.slack.alert_period_minutes * 60
        recent = self._replies.to_bots(self._message.channel, period)
        is_repeat = any(_repeats(answer, reply) for reply in recent if reply.key != self._key)
        return answer.verdict is Verdict.MATCH and not self._others and not is_repeat

    def _publish(self, answer: Answer, content: Message) -> None:
        message = self._message
        reply = reply_for(answer, self._key, message.channel, message.thread_ts)
        reply = structs.replace(reply, user=message.user, edition=message.edition, to_bot=message.from_bot)
        self._show(reply, answer, content)

    def _show(self, reply: Reply, answer: Answer, content: Message) -> None:
        self._answering.remember(reply, answer)
        log.info("answered post=%s verdict=%s", reply.key, answer.verdict)
        if not self._outbox.add(reply.key, reply.channel, content, reply.thread_ts):
            self._outbox.revise(reply.key, content)

    def _withdraw(self) -> None:
        if self._own and self._own.bugs and not self._message.from_bot:
            self._publish(Answer(Verdict.NONE), notices.OUTDATED)

    def _update_version(self, lookup: Lookup) -> Lookup | None:
        """The thread's answer for the version that this message names, if it names one.

        The reply itself changes only for the cluster's version, not for "is it fixed in 4.12.0?".
        """
        message, answer = self._message, lookup.answer
        if message.from_bot or lookup.of_thread or answer.updating_from or not states_version(answer):
            return None
        is_the_clusters = bool(message.files or cluster_version(message.text))
        updated = None
        for reply in self._active_replies():
            # Someone else's version does not replace the one that the asker gave.
            may_update = message.addressed or reply.user == message.user or not states_version(reply)
            is_new_question = lookup.asks_more and (message.addressed or answer.verdict is Verdict.MATCH)
            if not may_update or (is_new_question and not _repeats(answer, reply)):
                continue
            revised = structs.replace(reply, version=answer.version, version_assumed=False)
            if (claim := lookup.claim) and claim.results[0].bug.keys in reply.bugs:
                revised, updated = with_answer(reply, claim), claim
            else:
                updated = self._answering.recall(revised)
            if is_the_clusters and revised != reply:
                self._show(revised, updated, answer_message(updated, ButtonState(reply.key)))
                self._load_thread()
        return replace(lookup, answer=updated) if updated else None

    def _active_replies(self) -> list[Reply]:
        return [reply for reply in self._others if reply.verdict in _ABOUT_BUGS and not reply.retracted]

    def _note_unanswered(self, lookup: Lookup) -> None:
        message, answer, unanswered = self._message, lookup.answer, Unanswered(self._db)
        if message.edition:
            unanswered.forget_message(message.channel, message.ts)
        if not answer.signature or lookup.of_thread:
            return
        may_keep = message.public and self._bot.config.privacy.keep_pastes_days
        if answer.verdict is Verdict.MATCH:
            unanswered.forget_error(answer.signature)
        elif may_keep and (message.from_bot or is_about_an_error(answer)):
            unanswered.note(message.channel, message.ts, answer.signature, answer.symptom)

    def _warn(self, secrets: tuple[str, ...]) -> None:
        if secrets and not self._message.from_bot:
            self._tell_privately("secret", notices.secret_warning(secrets))

    def _tell_privately(self, kind: str, content: Message) -> None:
        """In a thread that nobody has opened yet, a private message would go unseen."""
        message = self._message
        thread_ts = message.thread_ts if message.in_thread else None
        key = f"{kind}:{message.channel}:{message.ts}"
        self._outbox.add(key, message.channel, content, thread_ts, only_for=message.user)


def _repeats(answer: Answer, reply: Reply) -> bool:
    """Whether a reply has said this already: the same bug, or the same version's list."""
    if not answer.results or answer.verdict is not reply.verdict or answer.verdict is Verdict.RELATED:
        return False
    same_bug = not set(answer.results[0].bug.keys).isdisjoint(reply.bugs[0] if reply.bugs else ())
    return same_bug and (answer.verdict is Verdict.MATCH or answer.version == reply.version)
