"""Reads XML one element at a time. Entities are refused, and a DTD is never fetched."""

import re
from collections.abc import Iterator
from typing import TextIO
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from knowledge.model.errors import KnownbugError

MAX_DEPTH = 100

# Trackers export the control characters that people pasted, raw or as references, though XML forbids both.
_FORBIDDEN = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&\#(?:0?[0-8]|1[124-9]|2\d|3[01]|x0?[0-8bcef]|x1[0-9a-f]);",
    re.IGNORECASE,
)


def xml_elements(text: TextIO, tag: str) -> Iterator[tuple[Element, Element]]:
    """Each complete element with this tag, and the root. It is dropped when the next is asked for."""
    ancestors: list[Element] = []
    try:
        for event, element in iterparse(_CleanText(text), events=("start", "end")):
            if event == "start":
                ancestors.append(element)
                if len(ancestors) > MAX_DEPTH:
                    raise KnownbugError(f"the XML is nested too deep: the limit is {MAX_DEPTH} levels")
            elif ancestors.pop().tag == tag and ancestors:
                yield element, ancestors[0]
                ancestors[-1].remove(element)
    except DefusedXmlException as error:
        raise KnownbugError("the XML declares entities, which are refused") from error
    except ParseError as error:
        raise KnownbugError(f"not well-formed XML: {error}") from error


def texts(element: Element, path: str) -> tuple[str, ...]:
    """The text of every element at `path` that has any."""
    return tuple(text for found in element.iterfind(path) if (text := (found.text or "").strip()))


def text_of(element: Element, path: str) -> str:
    return element.findtext(path, "").strip()


class _CleanText:
    """The text without what the parser would stumble over: forbidden characters, and space at the start."""

    def __init__(self, text: TextIO) -> None:
        self._text, self._started = text, False

    def read(self, size: int = -1, /) -> str:
        chunk = self._text.read(size) + self._text.readline(size)  # to a line's end: keeps references whole
        mended = _FORBIDDEN.sub("", chunk if self._started else chunk.lstrip())
        self._started = True
        return mended or (chunk and " ")  # nothing at all would mean the end
