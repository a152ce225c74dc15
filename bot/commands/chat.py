"""`knownbug chat`: the bot in a terminal, for trying it without Slack."""

import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from bot.commands.ask import as_question, configured_caller
from bot.commands.command import terminal_command
from bot.commands.first_run import after_offer
from bot.commands.terminal import print_answer, read_stdin
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.library import Library
from knowledge.model.answer import Listing
from knowledge.model.errors import KnownbugError
from knowledge.text.decoding import decode_text
from knowledge.text.redact import redact

EXAMPLES = (
    "4.9.31 openstack",
    "4.3.5 on AWS, first installed with 4.1: the cloud credential operator is crashlooping",
    "RHSA-2022:7399",
)
_HELP = "\n  ".join(
    ("Paste an error, or ask about a version, an update, a bug or an erratum. Try:\n", *EXAMPLES)
)
_PAGE = 5
_PAUSE = 0.1  # seconds without input that end a paste
_LOCAL_MODES, _CONTROL_CHARACTERS = 3, 6  # positions in the list that termios works with


@terminal_command("chat", read_only=True)
def chat_command() -> None:
    """Chat in the terminal. Piped input is answered as one question."""
    with open_library() as library:
        if sys.stdin.isatty() and os.name == "posix":
            click.echo(f"{_HELP}\n\nPress Enter to ask. Type quit to leave.")
            _converse(library, after_offer(library, _messages()))
        elif text := read_stdin().strip():
            answer = configured_caller(library).ask(as_question(text), limit=_PAGE)
            print_answer(answer, library, "`knownbug ask --limit N` shows more.")
        else:
            click.echo(_HELP)


def _converse(library: Library, said: Iterator[str]) -> None:
    caller = configured_caller(library)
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
                answer = caller.ask(question, limit=_PAGE, offset=offset)
            except KnownbugError as fault:
                click.echo(f"Error: {fault}", err=True)
                continue
            shown, total = (
                (answer.offset + len(answer.results), answer.total) if isinstance(answer, Listing) else (0, 0)
            )
            click.echo()
            print_answer(answer, library, "Type more for the next page.")


def _messages() -> Iterator[str]:
    """What is typed or pasted at the prompt, until Ctrl-D or Ctrl-C. A paste of many lines is one."""
    with suppress(ImportError):
        import readline  # gives `input` editing and history

        readline.parse_and_bind("set enable-bracketed-paste on")
    while True:
        print()
        try:
            text = f"{input('> ')}\n{_rest_of_paste()}".strip()
        except (EOFError, KeyboardInterrupt):
            print()
            return
        if text:
            yield text


def _rest_of_paste() -> str:
    """The further lines of a paste that the terminal did not mark. They come faster than anyone types."""
    data = bytearray()
    with _unbuffered_terminal():
        while select.select([sys.stdin], [], [], _PAUSE)[0] and (chunk := os.read(sys.stdin.fileno(), 65536)):
            data += chunk
    text = decode_text(bytes(data)).replace("\r\n", "\n").replace("\r", "\n")
    if text.strip():
        print(redact(clean(text)).rstrip("\n"))
    return text


@contextmanager
def _unbuffered_terminal() -> Iterator[None]:
    """Turns line buffering and echo off."""
    import termios  # which Windows lacks

    before, changed = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    changed[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
    changed[_CONTROL_CHARACTERS][termios.VMIN], changed[_CONTROL_CHARACTERS][termios.VTIME] = 1, 0
    termios.tcsetattr(sys.stdin, termios.TCSANOW, changed)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
