"""The times of log lines, as ISO 8601 strings in UTC, which sort as text."""

import calendar
import re
from datetime import UTC, datetime

CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
STAMP = rf"\d{{2,4}}[-/]\d\d[-/]\d\d[T ]{CLOCK}(?:Z|[ ]?[+-]\d\d:?\d\d)?"

_TIME = re.compile(
    rf"""(?P<full>{STAMP})
       | (?:\b[IWEF](?P<klog>\d{{4}}) | ^(?P<month>[A-Z][a-z]{{2}})[ ]+(?P<day>\d+)) [ ](?P<clock>{CLOCK})""",
    re.VERBOSE,
)
_MONTHS = {name: f"{at:02}" for at, name in enumerate(calendar.month_abbr)}


def time_of(line: str) -> str:
    """Returns when a line was logged. klog and the journal omit the year, which gives `--10-24T13:00:11Z`."""
    found = _TIME.search(line, 0, 200)
    if not found:
        return ""
    if found["full"]:
        try:
            moment = datetime.fromisoformat(found["full"].replace("/", "-"))
            return f"{moment.astimezone(UTC) if moment.tzinfo else moment:%Y-%m-%dT%H:%M:%S}Z"
        except (ValueError, OverflowError):
            return ""
    day = found["klog"] or f"{_MONTHS.get(found['month'], '')}{found['day']:0>2}"
    return f"--{day[:2]}-{day[2:]}T{found['clock'][:8]}Z" if len(day) == 4 else ""


def with_year(time: str, now: str) -> str:
    """Completes a time that lacks its year, so that it lies before `now`, or at most a day after it."""
    if not time.startswith("--") or not now[:4].isdecimal():
        return time
    is_ahead = minutes_between(now, f"{now[:4]}{time[1:]}") > 24 * 60
    return f"{int(now[:4]) - is_ahead}{time[1:]}"


def minutes_between(earlier: str, later: str) -> float:
    """Returns the minutes from one time to another, or 0 if either is not known."""
    try:
        start, end = (datetime.fromisoformat(time.replace("--", "2000-", 1)) for time in (earlier, later))
    except ValueError:
        return 0
    return (end - start).total_seconds() / 60
