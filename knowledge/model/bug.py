"""A family of reports, read as one bug."""

from dataclasses import dataclass, replace

from msgspec import structs

from knowledge.model.facts import Case, Facts, Fix
from knowledge.model.records import Kind, Source


@dataclass(frozen=True, slots=True)
class ProbablySame:
    """Another bug that is probably the same fault, on evidence too weak to join the two."""

    id: str
    title: str
    url: str | None
    fixes: tuple[Fix, ...]


@dataclass(frozen=True, slots=True)
class Bug:
    """A thread with its release notes, clones and duplicates, each fact from its best source."""

    id: str
    aliases: tuple[str, ...]
    keys: tuple[str, ...]  # of the family's reports, best source first
    source: Source  # of the best report
    kind: Kind
    title: str
    url: str | None
    facts: Facts  # fixes are resolved against the known releases: one a stream, oldest first
    author: str = ""  # of team knowledge
    probably_same: tuple[ProbablySame, ...] = ()  # likeliest first
    case: str = ""  # the title of the case that a guide was narrowed to

    @property
    def is_about_releases(self) -> bool:
        """Whether newer release data could change what is known of it."""
        return self.facts.openshift and self.kind is not Kind.GUIDE

    @property
    def advice_key(self) -> str:
        """Names the advice that it gives, so that a thread is not given the same twice."""
        return f"{self.id}: {self.case}" if self.case else self.id

    def narrowed_to(self, case: Case) -> "Bug":
        """The guide as it reads for one of its cases. The general steps are left out, as they may do harm."""
        facts = structs.replace(self.facts, cause=case.cause, checks=case.checks, steps=case.steps)
        return replace(self, title=case.title, url=case.url or self.url, facts=facts, case=case.title)
