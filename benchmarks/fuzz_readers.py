"""Fuzzes the readers of `knownbug import`: `python -m benchmarks.fuzz_readers [--seed N] [--seconds N]`.

It damages the test suite's sample files at random. Whatever the damage, reading must raise nothing, give
records that can be stored, and end soon, even if a scrap of the file is repeated to fill 900 KB.
"""

import random
import re
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType

import click
import msgspec

from knowledge.formats.outcomes import Found
from knowledge.model.records import Record
from knowledge.sources.reading import read_bytes

SAMPLES = Path(__file__).parents[1] / "tests" / "knowledge" / "sources" / "samples"
FLOOD_BYTES = 900_000
CPU_SECONDS = 8  # a linear reader needs a few at most, and a quadratic one needs minutes

_MARKUP = rb"""{{ }} {code} {quote} ``` ~~~ ` * ** _ [ ] ( ) < > <!-- <a <pre> <td> " ' \ | : - # = . ,
link: include:: ifdef::x[] ---- &#1; &#99999999999; \ud800 \u0000 Comment Description Version: Bug BZ#1234567
(OCPBUGS-1 http:// http://[ 4.16.3 2024-01-01 null {} [] true 1e999 -1 99999999999999999999999""".split()
_SCRAPS = (*_MARKUP, b" ", b"\t", b"\n", b"\r", b"\0", b"\xff", b"a", b"A", b"1", "İ²٣".encode())
_VALUE = re.compile(rb'"[^"\n]*"|\d+|null|(?<=>)[^<\n]+|(?<=: ).+')

Mutation = Callable[[bytes, random.Random], bytes]


def _scrap(data: bytes, pick: random.Random) -> bytes:
    start = pick.randrange(len(data) + 1)
    if pick.random() < 0.4:
        return data[start : start + pick.randint(1, 30)] or b" "
    return b"".join(pick.choices(_SCRAPS, k=pick.randint(1, 3)))


def _splice(data: bytes, pick: random.Random) -> bytes:
    at = pick.randrange(len(data) + 1)
    return data[:at] + _scrap(data, pick) + data[at + pick.choice((0, 0, 1, 5, 80)) :]


def _replace_value(data: bytes, pick: random.Random) -> bytes:
    """Often leaves the syntax whole, and so reaches the code behind the parser."""
    if not (values := list(_VALUE.finditer(data))):
        return data
    value, quote = pick.choice(values), pick.choice((b"", b'"'))
    return data[: value.start()] + quote + _scrap(data, pick) + quote + data[value.end() :]


def _move_line(data: bytes, pick: random.Random) -> bytes:
    lines = data.split(b"\n")
    line = lines.pop(pick.randrange(len(lines)))
    lines.insert(pick.randrange(len(lines) + 1), pick.choice((line, b"")))
    return b"\n".join(lines)


def _cut_off(data: bytes, pick: random.Random) -> bytes:
    return data[: pick.randrange(len(data) + 1)]


def _flood(data: bytes, pick: random.Random) -> bytes:
    at, scrap = pick.randrange(len(data) + 1), _scrap(data, pick)
    return data[:at] + scrap * (FLOOD_BYTES // len(scrap)) + data[at:]


_MUTATIONS: tuple[Mutation, ...] = (_splice, _splice, _replace_value, _replace_value, _move_line, _cut_off)


def damaged_sample(case: str, flood_share: float) -> tuple[str, bytes]:
    """A file's name and content. The same `case` always gives the same."""
    pick = random.Random(case)
    path = pick.choice(sorted(SAMPLES.iterdir()))
    data = path.read_bytes()
    if pick.random() < flood_share:
        return path.name, _flood(data, pick)
    for mutate in pick.choices(_MUTATIONS, k=pick.randint(1, 4)):
        data = mutate(data, pick)
    return path.name, data


def check(name: str, data: bytes) -> None:
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        for outcome in read_bytes(name, data):
            if isinstance(outcome, Found):
                msgspec.json.decode(msgspec.json.encode(outcome.record), type=Record)
            else:
                repr(outcome).encode()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


class TooSlow(BaseException):
    """Not an `Exception`, so that no reader mistakes it for a fault of the file."""


def _interrupt(_signal: int, _frame: FrameType | None) -> None:
    raise TooSlow


@click.command(help=__doc__)
@click.option("--seed", default=0)
@click.option("--seconds", default=60, help="How long to run.")
@click.option("--flood-share", default=0.01, help="The share of files with a scrap repeated to 900 KB.")
def main(seed: int, seconds: int, flood_share: float) -> None:
    signal.signal(signal.SIGVTALRM, _interrupt)
    faults: set[str] = set()
    end, count = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        count += 1
        name, data = damaged_sample(f"{seed}:{count}", flood_share)
        try:
            check(name, data)
        except (Exception, TooSlow) as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = [
                each for each in frames if "knowledge" in Path(each.filename).parts or each is frames[0]
            ][-1]
            if (fault := f"{type(error).__name__} at {frame.filename}:{frame.lineno}") not in faults:
                faults.add(fault)
                click.echo(f"case {seed}:{count} ({name}): {fault}: {str(error)[:100]}")
    click.echo(f"{count:,} files, {len(faults)} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
