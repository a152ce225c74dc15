"""What a command is: its arguments, who may run it, what it gets and what it returns."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any

import click

from bot.audience import Audience
from bot.render.document import Document, Length, notice
from bot.render.terminal import clean
from knowledge.ask.service import QuestionService
from knowledge.library import Library
from knowledge.model.answer import Answer
from knowledge.model.errors import KnownbugError
from knowledge.model.result import Result
from knowledge.text.redact import redact
from knowledge.versions.version import Version

if TYPE_CHECKING:
    from bot.config import Config
    from knowledge.ask.knowledgebase import Knowledgebase
    from knowledge.opinion.adviser import Adviser

Arguments = dict[str, Any]


class Role(Enum):
    """Who may run a command."""

    ANYONE = auto()  # guests too, who are answered from public knowledge
    MEMBER = auto()  # a full member of the team
    EDITOR = auto()  # a member who is among `[slack] editors`, if any are named
    OPERATOR = auto()  # someone with a shell on the bot's machine


@dataclass(frozen=True)
class Caller:
    """Whoever runs a command. Outside Slack that is the operator, who has every role."""

    library: Library  # as much of it as the caller may see
    adviser: "Adviser | None" = None
    knowledgebase: "Knowledgebase | None" = None
    page_size: int = 15
    length: Length = Length.NORMAL
    progress: Callable[[int, int], None] = lambda done, total: None

    @cached_property
    def questions(self) -> QuestionService:
        return QuestionService(self.library, self.adviser)

    def ask(self, text: str, **options: Any) -> Answer:
        """Answers a question, with the Knowledgebase's articles if that is configured."""
        answer = self.questions.ask(text, **options)
        return self.knowledgebase.with_articles(self.library.db, answer) if self.knowledgebase else answer

    def find_bug(self, bug_id: str, version: Version | None = None) -> Result:
        """The bug with this id, alias or link. Raises if it is not indexed."""
        if result := self.questions.show(bug_id, version):
            return result
        search = "/bug WORDS" if isinstance(self, ChatCaller) else "knownbug ask"
        raise KnownbugError(
            f"No bug called {clean(redact(bug_id))[:80]!r} is indexed. To search, use `{search}`."
        )

    def require(self, role: Role) -> None:
        """Raises unless the caller has this role."""


@dataclass(frozen=True, kw_only=True)
class ChatCaller(Caller):
    """Someone who types `/bug` in a channel."""

    user: str
    channel: str
    audience: Audience
    config: "Config"
    workspace_url: str
    disk_problem: Callable[[], str]
    time_zone: Callable[[str], str]  # of a user
    why_cannot_post: Callable[[str], str | None]  # to a channel

    def require(self, role: Role) -> None:
        if role is Role.OPERATOR:
            raise KnownbugError("That can be done only outside Slack, with `knownbug`.")
        if role is not Role.ANYONE:
            self.audience.require_member()
        if role is Role.EDITOR:
            self.config.slack.require_editor(self.user)


@dataclass(frozen=True, slots=True)
class Output:
    """What a command returns."""

    content: Answer | Document
    json: Mapping[str, object] | None = None
    warnings: tuple[str, ...] = ()  # for the operator alone
    # For an answer that is one page of a list:
    question: str = ""  # gives the same list; Slack's buttons ask it for the other pages
    how_to_page: str = ""  # the advice for the command line


def say(text: str) -> Output:
    return Output(notice(text))


def no_words(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    return None if words else {}


@dataclass(frozen=True, slots=True)
class Slash:
    """How a command is typed after `/bug`."""

    topic: str = ""  # its heading in the help
    examples: tuple[tuple[str, str], ...] = ()  # each is what to type, and what that does
    # Reads the words after the command's first word. None means that they do not fit, and make a search.
    parse: Callable[[ChatCaller, list[str]], Arguments | None] | None = no_words


@dataclass(frozen=True, slots=True)
class Command:
    name: str  # one word, or a group and a word, as in "cluster add"
    help: str
    parameters: tuple[click.Parameter, ...]
    role: Role
    read_only: bool  # it changes nothing that the bot stores
    function: Callable[..., Output] | None = None  # takes the caller and the arguments
    has_json: bool = False
    is_setting: bool = False  # without arguments it only shows the setting, which anyone may see
    slash: Slash | None = None
    chat_only: bool = False
    # Runs in place of `function` on the command line, to read standard input, show progress or the like.
    # Its parameters are added to the command's own.
    terminal: click.Command | None = None

    @property
    def first_word(self) -> str:
        return self.name.split()[0]

    def run(self, caller: Caller, **arguments: Any) -> Output:
        """Checks the caller's role, and runs the command."""
        assert self.function, f"{self.name} runs only in a terminal"
        if arguments or not self.is_setting:
            caller.require(self.role)
        return self.function(caller, **arguments)


def command(
    name: str,
    role: Role,
    *,
    read_only: bool,
    has_json: bool = False,
    is_setting: bool = False,
    slash: Slash | None = None,
    chat_only: bool = False,
    terminal: click.Command | None = None,
) -> Callable[[Callable[..., Output]], Command]:
    """Makes a command of a function. Its docstring is the help, and click's decorators give its arguments."""

    def define(function: Callable[..., Output]) -> Command:
        parameters = tuple(click.command(name)(function).params)
        text = inspect.getdoc(function) or ""
        return Command(
            name,
            text,
            parameters,
            role,
            read_only,
            function,
            has_json,
            is_setting,
            slash,
            chat_only,
            terminal,
        )

    return define


def terminal_command(name: str, *, read_only: bool) -> Callable[[Callable[..., None]], Command]:
    """Makes an operator's command of a function that opens what it needs and prints for itself."""

    def define(function: Callable[..., None]) -> Command:
        terminal = click.command(name)(function)
        text = inspect.getdoc(function) or ""
        return Command(name, text, tuple(terminal.params), Role.OPERATOR, read_only, terminal=terminal)

    return define


def _parse_version(_context: click.Context, _option: click.Parameter, text: str | None) -> Version | None:
    version = None if text is None else Version.parse(text)
    if text is not None and version is None:
        raise click.BadParameter(
            f"{text!r} is not an OpenShift version, such as 4.16.3 or 4.16, "
            "nor a product's, such as 'logging 6.2.1'."
        )
    return version


version_option = click.option(
    "--version",
    metavar="V",
    callback=_parse_version,
    help="The cluster's version, such as 4.16.3, or a product's, such as 'logging 6.2.1'.",
)
