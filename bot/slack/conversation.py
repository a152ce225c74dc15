"""Decides what one message gets: a reply, an update of an earlier reply, a private note, or nothing.

Deciding the same message twice changes nothing, which is what makes Slack's retries, and the two events
of a mention, harmless.
"""

from bot.slack.answering import Answering, Patience, is_about_an_error
from bot.slack.context import Bot
from bot.slack.follow_ups import follow_up
from bot.slack.lookup import Lookup
from bot.slack.private_notes import PrivateNotes
from bot.slack.reading import MessageReader
from bot.slack.thread import MessageThread
from bot.slack.version_updates import update_version
from bot.slack.views import notices
from bot.slack.views.answer import answer_message, reminder_message
from bot.slack.views.home import help_message
from bot.state.channels import Channels
from bot.state.inbox import Incoming
from bot.state.replies import Replies, Reply
from bot.state.unanswered import Unanswered
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.answer import Answer, Listing, Verdict


class Conversation:
    """One message in its thread."""

    def __init__(self, bot: Bot, library: Library, message: Incoming, patience: Patience) -> None:
        self._bot = bot
        self._db = library.db
        self._message = message
        self._audience = bot.directory.of_message(message)
        self._answering = Answering(bot, library, self._audience, patience)
        self._thread = MessageThread(library, self._answering, message)
        self._notes = PrivateNotes(bot, library, self._answering, self._thread)
        default_mode = "auto" if message.is_direct else bot.config.slack.mode
        self._mode = Channels(library.db).mode(message.channel) or default_mode

    def decide(self) -> None:
        """Reads and matches first, since that may take long, and then writes in one short transaction."""
        message, thread = self._message, self._thread
        if self._is_settled():
            return
        if self._mode == "off" and not thread.own:
            if message.addressed:
                self._notes.switched_off()
            return
        may_reply = message.addressed or self._mode == "auto" or thread.own is not None
        if not may_reply and not thread.others:
            self._notes.warn(message.secrets)
            return
        reader = MessageReader(self._bot.client, self._answering, message.channel)
        lookup = reader.read(message, thread.own, thread.active)
        if (
            lookup.only_gives_version
            and message.in_thread
            and not thread.active
            and self._notes.suggested_for_thread()
        ):
            lookup = reader.prefer_thread(message.thread_ts, lookup)  # the version may settle the doubt
        with writing(self._db):
            thread.load()  # a reply may have been retracted meanwhile
            if message.edition:
                self._notes.forget_suggestions()
                Unanswered(self._db).forget_message(message.channel, message.ts)
            self._notes.warn(lookup.secrets)
            self._note_unanswered(lookup)
            updated = update_version(thread, self._answering, lookup)
            if may_reply and not self._has_reply(lookup.answer):
                self._respond(lookup, updated)

    def _is_settled(self) -> bool:
        """Whether this edition of the message, or a later one, has had its reply."""
        message, own = self._message, self._thread.own
        if own is None or own.edition != message.edition:
            return own is not None and float(message.edition or 0) < float(own.edition or 0)
        # Of a mention's two events, only `message` says that the channel is public, which `unanswered` needs.
        return not (message.public and own.signature and own.verdict is not Verdict.MATCH)

    def _has_reply(self, answer: Answer) -> bool:
        """An edit that leaves the error as it was does not overrule a person's Wrong bug or This is it."""
        own = self._thread.own
        if own is None:
            return False
        is_judged = own.retracted or own.before_confirming is not None
        return own.edition == self._message.edition or (is_judged and own.signature == answer.signature)

    def _respond(self, lookup: Lookup, updated: Lookup | None) -> None:
        thread, current = self._thread, updated or lookup
        if facts := follow_up(thread, self._answering, lookup):
            thread.publish_note(answer_message(facts, None), facts.topics)
        elif not self._message.addressed:
            self._respond_unasked(Lookup() if updated else lookup)
        elif lookup.wants_help:
            thread.publish_note(help_message())
        elif shown := next(filter(current.repeats, thread.active), None):
            answer = updated.answer if updated else self._answering.recall(shown)
            thread.publish_note(notices.FINDINGS_ABOVE if shown.is_scan else reminder_message(answer))
        else:
            thread.publish(current)

    def _respond_unasked(self, lookup: Lookup) -> None:
        thread, settings = self._thread, self._bot.config.slack
        if not self._deserves_reply(lookup):
            if thread.own and thread.own.bugs and not self._message.from_bot:
                thread.publish_note(notices.OUTDATED)
            if self._audience.is_member:  # nobody else could confirm one
                self._notes.suggest(lookup.answer)
            return
        left = settings.repeat_limit - len(self._repeats_in_channel(lookup, settings.repeat_period_minutes))
        if left <= 0 and not thread.own:
            self._bot.metrics.repeats.inc()
        else:
            is_last = left == 1 and settings.repeat_period_minutes and not self._message.from_bot
            thread.publish(lookup, lead=notices.LAST_REPEAT if is_last else "")

    def _deserves_reply(self, lookup: Lookup) -> bool:
        """Whether to reply without being mentioned."""
        thread, answer = self._thread, lookup.answer
        if any(map(lookup.repeats, thread.others)):
            return False
        if not self._message.from_bot:
            # In a thread that has an answer, a version is about that bug and does not ask for a list.
            return lookup.claims_a_bug or (
                isinstance(answer, Listing)
                and answer.bare_version
                and bool(answer.results)
                and not thread.active
            )
        # Never twice to a bot in one thread: its message may be an answer to ours.
        if not lookup.claims_a_bug or thread.others:
            return False
        recent = self._repeats_in_channel(lookup, self._bot.config.slack.alert_period_minutes)
        return not any(reply.to_bot for reply in recent)

    def _repeats_in_channel(self, lookup: Lookup, minutes: int) -> list[Reply]:
        recent = Replies(self._db).recent(self._message.channel, minutes)
        return [reply for reply in recent if reply.key != self._thread.key and lookup.repeats(reply)]

    def _note_unanswered(self, lookup: Lookup) -> None:
        message, answer, unanswered = self._message, lookup.answer, Unanswered(self._db)
        if not answer.signature or lookup.of_thread or not self._audience.is_member:
            return
        may_keep = message.public and self._bot.config.privacy.keep_pastes_days
        if answer.verdict is Verdict.MATCH:
            unanswered.forget_error(answer.signature)
        elif may_keep and (message.from_bot or is_about_an_error(answer)):
            unanswered.note(message.channel, message.ts, answer.signature, answer.symptom)
