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
        caller = digests.Caller(
            asker.channel, asker.user, asker.audience, asker.bot.client, library, asker.bot.config
        )
        return digests.respond(" ".join([name, *words]), caller)

    return handler


def _for_members(handler: Handler) -> Handler:
    """Anyone else's library is empty of the subject. A refusal is truer than "there is none"."""

    def guarded(asker: Asker, library: Library, words: list[str]) -> Message | None:
        if message := handler(asker, library, words):
            asker.audience.require_member()
        return message

    return guarded


SUBCOMMANDS: dict[str, Handler] = {
    "help": overview.show_help,
    "status": _for_members(overview.status),
    "unanswered": _for_members(overview.unanswered),
    "mode": settings.mode,
    "version": settings.version,
    "guides": settings.guides,
    "suggestions": settings.suggestions,
    "cluster": _for_members(fleet.cluster),
    "exposure": _for_members(fleet.show_exposure),
    "plan": fleet.plan,
    **{name: _digest(name) for name in digests.SUBCOMMANDS},
}
