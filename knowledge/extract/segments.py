"""A report as the extractors read it: posts made of sentences, commands and output."""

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


class Heading(StrEnum):
    """The part of a template that a segment stands in. `data/extract/text/headings.txt` has the headings."""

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
class Segment:
    form: Form
    text: str
    lowered: str  # empty for all but sentences
    section: Heading
    paragraph: int
    bullet: str = ""  # of a segment that opens a list item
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
    segments: list[Segment]

    @property
    def sentences(self) -> list[Segment]:
        return [segment for segment in self.segments if segment.form is Form.SENTENCE]


def quote(segments: Iterable[Segment]) -> str:
    """The segments in their writer's words, with lists as lists and commands as code."""
    parts = []
    for is_sentence, group in groupby(segments, key=lambda segment: segment.is_sentence):
        if is_sentence:
            joined = "".join((f"\n{p.bullet} " if p.bullet else " ") + p.text for p in group)
            parts.append(mark_commands(joined.strip()))
        else:
            parts.append("```\n" + "\n".join(segment.text for segment in group) + "\n```")
    text = "\n".join(parts)
    is_list = "\n- " in text or "\n* " in text
    return text if is_list else text.removeprefix("- ").removeprefix("* ")
