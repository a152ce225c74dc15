"""The `knownbug` command. A subcommand's module is imported only when it runs, so `ask` starts fast."""

import importlib
import os
import sqlite3
from typing import Any

import click

from knowledge.model.errors import KnownbugError

# Each command is the function `<name>_command` of a module beside this one.
_MODULES = {
    "ask": "asking",
    "show": "asking",
    "chat": "chat",
    "scan": "scanning",
    "cluster": "fleet",
    "exposure": "fleet",
    "plan": "fleet",
    "import": "importing",
    "reindex": "upkeep",
    "remove": "upkeep",
    "stats": "upkeep",
    "export": "upkeep",
    "backup": "upkeep",
    "eval": "evaluating",
    "init": "jobs",
    "sync": "jobs",
    "refresh": "jobs",
    "digest": "jobs",
    "serve": "serving",
    "doctor": "doctor",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe goes away
        except (KnownbugError, OSError) as fault:
            raise click.ClickException(str(fault)) from fault
        except sqlite3.DatabaseError as fault:
            raise click.ClickException(f"The database cannot be used: {fault}.") from fault


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="knownbug")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Find the known OpenShift bug behind an error.

    With no command: serve Slack if its tokens are set, otherwise chat in the terminal.
    """
    if ctx.invoked_subcommand is None:
        has_token = os.environ.get("SLACK_BOT_TOKEN") or os.environ.get("SLACK_APP_TOKEN")
        command = main.get_command(ctx, "serve" if has_token else "chat")
        assert command is not None
        ctx.invoke(command)
