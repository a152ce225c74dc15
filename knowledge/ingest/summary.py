"""What an import did."""

from dataclasses import dataclass, field
from typing import Literal

from knowledge.model.records import Advisory, Record, Release, UpdateGraph
from knowledge.sources.outcomes import Damaged

Fate = Literal["added", "updated", "unchanged"]


@dataclass(slots=True)
class Summary:
    fates: dict[str, Fate] = field(
        default_factory=dict
    )  # by key: a report counts once, however often it came
    withdrawn: int = 0
    releases: set[str] = field(default_factory=set)  # these three name what was read, new or not
    advisories: set[str] = field(default_factory=set)
    graphs: set[str] = field(default_factory=set)
    failed: list[Damaged] = field(default_factory=list)

    def count(self, record: Record) -> None:
        if isinstance(record, Release):
            self.releases.add(record.version)
        elif isinstance(record, Advisory):
            self.advisories.add(record.id)
        elif isinstance(record, UpdateGraph):
            self.graphs.add(record.channel)

    @property
    def keys(self) -> set[str]:
        """Of every report that came and is stored."""
        return set(self.fates)

    @property
    def added(self) -> int:
        return self._having("added")

    @property
    def updated(self) -> int:
        return self._having("updated")

    @property
    def unchanged(self) -> int:
        return self._having("unchanged")

    def _having(self, fate: Fate) -> int:
        return sum(each == fate for each in self.fates.values())
