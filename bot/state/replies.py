"""The answers that were given in Slack, so that they can be updated, explained and followed up."""

import time

import msgspec
from sqlite_utils import Database

from knowledge.database.sql import to_json
from knowledge.model.answer import Article, Topic, Verdict
from knowledge.model.facts import Fix, Stored


class Reply(Stored, frozen=True):
    key: str  # also the key of its message in the outbox
    channel: str
    thread_ts: str | None  # None for an answer that only the asker saw
    verdict: Verdict
    created: float
    user: str = ""  # who asked
    bugs: tuple[tuple[str, ...], ...] = ()  # the report keys of each bug shown
    cases: tuple[str, ...] = ()  # for each of them, the title of the case that it was narrowed to, if any
    fixes: tuple[Fix, ...] = ()  # of the first bug, as known then
    version: str | None = None
    version_assumed: bool = False
    signature: str = ""
    edition: str = ""  # the time of the last edit of the question that this reply takes into account
    to_bot: bool = False
    retracted: bool = False
    is_scan: bool = False  # it lists findings, and `bugs` holds theirs
    cluster: str = ""  # the name of the registered cluster that it is about
    other_versions: tuple[str, ...] = ()  # that the question also named
    chosen_by_model: bool = False
    confirmed_by: str = ""  # a name
    before_confirming: Verdict | None = None  # set if This is it made this reply a match; Undo returns to it
    topics: tuple[Topic, ...] = ()  # of the follow-up question that it answers
    follows_up: bool = False  # it was made from the whole thread, and not from one message
    gives: str = ""  # names the further advice in a reply that claims no bug
    is_public: bool = False  # it was made from public knowledge alone, and so is every update of it

    def made_public(self) -> "Reply":
        """This reply for a public audience: without its cluster and that cluster's version."""
        reply = msgspec.structs.replace(self, is_public=True, cluster="")
        if self.cluster and not self.is_public:
            return msgspec.structs.replace(reply, version=None, version_assumed=False, other_versions=())
        return reply

    @property
    def keys(self) -> tuple[str, ...]:
        """The report keys of the bug that the reply claims, if it claims one."""
        return self.bugs[0] if self.verdict is Verdict.MATCH else ()


class PasteEvidence(Stored, frozen=True):
    """The part of a reply that quotes the asker, and therefore expires."""

    matched: tuple[tuple[str, ...], ...] = ()  # for each bug shown
    explanation: tuple[str, ...] = ()
    phrase: str = ""
    articles: tuple[Article, ...] = ()
    from_image: bool = False


class Replies:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("replies")

    def put(self, reply: Reply, evidence: PasteEvidence | None = None) -> None:
        """Stores a reply, or replaces the one with its key. Without `evidence`, what is stored stays."""
        row = {
            "key": reply.key,
            "channel": reply.channel,
            "thread_ts": reply.thread_ts,
            "created": reply.created,
            "reply": to_json(reply),
        }
        if evidence is not None:
            row["evidence"] = to_json(evidence)
        self._table.upsert(row, pk="key")

    def get(self, key: str) -> Reply | None:
        return next(iter(self._select("key = ?", key)), None)

    def remove(self, key: str) -> None:
        self._table.delete_where("key = ?", [key])

    def evidence(self, key: str) -> PasteEvidence:
        row = next(self._table.rows_where("key = ?", [key]), {})
        return msgspec.json.decode(row.get("evidence") or "{}", type=PasteEvidence)

    def in_thread(self, channel: str, thread_ts: str) -> list[Reply]:
        """The replies in a thread, including a shared answer that is the thread's first message."""
        first = "key IN (SELECT key FROM outbox WHERE channel = ? AND ts = ?)"
        return self._select(f"(channel = ? AND thread_ts = ?) OR {first}", *(channel, thread_ts) * 2)

    def recent(self, channel: str, minutes: float) -> list[Reply]:
        """The replies posted in a channel's threads in the last minutes."""
        since = time.time() - minutes * 60
        return self._select("channel = ? AND created > ? AND thread_ts NOT NULL", channel, since)

    def matches(self, channel: str | None = None) -> list[Reply]:
        """The matches in threads that are not retracted, of one channel or of all, oldest first."""
        where = (
            "thread_ts IS NOT NULL AND json_extract(reply, '$.verdict') = 'match'"
            " AND json_extract(reply, '$.retracted') IS NULL"
        )
        return self._select(f"channel = ? AND {where}", channel) if channel else self._select(where)

    def expire(self, before: float) -> None:
        """Forgets what was pasted. Which bug a thread was about is kept, for follow-ups."""
        self._table.delete_where("thread_ts IS NULL AND created < ?", [before])
        self._db.execute(
            "UPDATE replies SET evidence = NULL WHERE evidence NOT NULL AND created < ?", [before]
        )

    def _select(self, where: str, *values: object) -> list[Reply]:
        rows = self._table.rows_where(where, values, order_by="created", select="reply")
        return [msgspec.json.decode(row["reply"], type=Reply) for row in rows]
