"""`/bug`: a subcommand if all its words fit one, and otherwise a search."""

import time

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.blockkit.blocks import Message, notice
from bot.slack.answering import Answering
from bot.slack.asker import Asker
from bot.slack.commands import overview, settings
from bot.slack.commands.table import SUBCOMMANDS
from bot.slack.reading import MessageReader
from bot.slack.views.notices import secret_warning
from bot.state.interactions import Interaction
from knowledge.ask.question import names_a_subject
from knowledge.library import Library

_LONG_NAME = 8  # letters, from which two typos are allowed
_MOST_ARGUMENTS = 6


def run_command(asker: Asker, library: Library, command: Interaction) -> Message:
    library = asker.audience.knowledge(library)
    name, *words = command.text.split() or ["help"]
    handler = SUBCOMMANDS.get(name.lower())
    message = (handler(asker, library, words) if handler else None) or _search(asker, library, command)
    asker.bot.metrics.latency.observe(time.time() - command.received)
    return message


def _search(asker: Asker, library: Library, command: Interaction) -> Message:
    text, secrets = command.text, command.secrets
    lookup = MessageReader(
        asker.bot.client, Answering(asker.bot, library, asker.audience), asker.channel
    ).look_up(text)
    meant = "" if secrets else _did_you_mean(text.lower().split())
    if meant and not lookup.answer.results:
        return notice(meant)
    lead = secret_warning(secrets, posted=False)["text"] if secrets else meant
    return asker.private_answer(library, lookup, lead=lead)


def _did_you_mean(words: list[str]) -> str:
    """A subcommand that may have been meant. Results are shown too: `/bug helm` is no typo for `help`."""
    first, *rest = words
    typos = 1 + (len(first) >= _LONG_NAME)
    near = process.extractOne(first, list(SUBCOMMANDS), scorer=OSA.distance, score_cutoff=typos)
    if near is None:
        return ""
    name = near[0]
    if name == first:
        usage = settings.USAGE.get(name)
        return f"Did you mean `{usage}`?" if usage and len(rest) == 1 else ""
    is_typo = _fits(name, rest) and (rest or not names_a_subject((first,)))
    return f"Did you mean `/bug {' '.join([name, *rest])}`?" if is_typo else ""


def _fits(name: str, words: list[str]) -> bool:
    if name in settings.USAGE:
        return settings.fits(name, words)
    return len(words) <= (0 if name in overview.NAMES else _MOST_ARGUMENTS)
