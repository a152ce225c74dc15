"""The first match of each error, which knows nothing of the cluster and so can begin while files are read."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from knowledge.cluster.remembering import remembering_matcher
from knowledge.database.connection import connect
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Result, Verdict
from knowledge.parallel.pool import process_pool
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
        self.matcher, self._guides = remembering_matcher(store), guides
        self._database: str = store.db.execute("PRAGMA database_list").fetchone()[2]
        self._workers = min(_cores() - 1, _MOST_WORKERS) if parallel and self._database else 0
        self._pool: ProcessPoolExecutor | None = None
        self._leads: dict[str, Lead | None] = {}
        self._waiting: dict[str, None] = {}
        self._sent: list[tuple[list[str], Future[list[Lead | None]]]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_workers()

    def add(self, text: str) -> None:
        if text not in self._leads:
            self._leads[text] = self._waiting[text] = None
        while self._workers and len(self._waiting) >= _BATCH * (
            1 if self._pool else _BATCHES_BEFORE_STARTING
        ):
            self._send()

    def finish(self, progress: Callable[[int, int], object]) -> dict[str, Lead | None]:
        """Takes batches from the end of the queue while the workers take them from its start."""
        total, done = len(self._leads), 0
        for texts, future in reversed([*self._sent, (list(self._waiting), None)]):
            leads = None
            if future and not future.cancel():
                with suppress(BrokenExecutor):
                    leads = future.result()
            for at, text in enumerate(texts):
                self._leads[text] = leads[at] if leads else _lead(self.matcher, text, self._guides)
                progress(done := done + 1, total)
        self._sent, self._waiting = [], {}
        self._stop_workers()  # they take a while to end, which they can do meanwhile
        return self._leads

    def _stop_workers(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    def _send(self) -> None:
        texts = list(self._waiting)[:_BATCH]
        try:
            self._pool = self._pool or process_pool(self._workers)
            self._sent.append((texts, self._pool.submit(_screen, self._database, texts, self._guides)))
        except (BrokenExecutor, NotImplementedError, OSError):
            self._workers = 0
        else:
            for text in texts:
                del self._waiting[text]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _lead(matcher: Matcher, text: str, guides: bool) -> Lead | None:
    """As for a paste, a version that the text itself names counts."""
    answer = matcher.screen(redact(text), cluster_version(text), guides=guides)
    if not answer or not answer.results:
        return None
    is_claimed = answer.verdict is Verdict.MATCH
    return Lead(answer.results[0], is_claimed) if is_claimed or answer.results[0].suggested else None


def _screen(database: str, texts: list[str], guides: bool) -> list[Lead | None]:
    return [_lead(_matcher_of(database), text, guides) for text in texts]


@cache
def _matcher_of(database: str) -> Matcher:
    return remembering_matcher(Store(connect(Path(database))))
