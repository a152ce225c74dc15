from datetime import datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.state.subscriptions import EVERY_DAY, WEEKDAYS, Timing


@pytest.mark.parametrize(
    ("weekday", "at", "after", "expected"),
    [
        (None, "09:00", "2026-03-07T14:00Z", "2026-03-08T13:00Z"),  # the clocks go forward
        (None, "02:30", "2026-03-07T07:30Z", "2026-03-08T07:30Z"),  # there is no 02:30
        (None, "01:30", "2026-11-01T05:00Z", "2026-11-01T05:30Z"),  # the first 01:30
        (None, "01:30", "2026-11-01T05:30Z", "2026-11-02T06:30Z"),  # and not the second
        (0, "22:00", "2026-06-02T01:00Z", "2026-06-02T02:00Z"),  # still Monday there
        (6, "09:00", "2026-06-07T13:00Z", "2026-06-14T13:00Z"),
    ],
)
def test_the_next_time_in_new_york(weekday, at, after, expected):
    timing = Timing(
        EVERY_DAY if weekday is None else frozenset({weekday}), time.fromisoformat(at), "America/New_York"
    )
    assert timing.next_due(datetime.fromisoformat(after)) == datetime.fromisoformat(expected)


def test_weekdays_skip_the_weekend():
    friday = datetime.fromisoformat("2026-06-05T09:00Z")
    assert Timing(WEEKDAYS, time(9), "UTC").next_due(friday) == friday + timedelta(days=3)


@given(
    st.sampled_from(["Europe/London", "Australia/Lord_Howe", "Asia/Kathmandu", "America/Santiago"]),
    st.times(),
)
def test_every_day_of_a_year_has_one_digest(zone, at):
    moments = [datetime.fromisoformat("2026-01-01T00:00Z")]
    for _ in range(366):
        moments.append(Timing(EVERY_DAY, at.replace(fold=0), zone).next_due(moments[-1]))
    days = [moment.astimezone(ZoneInfo(zone)).date() for moment in moments[1:]]
    assert {later - earlier for earlier, later in pairwise(days)} == {timedelta(days=1)}
