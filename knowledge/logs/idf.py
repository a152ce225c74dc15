"""Inverse document frequency in public reports, scaled from 0 (all have a term) to 1 (almost none has).

The counts are fixed, so they hold whatever has been imported.
"""

import math
from functools import cache, lru_cache

from knowledge.logs.words import is_filler
from knowledge.text import wordlists

_RAREST = 5000  # a term in one report of so many is as rare as can be


@cache
def common_terms() -> dict[str, float]:
    """Returns the share of public reports that hold each term, for the terms that several do."""
    rows = (line.split() for line in wordlists.entries("match/common-terms"))
    return {term: 1 / int(one_in) for one_in, *terms in rows for term in terms}


@lru_cache(maxsize=20_000)
def public_rarity(term: str) -> float:
    """Returns a term's scaled IDF in public reports."""
    return 0 if is_filler(term) else rarity_of(common_terms().get(term, 0))


def rarity_of(share: float) -> float:
    """Returns the scaled IDF of a term that this share of reports holds."""
    return math.log(max(share, 1 / _RAREST)) / math.log(1 / _RAREST)


def rarity_lost(times: float) -> float:
    """Returns the rarity that a term loses by being so many times as likely."""
    return math.log(max(times, 1)) / math.log(_RAREST)
