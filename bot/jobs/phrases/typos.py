"""Finds the word that a mistyped one stands for."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA


def closest(word: str, choices: Iterable[str]) -> str | None:
    """A choice with the same first letter that is one slip away, or two if it is long."""
    alike = [choice for choice in choices if choice[0] == word[:1]]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=2)
    return found[0] if found and found[1] <= 1 + (len(found[0]) >= 8 and len(word) >= 7) else None
