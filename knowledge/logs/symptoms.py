"""Tells words of trouble from talk and healthy output."""

import re

from knowledge import wordlists

_WORD = re.compile(r"[A-Z]?[a-z]++|[A-Z]++(?![a-z])")


def has_symptom(text: str) -> bool:
    """Whether a text says that something is wrong. "No errors" and `Degraded=False` do not."""
    return _says_so(text) and _says_so(wordlists.pattern("logs/all-clear").sub(" ", text))


def _says_so(text: str) -> bool:
    words = " ".join(_WORD.findall(text.replace("'", "").replace("’", ""))).lower()
    if not wordlists.words("logs/symptom-words").isdisjoint(words.split()):
        return True
    return bool(wordlists.pattern("logs/symptom-phrases", 0).search(words))
