"""The commands that look after the database."""

import dataclasses
import gzip
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from bot.commands.command import terminal_command
from bot.commands.terminal import full_disk_message, report_faults
from bot.progress import progress_bar
from bot.rebuild import rebuild_lock
from bot.render.terminal import clean
from bot.settings import database_path, open_library
from knowledge.database.connection import connect, copy_to
from knowledge.library import WORKERS
from knowledge.model.errors import KnownbugError
from knowledge.sources.export import write_export

_FILE = click.Path(dir_okay=False, path_type=Path)


@terminal_command("reindex", read_only=False)
@full_disk_message()
def reindex_command() -> None:
    """Rebuild facts and index from the stored reports.

    After an upgrade this happens by itself. Nothing is downloaded, and what the team added is kept.
    """
    with (
        open_library(verify=True, rebuild=False) as library,
        rebuild_lock(library.path),
        progress_bar("Reindexing") as progress,
    ):
        library.mark_outdated()
        done, faults = library.rebuild(progress, WORKERS)
    report_faults(faults)
    click.echo(f"Reports reindexed: {done:,}.")
    if faults:
        raise SystemExit(1)


@terminal_command("remove", read_only=False)
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@full_disk_message()
def remove_command(names: tuple[str, ...]) -> None:
    """Take reports, or a whole source, out of the index.

    NAME is a report's id, a file or folder that was imported, or a source as `knownbug stats` lists it.
    If any name is unknown, nothing is removed.
    """
    with open_library(verify=True) as library:
        for name, reports, others in library.remove(names):
            line = f"Removed {name}: {reports:,} {'report' if reports == 1 else 'reports'}"
            click.echo(clean(line + (f", and {others:,} of releases and errata." if others else ".")))
            if left := library.bugs.find(name):
                click.echo(clean(f"The bug is still known through {', '.join(left.keys)}."))


@terminal_command("stats", read_only=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def stats_command(as_json: bool) -> None:
    """Show what is indexed."""
    with open_library() as library:
        stats = library.stats()
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(stats)))
        return
    rows = [
        ("bugs", stats.bugs),
        ("reports", stats.reports),
        *((f"  {source}", count) for source, count in stats.by_source.items()),
        ("releases", stats.releases),
        ("advisories", stats.advisories),
        ("update graphs", stats.channels),
        *((f"reports from {feed}", count) for feed, count in stats.by_feed.items()),
    ]
    click.echo(clean(f"Database: {database_path()} ({database_path().stat().st_size / 2**20:,.1f} MiB)"))
    for label, count in rows:
        click.echo(clean(f"{count:>9,} {label}"))


@terminal_command("export", read_only=True)
@click.argument("file", type=_FILE, default="-")
def export_command(file: Path) -> None:
    """Write all knowledge to one file that `import` restores.

    Team entries and decisions are included; pastes, subscriptions and channel settings are not.
    A FILE that ends in .gz is compressed. Without FILE, the export goes to standard output.
    """
    _require_database()
    with open_library(verify=True) as library, closing(library.records()) as records:
        if str(file) == "-":
            write_export(records, sys.stdout.buffer)
            return
        with (
            _replacing(file) as draft,
            gzip.open(draft, "wb") if file.suffix == ".gz" else draft.open("wb") as out,
        ):
            count = write_export(records, out)
    click.echo(clean(f"Exported {count:,} records to {file}."))


@terminal_command("backup", read_only=True)
@click.argument("file", type=_FILE)
@full_disk_message()
def backup_command(file: Path) -> None:
    """Copy the whole database, also while the bot runs.

    To restore it, stop the bot and point KNOWNBUG_DB at the copy.
    """
    _require_database()
    with closing(connect(database_path(), verify=True, migrate=False)) as db, _replacing(file) as draft:
        copy_to(db, draft)
    click.echo(clean(f"Backed up {database_path()} to {file}."))


def _require_database() -> None:
    """Raises if there is no database, so that a mistyped KNOWNBUG_DB cannot make an empty copy."""
    if not database_path().exists():
        raise KnownbugError(f"There is no database at {database_path()}. Is KNOWNBUG_DB set as for the bot?")


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    """A draft that takes the file's place once it is complete, so that a failure leaves the earlier file."""
    target, live = file.resolve(), database_path().resolve()
    if str(target) in (f"{live}{suffix}" for suffix in ("", "-wal", "-shm")):
        raise KnownbugError(f"{file} is the database itself. Name another file.")
    if target.exists() and not target.is_file():
        raise KnownbugError(f"{file} is not a regular file.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".knownbug-") as folder:
        draft = Path(folder, target.name)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
