"""Tells in one pass which of many short strings a text holds, so that few patterns need to be tried."""

import re
from collections.abc import Iterable, Iterator

import re2

_OVERLAP = 24  # a rejected value may end in the next name, as in "token: token: ..."


class Cues:
    """Finds which of many plain strings and RE2 `patterns` a text holds. Each is reported as it was given."""

    def __init__(self, cues: Iterable[str], patterns: Iterable[str] = ()) -> None:
        expressions = {cue: re2.escape(cue) for cue in cues} | {pattern: pattern for pattern in patterns}
        self._cues = list(expressions)
        self._set = re2.Set.SearchSet()
        for expression in expressions.values():
            self._set.Add(expression)
        self._set.Compile()

    def found_in(self, folded: str) -> set[str]:
        return {self._cues[position] for position in self._set.Match(folded) or ()}


def matches_at(pattern: re.Pattern[str], cue: str, text: str, folded: str) -> Iterator[re.Match[str]]:
    """Tries a pattern wherever the cue begins in `folded`, which is the text in lower case."""
    at = folded.find(cue)
    while at >= 0:
        if found := pattern.match(text, at):
            yield found
            at = max(at, found.end() - _OVERLAP)
        at = folded.find(cue, at + 1)
