"""Tells words of trouble from talk and healthy output."""

import re
from functools import cache, lru_cache

from knowledge.text import wordlists
from knowledge.text.splitting import Splitter

_WORD = re.compile(r"[A-Z]?[a-z]++|[A-Z]++(?![a-z])")
_split = Splitter("[A-Za-z]")


def has_symptom(text: str) -> bool:
    """Whether a text says that something is wrong. "No errors" and `Degraded=False` do not."""
    if not _says_so(text):
        return False
    rest, all_clears = at_word_start("logs/all-clear", re.IGNORECASE).subn(" ", f" {text}")
    return not all_clears or _says_so(rest)


def is_over(prose: str) -> bool:
    """Whether a person says that the trouble has passed."""
    return bool(wordlists.pattern("logs/trouble-over").search(prose))


@cache
def at_word_start(name: str, flags: int = 0) -> re.Pattern[str]:
    """A file of regular expressions, for a text with a space before it. This is far faster than `\\b`."""
    return re.compile(rf"\W(?:{'|'.join(wordlists.entries(name))})", flags)


def _says_so(text: str) -> bool:
    runs = _split(text.replace("'", "").replace("’", ""))
    words = " ".join([run if run.islower() else _apart(run) for run in runs])
    if not wordlists.words("logs/symptom-words").isdisjoint(words.split()):
        return True
    return bool(at_word_start("logs/symptom-phrases").search(f" {words}"))


@lru_cache(maxsize=10_000)
def _apart(name: str) -> str:
    return " ".join(_WORD.findall(name)).lower()
