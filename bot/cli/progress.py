"""What the commands that work on many records show while they run, and afterwards."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from bot.progress import progress_bar
from bot.render.terminal import clean
from knowledge.database.faults import storage_fault
from knowledge.formats.outcomes import Damaged
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact

__all__ = ["explaining_a_full_disk", "progress_bar", "report_faults"]


@contextmanager
def explaining_a_full_disk() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as fault:
        if not (cause := storage_fault(fault)):
            raise
        raise KnownbugError(
            f"Writing failed: {cause}. The database is intact: make room and try again."
        ) from fault


def report_faults(faults: Iterable[Damaged]) -> None:
    """A parser's message may quote the file, so it is treated like any foreign text."""
    for damaged in faults:
        click.echo(clean(redact(f"Error: {damaged.origin}: {damaged.fault}")), err=True)
