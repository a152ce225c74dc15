"""Compiles the cue files in `knowledge/data/extract`.

A cue is a regular expression in lower case that matches whole words. Two shorthands keep the files readable:
` ... ` is a few words of the same clause, and `@name@` is any cue of the file `name`.
"""

import re
from functools import cache

from knowledge.text import wordlists

_FEW_WORDS = r"(?: [^\s;]{1,60}+){0,9}? "
_INCLUDED = re.compile(r"@([a-z/-]+)@")


def alternatives(name: str) -> str:
    """The cues of a file as one group."""
    either = "|".join(wordlists.entries(f"extract/{name}")).replace(" ... ", _FEW_WORDS)
    return "(?:" + _INCLUDED.sub(lambda included: alternatives(included[1]), either) + ")"


@cache
def cues(name: str) -> re.Pattern[str]:
    """The cues of a file, to search for in lower-case text."""
    return re.compile(rf"(?<![\w-])(?=\S){alternatives(name)}(?:(?!\w)|(?<!\w))")


def has(name: str, lowered: str) -> bool:
    return bool(lowered) and cues(name).search(lowered) is not None


def begins(name: str, lowered: str) -> bool:
    return cues(name).match(lowered) is not None


def count(name: str, lowered: str) -> int:
    """How many different cues of a file the text holds."""
    return len({found[0] for found in cues(name).finditer(lowered)})


def lower(text: str) -> str:
    """Text as the cues expect it, with every character in its place, which `str.lower` does not promise."""
    return text.lower() if text.isascii() else text.replace("İ", "I").replace("’", "'").lower()
