"""The bot's replies in the thread of one message, and the ways to add to them."""

import logging

from msgspec import structs

from bot.blockkit.blocks import Message
from bot.slack.answering import Answering, reply_for
from bot.slack.lookup import Lookup
from bot.slack.post_keys import reply_key
from bot.slack.views.answer import button_state
from bot.state.inbox import Incoming
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from knowledge.library import Library
from knowledge.model.answer import Answer, NothingKnown, Topic, Verdict

log = logging.getLogger(__name__)


class MessageThread:
    def __init__(self, library: Library, answering: Answering, message: Incoming) -> None:
        self.message = message
        self.key = reply_key(message.channel, message.ts)
        self._answering = answering
        self._outbox = Outbox(library.db)
        self._replies = Replies(library.db)
        self.load()

    def load(self) -> None:
        """`own` is the reply to this message."""
        replies = self._replies.in_thread(self.message.channel, self.message.thread_ts)
        self.own = next((reply for reply in replies if reply.key == self.key), None)
        self.others = [reply for reply in replies if reply.key != self.key]

    @property
    def active(self) -> list[Reply]:
        """The other replies that are not retracted and name bugs that the audience may know, oldest first."""
        about_bugs = (Verdict.MATCH, Verdict.RELATED)
        standing = [reply for reply in self.others if reply.verdict in about_bugs and not reply.retracted]
        return list(filter(self._answering.can_recall, standing))

    def publish(self, lookup: Lookup, lead: str = "") -> None:
        """Posts the reply to this message, or updates it."""
        reply = structs.replace(self._new_reply(lookup.answer), is_scan=bool(lookup.report))
        state = button_state(lookup.answer, self.key, lookup.question)
        self.show(reply, lookup.answer, lookup.message(state, lead))

    def publish_note(self, content: Message, topics: tuple[Topic, ...] = ()) -> None:
        """The same for a reply that claims no bug of its own."""
        nothing = NothingKnown()
        self.show(structs.replace(self._new_reply(nothing), topics=topics), nothing, content)

    def _new_reply(self, answer: Answer) -> Reply:
        message = self.message
        reply = reply_for(answer, self.key, message.channel, message.thread_ts, message.user)
        return structs.replace(reply, edition=message.edition, to_bot=message.from_bot)

    def show(self, reply: Reply, answer: Answer, content: Message) -> None:
        self._answering.remember(reply, answer)
        self._outbox.put(reply.key, reply.channel, content, reply.thread_ts)
        log.info("answered post=%s verdict=%s", reply.key, answer.verdict)

    def tell_privately(self, key: str, content: Message) -> bool:
        """False if the key was used before. Under a new message, nobody would open the thread to see it."""
        message = self.message
        thread_ts = message.thread_ts if message.in_thread else None
        return self._outbox.add(key, message.channel, content, thread_ts, only_for=message.user)
