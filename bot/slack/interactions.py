"""Commands, shortcuts and button presses: recorded before they are acknowledged, and answered privately."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass

from msgspec.structs import replace

from bot.audience import Audience
from bot.markup import as_shown
from bot.render.document import Text
from bot.render.slack.blocks import Message
from bot.slack.answers import Answerer, reply_for
from bot.slack.client import respond
from bot.slack.content import Payload, files_of, text_of
from bot.slack.context import Bot, ThreadPool
from bot.slack.views.answer import answer_message, button_state
from bot.slack.views.buttons import ButtonState
from bot.slack.views.notices import apology
from bot.state.interactions import Interaction, Interactions
from bot.state.outbox import Outbox
from knowledge.library import Library
from knowledge.model.answer import Answer
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact, scan_secrets

log = logging.getLogger(__name__)

_RECORDING_SECONDS = 1  # of Slack's three


def read_interaction(body: Payload) -> Interaction:
    """The fields of a payload that are needed to answer it, redacted. The payload itself is never stored."""
    key, now, url = secrets.token_hex(8), time.time(), body.get("response_url", "")
    if "command" in body:
        user, typed = body["user_id"], scan_secrets(as_shown(body.get("text") or "").strip())
        command = Interaction(
            key, now, body["command"], user, body.get("user_name") or user, body["channel_id"], url
        )
        return replace(command, team=body.get("team_id", ""), text=typed.text, secrets=typed.kinds)
    user, container, message = body["user"], body.get("container") or {}, body.get("message") or {}
    channel = (body.get("channel") or {}).get("id") or container.get("channel_id", "")
    name = user.get("name") or user.get("username") or user["id"]
    thread_ts = container.get("thread_ts") or message.get("thread_ts")
    if thread_ts == message.get("ts"):  # a thread's first message is read in the channel
        thread_ts = None
    common = Interaction(
        key, now, "", user["id"], name, channel, url, thread_ts, team=user.get("team_id", "")
    )
    if "actions" in body:
        button = body["actions"][0]
        return replace(common, name=button["action_id"], text=button["value"])
    if "view" in body:
        return replace(common, name=body["view"]["callback_id"])
    return replace(
        common,
        name=body["callback_id"],
        text=redact(text_of(message)),
        files=files_of(message),
        message_thread=message.get("thread_ts") or message.get("ts"),
    )


@dataclass(frozen=True, slots=True)
class Request:
    """One interaction with the running bot, and the ways to answer the person who made it."""

    bot: Bot
    interaction: Interaction

    @property
    def user(self) -> str:
        return self.interaction.user

    @property
    def channel(self) -> str:
        return self.interaction.channel

    @property
    def audience(self) -> Audience:
        """The audience of what only the user sees."""
        return self.bot.directory.of_person(self.user, self.interaction.team)

    def channel_audience(self) -> Audience:
        """The audience of what the user has the bot post, or change, in the channel."""
        own, readers = self.audience, self.bot.directory.of_channel(self.channel)
        return Audience(own.is_member, readers.reaches_outsiders, own.doubt)

    def require_editor(self) -> None:
        self.audience.require_member()
        self.bot.config.slack.require_editor(self.user)

    def answerer(self, library: Library, audience: Audience | None = None) -> Answerer:
        """Answers for the given audience, or else for the user alone."""
        return Answerer(self.bot, library, audience or self.audience, self.channel)

    def private_answer(
        self, library: Library, answer: Answer, question: str, share_in: str | None = None, lead: Text = ""
    ) -> Message:
        """Stores an answer for its buttons, and returns its message. Share posts to the thread `share_in`."""
        key = _private_key()
        state: ButtonState | None = replace(
            button_state(answer, key, question), private=True, thread_ts=share_in
        )
        try:
            if answer.results:
                self.answerer(library).remember(reply_for(answer, key, self.channel), answer)
        except sqlite3.Error as fault:
            if not self.bot.disk.note_failure(fault):
                raise
            state = None  # the answer still helps, without its buttons
        log.info("answered post=%s verdict=%s", key, answer.verdict)
        return answer_message(answer, state, lead)

    def later(self, job: Callable[[Library], Message | None], pool: ThreadPool | None = None) -> Future[None]:
        """Runs a job off the thread that acknowledges, and tells the user its result or its failure."""

        def run(library: Library) -> None:
            try:
                if message := job(library):
                    self.tell(message)
            except Exception as fault:
                self._report(fault)

        return (pool or self.bot.handlers).submit(run)

    def tell(self, message: Message) -> None:
        """Sends a message that only the user sees. If the response URL fails, the outbox keeps trying."""
        thread_ts, url = self.interaction.thread_ts, self.interaction.response_url or None
        if not self._respond(message, response_type="ephemeral", replace_original=False, thread_ts=thread_ts):
            self.bot.journal.submit(
                lambda library: Outbox(library.db).add(
                    _private_key(), self.channel, message, thread_ts, self.user, url
                )
            )

    def replace(self, message: Message) -> None:
        """Puts a message in the place of the one whose button was pressed."""
        if not self._respond(message, replace_original=True):
            self.tell(message)

    def dismiss(self) -> None:
        """Deletes the private message whose button was pressed."""
        self._respond({}, delete_original=True)

    def record(self) -> bool:
        """Writes the interaction to disk. False if that is not done in time for the acknowledgement."""
        written = self._write(Interactions.add)
        return bool(wait([written], _RECORDING_SECONDS).done) and written.result()

    def forget(self) -> None:
        self._write(Interactions.remove)

    def _write(self, change: Callable[[Interactions, Interaction], None]) -> Future[bool]:
        def write(library: Library) -> bool:
            try:
                change(Interactions(library.db), self.interaction)
            except Exception as fault:
                if not self.bot.disk.note_failure(fault):
                    log.exception("cannot record an interaction channel=%s", self.channel)
                return False
            self.bot.deleted.set()
            return True

        return self.bot.journal.submit(write)

    def _respond(self, message: Mapping[str, object], **options: object) -> bool:
        url = self.interaction.response_url
        return bool(url) and respond(self.bot.client, url, {**message, **options})

    def _report(self, fault: Exception) -> None:
        if self.bot.disk.note_failure(fault):
            self.bot.metrics.failures.inc()
            fault = KnownbugError(f"I could not save that: {self.bot.disk.problem()}. Lookups still work.")
        elif not isinstance(fault, KnownbugError):
            self.bot.metrics.failures.inc()
            log.error("cannot answer channel=%s", self.channel, exc_info=fault)
        self.tell(apology(fault))


@dataclass(frozen=True, slots=True)
class Durable:
    """A listener whose job is recorded first, so that a restart still answers it. The job may run twice."""

    job: Callable[[Request, Library], Message | None]

    def __call__(self, bot: Bot, body: Payload) -> None:
        request = Request(bot, read_interaction(body))
        request.record()  # if this fails the job still runs, since Slack would not send it again
        self.start(request)

    def start(self, request: Request) -> None:
        answered = request.later(lambda library: self.job(request, library))
        answered.add_done_callback(lambda _: request.forget())


def _private_key() -> str:
    return f"private:{secrets.token_hex(8)}"
