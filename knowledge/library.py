"""The interface through which `bot` reads and changes the knowledge.

What writes is imported on first use, so that answering a question does not load the extractor.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Self

from knowledge.match.matcher import Matcher
from knowledge.store import Store
from knowledge.store.news import Event
from knowledge.store.stats import Stats, read_stats
from knowledge.store.team_edits import Edit

if TYPE_CHECKING:
    from knowledge.ingest.job import ImportSummary
    from knowledge.ingest.team import Team
    from knowledge.sources.outcomes import Found

__all__ = ["Edit", "Event", "Library", "Stats"]


class Library(Store):
    """One for each thread. Leaving it as a context manager closes the connection."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()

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

    def keys_of(self, feed: str) -> set[str]:
        """The reports that a configured source has brought."""
        return set(self.reports.of_feed(feed))

    def search(self, keywords: str) -> list[int]:
        """The families that hold all the keywords, best first."""
        return Matcher(self).search(keywords)

    def stats(self) -> Stats:
        return read_stats(self.db)
