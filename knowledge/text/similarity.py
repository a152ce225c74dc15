"""Compares short texts by the words that say what they are about."""

import re
from functools import cache

from knowledge.text import wordlists

# Each stream's note names its own releases and its own bugs.
VARIES_BY_STREAM = re.compile(r"https?://\S+|(?<![\w.])[45]\.\d{1,2}(?:\.\w{1,3})?\b|\b(?:ocpbugs-|bz#)\d+")
LONGEST_TEXT = 4_000  # characters compared; a note can carry pages of procedure

_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|ly|s|e)$")
_LEAST_SHARE = 0.25


def share_a_subject(one: str, other: str) -> bool:
    """Whether two notes that name one bug can both be about it, however freely they are written."""
    ours, theirs = _subject_words(one), _subject_words(other)
    return len(ours & theirs) >= _LEAST_SHARE * min(len(ours), len(theirs))


def _subject_words(text: str) -> set[str]:
    words = _WORD.findall(VARIES_BY_STREAM.sub(" ", text[:LONGEST_TEXT].lower()))
    return {_stem(word) for word in words} - _plain_words()


@cache
def _plain_words() -> set[str]:
    return {_stem(word) for word in wordlists.words("family/plain-words")}


def _stem(word: str) -> str:
    return _ENDING.sub("", word)[:6]
