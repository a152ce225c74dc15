"""Chooses between one match and a list of findings, for Slack, `ask` and `scan` alike.

A list of a cluster's objects or alerts gets findings. Anything else gets them if it holds several faults,
or one that the match of the whole text does not show.
"""

from dataclasses import replace

from knowledge.ask.request import Request
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.reader import LONG_LOG
from knowledge.cluster.scan.scanner import scan_dump
from knowledge.logs.symptoms import has_symptom
from knowledge.model.answer import Findings, Match, Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.findings import ScanReport, Severity
from knowledge.model.result import Result


def scan_if_needed(request: Request, known: Cluster) -> ScanReport | None:
    """Scans the input if it holds objects, or may hold several known errors."""
    dump = request.input.dump
    if _is_inventory(dump) or dump.has_objects or dump.large_files or _may_hold_several_errors(request):
        return scan_dump(request.store, dump, known, guides=request.guides)
    return None


def needs_findings(request: Request, report: ScanReport) -> bool:
    """Whether the findings are the answer, and not the match of the whole text."""
    dump, match, claimed = request.input.dump, request.unreviewed, _claimed(report)
    is_match = match.verdict is Verdict.MATCH
    agrees = is_match and bool(claimed) and match.results[0].bug.id == claimed[0].bug.id
    if _is_inventory(dump):  # unless it only tells the version for one error
        return not (agrees and len(report.findings) == 1 and report.findings[0].is_logged)
    faults = _faults(report, dump)
    if faults > 1:
        return True
    if claimed:
        return not agrees and (dump.has_objects or not is_match)
    if any(one.severity is not Severity.INFO for one in report.findings):
        return not is_match
    return dump.has_objects and not _asks_more(request)


def _asks_more(request: Request) -> bool:
    """Whether healthy objects come with a trouble or a question of their own, or only tell a version."""
    read = request.input
    return (
        read.is_version_output
        or has_symptom(read.loose_text)
        or bool(read.question and read.question.versions)
    )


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
    """Whether to match each error by itself. A short paste of one incident, or of no bug, is spared that."""
    errors = request.input.dump.errors
    if errors.forms < 2 or errors.lines >= LONG_LOG:
        return errors.forms > 1
    match = request.unreviewed
    resembles_a_bug = any(one.bug.kind.has_versions for one in match.results)
    return match.has_untold_line and resembles_a_bug and any(one.worth_showing for one in match.results)


def _faults(report: ScanReport, dump: Dump) -> int:
    """Counts the distinct faults. In a short paste, a table or a guide to one line adds none to its error."""
    states = sum(not one.is_logged and one.severity is not Severity.INFO for one in report.findings)
    kinds = [one.result.bug.kind for one in report.findings if one.is_logged and one.result]
    if dump.errors.lines >= LONG_LOG:
        return states + len(kinds)
    return sum(kind.has_versions for kind in kinds) if report.error_lines else states
