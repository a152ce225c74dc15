"""Reads the text of `/bug`: it is a command if all its words fit one, and otherwise a question."""

from contextlib import suppress

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.commands.command import Arguments, ChatCaller, Command, Output
from bot.commands.table import all_commands, find_commands
from knowledge.ask.question import names_a_subject
from knowledge.model.errors import KnownbugError

_LONG_NAME = 8  # letters, from which two typos are allowed
_MOST_ARGUMENTS = 6


def run_slash(caller: ChatCaller, text: str) -> Output | None:
    """Runs the command in the text. None if the text is a question."""
    first, *words = text.split() or ["help"]
    if found := _parse(caller, first.lower(), words):
        command, arguments = found
        return command.run(caller, **arguments)
    return None


def subcommands() -> dict[str, Command]:
    """The first command of each word that can follow `/bug`."""
    typed = (each for each in reversed(all_commands()) if each.slash and each.slash.parse)
    return {each.first_word: each for each in typed}


def did_you_mean(caller: ChatCaller, text: str) -> str:
    """A sentence that offers the command which a question may be a typo for. Empty if there is none."""
    first, *words = text.lower().split()
    commands, typos = subcommands(), 2 if len(first) >= _LONG_NAME else 1
    near = process.extractOne(first, list(commands), scorer=OSA.distance, score_cutoff=typos)
    if near is None or len(words) > _MOST_ARGUMENTS:
        return ""
    name, meant = near[0], commands[near[0]]
    if name == first:
        if meant.is_setting and meant.slash and len(words) == 1:
            return f"Did you mean `/bug {meant.slash.examples[0][0]}`?"
        return ""
    if not words and names_a_subject((first,)):  # `/bug helm` is no typo for `help`
        return ""
    with suppress(KnownbugError):  # words that the command would object to are still meant for it
        if not _parse(caller, name, words):
            return ""
    return f"Did you mean `/bug {' '.join([name, *words])}`?"


def _parse(caller: ChatCaller, first: str, words: list[str]) -> tuple[Command, Arguments] | None:
    for command in find_commands(first):
        parse = command.slash and command.slash.parse
        if parse and (arguments := parse(caller, words)) is not None:
            return command, arguments
    return None
