"""The state of one import, and the summary of what it did."""

from dataclasses import dataclass, field
from typing import Literal

from knowledge.formats.outcomes import Damaged
from knowledge.store import Store


@dataclass(slots=True)
class ImportSummary:
    outcomes: dict[str, Literal["added", "updated", "unchanged"]] = field(default_factory=dict)  # by key
    withdrawn: int = 0
    outdated: int = 0  # copies from before a withdrawal, which were left out
    releases: set[str] = field(default_factory=set)  # these four name what was read, new or not
    advisories: set[str] = field(default_factory=set)
    graphs: set[str] = field(default_factory=set)
    life_cycles: set[str] = field(default_factory=set)
    failed: list[Damaged] = field(default_factory=list)

    def add(self, later: "ImportSummary") -> None:
        """Adds a later import's counts. A report counts once, by its first change."""
        for key, outcome in later.outcomes.items():
            if self.outcomes.get(key, "unchanged") == "unchanged":
                self.outcomes[key] = outcome
        self.withdrawn += later.withdrawn
        self.outdated += later.outdated
        self.releases |= later.releases
        self.advisories |= later.advisories
        self.graphs |= later.graphs
        self.life_cycles |= later.life_cycles
        self.failed += later.failed

    @property
    def keys(self) -> set[str]:
        """The keys of the reports that came and are stored."""
        return set(self.outcomes)

    @property
    def added(self) -> int:
        return list(self.outcomes.values()).count("added")

    @property
    def updated(self) -> int:
        return list(self.outcomes.values()).count("updated")

    @property
    def unchanged(self) -> int:
        return list(self.outcomes.values()).count("unchanged")


@dataclass(frozen=True, slots=True)
class ImportJob:
    store: Store
    feed: str  # the configured source that the records come from, if any
    news: bool  # that source has been read before
    origins: set[str] = field(default_factory=set)
    summary: ImportSummary = field(default_factory=ImportSummary)

    def is_repeat(self, origin: str) -> bool:
        """Whether this source was synced, or this file imported, before. Only then are its fixes news."""
        return self.news or (not self.feed and self.store.origins.was_read(origin))
