"""The tables of reports, families, releases and what people decided about them.

Plain reads and writes use sqlite-utils' tables. Those look at the schema on each call, so what runs for every
question or every imported record is SQL, as are joins and conditional updates.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from uuid import uuid4

from sqlite_utils import Database

from knowledge.database.connection import is_slow_to_purge, purge, purge_indexes, reading, writing
from knowledge.store.bookkeeping import Cursors, Origins, read_stamp, write_stamp
from knowledge.store.bugs import Bugs
from knowledge.store.corrections import Corrections
from knowledge.store.families import Families
from knowledge.store.lifecycles import LifeCycles
from knowledge.store.links import Links
from knowledge.store.news import News
from knowledge.store.releases import Notices, Releases
from knowledge.store.reports import Reports
from knowledge.store.team_edits import TeamEdits
from knowledge.versions.catalogue import Catalogue

STARTER_FEED = "starter"
RISKS_AS_OF = date(2026, 8, 21)  # the day of the update data that the entries in `starter/risks` rest on
_REBUILDING = "rebuilding"
_ERASURE_DUE = "erasure due"
_INDEXES_PURGED = "indexes purged"  # holds the erasure that this was done for
_REWRITTEN_ON = "rewritten on"


@dataclass(frozen=True, slots=True)
class Stats:
    """Counts of what is indexed."""

    reports: int
    bugs: int  # families of reports
    releases: int
    advisories: int
    channels: int  # with an update graph
    by_source: dict[str, int]  # reports
    by_feed: dict[str, int]  # reports of each configured source


class Store:
    """The stored knowledge, behind one connection. It belongs to the thread that opened the connection."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.reports = Reports(db)
        self.families = Families(db)
        self.links = Links(db)
        self.notices = Notices(db)
        self.origins = Origins(db)
        self.releases = Releases(db)
        self.life_cycles = LifeCycles(db, self.releases)
        self.bugs = Bugs(db, self.releases)
        self.news = News(db, self.releases)
        self.corrections = Corrections(db)
        self.cursors = Cursors(db)
        self.team_edits = TeamEdits(db)

    @property
    def catalogue(self) -> Catalogue:
        """The known releases, errata and update graphs. Ask anew for each question: they may change."""
        return self.releases.catalogue()

    def stats(self) -> Stats:
        def distinct(column: str, table: str) -> int:
            return int(self.db.execute(f"SELECT count(DISTINCT {column}) FROM {table}").fetchone()[0])

        feeds = "SELECT feed, count(*) FROM reports WHERE feed != '' AND feed != source GROUP BY feed"
        with reading(self.db):
            by_source = dict(self.db.execute("SELECT source, count(*) FROM reports GROUP BY source"))
            return Stats(
                reports=sum(by_source.values()),
                bugs=distinct("family", "reports"),
                releases=distinct("version", "releases"),
                advisories=distinct("erratum", "advisories"),
                channels=distinct("channel", "updates"),
                by_source=by_source,
                by_feed=dict(self.db.execute(feeds)),
            )

    def needs_rebuild(self) -> bool:
        """Whether another release analysed some reports, or a rebuild has not ended."""
        return bool(self.reports.outdated(limit=1) or read_stamp(self.db, _REBUILDING))

    def mark_outdated(self) -> None:
        """Makes the next rebuild take every report."""
        with writing(self.db):
            self.reports.forget_analysis()

    def set_rebuilding(self, under_way: bool) -> None:
        write_stamp(self.db, _REBUILDING, "yes" if under_way else "")

    def schedule_erasure(self) -> None:
        """Makes `erase` due. Call in the transaction that deletes private text, to survive a crash."""
        write_stamp(self.db, _ERASURE_DUE, uuid4().hex)

    def erase(self, *, unattended: bool = False) -> None:
        """Purges the file, if that is due. It stays due if a reader holds it up, or more was deleted.

        An `unattended` job rewrites a large file only once a day, and meanwhile purges its indexes.
        """
        due, today = read_stamp(self.db, _ERASURE_DUE), datetime.now(UTC).date().isoformat()
        if not due or self.db.conn.in_transaction:
            return
        if unattended and read_stamp(self.db, _REWRITTEN_ON) == today and is_slow_to_purge(self.db):
            if read_stamp(self.db, _INDEXES_PURGED) != due and purge_indexes(self.db):
                with writing(self.db):
                    write_stamp(self.db, _INDEXES_PURGED, due)
            return
        is_purged = purge(self.db)
        with writing(self.db):
            write_stamp(self.db, _REWRITTEN_ON, today)
            if is_purged and read_stamp(self.db, _ERASURE_DUE) == due:
                write_stamp(self.db, _ERASURE_DUE, "")
