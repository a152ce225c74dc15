"""Narrows lists by keywords."""

from collections.abc import Iterable
from dataclasses import dataclass

from knowledge.model.bug import Bug
from knowledge.store import Store


@dataclass(frozen=True, slots=True)
class Search:
    """The store's bugs, as far as they hold the keywords. With no keywords, all of them do."""

    store: Store
    keywords: tuple[str, ...]
    hits: list[int]  # families, best first

    def narrow(self, families: set[int]) -> list[int]:
        return [family for family in self.hits if family in families] if self.keywords else sorted(families)

    def bugs(self, families: set[int]) -> list[Bug]:
        return self.read(self.narrow(families))

    def read(self, families: Iterable[int]) -> list[Bug]:
        return [self.store.bugs.get(family) for family in families]
