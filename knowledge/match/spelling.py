"""Mends typos in the words that a person wrote."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.logs.words import stem
from knowledge.match.common import common_terms
from knowledge.match.index import SearchIndex
from knowledge.match.rarity import Rarity

_WORD = re.compile(r"[A-Za-z]++")
_SHORTEST = 5  # shorter words are one edit away from too many others
_TWO_EDITS_FROM = 10
_MOST_TYPOS = 12
_MOST_NEIGHBOURS = 300


def mend(terms: Iterable[str], index: SearchIndex, rarity: Rarity) -> dict[str, str]:
    """For each word that no report holds, the commonest word that is a slip of the finger away."""
    unknown = (
        term for term in terms if len(term) >= _SHORTEST and term.isalpha() and not rarity.is_known(term)
    )
    mended: dict[str, str] = {}
    for typo in islice(unknown, _MOST_TYPOS):
        known = [*_common_words().get(typo[0], ()), *index.terms_starting(typo[:3], _MOST_NEIGHBOURS)]
        edits = 2 if len(typo) >= _TWO_EDITS_FROM else 1
        for form in typo, f"{typo}s":  # a slip can make the stemmer take a final s for a plural's
            if nearest := process.extractOne(form, known, scorer=OSA.distance, score_cutoff=edits):
                mended.setdefault(typo, nearest[0])
    return mended


def respell(text: str, typos: dict[str, str]) -> str:
    """The text with the stem of the right word in place of each typo."""
    return _WORD.sub(lambda word: typos.get(stem(word[0].lower()), word[0]), text) if typos else text


@cache
def _common_words() -> dict[str, list[str]]:
    """By first letter, commonest first."""
    by_letter: dict[str, list[str]] = {}
    for term in common_terms():
        by_letter.setdefault(term[0], []).append(term)
    return by_letter
