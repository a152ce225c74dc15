"""Tells words of trouble from talk and healthy output."""

import re
from functools import cache

from knowledge.text import wordlists

_RESOLVED = re.compile(r"\W{0,9}resolved\b", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]?[a-z]++|[A-Z]++(?![a-z])")


def has_symptom(text: str) -> bool:
    """Whether a text says that something is wrong. "No errors" and `Degraded=False` do not."""
    return _says_so(text) and _says_so(at_word_start("logs/all-clear", re.IGNORECASE).sub(" ", f" {text}"))


def is_over(text: str, talk: str) -> bool:
    """Whether a text is a "resolved" notice, or the talk in it says that the trouble has passed."""
    return bool(_RESOLVED.match(text) or wordlists.pattern("logs/trouble-over").search(talk))


@cache
def at_word_start(name: str, flags: int = 0) -> re.Pattern[str]:
    """A file of regular expressions, for a text with a space before it. This is far faster than `\\b`."""
    return re.compile(rf"\W(?:{'|'.join(wordlists.entries(name))})", flags)


def _says_so(text: str) -> bool:
    words = " ".join(_WORD.findall(text.replace("'", "").replace("’", ""))).lower()
    if not wordlists.words("logs/symptom-words").isdisjoint(words.split()):
        return True
    return bool(at_word_start("logs/symptom-phrases").search(f" {words}"))
