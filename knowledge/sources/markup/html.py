"""HTML as text. Tags are found by one bounded pattern: `html.parser` takes quadratic time on broken ones."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape

from knowledge.sources.markup.text import fenced, linked, tidy

_TOKEN = re.compile(
    r"""
      <!--.*?(?:-->|\Z)
    | <(?P<unseen>script|style|template|textarea|select)\b.*?(?:</(?P=unseen)\s{0,9}>|\Z)
    | <[!?][^<>]*+>
    | <(?P<closing>/?)(?P<name>[a-z][a-z0-9]*+)(?P<attributes>(?:[^<>"]++|"[^"<]*+")*+)>
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_BREAKS = {"br", "div", "tr", "li", "dt", "dd", "title", "caption", "section", "form", "hr"}
_PARAGRAPHS = {"p", "ul", "ol", "table", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    closing: bool
    attributes: str

    def get(self, attribute: str) -> str:
        found = re.search(
            rf"""\s{attribute}=(?:"([^"]*+)|'([^']*+)|(\S++))""", self.attributes, re.IGNORECASE
        )
        return _unescape(found[found.lastindex or 0]) if found else ""

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()


def tokens(html: str) -> Iterator[Tag | str]:
    """The tags and the text between them, less comments, scripts and the like."""
    at = 0
    for found in _TOKEN.finditer(html):
        yield _unescape(html[at : found.start()])
        if found["name"]:
            yield Tag(found["name"].lower(), bool(found["closing"]), found["attributes"])
        at = found.end()
    yield _unescape(html[at:])


def html_to_text(html: str) -> str:
    writer = TextWriter()
    for token in tokens(html):
        writer.write(token)
    return writer.text()


class TextWriter:
    """Lays tokens out as a browser would, with table cells parted by `|`."""

    def __init__(self, *, links: bool = True) -> None:
        self._links = links
        self._parts: list[str] = []
        self._code: list[str] | None = None
        self._link: tuple[int, str] | None = None

    def write(self, token: Tag | str) -> None:
        if self._code is not None:
            self._write_code(token, self._code)
        elif isinstance(token, str):
            self._write_words(token)
        elif token.name == "pre" and not token.closing:
            self._code = []
        elif token.name == "a":
            self._write_link(token)
        elif mark := _mark(token):
            self._parts.append(mark)

    def write_verbatim(self, text: str) -> None:
        self._parts.append(f"\n{text}\n")

    def text(self) -> str:
        text = "".join(self._parts) + fenced("".join(self._code or ()))
        return tidy(re.sub(r"\n{3,}", "\n\n", text))

    def _write_words(self, words: str) -> None:
        words = re.sub(r"\s+", " ", words)
        if not self._parts or self._parts[-1].endswith(("\n", " ")):
            words = words.lstrip()
        if words:
            self._parts.append(words)

    def _write_code(self, token: Tag | str, code: list[str]) -> None:
        if isinstance(token, str):
            code.append(token)
        elif token.name == "br":
            code.append("\n")
        elif token.name == "pre":
            self._parts.append(fenced("".join(code)))
            self._code = None

    def _write_link(self, tag: Tag) -> None:
        if not tag.closing:
            self._link = (len(self._parts), tag.get("href")) if self._links else None
        elif self._link:
            start, url = self._link
            self._parts[start:] = filter(None, [linked("".join(self._parts[start:]).strip(), url)])
            self._link = None


def _mark(tag: Tag) -> str:
    if tag.name in ("code", "tt"):
        return "`"
    if tag.name in ("td", "th"):
        return " | " if tag.closing else ""
    if tag.name == "li":
        return "" if tag.closing else "\n- "
    return "\n\n" if tag.name in _PARAGRAPHS else "\n" if tag.name in _BREAKS else ""


def _unescape(text: str) -> str:
    try:
        return unescape(text)
    except ValueError:  # a character's number with thousands of digits
        return text
