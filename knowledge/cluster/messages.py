"""Scans a chat message, if it holds more than the one error that an ordinary answer is for."""

import io
import re
from collections.abc import Sequence

from knowledge.cluster.inputs import files_in
from knowledge.cluster.scanner import Scanner
from knowledge.cluster.screening import Screening
from knowledge.model.cluster import Cluster
from knowledge.model.findings import ScanReport, Severity
from knowledge.store import Store
from knowledge.versions.spelling import cluster_version

_LONG_LOG = 100  # lines
_MOST_SIGHTINGS = 1500  # a reply is waited for, and so are those queued behind it
_MOST_MB = 250  # of one file, unpacked; a tar.gz counts twice, once for each layer
_TOLD_WITHIN = 4000  # characters
_PAYLOAD = re.compile(r'"alertname"|"kind": ?"ClusterVersion"')  # JSON may come on one line


def scan_message(
    store: Store,
    text: str,
    files: Sequence[tuple[str, bytes]] = (),
    known: Cluster | None = None,
    *,
    guides: bool = True,
) -> ScanReport | None:
    """None for talk and for a single fault. `files` are names and contents; `known` fills in the cluster."""
    if not files and "\n" not in text.strip() and not _PAYLOAD.search(text):
        return None
    with Screening(store, guides=guides, parallel=False) as screening:
        scanner = Scanner(store, screening, guides=guides, most_sightings=_MOST_SIGHTINGS)
        uploads = [("message", text.encode(errors="replace")), *files]
        scanner.read(file for name, data in uploads for file in files_in(name, io.BytesIO(data), _MOST_MB))
        is_structured = _is_structured(scanner)
        if not is_structured and not _may_hold_several_faults(scanner):
            return None
        report = scanner.report(_as_told(text, known))
    return report if is_structured or _faults(report, scanner.sightings.lines) > 1 else None


def _as_told(text: str, known: Cluster | None) -> Cluster | None:
    """A version that the message names comes before the one that was assumed."""
    version = str(cluster_version(text[:_TOLD_WITHIN]) or "")
    return Cluster(version=version) if version and not (known and known.version == version) else known


def _is_structured(scanner: Scanner) -> bool:
    """An archive, a payload of alerts, several alerts, a ClusterVersion, or a list of operators."""
    dump = scanner.dump
    has_several_alerts = len({alert.name for alert in dump.alerts}) > 1
    has_version = any(version.fields.text("kind") for version in dump.all("ClusterVersion"))
    has_operators = len(dump.all("ClusterOperator")) > 1 and not scanner.sightings.error_lines
    return dump.has_archive or dump.has_alert_list or has_several_alerts or has_version or has_operators


def _may_hold_several_faults(scanner: Scanner) -> bool:
    """Decided with no matching."""
    rows = sum(
        len(scanner.dump.all(kind)) for kind in ("ClusterOperator", "MachineConfigPool", "Node", "Pod")
    )
    return scanner.sightings.error_forms > 1 or rows > 1


def _faults(report: ScanReport, lines: int) -> int:
    """In a short paste, a table only illustrates the error, and a guide to one line is no second fault."""
    states = sum(not one.is_logged and one.severity is not Severity.INFO for one in report.findings)
    kinds = [one.result.bug.kind for one in report.findings if one.is_logged and one.result]
    if lines >= _LONG_LOG:
        return states + len(kinds)
    return sum(kind.has_versions for kind in kinds) if report.error_lines else states
