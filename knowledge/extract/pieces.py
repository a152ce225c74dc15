"""A report as the extractors read it: posts made of sentences, commands and output."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from knowledge.extract.commands import mark_commands


class Form(StrEnum):
    SENTENCE = auto()
    COMMAND = auto()
    BLOCK = auto()  # fenced by its writer
    OUTPUT = auto()  # logs, traces, tables and settings


class Section(StrEnum):
    """The part of a template that a piece stands in. `data/extract/text/headings.txt` has the headings."""

    NONE = auto()
    PROBLEM = auto()
    FAULT = auto()
    CAUSE = auto()
    VERSION = auto()
    PLATFORM = auto()
    FREQUENCY = auto()
    REPRODUCTION = auto()  # also a tester's verification
    ACTUAL = auto()
    EXPECTED = auto()
    OTHER = auto()
    WORKAROUND = auto()
    SOLUTION = auto()
    PATCH = auto()
    FAILED = auto()
    AUDIENCE = auto()
    IMPACT = auto()
    EXPOSURE = auto()
    REGRESSION = auto()
    BOILERPLATE = auto()


@dataclass(slots=True)
class Piece:
    form: Form
    text: str
    lowered: str  # empty for all but sentences
    section: Section
    paragraph: int
    bullet: str = ""  # of a piece that opens a list item
    of_another_bug: bool = False

    @property
    def is_sentence(self) -> bool:
        return self.form is Form.SENTENCE

    @property
    def is_question(self) -> bool:
        return self.lowered.rstrip(")! ").endswith("?")


@dataclass(slots=True)
class Post:
    """The description, or one comment."""

    source: str
    number: int  # 0 for the description
    text: str
    pieces: list[Piece]

    @property
    def sentences(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.form is Form.SENTENCE]


def cited_comments(lowered: str) -> list[int]:
    return [int(number) for number in re.findall(r"comment #?(\d{1,5})", lowered)]


def quote(pieces: Iterable[Piece]) -> str:
    """The pieces in their writer's words, with lists as lists and commands as code."""
    parts = []
    for is_sentence, group in groupby(pieces, key=lambda piece: piece.is_sentence):
        if is_sentence:
            joined = "".join((f"\n{p.bullet} " if p.bullet else " ") + p.text for p in group)
            parts.append(mark_commands(joined.strip()))
        else:
            parts.append("```\n" + "\n".join(piece.text for piece in group) + "\n```")
    text = "\n".join(parts)
    is_list = "\n- " in text or "\n* " in text
    return text if is_list else text.removeprefix("- ").removeprefix("* ")
