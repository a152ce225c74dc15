"""The files behind paths, standard input and uploads, each with the name that evidence calls it by."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO

from knowledge.formats.archives import unpack
from knowledge.formats.file import File
from knowledge.formats.folders import read_files
from knowledge.formats.outcomes import Damaged
from knowledge.model.errors import KnownbugError

STANDARD_INPUT = "-"

Named = tuple[File | Damaged, str]


def files_at(
    paths: Iterable[Path | str], progress: Callable[[int, int], object] | None = None
) -> Iterator[Named]:
    """A name begins with the last part of the path that was given, so a report tells nothing of the disk."""
    given = list(dict.fromkeys(map(str, paths)))
    on_disk = [Path(path) for path in given if path != STANDARD_INPUT]
    for path in on_disk:
        if not path.exists():
            raise KnownbugError(f"{path} does not exist.")
    if STANDARD_INPUT in given:
        yield from files_in("(standard input)", sys.stdin.buffer)
    parents = sorted({str(path.resolve().parent).rstrip(os.sep) + os.sep for path in on_disk}, key=len)
    for file in read_files(on_disk, progress):
        parent = next(filter(file.origin.startswith, parents), "")
        yield file, file.origin.removeprefix(parent)


def files_in(name: str, source: IO[bytes] | io.BufferedIOBase, most_mb: int | None = None) -> Iterator[Named]:
    for file in unpack(source, name, named=True, folder=None, on_read=lambda _: None, most_mb=most_mb):
        yield file, file.origin
