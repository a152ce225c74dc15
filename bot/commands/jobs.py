"""`init`, `serve`, and the commands that run a scheduled job once: `sync`, `refresh` and `digest`."""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from functools import cache, partial

import click
from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from bot import config as configuration
from bot.commands.command import terminal_command
from bot.config import Config
from bot.jobs import digests
from bot.jobs.result import JobResult
from bot.jobs.status import DIGEST, REFRESH, has_prometheus
from bot.jobs.work import Job, announce, clusters_job, refresh_jobs, sync_jobs
from bot.render.terminal import clean, render
from bot.settings import open_library
from bot.slack.client import identify, web_client
from bot.slack.directory import Directory
from bot.slack.sender import Sender
from bot.state.job_runs import JobRuns
from bot.state.outbox import Outbox
from bot.state.subscriptions import Subscriptions
from knowledge.library import Library

_BAR_WIDTH = 20


@terminal_command("init", read_only=False)
def init_command() -> None:
    """Write a configuration with the public sources."""
    click.echo(f"Wrote {configuration.write_template()}\nNow run `knownbug sync` to fill the index.")


@terminal_command("sync", read_only=False)
@click.option("--full", is_flag=True, help="Read every source again from its beginning.")
def sync_command(full: bool) -> None:
    """Pull what changed in each configured source."""
    config = configuration.load()
    jobs = sync_jobs(config)
    with open_library(verify=True) as library:
        # The first sync brings the releases and their errata too, so that one command is enough.
        if not JobRuns(library.db).of(REFRESH).last_success:
            jobs += refresh_jobs(config)
        for source in config.sources if full else ():
            library.cursors.forget(source.label)
        _run(library, jobs + _cluster_jobs(library), if_none="No source is configured")


@terminal_command("refresh", read_only=False)
def refresh_command() -> None:
    """Update releases, errata and CVEs, and what clusters' Prometheus tells."""
    config = configuration.load()
    with open_library(verify=True) as library:
        _run(library, refresh_jobs(config) + _cluster_jobs(library), if_none="[errata] is not configured")


@terminal_command("digest", read_only=False)
@click.option("--send", is_flag=True, help="Post them now, due or not, with pending follow-ups.")
def digest_command(send: bool) -> None:
    """Preview what each subscription has pending."""
    config = configuration.load()
    with open_library() as library:
        if send:
            _run(library, [Job(DIGEST, partial(_send, config))])
        else:
            _preview(library, config)


@terminal_command("serve", read_only=False)
def serve_command() -> None:
    """Run the Slack bot and the scheduled jobs.

    Needs SLACK_BOT_TOKEN, with SLACK_APP_TOKEN for Socket Mode or SLACK_SIGNING_SECRET for HTTP mode.
    """
    from bot.serve.process import serve  # here, so that the other commands do not load Bolt

    serve()


def _cluster_jobs(library: Library) -> list[Job]:
    return [clusters_job()] if has_prometheus(library) else []


def _run(library: Library, jobs: Sequence[Job], if_none: str = "") -> None:
    if not jobs:
        path = configuration.config_path()
        advice = f"Edit {path}." if path.exists() else "Run `knownbug init` to add the public sources."
        click.echo(f"{if_none}, so nothing was fetched. {advice}")
    results = run_jobs(library, jobs)
    # Sources may share one host's quota, so a rate limit is a failure only if it let none of them advance.
    limited = [result for result in results if result.rate_limit]
    if any(result.faults for result in results) or (
        limited and not any(result.advanced for result in limited)
    ):
        sys.exit(1)


def run_jobs(library: Library, jobs: Sequence[Job]) -> list[JobResult]:
    """Runs the jobs in turn, and prints each one's outcome. A terminal shows their progress."""
    jobs = sorted(jobs, key=lambda job: job.follows)
    return [_run_one(library, job, done, len(jobs)) for done, job in enumerate(jobs)]


def _run_one(library: Library, job: Job, done: int, total: int) -> JobResult:
    result, console = JobResult(), Console(stderr=True)

    def progress() -> Table:
        row = Table.grid(padding=(0, 1))
        words = Text(f"{done + 1}/{total} {job.name}: {result.read:,} read…")
        row.add_row(ProgressBar(total, done, width=_BAR_WIDTH), words)
        return row

    with (
        Live(console=console, transient=True, get_renderable=progress)
        if console.is_terminal
        else nullcontext()
    ):
        job.run(library, result)
    if result.done or not (result.faults or result.notices):
        click.echo(clean(f"{job.name}: {result.done or 'nothing new'}"))
    if result.notices:
        click.echo(clean(f"{job.name}: {' '.join(result.notices)}"))
    for fault in result.faults:
        click.echo(clean(f"{job.name} failed: {fault}"), err=True)
    return result


def _send(config: Config, library: Library, result: JobResult) -> None:
    @cache
    def directory() -> Directory:
        """Connects to Slack, which is put off until there may be something to post."""
        client = web_client()
        return Directory(client, identify(client))

    announce(config, lambda channel: directory().of_channel(channel), library, result, due_only=False)
    if Outbox(library.db).pending():
        client = web_client()
        identify(client)
        if left := Sender(library.db, client).drain():
            result.faults.append(f"Slack has not taken {left} of the messages yet. They stay queued.")
        result.faults += digests.pause_refused(library)


def _preview(library: Library, config: Config) -> None:
    subscriptions = Subscriptions(library.db).all()
    if not subscriptions:
        click.echo("No channel has a subscription. Make one in Slack with `/bug subscribe daily`.")
    for one in subscriptions:
        state = f"paused: {one.paused}" if one.paused else f"next {one.due:%Y-%m-%d %H:%M} UTC"
        digest = digests.preview(library, config, one, datetime.now(UTC))
        heading = " ".join(filter(None, (one.channel, str(one.timing), str(one.interest), f"({state})")))
        click.echo(f"{clean(heading)}\n{render(digest, sys.maxsize) if digest else 'Nothing new.'}\n")
