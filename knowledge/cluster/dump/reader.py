"""Sorts files and pastes into resources, alerts and logs, and counts what is left out."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, TextIO

import msgspec

from knowledge.cluster.dump import events, layout
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.errors import LoggedErrors
from knowledge.cluster.objects import descriptions
from knowledge.cluster.objects.alerts import text_alerts
from knowledge.cluster.objects.documents import Documents, Manifest, find_documents
from knowledge.cluster.objects.kinds import is_worth_parsing, kind, kinds, tells_health
from knowledge.cluster.objects.resource import Fields, Form, Resource
from knowledge.cluster.objects.summaries import read_summaries
from knowledge.cluster.objects.tables import read_tables
from knowledge.formats.archives import unpack
from knowledge.formats.file import HEAD_BYTES, File
from knowledge.formats.folders import Progress, read_files
from knowledge.formats.outcomes import Damaged
from knowledge.formats.screenshots import is_screenshot, read_screenshot
from knowledge.formats.times import utc_time
from knowledge.logs.lines import FENCE, read_lines, without_quote_marks
from knowledge.logs.recovery import recovered
from knowledge.logs.unwrap import as_printed
from knowledge.model.cluster import InstalledOperator
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import Excerpt, SkippedInput

STANDARD_INPUT = "-"
LARGEST_TEXT = 10 * 1024 * 1024  # characters; a larger log is read as a stream
MAX_RESOURCE_FILE_MB = 64
LONG_LOG = 100  # lines

_LONGEST_TABLES = 1_000_000  # characters; tables and alerts are not looked for in a longer text
_LONG_LOG = re.compile(rf"(?:\s*+.++){{{LONG_LOG}}}")
_UNRELATED = "files that tell nothing of faults"
_UNCHECKED = "resources that do not state their health"
_FEW_PODS = 50  # more are parsed only if their text hints at a fault
_RECURRING = 10  # times, and minutes since the last
_SECRETS = "Secrets, which are never read"
_STATUS = re.compile(r"""\bstatus["']?:""")
_ACKNOWLEDGMENT = re.compile(r"/configmaps/openshift-config/admin-acks/([^/]+)$")
_INSTALL_CONFIG = re.compile(r"/configmaps/(?:kube-system/)?cluster-config-v1/install-config$")


class DumpReader:
    """Reads any number of files and texts into one `Dump`. A bad file never stops the reading.

    Logs are passed over unless `errors` is given. `is_alert` knows the names that need no label.
    """

    def __init__(
        self, errors: LoggedErrors | None = None, is_alert: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._dump = Dump(errors or LoggedErrors())
        self._reads_logs, self._is_alert = errors is not None, is_alert
        self._skipped: dict[str, SkippedInput] = {}

    def read_paths(self, paths: Iterable[Path | str], progress: Progress | None = None) -> None:
        """Reads files, folders and archives; `-` is standard input.

        Evidence names a file from the last part of its path on, so a report tells nothing of the disk.
        """
        given = list(dict.fromkeys(map(str, paths)))
        on_disk = [Path(path) for path in given if path != STANDARD_INPUT]
        for path in on_disk:
            if not path.exists():
                raise KnownbugError(f"{path} does not exist.")
        if STANDARD_INPUT in given:
            self.read_stream(sys.stdin.buffer, "(standard input)")
        parents = sorted({str(path.resolve().parent).rstrip(os.sep) + os.sep for path in on_disk}, key=len)
        for file in read_files(on_disk, progress):
            parent = next(filter(file.origin.startswith, parents), "")
            self._read_file(file, file.origin.removeprefix(parent))

    def read_stream(self, source: IO[bytes], name: str, most_mb: int | None = None) -> None:
        """Reads one file or archive, which may unpack to `most_mb` at most."""
        for file in unpack(source, name, named=True, folder=None, on_read=lambda _: None, most_mb=most_mb):
            self._read_file(file, file.origin)

    def read_text(self, text: str, name: str) -> None:
        """Reads a message."""
        self._dump.texts.append(text)
        if text.strip():
            self._read_mixed(text.replace("\r\n", "\n"), name, layout.as_path(name), is_given=True)

    def finish(self) -> Dump:
        """Returns what was read. Raises a `KnownbugError` if it is of several clusters."""
        dump = self._dump
        identities = {version.fields.text("spec", "clusterID") for version in dump.all("ClusterVersion")}
        if len(identities - {""}) > 1:
            raise KnownbugError(
                "The input holds more than one cluster. Give each cluster's files by themselves."
            )
        dump.join_rows()
        dump.events = events.Events(dump.all("Event"))
        for event in filter(events.is_warning, dump.all("Event")):
            self._add_event(event)
        if dropped := dump.errors.dropped:
            reason = (
                f"{dropped.total():,} error lines are past the limit of {dump.errors.limit:,} distinct errors"
            )
            self._skipped[reason] = SkippedInput(reason, len(dropped), next(iter(dropped)), damaged=True)
        dump.skipped = sorted(
            self._skipped.values(), key=lambda one: (not one.damaged, one.reason == _UNRELATED)
        )
        return dump

    def _add_event(self, event: Resource) -> None:
        """Counts a warning as an error. It speaks for itself if it goes on, or if its object was not read."""
        dump = self._dump
        goes_on = events.count_of(event) >= _RECURRING and event.idle is not None and event.idle < _RECURRING
        is_alone = goes_on or events.subject_of(event).text("kind") not in dump.kinds
        has_passed = dump.events.has_passed(event) or not (is_alone or dump.is_gathered)
        if not has_passed or event.form is Form.MANIFEST:  # `oc describe` shows an hour of routine
            dump.errors.add_event(event, is_given=not (has_passed or dump.is_gathered), has_passed=has_passed)

    def _read_file(self, file: File | Damaged, name: str) -> None:
        self._dump.has_archive |= "!" in name
        try:
            if isinstance(file, Damaged):
                self._skip(file.fault, name, damaged=True)
            elif layout.holds_secrets(layout.as_path(name)):
                self._skip(_SECRETS, name)
            elif layout.is_older_snapshot(layout.as_path(name)):
                self._skip("files of earlier Insights archives inside the must-gather", name)
            elif file.named and is_screenshot(file):
                self.read_text(read_screenshot(file), name)
                self._dump.has_screenshot = True
            elif file.start and file.named:
                self._read_by_content(file, name, layout.as_path(file.origin))
            elif file.start:
                self._read_by_path(file, name, layout.as_path(file.origin))
        except KnownbugError as fault:
            self._skip(str(fault), name, damaged=True)

    def _read_by_path(self, file: File, name: str, path: str) -> None:
        dump = self._dump
        if path.endswith("/config/olm_operators.json"):
            dump.operators += _summarised_operators(_whole(file))
        elif _INSTALL_CONFIG.search(path):
            dump.install_config = _whole(file)
        elif file.extension in (".yaml", ".yml", ".json") and layout.may_hold_wanted_resources(path):
            if documents := find_documents(_whole(file), name, layout.kind_at(path)):
                self._add(documents, name, is_gathered=layout.is_gathered(path))
                dump.files += bool(documents.manifests or documents.alerts)
            else:
                self._skip(_UNRELATED, name)
        elif layout.is_log(path):
            self._read_by_content(file, name, path)
        elif file.path.name == "timestamp":
            begun = utc_time(" ".join(file.head.split()[:3]))
            dump.gathered = min(filter(None, (dump.gathered, begun)), default="")
        elif (key := _ACKNOWLEDGMENT.search(path)) and file.head.strip() == "true":
            dump.acknowledgments.append(key[1])
        else:
            self._skip(_UNRELATED, name)

    def _read_by_content(self, file: File, name: str, path: str) -> None:
        file = _without_leading_nuls(file)
        if not file.start or file.is_binary:
            self._skip("not text", name, damaged=file.named)
            return
        if any(layout.component_of(path)) and not file.named:
            if self._reads_logs:
                self._read_log(file.text(), name, path, is_given=False)
            return
        stream = file.text()
        text = stream.read(LARGEST_TEXT + 1)
        if file.named and len(text) + sum(map(len, self._dump.texts)) > LARGEST_TEXT:
            self._dump.large_files.append(name)
        elif file.named:
            self._dump.texts.append(text)
        if len(text) > LARGEST_TEXT:
            head = text[:_LONGEST_TABLES]
            if not find_documents(head.rpartition("\n")[0] or head, name):
                self._read_log(_Resumed(text, stream), name, path, is_given=file.named)
                return
            text += stream.read(MAX_RESOURCE_FILE_MB * 1_000_000)
        self._read_mixed(_within_limit(text), name, path, is_given=file.named)

    def _read_mixed(self, text: str, name: str, path: str, *, is_given: bool) -> None:
        """Takes objects and alerts out of a text, and reads what is left as a log."""
        text = without_quote_marks(as_printed(text))
        if descriptions.CUE.search(text):  # first, since an annotation may hold a whole manifest
            lines = text.split("\n")
            self._add_all(descriptions.read_descriptions(lines, name))
            text = "\n".join(lines)
        documents = find_documents(text, name, layout.kind_at(path))
        self._add(documents, name, is_gathered=not is_given and layout.is_gathered(path))
        rest = FENCE.sub("", documents.rest)
        if len(rest) - rest.count("\n") < _LONGEST_TABLES:
            rest = self._without_tables_and_alerts([line.rstrip() for line in rest.split("\n")], name)
        if documents.damage and not (documents.manifests or documents.alerts or rest.strip()):
            return
        if is_given:
            self._dump.loose_texts.append(rest)
        if is_given and rest.strip() and not _LONG_LOG.match(rest):
            self._dump.pastes.append(Excerpt(name, 1, rest))
            rest = _without_recovered(rest)
        self._read_log(io.StringIO(rest), name, path, is_given=is_given)

    def _without_tables_and_alerts(self, lines: list[str], name: str) -> str:
        self._add_all(read_summaries(lines, name))
        self._add_all(read_tables(lines, name))
        for alert in list(text_alerts(lines, name, self._is_alert)):
            self._dump.alerts.append(alert)
            start, length = alert.excerpt.line - 1, alert.excerpt.text.count("\n") + 1
            lines[start : start + length] = [""] * length
        return "\n".join(lines)

    def _add_all(self, resources: Iterable[Resource]) -> None:
        for resource in resources:
            self._dump.add(resource)
            if resource.kind not in kinds() and not tells_health(resource):
                self._skip(_UNCHECKED, resource.file)

    def _read_log(self, text: TextIO, name: str, path: str, *, is_given: bool) -> None:
        self._dump.files += 1
        if self._reads_logs:
            self._dump.errors.read_log(text, name, path, is_given=is_given)

    def _add(self, documents: Documents, name: str, *, is_gathered: bool) -> None:
        dump = self._dump
        dump.is_gathered |= is_gathered
        dump.alerts += documents.alerts
        dump.has_alert_list |= bool(documents.alerts)
        for fault in documents.damage:
            self._skip(fault, name, damaged=True)
        for manifest in documents.manifests:
            if manifest.kind == "Secret":
                self._skip(_SECRETS, name)
            elif is_worth_parsing(manifest.kind, manifest.source) or (
                not is_gathered and _has_status(manifest, len(documents.manifests))
            ):
                try:
                    self._add_all([manifest.parse(name)])
                except KnownbugError as fault:
                    self._skip(str(fault), name, damaged=True)
            elif manifest.kind in ("Pod", "Event"):
                dump.kinds.add(manifest.kind)
            elif not is_gathered and kind(manifest.kind).gathered is None:
                self._skip(_UNCHECKED, name)

    def _skip(self, reason: str, name: str, *, damaged: bool = False) -> None:
        known = self._skipped.get(reason, SkippedInput(reason, 0, name, damaged))
        self._skipped[reason] = replace(known, count=known.count + 1)


class _Resumed(io.StringIO):
    """A stream whose start has been read already."""

    def __init__(self, start: str, rest: TextIO) -> None:
        super().__init__(start)
        self._rest = rest

    def read(self, size: int | None = -1, /) -> str:
        return super().read(size) or self._rest.read(-1 if size is None else size)


def _without_recovered(text: str) -> str:
    """Blanks the errors of a short text that a later line shows to have passed."""
    lines = list(read_lines(text))
    passed = [lines[at].message for at in recovered(lines)]
    return "\n".join("" if any(one in line for one in passed) else line for line in text.split("\n"))


def _has_status(manifest: Manifest, among: int) -> bool:
    """Whether to parse a resource that somebody chose to give, though nothing in it hints at a fault."""
    if manifest.kind in ("Pod", "Event"):
        return among <= _FEW_PODS
    return manifest.kind == "Endpoints" or bool(_STATUS.search(manifest.source))


def _without_leading_nuls(file: File) -> File:
    """Skips the NULs that a log begins with if it was truncated while its program went on writing."""
    if not file.start.startswith(b"\0" * 4):  # UTF-16 and UTF-32 begin with fewer
        return file
    while nuls := len(head := file.stream.peek(HEAD_BYTES)) - len(head.lstrip(b"\0")):
        file.stream.read(nuls)
    return replace(file, stream=io.BufferedReader(file.stream, HEAD_BYTES))


def _summarised_operators(text: str) -> Iterator[InstalledOperator]:
    """Reads Insights' summary, which names each operator as "package.namespace" and lists its phases."""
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
    return _within_limit(file.text().read(MAX_RESOURCE_FILE_MB * 1_000_000 + 1))


def _within_limit(text: str) -> str:
    if len(text) > MAX_RESOURCE_FILE_MB * 1_000_000:
        raise KnownbugError(f"larger than the limit of {MAX_RESOURCE_FILE_MB} MB for a file of resources")
    return text
