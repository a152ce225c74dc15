"""What reading gives for each thing that it meets. An origin looks like `/data/all.tar.gz!bugs/12.xml`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Record


@dataclass(frozen=True, slots=True)
class Found:
    record: Record
    origin: str
    # It counts even if it was withdrawn as private: its tracker shows it now, or private reports are wanted.
    may_return: bool = False


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something left out on purpose. The reason is one of a few phrases, which a summary counts."""

    reason: str
    origin: str = ""
    stray: bool = False  # a README or the like, which nobody expects to be imported


@dataclass(frozen=True, slots=True)
class Damaged:
    """A file, or one item in it, that should have loaded and did not."""

    fault: str
    origin: str = ""


class FileFaultError(KnownbugError):
    """A fault that every item of a file has, so that reading on would only repeat it."""


STRAY = Skipped("not a format that knownbug reads", stray=True)
NO_COMMENTS = Skipped("a page with no public comments")

Outcome = Found | Skipped | Damaged

# What a format's reader yields. It does not know its origin, which `reading` adds.
Item = Record | Skipped | Damaged


@dataclass(frozen=True, slots=True)
class Fragment:
    """Part of an item, which is held until the import has read the files with the other parts."""

    value: object
    join: Callable[[list[tuple[Any, str]]], Iterable[tuple[Item, str]]]  # from and to pairs with an origin


Piece = Item | Fragment

_Read = TypeVar("_Read")


def or_else(items: Iterable[_Read], if_none: Skipped) -> Iterator[_Read | Skipped]:
    """The items, or why there are none: a reader that yields nothing did not recognise its file."""
    rest = iter(items)
    yield next(rest, if_none)
    yield from rest
