"""Messages, mentions and App Home."""

import logging
from functools import lru_cache

from slack_sdk import WebClient

from bot.slack.commands.overview import current_status
from bot.slack.content import Payload
from bot.slack.context import Bot, ThreadPool
from bot.slack.incoming import read_event
from bot.slack.views.home import home_view
from bot.slack.views.notices import DISK_FULL
from bot.state.inbox import Inbox
from knowledge.database.faults import storage_fault
from knowledge.library import Library

log = logging.getLogger(__name__)


def record_message(bot: Bot, body: Payload) -> None:
    """Returns once the message is on disk. If this raises, there is no acknowledgement, and Slack retries."""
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
    """The outbox cannot be written either, so there is one attempt."""
    pool.submit(
        lambda _: client.chat_postEphemeral(channel=channel, user=user, thread_ts=thread_ts, **DISK_FULL)
    )


def show_home(bot: Bot, body: Payload) -> None:
    event = body["event"]

    def publish(library: Library) -> None:
        try:
            status = (
                None if bot.directory.of_person(event["user"]).is_public else current_status(bot, library)
            )
            bot.client.views_publish(user_id=event["user"], view=home_view(status))
        except Exception:
            log.exception("cannot show App Home")

    if event.get("tab", "home") == "home":
        bot.handlers.submit(publish)
