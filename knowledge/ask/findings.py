"""Chooses between one match and a list of findings, for Slack, `ask` and `scan` alike.

A list of a cluster's objects or alerts always gets findings. Anything else gets them if it holds several
faults, or one that the match of the whole text does not show.
"""

from dataclasses import replace

from knowledge.ask.request import Request
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.reader import LONG_LOG
from knowledge.cluster.scan.scanner import scan_dump
from knowledge.model.answer import Findings, Match, Result, Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.findings import ScanReport, Severity


def scan_if_needed(request: Request, known: Cluster) -> ScanReport | None:
    """Scans the input if it holds objects, or may hold several known errors."""
    dump = request.input.dump
    if _is_inventory(dump) or dump.has_objects or dump.large_files or _may_hold_several_errors(request):
        return scan_dump(request.store, dump, known, guides=request.guides)
    return None


def needs_findings(request: Request, report: ScanReport) -> bool:
    """Whether the findings are the answer, and not the match of the whole text."""
    dump, faults = request.input.dump, _faults(report, request.input.dump)
    if _is_inventory(dump) or faults > 1:
        return True
    match, results = request.unreviewed, _claimed(report)
    if not results:
        return faults > 0 and not any(one.worth_showing for one in match.results)
    is_same = match.verdict is Verdict.MATCH and match.results[0].bug.id == results[0].bug.id
    return not is_same and (dump.has_objects or match.verdict is not Verdict.MATCH)


def findings_answer(report: ScanReport, match: Match | None = None) -> Findings:
    """Returns a report as an answer. Its bugs lead the results, before those of the whole text's match."""
    claimed, match = _claimed(report), match or Match(Verdict.NONE)
    results: dict[str, Result] = {}
    for result in (*claimed, *(replace(one, suggested=False) for one in match.results)):
        results.setdefault(result.bug.id, result)
    return Findings(
        Verdict.MATCH if claimed else Verdict.RELATED if results else Verdict.NONE,
        report,
        results=tuple(results.values()),
        candidates=match.candidates,
        explanation=match.explanation,
        version=report.cluster.version or None,
        cluster=report.cluster.name,
    )


def _claimed(report: ScanReport) -> list[Result]:
    return [one.result for one in report.findings if one.result and one.severity is not Severity.INFO]


def _is_inventory(dump: Dump) -> bool:
    """Whether it is an archive, a list of alerts or operators, or a whole ClusterVersion."""
    has_several_alerts = len({alert.name for alert in dump.alerts}) > 1
    has_version = any(version.fields.text("kind") for version in dump.all("ClusterVersion"))
    has_operators = len(dump.all("ClusterOperator")) > 1 and not dump.errors.error_lines
    return dump.has_archive or dump.has_alert_list or has_several_alerts or has_version or has_operators


def _may_hold_several_errors(request: Request) -> bool:
    """Whether to match each error by itself. In a short paste, two bugs must quote different lines."""
    errors = request.input.dump.errors
    if errors.forms < 2 or errors.lines >= LONG_LOG:
        return errors.forms > 1
    quoted = [set(one.matched) for one in request.unreviewed.results if one.bug.kind.has_versions]
    return any(ours - theirs and theirs - ours for ours in quoted for theirs in quoted)


def _faults(report: ScanReport, dump: Dump) -> int:
    """Counts the distinct faults. In a short paste, a table or a guide to one line adds none to its error."""
    states = sum(not one.is_logged and one.severity is not Severity.INFO for one in report.findings)
    kinds = [one.result.bug.kind for one in report.findings if one.is_logged and one.result]
    if dump.errors.lines >= LONG_LOG:
        return states + len(kinds)
    return sum(kind.has_versions for kind in kinds) if report.error_lines else states
