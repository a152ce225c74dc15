"""The first match of each error, which knows nothing of the cluster and so can begin while files are read."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, Self

from knowledge.database.connection import connect
from knowledge.logs.paste import Message, Paste, read_message
from knowledge.match.applicability import Environment
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Verdict
from knowledge.model.result import Result
from knowledge.parallel import Task, WorkerPool, usable_cores
from knowledge.store import Store
from knowledge.text.redact import redact
from knowledge.versions.spelling import cluster_version

_BATCH = 10
_BATCHES_BEFORE_STARTING = 3  # starting a process costs about as much as matching these
_MOST_WORKERS = 7


class Candidate(NamedTuple):
    """The best result for an error, if it is worth a second match."""

    result: Result
    is_claimed: bool


class Screening:
    """Matches errors in batches, with the help of worker processes if `parallel` is set.

    The workers open the database anew, so `parallel` is not for a store that is restricted to an audience.
    """

    def __init__(self, store: Store, *, guides: bool, parallel: bool) -> None:
        self.matcher, self.guides = Matcher.cached(store), guides
        self._database: str = store.db.execute("PRAGMA database_list").fetchone()[2]
        workers = min(usable_cores() - 1, _MOST_WORKERS) if parallel and self._database else 0
        self._pool = WorkerPool(workers, start_after=_BATCHES_BEFORE_STARTING)
        self._best: dict[Message, Candidate | None] = {}
        self._waiting: list[Message] = []
        self._sent: list[tuple[list[Message], Task[list[Candidate | None]]]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def add(self, message: Message) -> None:
        if message not in self._best:
            self._best[message] = None
            self._waiting.append(message)
        if len(self._waiting) >= _BATCH:
            self._send()

    def finish(self, progress: Callable[[int, int], object]) -> None:
        """Takes batches from the end of the queue while the workers take them from its start."""
        self._send()
        total, done = len(self._best), 0
        self._sent.reverse()
        for messages, task in sorted(self._sent, key=lambda sent: sent[1].is_sent):
            self._best.update(zip(messages, task.result(), strict=True))
            progress(done := done + len(messages), total)
        self._sent = []
        self._pool.close()  # the workers take a while to end, which they can do meanwhile

    def best(self, message: Message) -> Candidate | None:
        """Returns what was found for a message, once the screening has finished."""
        return self._best.get(message)

    def _send(self) -> None:
        messages, self._waiting = self._waiting, []
        task = self._pool.submit(
            partial(_screen_in_worker, self._database, messages, self.guides),
            here=lambda: [_screen(self.matcher, message, self.guides) for message in messages],
        )
        self._sent.append((messages, task))


def read_redacted(message: Message, matcher: Matcher) -> Paste:
    """Reads a message without its secrets, since a result quotes the lines that matched."""
    return read_message(message._replace(text=redact(message.text)), matcher.is_word)


def own_environment(message: Message) -> Environment:
    """Returns what a message itself tells of its cluster, as an operator's often names its version."""
    return Environment.of(cluster_version(message.text))


def _screen(matcher: Matcher, message: Message, guides: bool) -> Candidate | None:
    answer = matcher.screen(read_redacted(message, matcher), own_environment(message), guides=guides)
    if not answer or not answer.results:
        return None
    is_claimed = answer.verdict is Verdict.MATCH
    return Candidate(answer.results[0], is_claimed) if is_claimed or answer.results[0].suggested else None


def _screen_in_worker(database: str, messages: list[Message], guides: bool) -> list[Candidate | None]:
    return [_screen(_matcher_of(database), message, guides) for message in messages]


@cache
def _matcher_of(database: str) -> Matcher:
    return Matcher.cached(Store(connect(Path(database))))
