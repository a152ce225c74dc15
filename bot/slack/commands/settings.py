"""The subcommands of `/bug` that are about the bot and the channel."""

from bot.blockkit.blocks import Message, notice
from bot.jobs.status import job_statuses
from bot.slack.asker import Asker
from bot.slack.context import Bot
from bot.slack.views.home import help_message, status_message, unanswered_message
from bot.state.channels import Channels
from bot.state.unanswered import Unanswered
from knowledge.library import Library
from knowledge.model.answer import Verdict
from knowledge.questions.service import QuestionService
from knowledge.versions.version import Version

NAMES = ("help", "status", "unanswered", "mode", "version")
USAGE = {"mode": "/bug mode auto|mention|off", "version": "/bug version 4.16.3"}

_MODES = {
    "auto": "I reply when I recognise a paste, and whenever I am mentioned",
    "mention": "I reply only when I am mentioned",
    "off": "I post no replies, though `/bug` still answers",
}
_NO_VERSION = ("none", "clear", "off")
_WORKLIST = 10


def is_complete(words: list[str]) -> bool:
    """Whether the words are a subcommand and nothing else."""
    match words:
        case [name]:
            return name in NAMES
        case ["mode", mode]:
            return mode in _MODES
        case ["version", version]:
            return version in _NO_VERSION or Version.parse(version) is not None
    return not words


def respond(asker: Asker, library: Library, words: list[str]) -> Message | None:
    """None if the words are no subcommand."""
    if not is_complete(words):
        return None
    match words:
        case ["status"]:
            return status(asker.bot, library)
        case ["unanswered"]:
            return _unanswered(asker.bot, library)
        case ["mode", *wanted]:
            return _mode(asker, Channels(library.db), *wanted)
        case ["version", *wanted]:
            return _version(asker, Channels(library.db), *wanted)
    return help_message()


def status(bot: Bot, library: Library) -> Message:
    return status_message(library.stats(), job_statuses(library.db, bot.config))


def _unanswered(bot: Bot, library: Library) -> Message:
    """An import may have brought the answer since, so each error is looked up again."""
    service = QuestionService(library)
    errors = Unanswered(library.db).most_frequent(_WORKLIST * 3)
    unknown = [error for error in errors if not _is_now_known(service, error.symptom, error.signature)]
    return unanswered_message(unknown[:_WORKLIST], bot.me.url)


def _is_now_known(service: QuestionService, symptom: str, signature: str) -> bool:
    """The signature must be equal too, since the stored line may be only part of the error."""
    answer = service.ask(symptom)
    return answer.verdict is Verdict.MATCH and answer.signature == signature


def _mode(asker: Asker, channels: Channels, wanted: str = "") -> Message:
    if wanted:
        asker.require_editor()
        channels.set_mode(asker.channel, wanted)
    mode = channels.mode(asker.channel) or asker.bot.config.slack.mode
    how = "" if wanted else f" Change it with `{USAGE['mode']}`."
    return notice(f"This channel's mode is `{mode}`: {_MODES[mode]}.{how}")


def _version(asker: Asker, channels: Channels, wanted: str = "") -> Message:
    if wanted:
        asker.require_editor()
        channels.set_version(asker.channel, Version.parse(wanted))
    if version := channels.version(asker.channel):
        return notice(
            f"In this channel I assume {version} unless told otherwise. `/bug version none` clears it."
        )
    return notice(f"This channel has no default version. Set one with `{USAGE['version']}`.")
