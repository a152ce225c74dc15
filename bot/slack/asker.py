"""The person behind a command, a button or a shortcut, and the way to answer them privately."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace
from slack_sdk.http_retry.builtin_handlers import RateLimitErrorRetryHandler, ServerErrorRetryHandler
from slack_sdk.webhook import WebhookClient

from bot.blockkit.blocks import Message
from bot.slack.answering import Answering, reply_for
from bot.slack.client import CALL_FAULTS, error_code
from bot.slack.content import Payload
from bot.slack.context import Bot, ThreadPool
from bot.slack.views.answer import answer_message, button_state
from bot.slack.views.notices import apology
from knowledge.library import Library
from knowledge.model.answer import Answer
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

    @staticmethod
    def of_command(bot: Bot, body: Payload) -> "Asker":
        user = body["user_id"]
        name = body.get("user_name") or user
        return Asker(bot, user, name, body["channel_id"], body.get("response_url", ""))

    @staticmethod
    def of_interaction(bot: Bot, body: Payload) -> "Asker":
        user, container, message = body["user"], body.get("container") or {}, body.get("message") or {}
        channel = (body.get("channel") or {}).get("id") or container.get("channel_id", "")
        name = user.get("name") or user.get("username") or user["id"]
        thread_ts = container.get("thread_ts") or message.get("thread_ts")
        return Asker(bot, user["id"], name, channel, body.get("response_url", ""), thread_ts)

    def later(self, job: Callable[[Library], Message | None], pool: ThreadPool | None = None) -> None:
        """Runs a job off the thread that acknowledges, and tells the asker its result or its failure."""

        def run(library: Library) -> None:
            try:
                if message := job(library):
                    self.tell(message)
            except Exception as fault:
                self._report(fault)

        (pool or self.bot.handlers).submit(run)

    def require_editor(self) -> None:
        self.bot.config.slack.require_editor(self.user)

    def private_answer(
        self, library: Library, answer: Answer, question: str, share_in: str | None = None, lead: str = ""
    ) -> Message:
        """Stores the answer, which its buttons need. `share_in` is the thread that Share posts to."""
        key = f"private:{secrets.token_hex(8)}"
        if answer.results:
            Answering(self.bot, library).remember(reply_for(answer, key, self.channel), answer)
        state = replace(button_state(answer, key, question), private=True, thread_ts=share_in)
        log.info("answered post=%s verdict=%s", key, answer.verdict)
        return answer_message(answer, state, lead)

    def tell(self, message: Message) -> None:
        """A new message that only the asker sees."""
        if not self.respond(
            message, response_type="ephemeral", replace_original=False, thread_ts=self.thread_ts
        ):
            self.bot.client.chat_postEphemeral(
                channel=self.channel, user=self.user, thread_ts=self.thread_ts, **message
            )

    def replace(self, message: Message) -> None:
        """Puts a message in the place of the one whose button was pressed."""
        if not self.respond(message, replace_original=True):
            self.tell(message)

    def respond(self, message: Message, **options: object) -> bool:
        """Uses the response URL, which works even in a channel that the bot is not in."""
        if not self.response_url:
            return False
        retries = [RateLimitErrorRetryHandler(max_retry_count=2), ServerErrorRetryHandler(max_retry_count=2)]
        hook = WebhookClient(self.response_url, timeout=self.bot.client.timeout, retry_handlers=retries)
        hook.proxy = self.bot.client.proxy
        body = {**message, "unfurl_links": False, "unfurl_media": False, **options}
        try:
            status = hook.send_dict(
                {name: value for name, value in body.items() if value is not None}
            ).status_code
        except CALL_FAULTS as fault:
            log.warning("cannot respond error=%r", error_code(fault))
            return False
        return status == 200

    def _report(self, fault: Exception) -> None:
        if not isinstance(fault, KnownbugError):
            self.bot.metrics.failures.inc()
            log.error("cannot answer channel=%s", self.channel, exc_info=fault)
        with suppress(*CALL_FAULTS):  # Slack cannot be reached either
            self.tell(apology(fault))
