"""What only the poster of a message is told: a warning of secrets, suggestions, and an earlier thread."""

import time
from dataclasses import replace

from bot.render import slack
from bot.render.document import Document, Paragraph, Text
from bot.render.slack.blocks import Message
from bot.render.slack.mrkdwn import message_url
from bot.slack.answers import Answerer, reply_for
from bot.slack.context import Bot
from bot.slack.views import notices
from bot.slack.views.answer import suggestions_message
from bot.slack.views.buttons import ButtonState
from bot.state.channels import ChatFeature, Switches
from bot.state.inbox import Incoming
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from knowledge.library import Library
from knowledge.model.answer import Answer, Verdict


class PrivateNotes:
    def __init__(self, bot: Bot, library: Library, answerer: Answerer, message: Incoming) -> None:
        self._bot = bot
        self._db = library.db
        self._answerer = answerer
        self._message = message
        self._suggestions_key = self._key_for(self._message.ts)

    def switched_off(self) -> None:
        self._queue(f"off:{self._message.channel}:{self._message.ts}", notices.SWITCHED_OFF)

    def warn(self, secrets: tuple[str, ...]) -> None:
        if secrets and not self._message.from_bot:
            self._tell(f"secret:{self._message.channel}:", notices.secret_warning(secrets))

    def suggest(self, answer: Answer, replies: list[Reply]) -> None:
        """Offers the likely bugs of an answer that claims none, unless the thread's replies show them."""
        message = self._message
        shown = {key for reply in replies for bug in reply.bugs for key in bug}
        likely = tuple(one for one in answer.results if one.suggested and shown.isdisjoint(one.bug.keys))
        if message.from_bot or answer.verdict is not Verdict.RELATED or not (likely and answer.signature):
            return
        if not self._wants_suggestions():
            return
        answer, key = replace(answer, results=likely), self._suggestions_key
        self._answerer.remember(reply_for(answer, key, message.channel, user=message.user), answer)
        state = ButtonState(key, private=True, thread_ts=message.thread_ts, message_ts=message.ts)
        paste_url = message_url(self._bot.me.url, message.channel, message.ts)
        if self._tell(
            f"suggestions:{message.channel}:{answer.signature}:",
            suggestions_message(answer, state, paste_url),
        ):
            self._bot.metrics.suggestions.inc()

    def point_to_thread(self, text: Text, signature: str) -> None:
        if self._message.addressed or self._wants_suggestions():
            kind = f"earlier:{self._message.channel}:{signature}:"
            self._tell(kind, slack.message(Document("This error was asked before.", (Paragraph(text),))))

    def suggested_for_thread(self) -> bool:
        """Whether this poster got suggestions for the thread's first message."""
        earlier = Replies(self._db).get(self._key_for(self._message.thread_ts))
        return earlier is not None and earlier.user == self._message.user

    def forget_suggestions(self) -> None:
        """Forgets the message's suggestions, whose buttons must not answer what it said before an edit."""
        Replies(self._db).remove(self._suggestions_key)

    def _wants_suggestions(self) -> bool:
        switches, message = Switches(self._db), self._message
        return all(switches.is_on(ChatFeature.SUGGESTIONS, who) for who in (message.channel, message.user))

    def _key_for(self, ts: str) -> str:
        return f"suggestions:{self._message.channel}:{ts}"

    def _tell(self, kind: str, content: Message) -> bool:
        """Queues a note, unless the poster has had `repeat_limit` of its kind lately, as a script would."""
        settings = self._bot.config.slack
        since = time.time() - settings.repeat_period_minutes * 60
        if Outbox(self._db).count_private(kind, self._message.user, since) >= settings.repeat_limit:
            return False
        return self._queue(f"{kind}{self._message.ts}", content)

    def _queue(self, key: str, content: Message) -> bool:
        """Queues a note where the poster is looking. False if the key was used before."""
        message = self._message
        thread_ts = message.thread_ts if message.in_thread else None
        return Outbox(self._db).add(key, message.channel, content, thread_ts, only_for=message.user)
