"""Release notes in AsciiDoc, whole or modular. They are rendered as the plain-text edition would be."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from knowledge.formats.markup.text import FENCE, linked, outside_code, unbolded
from knowledge.model.records import Record
from knowledge.sources.notes.notices import read_notices
from knowledge.sources.notes.outline import outline
from knowledge.sources.notes.preprocessor import CODE_DELIMITER, Include, Preprocessor
from knowledge.sources.notes.records import note_records, stream_of
from knowledge.text.ids import find_bug_ids

_HEADING = re.compile(r"(={1,6})\s++(.+)")
_BOLD_HEADING = re.compile(r"\*([^*]{1,80})\*")  # how the older notes name a component
_LIST_ITEM = re.compile(r"\s*+(\*{1,5}|-|\.{1,5}|\d{1,2}\.|<\d{1,2}>)\s++(.*)")
_LAYOUT = re.compile(r"\[[^\]]*+\]\]?|\+|--|={4,}|\*{4,}|_{4,}|\|={3,}|'''|(?:toc|image)::.*|")
_BLOCK_TITLE = re.compile(r"\.[A-Z].*")
_LINK = re.compile(
    r"(?:link:|xref:|(?=https?://))\s?([^\s\[\]]{1,500}+)\s?\[\[?((?:[^\[\]]|\[[^\[\]]{0,50}\]){0,400}+)\]"
    r"|<<[\w#./-]{1,200}+, ?([^<>]{1,200}+)>>"
)
_MACRO = re.compile(r"\b(?:pass:[a-z,]{0,12}|kbd:|btn:)\[([^\[\]]{0,200}+)\]|\blink:(?=http)")
_PASSTHROUGH = re.compile(r"`\+([^`]{1,500}?)\+`")
_EMPHASIS = re.compile(r"(?<![^\s(])_([^_\n]{1,80}+)_(?![^\s.,:;)])")


def read_asciidoc(text: str, name: str, include: Include) -> list[Record]:
    """The notes and releases of one document. `name` is its file's, which may tell the stream."""
    stream = stream_of(name, text)
    lines = list(_plain_lines(_blocks(Preprocessor(include, str(stream)).lines(text))))
    return [*note_records(outline(lines), stream, edition=""), *read_notices(lines, stream, "")]


def _blocks(lines: Iterator[str]) -> Iterator[list[str]]:
    """A block of code, or the wrapped lines of one heading, list item or paragraph."""
    block: list[str] = []
    for line in lines:
        delimiter, is_layout = CODE_DELIMITER.fullmatch(line), _LAYOUT.fullmatch(line)
        stands_alone = _HEADING.match(line) or (not block and _is_title(line))
        if block and (delimiter or is_layout or stands_alone or _LIST_ITEM.match(line)):
            yield block
            block = []
        if delimiter:
            yield [FENCE, *takewhile(delimiter[1].__ne__, lines), FENCE]
        elif stands_alone:
            yield [line]
        elif not is_layout:
            block.append(line)
    if block:
        yield block


def _is_title(line: str) -> bool:
    return bool(_BLOCK_TITLE.fullmatch(line) or (_BOLD_HEADING.fullmatch(line) and line[-2] not in ".:"))


def _plain_lines(blocks: Iterable[list[str]]) -> Iterator[str]:
    marker, number = "", 0  # the first bullet under a heading sets the marker of its notes
    for block in blocks:
        text = " ".join(line.strip().removesuffix(" +") for line in block)
        if block[0] == FENCE:
            yield from block
        elif heading := _HEADING.fullmatch(text):
            marker = ""
            yield f"{'#' * len(heading[1])} {_inline(heading[2])}"
        elif _is_title(text):
            yield f"####### {text.strip('*')}" if text[0] == "*" else _inline(text[1:]) + ":"
        elif item := _LIST_ITEM.fullmatch(text):
            marker = marker or (item[1] if item[1] in ("*", "-") else "")
            number = 0 if item[1] == marker else number + (item[1] == ".")
            lead = "*" if item[1] == marker else f"{number}." if item[1] == "." else _lead(item[1])
            yield f"{lead} {_inline(item[2])}"
        else:
            yield " " + _inline(text)


def _lead(marker: str) -> str:
    return marker if marker[0] in "<0123456789" else "-"


def _inline(text: str) -> str:
    text = _LINK.sub(_link, _PASSTHROUGH.sub(r"`\1`", text))
    text = _MACRO.sub(lambda found: found[1] or "", text)
    return outside_code(text, lambda prose: _EMPHASIS.sub(r"\1", unbolded(prose)))


def _link(found: re.Match[str]) -> str:
    """A link as plain text. One to a bug or an erratum becomes its name alone."""
    url, label = found[1] or "", (found[2] or found[3] or "").strip("*^[ ")
    if re.fullmatch(r"[\w#* -]{0,20}\d|", label) and (bugs := find_bug_ids(url) + find_bug_ids(label)):
        return min(bugs, key=_is_mistyped)
    return label if "/errata/" in url and label else linked(label, url)


def _is_mistyped(bug: str) -> bool:
    """Whether a Bugzilla id lacks the seven digits that all of OpenShift 4's have."""
    return bug.startswith("BZ#") and len(bug) != len("BZ#1234567")
