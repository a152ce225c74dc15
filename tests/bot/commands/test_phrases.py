from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.phrases.subscription import read_subscription
from knowledge.model.errors import KnownbugError

TIMES = {
    "21:00": ["9 pm", "9pm", "9 p.m.", "9 P.M", "9p", "nine pm", "21", "21h", "2100", "9 in the evening"],
    "09:00": [
        "9",
        "0900",
        "09.00",
        "9.00",
        "9 o'clock",
        "nine o’clock",
        "at nine",
        "@9",
        "09:00:00",
        "9 Uhr",
    ],
    "09:30": ["9h30", "9.30", "half past nine", "nine thirty", "930am", "9 30 am", "at 930", "0930 hrs"],
    "17:00": ["17.00", "1700", "5 pm.", "17:00h", "5.00 pm", "at 5 in the afternoon", "１７:００"],
    "16:15": ["4.15pm", "4.15 pm", "a quarter past four pm"],
    "08:45": ["quarter to nine", "15 minutes to 9"],
    "12:00": ["noon", "12 noon", "midday", "12 pm", "Noon"],
    "00:00": ["midnight", "12 am", "12 at night"],
    "23:50": ["ten to midnight"],
    "17:23": ["1723"],
    "05:30": ["5.30"],
}
DAYS = {
    "01234": ["weekdays", "mon-fri", "Mon – Fri", "monday to friday", "M-F", "every weekday", "work days"],
    "03": ["mon,thu", "mon, thu", "mon thu", "Mon/Thu", "mo,th", "weekly on Mondays & Thursdays"],
    "13": ["tuesdays and thursdays", "every Tues and Thurs"],
    "024": ["Monday, Wednesday, and Friday"],
    "56": ["weekends", "sat+sun"],
    "01236": ["sun-thu"],
    "012345": ["daily except sunday"],
    "0123456": ["every day", "everyday", "once a day", "me daily please"],
    "0": ["every week", "weekly"],
}
ZONES = {
    "Europe/Berlin": ["Berlin", "berlin time", "(Berlin)", "in Berlin", "Germany", "europe/berlin"],
    "America/Los_Angeles": ["Pacific", "pacific time", "PT", "PST", "Pacific Standard Time", "Los Angeles"],
    "America/New_York": ["New York", "new_york", "Eastern", "US Eastern", "America/New York"],
    "America/Sao_Paulo": ["São Paulo"],
    "Asia/Kolkata": ["India", "Pune"],
    "Asia/Hong_Kong": ["Hong Kong"],
    "CET": ["CET", "cest", "Central European Time"],
    "": ["my time", "local time"],
}


def cases(table):
    return [(phrase, expected) for expected, phrases in table.items() for phrase in phrases]


@pytest.mark.parametrize(("phrase", "expected"), cases(TIMES))
@pytest.mark.parametrize("frame", ["daily {}", "{} weekdays", "mon 4.16 {} UTC etcd"])
def test_times(frame, phrase, expected):
    timing, rest = read_subscription(frame.format(phrase))
    assert (f"{timing.time:%H:%M}", rest) == (expected, ["4.16", "etcd"] if "etcd" in frame else [])


@pytest.mark.parametrize(("phrase", "expected"), cases(DAYS))
@pytest.mark.parametrize("frame", ["{}", "{} at 5", "4.16 etcd {}"])
def test_days(frame, phrase, expected):
    timing, rest = read_subscription(frame.format(phrase))
    assert (timing.days, rest) == (set(map(int, expected)), ["4.16", "etcd"] if "etcd" in frame else [])


@pytest.mark.parametrize(("phrase", "expected"), cases(ZONES))
def test_zones(phrase, expected):
    timing, rest = read_subscription(f"daily 9am {phrase} etcd")
    assert (timing.zone, rest) == (expected, ["etcd"])


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("every evening at 6", "18:00"),
        ("daily etcd 9 pm", "21:00"),
        ("daily etcd at 7", "07:00"),
        ("daily etcd 0700", "07:00"),
        ("daily 07:00UTC", "07:00"),
        ("daily 7 UTC pm", "19:00"),
    ],
)
def test_the_parts_may_come_in_any_order(text, at):
    timing, rest = read_subscription(text)
    assert f"{timing.time:%H:%M}" == at
    assert set(rest) <= {"etcd"}


@pytest.mark.parametrize(
    "words",
    [
        "4.15",
        "4.10 5.0 3.11",
        "ceph mon",
        "rook-ceph-mon",
        "http 500",
        "503",
        "etcd 2379",
        "rhel 9",
        "us-east-1",
        "3scale",
        "monitoring",
        "ingress router",
        "OVN",
        "Ingress",
        "multus",
        "local storage",
        "in-place",
        "console",
        "network",
        "master",
        "manila",
        "windows",
    ],
)
@pytest.mark.parametrize("frame", ["daily {}", "daily 09:00 {}", "weekly fri 9 am UTC {}"])
def test_streams_and_keywords_are_left_alone(frame, words):
    assert read_subscription(frame.format(words))[1] == words.split()


def test_quotation_marks_make_anything_a_keyword():
    assert read_subscription("daily “nightly 9” 'central'")[1] == ["nightly", "9", "central"]


@pytest.mark.parametrize(
    "text",
    [
        *("daily 9ish", "daily 9-5", "daily 930", "daily 9 30", "daily 9.5", "daily half nine", "daily pm"),
        *(
            "daily at 4.15",
            "daily 4.30",
            "daily 13 am",
            "daily 9am and 5pm",
            "daily etcd 9",
            "daily etcd 1700",
        ),
        *("every morning", "daily after lunch", "daily eod", "twice a day", "every 2 hours", "0 9 * * 1"),
        *("every other monday", "monthly", "weekly tuesdy", "wensday", "weekly mwf", "weekly mon-fry"),
        *("daily weekly", "weekly montags", "mon except mon", "daily 9am in the evening", "daily 17.75"),
        *("daily 9 Berlni", "daily 9 berlni", "daily 9 Springfield", "daily 9 ship time", "daily 9 IST"),
        *("daily 9 leipzig", "daily 9am in leeds", "daily 9 utrecht etcd", "daily 9 WIB", "daily 9 東京"),
        *("weekly on pondeli", "daily Leipzig", "weekly maandag", "daily before standup", "daily T09:00Z"),
        *("daily 9 UTC +2", "daily 9 GMT-5", "daily 9 Australia", "daily 9 UTC Berlin", "daily acs central"),
    ],
)
def test_what_may_be_a_time_a_day_or_a_zone_is_asked_about(text):
    with pytest.raises(KnownbugError):
        read_subscription(text)


@given(st.lists(st.sampled_from([*"\"',.-:@/ 0159hapé", "daily", "mon", " to ", "noon", "UTC", "at"])))
def test_any_text_is_understood_or_refused(parts):
    with suppress(KnownbugError):
        understood = read_subscription("".join(parts))
        assert understood is None or understood[0].days


def test_a_word_that_the_index_has_is_a_keyword_where_a_town_could_stand():
    assert read_subscription("daily 9 flywheel", is_known={"flywheel"}.__contains__)[1] == ["flywheel"]
