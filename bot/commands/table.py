"""The table of commands. To add one, define it in a module of this package and name it here.

A module is imported only when one of its commands is wanted, so `ask` loads neither Slack nor the scheduler.
"""

from importlib import import_module

from bot.commands.command import Command

# Each module, with the first words of its commands, in the order of the help.
MODULES = {
    "ask": ("ask", "show"),
    "chat": ("chat",),
    "scan": ("scan",),
    "fleet": ("cluster", "exposure", "plan"),
    "settings": ("mode", "version", "guides", "suggestions"),
    "subscriptions": ("subscribe", "subscriptions", "unsubscribe", "digest"),
    "overview": ("help", "unanswered", "status"),
    "ingest": ("import",),
    "database": ("reindex", "remove", "stats", "export", "backup"),
    "evaluation": ("eval",),
    "jobs": ("init", "sync", "refresh", "digest", "serve"),
    "mcp": ("mcp",),
    "doctor": ("doctor",),
}

# The help of each word that has several commands under it.
GROUPS = {"cluster": "Register the team's clusters."}


def find_commands(first_word: str) -> list[Command]:
    """The commands whose names begin with this word."""
    modules = (module for module, words in MODULES.items() if first_word in words)
    return [each for module in modules for each in _defined_in(module) if each.first_word == first_word]


def all_commands() -> list[Command]:
    return [each for module in MODULES for each in _defined_in(module)]


def _defined_in(module: str) -> list[Command]:
    values = vars(import_module(f"{__package__}.{module}")).values()
    return [value for value in values if isinstance(value, Command)]
