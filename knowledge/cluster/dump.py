"""Sorts the files of the input into resources, alerts and logs, and keeps count of what is left out."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Protocol, TextIO

import msgspec

from knowledge.cluster import layout, tables
from knowledge.cluster.alerts import Alert, json_alerts, text_alerts
from knowledge.cluster.documents import (
    FENCE,
    as_printed,
    documents_in,
    holds_document,
    is_json,
    json_documents,
)
from knowledge.cluster.resources import Fields, Resource, Unparsed, json_resources, yaml_resources
from knowledge.formats.file import File
from knowledge.formats.outcomes import Damaged
from knowledge.model.cluster import InstalledOperator
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import SkippedInput
from knowledge.sources.times import utc_time

MAX_RESOURCE_FILE_MB = 64
_LONGEST_PASTE = 1_000_000  # characters; tables and alerts are not looked for in a longer text

_UNRELATED = "files that tell nothing of faults"
_SECRETS = "Secrets, which are never read"
_ACKNOWLEDGMENT = re.compile(r"/configmaps/openshift-config/admin-acks/([^/]+)$")
_INSTALL_CONFIG = re.compile(r"/configmaps/(?:kube-system/)?cluster-config-v1/install-config$")


class LogReader(Protocol):
    def __call__(self, text: TextIO, file: str, path: str, /) -> None: ...


class Dump:
    """All that was read of one cluster. Logs are not kept: they go to `read_log`, or are passed over."""

    def __init__(
        self, read_log: LogReader | None = None, is_alert: Callable[[str], bool] = lambda _: False
    ) -> None:
        self.alerts: list[Alert] = []
        self.has_alert_list = False  # alerts came as JSON, even if none is firing
        self.has_archive = False
        self.kinds: set[str] = set()  # of every resource seen, parsed or not
        self.gathered = ""  # when a must-gather was begun
        self.acknowledgments: list[str] = []  # of an Insights archive, which has a file for each
        self.install_config = ""  # likewise
        self.operators: list[InstalledOperator] = []  # of an Insights archive, which has only a summary
        self.files = 0
        self._read_log, self._is_alert = read_log, is_alert
        self._resources: dict[str, dict[tuple[object, ...], Resource]] = {}
        self._omissions: dict[str, SkippedInput] = {}

    def all(self, kind: str) -> list[Resource]:
        return list(self._resources.get(kind, {}).values())

    @property
    def nodes(self) -> list[Resource]:
        """Without the cluster's settings for them, whose kind is Node too."""
        return [node for node in self.all("Node") if node.fields.each("status", "conditions")]

    @property
    def knows_health(self) -> bool:
        return not self.kinds.isdisjoint(("ClusterOperator", "Node", "Pod"))

    @property
    def omissions(self) -> list[SkippedInput]:
        return sorted(self._omissions.values(), key=lambda one: (not one.damaged, one.reason == _UNRELATED))

    def read(self, files: Iterable[tuple[File | Damaged, str]]) -> None:
        """Each file comes with the name that evidence calls it by. A bad file never stops the reading."""
        for file, name in files:
            self.has_archive |= "!" in name
            try:
                if isinstance(file, Damaged):
                    self._omit(file.fault, name, damaged=True)
                else:
                    self._read_file(file, name, layout.as_path(file.origin))
            except KnownbugError as fault:
                self._omit(str(fault), name, damaged=True)
        identities = {version.fields.text("spec", "clusterID") for version in self.all("ClusterVersion")}
        if len(identities - {""}) > 1:
            raise KnownbugError(
                "The input holds more than one cluster. Give each cluster's files by themselves."
            )

    def _read_file(self, file: File, name: str, path: str) -> None:
        if layout.holds_secrets(layout.as_path(name)):
            self._omit(_SECRETS, name)
        elif layout.is_older_snapshot(layout.as_path(name)):
            self._omit("files of earlier Insights archives inside the must-gather", name)
        elif not file.start:
            return
        elif file.named:
            self._read_unknown(file, name, path)
        elif path.endswith("/config/olm_operators.json"):
            self.operators += _summarised_operators(_whole(file))
        elif _INSTALL_CONFIG.search(path):
            self.install_config = _whole(file)
        elif file.extension in (".yaml", ".yml", ".json") and layout.may_hold_wanted_resources(path):
            if not self._read_documents(_whole(file), name, path):
                self._omit(_UNRELATED, name)
        elif layout.is_log(path):
            self._read_unknown(file, name, path)
        elif file.path.name == "timestamp":
            begun = utc_time(" ".join(file.head.split()[:3]))
            self.gathered = min(filter(None, (self.gathered, begun)), default="")
        elif (key := _ACKNOWLEDGMENT.search(path)) and file.head.strip() == "true":
            self.acknowledgments.append(key[1])
        else:
            self._omit(_UNRELATED, name)

    def _read_unknown(self, file: File, name: str, path: str) -> None:
        """A file whose content must tell what it is, unless it lies where a dump keeps its logs."""
        if file.is_binary:
            self._omit("not text", name, damaged=file.named)
        elif any(layout.component_of(path)):
            self._log(file.text, name, path)
        elif holds_document(file.head):
            text = as_printed(_whole(file))
            if not self._read_documents(documents_in(text), name, path):
                self._read_paste(text, name, path)
        else:
            stream = file.text()
            start = stream.read(_LONGEST_PASTE)
            if len(start) < _LONGEST_PASTE:
                self._read_paste(as_printed(start), name, path)
            else:
                self._log(lambda: _Resumed(start, stream), name, path)

    def _log(self, text: Callable[[], TextIO], name: str, path: str) -> None:
        if self._read_log:
            self.files += 1
            self._read_log(text(), name, path)

    def _read_documents(self, text: str, name: str, path: str) -> bool:
        """Whether it held resources or alerts."""
        is_recognised = False
        try:
            for found in _json_items(text, name, path) if is_json(text) else yaml_resources(text, name):
                self._add(found, name)
                is_recognised = True
        except (msgspec.DecodeError, RecursionError) as fault:
            raise KnownbugError(f"not valid JSON ({fault})") from fault
        self.files += is_recognised
        return is_recognised

    def _read_paste(self, text: str, name: str, path: str) -> None:
        """Tables and alerts are taken out, and what is left is a log."""
        text = FENCE.sub("", text)
        lines = text.split("\n")
        rows = list(tables.table_resources(lines, name)) if tables.HEADER.search(text) else []
        for row in rows:
            self._keep(row)
            lines[row.line - 1] = ""
        for alert in list(text_alerts(lines, name, self._is_alert)):
            self.alerts.append(alert)
            start, length = alert.excerpt.line - 1, alert.excerpt.text.count("\n") + 1
            lines[start : start + length] = [""] * length
        self.files += not self._read_log
        self._log(lambda: io.StringIO("\n".join(lines)), name, path)

    def _add(self, found: Resource | Unparsed | Alert | Damaged, name: str) -> None:
        if isinstance(found, Resource):
            self._keep(found)
        elif isinstance(found, Alert):
            self.alerts.append(found)
            self.has_alert_list = True
        elif isinstance(found, Damaged):
            self._omit(found.fault, name, damaged=True)
        elif found.kind == "Secret":
            self._omit(_SECRETS, name)
        else:
            self.kinds.add(found.kind)

    def _keep(self, resource: Resource) -> None:
        """A dump holds many resources twice, alone and in a list. The later version counts."""
        fields = resource.fields
        identity = (
            resource.namespace,
            resource.name,
            fields.text("apiVersion"),
            fields.text("spec", "clusterID"),
        )
        key = identity if resource.name else (resource.file, resource.line, resource.source)
        self.kinds.add(resource.kind)
        others = self._resources.setdefault(resource.kind, {})
        if key not in others or _revision(resource) > _revision(others[key]):
            others[key] = resource

    def _omit(self, reason: str, name: str, damaged: bool = False) -> None:
        known = self._omissions.get(reason, SkippedInput(reason, 0, name, damaged))
        self._omissions[reason] = replace(known, count=known.count + 1)


class _Resumed(io.StringIO):
    """A stream whose start has been read already."""

    def __init__(self, start: str, rest: TextIO) -> None:
        super().__init__(start)
        self._rest = rest

    def read(self, size: int | None = -1, /) -> str:
        return super().read(size) or self._rest.read(-1 if size is None else size)


def _json_items(text: str, name: str, path: str) -> Iterator[Resource | Unparsed | Alert]:
    for document, line in json_documents(text):
        yield from json_resources(document, name, line, layout.kind_at(path))
        if '"alertname"' in document:
            yield from json_alerts(document, name, line)


def _summarised_operators(text: str) -> Iterator[InstalledOperator]:
    """Insights names each operator as "package.namespace", with the conditions that it went through."""
    try:
        operators = Fields(msgspec.json.decode(text)).each()
    except (msgspec.DecodeError, RecursionError) as fault:
        raise KnownbugError(f"not valid JSON ({fault})") from fault
    for operator in operators:
        package, _, namespace = operator.text("name").partition(".")
        phases = [condition.text("phase") for condition in operator.each("csv_conditions")]
        if package and operator.text("version") and phases[-1:] in ([], ["Succeeded"]):
            yield InstalledOperator(f"{package}.{operator.text('version')}", namespace)


def _whole(file: File) -> str:
    limit = MAX_RESOURCE_FILE_MB * 1_000_000
    text = file.text().read(limit + 1)
    if len(text) > limit:
        raise KnownbugError(f"larger than the limit of {MAX_RESOURCE_FILE_MB} MB for a file of resources")
    return text


def _revision(resource: Resource) -> int:
    return resource.fields.number("metadata", "resourceVersion")
