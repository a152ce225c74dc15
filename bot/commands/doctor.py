"""`doctor`: tries everything that the bot depends on, and says how to mend what does not work."""

import sqlite3
import sys
from collections.abc import Callable, Iterator
from functools import partial

import click

from bot import config as configuration
from bot.commands.command import terminal_command
from bot.config import Config
from bot.jobs.status import job_statuses
from bot.render.terminal import clean
from bot.settings import database_path, open_library
from bot.slack import client as slack
from bot.state.subscriptions import Subscriptions
from knowledge.database.connection import storage_fault, writing
from knowledge.model.errors import KnownbugError
from knowledge.opinion.adviser import check_model
from knowledge.sources.errata.advisories import pull_advisories
from knowledge.sources.errata.update_service import pull_graphs
from knowledge.sources.errata.vex import probe_vex
from knowledge.sources.lifecycle.connector import pull_life_cycles
from knowledge.sources.sync.batches import SyncCursor, check_first
from knowledge.text.redact import redact
from knowledge.web.replies import RateLimitedError, ServiceError, UnavailableError

# A check returns what it found, or raises KnownbugError with the fault and its remedy.
Check = Callable[[], str]


@terminal_command("doctor", read_only=True)
def doctor_command() -> None:
    """Check the configuration, database, tokens, scopes and sources."""
    faults = 0
    for name, check in _checks():
        try:
            verdict, finding = "ok", check()
        except (KnownbugError, OSError) as fault:
            verdict, finding = "FAULT", str(fault)
            faults += 1
        click.echo(clean(f"{verdict:5}  {name}: {redact(finding)}").replace("\n", "\n       "))
    if faults:
        sys.exit(1)


def _checks() -> Iterator[tuple[str, Check]]:
    yield "configuration", _configuration
    try:
        config = configuration.load()
    except (KnownbugError, OSError):
        config = Config()  # reported above; the rest can still be checked
    yield "database", partial(_database, config)
    yield "Slack bot token and scopes", _bot_token
    yield "Slack connection", _transport
    for source in config.sources:
        yield f"source {source.label}", partial(_service, source.probe, source.keys_to_check)
    if config.model:
        yield "model", partial(check_model, config.model)
    errata = config.errata
    if errata.update_service:
        graphs = pull_graphs(errata, SyncCursor())
        yield (
            "update service",
            partial(_service, partial(check_first, graphs), "`update_service` and `channels`"),
        )
    if errata.advisories:
        advisories = pull_advisories(errata.advisories, (), SyncCursor())
        yield "advisories", partial(_service, partial(check_first, advisories), "`advisories`")
    if errata.vex:
        yield "VEX files", partial(_service, partial(probe_vex, errata.vex), "`vex`")
    if errata.lifecycle:
        life_cycles = pull_life_cycles(errata.lifecycle, SyncCursor())
        yield "life cycles", partial(_service, partial(check_first, life_cycles), "`lifecycle`")


def _configuration() -> str:
    configuration.load()
    path = configuration.config_path()
    if path.exists():
        return str(path)
    if configuration.public_sources_wanted():
        return "no file, so KNOWNBUG_PUBLIC_SOURCES stands in with the sources that `knownbug init` writes."
    return "none, so nothing is fetched. `knownbug init` writes one."


def _database(config: Config) -> str:
    """Checks that the database can be written, and reports failed jobs and paused digests."""
    try:
        with open_library(verify=True) as library, writing(library.db):
            jobs = [
                status.summary
                for status in job_statuses(library.db, config)
                if status.failing or status.notice
            ]
            paused = [one for one in Subscriptions(library.db).all() if one.paused]
    except (OSError, sqlite3.Error) as fault:
        if cause := storage_fault(fault):
            raise KnownbugError(
                f"{database_path()} cannot be written: {cause}. Make room, or set KNOWNBUG_DB."
            ) from fault
        raise KnownbugError(f"{fault}. Set KNOWNBUG_DB to a file that this user can write.") from fault
    pauses = (
        f"The digest for {one.channel} is paused ({one.paused}): invite the bot there, and subscribe again."
        for one in paused
    )
    return "\n".join((str(database_path()), *jobs, *pauses))


def _bot_token() -> str:
    identity = slack.identify(slack.web_client())
    if identity.missing_scopes:
        needs = ", ".join(f"{scope} (for {slack.SCOPES[scope]})" for scope in identity.missing_scopes)
        raise KnownbugError(
            f"The app lacks {needs}. Add each under OAuth & Permissions > Bot Token Scopes, and reinstall it."
        )
    return f"accepted by {identity.team or 'the workspace'}"


def _transport() -> str:
    slack.require_transport()
    if not slack.setting("SLACK_APP_TOKEN"):
        return "HTTP mode. Only a request from Slack can prove SLACK_SIGNING_SECRET right."
    slack.socket_url(slack.web_client())
    return "Socket Mode"


def _service(probe: Callable[[], str | None], keys: str) -> str:
    try:
        return probe() or "readable"
    except RateLimitedError as fault:
        return f"reachable, but at its rate limit, so syncing goes on later. {fault}"
    except UnavailableError as fault:
        raise KnownbugError(
            f"{fault} Check the address, the network and HTTPS_PROXY, or try later."
        ) from fault
    except ServiceError as fault:
        raise KnownbugError(f"{fault} Check {keys}.") from fault
