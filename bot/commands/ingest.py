"""`knownbug import`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import click

from bot import config
from bot.commands.command import terminal_command
from bot.commands.terminal import full_disk_message, report_faults
from bot.progress import progress_bar
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.formats.outcomes import Damaged, Found, Skipped
from knowledge.library import WORKERS, ImportSummary
from knowledge.parallel import collect_garbage_seldom
from knowledge.sources.reading import read_paths


@dataclass(slots=True)
class _LeftOut:
    damaged: list[Damaged] = field(default_factory=list)
    reasons: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # the first origin of each reason

    def keep_found(self, outcomes: Iterable[Found | Skipped | Damaged]) -> Iterator[Found]:
        """Yields the records that were found, and counts the rest."""
        for outcome in outcomes:
            if isinstance(outcome, Found):
                yield outcome
            elif isinstance(outcome, Damaged):
                self.damaged.append(outcome)
            else:
                self.reasons[outcome.reason] += 1
                if not outcome.stray:
                    self.examples.setdefault(outcome.reason, outcome.origin)


@terminal_command("import", read_only=False)
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="PATH...")
@full_disk_message()
def import_command(paths: tuple[Path, ...]) -> None:
    """Add files, folders and archives to the index.

    The format is detected from the content: tracker exports, saved threads, release notes, update risks,
    advisories, runbooks, team entries, release tables and knownbug's own exports. Importing again updates.
    If a file is damaged, the others are still loaded, and the exit status is 1.
    """
    include_private = config.load().privacy.include_private
    left_out = _LeftOut()
    collect_garbage_seldom()
    with open_library(verify=True) as library, progress_bar("Importing") as progress:
        outcomes = read_paths(paths, include_private=include_private, progress=progress)
        summary = library.ingest(left_out.keep_found(outcomes), workers=WORKERS)
    faults = [*left_out.damaged, *summary.failed]
    report_faults(faults)
    for line in _summary_lines(summary, left_out, len(faults)):
        click.echo(clean(line))
    if faults:
        raise SystemExit(1)


def _summary_lines(summary: ImportSummary, left_out: _LeftOut, faults: int) -> Iterator[str]:
    counts = [f"{summary.added:,} added", f"{summary.updated:,} updated", f"{summary.unchanged:,} unchanged"]
    counts.append(f"{left_out.reasons.total() + summary.outdated:,} skipped")
    counts += [
        f"{count:,} {what}" for count, what in ((summary.withdrawn, "withdrawn"), (faults, "failed")) if count
    ]
    yield f"Reports: {', '.join(counts)}."
    others = [
        (len(summary.releases), "release", "releases"),
        (len(summary.advisories), "advisory", "advisories"),
        (len(summary.graphs), "update graph", "update graphs"),
        (len(summary.life_cycles), "product's life cycle", "products' life cycles"),
    ]
    if read := [f"{count:,} {one if count == 1 else many}" for count, one, many in others if count]:
        yield f"Also read: {', '.join(read)}."
    for reason, count in left_out.reasons.most_common():
        example = left_out.examples.get(reason)
        where = f" ({'first in ' if count > 1 else ''}{example})" if example else ""
        yield f"Skipped {count:,}: {reason}{where}"
    if summary.outdated:
        yield f"Skipped {summary.outdated:,}: an older copy of a report that has since been withdrawn"
