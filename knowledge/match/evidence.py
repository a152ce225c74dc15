"""The findings about one report, from which both the verdict and its explanation are made."""

import math
from dataclasses import dataclass, field

from knowledge.match.profile import Profile


@dataclass(frozen=True, slots=True)
class Support:
    """A reason to believe that the paste is this report's fault."""

    strength: float  # from 0 to 1: the confidence, were this all that was known
    reason: str
    lines: tuple[str, ...] = ()  # the pasted lines that it rests on
    is_exact: bool = True  # a quote, a trace or a name, rather than words in common


@dataclass(frozen=True, slots=True)
class Objection:
    """A reason to doubt it."""

    keeps: float  # the share of the confidence that is left
    reason: str


@dataclass(slots=True)
class Comparison:
    report: int
    profile: Profile
    relevance: float  # ranks reports by what they share with the paste; means nothing on its own
    supports: list[Support] = field(default_factory=list)
    objections: list[Objection] = field(default_factory=list)

    @property
    def confidence(self) -> float:
        doubt = math.prod(1 - support.strength for support in self.supports)
        return (1 - doubt) * math.prod(objection.keeps for objection in self.objections)

    @property
    def best_support(self) -> Support | None:
        return max(self.supports, key=lambda support: support.strength, default=None)
