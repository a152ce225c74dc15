"""The person behind a command, a button or a shortcut, and the way to answer them privately."""

import logging
import secrets
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass

from msgspec.structs import replace

from bot.audience import Audience
from bot.blockkit.blocks import Message
from bot.slack.answering import Answering, reply_for
from bot.slack.client import respond
from bot.slack.content import Payload
from bot.slack.context import Bot, ThreadPool
from bot.slack.lookup import Lookup
from bot.slack.views.answer import button_state
from bot.slack.views.buttons import ButtonState
from bot.slack.views.notices import apology
from bot.state.outbox import Outbox
from knowledge.library import Library
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Asker:
    bot: Bot
    user: str
    name: str
    channel: str
    response_url: str
    thread_ts: str | None = None
    team: str = ""  # theirs, if the request names it

    @staticmethod
    def of_command(bot: Bot, body: Payload) -> "Asker":
        user = body["user_id"]
        name = body.get("user_name") or user
        return Asker(
            bot, user, name, body["channel_id"], body.get("response_url", ""), None, body.get("team_id", "")
        )

    @staticmethod
    def of_interaction(bot: Bot, body: Payload) -> "Asker":
        user, container, message = body["user"], body.get("container") or {}, body.get("message") or {}
        channel = (body.get("channel") or {}).get("id") or container.get("channel_id", "")
        name = user.get("name") or user.get("username") or user["id"]
        thread_ts = container.get("thread_ts") or message.get("thread_ts")
        if thread_ts == message.get("ts"):  # a thread's first message is read in the channel
            thread_ts = None
        return Asker(
            bot, user["id"], name, channel, body.get("response_url", ""), thread_ts, user.get("team_id", "")
        )

    @property
    def audience(self) -> Audience:
        """For what only the asker sees."""
        return self.bot.directory.of_person(self.user, self.team)

    def channel_audience(self) -> Audience:
        """For what the asker has the bot post, or change, in the channel."""
        own, readers = self.audience, self.bot.directory.of_channel(self.channel)
        return Audience(own.is_member, readers.reaches_outsiders, own.doubt)

    def later(self, job: Callable[[Library], Message | None], pool: ThreadPool | None = None) -> Future[None]:
        """Runs a job off the thread that acknowledges, and tells the asker its result or its failure."""

        def run(library: Library) -> None:
            try:
                if message := job(library):
                    self.tell(message)
            except Exception as fault:
                self._report(fault)

        return (pool or self.bot.handlers).submit(run)

    def require_editor(self) -> None:
        self.audience.require_member()
        self.bot.config.slack.require_editor(self.user)

    def private_answer(
        self, library: Library, lookup: Lookup, share_in: str | None = None, lead: str = ""
    ) -> Message:
        """Stores the answer, which its buttons need. `share_in` is the thread that Share posts to."""
        key, answer, question = f"private:{secrets.token_hex(8)}", lookup.answer, lookup.question
        state: ButtonState | None = replace(
            button_state(answer, key, question), private=True, thread_ts=share_in
        )
        try:
            if answer.results:
                Answering(self.bot, library, self.audience).remember(
                    reply_for(answer, key, self.channel), answer
                )
        except sqlite3.Error as fault:
            if not self.bot.disk.note_failure(fault):
                raise
            state = None  # the answer still helps, without its buttons
        log.info("answered post=%s verdict=%s", key, answer.verdict)
        return lookup.message(state, lead)

    def tell(self, message: Message) -> None:
        """A new message that only the asker sees. If the response URL fails, the outbox keeps trying."""
        if self._respond(
            message, response_type="ephemeral", replace_original=False, thread_ts=self.thread_ts
        ):
            return
        key, url = f"private:{secrets.token_hex(8)}", self.response_url or None
        self.bot.journal.submit(
            lambda library: Outbox(library.db).add(key, self.channel, message, self.thread_ts, self.user, url)
        )

    def replace(self, message: Message) -> None:
        """Puts a message in the place of the one whose button was pressed."""
        if not self._respond(message, replace_original=True):
            self.tell(message)

    def dismiss(self) -> None:
        """Deletes the private message whose button was pressed."""
        self._respond({}, delete_original=True)

    def _respond(self, message: Mapping[str, object], **options: object) -> bool:
        return bool(self.response_url) and respond(self.bot.client, self.response_url, {**message, **options})

    def _report(self, fault: Exception) -> None:
        if self.bot.disk.note_failure(fault):
            self.bot.metrics.failures.inc()
            fault = KnownbugError(f"I could not save that: {self.bot.disk.problem()}. Lookups still work.")
        elif not isinstance(fault, KnownbugError):
            self.bot.metrics.failures.inc()
            log.error("cannot answer channel=%s", self.channel, exc_info=fault)
        self.tell(apology(fault))
