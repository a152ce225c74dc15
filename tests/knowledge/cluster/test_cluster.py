import json

import pytest

from knowledge.cluster.description import completed, read_cluster
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from tests.support import dumps
from tests.support.dumps import alert, as_list, condition, node, operator, resource, version


@pytest.fixture
def read(tmp_path):
    return lambda *resources: read_cluster([dumps.write(tmp_path, {"all.yaml": as_list(*resources)})])


def test_a_must_gather_tells_its_cluster(tmp_path):
    acks = resource("ConfigMap", "admin-acks", "openshift-config", data={"ack-a": "true", "ack-b": "false"})
    files = {
        "namespaces/openshift-config/core/configmaps.yaml": as_list(acks),
        "monitoring/alerts.json": {
            "data": {"alerts": [alert("etcdNoLeader", "critical"), alert("TargetDown")]}
        },
    }
    cluster = read_cluster([dumps.write(tmp_path, dumps.must_gather(files))])
    assert (cluster.version, cluster.target, cluster.first_version) == ("4.16.3", "", "4.9.10")
    assert (cluster.platform, cluster.network, cluster.topology) == (
        "AWS",
        "OVNKubernetes",
        "HighlyAvailable",
    )
    assert (cluster.architecture, cluster.channel, cluster.observed) == ("amd64", "stable-4.16", dumps.NOW)
    assert cluster.acknowledgments == ("ack-a",)
    assert [one.name for one in cluster.critical_alerts] == ["etcdNoLeader"]
    assert (cluster.proxy, cluster.fips, cluster.ipsec) == (None, None, None)


def test_during_an_update_the_running_version_is_the_last_completed(read):
    cluster = read(version(target="4.17.1"))
    assert (cluster.version, cluster.target) == ("4.16.3", "4.17.1")


def test_an_installation_under_way_is_no_update(read):
    cluster = read(version(history=[{"version": "4.16.3", "state": "Partial"}]))
    assert (cluster.version, cluster.target) == ("4.16.3", "")


def test_each_reason_against_an_update_is_given_once(read):
    summary = (
        "Cluster should not be upgraded between minor versions for multiple reasons: Gate,Wicks\n"
        "* Some APIs are removed.\n"
        "* Cluster operator lantern should not be upgraded between minor versions: Wicks are short."
    )
    cluster = read(
        version(
            condition("Upgradeable", "False", "MultipleReasons", summary),
            condition("UpgradeableAdminAckRequired", "False", "Gate", "Some APIs are removed."),
        ),
        operator("lantern", condition("Upgradeable", "False", "Wicks", "Wicks are short.")),
    )
    blockers = [(one.operator, one.reason) for one in cluster.upgrade_blockers]
    assert blockers == [("lantern", "Wicks"), ("version", "AdminAckRequired")]


@pytest.mark.parametrize(("status", "recommended"), [("True", True), ("False", False), ("Unknown", None)])
def test_the_clusters_own_evaluation_of_risks_is_kept(read, status, recommended):
    rules = [{"type": "PromQL", "promql": {"promql": "group(wicks)\n"}}, {"type": "Always"}]
    update = {
        "release": {"version": "4.16.5"},
        "risks": [{"name": "ShortWicks", "message": "Wicks are short.", "matchingRules": rules}],
        "conditions": [condition("Recommended", status)],
    }
    cluster = read(version(availableUpdates=[{"version": "4.16.4"}], conditionalUpdates=[update]))
    (conditional,) = cluster.conditional_updates
    assert (cluster.available_updates, conditional.version, conditional.recommended) == (
        ("4.16.4",),
        "4.16.5",
        recommended,
    )
    assert [rule.promql for rule in conditional.risks[0].rules] == ["group(wicks)", ""]


def test_what_blocks_a_drain(read):
    budgets = [
        resource(
            "PodDisruptionBudget", name, "shop", status={"expectedPods": pods, "disruptionsAllowed": allowed}
        )
        for name, pods, allowed in [("tight", 2, 0), ("loose", 2, 1), ("unused", 0, 0)]
    ]
    cluster = read(version(), *budgets, node("worker-1", state="Degraded", reason="failed to drain node"))
    assert [one.subject for one in cluster.blocked_drains] == [
        "PodDisruptionBudget shop/tight",
        "Node worker-1",
    ]


@pytest.mark.parametrize(("settings", "is_on"), [({"ipsecConfig": {}}, True), ({"ipsecConfig": {"mode": "Full"}}, True), ({"ipsecConfig": {"mode": "Disabled"}}, False), ({"mtu": 1400}, False)])  # fmt: skip
def test_ipsec_in_its_old_and_new_spellings(read, settings, is_on):
    network = resource("Network", "cluster", spec={"defaultNetwork": {"ovnKubernetesConfig": settings}})
    assert read(version(), network).ipsec is is_on


def test_input_with_no_version_or_two_clusters_is_refused(read):
    with pytest.raises(KnownbugError, match="No ClusterVersion"):
        read(node("worker-1"))
    with pytest.raises(KnownbugError, match="more than one cluster"):
        read(version(), version(cluster_id="decaf"))


def test_what_is_known_fills_in_only_the_same_cluster():
    known = Cluster(name="prod", id="a", version="4.15.1", target="4.16.3", platform="AWS")
    assert completed(Cluster(version="4.16.3"), known) == Cluster(
        "prod", "a", version="4.16.3", platform="AWS"
    )
    assert completed(Cluster(id="b", version="4.16.3"), known).platform == ""


@pytest.mark.parametrize(("config", "fips"), [("fips: true\n", True), ("baseDomain: example.org\n", False)])
def test_an_insights_archive_tells_its_operators_and_fips(tmp_path, config, fips):
    summary = [
        {
            "name": f"{name}.lights",
            "version": "v1.2.0",
            "csv_conditions": [{"phase": "Pending"}, {"phase": phase}],
        }
        for name, phase in (("lantern", "Succeeded"), ("candle", "Failed"))
    ]
    files = {
        "config/version.json": version(),
        "config/olm_operators.json": json.dumps(summary),
        "config/configmaps/kube-system/cluster-config-v1/install-config": config,
    }
    cluster = read_cluster([dumps.write(tmp_path, files)])
    assert ([one.name for one in cluster.operators], cluster.fips) == (["lantern.v1.2.0"], fips)
