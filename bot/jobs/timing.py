"""When a digest is due."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.state.subscriptions import DAY_NAMES, EVERY_DAY, WEEKDAYS, Timing


def next_due(timing: Timing, after: datetime) -> datetime:
    """Once on each day that it applies to.

    When the clocks go back, the first 01:30 counts; when they skip 02:30, it is 03:30.
    """
    return next(moment for moment in _occurrences(timing, after) if moment > after)


def _occurrences(timing: Timing, near: datetime) -> Iterator[datetime]:
    zone = ZoneInfo(timing.zone)
    day = near.astimezone(zone).date() - timedelta(days=1)
    while True:
        if day.weekday() in timing.days:
            yield datetime.combine(day, timing.time, zone).astimezone(UTC)
        day += timedelta(days=1)


def describe(timing: Timing) -> str:
    *others, last = (DAY_NAMES[day] for day in sorted(timing.days))
    listed = f"weekly on {', '.join(others)} and {last}" if others else f"weekly on {last}"
    days = {EVERY_DAY: "daily", WEEKDAYS: "on weekdays (Monday to Friday)"}.get(timing.days, listed)
    return f"{days} at {timing.time:%H:%M} {timing.zone}"
