"""When each job last succeeded, last failed and runs next. Any process may read or add to it."""

from dataclasses import dataclass
from datetime import datetime

import msgspec
from sqlite_utils import Database


@dataclass(frozen=True, slots=True)
class Runs:
    scheduled_since: datetime | None = None
    next_run: datetime | None = None
    last_success: datetime | None = None
    last_failure: datetime | None = None
    last_error: str = ""
    notice: str = ""  # of the latest run


class JobRuns:
    def __init__(self, db: Database) -> None:
        self._table = db.table("job_runs")

    def of(self, job: str) -> Runs:
        return msgspec.convert(next(self._table.rows_where("job = ?", [job]), {}), Runs)

    def succeeded(self, job: str, now: datetime) -> None:
        self._set(job, last_success=now.isoformat())

    def failed(self, job: str, now: datetime, error: str) -> None:
        self._set(job, last_failure=now.isoformat(), last_error=error)

    def noted(self, job: str, notice: str) -> None:
        if notice != self.of(job).notice:
            self._set(job, notice=notice)

    def scheduled(self, job: str, now: datetime) -> None:
        """Records that a scheduler has taken the job on."""
        self._set(job, scheduled_since=now.isoformat())

    def planned(self, job: str, next_run: datetime) -> None:
        self._set(job, next_run=next_run.isoformat())

    def _set(self, job: str, **columns: str) -> None:
        self._table.upsert({"job": job, **columns}, pk="job")
