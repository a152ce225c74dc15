"""What an import did."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from knowledge.sources.outcomes import Damaged

Fate = Literal["added", "updated", "unchanged"]


@dataclass(slots=True)
class Summary:
    fates: dict[str, Fate] = field(
        default_factory=dict
    )  # by key: a report counts once, however often it came
    withdrawn: int = 0
    others: Counter[str] = field(default_factory=Counter)  # releases, advisories... read, by class name
    failed: list[Damaged] = field(default_factory=list)

    @property
    def keys(self) -> set[str]:
        """Of every report that came and is stored."""
        return set(self.fates)

    @property
    def added(self) -> int:
        return self._count("added")

    @property
    def updated(self) -> int:
        return self._count("updated")

    @property
    def unchanged(self) -> int:
        return self._count("unchanged")

    def _count(self, fate: Fate) -> int:
        return sum(each == fate for each in self.fates.values())
