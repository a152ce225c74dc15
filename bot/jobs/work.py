"""The three jobs, and running one so that its outcome is recorded and its failure stops no other."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from bot.config import Config
from bot.jobs.digests import pause_refused, queue_digests
from bot.jobs.feeding import Feed
from bot.jobs.follow_ups import queue_follow_ups
from bot.jobs.status import DIGEST, REFRESH, sync_job
from bot.jobs.tally import Tally
from bot.state.job_runs import JobRuns
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.sources.services import connectors
from knowledge.sources.services.advisories import pull_advisories
from knowledge.sources.services.replies import UnavailableError
from knowledge.sources.services.settings import SourceSettings
from knowledge.sources.services.update_service import pull_graphs
from knowledge.text.redact import redact

log = logging.getLogger(__name__)

_LONGEST_ERROR = 400


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    work: Callable[[Library, Tally], None]

    def run(self, library: Library, tally: Tally) -> datetime | None:
        """The tally's faults tell whether it failed. Returns the time that a service said to wait for."""
        retry_at = None
        try:
            self.work(library, tally)
        except (KnownbugError, OSError) as fault:
            tally.faults.append(str(fault))
            retry_at = fault.retry_at if isinstance(fault, UnavailableError) else None
        except Exception as fault:
            log.exception("job crashed job=%r", self.name)
            tally.faults.append(f"{type(fault).__name__}: {fault}")
        tally.faults[:] = dict.fromkeys(map(redact, tally.faults))
        if tally.faults:
            JobRuns(library.db).failed(self.name, datetime.now(UTC), _in_brief(tally.faults))
        else:
            JobRuns(library.db).succeeded(self.name, datetime.now(UTC))
        return retry_at


def sync_jobs(config: Config) -> list[Job]:
    return [Job(sync_job(source), partial(_sync, config, source)) for source in config.sources]


def refresh_jobs(config: Config) -> list[Job]:
    """One, or none if `[errata]` is not configured."""
    return [Job(REFRESH, partial(_refresh, config))] if config.errata.configured else []


def digest_job(config: Config) -> Job:
    """Queues what is due. Posting is the sender's work."""
    return Job(DIGEST, partial(announce, config, due_only=True))


def announce(config: Config, library: Library, tally: Tally, *, due_only: bool) -> None:
    now = datetime.now(UTC)
    tally.faults += pause_refused(library)
    tally.digests = queue_digests(library, config, now, due_only=due_only)
    tally.follow_ups = queue_follow_ups(library, config, now, if_changed=due_only)


def _sync(config: Config, source: SourceSettings, library: Library, tally: Tally) -> None:
    private = config.privacy.include_private
    feed = Feed(library, source.label, (source, private), tally)
    feed.pull(partial(connectors.pull, source), include_private=private)


def _refresh(config: Config, library: Library, tally: Tally) -> None:
    errata = config.errata
    failure = None
    if errata.update_service:
        try:
            graphs = Feed(library, "update service", (errata.update_service, errata.channels), tally)
            graphs.pull(partial(pull_graphs, errata))
        except KnownbugError as fault:  # the advisories are on another host
            tally.faults.append(str(fault))
            failure = fault
    if errata.advisories:
        known = {release.erratum for release in library.catalogue.releases if release.erratum}
        # Reports keep only year and number. The likeliest prefix to have a document is RHSA.
        known |= {library.catalogue.spelling(f"RHSA-{key}") for key in library.bugs.cited_errata()}
        advisories = Feed(library, "advisories", errata.advisories, tally)
        advisories.pull(partial(pull_advisories, errata.advisories, known))
    if failure:
        raise failure  # it may say when to come back


def _in_brief(faults: list[str]) -> str:
    first = " ".join(faults[0].split())[:_LONGEST_ERROR]
    return first + (f" (and {len(faults) - 1} more)" if faults[1:] else "")
