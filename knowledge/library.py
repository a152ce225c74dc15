"""The interface through which `bot` reads and changes the knowledge.

What writes is imported on first use, so that answering a question does not load the extractor.
"""

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from knowledge.database.connection import connect
from knowledge.ingest.starter import update_starter
from knowledge.logs.words import tokens
from knowledge.match.index import SearchIndex
from knowledge.match.matcher import Matcher
from knowledge.store import Store
from knowledge.store.news import Event
from knowledge.store.public import ANONYMOUS, classify_feed, restrict_to_public
from knowledge.store.stats import Stats, read_stats
from knowledge.store.team_edits import Edit

if TYPE_CHECKING:
    from knowledge.formats.outcomes import Damaged, Found
    from knowledge.ingest.job import ImportSummary
    from knowledge.ingest.team import Team

__all__ = ["ANONYMOUS", "WORKERS", "Edit", "Event", "Library", "Stats"]

# The processes that help with a large import or rebuild. Each takes about 50 MiB of memory.
WORKERS = 2 if (os.cpu_count() or 1) > 1 else 0


class Library(Store):
    """One for each thread. Leaving it as a context manager closes the connection."""

    _public: "Library | None" = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._public:
            self._public.db.close()
        self.db.close()

    @property
    def public(self) -> "Library":
        """The same library without the fleet, the team's entries, its people's names and private reports.

        It has a connection of its own, which sees only what this one has committed.
        """
        if self._public is None:
            db = connect(self.path)
            restrict_to_public(db)
            self._public = Library(db)
            self._public._public = self._public
        return self._public

    @cached_property
    def team(self) -> "Team":
        from knowledge.ingest.team import Team

        return Team(self)

    def ingest(
        self, found: Iterable["Found"], *, feed: str = "", news: bool = False, workers: int = 0
    ) -> "ImportSummary":
        """Stores records, and has committed them all on return.

        `feed` names the configured source that they come from. `news` says that it has been read before,
        so that the fixes and releases that it brings now are new. `workers` processes help if there is much.
        """
        from knowledge.ingest.pipeline import ingest

        return ingest(self, found, feed, news, workers)

    def update_starter(self, *, wanted: bool) -> None:
        update_starter(self, wanted=wanted)

    def rebuild(self, progress: Callable[[int, int], None], workers: int = 0) -> tuple[int, list["Damaged"]]:
        """Analyses the outdated reports again. Returns how many, and the faults."""
        from knowledge.ingest.rebuild import rebuild

        return rebuild(self, progress, workers)

    def outdated(self) -> int:
        """How many reports a rebuild has still to do."""
        return len(self.reports.outdated())

    @property
    def path(self) -> Path:
        return Path(self.db.execute("PRAGMA database_list").fetchone()[2])

    def classify_feed(self, feed: str, *, is_public: bool) -> None:
        classify_feed(self.db, feed, is_public=is_public)

    def keys_of(self, feed: str) -> set[str]:
        """The reports that a configured source has brought."""
        return set(self.reports.of_feed(feed))

    def search(self, keywords: str) -> list[int]:
        """The families that hold all the keywords, best first."""
        return Matcher(self).search(keywords)

    def has_word(self, word: str) -> bool:
        """Whether a report has the word as it is spelled. A search would also take it for a typo."""
        return bool(SearchIndex(self.db).counts(tokens(word)))

    def stats(self) -> Stats:
        return read_stats(self.db)
