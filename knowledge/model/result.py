"""A bug as an answer or a scan gives it: how sure the match is, and what it means for the reader."""

from dataclasses import dataclass

from knowledge.model.bug import Bug
from knowledge.model.listing import Group
from knowledge.model.records import Edge
from knowledge.model.verdict import ClusterExposure, VersionVerdict


@dataclass(frozen=True, slots=True)
class Result:
    """A bug, as one answer gives it."""

    bug: Bug
    confidence: float = 1.0
    matched: tuple[str, ...] = ()  # the pasted lines that matched
    verdict: VersionVerdict | None = None
    # The verdicts for the other versions that the question names.
    other_verdicts: tuple[tuple[str, VersionVerdict], ...] = ()
    route: tuple[Edge, ...] = ()  # the shortest recommended way to a release with the fix
    channels: tuple[str, ...] = ()  # those that the route is in, to be chosen in turn
    group: Group | None = None  # the part of a list that it is in
    worth_showing: bool = True  # a weak candidate is kept only for the JSON and a second opinion
    suggested: bool = False  # not claimed, but good enough to put to the poster unasked
    confirmed_by: str = ""  # who said that this error is this bug
    further_line: str = ""  # what would tell it from the other bugs that have the pasted line
    chosen_by_model: bool = False
    fleet: tuple[ClusterExposure, ...] = ()  # where each registered cluster stands
