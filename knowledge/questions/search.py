"""Narrows lists by keywords."""

from collections.abc import Iterable
from dataclasses import dataclass

from knowledge.bug import Bug
from knowledge.library import Library


@dataclass(frozen=True, slots=True)
class Search:
    """The library's bugs, as far as they hold the keywords. With no keywords, all of them do."""

    library: Library
    keywords: tuple[str, ...]
    hits: list[int]  # families, best first

    def narrow(self, families: set[int]) -> list[int]:
        return [family for family in self.hits if family in families] if self.keywords else sorted(families)

    def bugs(self, families: set[int]) -> list[Bug]:
        return self.read(self.narrow(families))

    def read(self, families: Iterable[int]) -> list[Bug]:
        return [self.library.bugs.get(family) for family in families]
