"""The named features of a candidate. Its score, its vetoes and its explanation are all made from them."""

from dataclasses import dataclass
from enum import StrEnum

TELLING_IDF = 1.6  # some three telling words: a shorter quote is as likely chance as not


class Feature(StrEnum):
    """Each has a value from 0 to 1, and a weight in `data/match/weights.json`."""

    # For the candidate.
    NAME = "name"
    TRACE = "trace"
    QUOTE = "quote"
    ALERT_QUOTE = "alert-quote"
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
        return self in _VETOES


_EXACT = frozenset({Feature.NAME, Feature.TRACE, Feature.LISTED_ERROR, Feature.GUIDE_MESSAGE})
_ORDER = list(Feature)
_AGAINST = frozenset(_ORDER[_ORDER.index(Feature.UNQUOTED) :])
_VETOES = frozenset(_ORDER[_ORDER.index(Feature.OTHER_CAUSE) :])


@dataclass(frozen=True, slots=True)
class FeatureValue:
    feature: Feature
    reason: str  # for the reader on call
    value: float = 1
    lines: tuple[str, ...] = ()  # the pasted lines that the report quotes, traces or names
    idf: float = 0  # the IDF sum of what it has of those lines

    @property
    def is_exact(self) -> bool:
        """Whether it is a name, a trace, a listed message, or a quote too long to be chance."""
        return self.feature.is_exact or self.idf >= TELLING_IDF


def saturate(amount: float, half: float) -> float:
    """Maps 0 to 0, `half` to 0.5 and any larger amount to less than 1."""
    return amount / (amount + half)
