"""The products' life cycles. Write inside `writing(db)`."""

from collections.abc import Collection
from datetime import UTC, date, datetime

from msgspec import json
from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.model.lifecycle import OPENSHIFT, LifeCycle, Support
from knowledge.store.releases import Releases
from knowledge.versions.lifecycle import all_support, support_of
from knowledge.versions.products import products
from knowledge.versions.version import Version

_DECODER = json.Decoder(LifeCycle)


def today() -> date:
    return datetime.now(UTC).date()


class LifeCycles:
    """A product is named as in Red Hat's data, in any letter case, or by its OLM package."""

    def __init__(self, db: Database, releases: Releases) -> None:
        self._db = db
        self._releases = releases

    def openshift(self, version: Version, day: date | None = None) -> Support | None:
        """The support of an OpenShift version's stream. None if it is not indexed."""
        return next(reversed(self.support(OPENSHIFT, str(version.stream), day)), None)

    def support(self, product: str, version: str, day: date | None = None) -> list[Support]:
        """The entries for a version of a product, longest-lived last. There is seldom more than one."""
        return support_of(version, self.versions(product, day))

    def versions(self, product: str, day: date | None = None) -> list[Support]:
        """Where each version of a product stands on a day, by default today. The oldest comes first."""
        rows = self._db.execute(
            "SELECT body FROM life_cycles WHERE ? IN (lower(product), package) ORDER BY product",
            [product.lower() or None],
        )
        cycles = [_DECODER.decode(body) for (body,) in rows]
        # Of a product and its operator, which share a package, only the operator names OpenShift versions.
        cycle = max(cycles, key=lambda one: any(version.openshift for version in one.versions), default=None)
        if cycle is None:
            return []
        return all_support(cycle, day or today(), self._openings(cycle))

    def compatible(self, product: str, version: str) -> list[Version]:
        """The OpenShift streams that a product's version runs on, oldest first. Empty if not known."""
        names = {name for support in self.support(product, version) for name in support.version.openshift}
        return sorted(filter(None, map(Version.parse, names)))

    def runs_on(self, product: str, version: str, openshift: Version) -> bool | None:
        """Whether a product's version is supported on an OpenShift stream.

        None if the data does not say, or is older than that stream.
        """
        streams = self.compatible(product, version)
        if openshift.stream in streams:
            return True
        return False if streams and self.openshift(openshift) else None

    def names(self) -> dict[str, str]:
        """The OLM package of each indexed product, by its name. Empty for one that has none."""
        return dict(self._db.execute("SELECT product, package FROM life_cycles ORDER BY product"))

    def all(self) -> list[LifeCycle]:
        rows = self._db.execute("SELECT body FROM life_cycles ORDER BY product")
        return [_DECODER.decode(body) for (body,) in rows]

    def put(self, cycle: LifeCycle, origin: str) -> None:
        row = [cycle.product, cycle.package, origin, to_json(cycle)]
        self._db.execute("INSERT OR REPLACE INTO life_cycles VALUES (?, ?, ?, ?)", row)
        # A renamed product would otherwise stay, with dates that nobody updates.
        former = [to_json([name for name in cycle.former_names if name != cycle.product]), cycle.package]
        self._db.execute(f"DELETE FROM life_cycles WHERE product IN {EACH} AND package = ?", former)

    def remove_from(self, origins: Collection[str]) -> int:
        """Forgets what was last read from these origins. Returns how many products that was."""
        listed = [to_json(list(origins))]
        return self._db.execute(f"DELETE FROM life_cycles WHERE origin IN {EACH}", listed).rowcount

    def _openings(self, cycle: LifeCycle) -> dict[str, date]:
        """The day on which each stream of a product was released, as its errata or release notes tell."""
        catalogue = self._releases.catalogue()
        keys = [key for key, product in products().items() if product.life_cycle == cycle.product]
        own = [stream for key in keys for stream in catalogue.streams_of_product(key)]
        streams = catalogue.streams if cycle.product == OPENSHIFT else own
        days = {stream.number: catalogue.date(catalogue.first(stream)) for stream in streams}
        return {stream: date.fromisoformat(day) for stream, day in days.items() if day}
