"""The one typed answer that feeds the Slack, terminal and JSON renderers."""

from dataclasses import dataclass
from enum import StrEnum

from knowledge.model.bug import Bug
from knowledge.model.plan import Plan
from knowledge.model.records import Edge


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


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    version: str | None = None
    version_assumed: bool = False  # a default, not something that the asker said
    cluster: str = ""  # the name of the registered cluster that the verdicts are about
    updating_from: str | None = None  # if the question is about an update, whose target is `version`
    results: tuple[Result, ...] = ()
    total: int = 0  # of a list, across all its pages
    offset: int = 0
    heading: str = ""  # what a list is a list of
    url: str | None = None  # where the heading links to
    notes: tuple[str, ...] = ()  # counts of what is left out, gaps in the data, what would help
    bare_version: bool = False  # the message was just a version, with at most a few keywords
    signature: str = ""  # the same for every paste of one error; empty for talk that is no error
    symptom: str = ""  # the error line that stands for the signature
    candidates: tuple[str, ...] = ()  # ids of the best-ranked reports, whatever the verdict
    explanation: tuple[str, ...] = ()  # lines that tell how the verdict was reached, if asked for
    plan: Plan | None = None  # if the question is about an update
    topics: tuple[Topic, ...] = ()  # of a follow-up question, which gets only these facts
    beyond_doubt: bool = False  # the evidence for the match needs no second opinion
    error_lines: tuple[str, ...] = ()  # what the matcher compared, redacted
