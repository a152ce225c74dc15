"""Sends a real `knownbug serve` 5,000 messages through the loopback stand-in for Slack.

    python -m benchmarks.load [MESSAGES]

Needs the development dependencies, and Linux for the memory and CPU figures.
Fails if a reply is lost or doubled.
"""

import random
import re
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from knowledge.database.connection import connect
from knowledge.library import Library
from tests.support.slack import examples, payloads
from tests.support.slack.api import Fault, eventually, lost_response
from tests.support.slack.server import Server
from tests.support.slack.workspace import Workspace

_MESSAGES = 5000
_BURST = 200
_CHANNELS = 20
_PATIENCE_SECONDS = 120
_HEALTHY = "I0102 03:04:05.678901       1 sync.go:42] Successfully synced the cache\n" * 20
_KNOWN = (examples.LEDGER, examples.BEACON)
_TEXTS = (*_KNOWN, *_KNOWN, examples.UNKNOWN, "is anyone looking at the staging cluster?")


def main(messages: int) -> None:
    with TemporaryDirectory() as name, Workspace() as slack:
        folder = Path(name)
        with Library(connect(folder / "load.db")) as library:
            examples.load(library, folder)
        (folder / "config.toml").write_text("[slack]\nrepeat_period_minutes = 0\n")
        own = {"KNOWNBUG_DB": str(folder / "load.db"), "KNOWNBUG_CONFIG": str(folder / "config.toml")}
        with Server(slack.environment | own, folder / "serve.log").ready() as server:
            sys.exit(0 if _run(slack, server, messages) else 1)


def _run(slack: Workspace, server: Server, messages: int) -> bool:
    chance = random.Random(1)
    expected: Counter[str] = Counter()
    waits, memory = [], []
    started, cpu_before = time.monotonic(), _metric(server, "process_cpu_seconds_total")
    for sent in range(0, messages, _BURST):
        slack.fail("chat.postMessage", lost_response(), Fault(status=500))
        expected.update(_burst(slack, chance, min(_BURST, messages - sent)))
        asked = time.monotonic()
        slack.command("4.14.3")
        waits.append(time.monotonic() - asked)
        eventually(lambda: _is_idle(slack, server), _PATIENCE_SECONDS)
        memory.append(_metric(server, "process_resident_memory_bytes") / 2**20)
    seconds = time.monotonic() - started
    cpu = _metric(server, "process_cpu_seconds_total") - cpu_before
    storm_wait = _wait_behind_a_storm(slack, server, expected)

    posted = Counter(post["thread_ts"] for post in slack.posts)
    lost, extra = (expected - posted).total(), (posted - expected).total()
    print(f"{messages:,} messages in {seconds:.0f} s: {messages / seconds:.0f} a second")
    print(f"CPU time: {cpu / messages * 1000:.1f} ms a message")
    print(f"replies: {expected.total():,} expected, {lost} lost, {extra} doubled or unwanted")
    print(f"/bug behind a burst of {_BURST}: answered in {max(waits):.2f} s at worst")
    print(f"a paste behind a storm of {_BURST} in another channel: answered in {storm_wait:.2f} s")
    print("memory in MiB, along the run:", *(f"{mib:.1f}" for mib in [*memory[:-1:5], memory[-1]]))
    return not lost and not extra


def _burst(slack: Workspace, chance: random.Random, size: int) -> list[str]:
    """Sends messages, one in twenty of them twice, and returns the `ts` of those that deserve a reply."""
    deserving = []
    for _ in range(size):
        text = chance.choice(_TEXTS)
        message = slack.say(_HEALTHY + text if text in _KNOWN else text, f"C{chance.randrange(_CHANNELS)}")
        if chance.random() < 0.05:
            slack.deliver(payloads.event(message))
        if text in _KNOWN:
            deserving.append(message["ts"])
    return deserving


def _wait_behind_a_storm(slack: Workspace, server: Server, expected: Counter[str]) -> float:
    """Every message of the storm is answered, which is the worst case."""
    expected.update(slack.say(examples.LEDGER, "C0")["ts"] for _ in range(_BURST))
    asked, ts = time.monotonic(), slack.say(examples.BEACON, "C1")["ts"]
    expected[ts] += 1
    eventually(lambda: slack.thread(ts), _PATIENCE_SECONDS)
    waited = time.monotonic() - asked
    eventually(lambda: _is_idle(slack, server), _PATIENCE_SECONDS)
    return waited


def _is_idle(slack: Workspace, server: Server) -> bool:
    if slack.unacknowledged:
        return False
    time.sleep(0.1)  # a health check is work for the server too
    health = server.health()
    return not health["inbox"] and not health["outbox"]


def _metric(server: Server, name: str) -> float:
    found = re.findall(rf"(?m)^{name} (\S+)", server.get("/metrics"))
    return float(found[0]) if found else float("nan")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else _MESSAGES)
