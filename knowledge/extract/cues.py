"""Compiles the cue files in `knowledge/data/extract`.

A cue is a regular expression in lower case that matches whole words. Two shorthands keep the files readable:
` ... ` is a few words of the same clause, and `@name@` is any cue of the file `name`.

A file that is tried on every sentence has `needs` lines, with a word from each of its cues. A sentence that
has none of those words, going by their first four letters, is passed over unread.
"""

import re
from functools import cache, lru_cache

from knowledge.text import wordlists

_FEW_WORDS = r"(?: [^\s;]{1,60}+){0,9}? "
_NEEDS = "needs = "
_INCLUDED = re.compile(r"@([a-z/-]+)@")
_WORD_START = re.compile(r"([a-z]{1,4})[a-z]*+")
_WORD = re.compile(r"[a-z][a-z0-9']++")
_ENDING = re.compile(r"(?<=\w\w\w)(?:ing|ed|es|e|s)\b")


def alternatives(name: str) -> str:
    """The cues of a file as one group."""
    lines = (line for line in wordlists.entries(f"extract/{name}") if not line.startswith(_NEEDS))
    either = "|".join(lines).replace(" ... ", _FEW_WORDS)
    return "(?:" + _INCLUDED.sub(lambda included: alternatives(included[1]), either) + ")"


@cache
def cues(name: str) -> re.Pattern[str]:
    """The cues of a file, to search for in lower-case text."""
    return re.compile(rf"(?<![\w-])(?=\S){alternatives(name)}(?:(?!\w)|(?<!\w))")


@cache
def _needs(name: str) -> frozenset[str]:
    """The file's own words, and those of any file that it takes in whole."""
    lines = wordlists.entries(f"extract/{name}")
    own = {
        word[:4] for line in lines if line.startswith(_NEEDS) for word in line.removeprefix(_NEEDS).split()
    }
    taken_in = (found[1] for line in lines if own and (found := _INCLUDED.fullmatch(line)))
    return frozenset(own.union(*map(_needs, taken_in)))


@lru_cache(maxsize=256)
def _word_starts(lowered: str) -> frozenset[str]:
    return frozenset(_WORD_START.findall(lowered))


def has(name: str, lowered: str) -> bool:
    if not lowered:
        return False
    if (needs := _needs(name)) and needs.isdisjoint(_word_starts(lowered)):
        return False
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
    words = set(_WORD.findall(lowered)) - wordlists.words("text/function-words")
    return set(_ENDING.sub("", " ".join(words)).split())
