"""Messages, mentions and App Home."""

import logging

from bot.slack.commands.settings import status
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.incoming import read_event
from bot.slack.reading import may_fetch
from bot.slack.views.home import home_view
from bot.state.inbox import Inbox
from knowledge.library import Library

log = logging.getLogger(__name__)


def record_message(bot: Bot, body: Payload) -> None:
    """Returns once the message is on disk. If this raises, there is no acknowledgement, and Slack retries."""
    if message := read_event(body["event"], bot.me):
        fetches = may_fetch(message)
        bot.recorder.submit(lambda library: Inbox(library.db).add(message, fetches=fetches)).result()
        bot.received.set()


def show_home(bot: Bot, body: Payload) -> None:
    event = body["event"]

    def publish(library: Library) -> None:
        try:
            bot.client.views_publish(user_id=event["user"], view=home_view(status(bot, library)))
        except Exception:
            log.exception("cannot show App Home")

    if event.get("tab", "home") == "home":
        bot.handlers.submit(publish)
