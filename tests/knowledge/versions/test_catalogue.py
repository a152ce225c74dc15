import pytest

from knowledge.model.records import Advisory, Authority
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version
from tests.support.records import release

v = Version.parse
NOTES, SERVICE = Authority.RELEASE_NOTES, Authority.UPDATE_SERVICE


def test_an_erratum_of_several_releases_belongs_to_the_one_that_shipped():
    catalogue = Catalogue(
        [
            release(each, "RHBA-2031:0100", shipped=each == "4.31.1")
            for each in ("4.31.0-rc.1", "4.31.0", "4.31.1")
        ]
    )
    assert catalogue.releases_of("RHBA-2031:0100") == [v("4.31.1")]
    assert catalogue.first(v("4.31")) == v("4.31.1")
    assert catalogue.shipped_from(v("4.31.0")) == v("4.31.1")


def test_of_two_shipped_releases_the_later_one_surely_has_the_fix():
    catalogue = Catalogue(
        [release("4.31.4", "RHBA-2031:0100", "2031-01-01"), release("4.31.5", "RHBA-2031:0100", "2031-01-01")]
    )
    assert catalogue.release_of("RHBA-2031:0100") == v("4.31.5")


def test_prefix_and_padding_do_not_matter_and_the_advisory_spells_itself():
    releases = [
        release("4.31.2", "RHEA-2031:0327", authority=NOTES),
        release("4.31.2", "RHBA-2031:0327", authority=SERVICE),
    ]
    assert Catalogue(releases).spelling("RHSA-2031:327") == "RHBA-2031:0327"
    catalogue = Catalogue(releases, [Advisory("RHSA-2031:0327")])
    assert catalogue.release(v("4.31.2")).erratum == "RHSA-2031:0327"
    assert catalogue.release_of("RHEA-2031:327") == v("4.31.2")


def test_the_higher_authority_names_the_erratum_and_the_lower_fills_gaps():
    catalogue = Catalogue(
        [
            release("4.31.2", "RHBA-2031:0013", "2031-02-03", authority=NOTES),
            release("4.31.2", "RHBA-2031:0014", authority=SERVICE),
        ]
    )
    known = catalogue.release(v("4.31.2"))
    assert (known.erratum, known.date, known.noted) == ("RHBA-2031:0014", "2031-02-03", True)
    assert catalogue.errata_in(v("4.31")) == {"RHBA-2031:0013", "RHBA-2031:0014"}


def test_a_candidate_that_shipped_later_has_shipped():
    catalogue = Catalogue(
        [
            release("4.31.2", shipped=False, authority=SERVICE),
            release("4.31.2", authority=Authority.CHANNEL_LIST),
        ]
    )
    assert catalogue.newest(v("4.31")) == v("4.31.2")


def test_notes_do_not_make_a_candidate_a_release():
    catalogue = Catalogue(
        [release("4.31.0", shipped=False), release("4.31.0", authority=NOTES), release("4.31.1")]
    )
    assert catalogue.shipped_in(v("4.31")) == [v("4.31.1")]


@pytest.mark.parametrize(("stream", "first"), [("4.12", "4.12.0"), ("4.10", "4.10.3"), ("5.0", "5.0.0")])
def test_a_stream_opens_where_it_did_even_if_only_later_releases_are_known(stream, first):
    assert Catalogue([release(f"{stream}.30")]).first(v(stream)) == v(first)


def test_releases_are_ordered_as_numbers_and_notes_may_lag():
    catalogue = Catalogue(
        [
            release("4.9.10"),
            release("4.9.9", authority=NOTES),
            release("4.10.3"),
            release("4.9.11", shipped=False),
        ]
    )
    assert catalogue.streams == [v("4.9"), v("4.10")]
    assert (catalogue.newest(v("4.9")), catalogue.newest_noted(v("4.9"))) == (v("4.9.10"), v("4.9.9"))


def test_a_release_known_only_from_advisories_takes_the_one_for_its_images():
    catalogue = Catalogue(
        advisories=[
            Advisory(
                "RHSA-2031:0201",
                "OpenShift Container Platform 4.31.7 packages and security update",
                release="4.31.7",
            ),
            Advisory(
                "RHSA-2031:0200",
                "OpenShift Container Platform 4.31.7 bug fix update",
                date="2031-03-04",
                release="4.31.7",
            ),
        ]
    )
    assert (catalogue.release(v("4.31.7")).erratum, catalogue.date(v("4.31.7"))) == (
        "RHSA-2031:0200",
        "2031-03-04",
    )
    assert catalogue.release_of("RHSA-2031:0201") == v("4.31.7")
