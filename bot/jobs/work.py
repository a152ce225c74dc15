"""The jobs, and running one so that its outcome is recorded and its failure stops no other."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial

from bot.audience import ChannelAudience
from bot.config import Config
from bot.jobs.digests import pause_refused, queue_digests
from bot.jobs.feed import Feed
from bot.jobs.follow_ups import queue_follow_ups
from bot.jobs.result import JobResult
from bot.jobs.status import CLUSTERS, DIGEST, REFRESH, sync_job
from bot.state.job_runs import JobRuns
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.sources.errata.advisories import pull_advisories
from knowledge.sources.errata.update_service import pull_graphs
from knowledge.sources.errata.vex import pull_vex
from knowledge.sources.lifecycle.connector import pull_life_cycles
from knowledge.sources.settings import SourceSettings
from knowledge.text.redact import redact
from knowledge.text.series import and_the_rest

log = logging.getLogger(__name__)

_LONGEST_ERROR = 400


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    work: Callable[[Library, JobResult], None]
    follows: bool = False  # it reads what the other jobs bring, and so runs after them

    def run(self, library: Library, result: JobResult) -> None:
        """Does the work and records its outcome. Stopping at a rate limit is not a failure."""
        try:
            self.work(library, result)
        except (KnownbugError, OSError) as fault:
            result.record(fault)
        except Exception as fault:
            log.exception("job crashed job=%r", self.name)
            result.faults.append(f"{type(fault).__name__}: {fault}")
        if result.rate_limit:
            result.notices[:] = _pause(result), *result.notices, result.rate_limit
        result.faults[:] = dict.fromkeys(map(redact, result.faults))
        result.notices[:] = map(redact, result.notices)
        runs, now = JobRuns(library.db), datetime.now(UTC)
        runs.noted(self.name, " ".join(result.notices))
        if result.faults:
            runs.failed(self.name, now, _in_brief(result.faults))
        elif result.advanced or not result.rate_limit:
            runs.succeeded(self.name, now)


def sync_jobs(config: Config) -> list[Job]:
    return [
        Job(sync_job(source), partial(_sync, config, source), source.follows) for source in config.sources
    ]


def refresh_jobs(config: Config) -> list[Job]:
    """The refresh job, if `[errata]` is configured."""
    return [Job(REFRESH, partial(_refresh, config))] if config.errata.configured else []


def clusters_job() -> Job:
    """The job that reads the clusters' Prometheus, once the sources have brought any new risks."""
    return Job(CLUSTERS, _refresh_clusters, follows=True)


def digest_job(config: Config, audience_of: ChannelAudience) -> Job:
    """The job that queues the digests and follow-ups that are due. The sender posts them."""
    return Job(DIGEST, partial(announce, config, audience_of, due_only=True))


def announce(
    config: Config, audience_of: ChannelAudience, library: Library, result: JobResult, *, due_only: bool
) -> None:
    audience_of = cache(audience_of)  # Slack is asked once a channel
    now = datetime.now(UTC)
    result.faults += pause_refused(library)
    result.digests = queue_digests(library, config, now, audience_of, due_only=due_only)
    result.follow_ups = queue_follow_ups(library, config, now, audience_of, if_changed=due_only)


def _sync(config: Config, source: SourceSettings, library: Library, result: JobResult) -> None:
    private = config.privacy.include_private
    library.classify_feed(source.label, is_public=source.is_public(include_private=private))
    feed = Feed(library, source.label, (source.selection, private), result)
    named = library.named_bugs() if source.follows else None
    feed.pull(source.pull, include_private=private, named=named)
    if result.rate_limit and source.lacks_token:
        result.notices.append("A token raises the limit: name its variable in this source's `token_env`.")


def _refresh(config: Config, library: Library, result: JobResult) -> None:
    errata = config.errata
    if errata.update_service:
        graphs = Feed(library, "update service", (errata.update_service, errata.channels), result)
        graphs.pull(partial(pull_graphs, errata))
    if errata.advisories:
        known = {release.erratum for release in library.catalogue.releases if release.erratum}
        known |= {one for stream in library.catalogue.streams for one in library.catalogue.errata_in(stream)}
        # Reports keep only year and number. The likeliest prefix to have a document is RHSA.
        known |= {library.catalogue.spelling(f"RHSA-{key}") for key in library.bugs.cited_errata()}
        advisories = Feed(library, "advisories", errata.advisories, result)
        advisories.pull(partial(pull_advisories, errata.advisories, known))
    if errata.vex:
        Feed(library, "vex", errata.vex, result).pull(
            partial(pull_vex, errata.vex), named=library.named_bugs()
        )
    if errata.lifecycle:  # last, since a failure before the others would keep their errata from looking fresh
        life_cycles = Feed(library, "life cycles", errata.lifecycle, result)
        life_cycles.pull(partial(pull_life_cycles, errata.lifecycle))


def _refresh_clusters(library: Library, result: JobResult) -> None:
    from knowledge.cluster.fleet.registering import refresh  # which loads the scanner

    for registration in refresh(library):
        if registration.fault:
            result.faults.append(f"{registration.cluster.name}: {registration.fault}")
        else:
            result.clusters += 1


def _pause(result: JobResult) -> str:
    """The notice of a rate limit. Where the service gives no end, an hour is assumed, as at GitHub."""
    resumes = (result.retry_at or datetime.now(UTC) + timedelta(hours=1)) + timedelta(seconds=59)
    when = f"{'' if result.retry_at else 'about '}{resumes:%Y-%m-%d %H:%M} UTC"
    return (
        f"Paused by a rate limit. What was read is kept, and the rest comes with the next run after {when};"
        " `knownbug serve` goes on by itself."
    )


def _in_brief(faults: list[str]) -> str:
    first = " ".join(faults[0].split())[:_LONGEST_ERROR]
    return first + and_the_rest(len(faults))
