"""A plan's steps: their order, their commands, and the way past each Stop."""

import json
import shlex

import pytest

from bot.render.answers import answer_document
from bot.render.contract import plan_json
from bot.render.document import Length
from bot.render.plan import plan_heading
from bot.render.slack import message
from knowledge.ask.handlers.update import plan_answer
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.plan import make_plan
from knowledge.cluster.fleet.prerequisites import prerequisites
from knowledge.database.connection import connect
from knowledge.extract.hazards import with_hazards
from knowledge.ingest.starter import update_starter
from knowledge.library import Library
from knowledge.model.cluster import Cluster, HealthCheck, HealthFault, InstalledOperator, UpgradeBlocker
from knowledge.model.facts import Step
from knowledge.model.lifecycle import OPENSHIFT
from knowledge.model.notices import Notice, NoticeKind, StreamNotices
from knowledge.model.records import Authority, Edge, Kind, Release, Report, Source, UpdateGraph
from knowledge.sources.lifecycle.reader import read_life_cycles
from knowledge.versions.version import Version
from tests.support.asking import facts, load, note
from tests.support.fleet import ACKNOWLEDGMENT, add, removed
from tests.support.lifecycles import product, version

STOPS = ("4.16.1", "4.17.1", "4.18.1", "4.18.2", "4.19.1", "4.20.1", "4.21.1")
EDGES = (
    Edge("4.18.1", "4.18.2"),
    Edge("4.18.1", "4.18.3", ("MothSwarm",)),
    Edge("4.18.2", "4.19.1"),
    Edge("4.19.1", "4.20.1"),
)
MOTHS = facts(listed=("4.18.3",), platforms=("Azure",), condition="the cluster keeps moths")
LIFE_CYCLES = [
    product(OPENSHIFT, *(version(f"4.{minor}", -9, -1 if minor == 19 else 9) for minor in range(16, 22))),
    product(
        "Red Hat OpenShift GitOps",
        version("1.7", -9, 9, openshift="4.18"),
        version("1.8", -9, 9, openshift="4.18, 4.19"),
        version("1.9", -9, 9, openshift="4.18, 4.19, 4.20"),
    ),
    product("Lamps", *(version(f"4.{n}", -9, 9, openshift=f"4.{n}") for n in (18, 19, 20)), package="lamps"),
    product("Wicks", version("2.1", -9, 9, openshift="4.18, 4.19"), package="wicks"),
    product("Oil", version("3.0", -9, 9, openshift="4.18, 4.20"), package="oil"),
]
WORLD = [
    *(Release(one, Authority.RELEASE_NOTES, shipped=True) for one in (*STOPS, "4.18.3")),
    UpdateGraph("stable-4.18", (Edge("4.16.1", "4.17.1"), Edge("4.17.1", "4.18.1"), *EDGES[:2])),
    *(UpdateGraph(name, EDGES) for name in ("stable-4.20", "eus-4.20")),
    UpdateGraph("stable-4.21", (Edge("4.20.1", "4.21.1"),)),
    StreamNotices("4.17", notices=(removed("OpenShift SDN network plugin (Removed)"),)),
    StreamNotices("4.18", notices=(ACKNOWLEDGMENT,)),
    StreamNotices(
        "4.19",
        notices=(
            ACKNOWLEDGMENT,
            Notice(NoticeKind.REMOVED_API, "Removed APIs", apis=("Wick lamps.io/v1beta1",)),
            removed("cgroup v1 has been removed"),
            removed("The Lantern SDK CLI is removed"),
            removed("Tallow mode is removed", "Use wax."),
        ),
    ),
    StreamNotices("4.20"),
    StreamNotices("4.21"),
    Report(Source.ENTRY, "MothSwarm", kind=Kind.UPDATE_RISK, title="Moths eat the routes", stated=MOTHS),
    note("OCPBUGS-1", "A tooltip does not open", facts(fixes=["4.18.2"])),
    note("OCPBUGS-2", "A label fails to load", facts(fixes=["4.18.2"])),
    note("OCPBUGS-3", "etcd loses data, and the cluster has an outage", facts(fixes=["4.18.2"])),
    *read_life_cycles({"data": LIFE_CYCLES}),
]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Library(connect(tmp_path_factory.mktemp("checklist") / "knownbug.db")) as library:
        update_starter(library, wanted=True)
        yield load(library, WORLD)


@pytest.fixture
def plan(store):
    return lambda start, target, **known: make_plan(
        store, Cluster(version=start, **known), Version.parse(target)
    )


def steps(plan):
    return plan_json(plan)["steps"]


def commands(plan):
    return [command for step in steps(plan) for command in step["commands"]]


def told(plan):
    return json.dumps(steps(plan), ensure_ascii=False)


def assert_in_order(plan, *marks):
    text, position = told(plan), 0
    for mark in marks:
        assert mark in text[position:]
        position = text.index(mark, position) + len(mark)


def test_the_steps_come_in_order_with_each_acknowledgment_at_its_hop(plan):
    made = plan("4.18.1", "4.20", platform="VSphere")
    assert_in_order(
        made,
        "oc get co,nodes",
        "cgroupMode",
        "apirequestcounts",
        "cluster-backup.sh",
        "oc adm upgrade channel stable-4.20",
        "--to=4.18.2",
        "ack-4.18-kube-1.32-api-removals-in-4.19",
        "pause the worker pools",
        "--to=4.19.1",
        "ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20",
        "--to=4.20.1",
        "Unpause",
    )
    assert sum("admin-acks" in command for command in commands(made)) == 2


def test_a_later_hop_repeats_the_health_check_and_the_backup_by_their_numbers(plan):
    listed = steps(plan("4.18.2", "4.20"))
    backup = [step["title"] for step in listed].index("Back up etcd.") + 1
    (last,) = (step for step in listed if step["title"] == "Update to 4.20.1.")
    assert f"repeat steps 1 (the pools that you paused stay so) and {backup}." in last["text"]


def test_a_patch_update_has_no_step_of_a_minor_one(plan):
    text = told(plan("4.18.1", "4.18.2"))
    assert [word for word in ("admin-", "apirequestcounts", "subscriptions", "mcp/") if word in text] == []


@pytest.mark.parametrize(
    ("known", "key", "is_told"),
    [
        ({"platform": "AWS"}, "ack-4.18-boot-image-opt-out-in-4.19", True),
        ({}, "ack-4.18-boot-image-opt-out-in-4.19", True),
        ({"platform": "VSphere"}, "ack-4.18-boot-image-opt-out-in-4.19", False),
        ({"architecture": "arm64"}, "aarch64", True),
        ({"architecture": "amd64"}, "aarch64", False),
        ({"acknowledgments": ("ack-4.18-kube-1.32-api-removals-in-4.19",)}, "kube-1.32", False),
    ],
)
def test_only_the_keys_that_the_cluster_may_still_need_are_named(plan, known, key, is_told):
    assert (key in told(plan("4.18.2", "4.19", **known))) == is_told


def test_a_key_that_is_not_known_is_read_from_the_cluster_and_never_made_up(plan):
    assert_in_order(plan("4.17.1", "4.18.1"), "Some APIs are gone.", "admin-gates", "<key>")


def test_a_removal_has_a_check_or_its_quote_and_a_tools_is_only_counted(plan):
    made = plan("4.18.2", "4.19")
    assert_in_order(made, "prints v1", "Tallow mode is removed: Use wax.", "Wick lamps.io/v1beta1")
    assert ("Lantern SDK" in json.dumps(plan_json(made)), made.harmless_removals) == (False, 1)


@pytest.mark.parametrize("known", [{"topology": "SingleReplica"}, {"topology": "External"}, {"nodes": 3}])
def test_pools_are_not_paused_where_there_are_no_workers_in_them(plan, known):
    assert "mcp/" not in told(plan("4.18.2", "4.20", **known))


def test_a_hosted_cluster_is_updated_on_its_management_cluster(plan):
    made = plan("4.18.2", "4.20", topology="External")
    hop = "patch hostedcluster", "ocp-release:4.19.1", "patch nodepool", "ocp-release:4.19.1"
    assert_in_order(made, "Back up the hosted cluster", *hop, "ocp-release:4.20.1", "patch nodepool")
    assert [one for one in commands(made) if "adm upgrade" in one or " mcp" in one or "mhc" in one] == []
    assert [word for word in ("cluster-backup.sh", "boot-image", "cgroup") if word in told(made)] == []


@pytest.mark.parametrize(
    ("words", "topology"),
    [
        ("on a hosted control plane", "External"),
        ("(hosted)", "External"),
        ("on ROSA HCP", "External"),
        ("on SNO", "SingleReplica"),
        ("single-node", "SingleReplica"),
        ("hosted on AWS", ""),
        ("self-hosted", ""),
    ],
)
def test_a_question_can_name_the_topology(store, words, topology):
    assert QuestionService(store).ask(f"4.18.1 -> 4.18.2 {words}").plan.cluster.topology == topology


def test_the_channel_is_chosen_unless_the_cluster_is_known_to_be_in_it(store):
    cluster, choice = add(store, "prod", "4.18.1", channel="stable-4.18"), "oc adm upgrade channel"
    assert choice not in told(make_plan(store, cluster, Version(4, 18, 2)))
    assert choice in told(
        make_plan(store, Cluster(version="4.18.1", channel="stable-4.18"), Version(4, 18, 2))
    )


def test_each_operator_is_updated_where_the_route_needs_it(plan):
    names = (
        "openshift-gitops-operator.v1.7.2",
        "lamps.4.18.0-2026",
        "wicks.v2.1.0",
        "oil.v3.0.1",
        "odd.v1.0.0",
    )
    made = plan("4.18.2", "4.20", operators=tuple(map(InstalledOperator, (*names, "packageserver"))))
    assert_in_order(
        made,
        "In need of no update: oil 3.0.1.",
        "Not known: odd 1.0.0.",
        "wicks 2.1.0 is not supported on 4.20, and no later version",
        "Update GitOps to 1.9.",
        "--to=4.19.1",
        "Update lamps to 4.19.",
        "--to=4.20.1",
        "Update lamps to 4.20.",
    )


def test_an_unsupported_operator_is_no_go(plan):
    assert plan("4.20.1", "4.21").verdict == "go"
    assert plan("4.20.1", "4.21", operators=(InstalledOperator("lamps.v4.20.0"),)).verdict == "caution"


def blocked(reason):
    return {"upgrade_blockers": (UpgradeBlocker("some-operator", reason, "No."),)}


@pytest.mark.parametrize(
    ("start", "target", "known", "way"),
    [
        ("4.16.1", "4.17", {"network": "OpenShiftSDN"}, "network-type-migration"),
        ("4.18.2", "4.18.1", {}, "install a new cluster"),
        ("4.23.1", "5.0", {}, "plan to 5.1"),
        ("4.18.2", "4.18.3", {}, "--include-not-recommended"),
        ("4.18.2", "4.19", blocked("ClusterVersionOverridesSet"), "/spec/overrides"),
        ("4.18.2", "4.19", blocked("MissingUpgradeableAnnotation"), "upgradeable-to"),
        ("4.18.2", "4.19", blocked("KubeletMinorVersion_KubeletMinorVersionUnsupported"), "unpause it"),
        ("4.18.2", "4.19", blocked("WickTooShort"), "oc describe co"),
        ("4.18.1", "4.18.2", {"faults": (HealthFault("Ailing", "etcd", kind="ClusterOperator"),)}, "clusteroperator etcd"),
        ("4.18.1", "4.18.2", {"faults": (HealthFault("Down", "m0", "", True, "Node"),)}, "oc describe node m0"),
    ],
)  # fmt: skip
def test_a_stop_leads_with_the_way_past_it_and_starts_no_update(plan, start, target, known, way):
    made = plan(start, target, **known)
    assert (made.verdict, way in json.dumps(steps(made)[0])) == ("stop", True)
    assert "upgrade --to" not in told(made)


def test_with_nothing_synced_the_keys_and_removals_are_still_known(library):
    made = make_plan(library, Cluster(version="4.18.2"), Version(4, 20))
    assert made.verdict == "unknown"
    assert_in_order(
        made, "knownbug sync", "cgroupMode", "kube-1.32", "--to=<version>", "in-4.20", "--to=<version>"
    )
    assert (
        make_plan(library, Cluster(version="4.16.1", network="OpenShiftSDN"), Version(4, 17)).verdict
        == "stop"
    )


def test_a_risk_with_no_query_says_what_breaks_and_minds_the_platform(plan):
    made = plan("4.18.1", "4.18.3", platform="Azure")
    assert_in_order(
        made, "Moths eat the routes. It applies if the cluster keeps moths.", "--allow-not-recommended"
    )
    assert "MothSwarm" not in told(plan("4.18.1", "4.18.3", platform="AWS"))


@pytest.mark.parametrize(
    ("checked", "opening"),
    [
        ((), "Go, if the cluster"),
        ((HealthCheck.OPERATORS,), "Go, if the cluster"),
        (tuple(HealthCheck), "Go: "),
    ],
)
def test_go_is_conditional_until_all_of_the_health_is_known(plan, checked, opening):
    assert plan_heading(plan("4.18.1", "4.18.2", checked=checked)).startswith(opening)


@pytest.mark.parametrize("topology", ["", "External", "SingleReplica"])
def test_every_command_parses_and_a_hazardous_one_is_marked(plan, topology):
    for step in steps(plan("4.16.1", "4.21", topology=topology, network="OVNKubernetes")):
        for command in step["commands"]:
            words = shlex.split(command)
            if "-p" in words:
                json.loads(words[words.index("-p") + 1])
            assert set(with_hazards(Step(f"`{command}`", "")).hazards) <= set(step["hazards"])


def test_every_guide_that_is_named_is_bundled(store):
    data = prerequisites()
    named = {*data.blockers.values(), *(check.guide for check in data.removals if check.guide)}
    assert [guide for guide in named if not store.bugs.find(guide)] == []


def test_slack_opens_with_the_verdict_and_first_step_and_has_room_for_two_hops(store):
    answer = plan_answer(store, Cluster(version="4.18.1"), Version(4, 20), 8)
    blocks = message(answer_document(answer, Length.BRIEF))["blocks"]
    text = "\n".join(block["text"]["text"] for block in blocks if "text" in block)
    assert [line[:8] for line in text.splitlines()[:4]] == ["*Caution", "Route: 4", "*Checkli", "*1.* *Ch"]
    assert "Confirm the result" in text


def test_only_the_serious_fixes_are_shown_and_the_rest_counted(store):
    answer = plan_answer(store, Cluster(version="4.18.1"), Version(4, 18, 2), 8)
    text = json.dumps(message(answer_document(answer, Length.BRIEF)))
    assert ("OCPBUGS-3" in text, "A label" in text, "It fixes 3 known bugs" in text) == (True, False, True)


def test_a_question_about_the_fixes_gets_them_all_and_no_checklist(store):
    answer = QuestionService(store).ask("what is fixed between 4.18.1 and 4.18.2?", limit=8)
    text = json.dumps(message(answer_document(answer, Length.BRIEF)))
    assert ("A label" in text, "Checklist" in text) == (True, False)


def test_a_topic_narrows_the_fixes_under_the_checklist(store):
    answer = QuestionService(store).ask("4.18.1 -> 4.18.2 etcd", limit=8)
    assert ([result.bug.id for result in answer.results], bool(answer.plan.steps)) == (["OCPBUGS-3"], True)
