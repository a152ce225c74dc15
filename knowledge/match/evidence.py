"""The findings about one report, from which both the verdict and its explanation are made."""

import math
from dataclasses import dataclass, field

from knowledge.match.profile import Profile

CLAIM = 0.7  # the confidence from which the verdict is `match`

_CONFIDENCE_IN_RANK = 0.7
_FIRM = 0.5
_REINFORCEMENT = 0.8


@dataclass(frozen=True, slots=True)
class Support:
    """A reason to believe that the paste is this report's fault."""

    strength: float  # from 0 to 1: the confidence, were this all that was known
    reason: str
    lines: tuple[str, ...] = ()  # the pasted lines that it rests on
    idf: float = 0  # of a quote, a trace or a name, which tells more the longer it is; 0 for words in common
    is_retold: bool = False  # the quote is of one person's sentence by another, not of a program's message

    @property
    def is_exact(self) -> bool:
        return bool(self.idf) and not self.is_retold


@dataclass(frozen=True, slots=True)
class Objection:
    """A reason to doubt it."""

    multiplier: float  # the share of the confidence that is left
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
        return (1 - doubt) * math.prod(objection.multiplier for objection in self.objections)

    @property
    def best_support(self) -> Support | None:
        return max(self.supports, key=lambda support: support.strength, default=None)

    @property
    def exact_lines(self) -> set[str]:
        """The pasted lines that the report quotes, traces or names, beyond chance."""
        firm = (support for support in self.supports if support.is_exact and support.strength >= _FIRM)
        return {line for support in firm for line in support.lines}

    @property
    def names_a_detail(self) -> bool:
        """Whether the paste has a message, frame or identifier of the report, rather than just its words."""
        return any(one.lines and not one.is_retold and one.strength >= _FIRM for one in self.supports)

    @property
    def exact_idf(self) -> float:
        return sum(support.idf for support in self.supports)

    def overrule(self, multiplier: float, reason: str) -> None:
        """Lowers the report in both confidence and rank, for a reason outside its text."""
        self.objections.append(Objection(multiplier, reason))
        self.relevance *= multiplier

    def reinforce(self, reason: str) -> None:
        """Raises it likewise. That adds to what the text shows, and proves nothing by itself."""
        self.supports.append(Support(self.confidence * _REINFORCEMENT, reason))
        self.relevance *= 1 + _REINFORCEMENT / 2

    def rank(self, best_relevance: float) -> float:
        """Among reports sure enough to claim, or equally unsure, relevance decides."""
        return _CONFIDENCE_IN_RANK * min(self.confidence, CLAIM) + self.relevance / (best_relevance or 1)


def logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
