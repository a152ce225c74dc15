"""Times each feature through the terminal, Slack and MCP, on a small invented input and on a large one.

    python -m benchmarks.features [small|large]

The terminal's times include the start of a process. Slack and MCP are running already, and Slack is the
loopback stand-in, which is polled every 0.02 s. Needs the development dependencies. Fails on a wrong reply.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mcp import Client, StdioServerParameters

from benchmarks import fleet
from benchmarks.corpus import Inventor
from benchmarks.pastes import healthy_lines
from benchmarks.scanning import write_dump
from bot.state.subscriptions import EVERY_DAY, Interest, Subscriptions, Timing
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.database.connection import connect
from knowledge.formats.outcomes import Found
from knowledge.library import Library
from tests.support.screenshots import screenshot
from tests.support.services.trackers import JiraDataCenter
from tests.support.slack import examples
from tests.support.slack.api import eventually
from tests.support.slack.server import Server
from tests.support.slack.workspace import Workspace

_PROGRAM = ("-c", "from bot.cli import main; main()")
_INTERFACES = ("Terminal", "Slack", "MCP")
_LEDGER = "OCPBUGS-101"


class Size(NamedTuple):
    bugs: int
    clusters: int
    pasted_lines: int
    alerts: int
    log_mb: int
    tickets: int
    pictured_lines: int


# The large one is ten times a usual input: three streams' notes, a team's fleet, a pod's log, a bad day's
# alerts, one namespace's dump, a day's tickets and a cropped screenshot.
_SIZES = {"small": Size(100, 2, 5, 10, 1, 5, 4), "large": Size(12_000, 200, 2000, 2000, 100, 1000, 40)}


class Feature(NamedTuple):
    name: str
    amount: str
    expected: str  # in every reply
    terminal: Sequence[str | Path]  # the arguments, if it has a command
    slack: str | Path | None = None  # a slash command's text, or a file to share
    mcp: tuple[str, dict[str, object]] | None = None
    stdin: str = ""


class Table:
    """The seconds that each feature took, by size and interface."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._rows: dict[str, dict[str, dict[str, str]]] = {}

    @contextmanager
    def timing(self, feature: Feature, interface: str) -> Iterator[list[str]]:
        """Times a block, which appends the reply to the list."""
        replies: list[str] = []
        start = time.perf_counter()
        yield replies
        cell = f"{time.perf_counter() - start:.2f} s"
        if feature.expected not in replies[0]:
            cell = "wrong"
            self.faults.append(f"{feature.name}, {interface}: no {feature.expected!r} in {replies[0][:500]}")
        self._rows.setdefault(feature.name, {}).setdefault(feature.amount, {})[interface] = cell

    def __str__(self) -> str:
        rows = [("Feature", "Input", *_INTERFACES), ("---",) * (2 + len(_INTERFACES))]
        for name, amounts in self._rows.items():
            for amount, times in amounts.items():
                rows.append((name, amount, *(times.get(one, "") for one in _INTERFACES)))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _fill(folder: Path, size: Size) -> None:
    chance, now = Random(1), datetime.now(UTC)
    with Library(connect(folder / "knownbug.db")) as library:
        library.ingest(Found(record, "invented") for record in fleet.records(chance, size.bugs))
        examples.load(library, folder)
        for cluster in fleet.clusters(chance, size.clusters):
            Fleet(library).put(Registration(cluster))
        daily = Timing(EVERY_DAY, now.time(), "UTC")
        Subscriptions(library.db).add("C1", daily, Interest(), 0, now + timedelta(days=1))


def _features(folder: Path, size: Size) -> Iterator[Feature]:
    bugs, clusters = f"{size.bugs:,} bugs", f"{size.clusters:,} clusters"
    for name, text, expected in (("One error", examples.LEDGER, _LEDGER), ("A list", "4.15.3", "Risk")):
        yield Feature(name, bugs, expected, ["ask", text], text, ("ask", {"text": text}))

    paste = "\n".join([*healthy_lines(size.pasted_lines - 1, Random(1)), examples.LEDGER])
    (log := folder / "pod.log").write_text(paste)
    yield Feature(
        "A paste", f"{size.pasted_lines:,} lines", _LEDGER, ["ask"], log, ("ask", {"text": paste}), paste
    )

    if shutil.which("tesseract"):
        lines = [*healthy_lines(size.pictured_lines - 1, Random(1)), examples.LEDGER]
        (picture := folder / "screenshot.png").write_bytes(screenshot("\n".join(lines)))
        yield _scan("A screenshot", f"{size.pictured_lines:,} lines", _LEDGER, picture)

    alerts = [{"labels": {"alertname": f"WickShort{n % 20}", "pod": f"lamp-{n}"}} for n in range(size.alerts)]
    (listed := folder / "alerts.json").write_text(json.dumps(alerts, indent=4, separators=(",", ":  ")))
    yield _scan("A scan of alerts", f"{size.alerts:,} alerts", "WickShort", listed)
    write_dump(dump := folder / "dump.tar.gz", size.log_mb)
    yield _scan("A scan of logs", f"{size.log_mb:,} MB", "team-0", dump)._replace(slack=None)

    update: dict[str, object] = {"start": "4.14.3", "target": "4.16"}
    yield Feature("A plan", bugs, "4.16.", ["plan", "4.14.3", "4.16"], "plan 4.14.3 4.16", ("plan", update))
    bug = "OCPBUGS-1000"
    yield Feature(
        "An exposure",
        clusters,
        "cluster-",
        ["exposure", bug],
        f"exposure {bug}",
        ("exposure", {"bug_id": bug}),
    )
    yield Feature("The fleet's table", clusters, "cluster-", ["cluster", "list"], "cluster list")
    yield Feature("A subscription's digest", clusters, "cluster-", ["digest"])
    yield Feature("The week's digest", bugs, "OCPBUGS-", [], "digest 7d")


def _scan(name: str, amount: str, expected: str, path: Path) -> Feature:
    return Feature(name, amount, expected, ["scan", "--json", path], path, ("scan", {"paths": [str(path)]}))


def _in_terminal(table: Table, feature: Feature, environment: dict[str, str]) -> None:
    command = [sys.executable, *_PROGRAM, *map(str, feature.terminal)]
    with table.timing(feature, "Terminal") as replies:
        done = subprocess.run(command, input=feature.stdin, env=environment, capture_output=True, text=True)
        replies.append(done.stdout + done.stderr)


def _in_slack(table: Table, features: list[Feature], environment: dict[str, str], folder: Path) -> None:
    with Workspace() as slack, Server(environment | slack.environment, folder / "serve.log").ready():
        slack.command("warm up")
        for feature in features:
            if feature.slack:
                with table.timing(feature, "Slack") as replies:
                    said = feature.slack
                    reply = slack.command(said) if isinstance(said, str) else _share(slack, said)
                    replies.append(json.dumps(reply))


def _share(slack: Workspace, path: Path) -> object:
    slack.files[path.name], earlier = path.read_bytes(), len(slack.posts)
    file = slack.file(path.name) | ({"mimetype": "image/png"} if path.suffix == ".png" else {})
    slack.say("", channel="D1", subtype="file_share", files=[file])
    return eventually(lambda: slack.posts[earlier:])


async def _in_mcp(table: Table, features: list[Feature], environment: dict[str, str], folder: Path) -> None:
    arguments = [*_PROGRAM, "mcp", "--allow", str(folder)]
    async with Client(
        StdioServerParameters(command=sys.executable, args=arguments, env=environment)
    ) as client:
        await client.call_tool("ask", {"text": "warm up"})
        for feature in features:
            if feature.mcp:
                with table.timing(feature, "MCP") as replies:
                    replies.append(json.dumps((await client.call_tool(*feature.mcp)).structured_content))


def _sync(table: Table, count: int, environment: dict[str, str], folder: Path) -> None:
    with JiraDataCenter() as jira:
        for number, bug in enumerate(Inventor(1).bugs(count), 500_000):
            jira.add(number, bug.title, bug.description)
        settings = "".join(f'{key} = "{value}"\n' for key, value in jira.source.items())
        (folder / "config.toml").write_text(f"[[source]]\n{settings}")
        _in_terminal(table, Feature("A sync", f"{count:,} tickets", f"{count:,} ", ["sync"]), environment)


def _measure(table: Table, size: Size, folder: Path) -> None:
    (config := folder / "config.toml").touch()
    environment = os.environ | {"KNOWNBUG_DB": str(folder / "knownbug.db"), "KNOWNBUG_CONFIG": str(config)}
    first = Feature("The first start", "the bundled guides", "CrashLoopBackOff", ["ask", "CrashLoopBackOff"])
    _in_terminal(table, first, environment)
    _fill(folder, size)
    features = list(_features(folder, size))
    for feature in features:
        if feature.terminal:
            _in_terminal(table, feature, environment)
    _in_slack(table, features, environment, folder)
    asyncio.run(_in_mcp(table, features, environment, folder))
    _sync(table, size.tickets, environment, folder)


def main(names: Sequence[str]) -> None:
    if not set(names) <= _SIZES.keys():
        sys.exit(__doc__)
    for name in [name for name in os.environ if name.startswith(("KNOWNBUG_", "SLACK_"))]:
        del os.environ[name]  # so that nothing reaches a real database or workspace
    table = Table()
    for name in names:
        with TemporaryDirectory() as folder:
            _measure(table, _SIZES[name], Path(folder))
    print(table)
    sys.exit("\n".join(table.faults) or None)


if __name__ == "__main__":
    main(sys.argv[1:] or list(_SIZES))
