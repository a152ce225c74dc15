"""What is kept of a report for answering, and the names that tie it to others."""

import re
import zlib
from enum import StrEnum

from msgspec.structs import replace

from knowledge.model.facts import Facts, Stored
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.definition import Traits
from knowledge.sources.registry import traits

_TRACKER_ID = re.compile(r"[\w./-]{1,200}#\d{1,12}|[A-Z][A-Z0-9_]{1,19}-\d{1,9}", re.ASCII)


class NameRole(StrEnum):
    """What a name is to a report."""

    ID = "id"
    ENTRY = "entry"  # an entry's id or alias
    ALIAS = "alias"  # the id of a clone or duplicate
    FILE = "file"  # joins nothing but an entry of that name: two files may be called `bug.txt`
    LABEL = "label"  # joins nothing: an entry's file name, or one that another report had first


ID_ROLES = (NameRole.ID, NameRole.ENTRY, NameRole.ALIAS)


class ReportSummary(Stored, frozen=True):
    """A report without its text."""

    key: str
    source: Source
    id: str
    kind: Kind
    title: str = ""
    url: str | None = None
    aliases: tuple[str, ...] = ()
    file_name: str = ""
    author: str = ""
    duplicate: bool = False  # closed in favour of another report
    facts: Facts = Facts()
    partial: bool = False

    @property
    def traits(self) -> Traits:
        return traits(self.source)

    @property
    def is_bundled_risk(self) -> bool:
        """Whether this is a bundled entry on an update risk, whose versions give way to synced ones."""
        return self.source is Source.STARTER and self.kind is Kind.UPDATE_RISK

    @property
    def is_complete_risk(self) -> bool:
        """Whether this is a declared risk with all its releases, which one channel's graph lacks."""
        return self.traits.lists_releases and self.kind is Kind.UPDATE_RISK and not self.partial

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.aliases)

    @property
    def names(self) -> dict[str, NameRole]:
        """Each of the report's names, in the strongest of its roles."""
        if self.traits.curated:
            names = dict.fromkeys(self.ids, NameRole.ENTRY)
        else:
            names = dict.fromkeys(self.ids, NameRole.ALIAS) | {self.id: NameRole.ID}
        if self.file_name:
            is_label = self.traits.curated or self.id.startswith(f"{self.file_name}-")
            names.setdefault(self.file_name, NameRole.LABEL if is_label else NameRole.FILE)
        return names

    def without_link(self) -> "ReportSummary":
        """The note under an id of its own, for when its link is another bug's."""
        return replace(self, id=f"note-{zlib.crc32(self.key.encode()):08x}", aliases=(), url=None)


def summarise_report(report: Report, facts: Facts) -> ReportSummary:
    return ReportSummary(
        key=report.key,
        source=report.source,
        id=report.id,
        kind=report.kind,
        title=report.title,
        url=report.url,
        aliases=tuple(filter(None, report.aliases)),
        file_name=report.file_name,
        author=report.author,
        duplicate="duplicate" in report.resolution.lower(),
        facts=facts,
        partial=report.partial,
    )


def is_tracker_id(name: str) -> bool:
    """`BZ#12`, `host#12`, `owner/repo#12` or a Jira key, as opposed to a name."""
    return _TRACKER_ID.fullmatch(name) is not None
