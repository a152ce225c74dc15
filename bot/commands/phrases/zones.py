"""Time zones: `Europe/Berlin`, `Berlin`, `New York`, `India`, `Pacific`, `CET`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.model.errors import KnownbugError
from knowledge.text import wordlists

_ZONE_LIKE = re.compile(r"[A-Z][a-z]+/[A-Z][a-z_]\w*")
_OFFSET = re.compile(r"(?:UTC|GMT)?[+-][\d:.]{0,5}", re.IGNORECASE)  # it would ignore daylight saving


def find_zone(name: str) -> str | None:
    """The zone that a name stands for. Raises if it stands for several."""
    zones = _zones().get(_normalized(name), ())
    if zones[1:]:
        raise _unusable(name, zones[:3])
    return zones[0] if zones else None


def reject_near_miss(word: str, *, where_expected: bool) -> None:
    """Raises if a word that `find_zone` does not know was meant as a zone all the same."""
    name = _normalized(word)
    has_region = "/" in name and any(zone.startswith(name.partition("/")[0] + "/") for zone in _zones())
    is_meant = has_region or _ZONE_LIKE.fullmatch(word) or (word[1:] and _OFFSET.fullmatch(word))
    close = closest(name, _zones()) if is_meant or (where_expected and len(name) > 5) else None
    if is_meant or close:
        raise _unusable(word, _zones()[close] if close else ("America/New_York",))


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a mistyped word stands for: same first letter, and one slip away (two if long)."""
    alike = [choice for choice in choices if choice[0] == word[:1]]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=2)
    return found[0] if found and found[1] <= 1 + (len(found[0]) >= 8 and len(word) >= 7) else None


def _unusable(name: str, examples: tuple[str, ...]) -> KnownbugError:
    listed = ", ".join(f"`{example}`" for example in examples)
    return KnownbugError(
        f"{name[:60]} is not a time zone that I can use. Name one such as {listed}, or `UTC`."
    )


@cache
def _zones() -> dict[str, tuple[str, ...]]:
    """The zones for each name: their own, their cities', their countries' and the usual short ones."""
    countries = {code: name for code, name, *_ in _rows("iso3166.tab")}
    places: dict[str, list[str]] = defaultdict(list)
    for code, _, zone, *_ in _rows("zone.tab"):
        for place in {_normalized(zone.rpartition("/")[2]), _normalized(countries[code])}:
            places[place].append(zone)
    ordinary = wordlists.words("schedule/not-places")
    names = {name: tuple(zones) for name, zones in places.items() if name not in ordinary}
    names |= {_normalized(zone): (zone,) for zone in available_timezones() if "/" in zone}
    usual: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for zone, aliases in wordlists.table("schedule/zones").items():
        for alias in aliases:
            usual[alias] += (zone,)
    return names | usual


def _rows(table: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(table).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _normalized(name: str) -> str:
    letters = (char for char in unicodedata.normalize("NFD", name) if not unicodedata.combining(char))
    return "".join(letters).lower().replace("_", " ")
