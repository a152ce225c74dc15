"""Records a command or a button press before it is acknowledged, so that a restart still answers it."""

import logging
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass

from msgspec.structs import replace

from bot.blockkit.blocks import Message
from bot.markup import as_shown
from bot.slack.asker import Asker
from bot.slack.content import Payload, files_of, text_of
from bot.slack.context import Bot
from bot.state.interactions import Interaction, Interactions
from knowledge.library import Library
from knowledge.text.redact import redact, scan_secrets

log = logging.getLogger(__name__)

_RECORDING_SECONDS = 1  # of Slack's three


@dataclass(frozen=True, slots=True)
class Durable:
    """A listener made of a job, whose result only the asker sees. After a crash, the job may run twice."""

    job: Callable[[Asker, Library, Interaction], Message | None]

    def __call__(self, bot: Bot, body: Payload) -> None:
        """If the database is locked or full, the job runs unrecorded: Slack would not send it again."""
        interaction = _read(bot, body)
        record(bot, interaction)
        self.start(bot, interaction)

    def start(self, bot: Bot, it: Interaction) -> None:
        asker = asker_of(bot, it)
        answered = asker.later(lambda library: self.job(asker, library, it))
        answered.add_done_callback(lambda _: forget(bot, it))


def interaction_of(asker: Asker, name: str = "") -> Interaction:
    who = (asker.user, asker.name, asker.channel, asker.response_url, asker.thread_ts)
    return Interaction(secrets.token_hex(8), time.time(), name, *who, team=asker.team)


def asker_of(bot: Bot, it: Interaction) -> Asker:
    return Asker(bot, it.user, it.user_name, it.channel, it.response_url, it.thread_ts, it.team)


def record(bot: Bot, it: Interaction) -> bool:
    """False if it is not on disk in time for the acknowledgement."""
    written = _write(bot, Interactions.add, it)
    return bool(wait([written], _RECORDING_SECONDS).done) and written.result()


def forget(bot: Bot, it: Interaction) -> None:
    _write(bot, Interactions.remove, it)


def _write(bot: Bot, change: Callable[[Interactions, Interaction], None], it: Interaction) -> Future[bool]:
    def write(library: Library) -> bool:
        try:
            change(Interactions(library.db), it)
        except Exception as fault:
            if not bot.disk.note_failure(fault):
                log.exception("cannot record an interaction channel=%s", it.channel)
            return False
        bot.deleted.set()
        return True

    return bot.journal.submit(write)


def _read(bot: Bot, body: Payload) -> Interaction:
    """Only these fields are stored: the payload itself is not redacted."""
    asker = Asker.of_command(bot, body) if "command" in body else Asker.of_interaction(bot, body)
    blank = interaction_of(asker)
    if "command" in body:
        scanned = scan_secrets(as_shown(body.get("text") or "").strip())
        return replace(blank, name=body["command"], text=scanned.text, secrets=scanned.kinds)
    if "actions" in body:
        button = body["actions"][0]
        return replace(blank, name=button["action_id"], text=button["value"])
    message = body["message"]
    return replace(
        blank,
        name=body["callback_id"],
        text=redact(text_of(message)),
        files=files_of(message),
        message_thread=message.get("thread_ts") or message.get("ts"),
    )
