"""`/bug help`, `status` and `unanswered`."""

from bot.blockkit.blocks import Message
from bot.jobs.status import job_statuses
from bot.slack.asker import Asker
from bot.slack.context import Bot
from bot.slack.views.home import help_message, status_message, unanswered_message
from bot.state.unanswered import Unanswered
from knowledge.ask.service import QuestionService
from knowledge.library import Library
from knowledge.model.answer import Verdict

NAMES = ("help", "status", "unanswered")

_MOST_UNANSWERED = 10


def show_help(asker: Asker, library: Library, words: list[str]) -> Message | None:
    return None if words else help_message()


def status(asker: Asker, library: Library, words: list[str]) -> Message | None:
    return None if words else current_status(asker.bot, library)


def current_status(bot: Bot, library: Library) -> Message:
    return status_message(library.stats(), job_statuses(library.db, bot.config), bot.disk.problem())


def unanswered(asker: Asker, library: Library, words: list[str]) -> Message | None:
    """An import may have brought the answer since, so each error is looked up again."""
    if words:
        return None
    service = QuestionService(library)
    errors = Unanswered(library.db).most_frequent(_MOST_UNANSWERED * 3)
    unknown = [error for error in errors if not _is_now_known(service, error.symptom, error.signature)]
    return unanswered_message(unknown[:_MOST_UNANSWERED], asker.bot.me.url)


def _is_now_known(service: QuestionService, symptom: str, signature: str) -> bool:
    """The signature must be equal too, since the stored line may be only part of the error."""
    answer = service.ask(symptom)
    return answer.verdict is Verdict.MATCH and answer.signature == signature
