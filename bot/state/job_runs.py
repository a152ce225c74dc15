"""When each job last succeeded, last failed and runs next. Any process may read or add to it."""

from dataclasses import dataclass
from datetime import datetime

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
        self._db = db

    def of(self, job: str) -> Runs:
        row = self._db.execute(
            "SELECT scheduled_since, next_run, last_success, last_failure, last_error, notice"
            " FROM job_runs WHERE job = ?",
            [job],
        ).fetchone()
        if row is None:
            return Runs()
        since, next_run, success, failure = (datetime.fromisoformat(at) if at else None for at in row[:4])
        return Runs(since, next_run, success, failure, last_error=row[4], notice=row[5])

    def succeeded(self, job: str, now: datetime) -> None:
        self._set(job, last_success=now.isoformat())

    def failed(self, job: str, now: datetime, error: str) -> None:
        self._set(job, last_failure=now.isoformat(), last_error=error)

    def noted(self, job: str, notice: str) -> None:
        if notice != self.of(job).notice:
            self._set(job, notice=notice)

    def scheduled(self, job: str, now: datetime) -> None:
        """A scheduler took the job on."""
        self._set(job, scheduled_since=now.isoformat())

    def planned(self, job: str, next_run: datetime) -> None:
        self._set(job, next_run=next_run.isoformat())

    def _set(self, job: str, **columns: str) -> None:
        self._db.execute(
            f"INSERT INTO job_runs (job, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})"
            f" ON CONFLICT (job) DO UPDATE SET {', '.join(f'{key} = excluded.{key}' for key in columns)}",
            [job, *columns.values()],
        )
