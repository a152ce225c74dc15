"""What digests and follow-ups announce."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from knowledge.model.bug import Bug
from knowledge.model.facts import Fix
from knowledge.model.lifecycle import Support
from knowledge.model.verdict import VersionVerdict


@dataclass(frozen=True, slots=True)
class NewsItem:
    """A bug's new fix or, with no bug, a new release."""

    bug: Bug | None
    fix: Fix

    @property
    def subjects(self) -> tuple[str, ...]:
        """The keys under which its announcement is recorded."""
        return self.bug.keys if self.bug else (f"release {self.fix.version}",)


class FleetTopic(StrEnum):
    EXPOSURE = "exposure"
    FIX = "fix"
    SUPPORT = "support"


@dataclass(frozen=True, slots=True)
class FleetNewsItem:
    """A cluster that is exposed to a bug, or that can now take its fix."""

    topic: FleetTopic
    cluster: str
    bug: Bug
    verdict: VersionVerdict

    @property
    def subjects(self) -> tuple[str, ...]:
        return self.bug.keys


@dataclass(frozen=True, slots=True)
class SupportWarning:
    """A stream whose support is ending or over. It is told once at each stage."""

    topic: ClassVar[FleetTopic] = FleetTopic.SUPPORT
    cluster: str  # empty for a stream that a subscription names
    stream: str
    support: Support
    stage: str

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"{self.stream} {self.support.ends} {self.stage}",)


FleetNews = FleetNewsItem | SupportWarning
