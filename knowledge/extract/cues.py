"""Compiles the cue files in `knowledge/data/extract`.

A cue is a regular expression in lower case that begins at the start of a word. Three shorthands keep the
files readable: `...` is a few words of the same clause, `@name@` is any cue of the file `name`, and a cue
ends at the end of a word unless it ends in punctuation.
"""

import re
from functools import cache

from knowledge import wordlists

_FEW_WORDS = r"(?: [^\s;]{1,60}+){0,9}? "


def alternatives(name: str) -> str:
    """The cues of a file as one group."""
    either = "|".join(wordlists.entries(f"extract/{name}")).replace(" ... ", _FEW_WORDS)
    return "(?:" + re.sub(r"@([a-z/-]+)@", lambda included: alternatives(included[1]), either) + ")"


@cache
def cues(name: str) -> re.Pattern[str]:
    """The cues of a file, to search for in lower-case text."""
    return re.compile(rf"(?<![\w-])(?=\S){alternatives(name)}(?:(?!\w)|(?<!\w))")


def has(name: str, lowered: str) -> bool:
    return cues(name).search(lowered) is not None


def begins(name: str, lowered: str) -> bool:
    return cues(name).match(lowered) is not None


def count(name: str, lowered: str) -> int:
    """How many different cues of a file the text holds."""
    return len({found[0] for found in cues(name).finditer(lowered)})


def lower(text: str) -> str:
    """Text as the cues expect it, with every character in its place, which `str.lower` does not promise."""
    return text.lower() if text.isascii() else text.replace("İ", "I").replace("’", "'").lower()


def topic_words(lowered: str) -> set[str]:
    """What a sentence is about: the stems of its words, less those that every sentence has."""
    found = set(re.findall(r"[a-z][a-z0-9']++", lowered)) - wordlists.words("extract/text/function-words")
    return {re.sub(r"(?:ing|ed|es|e|s)$", "", word) if len(word) > 3 else word for word in found}
