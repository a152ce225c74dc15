"""The words and phrases that are common in public reports, whatever this index holds."""

import math
from functools import cache, lru_cache

from knowledge.logs import words
from knowledge.logs.words import is_filler
from knowledge.text import wordlists

_RAREST = 5000  # a term in one report of so many is as rare as can be


@cache
def common_terms() -> dict[str, float]:
    """The share of public reports that hold each term, for the terms that several do."""
    rows = (line.split() for line in wordlists.entries("match/common-terms"))
    return {term: 1 / int(one_in) for one_in, *terms in rows for term in terms}


@lru_cache(maxsize=20_000)
def rarity_anywhere(term: str) -> float:
    return 0 if is_filler(term) else rarity_of(common_terms().get(term, 0))


def rarity_of(share: float) -> float:
    return math.log(max(share, 1 / _RAREST)) / math.log(1 / _RAREST)


def commoner_by(times: float) -> float:
    """The rarity that a term loses by being so many times as likely."""
    return math.log(max(times, 1)) / math.log(_RAREST)


def stock_positions(run: tuple[str, ...]) -> frozenset[int]:
    return frozenset(
        position
        for at, token in enumerate(run)
        for phrase in _stock_phrases().get(token, ())
        if run[at : at + len(phrase)] == phrase
        for position in range(at, at + len(phrase))
    )


@cache
def _stock_phrases() -> dict[str, list[tuple[str, ...]]]:
    by_first_token: dict[str, list[tuple[str, ...]]] = {}
    for phrase in map(words.tokens, wordlists.entries("match/stock-phrases")):
        by_first_token.setdefault(phrase[0], []).append(tuple(phrase))
    return by_first_token
