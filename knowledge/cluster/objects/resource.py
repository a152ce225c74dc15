"""A Kubernetes resource of any kind, in whatever form it was given."""

import re
from dataclasses import dataclass
from enum import IntEnum, auto

from knowledge.model.findings import Excerpt


class Form(IntEnum):
    """How a resource was given. Each form tells more than the one before."""

    ROW = auto()  # of a table
    DESCRIPTION = auto()  # by `oc describe`, or by a command of its own such as `ceph status`
    MANIFEST = auto()  # YAML or JSON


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
    """An object with the API's own fields, whether it was read from YAML, a description or a table's row."""

    kind: str
    fields: Fields
    file: str
    line: int
    source: str = ""  # its text in the file, where evidence is looked up
    form: Form = Form.MANIFEST
    # `oc` prints how long ago things happened, and not when. These are minutes, if it did.
    age: float | None = None
    idle: float | None = None  # since a pod last restarted, or an event last occurred
    header: str = ""  # of a row's table

    @property
    def name(self) -> str:
        return self.fields.text("metadata", "name")

    @property
    def namespace(self) -> str:
        return self.fields.text("metadata", "namespace") or self.fields.text("namespace")

    @property
    def label(self) -> str:
        """Its name, after its namespace if that is known."""
        return "/".join(filter(None, (self.namespace, self.name)))

    @property
    def revision(self) -> int:
        return self.fields.number("metadata", "resourceVersion")

    def is_beside(self, other: "Resource") -> bool:
        """Whether the two may be in one namespace. A table often leaves it out."""
        return self.namespace == other.namespace or not (self.namespace and other.namespace)

    def condition(self, name: str, *statuses: str) -> Fields:
        """The condition of this type, if it has one of the statuses."""
        for condition in self.fields.each("status", "conditions"):
            if condition.text("type") == name and condition.text("status").title() in statuses:
                return condition
        return Fields(None)

    def excerpt(self, text: str, key: str = "", value: str = "") -> Excerpt:
        """Evidence that points at the line of `key: value`, or else at the resource's first."""
        found = key and re.search(rf'(?<![\w/-])(?i:{re.escape(key)})"?: *"?{re.escape(value)}', self.source)
        return Excerpt(
            self.file, self.line + (self.source.count("\n", 0, found.start()) if found else 0), text
        )
