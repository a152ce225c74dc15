from itertools import combinations

import pytest

from bot.render.plan import plan_reason, route_notes
from bot.render.verdict import verdict_text
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.exposure import exposure
from knowledge.cluster.fleet.plan import make_plan
from knowledge.cluster.fleet.spelling import with_traits
from knowledge.model.cluster import Cluster, ConditionalUpdate, UpdateRisk
from knowledge.model.errors import KnownbugError
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Authority, Edge, Release, UpdateGraph
from knowledge.versions.verdict import version_verdict
from knowledge.versions.version import Version, streams_between
from tests.support.asking import facts, load, note
from tests.support.fleet import add

v = Version.parse

# Stable has ended for 4.18, and fast is a release ahead of it elsewhere.
CHANNELS = {
    "stable-4.18": "4.18.1 4.18.2",
    "eus-4.18": "4.18.1 4.18.2 4.18.3",
    "fast-4.18": "4.18.1 4.18.2 4.18.3",
    "stable-4.19": "4.18.1 4.18.2 4.19.1 4.19.2",
    "stable-4.20": "4.18.1 4.18.2 4.19.1 4.19.2 4.20.1 4.20.2",
    "eus-4.20": "4.18.1 4.18.2 4.18.3 4.19.1 4.20.1 4.20.2",
    "fast-4.20": "4.18.1 4.18.2 4.18.3 4.19.1 4.19.2 4.19.3 4.20.1 4.20.2 4.20.3",
    "candidate-4.20": "4.20.1 4.20.2 4.20.3 4.20.4",
    "stable-4.21": "4.20.1 4.20.2 4.21.1",
    "stable-4.23": "4.22.1 4.23.1",
    "stable-5.0": "4.22.1 5.0.1",
    "stable-5.1": "4.23.1 5.0.1 5.1.1",
}


def graph(channel):
    pairs = combinations(CHANNELS[channel].split(), 2)
    steps = (pair for pair in pairs if len(streams_between(*map(v, pair))) <= 2)
    return UpdateGraph(channel, tuple(Edge(*pair) for pair in steps if pair != ("4.23.1", "5.0.1")))


def world(channels=CHANNELS):
    versions = {version for names in CHANNELS.values() for version in names.split()} - {"4.20.4"}
    return [
        *(Release(version, Authority.RELEASE_NOTES, shipped=True) for version in versions),
        *map(StreamNotices, {str(v(version).stream) for version in versions}),
        *map(graph, channels),
        note("OCPBUGS-1", "Badges wobble", facts(fixes=["4.20.3"])),
        note("OCPBUGS-2", "Gauges lie", facts(fixes=["4.20.2"])),
    ]


@pytest.fixture
def plan(library):
    def make(start, target="", chosen="", indexed=CHANNELS, **known):
        cluster = with_traits(Cluster(version=start, **known), "", "", chosen)
        return make_plan(load(library, world(indexed)), cluster, v(target))

    return make


@pytest.mark.parametrize(
    ("start", "target", "chosen", "route", "channels"),
    [
        ("4.20.1", "", "", "4.20.2", "stable-4.20"),
        ("4.20.2", "", "stable", "", "stable-4.20"),
        ("4.20.1", "", "FAST", "4.20.3", "fast-4.20"),
        ("4.20.1", "", "candidate", "4.20.3", "fast-4.20"),
        ("4.18.1", "", "", "4.18.3", "eus-4.18"),
        ("4.18.1", "", "stable", "4.18.2", "stable-4.18"),
        ("4.18.1", "4.20", "stable-4.18", "4.19.2 4.20.2", "stable-4.20"),
        ("4.18.1", "4.20", "eus", "4.19.1 4.20.2", "eus-4.20"),
        ("4.18.3", "4.20", "", "4.19.1 4.20.2", "eus-4.20"),
        ("4.18.1", "4.19", "eus-4.20", "4.19.1", "eus-4.20"),
        ("4.18.1", "4.21", "", "4.19.2 4.20.2 4.21.1", "stable-4.20 stable-4.21"),
        ("4.20.1", "4.21", "eus", "4.21.1", "stable-4.21"),
        ("4.22.1", "5.0", "", "5.0.1", "stable-5.0"),
        ("4.23.1", "5.1", "", "5.1.1", "stable-5.1"),
        ("4.22.1", "5.1", "", "5.0.1 5.1.1", "stable-5.0 stable-5.1"),
    ],
)
def test_a_route_stays_in_the_channels_that_it_names(plan, start, target, chosen, route, channels):
    made = plan(start, target, chosen)
    assert (made.verdict, made.route, made.channels) == (
        "go",
        (start, *route.split()),
        tuple(channels.split()),
    )
    assert all(name in " ".join((plan_reason(made), *list(route_notes(made)))) for name in made.channels)


def test_a_release_that_is_only_in_fast_is_no_target_in_stable(plan):
    absence = "4.20.3 is only in fast-4.20, not in stable-4.20."
    made = plan("4.20.2", "4.20.3", channel="stable-4.20")
    assert (made.verdict, absence in plan_reason(made)) == ("stop", True)
    assert "There is a route in the channel fast-4.20" in list(route_notes(made))[-1]
    assert absence in list(route_notes(plan("4.20.2", channel="stable-4.20")))


def test_a_stream_starts_from_its_newest_release_in_the_channel(plan):
    assert plan("4.20", "4.21").route == ("4.20.2", "4.21.1")


def test_another_channel_stands_in_only_for_a_reader_who_has_none(plan):
    assert plan("4.20.1", indexed=["fast-4.20"]).channels == ("fast-4.20",)
    made = plan("4.20.1", indexed=["fast-4.20"], channel="stable-4.20")
    assert (made.verdict, "stable-4.20" in plan_reason(made)) == ("unknown", True)


@pytest.mark.parametrize(("chosen", "is_told"), [("eus", True), ("stable", False), ("fast", False)])
def test_eus_is_to_be_chosen_only_where_it_has_the_route(plan, chosen, is_told):
    notes = " ".join(list(route_notes(plan("4.18.1", "4.20", chosen))))
    assert ("control-plane-only" in notes, "choose the channel eus-4.20" in notes) == (True, is_told)


def test_what_was_offered_in_one_channel_is_no_route_in_another_but_its_risks_count(plan):
    risky = ConditionalUpdate("4.20.2", False, "Moths", risks=(UpdateRisk("Moths"),))
    known = {"channel": "fast-4.20", "available_updates": ("4.20.3",), "conditional_updates": (risky,)}
    made = plan("4.20.1", "", "stable", **known)
    assert (made.target, made.verdict, made.risks[0].name) == ("4.20.2", "caution", "Moths")


@pytest.mark.parametrize("word", ["beta", "stable-4", "eus-4.19"])
def test_a_channel_that_cannot_exist_is_refused(plan, word):
    with pytest.raises(KnownbugError, match="channel"):
        plan("4.18.1", "", word)


@pytest.mark.parametrize(
    ("text", "channel"),
    [
        ("4.18.1 -> 4.20 in fast-4.20", "fast-4.20"),
        ("can we go from 4.18.1 to eus-4.20?", "eus-4.20"),
        ("is it safe to update 4.20.1 to 4.20.3 on the fast channel?", "fast-4.20"),
        ("4.20.1 -> 4.20.3 fast", "fast-4.20"),
        ("is it safe to update 4.20.1 to 4.20.2 on fast disks?", "stable-4.20"),
    ],
)
def test_a_question_may_name_the_channel(library, text, channel):
    assert QuestionService(load(library, world())).ask(text).plan.channels == (channel,)


def test_the_route_to_a_fix_is_in_the_clusters_channel(library):
    service = QuestionService(load(library, world()))
    slow, quick = (add(library, tier, "4.20.1", channel=f"{tier}-4.20") for tier in ("stable", "fast"))
    for cluster, end in (slow, "4.20.2"), (quick, "4.20.3"):
        shown = service.show("OCPBUGS-2", v("4.20.1"), cluster)
        assert (shown.route[-1].end, shown.channels) == (end, (cluster.channel,))
    for cluster in slow, None:
        held = service.show("OCPBUGS-1", v("4.20.1"), cluster)
        assert (held.route, verdict_text(held.verdict).count("only in fast-4.20")) == ((), 1)
    rows = exposure(library, held.bug).clusters
    assert {row.cluster.name: row.verdict.only_in for row in rows} == {"fast": (), "stable": ("fast-4.20",)}


@pytest.mark.parametrize(("start", "target"), [("4.23.1", "5.0"), ("5.0.1", "4.23")])
def test_no_update_leads_from_one_sibling_to_the_other(library, plan, start, target):
    made = plan(start, target)
    assert (made.verdict, "both follow 4.22" in plan_reason(made)) == ("stop", True)
    verdict = version_verdict(facts(fixes=[f"{target}.1"]), v(start), library.catalogue)
    assert (verdict.status, verdict.update_to) == ("unknown", None)


@pytest.mark.parametrize(
    "streams", ["4.21 4.22 5.0", "4.22 4.23", "4.23 5.1 5.2", "4.22 5.0 5.1", "3.11 4.1 4.2", "4.16"]
)
def test_the_streams_on_the_way(streams):
    wanted = list(map(v, streams.split()))
    assert streams_between(wanted[0], wanted[-1]) == wanted
