"""A scan, in order: read, find what is unhealthy, match each form of error, grade, merge."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from knowledge.cluster.description import cluster_of, completed
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.errors import LoggedError, LoggedErrors
from knowledge.cluster.dump.layout import Component, is_previous_log
from knowledge.cluster.dump.reader import LONG_LOG, DumpReader
from knowledge.cluster.health.checks import find_faults
from knowledge.cluster.health.faults import Fault
from knowledge.cluster.health.pods import has_run
from knowledge.cluster.scan.explanations import Explainer
from knowledge.cluster.scan.findings import Merger, unexplained_finding
from knowledge.cluster.scan.screening import Screening
from knowledge.cluster.scan.severity import Activity, Grader
from knowledge.logs.paste import Message
from knowledge.logs.symptoms import has_symptom
from knowledge.model.cluster import Cluster
from knowledge.model.findings import Excerpt, Finding, ScanReport, Severity, SkippedInput
from knowledge.model.records import Kind
from knowledge.model.result import Result
from knowledge.store import Store
from knowledge.text.redact import redact
from knowledge.versions.spelling import cluster_version

Progress = Callable[[int, int], object]  # is given the work done so far, and its total

_MOST_UNEXPLAINED = 10
_REFUSED = "Error from server"  # what `oc logs` prints where there is no log
_STEPS = 1000  # of each half of the progress: reading, then matching


class _Error(NamedTuple):
    logged: LoggedError
    activity: Activity
    sample: Message | None  # what is screened for it; None if it has stopped and is routine or a variant


def dump_reader(store: Store, on_sample: Callable[[Message], None] = lambda _: None) -> DumpReader:
    """Returns a reader of objects, alerts and logs that knows the alerts for which there are runbooks."""

    def is_alert(name: str) -> bool:
        bug = store.bugs.find(name)
        return bug is not None and bug.kind is Kind.RUNBOOK

    return DumpReader(LoggedErrors(on_sample), is_alert)


def scan_paths(
    store: Store,
    paths: Iterable[Path | str],
    known: Cluster | None = None,
    progress: Progress = lambda *_: None,
) -> ScanReport:
    """Scans files, folders and archives; `-` is standard input. `known` fills in what they do not tell."""

    def advance(start: int, done: int, total: int) -> None:
        progress(start + _STEPS * done // max(total, 1), 2 * _STEPS)

    with Screening(store, guides=True, parallel=True) as screening:
        reader = dump_reader(store, screening.add)  # the workers match errors while more are read
        reader.read_paths(paths, partial(advance, 0))
        dump = reader.finish()
        if not (known and known.version) and (told := cluster_version("\n".join(dump.texts))):
            known = msgspec.structs.replace(known or Cluster(), version=str(told))
        return _scan(store, dump, known, screening, partial(advance, _STEPS))


def scan_dump(store: Store, dump: Dump, known: Cluster | None, *, guides: bool) -> ScanReport:
    """Scans what has been read already, in this process alone."""
    with Screening(store, guides=guides, parallel=False) as screening:
        return _scan(store, dump, known, screening, lambda *_: None)


def _scan(
    store: Store, dump: Dump, known: Cluster | None, screening: Screening, progress: Progress
) -> ScanReport:
    seen = cluster_of(dump)
    cluster, now = completed(seen, known), seen.observed or dump.errors.latest
    faults = find_faults(dump, seen, now)
    grader = Grader(faults, now, dump.knows_health)
    logged = _with_owners(dump.errors.dated(now), faults)
    errors = [_with_sample(one, grader.activity(one), dump.errors) for one in logged]

    # Faults with one cause are matched once, by the first of them.
    firsts = {(fault.heading, fault.cause): fault for fault in reversed(faults)}
    messages = [message for fault in firsts.values() for message in (fault.message, fault.row)]
    for message in filter(None, (*messages, *(error.sample for error in errors))):
        screening.add(message)
    screening.finish(progress)
    alerts = {alert.name for alert in dump.alerts} if dump.has_alert_list else None
    explainer = Explainer(store, screening, cluster, alerts)

    merger = Merger()
    merger.add_faults(
        {one: explainer.of_fault(one, firsts[one.heading, one.cause]) for one in faults},
        {guide: explainer.general_guide(guide) for guide in {one.guide for one in faults}},
    )
    unexplained = _merge_errors(errors, explainer, grader, merger)
    for paste in dump.pastes:
        _merge_paste(paste, explainer, grader, merger)
    if faults:
        _adopt_bug(dump, explainer, merger)
    return ScanReport(
        cluster,
        merger.findings(),
        _commonest(unexplained),
        tuple(_skipped(dump, errors)),
        dump.files,
        dump.errors.error_lines,
        dump.errors.forms,
        dump.knows_health,
        from_image=dump.has_screenshot,
        checked=tuple(sorted(dump.kinds)),
    )


def _with_owners(errors: Iterable[LoggedError], faults: list[Fault]) -> Iterator[LoggedError]:
    """Gives a log that no dump's layout places to the failing pod that its file is named for.

    If its name tells nothing and only one workload has stopped, a previous log is that one's.
    """
    pods = {
        one.components[0]
        for one in faults
        if one.subject.kind == "Pod" and one.resource and has_run(one.resource)
    }
    for error in errors:
        if pods and not any(error.component) and not error.example.text.startswith(_REFUSED):
            name = error.example.file.rpartition("/")[2]
            owners = [pod for pod in pods if re.search(rf"(?<![a-z]){re.escape(pod.name)}(?![a-z])", name)]
            if owners or (len(pods) == 1 and is_previous_log(name)):
                error = replace(error, component=max(owners or pods, key=lambda pod: len(pod.name)))
        yield error


def _adopt_bug(dump: Dump, explainer: Explainer, merger: Merger) -> None:
    """Explains a short paste's fault by the bug that the whole of it is known as, with its words and rows."""
    whole = "\n".join(dump.texts)
    explanation = explainer.of_paste(whole) if 0 < whole.count("\n") < LONG_LOG else None
    if explanation and not explanation.objection and explanation.result.bug.kind.has_versions:
        merger.adopt(explanation.result)


def _with_sample(error: LoggedError, activity: Activity, errors: LoggedErrors) -> _Error:
    """Chooses what is screened: one sample of a form, and each unhealthy component's own."""
    shared = errors.samples.get(error.form)
    needs_own = activity is Activity.UNHEALTHY or (not shared and activity is not Activity.STOPPED)
    return _Error(error, activity, error.message if needs_own else shared)


def _merge_errors(errors: list[_Error], explainer: Explainer, grader: Grader, merger: Merger) -> list[_Error]:
    """Adds the known errors and the events to the findings, and returns the other errors."""
    graded, left = [], []
    for error in errors:
        explanation = explainer.of_error(error.logged, error.sample, error.activity.matters)
        if explanation or error.logged.event:
            severity, reason = grader.grade(error.logged, explanation)
            graded.append((error.logged, severity, reason, explanation.result if explanation else None))
        else:
            left.append(error)
    for one in sorted(graded, key=lambda one: (one[1].rank, bool(one[0].event), -one[0].count)):
        _add_error(merger, *one)
    return left


def _add_error(
    merger: Merger, error: LoggedError, severity: Severity, reason: str, result: Result | None
) -> None:
    """Adds an error. One that was given beside a single fault is taken for its explanation."""
    is_beside = error.is_given and not error.event and severity is not Severity.INFO
    if not (is_beside and result and merger.adopt(result, [error.example])):
        merger.add_error(error, severity, reason, result)


def _merge_paste(paste: Excerpt, explainer: Explainer, grader: Grader, merger: Merger) -> None:
    """Adds the fault that a short text is known as, if none of its errors alone has shown that."""
    explanation = explainer.of_paste(paste.text) if has_symptom(paste.text) else None
    if explanation and not merger.has_bug(explanation.result.bug.id):
        quoted = [paste.text.find(line) for line in explanation.result.matched]
        start = min((at for at in quoted if at >= 0), default=len(paste.text) - len(paste.text.lstrip()))
        example = Excerpt(
            paste.file, paste.line + paste.text.count("\n", 0, start), paste.text[start:].strip()
        )
        error = LoggedError("", Component(), example, 1, "", "", is_given=True)
        _add_error(merger, error, *grader.grade(error, explanation), explanation.result)


def _commonest(errors: list[_Error]) -> tuple[Finding, ...]:
    """Returns the commonest of the errors that still matter. Those of unhealthy components come first."""
    forms: dict[str, list[LoggedError]] = {}
    for error in errors:
        if error.logged.count and error.activity.matters:
            forms.setdefault(error.logged.form, []).append(error.logged)
    unhealthy = {error.logged.form for error in errors if error.activity is Activity.UNHEALTHY}
    order = sorted(forms, key=lambda form: (form not in unhealthy, -sum(one.count for one in forms[form])))
    return tuple(unexplained_finding(forms[form]) for form in order[:_MOST_UNEXPLAINED])


def _skipped(dump: Dump, errors: list[_Error]) -> Iterator[SkippedInput]:
    for one in dump.skipped:
        yield replace(one, reason=redact(one.reason), example=redact(one.example))
    if routine := sum(error.logged.count for error in errors if not error.sample):
        reason = "stopped errors that are timeouts, conflicts, mere information or variants of others"
        yield SkippedInput(reason, routine)
