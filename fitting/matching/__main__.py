"""Fits the matcher's weights to the pastes in fitting/cases and in any further CASES files.

It prints cross-validated figures, and writes the weights with a record of their inputs. Weights that were
fitted on more pastes than this run has are kept, unless --force is given.
"""

import hashlib
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from fitting.matching.examples import Example, read_examples
from fitting.matching.softmax import fit
from fitting.matching.validation import FOLDS, Judged, calibration, cross_validate, figures
from knowledge.ask.evaluation import read_cases
from knowledge.database.connection import connect, copy_to
from knowledge.formats.outcomes import Found
from knowledge.ingest.starter import update_starter
from knowledge.library import Library
from knowledge.match.features import WEIGHTS_FILE, Feature
from knowledge.match.index import SearchIndex
from knowledge.model.errors import KnownbugError
from knowledge.sources.reading import read_paths

_CASES = Path(__file__).parents[1] / "cases"
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class CaseFile(msgspec.Struct):
    name: str
    sha256: str
    cross_validated: dict[str, float]


class FittedWeights(msgspec.Struct):
    """The matcher reads the first two fields."""

    none_of_these: float
    weights: dict[Feature, float]
    reports: int = 0
    pastes: int = 0
    inputs: tuple[CaseFile, ...] = ()


@click.command(help=__doc__)
@click.argument("cases", nargs=-1, type=_FILE)
@click.option("--db", type=_FILE, help="A database with the public sources. It is copied, never changed.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=WEIGHTS_FILE,
    help="The weights file.",
)
@click.option("--force", is_flag=True, help="Replace weights that were fitted on more pastes.")
@click.option("--verbose", is_flag=True, help="List the wrong claims and the misses.")
def main(cases: tuple[Path, ...], db: Path | None, output: Path, force: bool, verbose: bool) -> None:
    files = list(dict.fromkeys(path.resolve() for path in (*sorted(_CASES.glob("*.jsonl")), *cases)))
    try:
        with _scratch_library(db) as library:
            examples = [one for path in files for one in read_examples(library, str(path), read_cases(path))]
            _fit(examples, files, SearchIndex(library.db).size(), output, force, verbose)
    except (KnownbugError, OSError) as fault:
        raise click.ClickException(str(fault)) from fault


def _fit(
    examples: Sequence[Example], files: Sequence[Path], reports: int, output: Path, force: bool, verbose: bool
) -> None:
    judged = cross_validate(examples)
    inputs = tuple(
        CaseFile(
            path.name,
            hashlib.sha256(path.read_bytes()).hexdigest(),
            figures([one for one in judged if one.example.file == str(path)]),
        )
        for path in files
    )
    _print(inputs, judged, verbose)

    if not force and len(examples) < (before := _pastes_behind(output)):
        click.echo(f"Kept the weights, which were fitted on {before} pastes: this run has {len(examples)}.")
        return
    scorer = fit(examples)
    fitted = FittedWeights(scorer.none_of_these, scorer.weights, reports, len(examples), inputs)
    output.write_bytes(msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")
    click.echo(f"Wrote {output.name}, fitted on {len(examples)} pastes against {reports} reports.")


@contextmanager
def _scratch_library(db: Path | None) -> Iterator[Library]:
    """A copy of the database, with the bundled entries and the invented reports added."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy.db")
        if db:
            copy_to(connect(db), copy)
        with Library(connect(copy)) as library:
            update_starter(library, wanted=True)
            library.ingest(one for one in read_paths([_CASES / "reports"]) if isinstance(one, Found))
            yield library


def _print(inputs: Sequence[CaseFile], judged: Sequence[Judged], verbose: bool) -> None:
    for one in judged if verbose else ():
        if one.is_claimed != one.is_within(1) or (one.example.right and not one.is_claimed):
            leader = one.labelled[0].candidate.bug.id if one.labelled else "nothing"
            click.echo(f"{'WRONG ' if one.is_claimed else 'missed'} {one.example.case.id}: {leader}")
    click.echo(f"Cross-validated in {FOLDS} folds:")
    for file in inputs:
        click.echo(
            f"  {file.name}: " + ", ".join(f"{name} {value}" for name, value in file.cross_validated.items())
        )
    real = [one for one in judged if one.example.case.origin == "real"]
    click.echo(f"The first result's confidence, on {'the real' if real else 'all'} pastes:")
    for line in calibration(real or judged):
        click.echo(f"  {line}")


def _pastes_behind(output: Path) -> int:
    """How many pastes the present weights were fitted on."""
    return int(msgspec.json.decode(output.read_bytes()).get("pastes", 0)) if output.exists() else 0


if __name__ == "__main__":
    main()
