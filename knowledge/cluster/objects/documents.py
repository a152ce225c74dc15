"""Finds the YAML and JSON resources in a text, wherever they stand and whatever stands around them.

Parsing YAML is slow, so this module only finds where each resource begins and ends, and its kind.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import msgspec

from knowledge.cluster.objects.alerts import Alert, json_alerts
from knowledge.cluster.objects.resource import Fields, Resource
from knowledge.formats.yaml_documents import yaml_documents
from knowledge.logs.lines import FENCE, LineKind, classify
from knowledge.model.errors import KnownbugError

_CUE = re.compile(r"""(?:apiVersion|metadata|items|conditions|alertname)["']?[ ]?:""")
_KEY = r"""["']?(?P<key>[a-z]\w{0,60})["']?:(?=\s|$)"""
_START = re.compile(
    rf"""^(?P<indent>[ ]*+(?:-[ ]++)?){_KEY}                    # a mapping in block style
       | (?P<flow>(?:\[\s*+)?\{{\s*+["']?\w{{1,60}}["']?[ ]?:)   # JSON, or YAML in flow style""",
    re.MULTILINE | re.VERBOSE,
)
_ENTRY = re.compile(rf"{_KEY}[ ]*+(?P<value>(?!#).*)?")
_SENTENCE = re.compile(r"""[^\s"'|>{\[]\S*+[ ]++[^\s#]""")
_SENTENCE_KEYS = ("message", "note", "description")  # under any other key, a sentence is talk or an error
_NAME = re.compile(r"""["']?([A-Z]\w*+)["']?\s*+(?:#.*)?$""")
_BODY_KEYS = ("metadata", "spec", "status")  # a reference to a resource has a kind too, but none of these
_BRACKET = re.compile(
    r"""(?: [^"'{}\[\]]++ | "(?:[^"\\]++|\\.)*+"? | (?<=[:,\[{][ ])'[^']*+' | ["'] )*+ ([{}\[\]])""",
    re.VERBOSE | re.DOTALL,
)
_FIRST_DASH = re.compile(r"""["']?:[ ]*+(?:\n[ ]*+(?:#.*)?)*?\n([ ]*+-)([ ]++)(?!\{)""")
_ITEMS_KEY = re.compile(r"""\bitems["']?\s*+:\s*+$""")
_CONDITION = re.compile(r"""^[ \t-]*+["']?conditions["']?:[ ]*+\[?\s*?\n[ \t]*+[-{]""", re.MULTILINE)
_MANAGED_FIELDS = re.compile(r"\n( +)managedFields:(?:\n\1[ -].*+)++")
_DEEPEST = 3  # levels of other keys or lists that a resource may stand under
_MOST_UNCLOSED = 5  # each is searched for to the end of the text


@dataclass(frozen=True, slots=True)
class Manifest:
    """The text of one resource, not yet parsed."""

    kind: str
    source: str
    line: int

    def parse(self, file: str) -> Resource:
        """Raises a `KnownbugError` that names the resource if it is not valid."""
        try:
            fields = Fields(_parsed(self.source))
        except KnownbugError as fault:
            raise KnownbugError(f"the {self.kind} that begins at line {self.line} is {fault}") from fault
        return Resource(self.kind, (fields.each() or [fields])[0], file, self.line, self.source)


@dataclass(slots=True)
class Documents:
    """What `find_documents` found in a text."""

    manifests: list[Manifest] = field(default_factory=list)
    alerts: list[Alert] = field(default_factory=list)
    damage: list[str] = field(default_factory=list)
    rest: str = ""  # the text around the documents, on its own lines

    def __bool__(self) -> bool:
        return bool(self.manifests or self.alerts or self.damage)


def find_documents(text: str, file: str, kind: str = "") -> Documents:
    """Finds the resources and alert lists in a text. `kind` is for JSON that leaves it out, as Insights does.

    A damaged resource does not spoil the others.
    """
    found = Documents()
    cue = _CUE.search(text)
    if not cue and not kind:
        found.rest = text
        return found
    # A fence after the first cue is part of a resource's text, such as an operator's description.
    is_fenced = bool(cue and FENCE.search(text, 0, cue.start()))
    line, rests = 1, []
    for block in FENCE.split(text) if is_fenced else [text]:
        rests.append(_Finder(block, file, line, kind, found).rest())
        line += block.count("\n")
    found.rest = "".join(rests)
    if not found.damage and (stray := _CONDITION.search(found.rest)):
        number = found.rest.count("\n", 0, stray.start()) + 1
        found.damage.append(f"the conditions at line {number} are part of no resource that states its kind")
    return found


class _Header(msgspec.Struct):
    """The top level of a resource or a list of them, in JSON."""

    kind: str = ""
    items: list[msgspec.Raw] | None = None
    metadata: msgspec.Raw = msgspec.Raw()
    spec: msgspec.Raw = msgspec.Raw()
    status: msgspec.Raw = msgspec.Raw()


class _Finder:
    """Goes through one block of text from start to end. Positions are offsets in it."""

    def __init__(self, text: str, file: str, line: int, kind: str, found: Documents) -> None:
        self._text, self._file, self._kind, self._found = text, file, kind, found
        self._line, self._counted = line, 0
        self._unclosed = 0

    def rest(self) -> str:
        """Adds the block's documents to those found, and returns it with their lines left blank."""
        text, parts, at = self._text, [], 0
        for start, end in self._documents(0, len(text), 0):
            parts += [text[at:start], "\n" * text.count("\n", start, end)]
            at = end
        return "".join([*parts, text[at:]])

    def _documents(self, at: int, limit: int, depth: int) -> Iterator[tuple[int, int]]:
        """Reads the documents between two positions, and yields where each starts and ends."""
        taken = self._text.rfind("\n", 0, at) + 1  # what is before this is no part of the next lead
        while found := _START.search(self._text, at, limit):
            start = found.start()
            if found["flow"]:
                lead = self._text[max(self._text.rfind("\n", taken, start), taken) : start]
                end, is_read = self._flow_document(lead, start, limit)
                if is_read:
                    yield start, end
                at = taken = end if is_read else self._line_end(end, limit)
                continue
            entries, end = self._mapping(found.end("indent"), len(found["indent"]), limit)
            at = max(end, found.end())
            if entries and self._block_document(entries, start, end):
                yield start, end
            elif entries and depth < _DEEPEST and _CUE.search(self._text, start, end):
                keys = list(entries.values())
                for key, stop in zip(keys, [*(one.start() for one in keys[1:]), end], strict=True):
                    yield from self._documents(key.end("key"), stop, depth + 1)

    def _mapping(self, at: int, indent: int, limit: int) -> tuple[dict[str, re.Match[str]], int]:
        """Returns the keys of a block mapping, and where it ends.

        A repeated key ends it too, as the outputs of several commands follow each other with no `---`.
        """
        text, end = self._text, at
        entries: dict[str, re.Match[str]] = {}
        while (entry := _ENTRY.match(text, at, limit)) and entry["key"] not in entries:
            value = entry["value"] or ""
            if _SENTENCE.match(value) and entry["key"] not in _SENTENCE_KEYS:
                break
            entries[entry["key"]] = entry
            following = _next_line(indent, after_items=not value.strip()).search(text, entry.end(), limit)
            end = following.start() + 1 if following else limit
            if following is None or len(following[0]) != indent + 1:
                break
            at = following.end()
        return entries, end

    def _block_document(self, entries: dict[str, re.Match[str]], start: int, end: int) -> bool:
        """Reads a mapping in block style, and returns whether it is a resource or a list of them."""
        named = _NAME.match(entries["kind"]["value"] or "") if "kind" in entries else None
        kind, before = named[1] if named else "", len(self._found.manifests)
        is_list = "items" in entries and (not kind or kind.endswith("List"))
        if is_list:
            items = entries["items"]
            stop = min((one.start() for one in entries.values() if one.start() > items.start()), default=end)
            self._block_items(items.end("key"), stop, kind.removesuffix("List"))
            if not kind and len(self._found.manifests) == before:
                return False
            if not kind and "apiVersion" in entries:  # YAML that is cut off is often still valid
                self._found.damage.append("cut off: a list of resources ends before its `kind: List`")
        elif _is_resource(kind, has_body=any(key in entries for key in _BODY_KEYS)):
            self._add(kind, start, end)
        elif "apiVersion" not in entries or self._text.find("\n\t", start, end) < 0:
            return False
        if (tab := self._text.find("\n\t", start, end)) >= 0:  # it may hide a resource, or its kind
            self._found.damage.append(f"not valid YAML: line {self._line_at(tab + 1)} is indented with a tab")
        return True

    def _block_items(self, start: int, end: int, kind: str) -> None:
        """Reads the items of a list. `kind` is for those that do not state theirs."""
        text = self._text
        first = _FIRST_DASH.match(text, start, end)
        if not first:
            list(self._documents(start, end, _DEEPEST))  # they are in flow style
            return
        indent = len(first[1]) + len(first[2])
        own_kind = re.compile(rf"""\n[ -]{{{indent}}}["']?kind["']?: ++["']?(\w+)""")
        dashes = [dash.start() for dash in re.compile(f"\n{first[1]} ").finditer(text, start, end)]
        for at, stop in pairwise([*dashes, text.rfind("\n", start, end) if end < len(text) else end]):
            stated = own_kind.search(text, at, stop)
            if stated or kind:
                self._add(stated[1] if stated else kind, at + 1, stop + 1)

    def _flow_document(self, lead: str, start: int, limit: int) -> tuple[int, bool]:
        """Reads JSON or flow style. Returns where it ends, and whether it held resources or alerts.

        `lead` stands before it on its line. If that is an error, the error only quotes the document.
        """
        if (lead := lead.strip(" \t\n-`")) and classify(lead) in (LineKind.ERROR, LineKind.LOG):
            return start, False
        source, number = self._flow_source(start, limit), self._line_at(start)
        if not source:
            self._unclosed += 1
            line_end = self._line_end(start, limit)
            is_whole_text = self._text[start:line_end].strip() in ("{", "[")  # and not one line of a log
            if not self._kind and not _CUE.search(self._text, start, limit if is_whole_text else line_end):
                return start, False
            self._found.damage.append(f"not valid JSON: what begins at line {number} is cut off")
            return (limit, True) if is_whole_text else (start, False)
        end = start + len(source)
        if not self._kind and not _CUE.search(source):
            return end, False
        before = len(self._found.manifests), len(self._found.alerts)
        try:
            self._flow_resources(start, source, self._kind, 0)
            if '"alertname"' in source:
                self._found.alerts += json_alerts(
                    Fields(_parsed(source)), source, self._file, self._line_at(start)
                )
        except KnownbugError as fault:
            self._found.damage.append(f"what begins at line {number} is {fault}")
            return end, "\n" in source  # a single line may be a log's
        return end, before != (len(self._found.manifests), len(self._found.alerts))

    def _flow_source(self, start: int, limit: int) -> str:
        """Returns the text up to the bracket that closes the first, or "" if none does."""
        if start == 0:  # a whole file of JSON, which its parser goes through far faster
            with suppress(msgspec.DecodeError, RecursionError):
                msgspec.json.decode(self._text[:limit], type=msgspec.Raw)
                return self._text[:limit]
        if self._unclosed >= _MOST_UNCLOSED:
            return ""
        ends = (end for depth, _, end in _brackets(self._text, start, limit) if not depth)
        return self._text[start : next(ends, start)]

    def _flow_resources(self, start: int, source: str, kind: str, depth: int) -> None:
        stated, has_body, items = _flow_header(source)
        if items is None:
            if _is_resource(stated or kind, has_body=has_body or bool(kind)):
                self._add(stated or kind, start, start + len(source))
        elif depth < _DEEPEST:
            at = 0
            for item in items:
                at = source.find(item, at)
                self._flow_resources(start + at, item, stated.removesuffix("List") or kind, depth + 1)

    def _add(self, kind: str, start: int, end: int) -> None:
        self._found.manifests.append(Manifest(kind, self._text[start:end], self._line_at(start)))

    def _line_end(self, at: int, limit: int) -> int:
        end = self._text.find("\n", at, limit)
        return limit if end < 0 else end

    def _line_at(self, position: int) -> int:
        """Counts from the position last asked for, which is usually just before."""
        self._line += self._text.count("\n", self._counted, position)
        self._line -= self._text.count("\n", position, self._counted)
        self._counted = position
        return self._line


@cache
def _next_line(indent: int, *, after_items: bool) -> re.Pattern[str]:
    """Finds the next line that is indented no further than a key. A list may stand level with its key."""
    dash = rf"(?![ ]{{{indent}}}-[ ])" if after_items else ""
    return re.compile(rf"\n{dash}[ ]{{0,{indent}}}+(?=[^\s#])")


def _is_resource(kind: str, *, has_body: bool) -> bool:
    """A `Status` looks like one, but is the API server's error."""
    return has_body and kind not in ("", "Status")


def _flow_header(source: str) -> tuple[str, bool, list[str] | None]:
    """Returns a document's kind, whether it has a resource's keys, and the texts of its items."""
    try:
        header = msgspec.json.decode(source, type=_Header | list[msgspec.Raw])
    except msgspec.ValidationError:  # JSON, but of another shape
        return "", False, None
    except (msgspec.DecodeError, RecursionError):
        return _yaml_header(source)
    if isinstance(header, list):
        header = _Header(items=header)
    items = None if header.items is None else [bytes(raw).decode() for raw in header.items]
    return header.kind, bool(header.metadata or header.spec or header.status), items


def _yaml_header(source: str) -> tuple[str, bool, list[str] | None]:
    fields = Fields(_parsed(source))
    items = None
    if source.startswith("["):
        items = [source[start:end] for start, end in _children(source, 0)]
    for start, _ in _children(source, 0) if fields.each("items") else ():
        if _ITEMS_KEY.search(source, max(start - 40, 0), start):
            items = [source[first:last] for first, last in _children(source, start)]
    return fields.text("kind"), any(map(fields.at, _BODY_KEYS)), items


def _children(text: str, start: int) -> Iterator[tuple[int, int]]:
    """Yields where the mappings and lists directly inside a bracket start and end."""
    for depth, first, last in _brackets(text, start, len(text)):
        if not depth:
            return
        if depth == 1:
            yield first, last


def _brackets(text: str, at: int, limit: int) -> Iterator[tuple[int, int, int]]:
    """Yields each pair of brackets as it closes: how many are still open, its start and its end."""
    opened: list[int] = []
    while bracket := _BRACKET.match(text, at, limit):
        at = bracket.end()
        if bracket[1] in "{[":
            opened.append(at - 1)
        elif opened:
            start = opened.pop()
            yield len(opened), start, at


def _parsed(source: str) -> object:
    """Parses JSON, or else YAML. If it is neither, the fault is that of the one that it looks like."""
    try:
        return msgspec.json.decode(source)
    except (msgspec.DecodeError, RecursionError) as fault:
        try:
            return next(iter(yaml_documents(_MANAGED_FIELDS.sub("", source))), None)
        except KnownbugError:
            if re.match(r'[\[{\s]++"', source):
                raise KnownbugError(f"not valid JSON ({fault})") from fault
            raise
