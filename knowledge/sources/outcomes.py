"""What reading gives for each thing that it meets. An origin looks like `/data/all.tar.gz!bugs/12.xml`."""

from dataclasses import dataclass

from knowledge.records import Record


@dataclass(frozen=True, slots=True)
class Found:
    record: Record
    origin: str


@dataclass(frozen=True, slots=True)
class Skipped:
    """Left out on purpose. The reason is one of a few phrases, so that a summary can count them."""

    reason: str
    origin: str = ""
    stray: bool = False  # a README or the like, which nobody expects to be imported


@dataclass(frozen=True, slots=True)
class Damaged:
    """A file, or one item in it, that should have loaded and did not."""

    fault: str
    origin: str = ""


STRAY = Skipped("not a format that knownbug reads", stray=True)

Outcome = Found | Skipped | Damaged

# What a format's reader yields. It does not know its origin, which `reading` adds.
Item = Record | Skipped | Damaged
