"""Turns the errors in a database's own reports into pastes, and asks twice: with the report, and without.

Without it, every claim counts as wrong, even one for another report of the same fault, so that figure is an
upper bound. Guides are left out. The database is copied, never changed.
"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click

from benchmarks.pastes import disguise
from knowledge.ask.evaluation import Case, Outcome, judge, summarise
from knowledge.database.connection import connect, copy_to, writing
from knowledge.library import Library
from knowledge.logs.lines import LineKind, read_lines
from knowledge.logs.paste import error_lines, read_paste
from knowledge.match.applicability import Environment
from knowledge.match.index import SearchIndex
from knowledge.match.matcher import Matcher
from knowledge.match.profile import quoted_messages
from knowledge.model.answer import Verdict
from knowledge.model.records import Kind, Report
from knowledge.store.reports import Reports

_SHORTEST_ERROR = 6  # words
_BANDS = (0.9, 0.7, 0.5, 0.3, 0.0)


def _error_of(report: Report) -> list[str]:
    text = f"{report.doc_text}\n{report.description}"
    prose = [line.message for line in read_lines(text) if line.kind == LineKind.PROSE]
    lines = error_lines(text) or list(quoted_messages(prose))[:1]
    return lines if len(" ".join(lines).split()) >= _SHORTEST_ERROR else []


def _outcomes(library: Library, count: int, random: Random) -> Iterator[tuple[Case, Outcome]]:
    matcher, index = Matcher(library), SearchIndex(library.db)
    reports = Reports(library.db)
    with_errors = [
        (stored, error)
        for stored in reports.among(reports.ids())
        if stored.report.kind != Kind.GUIDE and (error := _error_of(stored.report))
    ]
    for stored, error in random.sample(with_errors, min(count, len(with_errors))):
        name, text = library.bugs.get(stored.id).id, disguise(error, random)
        paste = read_paste(text, matcher.is_word)
        known, withheld = Case(text, (name,), name), Case(text, (), name)
        yield known, judge(known, matcher.match(paste, Environment(), limit=3, guides=False))
        profiles = index.profiles(library.bugs.members(stored.id))
        with writing(library.db):
            index.remove(profiles)
            yield withheld, judge(withheld, matcher.match(paste, Environment(), limit=3, guides=False))
            index.put(profiles)


@click.command(help=__doc__)
@click.argument("database", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--count", default=300, help="The most reports to turn into pastes.")
@click.option("--seed", default=1)
@click.option("--verbose", is_flag=True, help="List the wrong claims.")
def main(database: Path, count: int, seed: int, verbose: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy_to(connect(database), Path(scratch, "copy.db"))
        with Library(connect(Path(scratch, "copy.db"))) as library:
            judged = list(_outcomes(library, count, Random(seed)))
    for case, outcome in judged:
        if verbose and outcome.wrong:
            print(f"{case.id} taken for {outcome.leader}: {' | '.join(error_lines(case.text))[:200]}")
    outcomes = [outcome for _, outcome in judged]
    print("with the report:", summarise([outcome for outcome in outcomes if outcome.is_known]))
    print("without it:     ", summarise([outcome for outcome in outcomes if not outcome.is_known]))

    shown = [outcome for outcome in outcomes if outcome.verdict != Verdict.NONE]
    bands = Counter((next(low for low in _BANDS if one.confidence >= low), one.rank == 1) for one in shown)
    for low in _BANDS:
        print(f"confidence from {low}: {bands[low, True]} right of {bands[low, True] + bands[low, False]}")


if __name__ == "__main__":
    main()
