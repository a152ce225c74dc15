"""Writes `docs/reference.md` from the table of commands and the configuration's types.

    python -m docs.reference

Commands and options are described by their own help. Keys and variables are described here.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from msgspec.structs import FieldInfo, fields

from bot import config
from bot.cli import main
from bot.commands.table import all_commands
from knowledge.ask.knowledgebase import KnowledgebaseSettings
from knowledge.opinion.client import ModelSettings
from knowledge.settings import Table
from knowledge.sources.errata import ErrataSettings
from knowledge.sources.registry import SETTINGS

PAGE = Path(__file__).with_suffix(".md")

TABLES: dict[str, type[Table]] = {
    "errata": ErrataSettings,
    "schedule": config.Schedule,
    "slack": config.Slack,
    "privacy": config.Privacy,
    "model": ModelSettings,
    "knowledgebase": KnowledgebaseSettings,
}

KEYS = {
    "errata.update_service": "The address of the update graph. It is for amd64 unless it has `?arch=`.",
    "errata.channels": "The channels to read. By default, fast, stable and EUS of every stream.",
    "errata.advisories": "The address of the folder of CSAF advisories.",
    "errata.vex": "The address of the folder of VEX files. Red Hat's `/vex` is read as `/vex-feed`.",
    "errata.lifecycle": 'The address of support dates. Red Hat\'s update service implies it; `""` is off.',
    "schedule.sync_minutes": "The time between syncs of each source.",
    "schedule.refresh_minutes": "The time between refreshes of the errata.",
    "slack.mode": "`auto`, `mention` or `off`, until a channel sets its own.",
    "slack.alert_period_minutes": "An alert that keeps firing is answered once in this time.",
    "slack.repeat_limit": "The most unasked replies about one bug in a channel in a period.",
    "slack.repeat_period_minutes": "That period. With 0 there is no limit.",
    "slack.catch_up_hours": "How far back missed messages are read. With 0 they are not.",
    "slack.editors": "The user ids that may change anything. By default, every full member may.",
    "privacy.keep_pastes_days": "How long lines of pastes are kept.",
    "privacy.include_private": "Also index private comments and restricted reports, for all members to read.",
    "model.url": "The base of an OpenAI-style API. For Azure, include its `?api-version=`.",
    "model.name": "The model to ask.",
    "model.token_env": "The variable that holds its token.",
    "model.timeout_seconds": "How long a paste waits for it.",
    "model.calls_per_hour": "The cap for all processes on one database.",
    "knowledgebase.url": "The address of the search.",
    "knowledgebase.timeout_seconds": "How long an answer waits for it.",
}

SOURCE_KEYS = {
    "name": "The name under which its reports are stored. Set it if you expect to change other keys.",
    "url": "The service, or a mirror with the same layout.",
    "token_env": "The variable that holds the token. Without it, the source is read anonymously.",
    "since": "A date. Reports that have not changed since then are left out.",
    "product": "One product, or a list.",
    "component": "One component, or a list.",
    "project": "One project, or a list.",
    "jql": "A query that narrows the search.",
    "email": "The token's account, on Jira Cloud.",
    "repo": "The repository, as `owner/name`.",
    "labels": "The labels that an issue must all have.",
    "streams": 'The streams to read, such as `["4.16"]`. By default, all.',
    "path": "A file or folder that `import` can read, relative to the configuration's folder.",
    "bugzilla": "Bugzilla's address. Without it, Bugzilla is not contacted.",
    "jira": "The same for Jira.",
    "bugzilla_token_env": "The variable that holds Bugzilla's token.",
    "jira_token_env": "The same for Jira.",
    "jira_email": "That token's account, on Jira Cloud.",
}

VARIABLES = {
    "KNOWNBUG_DB": "The database. By default, `knownbug/knownbug.db` in the user's data folder.",
    "KNOWNBUG_CONFIG": "The configuration. On Linux, the default is `~/.config/knownbug/config.toml`.",
    "KNOWNBUG_PUBLIC_SOURCES": "With no configuration, `1` uses the public sources and `0` stays offline.",
    "KNOWNBUG_STARTER": "`0` takes the bundled knowledge out of the index.",
    "SLACK_BOT_TOKEN": "The bot token, `xoxb-...`.",
    "SLACK_APP_TOKEN": "The app-level token, `xapp-...`. It selects Socket Mode.",
    "SLACK_SIGNING_SECRET": "Selects HTTP mode if there is no app token.",
    "SLACK_API_URL": "Slack's Web API, for GovSlack or a stand-in.",
    "PORT": "The port, on all IPv4 interfaces. HTTP mode defaults to 3000, and Socket Mode to none.",
    "HTTPS_PROXY": "A proxy, also for Slack. `HTTP_PROXY` and `NO_PROXY` are read too.",
    "SSL_CERT_FILE": "A PEM file of certificate authorities, trusted besides the public ones.",
}


def reference() -> str:
    """Returns the whole page."""
    parts = (
        "# Reference",
        "`python -m docs.reference` writes this page from the code. "
        "The commands with `--json` print [these keys](json.md).",
        "## Commands",
        *_commands(main, "knownbug"),
        "## Commands in Slack",
        "An editor is a full member who is among `[slack] editors`, or any full member if none are named.",
        _table(("Command", "Who may use it", "What it does"), _slash_commands()),
        "## Configuration",
        "The file is TOML. `knownbug init` writes it, and `serve` reads it when it starts.",
        _table(("Key", "Default", "Meaning"), _keys()),
        "Each `[[source]]` has a `kind`. If you change what it selects, its next sync starts over.",
        _table(("`kind`", "Keys besides `name` and `url`", "Default `url`"), _source_kinds()),
        _table(("Key", "Meaning"), _source_keys()),
        "## Variables",
        _table(("Variable", "Meaning"), ((f"`{name}`", text) for name, text in VARIABLES.items())),
    )
    return "\n\n".join(parts) + "\n"


def _commands(group: click.Group, prefix: str) -> Iterator[str]:
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        assert command
        assert command.help
        if isinstance(command, click.Group):
            yield from _commands(command, f"{prefix} {name}")
            continue
        usage = [piece for piece in command.collect_usage_pieces(context) if piece != "[OPTIONS]"]
        yield f"**`{' '.join((prefix, name, *usage))}`**: {' '.join(command.help.split())}"
        if options := [each for each in command.params if isinstance(each, click.Option)]:
            records = filter(None, (option.get_help_record(context) for option in options))
            yield "\n".join(f"- `{flags}`: {' '.join(text.split())}" for flags, text in records)


def _slash_commands() -> Iterator[tuple[str, ...]]:
    for command in all_commands():
        if command.slash:
            usage = " ".join((command.name, *(each.human_readable_name for each in command.parameters)))
            examples = [typed for typed, _ in command.slash.examples] or [usage]
            yield f"`/bug {examples[0]}`", command.role.name.lower(), command.help.partition("\n\n")[0]


def _keys() -> Iterator[tuple[str, ...]]:
    for name, table in TABLES.items():
        for key in fields(table):
            yield f"`[{name}] {key.name}`", _default(key), KEYS[f"{name}.{key.name}"]


def _source_kinds() -> Iterator[tuple[str, ...]]:
    for kind, table in SETTINGS.items():
        keys = {key.name: key for key in fields(table)}
        if kind == "docs":
            yield f"`{kind}`", "Retired: it is accepted, and fetches nothing.", ""
        else:
            own = ", ".join(f"`{name}`" for name in keys if name not in ("name", "url"))
            yield f"`{kind}`", own, _default(keys["url"])


def _source_keys() -> Iterator[tuple[str, ...]]:
    for name in dict.fromkeys(key.name for table in SETTINGS.values() for key in fields(table)):
        yield f"`{name}`", SOURCE_KEYS[name]


def _default(key: FieldInfo) -> str:
    if key.required:
        return "required"
    return "" if key.default in ("", (), None) else f"`{json.dumps(key.default)}`"


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (header, *rows)]
    return "\n".join((lines[0], "|---" * len(header) + "|", *lines[1:]))


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
