import pytest

from bot.render.notes import heading, notes
from bot.render.verdict import verdict_text
from knowledge.ask.service import QuestionService
from knowledge.database.connection import connect
from knowledge.library import Library
from knowledge.model.answer import UpdatePlan
from knowledge.model.cluster import Cluster
from knowledge.model.records import Edge, UpdateGraph
from tests.support.asking import facts, ids, load, note
from tests.support.fleet import GRAPH, WORLD, add


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Library(connect(tmp_path_factory.mktemp("fleet") / "knownbug.db")) as library:
        add(load(library, WORLD), "prod", "4.15.2", network="OpenShiftSDN")
        yield QuestionService(library)


@pytest.mark.parametrize(
    "text",
    [
        "can I upgrade 4.15.2 to 4.16 with OpenShift SDN?",
        "4.15.2 -> 4.16 sdn",
        "can we update 4.15.2 with OpenShiftSDN to 4.16.x?",
        "is it safe to go from 4.15.2 to 4.16 on bare metal with OpenShift SDN tonight?",
        "prod -> 4.16",
        "can prod go to 4.16?",
        "can I upgrade prod to 4.16?",
        "can I upgrade prod from 4.15.2 to 4.16?",
        "4.14.1 -> 4.16 for prod",
        "should we move prod to 4.16?",
        "can I take prod to the latest 4.16",
        "can we upgrade to 4.16 from 4.15.2 with SDN?",
        "can I jump from 4.14.1 straight to 4.16 with SDN?",
        "upgrade path 4.15.2 4.16 sdn",
        "is 4.16.2 safe for prod?",
    ],
)
def test_a_question_about_a_cluster_with_a_removed_feature_is_stopped(service, text):
    answer = service.ask(text)
    assert (answer.verdict, answer.plan.verdict, answer.version) == ("list", "stop", "4.16.2")
    assert "0 known risks" not in heading(answer)


@pytest.mark.parametrize(
    ("text", "platform"),
    [
        ("is it safe to go from 4.14.1 to 4.14.x on vSphere?", "VSphere"),
        ("4.14.1 -> 4.14 on bare metal", "BareMetal"),
    ],
)
def test_a_platform_describes_the_cluster_and_is_no_keyword(service, text, platform):
    answer = service.ask(text, limit=10)
    assert (answer.plan.verdict, answer.plan.cluster.platform) == ("go", platform)
    assert ids(answer) == ["OCPBUGS-1", "OCPBUGS-4", "CVE-2031-1002", "CVE-2031-1001"]


def test_a_question_about_cves_lists_no_other_fixes(service):
    assert ids(service.ask("4.14.1 -> 4.14.3 CVEs")) == ["CVE-2031-1002", "CVE-2031-1001"]


def test_a_channels_cluster_is_the_start_unless_the_question_has_another(service):
    channel = Cluster(version="4.14.1", platform="GCP")
    assert service.ask("can we update to 4.14.4?", cluster=channel).plan.verdict == "go"
    assert service.ask("4.14.3 -> 4.14.4", cluster=channel).plan.verdict == "caution"


@pytest.mark.parametrize(
    "text",
    ["is it safe to update 4.15.1?", "is 4.15.1 ready to upgrade?", "can we update 4.15.1 to the latest?"],
)
def test_a_question_with_no_target_gets_the_best_release(service, text):
    assert service.ask(text).plan.route == ("4.15.1", "4.15.2")


@pytest.mark.parametrize(
    "text",
    [
        "4.14.1 upgrade",
        "is OCPBUGS-1 fixed if I update to 4.14.3?",
        "is it safe to update to 4.14.3?",
        "is 4.14.3 safe to update to?",
        "we updated to 4.14.3 from 4.14.1",
        "is OCPBUGS-1 fixed if we update to 4.14.3 from 4.14.1?",
    ],
)
def test_other_questions_get_no_plan(service, text):
    assert not isinstance(service.ask(text), UpdatePlan)


def test_the_wording_of_a_question_does_not_narrow_its_fixes(service):
    assert ids(service.ask("upgrade path 4.14.1 4.14.3")) == ids(service.ask("4.14.1 -> 4.14.3"))


def test_a_release_out_of_reach_points_to_the_nearest_within_it(service):
    assert "The nearest release of 4.15 with a route is 4.15.2." in notes(service.ask("4.14.3 -> 4.15.1"))


def test_a_fix_beyond_a_removal_is_not_offered_to_a_cluster_without_a_word(library):
    load(library, [*WORLD, note("OCPBUGS-9", "Wicks curl", facts(seen=["4.15.2"], fixes=["4.16.2"]))])
    service, warning = QuestionService(library), "4.16 removes OpenShiftSDN, which the cluster uses"
    for network, is_warned in ("OpenShiftSDN", True), ("OVNKubernetes", False):
        cluster = add(library, "prod", "4.15.2", network=network)
        (result,) = service.ask("OCPBUGS-9", cluster=cluster).results
        assert (warning in verdict_text(result.verdict)) == is_warned


def test_with_nothing_indexed_the_risks_are_not_called_none(library):
    answer = QuestionService(library).ask("4.14.1 -> 4.15.2")
    assert (answer.plan.verdict, heading(answer).rpartition(", ")[2]) == ("unknown", "risks not known")
    assert any("`knownbug sync`" in each for each in notes(answer))


def test_the_risk_of_a_direct_update_is_shown_even_if_a_detour_avoids_it(library):
    risky = UpdateGraph(GRAPH.channel, (*GRAPH.edges, Edge("4.14.1", "4.15.2", ("LanternDrain", "Unheard"))))
    answer = QuestionService(load(library, [*WORLD, risky])).ask("4.14.1 -> 4.15.2")
    assert ids(answer)[0] == "LanternDrain"
    assert notes(answer)[:2] == (
        "The recommended route is 4.14.1 → 4.14.3 → 4.15.2.",
        "It avoids the direct update, which has 2 risks (LanternDrain, Unheard).",
    )
