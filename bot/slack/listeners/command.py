"""`/bug`: a subcommand if all its words fit one, and otherwise a search."""

import time

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.blockkit.blocks import Message, notice
from bot.blockkit.mrkdwn import escape
from bot.markup import decode
from bot.slack.answering import Answering
from bot.slack.asker import Asker
from bot.slack.commands import digests, settings
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.views.notices import secret_warning
from knowledge.library import Library
from knowledge.questions.question import names_a_subject
from knowledge.text.redact import Redacted, scan_secrets

_LONG_NAME = 8  # letters, from which two typos are allowed


def run_command(bot: Bot, body: Payload) -> None:
    asker, received = Asker.of_command(bot, body), time.monotonic()

    def answer(library: Library) -> Message:
        scanned = scan_secrets(decode(body.get("text") or "").strip())
        text = scanned.text
        message = (
            settings.respond(asker, library, text.lower().split())
            or digests.respond(
                text, digests.Caller(asker.channel, asker.user, bot.client, library, bot.config)
            )
            or _search(asker, library, scanned)
        )
        bot.metrics.latency.observe(time.monotonic() - received)
        return message

    asker.later(answer)


def _search(asker: Asker, library: Library, scanned: Redacted) -> Message:
    text, secrets = scanned.text, scanned.kinds
    answer = Answering(asker.bot, library).ask(scanned, asker.channel)
    suggestion = "" if secrets else _suggestion(text.lower().split())
    if suggestion and not answer.results:
        return notice(suggestion)
    lead = secret_warning(secrets, posted=False)["text"] if secrets else escape(suggestion)
    return asker.private_answer(library, answer, text, lead=lead)


def _suggestion(words: list[str]) -> str:
    """A subcommand that may have been meant. Results are shown too: `/bug helm` is no typo for `help`."""
    first, *rest = words
    names = (*settings.NAMES, *digests.SUBCOMMANDS)
    near = process.extractOne(first, names, scorer=OSA.distance, score_cutoff=1 + (len(first) >= _LONG_NAME))
    if near is None:
        return ""
    name = near[0]
    if name == first:
        usage = settings.USAGE.get(name)
        return f"Did you mean `{usage}`?" if usage and len(rest) == 1 else ""
    meant = [name, *rest]
    fits = len(rest) <= 6 if name in digests.SUBCOMMANDS else settings.is_complete(meant)
    is_typo = fits and (rest or not names_a_subject((first,)))
    return f"Did you mean `/bug {' '.join(meant)}`?" if is_typo else ""
