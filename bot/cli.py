"""The `knownbug` command line, made from the table of commands."""

import gc
import os
import sqlite3
from functools import cache, partial
from typing import Any

import click

from bot.commands.command import Caller, Command
from bot.commands.table import GROUPS, all_commands, find_commands
from bot.commands.terminal import print_output
from bot.settings import open_library
from knowledge.model.errors import KnownbugError

_JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print JSON.")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(each.first_word for each in all_commands() if not each.chat_only))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        commands = [_for_click(each) for each in find_commands(cmd_name) if not each.chat_only]
        if cmd_name in GROUPS:
            return click.Group(cmd_name, commands, help=GROUPS[cmd_name])
        return commands[0] if commands else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe goes away
        except (KnownbugError, OSError) as fault:
            raise click.ClickException(str(fault)) from fault
        except sqlite3.DatabaseError as fault:
            raise click.ClickException(f"The database cannot be used: {fault}.") from fault


def _for_click(command: Command) -> click.Command:
    terminal = command.terminal or click.Command(None, callback=partial(_run, command))
    parameters = {each.name: each for each in (*command.parameters, *terminal.params)}
    if command.has_json:
        parameters[_JSON.name] = _JSON
    return click.Command(
        command.name.split()[-1],
        terminal.context_settings,
        terminal.callback,
        list(parameters.values()),
        help=command.help,
    )


def _run(command: Command, as_json: bool = False, **arguments: Any) -> None:
    with open_library() as library:
        print_output(command.run(Caller(library), **arguments), library, as_json=as_json)


@cache
def _freeze_modules() -> None:
    """Hides what is loaded from the garbage collector, whose walks would delay answers and the exit."""
    gc.freeze()


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="knownbug")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Find the known OpenShift bug behind an error.

    With no command: serve Slack if its tokens are set, otherwise chat in the terminal. If there is no
    configuration, serving this way first writes one with the public sources.
    """
    _freeze_modules()
    if ctx.invoked_subcommand is None:
        has_token = os.environ.get("SLACK_BOT_TOKEN") or os.environ.get("SLACK_APP_TOKEN")
        if has_token:
            from bot.commands.first_run import set_up_for_slack

            set_up_for_slack()
        (default,) = find_commands("serve" if has_token else "chat")
        ctx.invoke(_for_click(default))
