"""The message shortcut "Look up known bug"."""

from bot.blockkit.blocks import Message
from bot.slack.answering import Answering
from bot.slack.asker import Asker
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.reading import MessageReader
from knowledge.library import Library


def look_up(bot: Bot, body: Payload) -> None:
    asker, message = Asker.of_interaction(bot, body), body["message"]

    def answer(library: Library) -> Message:
        lookup = MessageReader(bot.client, Answering(bot, library), asker.channel).read_payload(message)
        thread_ts = message.get("thread_ts") or message.get("ts")
        return asker.private_answer(library, lookup.answer, lookup.question, thread_ts)

    asker.later(answer)
