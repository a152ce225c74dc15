"""The first match of each error, which knows nothing of the cluster and so can begin while files are read."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, Self

from knowledge.database.connection import connect
from knowledge.logs.paste import read_paste
from knowledge.match.applicability import Environment
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Result, Verdict
from knowledge.parallel import Task, WorkerPool, usable_cores
from knowledge.store import Store
from knowledge.text.redact import redact
from knowledge.versions.spelling import cluster_version

_BATCH = 10
_BATCHES_BEFORE_STARTING = 3  # starting a process costs about as much as matching these
_MOST_WORKERS = 7


class Lead(NamedTuple):
    """The best candidate for an error, if it is worth a second match."""

    result: Result
    is_claimed: bool


class Screening:
    """Workers are only a speed-up: what they have not begun, or fail at, is done in this process."""

    def __init__(self, store: Store, *, guides: bool, parallel: bool) -> None:
        self.matcher, self._guides = Matcher.cached(store), guides
        self._database: str = store.db.execute("PRAGMA database_list").fetchone()[2]
        workers = min(usable_cores() - 1, _MOST_WORKERS) if parallel and self._database else 0
        self._pool = WorkerPool(workers, start_after=_BATCHES_BEFORE_STARTING)
        self._leads: dict[str, Lead | None] = {}
        self._waiting: dict[str, None] = {}
        self._sent: list[tuple[list[str], Task[list[Lead | None]]]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def add(self, text: str) -> None:
        if text not in self._leads:
            self._leads[text] = self._waiting[text] = None
        if len(self._waiting) >= _BATCH:
            self._send()

    def finish(self, progress: Callable[[int, int], object]) -> dict[str, Lead | None]:
        """Takes batches from the end of the queue while the workers take them from its start."""
        self._send()
        total, done = len(self._leads), 0
        self._sent.reverse()
        for texts, task in sorted(self._sent, key=lambda sent: sent[1].is_sent):
            self._leads.update(zip(texts, task.result(), strict=True))
            progress(done := done + len(texts), total)
        self._sent = []
        self._pool.close()  # the workers take a while to end, which they can do meanwhile
        return self._leads

    def _send(self) -> None:
        texts, self._waiting = list(self._waiting), {}
        task = self._pool.submit(
            partial(_screen, self._database, texts, self._guides),
            here=lambda: [_lead(self.matcher, text, self._guides) for text in texts],
        )
        self._sent.append((texts, task))


def _lead(matcher: Matcher, text: str, guides: bool) -> Lead | None:
    """As for a paste, a version that the text itself names counts."""
    answer = matcher.screen(
        read_paste(redact(text), matcher.is_word), Environment.of(cluster_version(text)), guides=guides
    )
    if not answer or not answer.results:
        return None
    is_claimed = answer.verdict is Verdict.MATCH
    return Lead(answer.results[0], is_claimed) if is_claimed or answer.results[0].suggested else None


def _screen(database: str, texts: list[str], guides: bool) -> list[Lead | None]:
    return [_lead(_matcher_of(database), text, guides) for text in texts]


@cache
def _matcher_of(database: str) -> Matcher:
    return Matcher.cached(Store(connect(Path(database))))
