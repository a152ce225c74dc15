"""Prints answers for people, with the advice that only makes sense in a terminal."""

import shutil
import sys
from dataclasses import replace

import click

from bot.render.outline import Outline, outline
from bot.render.terminal import clean, render
from knowledge.library import Library
from knowledge.model.answer import Answer, Listing, Verdict
from knowledge.model.records import Source
from knowledge.sources.registry import traits

_PUBLIC_SOURCES = [source for source in Source if traits(source).published]
_HOW_TO_FILL = (
    "Red Hat's public release notes, update risks and runbooks are not loaded yet. "
    "To load them, run `knownbug init`, then `knownbug sync`."
)
_WIDEST = 100


def print_answer(answer: Answer, library: Library, how_to_page: str = "") -> None:
    reply = outline(answer)
    notes = list(reply.notes)
    if reply.page and isinstance(answer, Listing):
        has_more = answer.offset + len(answer.results) < answer.total
        notes.insert(0, f"Showing {reply.page}." + (f" {how_to_page}" if has_more else ""))
    if answer.verdict is Verdict.RELATED and reply.groups:
        notes.append("To see one in full, ask for its id.")
    if answer.verdict is Verdict.NONE and not library.bugs.has_source(*_PUBLIC_SOURCES):
        notes.append(_HOW_TO_FILL)
    print_outline(replace(reply, notes=tuple(notes)))
    if answer.explanation:
        echo("\n" + clean("\n".join(answer.explanation)))


def print_outline(reply: Outline) -> None:
    # A pipe's reader does its own wrapping, and may be looking for a phrase.
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else sys.maxsize
    echo(render(reply, width))


def echo(text: str) -> None:
    """What the terminal's encoding lacks becomes a question mark, not an error."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.replace("→", "->").encode(encoding, "replace").decode(encoding))
