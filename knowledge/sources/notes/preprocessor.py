"""AsciiDoc's first pass: comments, conditions, attributes and includes."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from knowledge.text import wordlists

Include = Callable[[str], str | None]  # gives the text of "modules/x.adoc", or None if it is not to be had

CODE_DELIMITER = re.compile(r"(-{4,}|\.{4,}|```)[a-z]{0,20}")
_INCLUDE = re.compile(r"include::([^\[\n]{1,300})\[(?:[^\]\n]{0,100}?leveloffset=([+-]?\d))?")

_DEEPEST_INCLUDE = 8
_LONGEST_VALUE = 200  # attributes may be defined by other attributes, and so grow without end
_DEFINITION = re.compile(r":([\w-]{1,60})(!?):(?: (.*))?")
_CONDITION = re.compile(r"(ifdef|ifndef|ifeval|endif)::([^\[]{0,200})\[(.*)\]")
_REFERENCE = re.compile(r"(?<!\$)\{([\w-]{1,60})\}")
_CITED_BUG = re.compile(r"// {0,3}\(?(?:link:)?https://[\w.]{1,60}/browse/([A-Z]{2,12}-\d{1,9})\S{0,30}")
_HEADING = re.compile(r"={1,6}(?= )")


class Preprocessor:
    """Reads as the build of OpenShift Container Platform's documentation does. Names ignore letter case."""

    def __init__(self, include: Include, stream: str, *, reads_cited_bugs: bool = False) -> None:
        """With `reads_cited_bugs`, a comment that links to a bug right under a note is its reference."""
        self._reads_cited_bugs = reads_cited_bugs
        defaults = wordlists.table("sources/asciidoc_attributes")
        self._attributes = {name.lower(): values[0] for name, values in defaults.items()}
        self._attributes |= {"nbsp": " ", "empty": "", "openshift-enterprise": "", "product-version": stream}
        self._include = include
        self._included: set[str] = set()

    def lines(self, text: str, offset: int = 0, depth: int = 0) -> Iterator[str]:
        for line, is_code in self._published(text):
            if is_code:
                yield line.replace("{product-version}", self._attributes.get("product-version", ""))
            elif included := _INCLUDE.match(line):
                yield from self._lines_of(self._expand(included[1]), offset + int(included[2] or 0), depth)
            elif definition := _DEFINITION.fullmatch(line):
                self._define(*definition.groups(""))
            elif heading := _HEADING.match(line):
                yield "=" * max(1, heading.end() + offset) + self._expand(line[heading.end() :])
            else:
                yield self._expand(line)

    def _lines_of(self, path: str, offset: int, depth: int) -> Iterator[str]:
        """The lines of an included file, the first time only, so that a cycle ends."""
        if depth < _DEEPEST_INCLUDE and path not in self._included:
            self._included.add(path)
            yield from self.lines(self._include(path) or "", offset, depth + 1)
            yield ""

    def _published(self, text: str) -> Iterator[tuple[str, bool]]:
        """The lines that a reader would see, and whether each is code. Comments hold unpublished notes."""
        closing, hidden_at, depth = "", 0, 0
        for before, line in pairwise(["", *map(str.rstrip, text.removeprefix("\ufeff").splitlines())]):
            if closing == "//":
                closing = "" if line.startswith("////") else closing
            elif condition := _CONDITION.fullmatch(line):
                if condition[1] == "endif":
                    hidden_at, depth = 0 if hidden_at == depth else hidden_at, max(0, depth - 1)
                elif condition[1] == "ifeval" or not condition[3]:
                    depth += 1
                    hidden_at = hidden_at or (0 if self._holds(condition) else depth)
                elif self._holds(condition) and not hidden_at:
                    yield condition[3], False
            elif hidden_at:
                continue
            elif closing:
                closing = "" if line == closing else closing
                yield line, True
            elif (
                self._reads_cited_bugs
                and (cited := _CITED_BUG.fullmatch(line))
                and before[:2] not in ("", "//")
            ):
                yield from (("", False), (cited[1], False))
            elif line.startswith("//"):
                closing = "//" if line.startswith("////") and not line.strip("/") else ""
            else:
                closing = opening[1] if (opening := CODE_DELIMITER.fullmatch(line)) else ""
                yield line, bool(closing)

    def _holds(self, condition: re.Match[str]) -> bool:
        if condition[1] == "ifeval":
            return True
        is_set = (name in self._attributes for name in re.split("[,+]", condition[2].lower()))
        return (all(is_set) if "+" in condition[2] else any(is_set)) == (condition[1] == "ifdef")

    def _define(self, name: str, unset: str, value: str) -> None:
        if unset:
            self._attributes.pop(name.lower(), None)
        else:
            self._attributes[name.lower()] = self._expand(value)[:_LONGEST_VALUE]

    def _expand(self, line: str) -> str:
        return _REFERENCE.sub(lambda found: self._attributes.get(found[1].lower(), found[0]), line)
