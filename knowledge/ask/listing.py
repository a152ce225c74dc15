"""Lists of bugs: narrowed by keywords, sorted, and shown a page at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from knowledge.model.answer import Listing, Result
from knowledge.model.bug import Bug
from knowledge.model.listing import Group, Subject
from knowledge.model.plan import NotesGap
from knowledge.model.verdict import VersionVerdict
from knowledge.store import Store
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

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


def most_helpful_first(bugs: Iterable[Bug]) -> list[Bug]:
    """Bugs with something to do and a cause lead. Otherwise the order stays."""
    return sorted(bugs, key=lambda bug: (not bug.facts.steps, not bug.facts.cause))


def most_severe_first(cves: Iterable[Bug]) -> list[Bug]:
    return sorted(
        cves, key=lambda cve: (_SEVERITIES.get(cve.facts.severity.lower(), len(_SEVERITIES)), cve.id)
    )


def notes_gaps(versions: Iterable[Version], catalogue: Catalogue) -> tuple[NotesGap, ...]:
    """The streams whose indexed release notes end before these versions."""
    noted = ((version, catalogue.newest_noted(version.stream)) for version in versions)
    return tuple(
        NotesGap(str(version.stream), str(last or ""))
        for version, last in noted
        if last is None or last < version
    )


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
