"""Turns an error into what someone on another cluster would paste: other values, wrappers and noise."""

import json
import re
from collections.abc import Callable
from random import Random

_NUMBER = re.compile(r"(?<![\w.-])\d{1,2}(?![\w.-])|(?<=\.go:)\d+|(?<=0x)[0-9a-f]+")
_ADDRESS = re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}\b")
_HEALTHY = ("Synced cache", "Starting workers", "Reconciled object", "Renewed lease", "Served request")


def _klog(line: str, level: str = "E") -> str:
    return f"{level}0914 03:12:45.118204       1 sync.go:212] {line}"


_WRAPPERS: tuple[Callable[[str], str], ...] = (
    str,
    _klog,
    lambda line: f"2026-09-14T03:12:45.118204512+00:00 stderr F {_klog(line)}",
    lambda line: f"Sep 14 03:12:45 node-7 kubenswrapper[2210]: {_klog(line)}",
    lambda line: json.dumps({"level": "error", "ts": "2026-09-14T03:12:45Z", "msg": line}),
    lambda line: f'time="2026-09-14T03:12:45Z" level=error msg={json.dumps(line)}',
)


def disguise(lines: list[str], random: Random) -> str:
    wrap = random.choice(_WRAPPERS)
    pasted = [wrap(_other_values(line, random)) for line in lines]
    noise = random.choice((0, 0, 3, 60))
    return "\n".join([*healthy_lines(noise, random), *pasted, *healthy_lines(noise, random)])


def healthy_lines(count: int, random: Random) -> list[str]:
    return [_klog(f"{random.choice(_HEALTHY)} shop/app-{random.randrange(10**6)}", "I") for _ in range(count)]


def _other_values(line: str, random: Random) -> str:
    line = _ADDRESS.sub(f"10.{random.randrange(255)}.0.{random.randrange(255)}", line)
    return _NUMBER.sub(lambda _: str(random.randrange(1, 99)), line)
