"""`knownbug mcp`."""

from importlib.util import find_spec
from pathlib import Path

import click

from bot.commands.ask import configured_caller
from bot.commands.command import terminal_command
from bot.settings import open_library
from knowledge.model.errors import KnownbugError


@terminal_command("mcp", read_only=True)
@click.option(
    "--allow",
    "allowed",
    multiple=True,
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that `scan` may read. Repeat it for several. Without it, no file is read.",
)
def mcp(allowed: tuple[Path, ...]) -> None:
    """Serve the read-only commands to another agent, as an MCP server on standard input and output."""
    if not find_spec("mcp"):
        raise KnownbugError("The MCP server needs an extra. In a clone, run `pip install '.[mcp]'`.")
    from bot.mcp import serve

    serve(lambda: configured_caller(open_library()), allowed)
