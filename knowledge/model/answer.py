"""The kinds of answer. `bot.render` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from knowledge.model.cluster import FactsAge
from knowledge.model.facts import Fix
from knowledge.model.findings import ScanReport
from knowledge.model.fleet import ClusterStatus
from knowledge.model.listing import Group, ReleaseFixes, Subject, VersionBugs
from knowledge.model.plan import Plan
from knowledge.model.releases import ReleaseFact
from knowledge.model.result import Result
from knowledge.model.staleness import Staleness
from knowledge.model.verdict import VersionVerdict


class Verdict(StrEnum):
    MATCH = "match"  # the first result is this fault
    RELATED = "related"  # worth a look, not claimed
    LIST = "list"  # a version, upgrade, erratum or keyword search
    NONE = "none"


class Topic(StrEnum):
    """A fact that a follow-up question can ask for."""

    WORKAROUND = "workaround"
    CAUSE = "cause"
    CHECK = "check"
    FIX = "fix"
    AFFECTED = "affected"
    IMPACT = "impact"


class Intent(StrEnum):
    """What a message wants of its thread. Of the wordings in `data/thread`, the first that fits counts."""

    SUPPORT_CASE = "support-case"
    REMEMBER = "remember"
    NEXT = "next"  # the advice did not help
    THANKS = "thanks"
    LOOK = "look"  # at the message above


@dataclass(frozen=True, slots=True)
class Article:
    """A page of Red Hat's Knowledgebase."""

    title: str
    url: str


@dataclass(frozen=True, slots=True, kw_only=True)
class _Answer:
    """What every kind of answer has."""

    results: tuple[Result, ...] = ()
    version: str | None = None  # that the results' verdicts are about
    version_assumed: bool = False  # a default, not something that the asker said
    cluster: str = ""  # the name of the registered cluster that the verdicts are about
    signature: str = ""  # the same for every paste of one error; empty for talk that is no error
    symptom: str = ""  # the error line that stands for the signature
    notes: tuple[str, ...] = ()  # on input that was not read
    staleness: Staleness | None = None  # of the index, if it matters
    age: FactsAge | None = None  # of the facts about that cluster, if it matters
    unindexed_product: str = ""  # the key of one that was asked about, and has no release notes indexed
    from_image: bool = False  # some of the input was a screenshot
    phrase: str = ""  # of an error that is not claimed, to search for elsewhere; it holds no names
    articles: tuple[Article, ...] = ()  # whose titles fit that phrase
    explanation: tuple[str, ...] = ()  # lines that tell how the verdict was reached, if asked for


@dataclass(frozen=True, slots=True)
class Match(_Answer):
    """The bugs that an error or an id may mean. The verdict says whether the first one is claimed."""

    verdict: Verdict
    candidates: tuple[str, ...] = ()  # ids of the best-ranked reports, whatever the verdict
    beyond_doubt: bool = False  # the evidence for the match needs no second opinion
    has_untold_line: bool = False  # the best-ranked report does not tell of all that was pasted
    error_lines: tuple[str, ...] = ()  # what the matcher compared, redacted
    unindexed: tuple[str, ...] = ()  # other ids that the question named
    report: ScanReport | None = None  # if the input held an object, whose one fault this bug explains


@dataclass(frozen=True, slots=True)
class Findings(_Answer):
    """The faults in input that holds a cluster's objects or several errors."""

    verdict: Verdict
    report: ScanReport
    candidates: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Listing(_Answer):
    """One page of a list of bugs: those of a version, an erratum or a search."""

    verdict: ClassVar[Verdict] = Verdict.LIST
    subject: Subject
    sizes: Mapping[Group, int] = field(default_factory=dict)
    ignored_words: tuple[str, ...] = ()  # of a sentence, which as keywords found nothing
    total: int = 0  # across all its pages
    offset: int = 0
    bare_version: bool = False  # the message was just a version, with at most a few keywords

    @property
    def is_in_rows(self) -> bool:
        """Whether it is a ranking that is best read whole, with one line for each bug."""
        subject = self.subject
        return isinstance(subject, ReleaseFixes) or (
            isinstance(subject, VersionBugs) and not subject.has_lead
        )

    @property
    def leads_with_bug(self) -> bool:
        """Whether its first bug is shown in full."""
        return bool(self.results) and not (self.offset or self.is_in_rows)


@dataclass(frozen=True, slots=True, kw_only=True)
class UpdatePlan(Listing):
    """The plan for an update, with one page of the bugs that it risks, loses and fixes."""

    plan: Plan

    @property
    def leads_with_bug(self) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class RequestedFacts(_Answer):
    """The facts of one bug that a follow-up question asks for."""

    verdict: ClassVar[Verdict] = Verdict.MATCH
    topics: tuple[Topic, ...]


@dataclass(frozen=True, slots=True)
class ReleaseFacts(_Answer):
    """What a question about releases asks for: support dates, channels or Kubernetes versions."""

    verdict: ClassVar[Verdict] = Verdict.LIST
    facts: tuple[ReleaseFact, ...]


@dataclass(frozen=True, slots=True)
class FleetOverview(_Answer):
    """The registered clusters, the most urgent first."""

    verdict: ClassVar[Verdict] = Verdict.LIST
    clusters: tuple[ClusterStatus, ...]


@dataclass(frozen=True, slots=True)
class NothingKnown(_Answer):
    """The answer where the index has nothing on what was asked for."""

    verdict: ClassVar[Verdict] = Verdict.NONE
    problem: str = ""  # why the input could not be read
    is_off_topic: bool = False  # a sentence that is no question for the index
    intent: Intent | None = None  # what it wants, if only its thread could answer it
    name: str = ""  # of a bug or an erratum that is not indexed
    url: str | None = None
    fixes: tuple[Fix, ...] = ()  # of that bug, if an advisory lists it
    by_advisory: VersionVerdict | None = None  # what those fixes mean for the version
    searched: VersionBugs | None = None  # a version's list that came out empty


Answer = (
    Match | Findings | Listing | UpdatePlan | RequestedFacts | ReleaseFacts | FleetOverview | NothingKnown
)
