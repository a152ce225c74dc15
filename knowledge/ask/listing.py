"""Lists of bugs: narrowed by keywords, sorted, and shown a page at a time."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from knowledge.cluster.ranking import asked_areas
from knowledge.logs.topics import platforms, spellings_of
from knowledge.model.answer import Listing
from knowledge.model.bug import Bug
from knowledge.model.listing import Group, Subject
from knowledge.model.plan import NotesGap
from knowledge.model.result import Result
from knowledge.model.verdict import VersionVerdict
from knowledge.store import Store
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_WORD = re.compile(r"\w+")
_SEVERITIES = {"critical": 0, "important": 1, "moderate": 2, "low": 3}


@dataclass(frozen=True, slots=True)
class BugList:
    subject: Subject
    groups: dict[Group | None, list[Bug]]  # in the order shown
    version: Version | None = None  # that the bugs' verdicts are about
    ignored_words: tuple[str, ...] = ()
    verdicts: dict[str, VersionVerdict] = field(default_factory=dict)  # by id, where not about `version`

    @property
    def total(self) -> int:
        return sum(map(len, self.groups.values()))

    def page(self, offset: int, limit: int) -> Listing:
        bugs = [(group, bug) for group, members in self.groups.items() for bug in members]
        page = page_of(len(bugs), offset, limit)
        return Listing(
            self.subject,
            {group: len(members) for group, members in self.groups.items() if group},
            self.ignored_words,
            total=len(bugs),
            offset=page.start,
            results=tuple(
                Result(bug, verdict=self.verdicts.get(bug.id), group=group) for group, bug in bugs[page]
            ),
            version=str(self.version) if self.version else None,
        )


def page_of(total: int, offset: int, limit: int) -> slice:
    """The page at an offset. One beyond the end, as when a list has since shrunk, gives the last page."""
    start = max(offset, 0) if offset < total else max(total - limit, 0)
    return slice(start, start + limit)


def most_severe_first(cves: Iterable[Bug]) -> list[Bug]:
    return sorted(
        cves, key=lambda cve: (_SEVERITIES.get(cve.facts.severity.lower(), len(_SEVERITIES)), cve.id)
    )


def notes_gaps(versions: Iterable[Version], catalogue: Catalogue) -> tuple[NotesGap, ...]:
    """The streams whose indexed release notes end before these versions."""
    # Of a product with no notes at all, the answer says just that.
    told = (one for one in versions if not one.product or catalogue.streams_of_product(one.product))
    noted = ((version, catalogue.newest_noted(version.stream)) for version in told)
    return tuple(
        NotesGap(str(version.stream), str(last or ""))
        for version, last in noted
        if last is None or last < version
    )


@dataclass(frozen=True)
class Search:
    """The store's bugs, as far as they hold the keywords. With no keywords, all of them do."""

    store: Store
    keywords: tuple[str, ...]
    hits: list[int]  # the families that hold every keyword, best first
    topics: frozenset[str] = frozenset()  # the areas and scopes that the keywords ask for
    other_hits: frozenset[int] | None = None  # the families that hold the other keywords, if there are any
    platform: str = ""  # if the keywords name one and nothing else

    @classmethod
    def of(cls, store: Store, keywords: tuple[str, ...], find: Callable[[str], list[int]]) -> Self:
        """`find` returns the families that hold some words."""
        if not keywords:
            return cls(store, (), [])
        asked, others = asked_areas(keywords)
        other_hits = frozenset(find(" ".join(others))) if asked and others else None
        return cls(store, keywords, find(" ".join(keywords)), asked, other_hits, _sole_platform(keywords))

    @cached_property
    def _hit_set(self) -> frozenset[int]:
        return frozenset(self.hits)

    def finds(self, family: int, bug: Bug) -> bool:
        """Whether a bug holds the keywords, or is in the areas that they name: "storage" finds a CSI bug."""
        if not self.keywords or family in self._hit_set or (not self.hits and self._is_spelled_in(bug)):
            return True
        return (
            bool(self.topics)
            and self.is_on_topic(bug)
            and (self.other_hits is None or family in self.other_hits)
        )

    def _is_spelled_in(self, bug: Bug) -> bool:
        """Whether a bug's own words hold the keywords. The index has none that looks like an id: `s390x`."""
        quotes = (quote.text for quote in (bug.facts.cause, bug.facts.impact) if quote)
        spelled = _WORD.findall(" ".join((bug.title, *quotes)).lower())
        return set(_WORD.findall(" ".join(self.keywords).lower()) or [""]).issubset(spelled)

    def is_on_topic(self, bug: Bug) -> bool:
        return self.topics.issubset(bug.facts.areas + bug.facts.scopes)

    def narrow(self, families: set[int]) -> list[int]:
        return [family for family in self.hits if family in families] if self.keywords else sorted(families)

    def bugs(self, families: set[int]) -> list[Bug]:
        if not self.topics:
            return self.read(self.narrow(families))
        return [bug for family in sorted(families) if self.finds(family, bug := self.store.bugs.get(family))]

    def read(self, families: Iterable[int]) -> list[Bug]:
        return [self.store.bugs.get(family) for family in families]


def _sole_platform(keywords: tuple[str, ...]) -> str:
    text = " ".join(keywords).lower()
    named = platforms(text)
    spellings = {spelling.lower() for platform in named for spelling in spellings_of(platform)}
    return named[0] if text.replace("-", " ") in spellings else ""
