"""The log that digests and follow-ups read: fixes that reports gained, and releases as they appeared."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlite_utils import Database

from knowledge.family.fixes import resolve
from knowledge.model.facts import Fix
from knowledge.store.releases import Releases
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_STALE = timedelta(days=183)
_SUPERSEDING = 3  # later releases of a stream, or later streams


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    at: datetime
    key: str | None  # of the report that gained a fix; None for a new release
    version: str | None
    erratum: str | None


class News:
    """The log of events. It is read through today's catalogue, so a date that was learned later counts."""

    def __init__(self, db: Database, releases: Releases) -> None:
        self._db = db
        self._table = db.table("news")
        self._releases = releases

    def add(self, key: str | None, fix: Fix) -> None:
        at = datetime.now(UTC).isoformat()
        self._table.insert({"at": at, "key": key, "version": fix.version, "erratum": fix.erratum})

    def latest(self) -> int:
        """The id to pass to `since` for everything from now on."""
        return int(self._db.execute("SELECT coalesce(max(id), 0) FROM news").fetchone()[0])

    def since(self, event_id: int) -> list[Event]:
        return self._select("id > ?", event_id)

    def after(self, moment: datetime) -> list[Event]:
        return self._select("at > ?", moment.astimezone(UTC).isoformat())

    def _select(self, condition: str, value: int | str) -> list[Event]:
        catalogue = self._releases.catalogue()
        events = []
        for row in self._table.rows_where(condition, [value], order_by="id"):
            fix, at = (
                resolve(Fix(row["version"], row["erratum"]), catalogue),
                datetime.fromisoformat(row["at"]),
            )
            if (fix.version or fix.erratum) and not _was_old(fix, at, catalogue):
                events.append(Event(row["id"], at, row["key"], fix.version, fix.erratum))
        return events


def _was_old(fix: Fix, when: datetime, catalogue: Catalogue) -> bool:
    """Whether the fix is known to have shipped over six months before it was heard of."""
    version = Version.parse(fix.version or "")
    advisory = catalogue.advisory(fix.erratum) if fix.erratum else None
    shipped = (catalogue.date(version) if version else None) or (advisory.date if advisory else None)
    if version and version.product and not shipped:
        return _is_superseded(version, catalogue)
    return shipped is not None and shipped < (when - _STALE).date().isoformat()


def _is_superseded(version: Version, catalogue: Catalogue) -> bool:
    """Whether several releases followed a product's release. Its notes often give no date to go by."""
    releases = [one for one in catalogue.shipped_in(version) if one > version]
    streams = [one for one in catalogue.streams_of_product(version.product) if one > version]
    return max(len(releases), len(streams)) >= _SUPERSEDING
