"""What a section holds, told by its heading."""

import re
from collections.abc import Iterator

from knowledge.text import wordlists

_MOST_WORDS = 7  # a longer heading is a sentence about something else


def role_of(heading: str) -> str:
    """A key of `headings.txt`, or nothing."""
    return next(roles_of(heading), "")


def roles_of(heading: str) -> Iterator[str]:
    if len(heading.split(maxsplit=_MOST_WORDS)) <= _MOST_WORDS:
        for role, phrases in wordlists.table("sources/headings").items():
            if re.search(rf"\b(?:{'|'.join(phrases)})\b", heading.rstrip(": "), re.IGNORECASE):
                yield role
