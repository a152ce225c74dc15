"""The SQL of reports, families, releases and what people decided about them."""

from sqlite_utils import Database

from knowledge.store.bugs import Bugs
from knowledge.store.corrections import Corrections
from knowledge.store.cursors import Cursors
from knowledge.store.families import Families
from knowledge.store.news import News
from knowledge.store.origins import Origins
from knowledge.store.releases import Releases
from knowledge.store.reports import Reports
from knowledge.versions.catalogue import Catalogue

STARTER_FEED = "starter"


class Store:
    """The stored knowledge, behind one connection. It belongs to the thread that opened the connection."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.reports = Reports(db)
        self.families = Families(db)
        self.origins = Origins(db)
        self.releases = Releases(db)
        self.bugs = Bugs(db, self.releases)
        self.news = News(db, self.releases)
        self.corrections = Corrections(db)
        self.cursors = Cursors(db)

    @property
    def catalogue(self) -> Catalogue:
        """Current as of this call: ask again for each question rather than keeping it."""
        return self.releases.catalogue()
