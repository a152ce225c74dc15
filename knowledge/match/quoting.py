"""Judges quotes: how much one proves, and whether it is the same message about something else."""

from collections.abc import Iterable, Iterator

from knowledge.logs import topics
from knowledge.match.common import rarity_anywhere
from knowledge.match.features import TELLING_IDF, Feature, FeatureValue, saturate
from knowledge.match.kinds import is_alert, is_defect
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.quotes import Alignment

_FAINT_IDF = 0.7
_WHOLE = 0.95
_MOSTLY = 0.5
_TELLING_WORD = 0.35
_OTHER_ENDING = 1.1  # the IDF sum from which two endings are different causes


def judge_quotes(quotes: Iterable[Alignment], query: Query, profile: Profile) -> Iterator[FeatureValue]:
    """The features of the quote that holds up best."""
    judged = [(quote, _objection(quote, query, profile)) for quote in quotes if _idf(quote) >= _FAINT_IDF]
    if not judged:
        return
    quote, objection = max(
        judged, key=lambda pair: (not pair[1] and _idf(pair[0]) >= TELLING_IDF, _idf(pair[0]))
    )
    idf, lines = _idf(quote), (quote.statement.shown,)
    # Two people's sentences agree by chance more often than two programs' messages.
    is_retold = not quote.statement.is_error and quote.of_message is None and not is_alert(profile.kind)
    reason = f'it quotes "{query.spell(quote.tokens)}"'
    yield FeatureValue(Feature.QUOTE, reason, _beyond_chance(idf), lines, 0 if is_retold else idf)
    if objection:
        yield objection
        return
    if is_alert(profile.kind) and (quote.of_message or not quote.statement.is_error):
        yield FeatureValue(
            Feature.ALERT_QUOTE, "a runbook quotes what sets its alert off", _beyond_chance(idf)
        )
    if profile.summary and min(quote.of_paste, quote.of_message or 0) >= _WHOLE:
        yield FeatureValue(Feature.LISTED_ERROR, "someone wrote down this very line as its error", 1, lines)


def _idf(quote: Alignment) -> float:
    """A quote counts in full if it is the whole of the pasted line, or the whole of the report's message."""
    return float(quote.idf * max(quote.of_paste, quote.of_message or 0) ** 0.5)


def _beyond_chance(idf: float) -> float:
    return saturate(idf**3, TELLING_IDF**3)


def _objection(quote: Alignment, query: Query, profile: Profile) -> FeatureValue | None:
    if not quote.statement.is_error and (quote.of_message or 0) < _MOSTLY:
        return None  # a person retelling it
    if is_defect(profile.kind):  # a runbook's or a guide's objects are only examples
        for ours, theirs in quote.swapped:
            if theirs not in quote.statement.tokens and _is_what_it_is_about(theirs, profile):
                reason = (
                    f"the report's message is about {theirs}, the paste's about {query.spell(ours.split())}"
                )
                return FeatureValue(Feature.OTHER_OBJECT, reason)
        if (named := topics.components(quote.message)) and set(named).isdisjoint(query.components):
            reason = f"the report's message names {named[0]}, and the paste does not"
            return FeatureValue(Feature.OTHER_OBJECT, reason)
    if quote.divergence > _OTHER_ENDING:
        reason = (
            f'the paste goes on with "{query.spell(quote.ending[:8])}", and the report with another cause'
        )
        return FeatureValue(Feature.OTHER_CAUSE, reason)
    return None


def _is_what_it_is_about(token: str, profile: Profile) -> bool:
    """A word of a message is no mere value if it names a component or platform, or is dwelt on."""
    if topics.components(token) or topics.platforms(token):
        return True
    mentions = sum(passage.split().count(token) for passage in profile.passages if token in passage)
    return mentions >= 2 and rarity_anywhere(token) >= _TELLING_WORD
