"""Finds the errors of a paste that a later line shows to have passed."""

import re
from collections.abc import Sequence
from functools import cache

from knowledge.logs.lines import Line
from knowledge.text import wordlists


def recovered(lines: Sequence[Line]) -> set[int]:
    """Returns the positions of the lines that tell of a failed attempt at something that later succeeded."""
    found = set()
    text = "\n".join(line.shown for line in lines)
    for error, success in _recoveries():
        if not success.search(text):
            continue
        succeeded = set()
        for at in reversed(range(len(lines))):
            if done := success.search(lines[at].shown):
                succeeded.add(done.groups())
            elif (failed := error.search(lines[at].shown)) and failed.groups() in succeeded:
                found.add(at)
    return found


@cache
def _recoveries() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    pairs = (line.split(" => ") for line in wordlists.entries("logs/recoveries"))
    return [(re.compile(error), re.compile(success)) for error, success in pairs]
