"""Each job's last success, last error and next run, for people and for monitoring."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from sqlite_utils import Database

from bot.config import Config
from bot.state.job_runs import JobRuns, Runs
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.library import Library
from knowledge.sources.settings import SourceSettings

REFRESH = "refresh"
CLUSTERS = "clusters"
DIGEST = "digest"

# A job is current until it has missed this many runs, and for long enough to finish a first import.
_RUNS_MISSED = 3
_SHORTEST_GRACE = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class JobStatus:
    name: str
    last_success: datetime | None
    last_failure: datetime | None
    last_error: str
    next_run: datetime | None
    current: bool
    notice: str = ""

    @property
    def failing(self) -> bool:
        """Whether the latest run failed."""
        return bool(self.last_failure and (not self.last_success or self.last_failure > self.last_success))

    @property
    def summary(self) -> str:
        """One line of plain text. It holds a service's words, so it needs escaping."""
        parts = [f"last success {_when(self.last_success)}"]
        if self.next_run:
            parts.append(f"next run {_when(self.next_run)}")
        if self.last_failure:
            parts.append(f"last error {_when(self.last_failure)}: {self.last_error}")
        return f"{self.name}: {', '.join(parts)}" + (f". {self.notice}" if self.notice else "")


def sync_job(source: SourceSettings) -> str:
    return f"sync {source.label}"


def has_prometheus(library: Library) -> bool:
    return any(registration.prometheus for registration in Fleet(library).registrations())


def intervals(config: Config) -> dict[str, timedelta]:
    """Every job that the configuration calls for, with the time between its runs."""
    jobs = {sync_job(source): timedelta(minutes=config.schedule.sync_minutes) for source in config.sources}
    if config.errata.configured:
        jobs[REFRESH] = timedelta(minutes=config.schedule.refresh_minutes)
    return jobs | {CLUSTERS: timedelta(minutes=config.schedule.sync_minutes), DIGEST: timedelta(minutes=1)}


def job_statuses(db: Database, config: Config, now: datetime | None = None) -> list[JobStatus]:
    now = now or datetime.now(UTC)
    statuses = {
        job: _status(job, JobRuns(db).of(job), every, now) for job, every in intervals(config).items()
    }
    if statuses[CLUSTERS].failing or has_prometheus(Library(db)):
        statuses[CLUSTERS] = replace(statuses[CLUSTERS], current=True)  # a dead cluster leaves the bot sound
    else:
        del statuses[CLUSTERS]
    return list(statuses.values())


def _status(job: str, runs: Runs, every: timedelta, now: datetime) -> JobStatus:
    # A job that has never succeeded is late only once the scheduler has had time to run it.
    since = runs.last_success or runs.scheduled_since or now
    current = now - since <= max(every * _RUNS_MISSED, _SHORTEST_GRACE)
    return JobStatus(
        job, runs.last_success, runs.last_failure, runs.last_error, runs.next_run, current, runs.notice
    )


def _when(moment: datetime | None) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if moment else "never"
