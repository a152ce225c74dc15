"""The plain files below some paths, archives' members included."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, chain
from pathlib import Path

from knowledge.formats.archives import is_hidden, unpack
from knowledge.formats.file import File
from knowledge.formats.outcomes import Damaged

Progress = Callable[[int, int], object]  # is given the bytes read so far, and their total


def read_files(paths: Iterable[Path | str], progress: Progress | None = None) -> Iterator[File | Damaged]:
    """Yields each file, to be read before the next is asked for, and a fault for what cannot be opened."""
    named = [Path(os.path.realpath(path)) for path in paths]
    listed = list(dict.fromkeys(chain.from_iterable(map(list_files, named))))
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


def list_files(path: Path) -> Iterator[Path | Damaged]:
    """The files of a folder in a fixed order, or else the path itself, which may be a pipe."""
    if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises where it may not look)
        yield path
        return
    faults: list[OSError] = []
    roots = [path]
    for folder, subfolders, names in os.walk(path, onerror=faults.append, followlinks=True):
        visible = (name for name in sorted(subfolders) if not is_hidden(name))
        subfolders[:] = [name for name in visible if _may_enter(Path(folder, name), roots)]
        yield from filter(
            os.path.isfile, (Path(folder, name) for name in sorted(names) if not is_hidden(name))
        )
    yield from (Damaged(_os_fault(error), str(error.filename)) for error in faults)


def _may_enter(folder: Path, roots: list[Path]) -> bool:
    """Whether a folder is new to the walk. A link is if it leads away from all `roots`, which it joins."""
    if not os.path.islink(folder):  # noqa: PTH114 (as above)
        return True
    target = Path(os.path.realpath(folder))
    if any(target.is_relative_to(root) or root.is_relative_to(target) for root in roots):
        return False
    roots.append(target)
    return True


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _os_fault(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
