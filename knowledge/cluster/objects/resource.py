"""A Kubernetes resource of any kind, and which of a dump's resources are worth parsing."""

import re
from dataclasses import dataclass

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
    "Pod": re.compile(r"""ready["']?: *["']?false|phase["']?: *["']?(?:Pending|Failed|Unknown)"""),
    "Event": re.compile(r"""type["']?: *["']?Warning"""),
    "ConfigMap": re.compile(r"""name["']?: *["']?(?:admin-acks|cluster-config-v1)\b"""),
}


def is_worth_parsing(kind: str, source: str) -> bool:
    """Whether a resource's text may tell of the cluster or of a fault. A healthy pod's does not."""
    if kind == "Pod" and "\n    phase: Succeeded\n" in source:
        return False
    return bool(_CUES[kind].search(source)) if kind in _CUES else kind in KINDS.values()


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
    """An object with the API's own fields, whether it was read from YAML, JSON or a table's row."""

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

    @property
    def revision(self) -> int:
        return self.fields.number("metadata", "resourceVersion")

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
