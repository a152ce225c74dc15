"""Decides what one message gets: a reply, an update of an earlier reply, a private note, or nothing.

Deciding the same message twice changes nothing, which is what makes Slack's retries, and the two events
of a mention, harmless.
"""

import logging
from contextlib import suppress

from msgspec import structs

from bot.commands.overview import help_document
from bot.render import slack
from bot.render.document import Document, Paragraph, Text
from bot.render.slack.blocks import Message
from bot.slack.answers import Answerer, WaitPolicy, reply_for
from bot.slack.asked_before import EarlierThread, find_earlier_thread
from bot.slack.context import Bot
from bot.slack.follow_ups import requested_facts, version_updates
from bot.slack.post_keys import answered_ts, reply_key
from bot.slack.private_notes import PrivateNotes
from bot.slack.relevance import (
    asks_more,
    claims_a_bug,
    is_about_an_error,
    own_version,
    repeats,
    stated_version,
)
from bot.slack.thread_replies import Thread, ThreadReply
from bot.slack.views import notices
from bot.slack.views.answer import answer_message, button_state, reminder_message, reply_state
from bot.state.channels import Channels
from bot.state.inbox import Incoming
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from bot.state.unanswered import Unanswered
from knowledge.ask.input import Input
from knowledge.ask.intent import points_back
from knowledge.ask.question import asked_topics
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.answer import Answer, Findings, Listing, NothingKnown, Topic, Verdict
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)


class Conversation:
    """One message, and the bot's replies in its thread."""

    def __init__(self, bot: Bot, library: Library, message: Incoming, wait: WaitPolicy) -> None:
        self._bot = bot
        self._library = library
        self._db = library.db
        self._message = message
        self._key = reply_key(message.channel, message.ts)
        self._answerer = Answerer(bot, library, bot.directory.of_message(message), message.channel, wait)
        self._notes = PrivateNotes(bot, library, self._answerer, message)
        default_mode = "auto" if message.is_direct else bot.config.slack.mode
        self._mode = Channels(library.db).mode(message.channel) or default_mode
        self._load_replies()

    def decide(self) -> None:
        """Reads and answers the message, which may take long, and then writes in one short transaction."""
        message = self._message
        if self._is_settled():
            return
        if self._mode == "off" and not self._own:
            if message.addressed:
                self._notes.switched_off()
            return
        may_reply = message.addressed or self._mode == "auto" or self._own is not None
        if not may_reply and not self._others:
            self._notes.warn(message.secrets)
            return

        asked = self._answerer.read(message.text, message.files)
        answer = self._answer(asked)
        from_thread = self._reply_from_thread(asked, answer) if may_reply else None
        earlier = None if from_thread else self._answer_to_first_message(asked, answer)
        reread = {} if earlier else self._reread_at_version(asked, answer)
        asked_before = self._earlier_thread(answer) if may_reply and not from_thread else None

        with writing(self._db):
            self._load_replies()  # one may have been retracted meanwhile
            if message.edition:
                self._notes.forget_suggestions()
                Unanswered(self._db).forget_message(message.channel, message.ts)
            self._notes.warn(tuple(dict.fromkeys(message.secrets + asked.secrets)))
            question, updated = message.text, None
            if earlier:
                question, answer = earlier
            else:
                if not from_thread:
                    self._note_unanswered(answer)
                updated = self._update_replies(asked, answer, reread)
            if not may_reply or self._has_reply(from_thread.answer if from_thread else answer):
                return
            if from_thread:
                self._post_from_thread(from_thread)
            else:
                self._respond(question, answer, updated, self._link(asked_before, answer))

    # The thread

    def _load_replies(self) -> None:
        replies = Replies(self._db).in_thread(self._message.channel, self._message.thread_ts)
        self._own = next((reply for reply in replies if reply.key == self._key), None)  # to this message
        self._others = [reply for reply in replies if reply.key != self._key]

    @property
    def _active(self) -> list[Reply]:
        """The other replies that are not retracted and name bugs that the audience may know, oldest first."""
        about_bugs = (reply for reply in self._others if reply.verdict in (Verdict.MATCH, Verdict.RELATED))
        return [reply for reply in about_bugs if not reply.retracted and self._answerer.can_recall(reply)]

    def _is_settled(self) -> bool:
        """Whether this edition of the message, or a later one, has had its reply."""
        message, own = self._message, self._own
        if own is None or own.edition != message.edition:
            return own is not None and float(message.edition or 0) < float(own.edition or 0)
        # Of a mention's two events, only `message` says that the channel is public, which `unanswered` needs.
        return not (message.public and own.signature and own.verdict is not Verdict.MATCH)

    def _has_reply(self, answer: Answer) -> bool:
        """Whether the present reply stays. Wrong bug and This is it outlast an edit that keeps the error."""
        own = self._own
        if own is None:
            return False
        is_judged = own.retracted or own.before_confirming is not None
        return own.edition == self._message.edition or (is_judged and own.signature == answer.signature)

    # Finding the answer

    @property
    def _is_empty(self) -> bool:
        return not (self._message.text or self._message.files)

    def _answer(self, asked: Input) -> Answer:
        if self._is_empty or self._message.text.lower() == "help":
            return NothingKnown()
        # An edit that names no version keeps the one that was given further down the thread.
        kept = stated_version(self._own) if self._own and not asked.is_own_version else None
        return self._answerer.ask(asked, version=kept, is_addressed=self._message.addressed)

    def _reply_from_thread(self, asked: Input, answer: Answer) -> ThreadReply | None:
        """What the thread adds. An edit is answered from the replies that came before its own."""
        own = self._own
        replies = [reply for reply in self._others if own is None or reply.created < own.created]
        active = [reply for reply in self._active if reply in replies]
        thread = Thread(self._bot, self._answerer, self._message, replies, active)
        return thread.reply(asked, answer, self._notes.suggested_for_thread())

    def _earlier_thread(self, answer: Answer) -> EarlierThread | None:
        if answer.verdict is Verdict.MATCH or self._message.from_bot or not is_about_an_error(answer):
            return None
        if any(reply.signature == answer.signature for reply in self._others):
            return None
        return find_earlier_thread(self._bot, self._library, self._answerer, self._message, answer.signature)

    def _answer_to_first_message(self, asked: Input, answer: Answer) -> tuple[str, Answer] | None:
        """The thread's first message and its answer, if a bare mention, "any idea?" or a version means it."""
        message, version = self._message, stated_version(answer)
        if not message.in_thread or message.text.lower() == "help" or asks_more(asked, answer):
            return None
        if self._is_empty:
            return (
                self._answerer.ask_again(message.thread_ts, message.thread_ts) if message.addressed else None
            )
        if isinstance(answer, NothingKnown) and answer.is_off_topic and not points_back(message.text):
            return None
        active = self._active
        is_about_a_reply = bool(active and version) or (
            bool(asked_topics(message.text)) and any(reply.keys for reply in active)
        )
        may_settle_suggestions = (
            own_version(asked, answer) and not active and self._notes.suggested_for_thread()
        )
        if (message.addressed and not is_about_a_reply) or may_settle_suggestions:
            with suppress(KnownbugError):
                first, found = self._answerer.ask_again(message.thread_ts, message.thread_ts, version)
                if isinstance(found, Findings) or found.verdict in (Verdict.MATCH, Verdict.RELATED):
                    return first, found
        return None

    def _reread_at_version(self, asked: Input, answer: Answer) -> dict[str, Answer]:
        """New answers, by the reply's key, for the earlier messages whose answer depends on the version.

        The version decides between a match and a related report, and how severe findings are.
        """
        thread_ts, version = self._message.thread_ts, own_version(asked, answer)
        if not (self._message.in_thread and version) or asks_more(asked, answer):
            return {}
        answers = {}
        for reply in self._active:
            if reply.is_scan or reply.verdict is Verdict.RELATED:
                ts = answered_ts(reply.key) if reply.is_scan else thread_ts
                with suppress(KnownbugError):
                    _, answers[reply.key] = self._answerer.ask_again(thread_ts, ts, version)
        return answers

    # Acting on it

    def _note_unanswered(self, answer: Answer) -> None:
        message, unanswered = self._message, Unanswered(self._db)
        if not answer.signature:
            return
        is_member = self._answerer.audience.is_member
        if answer.verdict is Verdict.MATCH:
            if is_member:
                unanswered.forget_error(answer.signature)
        elif self._bot.config.privacy.keep_pastes_days and (message.from_bot or is_about_an_error(answer)):
            line = answer.symptom if message.public and is_member else ""
            unanswered.note(message.channel, message.ts, answer.signature, line)

    def _link(self, earlier: EarlierThread | None, answer: Answer) -> Text:
        """The link for the reply. One that not all its readers may follow goes to the poster alone."""
        if earlier and not earlier.is_for_all:
            self._notes.point_to_thread(earlier.text, answer.signature)
        return earlier.text if earlier and earlier.is_for_all else ""

    def _update_replies(self, asked: Input, answer: Answer, reread: dict[str, Answer]) -> Answer | None:
        """Applies the message's version to the replies above, and returns the last one's answer for it.

        A reply itself changes only for the cluster's own version, not for "is it fixed in 4.12.0?".
        """
        message = self._message
        updates = list(version_updates(message, asked, answer, self._answerer, self._active, reread))
        for reply, revised, updated in updates:
            may_change = self._answerer.audience.is_member or reply.user == message.user
            if may_change and own_version(asked, answer) and revised != reply:
                self._post(revised, updated, answer_message(updated, reply_state(revised)))
        self._load_replies()
        return updates[-1][2] if updates else None

    def _respond(self, question: str, answer: Answer, updated: Answer | None, link: Text) -> None:
        message, current = self._message, updated or answer
        if facts := requested_facts(message, answer, self._answerer, self._active, self._others):
            self._post_note(answer_message(facts, None), facts.topics)
        elif not message.addressed:
            self._respond_unasked(question, NothingKnown() if updated else answer, link)
        elif message.text.lower() == "help" or (self._is_empty and not message.in_thread):
            self._post_note(slack.message(help_document()))
        elif shown := next((reply for reply in self._active if repeats(current, reply)), None):
            self._post_note(
                notices.FINDINGS_ABOVE
                if shown.is_scan
                else reminder_message(updated or self._answerer.recall(shown))
            )
        else:
            self._post_answer(question, current, link)

    def _respond_unasked(self, question: str, answer: Answer, link: Text) -> None:
        message, settings = self._message, self._bot.config.slack
        if not self._deserves_reply(answer):
            own = self._own
            if link:
                self._post_link(link, answer.signature)
            elif own and (own.bugs or own.gives) and not message.from_bot:
                self._post_note(notices.OUTDATED)
            if self._answerer.audience.is_member:  # nobody else could confirm one
                self._notes.suggest(answer, self._others)
            return
        left = settings.repeat_limit - len(self._repeats_in_channel(answer, settings.repeat_period_minutes))
        if left <= 0 and not self._own:
            self._bot.metrics.repeats.inc()
        else:
            is_last = left == 1 and settings.repeat_period_minutes and not message.from_bot
            self._post_answer(question, answer, lead=notices.LAST_REPEAT if is_last else "")

    def _deserves_reply(self, answer: Answer) -> bool:
        """Whether to reply without being mentioned."""
        if any(repeats(answer, reply) for reply in self._others):
            return False
        if self._message.from_bot:
            # Never twice to a bot in one thread: its message may be an answer to ours.
            if not claims_a_bug(answer) or self._others:
                return False
            recent = self._repeats_in_channel(answer, self._bot.config.slack.alert_period_minutes)
            return not any(reply.to_bot for reply in recent)
        if isinstance(answer, Listing):
            # In a thread that has an answer, a version is about that bug and does not ask for a list.
            return answer.bare_version and bool(answer.results) and not self._active
        return claims_a_bug(answer)

    def _repeats_in_channel(self, answer: Answer, minutes: int) -> list[Reply]:
        recent = Replies(self._db).recent(self._message.channel, minutes)
        return [reply for reply in recent if reply.key != self._key and repeats(answer, reply)]

    def _post_answer(self, question: str, answer: Answer, lead: Text = "") -> None:
        state = button_state(answer, self._key, question)
        self._post(self._new_reply(answer), answer, answer_message(answer, state, lead))

    def _post_from_thread(self, found: ThreadReply) -> None:
        reply = structs.replace(self._new_reply(found.answer), follows_up=True, gives=found.gives)
        if found.document:
            content = slack.message(found.document)
        else:
            content = answer_message(found.answer, button_state(found.answer, self._key, ""), found.lead)
        self._post(reply, found.answer, content)

    def _post_link(self, link: Text, signature: str) -> None:
        """Replies unasked with an earlier thread, as often as it would with a known bug."""
        settings, nothing = self._bot.config.slack, NothingKnown(signature=signature)
        recent = Replies(self._db).recent(self._message.channel, settings.repeat_period_minutes)
        if self._own or sum(reply.signature == signature for reply in recent) < settings.repeat_limit:
            content = slack.message(Document("This error was asked before.", (Paragraph(link),)))
            self._post(structs.replace(self._new_reply(nothing), gives="earlier thread"), nothing, content)

    def _post_note(self, content: Message, topics: tuple[Topic, ...] = ()) -> None:
        """Replies with something that claims no bug of its own."""
        self._post(structs.replace(self._new_reply(NothingKnown()), topics=topics), NothingKnown(), content)

    def _new_reply(self, answer: Answer) -> Reply:
        message = self._message
        reply = reply_for(answer, self._key, message.channel, message.thread_ts, message.user)
        return structs.replace(
            reply, edition=message.edition, to_bot=message.from_bot, is_scan=isinstance(answer, Findings)
        )

    def _post(self, reply: Reply, answer: Answer, content: Message) -> None:
        """Stores a reply and queues its message, which replaces any earlier one with its key."""
        self._answerer.remember(reply, answer)
        Outbox(self._db).put(reply.key, reply.channel, content, reply.thread_ts)
        log.info("answered post=%s verdict=%s", reply.key, answer.verdict)
