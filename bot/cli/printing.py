"""Prints answers for people, with the advice that only makes sense in a terminal."""

import shutil
import sys
from dataclasses import replace

import click

from bot.render.answers import answer_document
from bot.render.document import Document
from bot.render.terminal import clean, render
from knowledge.library import Library
from knowledge.model.answer import Answer, Verdict
from knowledge.model.records import Source
from knowledge.sources.registry import traits

_PUBLIC_SOURCES = [source for source in Source if traits(source).published]
_HOW_TO_FILL = (
    "Red Hat's public release notes, update risks and runbooks are not loaded yet. "
    "To load them, run `knownbug init`, then `knownbug sync`."
)
_WIDEST = 100


def print_answer(answer: Answer, library: Library, how_to_page: str = "") -> None:
    notes = list(answer.notes)
    if answer.verdict is Verdict.RELATED and any(result.worth_showing for result in answer.results):
        notes.append("To see one in full, ask for its id.")
    if answer.verdict is Verdict.NONE and not library.bugs.has_source(*_PUBLIC_SOURCES):
        notes.append(_HOW_TO_FILL)
    print_document(answer_document(replace(answer, notes=tuple(notes)), how_to_page=how_to_page))
    if answer.explanation:
        echo("\n" + clean("\n".join(answer.explanation)))


def print_document(document: Document) -> None:
    # A pipe's reader does its own wrapping, and may be looking for a phrase.
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else sys.maxsize
    echo(render(document, width))


def echo(text: str) -> None:
    """What the terminal's encoding lacks becomes a question mark, not an error."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.replace("→", "->").encode(encoding, "replace").decode(encoding))
