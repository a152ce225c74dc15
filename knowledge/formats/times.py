"""The many spellings of dates and times, as ISO 8601."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import filterfalse

from dateutil import parser

from knowledge.model.errors import KnownbugError

_NUMERIC = re.compile(r"(\d{1,2})([/.-])(\d{1,2})\2(?:\d{4}|\d\d)\b")
_SPREADSHEET_DAY = re.compile(r"[45]\d{4}(?:[.,]\d+)?")  # days since 1899-12-30
_HOURS_FROM_UTC = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_HOURS_FROM_UTC |= {"CET": 1, "CEST": 2}
_NO_YEAR = datetime(1, 1, 1, tzinfo=UTC)


def utc_time(text: str | None) -> str:
    """`2020-03-13T14:51:07Z`, or "" if unreadable or ambiguous. A time with no zone is taken for UTC."""
    if not text or len(orders := _possible_orders(text)) != 1:
        return ""
    moment = _parse(text, day_first=orders.pop())
    if not moment:
        return ""
    if moment.tzinfo:
        moment = moment.astimezone(UTC)
    return moment.replace(tzinfo=None).isoformat(timespec="seconds") + "Z"


def iso_date(text: str, *, day_first: bool = False) -> str | None:
    """The day as written, whatever the zone."""
    moment = _parse(text, day_first=day_first)
    return moment.date().isoformat() if moment else None


def is_day_first(dates: Iterable[str]) -> bool:
    """Whether a column's dates put the day first. Raises if they disagree or leave it open."""
    orders, doubtful = {True, False}, ""
    for date in filterfalse(_same_either_way, dates):
        possible = _possible_orders(date)
        if not possible & orders:
            raise KnownbugError(f"{date} has day and month in another order than the dates above it")
        orders &= possible
        doubtful = doubtful or date
    if len(orders) == 2 and doubtful:
        raise KnownbugError(f"the date {doubtful} is ambiguous (day or month first?): write it as YYYY-MM-DD")
    return orders == {True}


def _same_either_way(text: str) -> bool:
    found = _NUMERIC.match(text)
    return not found or int(found[1]) == int(found[3])


def _possible_orders(text: str) -> set[bool]:
    """The orders that a date may be in: True for day first, which dots always mean."""
    found = _NUMERIC.match(text)
    if not found or _same_either_way(text):
        return {False}
    if found[2] == "." or int(found[1]) > 12:
        return {True}
    return {False} if int(found[3]) > 12 else {True, False}


def _parse(text: str, *, day_first: bool) -> datetime | None:
    text = text.strip()[:60]
    if _SPREADSHEET_DAY.fullmatch(text):
        return datetime(1899, 12, 30, tzinfo=UTC) + timedelta(days=float(text.replace(",", ".")))
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        try:
            day_first = day_first and bool(_NUMERIC.match(text))
            moment = parser.parse(text, default=_NO_YEAR, dayfirst=day_first, tzinfos=_offset)
            moment.utcoffset()  # raises for an offset of a day or more
        except (ValueError, ArithmeticError):
            return None
    return moment if 1970 < moment.year < 9000 else None


def _offset(name: str | None, seconds: int | None) -> int:
    return _HOURS_FROM_UTC.get(name or "", 0) * 3600 if seconds is None else seconds
