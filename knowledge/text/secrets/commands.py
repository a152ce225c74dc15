"""Finds the passwords that tools take by a short flag, which means something else to other tools."""

import re
from collections.abc import Iterator
from functools import cache

from knowledge.text import wordlists
from knowledge.text.cues import matches_at
from knowledge.text.secrets.values import Secret, is_password

_ARGUMENT = re.compile(r"""[ \t]++(?P<word>(?:"[^"\n]{0,300}"|'[^'\n]{0,300}'|[^\s`]){1,400}+)""")
_FLAGS = wordlists.table("redact/flags")
CUES = tuple(_FLAGS)
_MOST_ARGUMENTS = 40
_ENDS_COMMAND = {"|", "||", "&&", ";", "oc", "kubectl", "ssh", "scp"}


def find_flag_passwords(text: str, folded: str, cues: set[str]) -> Iterator[Secret]:
    for program in sorted(cues.intersection(CUES)):
        for found in matches_at(_program(program), program, text, folded):
            yield from _in_command(text, found.end(), _FLAGS[program])


@cache
def _program(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){name}[\w-]{{0,20}}+", re.IGNORECASE)


def _in_command(text: str, at: int, flags: tuple[str, ...]) -> Iterator[Secret]:
    """Finds the secrets in one command. It ends at plain words that follow no flag."""
    previous, plain_words = "", 0
    for _ in range(_MOST_ARGUMENTS):
        if not (argument := _ARGUMENT.match(text, at)):
            return
        word, at = argument["word"], argument.end()
        if previous in flags and not word.startswith("-"):
            yield from _value(word, at)
        elif word[:2] in flags and len(word) > 4 and not re.fullmatch(r"-[a-z]++(?:-[a-z]++)*+", word):
            yield from _value(word[2:].removeprefix("="), at)
        elif word in _ENDS_COMMAND:
            return
        elif word.isalpha() and not previous.startswith("-"):
            plain_words += 1 if is_password(word) else 2
            if plain_words > 1:
                return
        previous = word


def _value(word: str, end: int) -> Iterator[Secret]:
    if len(word) > 2 and word[0] in "\"'" and word[0] in word[1:]:
        start, value = end - len(word) + 1, word[1 : word.rindex(word[0])]
    else:
        start, value = end - len(word), word
    is_port = value.isdigit() and len(value) <= 5
    if is_password(value) and not is_port:
        yield Secret(start, start + len(value), "password")
