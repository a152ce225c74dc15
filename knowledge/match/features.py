"""The features of a candidate, and the linear model that turns them into a probability."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec

SIGNIFICANT_IDF = 1.6  # some three telling words: a shorter quote is as likely chance as not


WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "match" / "weights.json"


class Feature(StrEnum):
    """A kind of evidence. Each has a value from 0 to 1, and a weight in `data/match/weights.json`."""

    # For the candidate.
    NAME = "name"
    TRACE = "trace"
    QUOTE = "quote"
    ALERT_QUOTE = "alert-quote"
    WHOLE_LINE = "whole-line"
    LISTED_ERROR = "listed-error"
    GUIDE_MESSAGE = "guide-message"
    IDENTIFIER = "identifier"
    WORDS = "words"
    SHARE_OF_PASTE = "share-of-paste"
    SHARE_OF_TITLE = "share-of-title"
    SHARE_OF_NAME = "share-of-name"
    PHRASES = "phrases"
    RELEVANCE = "relevance"
    UPDATE_RISK = "update-risk"
    NEAR_VERSION = "near-version"
    AFFECTED_VERSION = "affected-version"

    # Against it.
    UNQUOTED = "unquoted"
    UNNAMED_COMPONENT = "unnamed-component"
    UNNAMED_PLATFORM = "unnamed-platform"
    FAR_VERSION = "far-version"

    # Against it, and it is not claimed whatever its score.
    OTHER_CAUSE = "other-cause"
    OTHER_OBJECT = "other-object"
    OTHER_CRASH = "other-crash"
    OTHER_ALERT = "other-alert"
    OTHER_PLATFORM = "other-platform"
    OTHER_COMPONENT = "other-component"
    OTHER_PRODUCT = "other-product"
    WRAPPER = "wrapper"
    SIDE_REMARK = "side-remark"
    ONLY_WORDS = "only-words"
    NARROW_SCOPE = "narrow-scope"
    FIXED_VERSION = "fixed-version"
    NO_TROUBLE = "no-trouble"

    @property
    def is_against(self) -> bool:
        return self in _AGAINST

    @property
    def is_exact(self) -> bool:
        """Whether it identifies a fault however short it is, unlike a quote."""
        return self in _EXACT

    @property
    def is_veto(self) -> bool:
        """Whether it prevents a claim, whatever the score."""
        return self in _VETOES


_EXACT = frozenset({Feature.NAME, Feature.TRACE, Feature.LISTED_ERROR, Feature.GUIDE_MESSAGE})
_ORDER = list(Feature)
_AGAINST = frozenset(_ORDER[_ORDER.index(Feature.UNQUOTED) :])
_VETOES = frozenset(_ORDER[_ORDER.index(Feature.OTHER_CAUSE) :])


@dataclass(frozen=True, slots=True)
class FeatureValue:
    """One piece of evidence about a candidate."""

    feature: Feature
    reason: str  # for the reader on call
    value: float = 1
    lines: tuple[str, ...] = ()  # the pasted lines that the report quotes, traces or names
    idf: float = 0  # the IDF sum of what it has of those lines

    @property
    def is_exact(self) -> bool:
        """Whether it is a name, a trace, a listed message, or a quote too long to be chance."""
        return self.feature.is_exact or self.idf >= SIGNIFICANT_IDF


def saturate(amount: float, half: float) -> float:
    """Maps 0 to 0, `half` to 0.5 and any larger amount to less than 1."""
    return amount / (amount + half)


class Scorer(msgspec.Struct, frozen=True):
    """A softmax over the candidates and "none of these". `python -m fitting.matching` fits its weights."""

    none_of_these: float  # its score
    weights: dict[Feature, float]

    def score(self, vector: Mapping[Feature, float]) -> float:
        return sum(self.weights.get(feature, 0) * value for feature, value in vector.items())

    def probability(self, score: float, rivals: Iterable[float]) -> float:
        return 1 / (1 + sum(math.exp(other - score) for other in (self.none_of_these, *rivals)))


@cache
def fitted_scorer() -> Scorer:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Scorer)
