import pytest
from msgspec.structs import replace

from knowledge.family.fixes import family_fixes
from knowledge.family.summary import ReportSummary
from knowledge.model.facts import Fix
from knowledge.model.records import Advisory, Kind, Source
from knowledge.versions.catalogue import Catalogue
from tests.support.records import release, stated

CATALOGUE = Catalogue(
    [
        release("4.30.4", "RHBA-2030:0004"),
        release("4.30.5", "RHBA-2030:0005", shipped=False),
        release("4.30.6", "RHBA-2030:0006"),
        release("4.30.7", shipped=False),
        release("4.31.0", "RHSA-2031:0001", shipped=False),
        release("4.31.1", "RHSA-2031:0001"),
    ]
)


def member(source, *fixes):
    return ReportSummary(f"{source}:X-1", source, "X-1", Kind.BUG, "Title", facts=stated(fixes=fixes))


def resolved(*members, advisories=()):
    return [(fix.version, fix.erratum) for fix in family_fixes(members, advisories, CATALOGUE)]


@pytest.mark.parametrize(
    ("source", "fix", "expected"),
    [
        (Source.JIRA, Fix(erratum="RHBA-2031:0001"), [("4.31.1", "RHSA-2031:0001")]),
        (Source.JIRA, Fix("4.30.4"), [("4.30.4", "RHBA-2030:0004")]),
        (Source.JIRA, Fix("4.31.0"), [("4.31.1", "RHSA-2031:0001")]),
        (Source.JIRA, Fix("4.31.0-rc.2"), [("4.31.1", "RHSA-2031:0001")]),
        (Source.JIRA, Fix("4.30", "RHBA-2030:0006"), [("4.30.6", "RHBA-2030:0006")]),
        (Source.JIRA, Fix("4.30.4", "RHBA-2030:0006"), [("4.30.6", "RHBA-2030:0006")]),
        (Source.JIRA, Fix("4.30"), [("4.30", None)]),
        (Source.JIRA, Fix(erratum="RHBA-2030:9999"), [(None, "RHBA-2030:9999")]),
        (Source.ENTRY, Fix("4.30.4", "RHBA-2030:0006"), [("4.30.4", "RHBA-2030:0006")]),
        (Source.RELEASE_NOTES, Fix("4.31"), [("4.31.1", "RHSA-2031:0001")]),
        (Source.RELEASE_NOTES, Fix("4.10"), [("4.10.3", None)]),
        (Source.UPDATE_RISKS, Fix("4.30.5"), [("4.30.6", "RHBA-2030:0006")]),
        (Source.UPDATE_RISKS, Fix("4.30.7"), []),
        (Source.JIRA, Fix("4.30.5", "RHBA-2030:0005"), [("4.30.6", "RHBA-2030:0006")]),
    ],
)
def test_a_fix_is_resolved_to_a_release_that_shipped(source, fix, expected):
    assert resolved(member(source, fix)) == expected


def test_one_fix_a_stream_oldest_first_then_unplaced_errata():
    members = [
        member(Source.JIRA, Fix(erratum="RHBA-2029:0777"), Fix(erratum="RHSA-2031:0001")),
        member(Source.RELEASE_NOTES, Fix("4.30.6"), Fix("4.30.4"), Fix("4.31")),
    ]
    assert resolved(*members) == [
        ("4.30.4", "RHBA-2030:0004"),
        ("4.31.1", "RHSA-2031:0001"),
        (None, "RHBA-2029:0777"),
    ]


def test_an_entry_overrules_the_notes_and_keeps_its_caveat():
    entry = member(Source.ENTRY, Fix("4.30.6", caveat="only improves the error message"))
    (fix,) = family_fixes([member(Source.RELEASE_NOTES, Fix("4.30.4")), entry], [], CATALOGUE)
    assert (fix.version, fix.caveat) == ("4.30.6", "only improves the error message")


def test_a_risk_that_was_declared_fixed_twice_is_fixed_by_the_later_release():
    assert resolved(member(Source.UPDATE_RISKS, Fix("4.30.4"), Fix("4.30.6"))) == [
        ("4.30.6", "RHBA-2030:0006")
    ]


def test_a_second_bug_with_a_fix_in_the_same_stream_shows_that_the_first_fell_short():
    again = replace(member(Source.RELEASE_NOTES, Fix("4.30.6")), id="X-2")
    listing = [Advisory("RHBA-2030:0004")]
    assert resolved(member(Source.RELEASE_NOTES, Fix("4.30.4")), again, advisories=listing) == [
        ("4.30.6", "RHBA-2030:0006")
    ]


def test_an_advisory_that_lists_the_bug_gives_a_fix():
    assert resolved(member(Source.JIRA), advisories=[Advisory("RHBA-2030:0004")]) == [
        ("4.30.4", "RHBA-2030:0004")
    ]


def test_an_erratum_from_the_thread_completes_a_release_from_the_notes():
    members = member(Source.RELEASE_NOTES, Fix("4.20.3")), member(Source.JIRA, Fix("4.20", "RHBA-2025:0123"))
    assert resolved(*members) == [("4.20.3", "RHBA-2025:0123")]
