"""`ask` and `show`."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, BinaryIO

import click

from bot import config
from bot.commands.command import Caller, Output, Role, Slash, command, version_option
from bot.commands.terminal import print_json, print_output, read_stdin
from bot.markup import decode
from bot.render.contract import answer_json, result_json
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.ask.input import LARGEST_QUESTION, TOO_LARGE
from knowledge.ask.knowledgebase import Knowledgebase
from knowledge.library import Library
from knowledge.model.answer import Listing, Match, Verdict
from knowledge.model.errors import KnownbugError
from knowledge.opinion.adviser import Adviser
from knowledge.text.decoding import decode_text
from knowledge.versions.version import Version

_RESULTS = 3
_ROWS = 10
_OPTION = re.compile(r"--?[a-z][\w-]*(?:=\S*)?")
# JSON spells one byte as up to six: \u001b.
_LONGEST_JSON_LINE = 6 * LARGEST_QUESTION + 1024


# A paste may begin with a dash, as an alert's labels do.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("text", nargs=-1, metavar="[TEXT]")
@click.option(
    "--jsonl", is_flag=True, help='Read one {"text": ...} a line, and write one JSON answer a line.'
)
def _ask_in_terminal(text: tuple[str, ...], as_json: bool, jsonl: bool, **options: Any) -> None:
    if mistyped := next(filter(_OPTION.fullmatch, text), None):
        raise click.NoSuchOption(mistyped)
    from_stdin = text in ((), ("-",))
    if jsonl and not from_stdin:
        raise click.UsageError("--jsonl reads its questions from standard input, so it takes no TEXT.")
    with open_library() as library:
        run = partial(ask.run, configured_caller(library), **options)
        if jsonl:
            _answer_lines(run)
        else:
            print_output(run(text=read_stdin() if from_stdin else " ".join(text)), library, as_json=as_json)


@command(
    "ask",
    Role.ANYONE,
    read_only=True,
    has_json=True,
    terminal=_ask_in_terminal,
    slash=Slash(
        "Ask (only you see the answer)",
        (
            ("<error or keywords>", "look it up"),
            ("4.9.31 openstack", "known bugs of a version"),
            ("4.15.20 -> 4.15.28", "what an update fixes and risks"),
            ("BZ#2102383", "one bug, or an erratum such as RHSA-2022:7399"),
        ),
        parse=None,  # it has no word of its own: any text that is no other command is a question
    ),
)
@click.argument("text")
@click.option("--explain", is_flag=True, help="Also show what was read, what counted and what was ignored.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"The most results to show.  [default: {_RESULTS}, or {_ROWS} of a list with one line a bug]",
)
@version_option
def ask(
    caller: Caller, text: str, explain: bool = False, limit: int | None = None, version: Version | None = None
) -> Output:
    """Ask about an error, a version, an update, a bug or an erratum.

    Without TEXT, or with -, the question is read from standard input.
    The exit status is 0 whether or not a bug is found.
    """
    asked = partial(caller.ask, as_question(text), version=version, explain=explain)
    answer = asked(limit=limit or _RESULTS)
    if limit is None and isinstance(answer, Listing) and answer.is_in_rows and answer.total > _RESULTS:
        answer = asked(limit=_ROWS)
    return Output(answer, answer_json(answer), how_to_page="Raise --limit for more.")


@command("show", Role.ANYONE, read_only=True, has_json=True)
@click.argument("bug_id", metavar="ID")
@version_option
def show(caller: Caller, bug_id: str, version: Version | None = None) -> Output:
    """Show one bug, by its id, an alias or its link."""
    result = caller.find_bug(bug_id, version)
    staleness = caller.questions.staleness() if result.bug.is_about_releases else None
    return Output(Match(Verdict.MATCH, results=(result,), staleness=staleness), result_json(result))


def configured_caller(library: Library) -> Caller:
    """A caller with the configured model and Knowledgebase. A broken configuration gives only a warning."""
    try:
        settings = config.load()
    except (KnownbugError, OSError) as fault:
        click.echo(clean(f"Warning: {fault}"), err=True)
        return Caller(library)
    return Caller(
        library,
        Adviser(settings.model) if settings.model else None,
        Knowledgebase(settings.knowledgebase) if settings.knowledgebase else None,
    )


def as_question(text: str) -> str:
    """The text without Slack's markup or a terminal's colours, which could split a secret and hide it."""
    return decode(clean(text.replace("\r\n", "\n").replace("\r", "\n")))


def _answer_lines(run: Callable[..., Output]) -> None:
    """Prints one line of JSON for each line that is not blank, so that a caller can pair them up."""
    for number, line in enumerate(_lines(sys.stdin.buffer), start=1):
        if line.strip():
            try:
                print_json(run(text=_text_of(line)).json)
            except KnownbugError as fault:
                print_json({"error": f"Line {number}: {fault}"})


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The stream's lines. Of an overlong one, only enough is kept to tell that it is too long."""
    while line := stream.readline(_LONGEST_JSON_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LARGEST_QUESTION)
        yield line


def _text_of(line: bytes) -> str:
    if len(line) > _LONGEST_JSON_LINE:
        raise KnownbugError(TOO_LARGE)
    try:
        question = json.loads(decode_text(line), strict=False)
    except ValueError as fault:
        raise KnownbugError(f"This is not JSON ({fault}).") from fault
    except RecursionError as fault:
        raise KnownbugError("This JSON is nested too deeply.") from fault
    text = question.get("text") if isinstance(question, dict) else None
    if not isinstance(text, str):
        raise KnownbugError('Expected an object with a string under "text".')
    return text
