"""What a reply says, apart from how Slack, a terminal or a web page shows it.

Any string in a document may come from a user or a report. The renderers escape every one, so structure
can only be given with the types here.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import zip_longest

_FENCE = re.compile(r"```(?:[\w-]{1,20}[ \t]*(?=\n))?")


class Length(Enum):
    """How much a reply tells."""

    BRIEF = auto()  # in a channel, where a button gives the rest
    NORMAL = auto()
    FULL = auto()


class Tone(Enum):
    """A colour, which only ever repeats what the words say."""

    DANGER = auto()
    WARNING = auto()
    GOOD = auto()
    NEUTRAL = auto()


@dataclass(frozen=True, slots=True)
class Link:
    text: str
    url: str | None
    spelled_out: bool = False  # where nothing can be clicked, the address follows the text


@dataclass(frozen=True, slots=True)
class Strong:
    text: "Text"


@dataclass(frozen=True, slots=True)
class Aside:
    """A remark beside the text."""

    text: "Text"


@dataclass(frozen=True, slots=True)
class Code:
    """Lines to be shown exactly as they are."""

    text: str


@dataclass(frozen=True, slots=True)
class Prose:
    """A source's words, which may hold `inline code` and fenced blocks, and may be cut to fit."""

    text: str
    url: str | None = None  # where all of it can be read

    def pieces(self) -> Iterator[str | Code]:
        """Its paragraphs and code blocks, in order."""
        for position, piece in enumerate(_FENCE.split(self.text)):
            if piece.strip():
                yield Code(piece.strip("\n")) if position % 2 else piece.strip()


@dataclass(frozen=True, slots=True)
class Mention:
    """A Slack user or channel."""

    id: str
    is_channel: bool = False


Text = str | Link | Strong | Aside | Code | Prose | Mention | tuple["Text", ...]


@dataclass(frozen=True, slots=True)
class Button:
    """Only Slack shows buttons."""

    label: str
    action: str
    value: str


@dataclass(frozen=True, slots=True)
class Heading:
    """A title, with the lines that belong right under it."""

    text: Text
    url: str | None = None
    origin: str = ""  # "update risk", "saved by Kim"
    verdict: str = ""
    tone: Tone | None = None  # of the verdict
    remarks: tuple[Text, ...] = ()
    button: Button | None = None


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text
    button: Button | None = None


@dataclass(frozen=True, slots=True)
class Note:
    """Small print."""

    text: Text


@dataclass(frozen=True, slots=True)
class Item:
    """One entry of a section."""

    text: Text
    source: str = ""  # where it was stated: "comment 2"
    warning: str = ""  # to be read before the text: "untried, deletes things"
    tone: Tone | None = None
    badge: str = ""  # a word in that tone, before the text: "critical"
    details: tuple["Part", ...] = ()  # shown under the text, and the first thing to go if room is short
    without_details: Text = ""  # follows the text once the details have gone
    button: Button | None = None  # goes with the details
    pinned: bool = False  # stays when the items around it are left out
    needs_next: bool = False  # is never shown without the item after it


class Layout(Enum):
    LIST = auto()
    STEPS = auto()  # a list whose items are shown whole or not at all
    NUMBERED = auto()  # a checklist, whose items refer to each other by number
    INLINE = auto()  # items that are short enough to share the label's line
    ROWS = auto()  # search results and the like, each with a bullet or a colour
    TABLE = auto()  # each item's text is a tuple of cells, and so is the label


@dataclass(frozen=True, slots=True)
class Section:
    label: Text
    items: tuple[Item, ...]
    layout: Layout = Layout.LIST
    rest: Text = " do not fit here."  # follows "3 more" if items are left out
    left_out: int = 0
    remark: str = ""  # follows the label, less prominently

    def aligned(self) -> list[str]:
        """A table's label and items as lines, with the cells in columns."""
        texts = (self.label, *(item.text for item in self.items))
        rows = [list(map(plain, text)) if isinstance(text, tuple) else [plain(text)] for text in texts]
        widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
        return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]

    @property
    def shown(self) -> tuple[Item, ...]:
        """Its items, with one more that counts those left out."""
        if not self.left_out:
            return self.items
        count = Item(Aside((f"{self.left_out:,} more", self.rest)))
        # Pinned items at the end came after those that are left out.
        end = len(self.items)
        while end and self.items[end - 1].pinned and self.layout is Layout.STEPS:
            end -= 1
        return (*self.items[:end], count, *self.items[end:])


@dataclass(frozen=True, slots=True)
class Buttons:
    buttons: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Divider:
    """A line between a bug that is shown in full and the others."""


Part = Heading | Paragraph | Note | Section | Buttons | Divider


@dataclass(frozen=True, slots=True)
class Document:
    summary: str  # one line, for a notification or a page's title
    parts: tuple[Part, ...]


def notice(text: str, button: Button | None = None) -> Document:
    """A document of one short paragraph, which may hold `code`."""
    return Document(text, (Paragraph(text, button),))


def joined(separator: str, texts: Iterable[Text | None]) -> tuple[Text, ...]:
    """The texts that are not empty, with the separator between them."""
    return tuple(piece for text in texts if text for piece in (separator, text))[1:]


def plain(text: Text) -> str:
    """The words alone."""
    match text:
        case str():
            return text
        case tuple():
            return "".join(map(plain, text))
        case Mention():
            return text.id
        case _:
            return plain(text.text)
