"""Kubernetes resources from YAML or JSON. Only those that tell of the cluster or its health are parsed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import msgspec

from knowledge.formats.outcomes import Damaged
from knowledge.formats.yaml_documents import yaml_documents
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import Excerpt

# The kinds that are read, under the names that dumps give their files and folders.
KINDS = {
    "clusterversions": "ClusterVersion",
    "clusteroperators": "ClusterOperator",
    "machineconfigpools": "MachineConfigPool",
    "nodes": "Node",
    "pods": "Pod",
    "events": "Event",
    "poddisruptionbudgets": "PodDisruptionBudget",
    "clusterserviceversions": "ClusterServiceVersion",
    "infrastructures": "Infrastructure",
    "networks": "Network",
    "proxies": "Proxy",
    "featuregates": "FeatureGate",
    "configmaps": "ConfigMap",
}

# Parsing is slow, so of these kinds only the resources whose text holds a cue are parsed.
_CUES = {
    "Pod": re.compile(r"""ready"?: ?false|phase"?: ?"?(?:Pending|Failed|Unknown)"""),
    "Event": re.compile(r"""type"?: ?"?Warning"""),
    "ConfigMap": re.compile(r"""name"?: ?"?(?:admin-acks|cluster-config-v1)\b"""),
}
# The outputs of several commands follow each other with no `---`. Only a manifest may name its kind first.
_DOCUMENT_START = re.compile(r"\n(?:---[ ]*\n|(?=apiVersion: ))")
_OWN_KIND = re.compile(r"kind: \w++(?<!List)")
_ITEMS = re.compile(r"^items:[ ]*\n( *)- ", re.MULTILINE)
_TOP_LEVEL_KIND = re.compile(r"^kind: ", re.MULTILINE)
_TOP_LEVEL_KEY = re.compile(r"\n[a-z]")
_MANAGED_FIELDS = re.compile(r"\n( +)managedFields:(?:\n\1[ -].*+)++")


class Fields:
    """A mapping from a dump. What is missing, or has an unexpected shape, reads as empty."""

    __slots__ = ("_value",)

    def __init__(self, value: object) -> None:
        self._value = value

    def __bool__(self) -> bool:
        return bool(self._value)

    def at(self, *path: str) -> "Fields":
        value = self._value
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        return Fields(value)

    def text(self, *path: str) -> str:
        value = self.at(*path)._value
        if isinstance(value, bool):
            return str(value).lower()
        return str(value) if isinstance(value, str | int | float) else ""

    def number(self, *path: str) -> int:
        text = self.text(*path)
        return int(text) if text.isdecimal() and len(text) < 20 else 0

    def each(self, *path: str) -> list["Fields"]:
        value = self.at(*path)._value
        return list(map(Fields, value)) if isinstance(value, list) else []

    def texts(self, *path: str) -> dict[str, str]:
        """The plain values of a mapping, such as labels."""
        mapping = self.at(*path)
        return {key: mapping.text(key) for key in mapping._value} if isinstance(mapping._value, dict) else {}


@dataclass(frozen=True, slots=True)
class Resource:
    kind: str
    fields: Fields
    file: str
    line: int
    source: str = ""  # its text in the file, where evidence is looked up

    @property
    def name(self) -> str:
        return self.fields.text("metadata", "name")

    @property
    def namespace(self) -> str:
        return self.fields.text("metadata", "namespace") or self.fields.text("namespace")

    def condition(self, name: str, *statuses: str) -> Fields:
        """The condition of this type, if it has one of the statuses."""
        for condition in self.fields.each("status", "conditions"):
            if condition.text("type") == name and condition.text("status").title() in statuses:
                return condition
        return Fields(None)

    def excerpt(self, text: str, key: str = "", value: str = "") -> Excerpt:
        """Evidence that points at the line of `key: value`, or else at the resource's first."""
        found = key and re.search(rf'(?<![\w/-]){re.escape(key)}"?: ?"?{re.escape(value)}', self.source)
        return Excerpt(
            self.file, self.line + (self.source.count("\n", 0, found.start()) if found else 0), text
        )


@dataclass(frozen=True, slots=True)
class Unparsed:
    """A resource that was passed over: a Secret, a healthy pod, a kind that tells nothing."""

    kind: str


def yaml_resources(text: str, file: str) -> Iterator[Resource | Unparsed | Damaged]:
    """The resources in a text of documents and lists. One that is damaged does not spoil the others."""
    line, counted = 1, 0
    documents = list(_yaml_documents(text))
    if any(_is_cut_off(text, start, end) for start, end in documents):
        yield Damaged("cut off: a list of resources ends before its `kind: List`", file)
    for start, end, indent in _yaml_spans(text, documents):
        source = text[start:end]
        kind = re.search(rf"^[ -]{{{indent}}}kind: (\w+)", source, re.MULTILINE)
        if not kind:
            continue
        if (tab := text.find("\n\t", start, end)) >= 0:  # it may hide the start of another resource
            number = line + text.count("\n", counted, tab + 1)
            yield Damaged(f"not valid YAML: line {number} is indented with a tab", file)
            continue
        if not _is_wanted(kind[1], source):
            yield Unparsed(kind[1])
            continue
        line, counted = line + text.count("\n", counted, start), start
        try:
            parsed = Fields(yaml_documents(_MANAGED_FIELDS.sub("", source))[0])
        except KnownbugError as fault:
            yield Damaged(f"the {kind[1]} that begins at line {line} is {fault}", file)
        else:
            yield Resource(kind[1], (parsed.each() or [parsed])[0], file, line, source)


def _yaml_documents(text: str) -> Iterator[tuple[int, int]]:
    """Where each document starts and ends."""
    breaks = (
        found.end()
        for found in _DOCUMENT_START.finditer(text)
        if "---" in found[0] or not _OWN_KIND.match(text, text.rfind("\n", 0, found.start()) + 1)
    )
    return pairwise(chain([0], breaks, [len(text)]))


def _is_cut_off(text: str, start: int, end: int) -> bool:
    """`oc` prints a list's kind after its items. YAML that is cut off is often still valid."""
    return bool(_ITEMS.search(text, start, end)) and not _TOP_LEVEL_KIND.search(text, start, end)


def _yaml_spans(text: str, documents: list[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """Where each resource starts and ends, and how far its keys are indented."""
    for start, end in documents:
        items = _ITEMS.search(text, start, end)
        if not items:
            yield start, end, 0
            continue
        after = _TOP_LEVEL_KEY.search(text, items.end(), end)
        end = after.start() + 1 if after else end
        dashes = re.compile(f"\n{items[1]}- ").finditer(text, items.start(), end)
        for first, last in pairwise(chain((dash.start() + 1 for dash in dashes), [end])):
            yield first, last, len(items[1]) + 2


class _Header(msgspec.Struct):
    kind: str = ""
    items: list[msgspec.Raw] | None = None


def json_resources(text: str, file: str, line: int, kind: str) -> Iterator[Resource | Unparsed]:
    """The resources of one JSON object. `kind` is for those that do not state theirs, as in Insights."""
    header = _header(text)
    if header.items is None:
        sources = iter([(text, header.kind or kind)])
    else:
        kind = header.kind.removesuffix("List") or kind
        sources = ((bytes(raw).decode(), _header(raw).kind or kind) for raw in header.items)
    counted = 0
    for source, own_kind in sources:
        if _is_wanted(own_kind, source):
            start = text.find(source, counted)
            line, counted = line + text.count("\n", counted, start), start
            yield Resource(own_kind, Fields(msgspec.json.decode(source)), file, line, source)
        elif own_kind:
            yield Unparsed(own_kind)


def _header(document: str | msgspec.Raw) -> _Header:
    try:
        return msgspec.json.decode(document, type=_Header)
    except msgspec.ValidationError:  # JSON, but of another shape
        return _Header()


def _is_wanted(kind: str, source: str) -> bool:
    if kind == "Pod" and "\n    phase: Succeeded\n" in source:
        return False
    return bool(_CUES[kind].search(source)) if kind in _CUES else kind in KINDS.values()
