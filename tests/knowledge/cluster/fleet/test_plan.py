import pytest
from msgspec.structs import replace

from bot.render.plan import plan_reason, route_notes
from bot.render.preparations import preparation_source, preparation_text
from knowledge.cluster.fleet.plan import make_plan
from knowledge.cluster.fleet.preparations import from_notes
from knowledge.model.cluster import (
    BlockedDrain,
    Cluster,
    ConditionalUpdate,
    FiringAlert,
    InstalledOperator,
    UpdateRisk,
    UpgradeBlocker,
)
from knowledge.model.facts import RiskRule
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Edge, UpdateGraph
from knowledge.versions.version import Version
from tests.support.asking import load
from tests.support.fleet import GRAPH, NOTICES, RELEASES, RISKS, WORLD, removed

NOT_UPGRADEABLE = (UpgradeBlocker("lantern", "WickTooShort", "Trim the wick."),)
PENDING = (UpgradeBlocker("version", "AdminAckRequired", "Read the article."),)


@pytest.fixture
def plan(library):
    def make(version, target="", world=WORLD, **known):
        return make_plan(load(library, world), Cluster(version=version, **known), Version.parse(target))

    return make


def risks(plan):
    return {risk.name: risk.evaluation.applies for risk in plan.risks}


def ids(bugs):
    return [bug.id for bug in bugs]


@pytest.mark.parametrize(
    ("start", "target", "known", "verdict", "words"),
    [
        ("4.15.2", "4.16", {"network": "OpenShiftSDN"}, "stop", "4.16 removes OpenShiftSDN"),
        ("4.14.4", "4.16", {"network": "OpenShiftSDN"}, "stop", "4.16 removes OpenShiftSDN"),
        ("4.15.2", "4.16", {}, "caution", "stop if the cluster uses it"),
        ("4.15.2", "4.16", {"network": "OVNKubernetes"}, "caution", "First see to acknowledgments."),
        ("4.16.1", "4.16.2", {"network": "OpenShiftSDN"}, "go", "No known update risk"),
        ("4.16.2", "4.17", {}, "unknown", "No update graph to 4.17"),
        ("4.14.9", "4.15", {}, "unknown", "No update graph from 4.14.9"),
        ("4.14.4", "4.15", {}, "stop", "no route from 4.14.4"),
        ("4.15.2", "4.14", {}, "stop", "cannot go back"),
        ("4.14.3", "4.15", {"upgrade_blockers": NOT_UPGRADEABLE}, "stop", "Upgradeable=False"),
        ("4.14.1", "4.14.3", {"upgrade_blockers": NOT_UPGRADEABLE}, "go", "No known update risk"),
        ("4.14.3", "4.15", {"upgrade_blockers": PENDING}, "caution", "see to acknowledgments"),
        (
            "4.14.1",
            "4.14.3",
            {"critical_alerts": (FiringAlert("WickOnFire"),)},
            "caution",
            "the alert WickOnFire",
        ),
        ("4.14.1", "4.14.3", {"blocked_drains": (BlockedDrain("Node a"),)}, "caution", "blocked drains"),
        ("4.14.1", "4.14.2", {}, "caution", "1 risk (LanternDrain) may apply"),
        ("4.14.1", "4.14.4", {"platform": "AWS"}, "caution", "1 risk (CloudSulk) applies"),
        ("4.14.1", "4.14.4", {"platform": "GCP"}, "go", "No known update risk"),
        ("4.14.4", "", {}, "go", "newest known release"),
    ],
)
def test_the_first_verdict_that_fits_decides(plan, start, target, known, verdict, words):
    made = plan(start, target, **known)
    assert made.verdict == verdict
    assert words in plan_reason(made)


@pytest.mark.parametrize(
    ("world", "target", "words"),
    [
        ([], "4.15", "No update graph"),
        ([], "", "No update graph"),
        ([*RELEASES, *NOTICES], "4.15", "No update graph"),
        ([GRAPH], "4.15", "No release notes are indexed for 4.15"),
        ([GRAPH], "4.14.3", "No release notes are indexed for 4.14"),
        ([GRAPH, *RELEASES], "4.15", "What 4.15 removes"),
    ],
)
def test_what_is_not_indexed_is_unknown(plan, world, target, words):
    made = plan("4.14.1", target, world)
    assert (made.verdict, words in plan_reason(made)) == ("unknown", True)


def test_a_removal_stops_an_update_even_with_no_graph(plan):
    assert plan("4.15.2", "4.16", NOTICES, network="OpenShiftSDN").verdict == "stop"


@pytest.mark.parametrize(("platform", "best"), [("AWS", "4.14.3"), ("GCP", "4.14.4"), ("", "4.14.4")])
def test_the_best_release_is_the_newest_to_which_no_risk_applies(plan, platform, best):
    assert plan("4.14.1", platform=platform).route == ("4.14.1", best)


def test_a_release_that_is_passed_over_or_safer_is_named(plan):
    assert "4.14.4 is newer, but is passed over for CloudSulk." in list(
        route_notes(plan("4.14.1", platform="AWS"))
    )
    assert "with no risk is 4.14.3" in list(route_notes(plan("4.14.1")))[-1]


def test_a_detour_is_taken_only_where_it_avoids_a_risk_of_concern(plan):
    world = [*WORLD, replace(GRAPH, edges=(*GRAPH.edges, Edge("4.14.1", "4.15.2", ("CloudSulk",))))]
    around, direct = (plan("4.14.1", "4.15.2", world, platform=name) for name in ("AWS", "GCP"))
    assert (around.route, risks(around), around.avoided[0].name) == (
        ("4.14.1", "4.14.3", "4.15.2"),
        {},
        "CloudSulk",
    )
    assert (direct.route, risks(direct)) == (("4.14.1", "4.15.2"), {"CloudSulk": "no"})


@pytest.mark.parametrize(("start", "is_told"), [("4.14.1", True), ("4.15.1", False)])
def test_the_control_plane_only_way_is_told_from_one_eus_release_to_the_next(plan, start, is_told):
    assert any("control-plane-only" in each for each in list(route_notes(plan(start, "4.16")))) == is_told


def test_notices_are_quoted_with_their_source_and_a_given_acknowledgment_is_dropped(plan):
    [asked] = plan("4.15.2", "4.16", network="OVNKubernetes").before
    assert (preparation_text(asked, Cluster()), preparation_source(asked, Cluster())) == (
        "Required acknowledgment: Some APIs are gone.",
        "4.16 release notes",
    )
    given = ("ack-4.15-kube-1.29-api-removals-in-4.16",)
    assert plan("4.15.2", "4.16", network="OVNKubernetes", acknowledgments=given).verdict == "go"


def test_the_clusters_own_list_of_updates_needs_no_graph_and_limits_the_best_release(plan):
    own = UpdateRisk("Unheard", "Moths gather.", "https://example.org/1", (RiskRule("Unheard", "moths"),))
    offered = {
        "available_updates": ("4.14.2",),
        "conditional_updates": (ConditionalUpdate("4.14.3", False, "Unheard", "Moths gather.", (own,)),),
    }
    assert plan("4.14.1", "", RELEASES, **offered).route == ("4.14.1", "4.14.2")
    assert risks(plan("4.14.1", "4.14.3", RELEASES, **offered)) == {"Unheard": "yes"}
    # With the graph: a risk that was declared since counts, and the newer release is named.
    made = plan("4.14.1", available_updates=("4.14.2",))
    assert (made.target, risks(made)) == ("4.14.2", {"LanternDrain": "unknown"})
    assert "goes on to 4.14.4" in list(route_notes(made))[-1]


def test_an_update_under_way_is_planned_from_its_target(library):
    made = make_plan(load(library, WORLD), Cluster(version="4.14.1", target="4.14.2"), Version(4, 14, 3))
    assert (made.route, preparation_text(made.before[0], made.cluster)) == (
        ("4.14.2", "4.14.3"),
        "Let the update to 4.14.2 finish.",
    )


def test_a_risk_that_was_stored_without_its_query_is_unknown(plan):
    old = [replace(each, stated=replace(each.stated, rules=())) for each in RISKS]
    world = [*RELEASES, GRAPH, *NOTICES, *old]
    assert risks(plan("4.14.1", "4.14.4", world, platform="GCP")) == {"CloudSulk": "unknown"}
    assert risks(plan("4.14.3", "4.15.3", world)) == {"WickFire": "yes"}


def test_changes_leave_out_installation_and_other_platforms(plan):
    changes = plan("4.14.1", "4.15.2", platform="AWS").changes
    assert (ids(changes.fixed), changes.fixes_left_out) == (["OCPBUGS-1"], 2)
    assert ids(changes.cves) == ["CVE-2031-1002", "CVE-2031-1001"]
    assert (ids(changes.known_issues), changes.issues_left_out) == (["OCPBUGS-6", "OCPBUGS-5"], 1)
    assert ids(plan("4.14.3", "4.15.2").changes.lost) == ["OCPBUGS-4"]


SDN = {"network": "OpenShiftSDN"}


@pytest.mark.parametrize(
    ("notice", "known", "use"),
    [
        (removed("Support for the OpenShift SDN plug-in is removed"), SDN, "sure"),
        (removed("Removal of OpenShift SDN"), {}, "unstated"),
        (removed("Removal of OpenShift SDN"), {"network": "OVNKubernetes"}, None),
        (removed("OpenShift SDN multitenant mode removed"), SDN, "possible"),
        (removed("Installing with OpenShift SDN is removed", "You can still update existing clusters."), SDN, "possible"),
        (removed("Single-node OpenShift with OpenShiftSDN is removed"), SDN, "possible"),
        (removed("Single-node OpenShift with OpenShiftSDN is removed"), SDN | {"topology": "SingleReplica"}, "sure"),
        (removed("Clusters on RHOSP with Kuryr are removed"), {"network": "Kuryr"}, "sure"),
        (removed("Red Hat Virtualization (RHV) is removed"), {"platform": "oVirt"}, "sure"),
        (removed("Support for vSphere 6.5 is removed"), {"platform": "VSphere"}, "possible"),
        (removed("Support for vSphere 6.5 is removed"), {"platform": "AWS"}, None),
        (removed("Support for vSphere 6.5 is removed"), {"platform": "None"}, "possible"),
        (removed("Cinder support removed"), {"platform": "OpenStack"}, "possible"),
        (removed("The Glowing feature set is removed"), {"feature_set": "Glowing"}, "sure"),
        (removed("Wick Trimmer Operator removed"), {"operators": (InstalledOperator("wick-trimmer.v1.2"),)}, "sure"),
        (removed("Wick Trimmer Operator metrics removed"), {"operators": (InstalledOperator("wick-trimmer.v1.2"),)}, "possible"),
    ],
)  # fmt: skip
def test_a_cluster_surely_uses_only_what_a_title_names_whole(notice, known, use):
    found = from_notes(Cluster(**known), [StreamNotices("4.16", notices=(notice,))])
    uses = ["sure" if each.blocks else "unstated" if each.removal else "possible" for each in found]
    assert uses == ([use] if use else [])


def test_a_graph_that_lacks_a_risk_of_the_cluster_offers_no_detour_around_it(plan):
    update = ConditionalUpdate("4.14.3", False, "Unheard", risks=(UpdateRisk("Unheard"),))
    world = [*RELEASES, UpdateGraph("fast-4.14", (Edge("4.14.1", "4.14.2"), Edge("4.14.2", "4.14.3")))]
    made = plan("4.14.1", "4.14.3", world, conditional_updates=(update,))
    assert (made.route, risks(made)) == (("4.14.1", "4.14.3"), {"Unheard": "yes"})
