"""Reads files, folders and archives of any known format, as a stream of outcomes.

Bad input never raises: it becomes a `Damaged`, and reading goes on.
"""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

import msgspec

from knowledge.formats.archives import unpack
from knowledge.formats.file import File
from knowledge.formats.folders import Progress, read_files
from knowledge.formats.outcomes import Damaged, Found, Fragment, Item, Outcome, Piece, Skipped
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report, Withdrawal
from knowledge.sources.detection import read_file
from knowledge.sources.export import is_export
from knowledge.sources.registry import traits


def read_paths(
    paths: Iterable[Path | str], *, include_private: bool = False, progress: Progress | None = None
) -> Iterator[Outcome]:
    """Reads files, folders and archives."""
    return _outcomes(read_files(paths, progress), include_private)


def read_bytes(name: str, data: bytes, *, include_private: bool = False) -> Iterator[Outcome]:
    """Reads a download. `name`, a file's name or an address, is its origin."""
    files = unpack(io.BytesIO(data), name, named=True, folder=None, on_read=lambda _: None)
    return _outcomes(files, include_private)


def _outcomes(files: Iterator[File | Damaged], include_private: bool) -> Iterator[Outcome]:
    held: list[tuple[Fragment, str]] = []
    for file in files:
        if isinstance(file, Damaged):
            yield file
            continue
        file.include_private = include_private
        for piece in _named_after(file, _pieces(file)):
            if isinstance(piece, Fragment):
                held.append((piece, file.origin))
                continue
            if isinstance(piece, Withdrawal) and not is_export(file):
                yield Skipped("a restricted report (see `include_private`)", file.origin)
            yield _placed(piece, file.origin, may_return=include_private)
    for join in dict.fromkeys(fragment.join for fragment, _ in held):
        for item, origin in join([(one.value, origin) for one, origin in held if one.join is join]):
            yield _placed(item, origin)


def _pieces(file: File) -> Iterator[Piece]:
    try:
        yield from read_file(file)
    except KnownbugError as error:
        yield Damaged(str(error))


def _named_after(file: File, pieces: Iterator[Piece]) -> Iterator[Piece]:
    """Gives a tracker's report its file's name as an alias, if the file holds nothing else."""
    first = list(islice(pieces, 2))
    match first:
        case [Report() as report] if traits(report.source).thread and not is_export(file):
            first = [msgspec.structs.replace(report, file_name=file.path.stem)]
    return chain(first, pieces)


def _placed(item: Item, origin: str, *, may_return: bool = False) -> Outcome:
    return (
        replace(item, origin=origin)
        if isinstance(item, Skipped | Damaged)
        else Found(item, origin, may_return)
    )
