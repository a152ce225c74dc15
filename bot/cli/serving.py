"""`knownbug serve`."""

import click


@click.command("serve")
def serve_command() -> None:
    """Run the Slack bot and the scheduled jobs.

    Needs SLACK_BOT_TOKEN, with SLACK_APP_TOKEN for Socket Mode or SLACK_SIGNING_SECRET for HTTP mode.
    """
    from bot.serve.process import serve  # here, so that `knownbug --help` does not load Slack

    serve()
