"""Sets up the public sources for a newcomer: unasked for Slack, and on request in the terminal's chat."""

from collections.abc import Iterator

import click

from bot import config
from bot.commands.terminal import has_public_sources
from knowledge.library import Library

_OFFER = (
    "Only the bundled knowledge is loaded. Type yes to download the public update risks, release notes,\n"
    "runbooks and errata from Red Hat and GitHub now. Nothing that you ask is sent anywhere."
)
_LATER = "To download them later, run `knownbug init`, then `knownbug sync`."


def set_up_for_slack() -> None:
    """Writes the configuration if there is none, so that the bot's scheduler syncs the public sources."""
    if config.is_undecided() and _write_configuration():
        click.echo(
            "The public sources will sync in the background. `/bug status` shows how far they are.", err=True
        )


def after_offer(library: Library, said: Iterator[str]) -> Iterator[str]:
    """The chat's messages, after a first one that may accept or decline the offer to sync."""
    if config.is_undecided() and not has_public_sources(library) and library.is_first_time("offer to sync"):
        click.echo(f"\n{_OFFER}")
        reply = next(said, None)
        if reply is None:
            return
        if reply.lower() in ("y", "yes"):
            _sync(library)
        elif reply.lower() in ("n", "no"):
            click.echo(_LATER)
        else:
            yield reply
    yield from said


def _write_configuration() -> bool:
    """Tells whether it could be written. If not, the bundled knowledge still answers."""
    try:
        click.echo(f"Wrote {config.write_template()}", err=True)
    except OSError as fault:
        advice = "Set KNOWNBUG_PUBLIC_SOURCES=1 to use the public sources without it."
        click.echo(f"The configuration cannot be written: {fault}. {advice}", err=True)
        return False
    return True


def _sync(library: Library) -> None:
    """Runs the first sync. The trackers' records take thousands of requests, and are left for later."""
    # Imported here, so that a chat that does not sync starts quickly.
    from bot.commands.jobs import run_jobs
    from bot.jobs.work import refresh_jobs, sync_jobs

    if not _write_configuration():
        return
    settings = config.load()
    click.echo("Press Ctrl-C to stop and ask. What has arrived by then is kept.")
    try:
        run_jobs(library, [job for job in sync_jobs(settings) + refresh_jobs(settings) if not job.follows])
    except KeyboardInterrupt:
        click.echo("\nStopped.")
    click.echo(
        "`knownbug sync` brings the rest, with each bug's record from its tracker, and keeps it current."
    )
