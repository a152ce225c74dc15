"""Release notes in AsciiDoc, whole or modular. They are rendered as the plain-text edition would be."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from knowledge.formats.markup.text import FENCE, linked, outside_code, unbolded
from knowledge.model.records import Record
from knowledge.sources.notes.preprocessor import CODE_DELIMITER, Include, Preprocessor
from knowledge.sources.notes.product_outline import product_in_heading
from knowledge.sources.notes.records import openshift_records, product_records, stream_of
from knowledge.text.ids import find_bug_ids, find_errata
from knowledge.versions.products import Product, product_of_page

COMMON_ATTRIBUTES = "_attributes/common-attributes.adoc"

_HEADING = re.compile(r"(={1,6})\s++(.+)")
_BOLD_HEADING = re.compile(r"\*([^*]{1,80})\*")  # how the older notes name a component
_LIST_ITEM = re.compile(r"\s*+(\*{1,5}|-|\.{1,5}|\d{1,2}\.|<\d{1,2}>)\s++(.*)")
_LAYOUT = re.compile(r"\[[^\]]*+\]\]?|\+|--|={4,}|\*{4,}|_{4,}|\|={3,}|'''|(?:toc|image)::.*|")
_BLOCK_TITLE = re.compile(r"\.[^\s.].*")
_LINK = re.compile(
    r"(?:link:|xref:|(?=https?://))\s?([^\s\[\]]{1,500}+)\s?\[\[?((?:[^\[\]]|\[[^\[\]]{0,50}\]){0,400}+)\]"
    r"|<<[\w#./-]{1,200}+, ?([^<>]{1,200}+)>>"
)
_MACRO = re.compile(r"\b(?:pass:[a-z,]{0,12}|kbd:|btn:)\[([^\[\]]{0,200}+)\]|\blink:(?=http)")
_PASSTHROUGH = re.compile(r"`\+([^`]{1,500}?)\+`")
_EMPHASIS = re.compile(r"(?<![^\s(])_([^_\n]{1,80}+)_(?![^\s.,:;)])")


def read_asciidoc(text: str, path: str, include: Include, product: Product | None = None) -> list[Record]:
    """The notes and releases of one document. Its `path` may tell the product and the stream."""
    name = path.rpartition("/")[2]
    if product := product or product_of_page(path):
        return product_records(_product_lines(text, include), product, name, edition="")
    stream = stream_of(name, text)
    lines = list(_plain_lines(_blocks(Preprocessor(include, str(stream)).lines(text)), title_mark=":"))
    return openshift_records(lines, stream, edition="")


def product_in_title(text: str, include: Include) -> Product | None:
    """The layered product that a document's first heading names."""
    headings = (line for line in _product_lines(text, include) if line.startswith("#"))
    return product_in_heading(next(headings, "").lstrip("# "))


def _product_lines(text: str, include: Include) -> Iterator[str]:
    """A product's page as plain text. A lone module needs the attributes that its page would include."""
    if "attributes.adoc[" not in text:
        text = f"include::{COMMON_ATTRIBUTES}[]\n{text}"
    lines = Preprocessor(include, "", reads_cited_bugs=True).lines(text)
    return _plain_lines(_blocks(lines), title_mark="::")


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


def _plain_lines(blocks: Iterable[list[str]], title_mark: str) -> Iterator[str]:
    marker, number = "", 0  # the first bullet under a heading sets the marker of its notes
    for block in blocks:
        text = " ".join(line.strip().removesuffix(" +") for line in block)
        if block[0] == FENCE:
            yield from block
        elif heading := _HEADING.fullmatch(text):
            marker = ""
            yield f"{'#' * len(heading[1])} {_inline(heading[2])}"
        elif _is_title(text):
            yield f"####### {text.strip('*')}" if text[0] == "*" else _inline(text[1:]) + title_mark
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
    is_id = re.fullmatch(r"\(?[\w#* -]{0,20}\d\)?|", label)
    if is_id and (bugs := find_bug_ids(url) + find_bug_ids(label)):
        bug = min(bugs, key=_is_mistyped)
        return f"({bug})" if label.startswith("(") else bug
    if "/errata/" in url and label:
        return label if find_errata(label) else " ".join([label, *(f"({one})" for one in find_errata(url))])
    return linked(label, url)


def _is_mistyped(bug: str) -> bool:
    """Whether a Bugzilla id lacks the seven digits that all of OpenShift 4's have."""
    return bug.startswith("BZ#") and len(bug) != len("BZ#1234567")
