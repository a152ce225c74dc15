"""When a digest is due, and how people say so."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.state.subscriptions import Timing
from knowledge.model.errors import KnownbugError

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d))?(am|pm)?", re.ASCII)
_ZONE_LIKE = re.compile(r"[A-Z][a-z]+/[A-Z][a-z_]\w*")
# Fixed offsets and abbreviations: they ignore daylight saving, and IST or CST means several places.
_VAGUE_ZONE = re.compile(
    r"(?:[ECMP][SD]?|[ABHIJK][SD]|[CEW]ES|A[CEW][SD]|NZ[SD])T|(?:UTC|GMT)?[+-][\d:]{1,5}"
)


def next_due(timing: Timing, after: datetime) -> datetime:
    """Once on each day that it applies to.

    When the clocks go back, the first 01:30 counts; when they skip 02:30, it is 03:30.
    """
    return next(moment for moment in _occurrences(timing, after) if moment > after)


def _occurrences(timing: Timing, near: datetime) -> Iterator[datetime]:
    zone = ZoneInfo(timing.zone)
    day = near.astimezone(zone).date() - timedelta(days=1)
    while True:
        if timing.weekday in (None, day.weekday()):
            yield datetime.combine(day, timing.time, zone).astimezone(UTC)
        day += timedelta(days=1)


def describe(timing: Timing) -> str:
    days = "daily" if timing.weekday is None else f"weekly on {_DAYS[timing.weekday]}"
    return f"{days} at {timing.time:%H:%M} {timing.zone}"


def read_weekday(word: str) -> int | None:
    names = [f"{day.lower()}s" for day in _DAYS]
    return next((at for at, name in enumerate(names) if word[2:] and name.startswith(word.lower())), None)


def read_time(word: str) -> time | None:
    """`09:00`, `9`, `9am`, `5:30pm`; None for a word that is no time at all."""
    found = _CLOCK.fullmatch(word.lower())
    if not found and not re.fullmatch(r"\d+:[\d:]*", word):
        return None
    if found:
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "pm") if half else hour, minute)
    raise KnownbugError(f"{word[:20]} is not a time of day. Write it as `09:00`.")


def read_zone(word: str) -> str | None:
    """A zone's proper name; None for a word that is not meant as one."""
    zones = _zones()
    if word.lower() in zones:
        return zones[word.lower()]
    region = word.lower().partition("/")[0] + "/"
    misspelt = _ZONE_LIKE.fullmatch(word) or ("/" in word and any(name.startswith(region) for name in zones))
    if misspelt or _VAGUE_ZONE.fullmatch(word.upper()):
        close = get_close_matches(word.lower()[:60], zones, n=1, cutoff=0.8)
        example = zones[close[0]] if close and "/" in word else "America/New_York"
        raise KnownbugError(
            f"{word[:60]} is not a time zone that I can use. Name one such as `{example}`, or `UTC`."
        )
    return None


@cache
def _zones() -> dict[str, str]:
    names = {name for name in available_timezones() if "/" in name} | {"UTC", "GMT", "CET", "EET", "WET"}
    return {name.lower(): name for name in names}
