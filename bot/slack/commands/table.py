"""Every subcommand of `/bug`. To add one, write its handler and give it a line here."""

from collections.abc import Callable

from bot.blockkit.blocks import Message
from bot.slack.asker import Asker
from bot.slack.commands import digests, fleet, overview, settings
from knowledge.library import Library

# A handler gets the words after the name. It returns None if they do not fit, and the text is then a search.
Handler = Callable[[Asker, Library, list[str]], Message | None]


def _digest(name: str) -> Handler:
    def handler(asker: Asker, library: Library, words: list[str]) -> Message | None:
        caller = digests.Caller(asker.channel, asker.user, asker.bot.client, library, asker.bot.config)
        return digests.respond(" ".join([name, *words]), caller)

    return handler


SUBCOMMANDS: dict[str, Handler] = {
    "help": overview.show_help,
    "status": overview.status,
    "unanswered": overview.unanswered,
    "mode": settings.mode,
    "version": settings.version,
    "guides": settings.guides,
    "suggestions": settings.suggestions,
    "cluster": fleet.cluster,
    "exposure": fleet.show_exposure,
    "plan": fleet.plan,
    **{name: _digest(name) for name in digests.SUBCOMMANDS},
}
