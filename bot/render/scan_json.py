"""A scan's report as JSON. Programs depend on these keys: add to them, but never rename or remove one."""

from dataclasses import asdict

import msgspec

from bot.render.contract import Json, result_json
from knowledge.model.cluster import Cluster
from knowledge.model.findings import Finding, ScanReport


def scan_json(report: ScanReport) -> Json:
    return {
        "cluster": _cluster(report.cluster),
        "findings": list(map(_finding, report.findings)),
        "unexplained": list(map(_finding, report.unexplained)),
        "skipped": list(map(asdict, report.skipped)),
        "read": {"files": report.files, "error_lines": report.error_lines, "error_forms": report.error_forms},
    }


def _cluster(cluster: Cluster) -> Json:
    return {
        "version": cluster.version or None,
        "target": cluster.target or None,
        "platform": cluster.platform.lower() or None,
        "network": cluster.network or None,
        "topology": cluster.topology or None,
        "architecture": cluster.architecture or None,
        "channel": cluster.channel or None,
        "nodes": cluster.nodes or None,
        "observed": cluster.observed or None,
        "history": list(map(msgspec.structs.asdict, cluster.history)),
    }


def _finding(finding: Finding) -> Json:
    return {
        "severity": finding.severity,
        "title": finding.title,
        "count": finding.count,
        "first": finding.first or None,
        "last": finding.last or None,
        "reason": finding.reason or None,
        "evidence": list(map(asdict, finding.evidence)),
        "result": result_json(finding.result) if finding.result else None,
    }
