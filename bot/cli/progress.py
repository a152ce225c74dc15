"""What the commands that work on many records show while they run, and afterwards."""

import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from bot.render.terminal import clean
from knowledge.model.errors import KnownbugError
from knowledge.sources.outcomes import Damaged
from knowledge.text.redact import redact


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the work done and its total. Only a terminal shows anything."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def explaining_a_full_disk() -> Iterator[None]:
    """SQLite reports an exhausted quota as a mere I/O error."""
    try:
        yield
    except sqlite3.OperationalError as fault:
        if not fault.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise
        raise KnownbugError(
            f"Writing failed ({fault}). Is the disk full? The database is intact: make room and try again."
        ) from fault


def report_faults(faults: Iterable[Damaged]) -> None:
    """A parser's message may quote the file, so it is treated like any foreign text."""
    for damaged in faults:
        click.echo(clean(redact(f"Error: {damaged.origin}: {damaged.fault}")), err=True)
