"""How layered products lay out their release notes, which differs from OpenShift's in two ways.

One page has many releases, each under a heading with its version. And a note may be a bullet, a paragraph or
an item with a title.
"""

import re
from dataclasses import dataclass

from knowledge.formats.markup.text import FENCE
from knowledge.sources.notes.outline import PAST_FAULT, Note, NoteTopic, Outliner, Part
from knowledge.sources.notes.references import ends_with_reference, is_reference, starts_with_reference
from knowledge.versions.products import Product, product_named
from knowledge.versions.version import Version

_TOPICS = {
    NoteTopic.OTHER: re.compile(r"\b(?:features|enhancements)\b", re.IGNORECASE),
    NoteTopic.KNOWN_ISSUES: re.compile(r"\bknown issues?\b", re.IGNORECASE),
    NoteTopic.FIXES: re.compile(
        r"\b(?:bug ?fix(?:es)?|(?:fixed|resolved) (?:issues?|bugs?))\b", re.IGNORECASE
    ),
    NoteTopic.MAINTENANCE: re.compile(r"^maintenance releases", re.IGNORECASE),
}
_ASIDE = re.compile(r"Additional resources|CVE", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.-])v?(\d{1,2})(?:\.|-(?=\d+\.))(\d{1,3})(?:\.(\d{1,3}))?")
# The words of a release's heading that are neither its product nor its version.
_HEADING_WORDS = re.compile(
    r"""\([^()]{0,40}\)|\{[\w-]{1,40}\}|\b(?:release\ notes|releases?|version|general\ availability|past
    |technology\ preview|new\ features|(?:and\ )?enhancements|bug\ fix(?:es)?|(?:fixed|resolved|known)\ issues
    |archive)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_PREPOSITION = re.compile(r"^(?:(?:for|in|of|the)\b ?)+")
_TITLED = re.compile(r"([^\n]{1,250}?)::(?: +(.*))?", re.DOTALL)
_LABEL = re.compile(r"(?:Bug fixes|Known issues|New features(?: and enhancements)?):", re.IGNORECASE)
# What carries on a note, though it is set as a bullet, a paragraph or a title of its own.
_SEQUEL = re.compile(
    r"""\W{0,2}(?: (?:As\ an?\ |Temporary\ |Possible\ |There\ is\ (?:currently\ )?no\ )?work-?\ ?around
    | To\ (?:work\ ?around|fix|mitigate|resolve|avoid) | Alternatively | For\ more\ (?:information|details)
    | (?:Cause|Consequence|Fix|Result|Solution)\W{0,2}(?::|$)
    | Example | Sample | Procedure | Prerequisites | Verification )""",
    re.VERBOSE | re.IGNORECASE,
)
_INTRODUCTION = re.compile(
    r"""\b(?:following|these\ are\ the|several|review\ the|no)\ (?:\w+\ ){0,2}(?:known|fixed|resolved)\ issues
    | ^the\ following\ (?:issues?|bugs?|problems)\ (?:ha|are|is|we) | ^these\ limitations
    | \bcomplete\ list\ of""",
    re.VERBOSE | re.IGNORECASE,
)
_STEP = re.compile(r"\d{1,2}\. ")
_MOST_LINES_AFTER_AN_ID = 20
_LONGEST_INTRODUCTION = 250  # characters
_MOST_WORDS_IN_A_TOPIC = 5  # of an item's title; a longer one is a note's, whatever its words
_MOST_WORDS_IN_A_COMPONENT = 2
_ITEM_LEVEL = 9  # below every heading


def product_in_heading(title: str) -> Product | None:
    """The product that a heading such as "Release notes for OADP 1.4.1" is about."""
    return product_named(_subject(title))


def _subject(title: str) -> str:
    """What a heading names before its version."""
    name = _HEADING_WORDS.sub(" ", _NUMBER.split(title)[0])
    return _PREPOSITION.sub("", " ".join(name.split()))


def _topic_in(title: str) -> NoteTopic | None:
    return next((topic for topic, words in _TOPICS.items() if words.search(title)), None)


@dataclass
class _Section:
    """A release's heading, while it is open."""

    part: Part
    level: int
    has_subheadings: bool = False


class ProductOutliner(Outliner):
    """Outlines a product's page. `stream` is the one that the whole page is about, if there is one."""

    def __init__(self, product: Product, stream: Version | None) -> None:
        super().__init__()
        self._product = product
        self._sections: list[_Section] = []
        self.parts[0].version = stream

    def add_heading(self, level: int, title: str) -> None:
        self._note, self._component = None, ""
        version = self._release_in(title)
        self._close_sections(level, is_release=version is not None)
        if version:
            self.parts.append(Part(title, version=version))
            self._sections.append(_Section(self.parts[-1], level))
        self._part = self._sections[-1].part if self._sections else self.parts[0]
        topic = _topic_in(title)
        is_within_topic = level > self._topic_level and self._topic is not NoteTopic.OTHER
        if topic or not is_within_topic:
            self._topic, self._topic_level = topic or NoteTopic.OTHER, level
        elif not version:
            self._add_title(title)
        if self._topic is NoteTopic.OTHER:
            self._part.preamble.append(title)

    def add_bullet(self, text: str) -> None:
        if self._topic is NoteTopic.OTHER:
            self._part.preamble.append(text)
        elif self._note and not self._note.lines:
            self._note.lines.append(text)
        else:
            super().add_bullet(text)

    def add_text(self, text: str) -> None:
        titled = None if text.startswith(FENCE) else _TITLED.fullmatch(text)
        title = titled[1] if titled else text.removesuffix(":") if _LABEL.fullmatch(text) else ""
        # "MTV 2.9 does not start" is a note's title.
        if self._release_in(title) and not _HEADING_WORDS.sub("", _NUMBER.split(title)[-1]).strip():
            self.add_heading(_ITEM_LEVEL - 1, title)
        elif len(title.split()) <= _MOST_WORDS_IN_A_TOPIC and _topic_in(title):
            self.add_heading(_ITEM_LEVEL, title)
        elif self._topic is NoteTopic.OTHER:
            self._part.preamble.append(text)
        elif titled and not _SEQUEL.match(title):
            self._add_title(title)
            if titled[2]:
                self._add_paragraph(titled[2])
        else:
            self._add_paragraph(f"{title}: {titled[2] or ''}".strip() if titled else text)

    def _release_in(self, title: str) -> Version | None:
        """The release that a heading opens. "Istio 1.20 support" and "From 1.2 to 1.3" open none."""
        numbers = _NUMBER.findall(title)
        if len(numbers) != 1 or (_subject(title) and product_in_heading(title) is not self._product):
            return None
        major, minor, patch = numbers[0]
        return Version(int(major), int(minor), int(patch) if patch else None, product=self._product.key)

    def _close_sections(self, level: int, *, is_release: bool) -> None:
        """Ends the releases that a heading is not under. Some have their topics at their own level."""
        while self._sections and (last := self._sections[-1]).level >= level:
            if last.level == level and not (is_release or last.has_subheadings):
                return
            self._sections.pop()
        if self._sections and level < _ITEM_LEVEL:
            self._sections[-1].has_subheadings = True

    def _add_title(self, title: str) -> None:
        """Opens a note with this title, or a group of notes if it is only a component's name."""
        if _ASIDE.match(title) and len(title.split()) <= _MOST_WORDS_IN_A_COMPONENT:
            self._note = None
        elif all(len(name.split()) <= _MOST_WORDS_IN_A_COMPONENT for name in title.split(" and ")):
            self._note, self._component = None, title
        else:
            self._note = Note(self._topic, self._component, [], is_bullet=False, title=title)
            self._part.notes.append(self._note)

    def _add_paragraph(self, text: str) -> None:
        if len(text) < _LONGEST_INTRODUCTION and _INTRODUCTION.search(text) and not ends_with_reference(text):
            self._note = None
        elif self._note and not self._ends_before(self._note, text):
            self._note.lines.append(text)
            self._in_sublist &= text.startswith(FENCE)
        else:
            self._start(text, is_bullet=False)

    def _ends_before(self, note: Note, paragraph: str) -> bool:
        """Whether a paragraph is another note. The plain text has lost the titles that would tell."""
        if (
            all(map(is_reference, note.lines))
            or _SEQUEL.match(paragraph)
            or paragraph.startswith((FENCE, "- "))
        ):
            return False
        is_closed = any(map(ends_with_reference, note.lines[-_MOST_LINES_AFTER_AN_ID:]))
        is_set_off = bool(note.is_bullet or note.title)
        if PAST_FAULT.match(paragraph):
            return is_closed or not is_set_off
        is_awaited = note.lines[-1].endswith(":") or is_reference(paragraph) or _STEP.match(paragraph)
        return is_closed and not (is_set_off or is_awaited)

    def _continues(self, note: Note, text: str) -> bool:
        last = note.lines[-1]
        if _SEQUEL.match(text) or (is_reference(text) and not note.is_bullet):
            return True
        if ends_with_reference(last) or starts_with_reference(text):
            return False
        in_sublist = self._in_sublist and not _SEQUEL.match(last.removeprefix("- "))
        return bool(note.title) or last.endswith(":") or (in_sublist and not PAST_FAULT.match(text))
