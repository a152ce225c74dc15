"""Accuracy, speed and memory on invented reports, beside plain FTS5 and plain rapidfuzz.

Half of the pastes are of indexed bugs. The other half are of bugs that were left out, while their lookalikes
were not, so every claim on those is wrong. A baseline claims above the best threshold that keeps its wrong
answers within 2% of the pastes, chosen with hindsight.
"""

import json
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import click
from rapidfuzz import fuzz, process

from benchmarks.corpus import InventedBug, Inventor
from benchmarks.pastes import disguise, healthy_lines

_PASTES = 200
_PAGE = 500
_TOLERATED = 0.02
_COMMAND = [sys.executable, "-c", "from bot.cli import main; main()"]
_ROW = "{:>8}  {:<10} {:>6} {:>9} {:>6} {:>8} {:>10} {:>5}"

Guess = tuple[str | None, float]  # the best report, and how sure of it
Ask = Callable[[str], Guess]


@dataclass(frozen=True, slots=True)
class Paste:
    text: str
    right: str | None


def _workload(size: int, seed: int) -> tuple[list[InventedBug], list[Paste]]:
    random = Random(seed)
    bugs = list(Inventor(seed).bugs(size + _PASTES // 2))
    asked = random.sample(bugs, _PASTES)
    left_out = {bug.key for bug in asked[::2]}
    pastes = [Paste(disguise(bug.error, random), None if bug.key in left_out else bug.key) for bug in asked]
    return [bug for bug in bugs if bug.key not in left_out], pastes


def _import(bugs: Sequence[InventedBug], folder: Path, env: dict[str, str]) -> float:
    for at in range(0, len(bugs), _PAGE):
        page = bugs[at : at + _PAGE]
        issues = [
            {"key": bug.key, "fields": {"summary": bug.title, "description": bug.description}} for bug in page
        ]
        (folder / f"{at}.json").write_text(json.dumps({"issues": issues}))
    start = time.perf_counter()
    subprocess.run([*_COMMAND, "import", *folder.glob("*.json")], env=env, check=True, capture_output=True)
    return time.perf_counter() - start


@contextmanager
def _knownbug(env: dict[str, str]) -> Iterator[tuple[Ask, Callable[[], str]]]:
    """A way to ask a warm process, and a way to read its peak memory, which only Linux tells."""
    command = [*_COMMAND, "ask", "--jsonl"]
    with subprocess.Popen(
        command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:

        def ask(text: str) -> Guess:
            assert child.stdout
            print(json.dumps({"text": text}), file=child.stdin, flush=True)
            answer = json.loads(child.stdout.readline())
            return next(iter(answer["candidates"]), None), answer["verdict"] == "match"

        def peak_mib() -> str:
            status = Path(f"/proc/{child.pid}/status")
            peak = re.search(r"VmHWM:\s+(\d+)", status.read_text()) if status.exists() else None
            return str(int(peak[1]) // 1024) if peak else "-"

        ask("warm up")
        yield ask, peak_mib


def _fts5(bugs: Sequence[InventedBug], path: Path) -> Ask:
    db = sqlite3.connect(path)
    db.execute("CREATE VIRTUAL TABLE docs USING fts5(key UNINDEXED, body)")
    db.executemany("INSERT INTO docs VALUES (?, ?)", [(b.key, f"{b.title}\n{b.description}") for b in bugs])
    db.commit()

    def ask(text: str) -> Guess:
        words = " OR ".join(
            f'"{word}"' for word in list(dict.fromkeys(re.findall("[a-z]{2,}", text.lower())))[:200]
        )
        rows = db.execute("SELECT key, -rank FROM docs WHERE docs MATCH ? ORDER BY rank LIMIT 1", [words])
        return next(rows, (None, 0))

    return ask


def _rapidfuzz(bugs: Sequence[InventedBug]) -> Ask:
    errors = {bug.key: " ".join(bug.error) for bug in bugs}

    def ask(text: str) -> Guess:
        best = process.extractOne(text, errors, scorer=fuzz.token_set_ratio)
        return (best[2], best[1]) if best else (None, 0)

    return ask


def _measure(ask: Ask, pastes: Sequence[Paste], threshold: float | None = None) -> list[str]:
    """First, answered, wrong and p95."""
    seconds, guesses = [], []
    for paste in pastes:
        start = time.perf_counter()
        key, sureness = ask(paste.text)
        seconds.append(time.perf_counter() - start)
        guesses.append((sureness, key is not None and key == paste.right))
    if threshold is None:
        mistakes = sorted((sureness for sureness, right in guesses if not right), reverse=True)
        threshold = mistakes[int(_TOLERATED * len(pastes))]
    claims = [right for sureness, right in guesses if sureness > threshold]
    known = sum(paste.right is not None for paste in pastes)
    return [
        f"{sum(right for _, right in guesses) / known:.2f}",
        f"{sum(claims) / known:.2f}",
        str(claims.count(False)),
        f"{statistics.quantiles(seconds, n=20)[-1] * 1000:.0f}",
    ]


def _long_logs(ask: Ask, paste: Paste) -> str:
    lines = healthy_lines(14_000, Random(0))
    times = []
    for size in 100_000, 1_000_000:
        text = "\n".join(lines)[:size].rpartition("\n")[0] + f"\n{paste.text}"
        start = time.perf_counter()
        ask(text)
        times.append(f"{size // 1000:,} KB log: {(time.perf_counter() - start) * 1000:.0f} ms")
    return ", ".join(times)


@click.command(help=__doc__)
@click.option("--size", "sizes", multiple=True, default=(10_000, 100_000), type=click.IntRange(min=_PASTES))
@click.option("--seed", default=1)
def main(sizes: tuple[int, ...], seed: int) -> None:
    print(_ROW.format("reports", "", "first", "answered", "wrong", "p95 ms", "imports/s", "MiB"))
    for size in sizes:
        bugs, pastes = _workload(size, seed)
        with tempfile.TemporaryDirectory() as scratch:
            env = os.environ | {"KNOWNBUG_DB": f"{scratch}/knownbug.db", "KNOWNBUG_STARTER": "0"}
            rate = f"{size / _import(bugs, Path(scratch), env):,.0f}"
            with _knownbug(env) as (ask, peak_mib):
                print(
                    _ROW.format(f"{size:,}", "knownbug", *_measure(ask, pastes, 0), rate, peak_mib()),
                    flush=True,
                )
                long_logs = _long_logs(ask, pastes[1])
            start = time.perf_counter()
            ask = _fts5(bugs, Path(scratch, "plain.db"))
            rate = f"{size / (time.perf_counter() - start):,.0f}"
            print(_ROW.format("", "FTS5", *_measure(ask, pastes), rate, "-"), flush=True)
        print(_ROW.format("", "rapidfuzz", *_measure(_rapidfuzz(bugs), pastes), "-", "-"))
        print(f"{'':>10}{long_logs}")


if __name__ == "__main__":
    main()
