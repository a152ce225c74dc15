import gzip
import json

import pytest

from knowledge.model.lifecycle import OPENSHIFT
from knowledge.sources.errata import ErrataSettings
from knowledge.versions.version import Version
from tests.support.lifecycles import day, product, reply, version
from tests.support.services.server import LOGIN_PAGE, Response, Server

GITOPS = "openshift-gitops-operator"


@pytest.fixture
def service(site):
    server = site.start(Server())
    server.files["/products"] = reply()
    site.configure(errata={"lifecycle": f"{server.url}/products"})
    return server


@pytest.fixture
def cycles(site, service):
    site.run("refresh")
    return site.library.life_cycles


@pytest.mark.parametrize("command", ["sync", "refresh"])
def test_the_dates_are_fetched_and_outsiders_see_them(site, service, command):
    site.run(command)
    assert site.library.public.life_cycles.openshift(Version(4, 16, 3)).ends == day(200)


def test_an_unchanged_reply_is_not_downloaded_again_and_a_changed_one_replaces_it(site, service, cycles):
    site.run("refresh")
    assert service.requests[-1].status == 304
    service.files["/products"] = {"data": [product(OPENSHIFT, version("4.16", -300, -100, 230))]}
    site.run("refresh")
    assert cycles.openshift(Version(4, 16)).ends == day(230)


@pytest.mark.parametrize("response", [LOGIN_PAGE, Response({"data": []}), Response({"data": [{"name": 1}]})])
def test_a_bad_reply_fails_the_job_and_keeps_the_dates(site, service, cycles, response):
    service.fail("products", response)
    assert service.url in site.run("refresh", fails=True)
    assert cycles.openshift(Version(4, 16)).ends == day(200)


@pytest.mark.parametrize(
    ("keys", "is_fetched"),
    [
        ({"update_service": "https://api.openshift.com/api/upgrades_info/v1/graph?arch=arm64"}, True),
        ({"update_service": "https://api.openshift.com/api/upgrades_info/v1/graph", "lifecycle": ""}, False),
        ({"update_service": "https://mirror.example.org/graph"}, False),
        ({}, False),
    ],
)
def test_red_hats_address_is_implied_only_by_its_own_update_service(keys, is_fetched):
    assert bool(ErrataSettings(**keys).lifecycle) is is_fetched


def test_a_saved_reply_is_imported_exported_and_removed(site):
    saved, export = site.folder / "products.json.gz", site.folder / "export.jsonl"
    saved.write_bytes(gzip.compress(json.dumps(reply()).encode()))
    assert "3 products' life cycles" in site.run("import", str(saved))
    before = site.library.life_cycles.all()
    site.run("export", str(export))
    site.run("remove", str(saved))
    assert site.library.life_cycles.all() == []
    site.run("import", str(export))
    assert site.library.life_cycles.all() == before


def test_a_renamed_product_replaces_its_former_self(site, service, cycles):
    renamed = product("Lantern", version("3.0", -1, 9), package="lantern-keeper")
    service.files["/products"] = {"data": [renamed | {"former_names": ["lantern keeper operator"]}]}
    site.run("refresh")
    assert [one.version.name for one in cycles.versions("lantern-keeper")] == ["3.0"]


@pytest.mark.parametrize(
    ("minor", "ends", "is_extended", "has_ended"),
    [(17, 500, False, False), (15, 20, False, False), (14, 345, True, False), (13, -400, False, True)],
)
def test_the_deadline_is_the_end_of_maintenance_and_then_of_each_term(
    cycles, minor, ends, is_extended, has_ended
):
    support = cycles.openshift(Version(4, minor))
    assert (support.ends, support.is_extended, support.has_ended) == (day(ends), is_extended, has_ended)


def test_a_phase_includes_its_last_day(cycles):
    assert [cycles.openshift(Version(4, 15), day(days)).has_ended for days in (20, 21)] == [False, True]


def test_a_phase_that_ends_with_a_later_release_is_dated_once_that_is_out(cycles):
    old, current, newest = cycles.versions(GITOPS)
    assert old.has_ended
    assert current.version.phases[0].ends == day(-40)
    assert day(140) <= current.ends <= day(145)
    assert (newest.ends, newest.deadline.event) == (None, "Release of 1.11")


@pytest.mark.parametrize(
    ("package", "installed", "minor", "runs"),
    [
        (GITOPS, "1.8.3", 15, True),
        (GITOPS, "1.8.3", 16, False),
        (GITOPS, "1.9.0", 18, None),  # newer than the data
        (GITOPS, "1.7.0", 14, None),
        (GITOPS, "1.80.0", 14, None),
        ("lantern-keeper", "0.3.1", 14, True),
        ("lantern-keeper", "0.3.1", 16, True),
        ("", "4.16", 16, None),
    ],
)
def test_whether_an_operator_runs_on_a_stream(cycles, package, installed, minor, runs):
    assert cycles.runs_on(package, installed, Version(4, minor)) is runs
