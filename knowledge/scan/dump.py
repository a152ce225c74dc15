"""Sorts the files of the input into resources, alerts and logs, and keeps count of what is left out."""

import io
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol, TextIO

import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.model.findings import Omission
from knowledge.scan import layout, tables
from knowledge.scan.alerts import Alert, json_alerts, text_alerts
from knowledge.scan.resources import Fields, Resource, Unparsed, json_resources, yaml_resources
from knowledge.sources.files.file import File
from knowledge.sources.outcomes import Damaged
from knowledge.sources.times import utc_time

MAX_RESOURCE_FILE_MB = 64
_LONGEST_PASTE = 1_000_000  # characters; tables and alerts are not looked for in a longer text

_UNRELATED = "files that tell nothing of faults"
_SECRETS = "Secrets, which are never read"
_YAML = re.compile(r"^(?:- )?apiVersion: \S+$", re.MULTILINE)
_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*[{\]])')
_JSON_LINES = re.compile(r'\s*\{"(?!apiVersion|kind|metadata|items|status|receiver|version).*\}\s*(?:\n|\Z)')
_FENCE = re.compile(r"^[ ]*```(?:[a-z]{1,12}$)?|```[ ]*$", re.MULTILINE)
_ACKNOWLEDGMENT = re.compile(r"/configmaps/openshift-config/admin-acks/([^/]+)$")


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
        self.files = 0
        self._read_log, self._is_alert = read_log, is_alert
        self._resources: dict[str, dict[tuple[object, ...], Resource]] = {}
        self._omissions: dict[str, Omission] = {}

    def all(self, kind: str) -> list[Resource]:
        return list(self._resources.get(kind, {}).values())

    @property
    def knows_health(self) -> bool:
        return not self.kinds.isdisjoint(("ClusterOperator", "Node", "Pod"))

    @property
    def omissions(self) -> list[Omission]:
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
        if layout.holds_secrets(path):
            self._omit(_SECRETS, name)
        elif layout.is_older_snapshot(path) and not file.named:
            self._omit("files of earlier Insights archives inside the must-gather", name)
        elif not file.start:
            return
        elif file.named:
            self._read_unknown(file, name, path)
        elif file.extension in (".yaml", ".yml", ".json") and layout.may_hold_wanted_resources(path):
            self._read_document(_whole(file), name, path)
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
        elif _is_document(_FENCE.sub("", file.head)):
            text = _FENCE.sub("", _whole(file))
            if not self._read_document(text, name, path):
                self._read_paste(text, name, path)
        else:
            stream = file.text()
            start = stream.read(_LONGEST_PASTE)
            if len(start) < _LONGEST_PASTE:
                self._read_paste(_FENCE.sub("", start), name, path)
            else:
                self._log(lambda: _Resumed(start, stream), name, path)

    def _log(self, text: Callable[[], TextIO], name: str, path: str) -> None:
        if self._read_log:
            self.files += 1
            self._read_log(text(), name, path)

    def _read_document(self, text: str, name: str, path: str) -> bool:
        """Whether it held resources or alerts."""
        if not _JSON.match(text):
            return self._add(yaml_resources(text, name), name)
        try:
            if '"alertname"' in text and self._add_alerts(Fields(msgspec.json.decode(text)), text, name):
                return True
            is_object = text.lstrip().startswith("{")
            return self._add(json_resources(text, name, layout.kind_at(path)) if is_object else (), name)
        except msgspec.ValidationError:
            return self._add((), name)
        except (msgspec.DecodeError, RecursionError) as fault:
            raise KnownbugError(f"not valid JSON ({fault})") from fault

    def _read_paste(self, text: str, name: str, path: str) -> None:
        """Tables and alerts are taken out, and what is left is a log."""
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

    def _add_alerts(self, document: Fields, text: str, name: str) -> bool:
        alerts = list(json_alerts(document, text, name))
        self.alerts += alerts
        self.has_alert_list |= bool(alerts)
        self.files += bool(alerts)
        return bool(alerts)

    def _add(self, found: Iterable[Resource | Unparsed | Damaged], name: str) -> bool:
        is_recognised = False
        for one in found:
            is_recognised = True
            if isinstance(one, Resource):
                self._keep(one)
            elif isinstance(one, Damaged):
                self._omit(one.fault, name, damaged=True)
            elif one.kind == "Secret":
                self._omit(_SECRETS, name)
            else:
                self.kinds.add(one.kind)
        self.files += is_recognised
        if not is_recognised:
            self._omit(_UNRELATED, name)
        return is_recognised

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
        known = self._omissions.get(reason, Omission(reason, 0, name, damaged))
        self._omissions[reason] = replace(known, count=known.count + 1)


class _Resumed(io.StringIO):
    """A stream whose start has been read already."""

    def __init__(self, start: str, rest: TextIO) -> None:
        super().__init__(start)
        self._rest = rest

    def read(self, size: int | None = -1, /) -> str:
        return super().read(size) or self._rest.read(-1 if size is None else size)


def _is_document(head: str) -> bool:
    """A log of JSON lines is none, nor is one that quotes a manifest somewhere."""
    if _JSON.match(head):
        return not _JSON_LINES.match(head)
    found = _YAML.search(head)
    return found is not None and head.count("\n", 0, found.start()) < 10


def _whole(file: File) -> str:
    limit = MAX_RESOURCE_FILE_MB * 1_000_000
    text = file.text().read(limit + 1)
    if len(text) > limit:
        raise KnownbugError(f"larger than the limit of {MAX_RESOURCE_FILE_MB} MB for a file of resources")
    return text


def _revision(resource: Resource) -> int:
    return resource.fields.number("metadata", "resourceVersion")
