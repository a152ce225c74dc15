"""The wording of a scan's report, which the terminal, the web page and Slack share. It is plain text."""

from collections import Counter

from knowledge.model.cluster import Cluster
from knowledge.model.findings import Excerpt, Finding, ScanReport, Severity, SkippedInput

_TOPOLOGIES = {"SingleReplica": "single node", "External": "hosted control plane"}
_LONGEST_PLACE = 150  # characters


def summary(report: ScanReport) -> str:
    """Never calls a cluster healthy: the input may not tell."""
    counts = Counter(finding.severity for finding in report.findings)
    caveat = " Some of the input could not be read." * any(one.damaged for one in report.skipped)
    if not counts:
        return f"No fault found in what was read.{caveat}"
    parts = ", ".join(f"{counts[severity]:,} {severity}" for severity in Severity if counts[severity])
    return f"{_counted(len(report.findings), 'finding')}: {parts}.{caveat}"


def cluster_line(cluster: Cluster) -> str:
    version = f"OpenShift {cluster.version}" if cluster.version else "Version not known"
    parts = (
        cluster.name,
        version + f", updating to {cluster.target}" * bool(cluster.target),
        "no platform integration" if cluster.platform == "None" else cluster.platform,
        cluster.network,
        _TOPOLOGIES.get(cluster.topology),
        _counted(cluster.nodes, "node") if cluster.nodes else "",
        cluster.observed and f"as of {_moment(cluster.observed)} UTC",
    )
    return " · ".join(filter(None, parts))


def occurrence(finding: Finding) -> str:
    """How often and when; may be empty."""
    first, last = _moment(finding.first), _moment(finding.last)
    if first != last:
        when = f"{first} to {last[-5:] if first[:-5] == last[:-5] else last} UTC"
    else:
        when = first and f"{'at' if finding.is_logged else 'since'} {first} UTC"
    return ", ".join(filter(None, (f"{finding.count:,} occurrences" if finding.count > 1 else "", when)))


def place(excerpt: Excerpt) -> str:
    """Without the folders that every file of a must-gather is under."""
    file = excerpt.file
    if len(file) > _LONGEST_PLACE / 2:
        roots = (
            file.rfind(root) for root in ("/namespaces/", "/cluster-scoped-resources/", "/host_service_")
        )
        file = f"…{file[start:]}" if (start := max(roots)) > 0 else file
    return f"{file}:{excerpt.line}"


def coverage(report: ScanReport) -> list[str]:
    """What was examined, and what the report therefore cannot say."""
    read = f"Read {_counted(report.files, 'file')}"
    if report.error_lines:
        read += (
            f", with {_counted(report.error_lines, 'logged error')} of {_counted(report.error_forms, 'form')}"
        )
    lines = [f"{read}."]
    if open_ones := sum(not one.result and one.severity is not Severity.INFO for one in report.findings):
        lines.append(f"No known bug or guide explains {_counted(open_ones, 'critical or warning finding')}.")
    if report.error_lines and not report.knows_health:
        lines.append("The input does not tell what is healthy now, so an error that has passed counts too.")
    return lines


def omission_line(omission: SkippedInput) -> str:
    if not omission.damaged:
        return f"{omission.reason[:1].upper()}{omission.reason[1:]}: {omission.count:,}"
    others = f" (and {omission.count - 1:,} more)" if omission.count > 1 else ""
    return f"Not read in full: {omission.example}{others}: {omission.reason}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _moment(time: str) -> str:
    return time.removeprefix("--").replace("T", " ")[:-4]
