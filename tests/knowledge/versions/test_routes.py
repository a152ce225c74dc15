import pytest

from bot.render.card import describe_route
from knowledge.model.records import Edge, UpdateGraph
from knowledge.versions.channels import channel_path
from knowledge.versions.routes import route_to_fix
from knowledge.versions.version import Version
from tests.support.asking import EDGES, RELEASES, facts, load


@pytest.fixture
def route(library):
    def find(start, fixed, edges=EDGES):
        catalogue = load(library, [*RELEASES, UpdateGraph("stable-4.16", tuple(edges))]).catalogue
        path = channel_path(catalogue, Version.parse(start), Version.parse(fixed))
        found = route_to_fix(facts(fixes=[fixed]), Version.parse(start), path)
        return describe_route(found) if found else None

    return find


def test_a_route_goes_through_every_stream_to_a_release_that_is_offered(route):
    assert route("4.14.1", "4.16.0") == "4.14.1 → 4.14.3 → 4.15.2 → 4.16.1"


def test_among_equal_routes_the_newest_release_wins(route):
    assert route("4.14.1", "4.14.2") == "4.14.1 → 4.14.3"


def test_a_longer_route_beats_a_risky_one(route):
    assert route("4.14.2", "4.15.0") == "4.14.2 → 4.14.3 → 4.15.2"


def test_a_risk_that_cannot_be_avoided_is_named(route):
    assert route("4.15.0", "4.15.2") == "4.15.0 → 4.15.1 (risk: LanternDrain) → 4.15.2"


def test_a_prerelease_is_no_stop_on_a_route(route):
    assert route("4.15.2", "4.16.0", [Edge("4.15.2", "4.16.0-rc.1"), Edge("4.16.0-rc.1", "4.16.0")]) is None


def test_a_graph_with_a_loop_and_no_way_out_gives_no_route(route):
    assert route("4.14.0", "4.14.3", [Edge("4.14.0", "4.14.1"), Edge("4.14.1", "4.14.0")]) is None
