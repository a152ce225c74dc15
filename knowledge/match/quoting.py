"""Judges quotes: how much one proves, and whether it is the same message about something else."""

from collections.abc import Iterable, Iterator

from knowledge.logs import topics
from knowledge.match.evidence import Objection, Support, logistic
from knowledge.match.kinds import is_alert
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.quotes import Alignment
from knowledge.match.rarity import rarity_anywhere

_EVEN_ODDS = 1.6  # the idf at which a quote is as likely chance as not: some three telling words
_STEEPNESS = 4
_RETOLD = 0.8  # two people's sentences agree by chance more often than two programs' messages
_TAUGHT = 1.8  # the whole of a line that someone wrote down as the sign of this very bug
_WHOLE = 0.95
_MOSTLY = 0.5
_FAINT = 0.03
_TELLING_WORD = 0.35
_OTHER_ENDING = 0.8  # the idf from which two endings are different causes


def judge_quotes(
    quotes: Iterable[Alignment], query: Query, profile: Profile
) -> Iterator[Support | Objection]:
    """The findings on the quote that holds up best."""
    judged = [
        (support, _objection(quote, query, profile))
        for quote in quotes
        if (support := _support(quote, query, profile)).strength > _FAINT
    ]
    if judged:
        best = max(judged, key=lambda pair: pair[0].strength * (pair[1].multiplier if pair[1] else 1))
        yield from filter(None, best)


def _support(quote: Alignment, query: Query, profile: Profile) -> Support:
    """A quote counts in full if it is the whole of the pasted line, or the whole of the report's message."""
    idf = quote.idf * max(quote.of_paste, quote.of_message or 0) ** 0.5
    is_retold = not quote.statement.is_error and quote.of_message is None
    if is_retold:
        idf *= _RETOLD
    elif profile.summary and min(quote.of_paste, quote.of_message or 0) >= _WHOLE:
        idf *= _TAUGHT
    strength = 0.97 * logistic(_STEEPNESS * (idf - _EVEN_ODDS))
    reason = f'it quotes "{query.spell(quote.tokens)}"'
    return Support(strength, reason, (quote.statement.shown,), idf, is_retold and not is_alert(profile.kind))


def _objection(quote: Alignment, query: Query, profile: Profile) -> Objection | None:
    if not quote.statement.is_error and (quote.of_message or 0) < _MOSTLY:
        return None  # a person retelling it
    if not is_alert(profile.kind):  # a runbook's objects are only examples
        for ours, theirs in quote.swapped:
            if theirs not in quote.statement.tokens and _is_what_it_is_about(theirs, profile):
                pasted = query.spell(ours.split())
                return Objection(0.3, f"the report's message is about {theirs}, the paste's about {pasted}")
        if (named := topics.components(quote.message)) and set(named).isdisjoint(query.components):
            return Objection(0.65, f"the report's message names {named[0]}, and the paste does not")
    if quote.divergence > _OTHER_ENDING:
        multiplier = max(0.4, 1 - (quote.divergence - _OTHER_ENDING) * 0.6)
        ending = query.spell(quote.ending[:8])
        return Objection(multiplier, f'the report\'s message does not go on with "{ending}"')
    return None


def _is_what_it_is_about(token: str, profile: Profile) -> bool:
    """A word of a message is no mere value if it names a component or platform, or is dwelt on."""
    if topics.components(token) or topics.platforms(token):
        return True
    mentions = sum(passage.split().count(token) for passage in profile.passages if token in passage)
    return mentions >= 2 and rarity_anywhere(token) >= _TELLING_WORD
