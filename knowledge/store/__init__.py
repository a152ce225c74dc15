"""The SQL of reports, families, releases and what people decided about them."""

from uuid import uuid4

from sqlite_utils import Database

from knowledge.database.connection import purge, writing
from knowledge.store.bugs import Bugs
from knowledge.store.corrections import Corrections
from knowledge.store.cursors import Cursors
from knowledge.store.families import Families
from knowledge.store.links import Links
from knowledge.store.news import News
from knowledge.store.notices import Notices
from knowledge.store.origins import Origins
from knowledge.store.releases import Releases
from knowledge.store.reports import Reports
from knowledge.store.stamps import read_stamp, write_stamp
from knowledge.store.team_edits import TeamEdits
from knowledge.versions.catalogue import Catalogue

STARTER_FEED = "starter"
_REBUILDING = "rebuilding"
_ERASURE_DUE = "erasure due"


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
        self.bugs = Bugs(db, self.releases)
        self.news = News(db, self.releases)
        self.corrections = Corrections(db)
        self.cursors = Cursors(db)
        self.team_edits = TeamEdits(db)

    @property
    def catalogue(self) -> Catalogue:
        """Current as of this call: ask again for each question rather than keeping it."""
        return self.releases.catalogue()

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
        """Call in the transaction that deletes private text, so that a crash cannot leave it in the file."""
        write_stamp(self.db, _ERASURE_DUE, uuid4().hex)

    def erase(self) -> None:
        """Purges the file, if that is due. It stays due if a reader holds it up, or more was deleted."""
        due = read_stamp(self.db, _ERASURE_DUE)
        if due and not self.db.conn.in_transaction and purge(self.db):
            with writing(self.db):
                if read_stamp(self.db, _ERASURE_DUE) == due:
                    write_stamp(self.db, _ERASURE_DUE, "")
