"""Loads the commented text files in `knowledge/data`, where cue words and the like are kept.

A `.txt` file has one entry a line. Blank lines and lines that start with `#` are ignored.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parents[1] / "data"


@cache
def entries(name: str) -> tuple[str, ...]:
    """The entries of `data/<name>.txt`, in order."""
    lines = map(str.strip, (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines())
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def words(name: str) -> frozenset[str]:
    """Every word of a file whose lines may hold several."""
    return frozenset(word for line in entries(name) for word in line.split())


@cache
def table(name: str) -> dict[str, tuple[str, ...]]:
    """A file of `key = value, value` lines."""
    rows = (line.split(" = ", 1) for line in entries(name))
    return {key.strip(): tuple(value.strip() for value in values.split(",")) for key, values in rows}


@cache
def pattern(name: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """A file of regular expressions, as one that matches where any of them does."""
    return re.compile("|".join(f"(?:{line})" for line in entries(name)), flags)


def toml(name: str) -> dict[str, Any]:
    """The tables of `data/<name>.toml`."""
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
