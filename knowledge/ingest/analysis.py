"""The slow part of an import, which needs no database and so runs outside every transaction."""

from collections import deque
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from functools import partial

from msgspec import msgpack

from knowledge.extract.facts import extract
from knowledge.extract.titles import as_indexed, titled
from knowledge.family.summary import ReportSummary, summarise_report
from knowledge.family.wording import Wording, read_wording
from knowledge.ingest.batches import ImportBatch
from knowledge.ingest.redaction import redacted
from knowledge.match.profile import Profile, build_profile
from knowledge.model.records import Report
from knowledge.parallel import Task, WorkerPool

# So few that workers share a batch, and that each step still finds cached what the one before has read.
_REPORTS_A_TASK = 100
_TASKS_BEFORE_STARTING = 4  # starting a process costs about as much


@dataclass(frozen=True, slots=True)
class Analysis:
    report: Report  # redacted
    summary: ReportSummary
    profile: Profile
    wording: Wording | None

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        """Leaves a worker as MessagePack, which is four times as fast as pickling each frame and fact."""
        return _decoded, (msgpack.encode(self),)


def _decoded(encoded: bytes) -> Analysis:
    return msgpack.decode(encoded, type=Analysis)


Analyses = list[Analysis | str]  # a string says why a report could not be analysed


def analyse_batches(batches: Iterable[ImportBatch], workers: int) -> Generator[tuple[ImportBatch, Analyses]]:
    """Yields each batch that changes anything with its analyses, in order. Two a worker are in progress."""
    waiting: deque[tuple[ImportBatch, list[Task[Analyses]]]] = deque()
    with WorkerPool(workers, start_after=_TASKS_BEFORE_STARTING) as pool:
        for batch in batches:
            reports = [change.merged for change in batch.changes]
            shares = [reports[at : at + _REPORTS_A_TASK] for at in range(0, len(reports), _REPORTS_A_TASK)]
            if shares or batch.adopted or batch.others:
                waiting.append((batch, [pool.submit(partial(_analyse_each, share)) for share in shares]))
            while len(waiting) > (0 if batch.flush else 2 * workers):
                oldest, tasks = waiting.popleft()
                yield oldest, [analysis for task in tasks for analysis in task.result()]


def analyse(report: Report) -> Analysis:
    """Redacts a report, and derives from it all that is stored beside it."""
    return analyse_redacted([redacted(report)])[0]


def _analyse_each(reports: list[Report]) -> Analyses:
    """Analyses reports. One that cannot be analysed gives its fault, and does not stop the others."""
    try:
        return [*analyse_redacted([redacted(report) for report in reports])]
    except Exception as fault:
        if len(reports) > 1:
            return [result for report in reports for result in _analyse_each([report])]
        return [f"{reports[0].id} could not be analysed ({type(fault).__name__}: {fault})"]


def analyse_redacted(reports: list[Report]) -> list[Analysis]:
    """Analyses reports that hold no secret.

    It does each step for all reports before the next, which keeps its patterns in the processor's cache.
    """
    shown = [titled(report) for report in reports]  # a note is stored as it was read, with no title
    facts = [extract(report) for report in shown]
    return [
        Analysis(
            stored,
            summarise_report(report, own),
            build_profile(as_indexed(stored), own),
            read_wording(report),
        )
        for stored, report, own in zip(reports, shown, facts, strict=True)
    ]
