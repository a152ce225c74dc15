"""`knownbug ask` and `knownbug show`."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO

import click

from bot.cli.options import version_option
from bot.cli.printing import print_answer
from bot.cli.questions import question_service
from bot.markup import decode
from bot.render.contract import Json, answer_json, result_json
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.ask.service import LARGEST_QUESTION, TOO_LARGE, QuestionService
from knowledge.model.answer import Answer, Match, Verdict
from knowledge.model.errors import KnownbugError
from knowledge.text.decoding import decode_text
from knowledge.text.redact import redact
from knowledge.versions.version import Version

_OPTION = re.compile(r"--?[a-z][\w-]*(?:=\S*)?")
# JSON spells one byte as up to six: \u001b.
_LONGEST_JSON_LINE = 6 * LARGEST_QUESTION + 1024


# A paste may begin with a dash, as an alert's labels do.
@click.command("ask", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, metavar="[TEXT]")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
@click.option(
    "--jsonl", is_flag=True, help='Read one {"text": ...} a line, and write one JSON answer a line.'
)
@click.option("--explain", is_flag=True, help="Also show what was read, what counted and what was ignored.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    default=3,
    show_default=True,
    help="The most results to show.",
)
@version_option
def ask_command(
    words: tuple[str, ...], as_json: bool, jsonl: bool, explain: bool, limit: int, version: Version | None
) -> None:
    """Ask about an error, a version, an update, a bug or an erratum.

    Without TEXT, or with -, the question is read from standard input.
    The exit status is 0 whether or not a bug is found.
    """
    if mistyped := next(filter(_OPTION.fullmatch, words), None):
        raise click.NoSuchOption(mistyped)
    from_input = words in ((), ("-",))
    if jsonl and not from_input:
        raise click.UsageError("--jsonl reads its questions from standard input, so it takes no TEXT.")
    with open_library() as library:
        ask = partial(question_service(library).ask, version=version, limit=limit, explain=explain)
        if jsonl:
            _answer_lines(ask)
            return
        answer = ask(as_question(read_input() if from_input else " ".join(words)))
        if as_json:
            _print_json(answer_json(answer), indent=2)
        else:
            print_answer(answer, library, how_to_page="Raise --limit for more.")


@click.command("show")
@click.argument("bug_id", metavar="ID")
@click.option("--json", "as_json", is_flag=True, help="Print the bug as JSON.")
@version_option
def show_command(bug_id: str, as_json: bool, version: Version | None) -> None:
    """Show one bug, by its id, an alias or its link."""
    with open_library() as library:
        service = QuestionService(library)
        result = service.show(bug_id, version)
        if result is None:
            raise KnownbugError(
                f"No bug called {clean(redact(bug_id))!r} is indexed. To search, use `knownbug ask`."
            )
        if as_json:
            _print_json(result_json(result), indent=2)
        else:
            print_answer(Match(Verdict.MATCH, results=(result,), notes=service.staleness()), library)


def read_input() -> str:
    """All of standard input, refused as soon as it is over the limit."""
    if sys.stdin.isatty():
        click.echo("Paste the error, then press Ctrl-D on an empty line.", err=True)
    data = sys.stdin.buffer.read(LARGEST_QUESTION + 1)
    if len(data) > LARGEST_QUESTION:
        raise KnownbugError(TOO_LARGE)
    return decode_text(data)


def as_question(text: str) -> str:
    """Without Slack's markup or a terminal's colours, which could split a secret and so hide it."""
    return decode(clean(text.replace("\r\n", "\n").replace("\r", "\n")))


def _answer_lines(ask: Callable[[str], Answer]) -> None:
    """Every line with something on it gets one line back, so that a caller can pair them up."""
    for number, line in enumerate(_lines(sys.stdin.buffer), start=1):
        if line.strip():
            try:
                _print_json(answer_json(ask(as_question(_text_of(line)))))
            except KnownbugError as fault:
                _print_json({"error": f"Line {number}: {fault}"})


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line only enough is kept to tell that it is one."""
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


def _print_json(document: Json, indent: int | None = None) -> None:
    """Only printable ASCII is written, so JSON on a terminal cannot drive it either."""
    print(json.dumps(document, indent=indent), flush=True)
