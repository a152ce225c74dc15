"""A scan, in order: read, find what is unhealthy, match each form of error, grade, merge."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from knowledge.cluster.cluster import cluster_of, completed
from knowledge.cluster.dump import Dump
from knowledge.cluster.explaining import Explainer
from knowledge.cluster.forms import Variants
from knowledge.cluster.grading import Activity, Grader
from knowledge.cluster.health import cluster_faults
from knowledge.cluster.inputs import Named, files_at
from knowledge.cluster.merging import Merger, unexplained_finding
from knowledge.cluster.pods import pod_faults
from knowledge.cluster.screening import Screening
from knowledge.cluster.sightings import Sighting, Sightings
from knowledge.model.cluster import Cluster
from knowledge.model.findings import Finding, ScanReport, SkippedInput
from knowledge.model.records import Kind
from knowledge.store import Store
from knowledge.text.redact import redact

Progress = Callable[[int, int], object]  # is given the work done so far, and its total

MAX_SIGHTINGS = 30_000
_MOST_UNEXPLAINED = 10
_STEPS = 1000  # of each half of the progress: reading, then matching


class _Error(NamedTuple):
    sighting: Sighting
    activity: Activity
    paste: str  # what is screened for it; empty if it has stopped and is routine or a variant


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
        scanner = Scanner(store, screening)
        scanner.read(files_at(paths, partial(advance, 0)))
        return scanner.report(known, partial(advance, _STEPS))


class Scanner:
    """Writes nothing to the store."""

    def __init__(
        self, store: Store, screening: Screening, *, guides: bool = True, most_sightings: int = MAX_SIGHTINGS
    ) -> None:
        self._store, self._screening, self._guides = store, screening, guides
        self._pastes: dict[str, str] = {}  # the text that stands for each form
        self._variants = Variants()
        self.sightings = Sightings(self._screen_unless_routine, most_sightings)
        self.dump = Dump(self.sightings.read_log, self._is_alert)

    def read(self, files: Iterable[Named]) -> None:
        self.dump.read(files)
        for event in self.dump.all("Event"):
            self.sightings.add_event(event)

    def report(self, known: Cluster | None = None, progress: Progress = lambda *_: None) -> ScanReport:
        seen = cluster_of(self.dump)
        now = seen.observed or self.sightings.latest
        faults = list(cluster_faults(self.dump, seen))
        for pod in self.dump.all("Pod"):
            faults += pod_faults(pod, self.sightings.endings, now)
        grader = Grader(faults, now, self.dump.knows_health)
        errors = [self._error(one, grader.activity(one)) for one in self.sightings.dated(now)]

        # Faults with one cause are matched once, by the first of them.
        pastes = {(fault.heading, fault.cause): fault.paste for fault in reversed(faults)}
        for text in filter(None, (*pastes.values(), *(error.paste for error in errors))):
            self._screening.add(text)
        cluster = completed(seen, known)
        alerts = {alert.name for alert in self.dump.alerts} if self.dump.has_alert_list else None
        leads = self._screening.finish(progress)
        explainer = Explainer(self._store, self._screening.matcher, cluster, alerts, leads, self._guides)

        merger = Merger()
        merger.add_faults([(one, explainer.of_fault(one, pastes[one.heading, one.cause])) for one in faults])
        unexplained = _merge_errors(errors, explainer, grader, merger)
        return ScanReport(
            cluster,
            merger.findings(),
            _commonest(unexplained),
            tuple(self._omissions(errors)),
            self.dump.files,
            self.sightings.error_lines,
            self.sightings.error_forms,
            self.dump.knows_health,
        )

    def _is_alert(self, name: str) -> bool:
        bug = self._store.bugs.find(name)
        return bug is not None and bug.kind is Kind.RUNBOOK

    def _screen_unless_routine(self, sighting: Sighting) -> None:
        if not sighting.is_routine and self._variants.is_new(sighting.form):
            self._screening.add(self._pastes.setdefault(sighting.form, sighting.paste))

    def _error(self, sighting: Sighting, activity: Activity) -> _Error:
        """A form is matched once, and again in each unhealthy component, whose names in it may tell more."""
        shared = self._pastes.get(sighting.form, "")
        if activity is Activity.UNHEALTHY or (not shared and activity is not Activity.STOPPED):
            return _Error(sighting, activity, sighting.paste)
        return _Error(sighting, activity, shared)

    def _omissions(self, errors: list[_Error]) -> Iterator[SkippedInput]:
        for omission in self.dump.omissions:
            yield replace(omission, reason=redact(omission.reason), example=redact(omission.example))
        if self.sightings.dropped:
            reason = f"error lines past the limit of {self.sightings.limit:,} distinct errors"
            yield SkippedInput(reason, self.sightings.dropped)
        if routine := sum(error.sighting.count for error in errors if not error.paste):
            reason = "stopped errors that are timeouts, conflicts, mere information or variants of others"
            yield SkippedInput(reason, routine)


def _merge_errors(errors: list[_Error], explainer: Explainer, grader: Grader, merger: Merger) -> list[_Error]:
    """Returns those that are no finding."""
    graded, left = [], []
    for error in errors:
        explanation = explainer.of_sighting(error.sighting, error.paste, error.activity.matters)
        if explanation or error.sighting.event:
            severity, reason = grader.grade(error.sighting, explanation)
            graded.append((error.sighting, severity, reason, explanation.result if explanation else None))
        else:
            left.append(error)
    for one in sorted(graded, key=lambda one: (one[1].rank, bool(one[0].event), -one[0].count)):
        merger.add_sighting(*one)
    return left


def _commonest(errors: list[_Error]) -> tuple[Finding, ...]:
    """Of the errors that still matter. Those of unhealthy components come first."""
    forms: dict[str, list[Sighting]] = {}
    for error in errors:
        if error.sighting.count and error.activity.matters:
            forms.setdefault(error.sighting.form, []).append(error.sighting)
    unhealthy = {error.sighting.form for error in errors if error.activity is Activity.UNHEALTHY}
    order = sorted(forms, key=lambda form: (form not in unhealthy, -sum(one.count for one in forms[form])))
    return tuple(unexplained_finding(forms[form]) for form in order[:_MOST_UNEXPLAINED])
