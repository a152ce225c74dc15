"""Tells YAML and JSON from logs and talk, and takes them out of their surroundings, keeping line numbers."""

import re
from collections.abc import Iterator

COLOUR = re.compile(r"\x1b\[[\d;]*m")
FENCE = re.compile(r"```(?:[a-z]{1,12}$)?", re.MULTILINE)

_PREAMBLE = 10  # lines of talk, prompts and warnings that may come before a document
_START = re.compile(r'^(?:(?P<yaml>apiVersion: \S+|kind: \w+)[ ]*(?:#.*)?$|\{\s*"|\[\s*\{)', re.MULTILINE)
_DOCUMENT_KEY = re.compile(r'"(?:apiVersion|resourceVersion|alertname|items|groups)":')
_JSON = re.compile(r"\s*[{\[]")
_NEXT_JSON = re.compile(r"\n(?<=[}\]]\n)(?=\s*[{\[])(?![ \t])")


def as_printed(text: str) -> str:
    """Without the colours of a terminal and the hard spaces of a web page that it was copied from."""
    return COLOUR.sub("", text).replace("\xa0", " ")


def holds_document(head: str) -> bool:
    """A log of JSON lines is none, nor is one that quotes a manifest somewhere."""
    text = FENCE.sub("\n", as_printed(head))
    start = _START.search(text)
    if not start or text.count("\n", 0, start.start()) > _PREAMBLE:
        return False
    line = text[start.start() :].partition("\n")[0].rstrip()
    return bool(start["yaml"] or not line.endswith("}") or _DOCUMENT_KEY.search(line))


def documents_in(text: str) -> str:
    """The text without the talk around its code blocks, or the prompt before its start."""
    start = _START.search(text)
    if "```" in text[: start.start() if start else None]:
        parts = FENCE.split(text)
        return "".join(part if at % 2 else "\n" * part.count("\n") for at, part in enumerate(parts))
    return "\n" * text.count("\n", 0, start.start()) + text[start.start() :] if start else text


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def json_documents(text: str) -> Iterator[tuple[str, int]]:
    """Each with its first line. The outputs of several commands are often saved in one file."""
    line = 1
    for document in _NEXT_JSON.split(text):
        yield document, line
        line += document.count("\n") + 1
