"""Runs the jobs inside `knownbug serve`.

APScheduler forgets what it missed, so the database decides what is due: a source when its last success
is an interval old, a digest when its time has passed.
"""

import logging
import threading
from datetime import UTC, datetime, timedelta

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.interval import IntervalTrigger

from bot.audience import ChannelAudience
from bot.config import Config
from bot.jobs.result import JobResult
from bot.jobs.status import DIGEST, intervals
from bot.jobs.work import Job, clusters_job, digest_job, refresh_jobs, sync_jobs
from bot.settings import open_library
from bot.state.job_runs import JobRuns

log = logging.getLogger(__name__)

_FETCHING_AT_ONCE = 2  # so that one slow source does not hold up the rest
_FOLLOWING = "following"  # the executor of the jobs that wait for the others
_LONGEST_WAIT_FOR_OTHERS = timedelta(minutes=30)
_LONGEST_POSTPONEMENT = timedelta(days=1)


class Scheduler:
    def __init__(self, config: Config, audience_of: ChannelAudience) -> None:
        self._audience_of = audience_of
        self._config = config
        self._intervals = intervals(config)
        self._due: dict[str, datetime] = {}  # when each job that others follow should next have started
        self._stopping = threading.Event()
        self._scheduler = BackgroundScheduler(
            timezone=UTC,
            executors={
                "default": ThreadPoolExecutor(_FETCHING_AT_ONCE),
                _FOLLOWING: ThreadPoolExecutor(_FETCHING_AT_ONCE),
                DIGEST: ThreadPoolExecutor(1),
            },
            job_defaults={"misfire_grace_time": None},  # by default, a run that is a second late is skipped
        )

    def start(self) -> None:
        now = datetime.now(UTC)
        with open_library() as library:
            runs = JobRuns(library.db)
            jobs = (
                *refresh_jobs(self._config),
                *sync_jobs(self._config),
                clusters_job(),
                digest_job(self._config, self._audience_of),
            )
            for place, job in enumerate(jobs):
                every, last = self._intervals[job.name], runs.of(job.name).last_success
                first = max(now, min(last, now) + every) if last and job.name != DIGEST else now
                first += timedelta(microseconds=place)  # or jobs that are due together would go by name
                runs.scheduled(job.name, now)
                runs.planned(job.name, first)
                executor = DIGEST if job.name == DIGEST else _FOLLOWING if job.follows else "default"
                if executor == "default":
                    self._due[job.name] = first
                self._scheduler.add_job(
                    self._run_until_stopped,
                    IntervalTrigger(seconds=every.total_seconds(), timezone=UTC),
                    args=[job],
                    id=job.name,
                    name=job.name,
                    executor=executor,
                    next_run_time=first,
                )
        self._scheduler.start()

    def shutdown(self) -> None:
        """Stops without waiting for a download. A job that is cut short has committed whole batches only."""
        self._stopping.set()
        self._scheduler.shutdown()

    def _run_until_stopped(self, job: Job) -> None:
        """Runs a job in a daemon thread, because Python waits for an executor's threads at exit."""
        if job.follows:
            self._wait_for_others()
        if self._stopping.is_set():
            return
        worker = threading.Thread(target=self._run, args=[job], name=job.name, daemon=True)
        worker.start()
        while worker.is_alive() and not self._stopping.is_set():
            worker.join(0.2)
        if job.name in self._due and not self._stopping.is_set():
            self._due[job.name] = self._scheduler.get_job(job.name).next_run_time

    def _wait_for_others(self) -> None:
        """Waits until the jobs that are due by now have run."""
        began = datetime.now(UTC)
        while any(due <= began for due in self._due.values()):
            if self._stopping.wait(0.2) or datetime.now(UTC) > began + _LONGEST_WAIT_FOR_OTHERS:
                return

    def _run(self, job: Job) -> None:
        result = JobResult()
        try:
            with open_library() as library:
                job.run(library, result)
                if not self._stopping.is_set():
                    JobRuns(library.db).planned(job.name, self._next_run(job, result))
        except Exception:  # the database is locked or full, so the log is all that is left
            log.exception("job could not be recorded job=%r", job.name)
            return
        if result.faults:
            log.error("job failed job=%r error=%r", job.name, " ".join(result.faults)[:1000])
        elif result.notices:
            log.warning(
                "job incomplete job=%r outcome=%r notice=%r", job.name, result.done, " ".join(result.notices)
            )
        elif job.name != DIGEST or result.done:
            log.info("job done job=%r outcome=%r", job.name, result.done or "nothing new")

    def _next_run(self, job: Job, result: JobResult) -> datetime:
        """The scheduled time, or later if the service asked for that, or sooner if its rate limit ends."""
        scheduled = self._scheduler.get_job(job.name)
        planned: datetime = scheduled.next_run_time
        if result.retry_at and (result.retry_at > planned or (result.rate_limit and result.advanced)):
            planned = min(result.retry_at + timedelta(seconds=1), planned + _LONGEST_POSTPONEMENT)
            planned = max(planned, datetime.now(UTC) + timedelta(seconds=1))
            scheduled.modify(next_run_time=planned)
        return planned


def start(config: Config, audience_of: ChannelAudience) -> Scheduler:
    scheduler = Scheduler(config, audience_of)
    scheduler.start()
    return scheduler
