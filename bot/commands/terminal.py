"""Input and output for commands that run in a terminal."""

import json
import shutil
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from bot.commands.command import Output
from bot.config import config_path
from bot.render.answers import answer_document
from bot.render.document import Document
from bot.render.freshness import data_notes
from bot.render.terminal import clean, render
from knowledge.ask.input import LARGEST_QUESTION, TOO_LARGE
from knowledge.database.connection import storage_fault
from knowledge.formats.outcomes import Damaged
from knowledge.library import Library
from knowledge.model.answer import Answer, Verdict
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Source
from knowledge.sources.registry import traits
from knowledge.text.decoding import decode_text
from knowledge.text.redact import redact

_PUBLIC_SOURCES = [source for source in Source if traits(source).published]
_HOW_TO_FILL = (
    "Red Hat's public release notes and runbooks are not loaded yet. To load them, run {}`knownbug sync`."
)
_WIDEST = 100


def read_stdin() -> str:
    """All of standard input, refused as soon as it is over the limit."""
    if sys.stdin.isatty():
        click.echo("Paste the error, then press Ctrl-D on an empty line.", err=True)
    data = sys.stdin.buffer.read(LARGEST_QUESTION + 1)
    if len(data) > LARGEST_QUESTION:
        raise KnownbugError(TOO_LARGE)
    return decode_text(data)


def print_output(output: Output, library: Library, *, as_json: bool = False) -> None:
    if as_json:
        print_json(output.json, indent=2)
    elif isinstance(output.content, Document):
        print_document(output.content)
    else:
        print_answer(output.content, library, output.how_to_page)
    for warning in output.warnings:
        click.echo(clean(warning), err=True)


def print_json(value: object, indent: int | None = None) -> None:
    """Prints JSON in printable ASCII, so that it cannot drive a terminal either."""
    print(json.dumps(value, indent=indent), flush=True)


def print_answer(answer: Answer, library: Library, how_to_page: str = "") -> None:
    """Prints an answer, with the advice that makes sense only in a terminal."""
    notes = list(data_notes(answer))
    if answer.verdict is Verdict.RELATED and any(result.worth_showing for result in answer.results):
        notes.append("To see one in full, ask for its id.")
    if answer.verdict is Verdict.NONE and not has_public_sources(library):
        notes.append(_HOW_TO_FILL.format("" if config_path().exists() else "`knownbug init`, then "))
    print_document(
        answer_document(replace(answer, notes=tuple(notes), staleness=None), how_to_page=how_to_page)
    )
    if answer.explanation:
        echo("\n" + clean("\n".join(answer.explanation)))


def has_public_sources(library: Library) -> bool:
    """Whether anything that Red Hat publishes has been synced or imported."""
    return library.bugs.has_source(*_PUBLIC_SOURCES)


def print_document(document: Document) -> None:
    # A pipe's reader does its own wrapping, and may be looking for a phrase.
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else sys.maxsize
    echo(render(document, width))


def echo(text: str) -> None:
    """Prints text. What the terminal's encoding lacks becomes a question mark, not an error."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.replace("→", "->").encode(encoding, "replace").decode(encoding))


@contextmanager
def full_disk_message() -> Iterator[None]:
    """Turns a write that fails for lack of room into a message that says so."""
    try:
        yield
    except sqlite3.OperationalError as fault:
        if not (cause := storage_fault(fault)):
            raise
        raise KnownbugError(
            f"Writing failed: {cause}. The database is intact: make room and try again."
        ) from fault


def report_faults(faults: Iterable[Damaged]) -> None:
    """Prints each fault, redacted and cleaned, since a parser's message may quote the file."""
    for damaged in faults:
        click.echo(clean(redact(f"Error: {damaged.origin}: {damaged.fault}")), err=True)
