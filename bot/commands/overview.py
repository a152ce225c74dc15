"""`/bug help`, `unanswered` and `status`."""

from bot.commands.command import Caller, ChatCaller, Output, Role, Slash, command, say
from bot.commands.table import all_commands
from bot.config import Config
from bot.jobs.status import job_statuses
from bot.render.document import (
    Button,
    Code,
    Document,
    Item,
    Layout,
    Link,
    Mention,
    Note,
    Paragraph,
    Part,
    Section,
    Strong,
    Tone,
)
from bot.render.fitting import shorten
from bot.render.slack.mrkdwn import message_url
from bot.state.unanswered import Unanswered, UnknownError
from knowledge.library import Library
from knowledge.model.answer import Verdict

SAVE_UNANSWERED = "save_unanswered"  # the action of the button beside each error

_TOPIC = "Teach me"
_MOST_UNANSWERED = 10
_INTRODUCTION = (
    "Paste an error, a log file or a screenshot in a channel that I am in. If it is a known bug, "
    "I reply in the thread, where you can ask for its workaround, cause or erratum, "
    'or say that it did not work. Mention me there with "remember this" or "write a support case". '
    "If I am unsure, only you see my guess. Several faults, or a small must-gather, get a finding each. "
    "Mention me, or message me, and I always answer."
)


@command("help", Role.ANYONE, read_only=True, chat_only=True, slash=Slash())
def show_help(_caller: ChatCaller) -> Output:
    """Show how to use the bot in Slack."""
    return Output(help_document())


def help_document() -> Document:
    topics: dict[str, list[Item]] = {}
    for slash in filter(None, (each.slash for each in all_commands())):
        for usage, meaning in slash.examples:
            topics.setdefault(slash.topic, []).append(Item(f"`/bug {usage}`  {meaning}"))
    sections = (Section(topic, tuple(items)) for topic, items in topics.items())
    shortcuts = (
        "In any message's ⋮ menu: ",
        Strong("Look up known bug"),
        " and ",
        Strong("Save as known issue"),
        ".",
    )
    return Document("How to use /bug", (Paragraph(_INTRODUCTION), *sections, Note(shortcuts)))


@command(
    "unanswered",
    Role.MEMBER,
    read_only=True,
    chat_only=True,
    slash=Slash(_TOPIC, (("unanswered", "frequent errors that I do not know"),)),
)
def unanswered(caller: ChatCaller) -> Output:
    """List the most frequent errors from public channels that are still not known."""
    errors = Unanswered(caller.library.db).most_frequent(_MOST_UNANSWERED * 3)
    unknown = [error for error in errors if not _is_now_known(caller, error)][:_MOST_UNANSWERED]
    if not unknown:
        return say("No unrecognised errors from public channels.")
    heading = "The most frequent errors that I do not know"
    rows = (_unanswered_row(error, caller.workspace_url) for error in unknown)
    return Output(Document(heading, (Paragraph(Strong(heading)), *rows)))


def _is_now_known(caller: Caller, error: UnknownError) -> bool:
    """Whether an import has brought the answer. The stored line may be only part of the error."""
    answer = caller.questions.ask(error.symptom)
    return answer.verdict is Verdict.MATCH and answer.signature == error.signature


def _unanswered_row(error: UnknownError, workspace_url: str) -> Paragraph:
    times = Strong("Once" if error.times == 1 else f"{error.times} times")
    last = Link("last", message_url(workspace_url, error.channel, error.ts))
    text = (
        times,
        ", ",
        last,
        " in ",
        Mention(error.channel, is_channel=True),
        "\n",
        Code(shorten(error.symptom, 200)),
    )
    return Paragraph(text, Button("Save", SAVE_UNANSWERED, f"{error.channel} {error.ts}"))


@command(
    "status",
    Role.MEMBER,
    read_only=True,
    chat_only=True,
    slash=Slash(_TOPIC, (("status", "what is indexed, and how current it is"),)),
)
def status(caller: ChatCaller) -> Output:
    """Show what is indexed, and how each scheduled job has fared."""
    return Output(status_document(caller.library, caller.config, caller.disk_problem()))


def status_document(library: Library, config: Config, disk_problem: str) -> Document:
    stats = library.stats()
    size = (
        f"{stats.bugs:,} bugs from {stats.reports:,} reports, "
        f"{stats.releases:,} releases and {stats.advisories:,} advisories."
    )
    jobs = tuple(
        Item(shorten(job.summary, 400), tone=Tone.WARNING if job.failing or not job.current else None)
        for job in job_statuses(library.db, config)
    )
    parts: list[Part] = [Paragraph((Strong("Indexed:"), f" {size}")), Section("Jobs", jobs, Layout.ROWS)]
    if disk_problem:
        parts.insert(0, Paragraph((Strong("Messages are waiting:"), f" {disk_problem}.")))
    return Document(f"Indexed: {size}", tuple(parts))
