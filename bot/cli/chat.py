"""`knownbug chat`: the bot in a terminal, for trying it without Slack."""

import os
import sys
from collections.abc import Iterator

import click

from bot.cli.asking import as_question, read_input
from bot.cli.printing import print_answer
from bot.cli.questions import question_service
from bot.settings import open_library
from knowledge.library import Library
from knowledge.model.answer import Listing
from knowledge.model.errors import KnownbugError

EXAMPLES = (
    "4.9.31 openstack",
    "4.3.5 on AWS, first installed with 4.1: the cloud credential operator is crashlooping",
    "RHSA-2022:7399",
)
_HELP = "\n  ".join(
    ("Paste an error, or ask about a version, an update, a bug or an erratum. Try:\n", *EXAMPLES)
)
_PAGE = 5


@click.command("chat")
def chat_command() -> None:
    """Chat in the terminal. Piped input is answered as one question."""
    with open_library() as library:
        if sys.stdin.isatty() and os.name == "posix":
            from bot.cli.prompt import messages

            click.echo(f"{_HELP}\n\nPress Enter to ask. Type quit to leave.")
            _converse(library, messages())
        elif text := read_input().strip():
            answer = question_service(library).ask(as_question(text), limit=_PAGE)
            print_answer(answer, library, "`knownbug ask --limit N` shows more.")
        else:
            click.echo(_HELP)


def _converse(library: Library, said: Iterator[str]) -> None:
    service = question_service(library)
    question, shown, total = "", 0, 0
    for text in said:
        command = text.lower()
        if command in ("quit", "exit"):
            return
        if command in ("help", "?"):
            click.echo(_HELP)
        elif command == "more" and shown >= total:
            click.echo("There is no more to show.")
        else:
            question, offset = (question, shown) if command == "more" else (as_question(text), 0)
            try:
                answer = service.ask(question, limit=_PAGE, offset=offset)
            except KnownbugError as fault:
                click.echo(f"Error: {fault}", err=True)
                continue
            shown, total = (
                (answer.offset + len(answer.results), answer.total) if isinstance(answer, Listing) else (0, 0)
            )
            click.echo()
            print_answer(answer, library, "Type more for the next page.")
