"""The interface through which `bot` reads and changes the knowledge, with the types that it takes and gives.

`bot` imports nothing from `knowledge.store`, `knowledge.ingest` or `knowledge.match`: a linter checks.
What writes is imported on first use, so that answering a question does not load the extractor.
"""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Self

from knowledge.database.connection import connect, reading, writing
from knowledge.formats.outcomes import Damaged, Found
from knowledge.ingest.job import ImportSummary
from knowledge.ingest.redaction import redacted
from knowledge.ingest.starter import update_starter
from knowledge.logs.words import tokens
from knowledge.match.index import SearchIndex
from knowledge.match.matcher import Matcher
from knowledge.model.records import Record
from knowledge.sources.sync.batches import NamedBugs
from knowledge.store import Stats, Store
from knowledge.store.bookkeeping import read_stamp, write_stamp
from knowledge.store.news import Event
from knowledge.store.public import ANONYMOUS, classify_feed, restrict_to_public
from knowledge.store.team_edits import Draft, Edit

if TYPE_CHECKING:
    from knowledge.ingest.team import Team

__all__ = ["ANONYMOUS", "WORKERS", "Draft", "Edit", "Event", "ImportSummary", "Library", "Stats"]

# The processes that help with a large import or rebuild. Each takes about 50 MiB of memory.
WORKERS = 2 if (os.cpu_count() or 1) > 1 else 0
_JUST_FIXED = timedelta(days=7)


class Library(Store):
    """The stored knowledge and every way to change it. Each thread needs its own.

    Read through `bugs`, `catalogue`, `releases` and `news`. The bot keeps its own tables in `db`, so that one
    transaction can cover both. Leaving the library as a context manager closes the connection.
    """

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
        """The entries that people save themselves."""
        from knowledge.ingest.team import Team

        return Team(self)

    def ingest(
        self, found: Iterable[Found], *, feed: str = "", news: bool = False, workers: int = 0
    ) -> ImportSummary:
        """Stores records, and has committed them all on return.

        `feed` names the configured source that they come from. `news` says that it has been read before,
        so that the fixes and releases that it brings now are new. `workers` processes help if there is much.
        """
        from knowledge.ingest.pipeline import ingest

        return ingest(self, found, feed, news, workers)

    def remove(self, names: Sequence[str]) -> Iterator[tuple[str, int, int]]:
        """Removes the reports, files or sources with these names. If any name is unknown, nothing goes.

        Yields each name once it is removed, with the numbers of reports and of other records that went.
        """
        from knowledge.ingest.removal import find_removal, remove

        removals = [(name, find_removal(self, name)) for name in names]
        return ((name, *remove(self, removal)) for name, removal in removals)

    def records(self) -> Generator[Record]:
        """All the knowledge as of one moment, for an export. Facts, families and the index follow from it."""
        with reading(self.db):
            yield from self.releases.all()
            yield from self.notices.all()
            yield from self.life_cycles.all()
            texts: Iterator[Record] = chain(self.reports.discussions(), self.reports.all())
            yield from map(redacted, texts) if self.needs_rebuild() else texts
            yield from self.reports.withdrawals()
            yield from self.corrections.all()

    def named_bugs(self) -> NamedBugs:
        """The bugs that stored reports and advisories name, for the sources that follow the others."""
        catalogue, since = self.catalogue, f"{datetime.now(UTC) - _JUST_FIXED:%F}"
        errata = [erratum for stream in catalogue.streams for erratum in catalogue.errata_in(stream)]
        recent = [one for one in map(catalogue.advisory, errata) if one and (one.date or "") >= since]
        just_fixed = {bug for advisory in recent for bug in self.releases.bugs_of(advisory.id)}
        return NamedBugs(self.bugs.named_ids(), self.bugs.risk_cards(), just_fixed)

    def update_starter(self, *, wanted: bool) -> None:
        """Loads this release's bundled entries and guides, or takes them out."""
        update_starter(self, wanted=wanted)

    def rebuild(self, progress: Callable[[int, int], None], workers: int = 0) -> tuple[int, list[Damaged]]:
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
        """Records whether the reports of a configured source belong in `public`."""
        classify_feed(self.db, feed, is_public=is_public)

    def is_first_time(self, occasion: str) -> bool:
        """True once for each occasion, in the life of the database."""
        with writing(self.db):
            is_first = not read_stamp(self.db, occasion)
            write_stamp(self.db, occasion, "done")
        return is_first

    def keys_of(self, feed: str) -> set[str]:
        """The keys of the reports that a configured source has brought."""
        return set(self.reports.of_feed(feed))

    def search(self, keywords: str) -> list[int]:
        """The families that hold all the keywords, best first."""
        return Matcher(self).search(keywords)

    def has_word(self, word: str) -> bool:
        """Whether a report has the word as it is spelled. A search would also take it for a typo."""
        return bool(SearchIndex(self.db).counts(tokens(word)))
