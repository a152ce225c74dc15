"""Finds the notes in the plain text of release notes, each with the headings that it stands under."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile

from knowledge.formats.markup.text import FENCE, tidy
from knowledge.sources.notes.references import ends_with_reference
from knowledge.versions.version import Version

NOTES_URL = (
    "https://docs.redhat.com/en/documentation/openshift_container_platform/{stream}/html/release_notes"
)
PRODUCT_NAME = re.compile(r"(?:Red Hat )*OpenShift Container Platform")
PAST_FAULT = re.compile(r"Previously\b|(?:Before|Prior to) this (?:update|release)", re.IGNORECASE)

HEADING = re.compile(r"(#{1,7}) (.+)")
_FIXES = re.compile(r"(?:bug fix(?:es)?|fixed (?:issues?|bugs?)|resolved issues?)", re.IGNORECASE)
_KNOWN = re.compile(r"(?:.{1,30} )?known issues|known issue", re.IGNORECASE)
_OTHER = re.compile(r"Updating|Upgrading|Enhancements?|(?:New f|F)eatures")  # at whatever level they stand
_RELEASE = re.compile(r"RH[SBE]A-\d|(?:Red Hat )?OpenShift(?: Container Platform)? \d\.\d{1,2}\.\d{1,3}\b")
_MOST_WORDS_IN_A_COMPONENT = 6
_LAYOUT = re.compile(r"\[[A-Z]{3,9}\]|-{2,4}|\+|[<=>]{7}(?: .*)?|")  # one page was published in mid-merge


class NoteTopic(Enum):
    FIXES = auto()
    KNOWN_ISSUES = auto()
    MAINTENANCE = auto()  # fixes, known issues and features in one list
    OTHER = auto()


@dataclass
class Note:
    topic: NoteTopic
    component: str
    lines: list[str]
    is_bullet: bool = True
    title: str = ""

    @property
    def text(self) -> str:
        return tidy("\n".join(self.lines))


@dataclass
class Part:
    """The section on one release or, with no heading, all that is said of the stream's first release."""

    heading: str = ""
    preamble: list[str] = field(default_factory=list)  # the lines outside any list of notes
    notes: list[Note] = field(default_factory=list)
    version: Version | None = None  # of a layered product


def outline(lines: Iterable[str], reader: "Outliner") -> list[Part]:
    rest = iter(lines)
    for line in rest:
        if line.lstrip().startswith(FENCE):
            code = takewhile(lambda line: not line.lstrip().startswith(FENCE), rest)
            reader.add_text("\n".join([FENCE, *code, FENCE]))
        elif heading := HEADING.fullmatch(line.rstrip()):
            reader.add_heading(len(heading[1]), heading[2].strip())
        elif line.startswith("* "):
            reader.add_bullet(line[2:].strip())
        elif not _LAYOUT.fullmatch(line.strip()):
            reader.add_text(line.strip())
    return reader.parts


class Outliner:
    """Groups the headings, bullets and paragraphs of OpenShift's release notes into parts and notes."""

    def __init__(self) -> None:
        self.parts = [Part()]
        self._part, self._part_level = self.parts[0], 0
        self._topic, self._topic_level = NoteTopic.OTHER, 0
        self._component = ""
        self._note: Note | None = None
        self._in_sublist = False

    def add_heading(self, level: int, title: str) -> None:
        self._note, self._component = None, ""
        if level < self._part_level:
            self._part, self._part_level = self.parts[0], 0
        if _RELEASE.match(title):
            self._part, self._part_level, self._topic = Part(title), level, NoteTopic.OTHER
            self.parts.append(self._part)
        elif _FIXES.fullmatch(title):
            self._topic, self._topic_level = NoteTopic.FIXES, level
        elif _KNOWN.fullmatch(title):
            self._topic, self._topic_level = NoteTopic.KNOWN_ISSUES, level
        elif level <= self._topic_level or self._topic is NoteTopic.OTHER or _OTHER.fullmatch(title):
            self._topic = NoteTopic.OTHER
        elif len(title.split()) <= _MOST_WORDS_IN_A_COMPONENT:
            self._component = title

    def add_bullet(self, text: str) -> None:
        if self._note and self._continues(self._note, text):
            self._note.lines.append(f"- {text}")
            self._in_sublist = True
        else:
            self._start(text, is_bullet=True)

    def add_text(self, text: str) -> None:
        if self._topic is NoteTopic.OTHER:
            self._part.preamble.append(text)
        if self._note and not (PAST_FAULT.match(text) and ends_with_reference(self._note.lines[-1])):
            self._note.lines.append(text)
            self._in_sublist &= text.startswith(FENCE)
        elif self._topic is not NoteTopic.OTHER:
            self._start(text, is_bullet=False)

    def _start(self, text: str, *, is_bullet: bool) -> None:
        self._note, self._in_sublist = Note(self._topic, self._component, [text], is_bullet), False
        self._part.notes.append(self._note)

    def _continues(self, note: Note, text: str) -> bool:
        """Whether a bullet is nested in the note. Such a list runs from a colon until the bug is named."""
        if not note.is_bullet or ends_with_reference(note.lines[-1]) or PAST_FAULT.match(text):
            return False
        is_fragment = not re.search(r"[.:)]", text[-3:]) and not ends_with_reference(text)
        return note.lines[-1].endswith(":") or self._in_sublist or is_fragment
