"""A plan says Go only to a cluster that is well, as far as all of its input tells."""

import json
import tarfile
from contextlib import suppress

import pytest
import yaml

from bot.render.plan import plan_reason
from knowledge.cluster.description import read_cluster
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.plan import make_plan
from knowledge.cluster.fleet.registering import ClusterChange, refresh, register
from knowledge.model.cluster import Cluster, UpgradeBlocker
from knowledge.model.errors import KnownbugError
from knowledge.versions.version import Version
from knowledge.web import client as web
from migrations import m013_cluster_health
from tests.support.asking import load
from tests.support.dumps import condition, node, operator, resource, version
from tests.support.fleet import HAS_LANTERNS, WORLD, add
from tests.support.services.prometheus import Prometheus
from tests.support.services.server import Response

AVAILABLE = condition("Available", "True")
DEAD_ETCD = operator("etcd", condition("Available", "False", "NoQuorum"))
OVERRIDES = "Disabling ownership via cluster version overrides prevents upgrades."
EMPTY = {"status": "success", "data": {"resultType": "vector", "result": []}}
PARTIAL = Response(EMPTY | {"warnings": ["store 10.0.0.7:10901 is down"]})
REFUSED = Response({"status": "error", "error": "too many samples"}, 422)


@pytest.fixture(autouse=True)
def world(library, monkeypatch):
    monkeypatch.setattr(web, "FIRST_WAIT", 0)
    load(library, WORLD)


@pytest.fixture
def plan(library):
    return lambda target="4.16.2": make_plan(library, Fleet(library).get("prod"), Version.parse(target))


@pytest.fixture
def read(library, tmp_path):
    def add_from(text):
        (path := tmp_path / "dump.txt").write_text(text)
        return register(library, "prod", ClusterChange(paths=[str(path)])).cluster

    return add_from


@pytest.fixture
def prometheus():
    with Prometheus("4.16.1") as server:
        yield server


def listed(*resources, own=None, dump=yaml.safe_dump):
    return dump({"apiVersion": "v1", "items": [own or version(running="4.16.1"), *resources], "kind": "List"})


def connect(library, server):
    return register(library, "prod", ClusterChange(prometheus=server.url)).cluster


@pytest.mark.parametrize(
    ("found", "verdict"),
    [
        (operator("etcd"), "go"),
        (DEAD_ETCD, "stop"),
        (operator("etcd", AVAILABLE, condition("Degraded", "True")), "stop"),
        (operator("dns", AVAILABLE, condition("Degraded", "True")), "caution"),
        (operator("dns", condition("Available", "Unknown")), "caution"),
        (node("master-1", "Unknown", "master"), "stop"),
        (node("worker-1", "False"), "caution"),
        (resource("MachineConfigPool", "worker", status={"conditions": [condition("Degraded", "True")]}), "caution"),
    ],
)  # fmt: skip
def test_health_in_a_dump_decides_the_verdict(read, plan, found, verdict):
    read(listed(found))
    assert (plan().verdict, plan("4.16.1").verdict) == (verdict, verdict)


def test_go_says_which_health_nothing_has_told(read, plan):
    read(listed(operator("etcd")))
    assert "Nothing is known of prod's nodes and alerts" in plan_reason(plan())


@pytest.mark.parametrize(
    ("conditions", "unmanaged", "verdict"),
    [
        ([condition("Upgradeable", "False", "ClusterVersionOverridesSet")], False, "stop"),
        ([condition("Upgradeable", "False", "MultipleReasons", f"Wicks are short.\n* {OVERRIDES}")], False, "stop"),
        ([], True, "stop"),
        ([condition("Upgradeable", "False", "Wicks")], False, "go"),
    ],
)  # fmt: skip
def test_overrides_stop_a_patch_update(read, plan, conditions, unmanaged, verdict):
    own = version(*conditions, running="4.16.1")
    own["spec"]["overrides"] = [{"kind": "Deployment", "name": "lantern", "unmanaged": unmanaged}]
    read(listed(own=own))
    assert plan().verdict == verdict


def test_overrides_are_only_to_be_checked_in_a_patch_update_after_4_21(library):
    blockers = (UpgradeBlocker("version", "ClusterVersionOverridesSet"),)
    made = make_plan(library, Cluster(version="4.22.1", upgrade_blockers=blockers), Version(4, 22, 2))
    assert [each.blocks for each in made.before] == [False]


@pytest.mark.parametrize("dump", [yaml.safe_dump, lambda value: json.dumps(value, indent=4)])
def test_a_list_that_is_cut_off_anywhere_is_refused_or_marked(tmp_path, dump):
    text, path = listed(operator("dns"), DEAD_ETCD, dump=dump), tmp_path / "dump.txt"
    marked = []
    for end in range(30, len(text) - 12, 23):
        path.write_text(text[:end])
        with suppress(KnownbugError):  # no version was left
            marked.append(bool(read_cluster([path]).unread))
    assert all(marked)


def test_a_cluster_version_that_is_cut_off_is_marked(read, plan):
    own = version(running="4.16.1", versionHash="abc=")
    own["metadata"]["generation"] = 3
    text = yaml.safe_dump(own)
    assert not read(text).unread
    read(text[: text.rindex("  - state")])
    assert (plan().verdict, "cut off" in plan_reason(plan())) == ("unknown", True)


@pytest.mark.parametrize("mode", ["w", "w:gz"])
def test_an_archive_that_is_cut_off_is_marked(tmp_path, mode):
    (tmp_path / "a.yaml").write_text(listed())
    (tmp_path / "b.yaml").write_text(listed(*(operator(f"lantern-{n**9}") for n in range(400))))
    with tarfile.open(path := tmp_path / "dump.tar", mode) as archive:
        for name in "a.yaml", "b.yaml":
            archive.add(tmp_path / name, name)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    assert read_cluster([path]).unread


def test_only_a_whole_dump_clears_a_fault(read, plan):
    read(listed(DEAD_ETCD))
    assert read(listed().removesuffix("kind: List\n")).unread
    assert plan().verdict == "stop"
    read(listed(operator("etcd")))
    assert plan().verdict == "go"


def test_health_comes_from_prometheus(library, prometheus, plan):
    prometheus.add("cluster_operator_conditions", 0, name="etcd", condition="Available")
    prometheus.add("cluster_operator_conditions", 1, name="etcd", condition="Degraded")
    prometheus.add("cluster_operator_conditions", 0, name="dns", condition="Degraded")
    prometheus.add("cluster_operator_conditions", 1, name="dns", condition="Degraded", _id="hosted")
    for name, ready in ("m1", 0), ("m2", 1), ("w1", 0):
        prometheus.add("kube_node_status_condition", ready, node=name, condition="Ready", status="true")
    prometheus.add("kube_node_role", node="m1", role="master")
    prometheus.add("mco_degraded_machine_count", 2, pool="worker")
    prometheus.add("mco_degraded_machine_count", 0, pool="master")
    faults = {(each.name, each.critical) for each in connect(library, prometheus).faults}
    assert faults == {("etcd", True), ("m1", True), ("w1", False), ("worker", False)}
    assert plan().verdict == "stop"


@pytest.mark.parametrize("answer", [REFUSED, PARTIAL, Response({"status": "error"})])
@pytest.mark.parametrize(
    "query", ["cluster_version", 'ALERTS{alertstate="firing"}', 'cluster_operator_conditions{condition=~"Upgradeable.*"}']
)  # fmt: skip
def test_a_failed_query_erases_nothing_and_is_never_go(library, prometheus, plan, query, answer):
    prometheus.add("cluster_operator_conditions", 0, name="lantern", condition="Upgradeable")
    before = connect(library, prometheus)
    assert plan().verdict == "go"
    prometheus.results[query] = answer
    [after] = refresh(library)
    assert (after.cluster, bool(after.fault), "10.0.0.7" in after.fault) == (before, True, False)
    assert (plan().verdict, plan("4.17").verdict) == ("unknown", "stop")


def test_a_prometheus_that_has_lost_the_cluster_is_a_fault(library, prometheus):
    connect(library, prometheus)
    prometheus.series.clear()
    assert "cluster_version" in next(refresh(library)).fault


@pytest.mark.parametrize(
    ("warning", "result"), [("a store is down", None), ("PromQL info: no counter", False)]
)
def test_a_partial_answer_rules_out_no_risk(library, prometheus, warning, result):
    prometheus.move_to("4.14.1")
    data = {"resultType": "vector", "result": [{"value": [1, "0"]}]}
    prometheus.results[HAS_LANTERNS] = Response({"status": "success", "data": data, "warnings": [warning]})
    connect(library, prometheus)
    [risk] = make_plan(library, Fleet(library).get("prod"), Version(4, 14, 2)).risks
    assert risk.evaluation.applies == ("unknown" if result is None else "no")


def test_the_network_is_told_by_the_newer_metric(library, prometheus):
    prometheus.add("apiserver_resource_objects", 0, group="k8s.ovn.org", resource="egressips")
    assert connect(library, prometheus).network == "OVNKubernetes"


def test_a_cluster_read_before_health_was_kept_is_unknown_until_it_is_read_again(library, read, plan):
    add(library, "prod", "4.16.1", id="c0ffee", nodes=6)
    stated = add(library, "stated", "4.16.1", platform="AWS")
    m013_cluster_health.migrate(library.db)
    assert (plan().verdict, Fleet(library).get("stated")) == ("unknown", stated)
    read(listed(operator("etcd")))
    assert plan().verdict == "go"
