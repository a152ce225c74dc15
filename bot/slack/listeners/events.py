"""Messages, mentions and App Home."""

import logging
from functools import lru_cache

from slack_sdk import WebClient

from bot.commands.overview import help_document, status_document
from bot.render.document import Divider
from bot.render.slack import to_blocks
from bot.slack.content import Payload
from bot.slack.context import Bot, ThreadPool
from bot.slack.incoming import read_event
from bot.slack.views.notices import DISK_FULL
from bot.state.inbox import Inbox
from knowledge.database.connection import storage_fault
from knowledge.library import Library

log = logging.getLogger(__name__)


def record_message(bot: Bot, body: Payload) -> None:
    """Puts a message in the inbox. If this raises, there is no acknowledgement, and Slack retries."""
    message = read_event(body["event"], bot.me, body.get("is_ext_shared_channel"))
    if message is None:
        return
    try:
        bot.recorder.submit(lambda library: Inbox(library.db).add(message)).result()
    except Exception as fault:
        bot.missed.set()  # Slack gives up after a few minutes
        if storage_fault(fault) and message.addressed and not message.edition:
            thread_ts = message.thread_ts if message.in_thread else None
            _tell_of_delay(bot.handlers, bot.client, message.channel, message.ts, message.user, thread_ts)
        raise
    bot.received.set()


@lru_cache(maxsize=1000)  # once a message, however often Slack sends it
def _tell_of_delay(
    pool: ThreadPool, client: WebClient, channel: str, _ts: str, user: str, thread_ts: str | None
) -> None:
    """Tells the poster that the disk is full. There is one attempt, as the outbox cannot be written."""
    pool.submit(
        lambda _: client.chat_postEphemeral(channel=channel, user=user, thread_ts=thread_ts, **DISK_FULL)
    )


def show_home(bot: Bot, body: Payload) -> None:
    event = body["event"]

    def publish(library: Library) -> None:
        try:
            parts = help_document().parts
            if not bot.directory.of_person(event["user"]).is_public:
                parts += (Divider(), *status_document(library, bot.config, bot.disk.problem()).parts)
            bot.client.views_publish(user_id=event["user"], view={"type": "home", "blocks": to_blocks(parts)})
        except Exception:
            log.exception("cannot show App Home")

    if event.get("tab", "home") == "home":
        bot.handlers.submit(publish)
