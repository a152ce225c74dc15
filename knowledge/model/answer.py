"""The kinds of answer. `bot.render` puts them into words."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from knowledge.model.bug import Bug
from knowledge.model.plan import Plan
from knowledge.model.records import Edge

if TYPE_CHECKING:
    from knowledge.model.findings import ScanReport


class Verdict(StrEnum):
    MATCH = "match"  # the first result is this fault
    RELATED = "related"  # worth a look, not claimed
    LIST = "list"  # a version, upgrade, erratum or keyword search
    NONE = "none"


class Status(StrEnum):
    AFFECTED = "affected"
    LIKELY_AFFECTED = "likely-affected"
    FIXED = "fixed"
    NOT_AFFECTED = "not-affected"
    UNKNOWN = "unknown"


class Topic(StrEnum):
    """A fact that a follow-up question can ask for."""

    WORKAROUND = "workaround"
    CAUSE = "cause"
    CHECK = "check"
    FIX = "fix"
    AFFECTED = "affected"
    IMPACT = "impact"


@dataclass(frozen=True, slots=True)
class VersionVerdict:
    """Where one version stands with one bug."""

    status: Status
    text: str  # "4.9.31 is affected; fixed in 4.12.0 (RHSA-2022:7399); no 4.9 fix is known."
    update_to: str | None = None  # the first shipped release that would cure it, if an update is the cure
    streams_away: int = 0  # how many minor versions ahead that release is
    only_unflagged: bool = False  # the fix, held or ahead, is only a risk's `fixedIn`
    only_in: tuple[str, ...] = ()  # the channels that have `update_to`, where the reader's does not

    @property
    def has_fix_in_stream(self) -> bool:
        return self.update_to is not None and not self.streams_away

    @property
    def in_brief(self) -> str:
        is_unflagged = self.status is Status.FIXED and self.only_unflagged
        return "no longer flagged" if is_unflagged else self.status.replace("-", " ")


@dataclass(frozen=True, slots=True)
class Result:
    bug: Bug
    confidence: float = 1.0
    matched: tuple[str, ...] = ()  # the pasted lines that matched
    standing: VersionVerdict | None = None
    # The verdicts for the other versions that the question names.
    other_verdicts: tuple[tuple[str, VersionVerdict], ...] = ()
    route: tuple[Edge, ...] = ()  # the shortest recommended way to a release with the fix
    channels: tuple[str, ...] = ()  # those that the route is in, to be chosen in turn
    group: str = ""  # the heading that a list shows it under
    worth_showing: bool = True  # a weak candidate is kept only for the JSON and a second opinion
    suggested: bool = False  # not claimed, but good enough to put to the poster unasked
    confirmed_by: str = ""  # who said that this error is this bug
    chosen_by_model: bool = False
    fleet: str = ""  # one line on which registered clusters are exposed


@dataclass(frozen=True, slots=True, kw_only=True)
class _Answer:
    """What every kind of answer has."""

    results: tuple[Result, ...] = ()
    version: str | None = None  # that the results' verdicts are about
    version_assumed: bool = False  # a default, not something that the asker said
    cluster: str = ""  # the name of the registered cluster that the verdicts are about
    signature: str = ""  # the same for every paste of one error; empty for talk that is no error
    symptom: str = ""  # the error line that stands for the signature
    notes: tuple[str, ...] = ()  # gaps in the data, and what would help
    explanation: tuple[str, ...] = ()  # lines that tell how the verdict was reached, if asked for


@dataclass(frozen=True, slots=True)
class Match(_Answer):
    """The bugs that an error or an id may mean. The verdict says whether the first one is claimed."""

    verdict: Verdict
    candidates: tuple[str, ...] = ()  # ids of the best-ranked reports, whatever the verdict
    beyond_doubt: bool = False  # the evidence for the match needs no second opinion
    error_lines: tuple[str, ...] = ()  # what the matcher compared, redacted
    report: "ScanReport | None" = None  # if the input held an object, whose one fault this bug explains


@dataclass(frozen=True, slots=True)
class Findings(_Answer):
    """The faults in input that holds a cluster's objects or several errors."""

    verdict: Verdict
    report: "ScanReport"
    candidates: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Listing(_Answer):
    """One page of a list of bugs: those of a version, an erratum or a search."""

    verdict: ClassVar[Verdict] = Verdict.LIST
    heading: str = ""
    url: str | None = None
    total: int = 0  # across all its pages
    offset: int = 0
    bare_version: bool = False  # the message was just a version, with at most a few keywords

    @property
    def leads_with_bug(self) -> bool:
        """Whether its first bug is shown in full."""
        return bool(self.results) and not self.offset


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
class NothingKnown(_Answer):
    """The answer where the index has nothing on what was asked for."""

    verdict: ClassVar[Verdict] = Verdict.NONE
    heading: str = ""
    url: str | None = None


Answer = Match | Findings | Listing | UpdatePlan | RequestedFacts | NothingKnown
