from datetime import UTC, datetime, timedelta

import pytest

from knowledge.sources.errata import advisories
from knowledge.versions.version import Version
from tests.support.services.public import Csaf, UpdateService, Vex
from tests.support.services.server import LOGIN_PAGE, OUTAGE, Response
from tests.support.services.trackers import Bugzilla


@pytest.fixture
def updates(site):
    service = site.start(UpdateService())
    service.release("4.16.3", "RHBA-2025:103")
    return service


@pytest.fixture
def csaf(site):
    return site.start(Csaf())


@pytest.fixture(autouse=True)
def bugzilla(site, updates, csaf):
    tracker = site.start(Bugzilla())
    tracker.add(1001)
    tracker.ship(1001, "RHEA-2025:0103")
    tracker.add(1002)
    site.configure(tracker.source)
    site.run("sync")
    site.configure(errata={"update_service": updates.url, "advisories": csaf.url})
    return tracker


def test_an_erratum_gets_its_release_though_csaf_lacks_it(site):
    assert site.fixes("BZ#1001") == [(None, "RHEA-2025:0103")]
    site.run("refresh")
    assert site.fixes("BZ#1001") == [("4.16.3", "RHBA-2025:0103")]


@pytest.mark.parametrize("has_index", [True, False])
def test_csaf_gives_the_true_prefix_title_severity_date_and_bugs(site, csaf, has_index):
    csaf.publish("RHSA-2025:0103", "4.16.3", bugs=[1002], date="2025-02-03")
    if not has_index:
        del csaf.files["/changes.csv"]
    site.run("refresh")
    assert site.fixes("BZ#1001") == site.fixes("BZ#1002") == [("4.16.3", "RHSA-2025:0103")]
    advisory = site.library.catalogue.advisory("RHBA-2025:103")
    assert (advisory.severity, advisory.date, "4.16.3" in advisory.title) == ("Important", "2025-02-03", True)
    assert "errata/RHSA-2025:0103" in site.run("show", "BZ#1001", "--json")


def test_an_erratum_that_only_a_report_cites_is_looked_up(site, csaf):
    csaf.publish("RHSA-2025:0103", "4.16.3")
    site.configure(errata={"advisories": csaf.url})
    site.run("refresh")
    assert site.fixes("BZ#1001") == [("4.16.3", "RHSA-2025:0103")]


def test_only_what_changed_is_downloaded_again_but_all_is_confirmed(site, updates, csaf):
    csaf.publish("RHSA-2025:0103", "4.16.3")
    site.run("refresh")
    first = site.library.releases.confirmed("RHSA-2025:0103")
    assert "nothing new" in site.run("refresh")
    assert len(csaf.asked("json")) == 1
    assert updates.asked("fast-4.16&")[-1].status == 304
    assert site.library.releases.confirmed("RHSA-2025:0103") > first
    csaf.publish("RHSA-2025:0103", "4.16.3", severity="Critical")
    site.run("refresh")
    assert site.library.catalogue.advisory("RHSA-2025:0103").severity == "Critical"


def test_a_backlog_of_documents_is_worked_off_newest_first(site, updates, csaf, monkeypatch):
    monkeypatch.setattr(advisories, "MOST_DOWNLOADS", 1)
    updates.release("4.16.4", "RHSA-2025:10104")
    csaf.publish("RHSA-2025:0103", "4.16.3")
    csaf.publish("RHSA-2025:10104", "4.16.4")
    for expected in (["10104"], ["10104", "0103"]):
        assert ("left for the next refreshes: 1." in site.run("refresh")) == (len(expected) == 1)
        assert [request.path[16:-5] for request in csaf.asked("json")] == expected


@pytest.mark.parametrize("has_index", [True, False])
def test_a_cve_comes_with_its_advisory_and_gains_its_vex_file(site, updates, csaf, has_index):
    vex = site.start(Vex())
    site.configure(errata={"update_service": updates.url, "advisories": csaf.url, "vex": vex.url})
    csaf.publish("RHSA-2025:0103", "4.16.3", cves=[("CVE-2025-1111", "Important"), ("CVE-2025-2222", "Low")])
    vex.publish("CVE-2025-9999", "Not named by any advisory.")
    for mitigation in "Disable the widget socket.", "Restrict the widget socket.":
        vex.publish("CVE-2025-1111", mitigation)
        if not has_index:
            del vex.files["/changes.csv"]
        site.run("refresh")
        assert mitigation in site.run("show", "CVE-2025-1111")
    assert site.fixes("CVE-2025-1111") == site.fixes("CVE-2025-2222") == [("4.16.3", "RHSA-2025:0103")]
    site.run("refresh")
    assert [request.status for request in vex.asked("1111")] == [200, 200] + [304] * (not has_index)
    assert not vex.asked("9999")


def test_streams_are_found_by_themselves(site, updates):
    for version, tier in (
        ("4.1.9", "stable"),
        ("4.23.1", "fast"),
        ("4.25.0", "fast"),
        ("5.0.1", "fast"),
        ("6.0.2", "fast"),
    ):
        updates.release(version, None, tier)
    site.run("refresh")
    assert list(map(str, site.library.catalogue.streams)) == ["4.1", "4.16", "4.23", "4.25", "5.0", "6.0"]


def test_configured_channels_are_the_only_ones_asked_for(site, updates, csaf):
    site.configure(errata={"update_service": updates.url, "channels": ["fast-4.16"]})
    site.run("refresh")
    assert ([request.value("channel") for request in updates.requests], csaf.requests) == (["fast-4.16"], [])


@pytest.mark.parametrize(
    "response",
    [
        OUTAGE,
        LOGIN_PAGE,
        Response(b""),
        Response({}),
        Response({"nodes": [], "edges": []}),
        Response(status=404),
    ],
)
def test_a_broken_service_erases_nothing_and_answers_admit_their_age(site, updates, csaf, response):
    updates.release("4.16.4", "RHBA-2025:0104")
    csaf.publish("RHSA-2025:0103", "4.16.3")
    site.run("refresh")
    assert "stale" not in site.run("ask", "BZ#1001")
    site.library.releases.confirm(["RHBA-2025:0103", "RHBA-2025:0104"], datetime.now(UTC) - timedelta(days=8))
    updates.fail("", response)
    assert "refresh failed" in site.run("refresh", fails=True)
    assert site.fixes("BZ#1001") == [("4.16.3", "RHSA-2025:0103")]
    assert site.library.catalogue.offers_from(Version(4, 16, 3))
    assert "stale" in site.run("ask", "BZ#1001")


@pytest.mark.parametrize(
    "response",
    [OUTAGE, LOGIN_PAGE, Response(b""), Response({"document": {"tracking": {"id": "RHSA-2025:9"}}})],
)
def test_a_broken_document_is_a_failure_that_erases_nothing(site, csaf, response):
    csaf.publish("RHSA-2025:0103", "4.16.3", bugs=[1002])
    site.run("refresh")
    csaf.publish("RHSA-2025:0103", "4.16.3")
    csaf.fail("json", response)
    site.run("refresh", fails=True)
    assert site.fixes("BZ#1002") == [("4.16.3", "RHSA-2025:0103")]


def test_a_service_with_no_releases_at_all_is_a_failure(site, updates):
    updates.channels.clear()
    assert "no releases" in site.run("refresh", fails=True)


def test_eus_graphs_are_fetched(site, updates):
    for version in "4.16.3", "4.16.4":
        updates.release(version, None, tier="eus")
    site.run("refresh")
    assert site.library.catalogue.newest_in("eus-4.16", Version(4, 16)) == Version(4, 16, 4)
