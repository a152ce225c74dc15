"""Reads files, folders and archives of any known format, as a stream of outcomes.

Bad input never raises: it becomes a `Damaged`, and reading goes on.
"""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, chain, islice
from pathlib import Path

import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Report, Source, Withdrawal
from knowledge.sources.files.archives import is_hidden, unpack
from knowledge.sources.files.file import File
from knowledge.sources.formats import Piece, is_export, read_file
from knowledge.sources.notes.bundle import Document, read_documents
from knowledge.sources.outcomes import Damaged, Found, Item, Outcome, Skipped
from knowledge.sources.updates.risks import Exposure, identity, risk_reports

__all__ = ["Damaged", "Found", "Outcome", "Progress", "Skipped", "read_bytes", "read_paths"]

Progress = Callable[[int, int], object]  # is given the bytes read so far, and their total

_TRACKERS = (Source.BUGZILLA, Source.JIRA, Source.GITHUB)


def read_paths(
    paths: Iterable[Path | str], *, include_private: bool = False, progress: Progress | None = None
) -> Iterator[Outcome]:
    return _outcomes(_files(paths, progress), include_private)


def read_bytes(name: str, data: bytes, *, include_private: bool = False) -> Iterator[Outcome]:
    """Reads a download. `name`, a file's name or an address, is its origin."""
    files = unpack(io.BytesIO(data), name, named=True, folder=None, on_read=lambda _: None)
    return _outcomes(files, include_private)


def _files(paths: Iterable[Path | str], progress: Progress | None) -> Iterator[File | Damaged]:
    named = [Path(os.path.realpath(path)) for path in paths]
    listed = list(dict.fromkeys(chain.from_iterable(map(_walk, named))))
    sizes = {path: _size(path) for path in listed if isinstance(path, Path)}
    done, total, asked_for = 0, sum(sizes.values()), set(named)

    def advance(size: int) -> None:
        nonlocal done
        done = min(done + size, total)
        if progress:
            progress(done, total)

    yield from (fault for fault in listed if isinstance(fault, Damaged))
    for path, end in zip(sizes, accumulate(sizes.values()), strict=True):
        origin = str(path).encode(errors="replace").decode()
        try:
            with path.open("rb") as source:
                yield from unpack(
                    source, origin, named=path in asked_for, folder=path.parent, on_read=advance
                )
        except OSError as error:
            yield Damaged(_os_fault(error), origin)
        advance(end - done)


def _walk(path: Path) -> Iterator[Path | Damaged]:
    """The files of a folder in a fixed order, or else the path itself, which may be a pipe."""
    if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises where it may not look)
        yield path
        return
    faults: list[OSError] = []
    for folder, subfolders, names in os.walk(path, onerror=faults.append):
        subfolders[:] = sorted(name for name in subfolders if not is_hidden(name))
        yield from filter(
            os.path.isfile, (Path(folder, name) for name in sorted(names) if not is_hidden(name))
        )
    yield from (Damaged(_os_fault(error), str(error.filename)) for error in faults)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _os_fault(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _outcomes(files: Iterator[File | Damaged], include_private: bool) -> Iterator[Outcome]:
    joiner = _Joiner()
    for file in files:
        if isinstance(file, Damaged):
            yield file
            continue
        for piece in _named_after(file, _pieces(file, include_private)):
            if isinstance(piece, Exposure | Document):
                joiner.add(piece, file)
            else:
                yield from _placed(piece, file.origin)
    for item, origin in joiner.items():
        yield from _placed(item, origin)


def _pieces(file: File, include_private: bool) -> Iterator[Piece]:
    try:
        yield from read_file(file, include_private=include_private)
    except KnownbugError as error:
        yield Damaged(str(error))


def _named_after(file: File, pieces: Iterator[Piece]) -> Iterator[Piece]:
    """A tracker's report can be asked for by its file's name, if the file holds nothing else."""
    first = list(islice(pieces, 2))
    if (
        len(first) == 1
        and isinstance(first[0], Report)
        and first[0].source in _TRACKERS
        and not is_export(file)
    ):
        first[0] = msgspec.structs.replace(first[0], file_name=file.path.stem)
    return chain(first, pieces)


def _placed(item: Item, origin: str) -> Iterator[Outcome]:
    if isinstance(item, Skipped | Damaged):
        yield replace(item, origin=origin)
        return
    if isinstance(item, Withdrawal):
        yield Skipped("a restricted report (see `include_private`)", origin)
    yield Found(item, origin)


class _Joiner:
    """Holds what is spread over several files until all have been read."""

    def __init__(self) -> None:
        self._documents: list[Document] = []
        self._exposures: list[Exposure] = []
        self._origins: dict[str, str] = {}

    def add(self, piece: Exposure | Document, file: File) -> None:
        if isinstance(piece, Document):
            self._documents.append(piece)
        else:
            self._exposures.append(piece)
            self._origins.setdefault(identity(piece.risk), file.origin)

    def items(self) -> Iterator[tuple[Item, str]]:
        yield from read_documents(self._documents)
        for report in risk_reports(self._exposures):
            yield report, self._origins[report.id]
