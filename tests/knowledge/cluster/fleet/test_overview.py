import pytest

from bot.render.contract import status_json
from bot.render.document import Length
from bot.render.fleet import overview_document
from bot.render.terminal import render
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.overview import overview
from knowledge.model.records import Edge, UpdateGraph
from tests.support.asking import load
from tests.support.fleet import GRAPH, WORLD, add
from tests.support.lifecycles import day, life_cycles

CHANNELS = [
    UpdateGraph("stable-4.14", tuple(edge for edge in GRAPH.edges if edge.end.startswith("4.14"))),
    UpdateGraph("eus-4.14", (Edge("4.14.1", "4.14.3"),)),
    UpdateGraph("fast-4.16", (Edge("4.16.1", "4.16.2"), Edge("4.16.2", "4.16.3"))),
]


@pytest.fixture(autouse=True)
def world(library):
    load(library, [*WORLD, *CHANNELS, *life_cycles()])


def status(library, version, **known):
    add(library, "prod", version, **known)
    return status_json(overview(library)[0])


def test_the_most_urgent_cluster_comes_first(library):
    fleet = {"a": "4.16.2", "b": "4.30.1", "c": "4.16.1", "d": "4.15.2", "e": "4.15.3", "f": "4.13.9"}
    for name, version in fleet.items():
        add(library, name, version)
    rows = overview(library)
    assert [row.cluster.name for row in rows] == list("fedcba")
    text = render(overview_document(rows, Length.NORMAL), 80)
    assert "WickFire" in text
    assert "The support dates of 4.30 are not indexed." in text


@pytest.mark.parametrize(
    ("channel", "latest", "behind"), [("stable-4.16", "4.16.2", 0), ("fast-4.16", "4.16.3", 1)]
)
def test_a_cluster_is_behind_only_what_its_own_channel_has(library, channel, latest, behind):
    found = status(library, "4.16.2", channel=channel)
    assert (found["latest"], found["behind"], found["support_ends"]) == (latest, behind, str(day(200)))


@pytest.mark.parametrize(("platform", "target"), [("AWS", "4.14.3"), ("GCP", "4.14.4")])
def test_the_target_avoids_a_risk_that_applies(library, platform, target):
    assert status(library, "4.14.1", platform=platform, channel="stable-4.14")["target"] == target


@pytest.mark.parametrize(
    ("platform", "risks", "possible"),
    [("AWS", ("CloudSulk",), ()), ("", (), ("CloudSulk",)), ("GCP", (), ())],
)
def test_risks_that_apply_are_told_from_those_that_may(library, platform, risks, possible):
    found = status(library, "4.14.4", platform=platform)
    assert (found["risks"], found["possible_risks"]) == (risks, possible)


@pytest.mark.parametrize(("channel", "stream"), [("stable-4.14", "4.16"), ("eus-4.14", None)])
def test_a_cluster_past_standard_support_is_sent_to_a_lasting_stream_unless_it_follows_eus(
    library, channel, stream
):
    assert status(library, "4.14.3", channel=channel)["next_stream"] == stream


def test_what_is_not_indexed_is_not_called_up_to_date(library):
    found = status(library, "4.30.1")
    assert [found[key] for key in ("latest", "behind", "support_ends", "urgency")] == [
        None,
        None,
        None,
        "not-known",
    ]


def test_outsiders_who_ask_are_shown_no_cluster(library):
    add(library, "prod", "4.14.1")
    assert QuestionService(library.public).ask("which clusters need patching?").clusters == ()
