"""Divides a team's page into the faults that it tells of, and each of those into sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from knowledge.formats.markup.markdown import Block, as_text, parse_document, role_of, roles_of
from knowledge.formats.markup.text import sentences

_LABEL_LEVEL = 6  # a label becomes a heading of the lowest level
_NUMBERING = re.compile(r"^(?:[\d.]+\)?|[IVX]{1,4}[.)]) ")
# Bold words, a short line with a colon, a table's row or a field of the front matter may stand for a heading.
_LABEL = re.compile(
    r"""^(?: (?:\#{1,6}\ +)(?P<heading>[^\n]{1,80})$
          | (?P<underlined>\w[^\n]{1,60})\n[-=]{3,}$
          | (?P<item>[-*+]\ |\d\.\ )?(?:\*\*|__)(?P<bold>\w[^*_\n]{1,40}?)(?::(?:\*\*|__)|(?:\*\*|__)(?::|$))
          | \|\ *+\**(?P<cell>\w[\w ]{1,30}?):?\**\ *+\|(?=[^|\n]{8,2000}+\|\ *+$(?!\n\|?\ ?:?-))
          | (?P<plain>[A-Za-z][a-z]+(?:[ _][A-Za-z]+){0,2}):(?=\s) )""",
    re.VERBOSE | re.MULTILINE,
)
_FENCED = re.compile(r"(^ *(?:```|~~~)(?s:.*?)(?:\n *(?:```|~~~)|\Z))", re.MULTILINE)
_LAST_BAR = re.compile(r"(^#{6} [^\n]{1,40}\n[^|\n]{8,2000}+)\| *+$", re.MULTILINE)
_NOT_A_LABEL = re.compile(r"Error|[a-z ]+")  # as a log line or a wrapped sentence begins
_UNSTATED = re.compile(
    r"\W*(?:TODO|TBD|N/?A|none(?: yet| known)?|unknown|not (?:yet )?known|)\W*", re.IGNORECASE
)


@dataclass(slots=True)
class PageSection:
    heading: str
    level: int
    role: str
    blocks: list[Block] = field(default_factory=list)

    @property
    def text(self) -> str:
        return as_text(self.blocks)


@dataclass(frozen=True, slots=True)
class PagePart:
    """What a page says of one fault. Sections that state nothing are left out."""

    title: str
    sections: list[PageSection]

    def under(self, role: str) -> list[PageSection]:
        return [section for section in self.sections if section.role == role]


def labels_in(text: str) -> list[str]:
    """The headings of a Markdown text, and the labels that may stand for one."""
    return [label[label.lastgroup or 0].replace("_", " ") for label in _LABEL.finditer(text)]


def parse_page(text: str) -> tuple[dict[str, str], list[PagePart]]:
    """The fields of the front matter, and a part for each fault."""
    fields, blocks = parse_document(text, _with_labels_as_headings)
    named = [(key.replace("_", " ").capitalize(), value) for key, value in fields.items()]
    front = [
        PageSection(label, _LABEL_LEVEL, role_of(label), parse_document(value)[1])
        for label, value in named
        if role_of(label) in ("cause", "steps", "symptom") and len(value.split()) > 2
    ]
    return fields, _several_faults(blocks) or [_part(blocks, front)]


def _with_labels_as_headings(text: str) -> str:
    def promote(label: re.Match[str]) -> str:
        words = label["bold"] or label["cell"] or label["plain"]
        if not words or not role_of(words):
            return label[0]
        opens_paragraph = label.string.endswith("\n\n", 0, label.start())
        if label["plain"] and _NOT_A_LABEL.fullmatch(words) and not (opens_paragraph and words == "Error"):
            return label[0]
        return f"\n{'#' * _LABEL_LEVEL} {words}\n"

    parts = enumerate(_FENCED.split(text))
    return "".join(part if at % 2 else _LAST_BAR.sub(r"\1", _LABEL.sub(promote, part)) for at, part in parts)


def _several_faults(blocks: list[Block]) -> list[PagePart]:
    """A part for each fault, if the page repeats its sections under several headings. Else empty."""
    for tag in "h1", "h2", "h3":
        starts = [at for at, block in enumerate(blocks) if block.tag == tag]
        parts = [_part(blocks[start:end], [], titled=True) for start, end in pairwise([*starts, len(blocks)])]
        faults = [part for part in parts if _is_whole(part)]
        has_one_symptom = any(role_of(part.title) == "symptom" for part in parts if not _is_whole(part))
        if len(faults) > 1:
            are_its_causes = has_one_symptom and not any(part.under("symptom") for part in faults)
            return [] if are_its_causes else faults
    return []


def _is_whole(part: PagePart) -> bool:
    """Whether it has a remedy, and says what for. "Workaround 1" and "Workaround 2" are not two faults."""
    tells_of_a_fault = part.under("symptom") or part.under("cause") or part.under("")
    is_section = role_of(part.title.partition(": ")[0]) not in ("", "symptom") and len(part.title.split()) < 4
    has_both = part.under("cause") and part.under("symptom")
    return bool(not is_section and (has_both or (part.under("steps") and tells_of_a_fault)))


def _part(blocks: list[Block], front: list[PageSection], *, titled: bool = False) -> PagePart:
    """Divides blocks into sections. A subheading stays in its section, unless it names another role."""
    title, sections = "", [PageSection("", _LABEL_LEVEL + 1, "")]
    for position, block in enumerate(blocks):
        current = sections[-1]
        if block.type != "heading":
            current.blocks.append(block)
            continue
        heading, level = _NUMBERING.sub("", as_text([block])).rstrip(":"), int(block.tag[1])
        label, colon, rest = heading.partition(": ")  # "Root cause: an expired certificate"
        role = role_of(label)
        may_be_title = not role or (colon and role != "cause") or (level == 1 and len(heading.split()) > 2)
        if position == 0 and level < _LABEL_LEVEL and (titled or may_be_title):
            title = heading if titled else as_text([block])
        elif level > current.level and (
            current.role == "other" or (current.role and role in ("", current.role))
        ):
            current.blocks.append(block)
        else:
            sections.append(PageSection(label, level, role, parse_document(rest)[1]))
    stated = [section for section in sections if not _UNSTATED.fullmatch(section.text)]
    if any("went well" in section.heading.lower() for section in sections):  # a review of the response
        stated = [section for section in stated if "went wrong" not in section.heading.lower()]
    divided = [half for section in stated for half in _divided(section)]
    roles = {section.role for section in divided}
    return PagePart(title, [*(section for section in front if section.role not in roles), *divided])


def _divided(section: PageSection) -> Iterator[PageSection]:
    """Splits "Cause and resolution" after its first paragraph or sentence. Other sections stay whole."""
    blocks = section.blocks
    if section.role == "cause" and "steps" in roles_of(section.heading):
        if len(blocks) == 1 and blocks[0].type == "paragraph":
            first, *others = sentences(section.text)
            blocks = parse_document(f"{first}\n\n{' '.join(others)}")[1]
        if blocks[1:]:
            yield PageSection(section.heading, section.level, "cause", blocks[:1])
            yield PageSection(section.heading, section.level, "steps", blocks[1:])
            return
    yield section
