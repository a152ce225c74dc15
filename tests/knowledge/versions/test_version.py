import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.versions.version import Version

SUFFIXES = ["", "rc.1", "rc.01", "rc.10", "rc.2", "ec.0", "fc.3", "okd-scos.2", "0.nightly-2024-05-01-111111"]
streams = st.builds(Version, st.integers(4, 5), st.integers(8, 11))
versions = streams | st.builds(
    Version, st.integers(4, 5), st.integers(8, 11), st.integers(0, 11), st.sampled_from(SUFFIXES)
)


def test_versions_are_ordered_as_numbers():
    ordered = [
        "4.9",
        "4.9.9",
        "4.9.10",
        "4.10",
        "4.10.0-ec.1",
        "4.10.0-fc.0",
        "4.10.0-rc.2",
        "4.10.0-rc.10",
        "4.10.0",
        "5.0.0",
    ]
    alphabetical = sorted(ordered)
    assert sorted(alphabetical, key=Version.parse) == ordered


@pytest.mark.parametrize("text", ["", "4", "4.", "1.27.6", "4.14.3.1", "four", "4.１４"])
def test_other_text_is_no_version(text):
    assert Version.parse(text) is None


@given(versions, versions)
def test_exactly_one_of_less_equal_and_greater_holds(one, other):
    assert [one < other, one == other, one > other].count(True) == 1


@given(st.lists(versions, max_size=12))
def test_the_order_is_transitive(some):
    ordered = sorted(some)
    assert all(earlier <= later for at, earlier in enumerate(ordered) for later in ordered[at:])


@given(versions)
def test_a_version_reads_back_as_itself(version):
    assert Version.parse(str(version)) == version
