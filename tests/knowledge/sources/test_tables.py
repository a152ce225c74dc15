import pytest

from tests.support.reading import read

HEADER = "Bug ID,Summary,Version,Status\n"


@pytest.mark.parametrize(
    "rows",
    [
        "1,Dark,4.16,NEW\n2,Dim,4.1",
        "1,Dark,4.16,NEW\n2,Di",
        "1,Dark,4.16,NEW\n29",
        "1,Dark,4.16,\n2,Di\n",
        "1,Dark,4.16,NEW\n2,Di\n",
        "1,Dark,4.16,NEW\n2,Dim,4.1\n",
    ],
)
def test_a_row_that_is_cut_short_is_named_and_not_read(rows):
    outcomes = read("bugs.csv", HEADER + rows)
    assert outcomes.fault.startswith("line 3: the row is cut short")
    assert [report.id for report in outcomes.reports] == ["BZ#1"]


def test_a_file_that_may_end_within_a_version_is_named():
    table = "Issue key,Summary,Affects Version/s\nA-1,Dark,"
    assert "may be cut short" in read("issues.csv", table + "4.1").fault
    assert read("issues.csv", table + "4.1\n").report.versions == ("4.1",)
    assert read("issues.csv", table + "4.16").report.versions == ("4.16",)


def test_empty_cells_at_a_rows_end_may_be_left_out():
    assert read("bugs.csv", "Bug ID,Status,Summary,Version\n1,NEW,Dark\n").report.title == "Dark"


@pytest.mark.parametrize(
    "date",
    [
        "Apr 16",
        "16-Apr",
        "Apr-16",
        "16. Apr",
        "4-Dec",
        "4/16/2003",
        "16/04/2024",
        "16.04.2024",
        "2024-04-16 00:00:00",
        "45398",
        "2025/4/16",
        "4-16",
        "16.4.",
        "4月16日",
        "16 kwi",
        "16 Nis",
    ],
)
def test_a_version_that_became_a_date_is_named_and_not_read(date):
    outcomes = read("bugs.csv", f"{HEADER}1,Dark,{date},NEW\n2,Dim,4.16,NEW\n")
    assert outcomes.fault.startswith(f"line 2: `{date}` is not a version")
    assert [(report.id, report.versions) for report in outcomes.reports] == [
        ("BZ#1", ()),
        ("BZ#2", ("4.16",)),
    ]


@pytest.mark.parametrize(
    "version",
    [
        "4.16.3",
        "4.4.20",
        "4.16.z",
        "3.11.0",
        "rawhide",
        "39",
        "Mars",
        "2024.1",
        "Logging 5.8",
        "openshift-4.11",
    ],
)
def test_a_version_is_not_taken_for_a_date(version):
    assert read("bugs.csv", f"{HEADER}1,Dark,{version},NEW\n").report.versions == (version,)
