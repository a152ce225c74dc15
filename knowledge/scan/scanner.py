"""A scan, in order: read, find what is unhealthy, match each form of error, grade, merge."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from knowledge.model.answer import Result
from knowledge.model.cluster import Cluster
from knowledge.model.findings import Finding, Omission, ScanReport
from knowledge.model.records import Kind
from knowledge.scan.cluster import cluster_of, completed
from knowledge.scan.dump import Dump
from knowledge.scan.explaining import Explainer, Explanation
from knowledge.scan.faults import Fault
from knowledge.scan.grading import Activity, Grader
from knowledge.scan.health import ALERT, cluster_faults
from knowledge.scan.inputs import Named, files_at
from knowledge.scan.merging import Merger, unexplained_finding
from knowledge.scan.pods import pod_faults
from knowledge.scan.screening import Screening
from knowledge.scan.sightings import Sighting, Sightings
from knowledge.scan.times import with_year
from knowledge.store import Store
from knowledge.text.redact import redact

Progress = Callable[[int, int], object]  # is given the work done so far, and its total

MAX_SIGHTINGS = 30_000
_MOST_UNEXPLAINED = 10
_STEPS = 1000  # of each half of the progress: reading, then matching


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
        self.sightings = Sightings(self._screen_unless_routine, most_sightings)
        self.dump = Dump(self.sightings.read_log, self._is_alert)

    def read(self, files: Iterable[Named]) -> None:
        self.dump.read(files)
        for event in self.dump.all("Event"):
            self.sightings.add_event(event)

    def report(self, known: Cluster | None = None, progress: Progress = lambda *_: None) -> ScanReport:
        seen = cluster_of(self.dump)
        sightings, now = self._dated_sightings(seen.observed)
        cluster = completed(seen, known)
        faults = list(cluster_faults(self.dump, seen))
        faults += [
            one for pod in self.dump.all("Pod") for one in pod_faults(pod, self.sightings.endings, now)
        ]
        grader = Grader(faults, now, self.dump.knows_health)

        activities = list(map(grader.activity, sightings))
        pastes = list(map(self._paste_for, sightings, activities))
        examples = {(fault.heading, fault.cause): fault.paste for fault in reversed(faults)}
        current = {
            paste for paste, how in zip(pastes, activities, strict=True) if how is not Activity.STOPPED
        }
        current.update(examples.values())
        for text in filter(None, (*examples.values(), *pastes)):
            self._screening.add(text)
        alerts = {alert.name for alert in self.dump.alerts} if self.dump.has_alert_list else None
        explainer = Explainer(self._store, cluster, alerts, guides=self._guides)
        explained = {
            text: explainer.explain(text, lead, matters=text in current)
            for text, lead in self._screening.finish(progress).items()
        }

        merger = Merger()
        merger.add_faults(
            [
                (one, _result_for(one, explained.get(examples[one.heading, one.cause]), explainer))
                for one in faults
            ]
        )
        unexplained = _merge_sightings(
            merger, grader, zip(sightings, map(explained.get, pastes), strict=True)
        )
        return ScanReport(
            cluster,
            merger.findings(),
            unexplained,
            tuple(
                self._omissions(
                    sum(one.count for one, paste in zip(sightings, pastes, strict=True) if not paste)
                )
            ),
            self.dump.files,
            self.sightings.error_lines,
            len({one.form for one in sightings if one.count and not one.event}),
            self.dump.knows_health,
        )

    def _is_alert(self, name: str) -> bool:
        bug = self._store.bugs.find(name)
        return bug is not None and bug.kind is Kind.RUNBOOK

    def _screen_unless_routine(self, sighting: Sighting) -> None:
        if not sighting.is_routine:
            self._screening.add(self._pastes.setdefault(sighting.form, sighting.paste))

    def _dated_sightings(self, observed: str) -> tuple[list[Sighting], str]:
        """All of them, with the year in their times, and the time of the dump."""
        sightings = [one for components in self.sightings.by_form.values() for one in components.values()]
        now = observed or max([self.sightings.latest, *(one.last for one in sightings)])
        return [
            replace(one, first=with_year(one.first, now), last=with_year(one.last, now)) for one in sightings
        ], now

    def _paste_for(self, sighting: Sighting, activity: Activity) -> str:
        """A form is matched once, and again in each unhealthy component, whose names in it may tell more."""
        if activity is Activity.UNHEALTHY:
            return sighting.paste
        if activity is Activity.STOPPED and sighting.form not in self._pastes:
            return ""
        return self._pastes.get(sighting.form) or sighting.paste

    def _omissions(self, routine: int) -> Iterator[Omission]:
        for omission in self.dump.omissions:
            yield replace(omission, reason=redact(omission.reason), example=redact(omission.example))
        if self.sightings.dropped:
            reason = f"error lines past the limit of {self.sightings.limit:,} distinct errors"
            yield Omission(reason, self.sightings.dropped)
        if routine:
            yield Omission(
                "timeouts, write conflicts and information-level errors that have stopped", routine
            )


def _result_for(fault: Fault, explanation: Explanation | None, explainer: Explainer) -> Result | None:
    if explanation and not explanation.objection:
        return explanation.result
    return explainer.runbook(fault.subject.name) if fault.subject.kind == ALERT else None


def _only_names_an_alert(sighting: Sighting, result: Result) -> bool:
    """Prometheus and the operators log the names of alerts that are not firing."""
    return result.bug.kind is Kind.RUNBOOK and result.bug.id in sighting.example.text


def _merge_sightings(
    merger: Merger, grader: Grader, sightings: Iterable[tuple[Sighting, Explanation | None]]
) -> tuple[Finding, ...]:
    """Returns the errors that matter most of those that are left."""
    graded, left = [], dict[str, list[Sighting]]()
    for sighting, explanation in sightings:
        if explanation and _only_names_an_alert(sighting, explanation.result):
            explanation = None
        if explanation or sighting.event:
            graded.append(
                (sighting, *grader.grade(sighting, explanation), explanation and explanation.result)
            )
        elif sighting.count and grader.activity(sighting) not in (Activity.RECENT, Activity.STOPPED):
            left.setdefault(sighting.form, []).append(sighting)
    for one in sorted(graded, key=lambda one: (one[1].rank, bool(one[0].event), -one[0].count)):
        merger.add_sighting(*one)

    def weight(group: list[Sighting]) -> tuple[bool, int]:
        return any(grader.activity(one) is Activity.UNHEALTHY for one in group), sum(
            one.count for one in group
        )

    return tuple(
        map(unexplained_finding, sorted(left.values(), key=weight, reverse=True)[:_MOST_UNEXPLAINED])
    )
