"""Finds an earlier thread in which people discussed an error that the index does not know."""

import time
from contextlib import suppress
from dataclasses import dataclass

from bot.render.document import Link, Mention, Text
from bot.render.slack.mrkdwn import message_url
from bot.slack.answers import Answerer
from bot.slack.context import Bot
from bot.slack.threads import Post, read_thread
from bot.state.inbox import Incoming
from bot.state.unanswered import Unanswered
from knowledge.library import Library
from knowledge.logs.symptoms import is_over
from knowledge.model.errors import KnownbugError
from knowledge.text.plurals import counted

_ENDS = 3  # of an error's pastes, so many of the first and of the last are looked at


@dataclass(frozen=True, slots=True)
class EarlierThread:
    text: Text  # the sentence that links to it
    is_for_all: bool  # whoever can read a reply to the new message may see it; else only the poster may


def find_earlier_thread(
    bot: Bot, library: Library, answerer: Answerer, message: Incoming, signature: str
) -> EarlierThread | None:
    """The latest such thread in the same channel, or else in a public one that the poster may read.

    Any channel may hold a guest, who cannot open the others. So only the poster hears of another channel.
    """
    since = time.time() - bot.config.privacy.keep_pastes_days * 86400
    pastes = Unanswered(library.db).pastes(signature, message.channel, since)
    own = {(message.channel, message.ts), (message.channel, message.thread_ts)}
    pastes = [paste for paste in pastes if paste not in own]
    if pastes:
        answerer.require_waiting()
    pastes = list(dict.fromkeys(pastes[:_ENDS] + pastes[-_ENDS:]))
    for channel, ts in sorted(pastes, key=lambda paste: paste[0] != message.channel):
        is_here = channel == message.channel
        if not (is_here or bot.directory.may_browse(message.user, message.team, channel)):
            continue
        with suppress(KnownbugError):  # it was deleted, or the bot has left its channel
            thread = read_thread(bot, channel, ts)
            is_this_thread = is_here and any(post.ts == message.thread_ts for post in thread)
            if not is_this_thread and (count := _replies_to(ts, thread)):
                link = Link("asked before", message_url(bot.me.url, channel, ts))
                place = "" if is_here else (" in ", Mention(channel, is_channel=True))
                text = ("This error was ", link, place, f", and got {counted(count, 'answer')}.")
                return EarlierThread(text, is_here or (message.is_direct and not answerer.audience.is_public))
    return None


def _replies_to(ts: str, thread: list[Post]) -> int:
    """Counts what people said after a paste. The poster's own words count only if they end the matter."""
    paste = next((post for post in thread if post.ts == ts), None)
    if paste is None:
        return 0
    later = (post for post in thread[thread.index(paste) + 1 :] if post.user and not post.is_to_us)
    return sum(post.user != paste.user or is_over(post.text) for post in later)
