"""A whole list of bugs, of which an answer shows one page."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from knowledge.model.answer import Listing, Result, VersionVerdict
from knowledge.model.bug import Bug
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_SEVERITIES = {"critical": 0, "important": 1, "moderate": 2, "low": 3}


@dataclass(frozen=True, slots=True)
class BugList:
    heading: str
    groups: dict[str, list[Bug]]  # in the order shown
    version: Version | None = None  # that the bugs' verdicts are about
    notes: tuple[str, ...] = ()
    url: str | None = None
    standings: dict[str, VersionVerdict] = field(default_factory=dict)  # by id, where not about `version`

    @property
    def total(self) -> int:
        return sum(map(len, self.groups.values()))

    def page(self, offset: int, limit: int) -> Listing:
        results = [
            Result(bug, standing=self.standings.get(bug.id), group=f"{name} ({len(bugs):,})" if name else "")
            for name, bugs in self.groups.items()
            for bug in bugs
        ]
        page = page_of(len(results), offset, limit)
        shown = tuple(results[page])
        return Listing(
            version=str(self.version) if self.version else None,
            results=shown,
            total=len(results),
            offset=page.start,
            heading=self.heading,
            url=self.url,
            notes=self.notes,
        )


def page_of(total: int, offset: int, limit: int) -> slice:
    """An offset beyond the end, as from a button on a list that has since shrunk, gives the last page."""
    start = max(offset, 0) if offset < total else max(total - limit, 0)
    return slice(start, start + limit)


def most_helpful_first(bugs: Iterable[Bug]) -> list[Bug]:
    """Bugs with something to do and a cause lead. Otherwise the order stays."""
    return sorted(bugs, key=lambda bug: (not bug.facts.steps, not bug.facts.cause))


def most_severe_first(cves: Iterable[Bug]) -> list[Bug]:
    return sorted(
        cves, key=lambda cve: (_SEVERITIES.get(cve.facts.severity.lower(), len(_SEVERITIES)), cve.id)
    )


def with_keywords(heading: str, keywords: tuple[str, ...]) -> str:
    return f"{heading} ({' '.join(keywords)})" if keywords else heading


def missing_notes(versions: Iterable[Version], catalogue: Catalogue) -> tuple[str, ...]:
    """A note that names the streams whose indexed release notes end before these versions."""
    gaps = []
    for version in versions:
        noted = catalogue.newest_noted(version.stream)
        if noted is None or noted < version:
            gaps.append(f"{version.stream} after {noted}" if noted else str(version.stream))
    return (f"Incomplete: release notes are not indexed for {', '.join(gaps)}.",) if gaps else ()
