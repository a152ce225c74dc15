"""The message shortcut "Look up known bug"."""

from bot.blockkit.blocks import Message
from bot.slack.answering import Answering
from bot.slack.asker import Asker
from bot.slack.reading import MessageReader
from bot.state.interactions import Interaction
from knowledge.library import Library


def look_up(asker: Asker, library: Library, shortcut: Interaction) -> Message:
    reader = MessageReader(asker.bot.client, Answering(asker.bot, library, asker.audience), asker.channel)
    lookup = reader.look_up(shortcut.text, shortcut.files)
    return asker.private_answer(library, lookup, shortcut.message_thread)
