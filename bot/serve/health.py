"""The state of the process, as `/healthz` and `/metrics` tell it."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from slack_sdk import WebClient

from bot.jobs.status import JobStatus, job_statuses
from bot.slack.client import identify
from bot.slack.context import Bot
from bot.state.inbox import Inbox
from bot.state.outbox import Outbox
from knowledge.library import Library
from knowledge.model.errors import KnownbugError


@dataclass(frozen=True, slots=True)
class Health:
    slack_connected: bool
    jobs: list[JobStatus]
    inbox: int
    outbox: int
    disk_problem: str
    reports_to_rebuild: int

    def report(self) -> dict[str, object]:
        """The body of `/healthz`. Late jobs and a full disk only degrade it: a restart would not help."""
        jobs_current = all(job.current for job in self.jobs)
        is_well = jobs_current and not self.disk_problem
        return {
            "status": "down" if not self.slack_connected else "ok" if is_well else "degraded",
            "slack_connected": self.slack_connected,
            "jobs_current": jobs_current,
            "late_jobs": [job.name for job in self.jobs if not job.current],
            "inbox": self.inbox,
            "outbox": self.outbox,
            "disk_ok": not self.disk_problem,
            "disk_problem": self.disk_problem,
            "reports_to_rebuild": self.reports_to_rebuild,
        }


class Monitor(Collector):
    def __init__(self, bot: Bot, is_connected: Callable[[], bool]) -> None:
        self._bot = bot
        self._is_connected = is_connected

    def health(self) -> Health:
        is_connected = self._is_connected()

        def read(library: Library) -> Health:
            db = library.db
            jobs = job_statuses(db, self._bot.config)
            inbox, outbox = Inbox(db).pending(), Outbox(db).pending()
            return Health(is_connected, jobs, inbox, outbox, self._bot.disk.problem(), library.outdated())

        return self._bot.readers.submit(read).result()

    def collect(self) -> Iterator[GaugeMetricFamily]:
        health = self.health()
        yield GaugeMetricFamily("knownbug_slack_connected", "1 while connected", health.slack_connected)
        yield GaugeMetricFamily("knownbug_inbox_pending", "Messages still to be decided", health.inbox)
        yield GaugeMetricFamily("knownbug_outbox_pending", "Messages still to be posted", health.outbox)
        yield GaugeMetricFamily(
            "knownbug_disk_ok", "0 while the database's disk is full", not health.disk_problem
        )
        yield GaugeMetricFamily(
            "knownbug_reports_to_rebuild", "Left after an upgrade", health.reports_to_rebuild
        )
        ages = GaugeMetricFamily("knownbug_job_age_seconds", "Time since the last success", labels=["name"])
        current = GaugeMetricFamily("knownbug_job_current", "1 unless the job is late", labels=["name"])
        for job in health.jobs:
            current.add_metric([job.name], job.current)
            if job.last_success:
                ages.add_metric([job.name], time.time() - job.last_success.timestamp())
        yield from (ages, current)


def accepts_token(client: WebClient) -> bool:
    """Whether Slack accepts the token, asked once a minute. This is "connected" in HTTP mode."""
    return _accepts_token(client, int(time.monotonic() // 60))


@lru_cache(maxsize=1)
def _accepts_token(client: WebClient, _minute: int) -> bool:
    try:
        identify(client)
    except KnownbugError:
        return False
    return True
