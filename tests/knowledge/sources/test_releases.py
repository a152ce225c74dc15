import pytest

from knowledge.formats.times import utc_time
from tests.support.reading import read, read_sample


def rows(outcomes):
    return [(each.version, each.erratum, each.date, each.shipped) for each in outcomes.records]


def test_a_release_table():
    assert rows(read_sample("releases.csv")) == [
        ("4.10.3", "RHSA-2022:0056", "2022-03-10", True),
        ("4.10.4", "RHBA-2022:0811", "2022-03-15", True),
        ("4.10.7", "RHSA-2022:1162", None, False),
    ]


@pytest.mark.parametrize(
    "dates",
    [
        ("10/03/2022", "15/03/2022"),
        ("3/10/22", "3/15/22"),
        ("10.03.2022", "15.03.2022"),
        ("10 Mar 2022", "March 15, 2022"),
        ("44630", "2022/03/15"),
    ],
)
def test_other_spellings_of_dates(dates):
    outcomes = read("releases.csv", "Version;Errata;Date\n4.10.3;;{}\n4.10.4;N/A;{}\n".format(*dates))
    assert rows(outcomes) == [("4.10.3", None, "2022-03-10", True), ("4.10.4", None, "2022-03-15", True)]


@pytest.mark.parametrize(
    ("dates", "fault"),
    [
        (("10/03/2022", "04/04/2022"), "10/03/2022 is ambiguous"),
        (("15/03/2022", "03/16/2022"), "another order"),
    ],
)
def test_day_and_month_are_never_guessed(dates, fault):
    outcomes = read("releases.csv", "version,erratum,date\n4.10.3,,{}\n4.10.4,,{}\n".format(*dates))
    assert fault in outcomes.fault
    assert not outcomes.records


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("4.10,RHBA-2022:1,", "`4.10` is not a release"),
        ("4.10.3,soon,", "`soon` is not an erratum"),
        ("4.10.3,,soon", "`soon` is not a date"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_load(row, fault):
    outcomes = read("releases.csv", f"version,erratum,date\n\n{row}\n4.10.4,,\nMade by a script\n")
    assert outcomes.fault.startswith(f"line 3: {fault}")
    assert rows(outcomes) == [("4.10.4", None, None, None)]


def test_a_build_for_another_architecture_does_not_overwrite_its_release():
    assert rows(read("r.csv", "version,erratum\n4.2.13,RHBA-2020:0014\n4.2.13-s390x,\n")) == [
        ("4.2.13", "RHBA-2020:0014", None, None)
    ]


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("2024-11-29T10:44:51.887-0800", "2024-11-29T18:44:51Z"),
        ("2017-02-17 10:54:00 EST", "2017-02-17T15:54:00Z"),
        ("2016-03-03T22:15:07", "2016-03-03T22:15:07Z"),
        ("30/Sep/21 17:20", "2021-09-30T17:20:00Z"),
        ("01/02/2024 10:00", ""),
        ("Tue 10:00", ""),
    ],
)
def test_times_are_given_in_utc_or_not_at_all(text, time):
    assert utc_time(text) == time
