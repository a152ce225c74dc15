import threading

import pytest

from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.exposure import exposure
from knowledge.cluster.fleet.registering import ClusterChange, refresh, register
from knowledge.model.errors import KnownbugError
from knowledge.web import client as web
from tests.support.asking import load
from tests.support.fleet import HAS_LANTERNS, WORLD
from tests.support.services.prometheus import Prometheus
from tests.support.services.server import OUTAGE, Response, redirect

TOKEN = "sha256~invented0token0for0the0tests"
CLUSTER_VERSION = """\
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {{name: version}}
spec: {{channel: stable-4.14}}
status:
  history: [{{version: {version}, state: Completed}}]
  conditions: [{{type: Upgradeable, status: "{upgradeable}", reason: WickTooShort}}]
"""


@pytest.fixture(autouse=True)
def world(library, monkeypatch):
    monkeypatch.setattr(web, "FIRST_WAIT", 0)
    monkeypatch.setenv("LANTERN_TOKEN", TOKEN)
    load(library, WORLD)


@pytest.fixture
def prometheus():
    with Prometheus(token=TOKEN) as server:
        yield server


def connect(library, server, name="prod", **more):
    return register(library, name, ClusterChange(prometheus=server.url, token_env="LANTERN_TOKEN", **more))


def statuses(library):
    rows = exposure(library, library.bugs.find("LanternDrain")).clusters
    return {row.cluster.name: row.verdict.status for row in rows}


def test_a_change_keeps_what_it_leaves_out(library):
    register(library, "Prod", ClusterChange("v4.14.1", "vmware", "sdn"))
    cluster = register(library, "prod", ClusterChange("4.14.2")).cluster
    assert (cluster.name, cluster.version, cluster.platform, cluster.network) == (
        "prod",
        "4.14.2",
        "VSphere",
        "OpenShiftSDN",
    )


def test_a_new_dump_replaces_the_state_and_keeps_the_lasting_facts(library, tmp_path):
    def read(version, upgradeable, **more):
        (path := tmp_path / "cv.yaml").write_text(
            CLUSTER_VERSION.format(version=version, upgradeable=upgradeable)
        )
        return register(library, "prod", ClusterChange(paths=[str(path)], **more)).cluster

    assert read("4.14.1", False, platform="aws").upgrade_blockers
    cluster = read("4.14.2", True)
    assert (cluster.version, cluster.platform, cluster.upgrade_blockers) == ("4.14.2", "AWS", ())


def test_facts_come_from_prometheus(library, prometheus):
    prometheus.move_to("4.14.3", kinds=["current"])
    prometheus.add("cluster_version", type="completed", version="4.20.1", _id="hosted")
    prometheus.add("apiserver_storage_objects", resource="egressips.k8s.ovn.org")
    prometheus.add("cluster_operator_conditions", 0, name="lantern", condition="Upgradeable", reason="Wet")
    prometheus.add("cluster_operator_conditions", 1, name="dns", condition="Upgradeable")
    prometheus.add("ALERTS", alertname="WickOnFire", alertstate="firing", severity="critical")
    prometheus.add(
        "ALERTS",
        alertname="PodDisruptionBudgetAtLimit",
        alertstate="firing",
        namespace="shop",
        poddisruptionbudget="cart",
    )
    cluster = connect(library, prometheus).cluster
    assert (cluster.version, cluster.target, cluster.first_version) == ("4.14.2", "4.14.3", "4.9.3")
    assert (cluster.platform, cluster.network) == ("AWS", "OVNKubernetes")
    assert [blocker.operator for blocker in cluster.upgrade_blockers] == ["lantern"]
    assert [alert.name for alert in cluster.critical_alerts] == ["WickOnFire"]
    assert [drain.subject for drain in cluster.blocked_drains] == ["PodDisruptionBudget shop/cart"]


def test_several_pending_acknowledgments_are_no_other_blocker(library, prometheus):
    for condition in "Upgradeable", "UpgradeableAdminAckRequired":
        prometheus.add(
            "cluster_operator_conditions", 0, name="version", condition=condition, reason="MultipleReasons"
        )
    blockers = connect(library, prometheus).cluster.upgrade_blockers
    assert [blocker.reason for blocker in blockers] == ["AdminAckRequired"]


@pytest.mark.parametrize(
    ("result", "status"),
    [
        ([1], "affected"),
        ([0], "not-affected"),
        *((odd, "likely-affected") for odd in ([], [0, 0], [2], [-1], ["NaN"], OUTAGE)),
        (Response({"status": "error", "error": "many-to-many"}, 422), "likely-affected"),
        (
            Response({"status": "success", "data": {"resultType": "scalar", "result": [1, "0"]}}),
            "likely-affected",
        ),
    ],
)
def test_a_risk_is_evaluated_as_the_cluster_does_and_the_result_is_kept(library, prometheus, result, status):
    prometheus.results[HAS_LANTERNS] = result
    assert not connect(library, prometheus).fault
    prometheus.recover()
    assert (statuses(library), prometheus.requests) == ({"prod": status}, [])


def test_risks_of_earlier_streams_are_not_evaluated(library, prometheus):
    prometheus.move_to("4.15.1")
    connect(library, prometheus)
    assert not prometheus.asked("lanterns_lit")


def test_a_cluster_that_hangs_does_not_hold_up_the_others_and_keeps_its_facts(library, prometheus):
    released = threading.Event()
    with Prometheus() as stuck:
        stuck.results[HAS_LANTERNS] = [0]
        connect(library, stuck, "a-stuck")
        connect(library, prometheus)
        stuck.fail("", lambda: released.wait(30) and OUTAGE)
        prometheus.move_to("4.14.3")
        reading = refresh(library)
        assert next(reading).cluster.name == "prod"
        assert Fleet(library).get("prod").version == "4.14.3"
        released.set()
        [failed] = reading
    assert failed.fault == "its Prometheus answered 503 Service Unavailable."
    assert statuses(library) == {"a-stuck": "not-affected", "prod": "fixed"}
    assert Fleet(library).facts_age(failed.cluster).is_unreachable


def test_a_cluster_that_is_removed_during_a_refresh_stays_removed(library, prometheus):
    released = threading.Event()
    with Prometheus() as slow:
        connect(library, slow, "slow")
        connect(library, prometheus)
        slow.fail("", lambda: released.wait(30) and None)
        reading = refresh(library)
        next(reading)
        Fleet(library).remove("slow")
        released.set()
        list(reading)
    assert Fleet(library).names() == ["prod"]


def test_a_prometheus_that_cannot_be_read_is_kept_only_if_the_version_is_known(
    library, prometheus, monkeypatch
):
    monkeypatch.delenv("LANTERN_TOKEN")
    with pytest.raises(KnownbugError, match="prod is not added: LANTERN_TOKEN is not set"):
        connect(library, prometheus)
    assert connect(library, prometheus, version="4.14.1").fault
    monkeypatch.setenv("LANTERN_TOKEN", TOKEN)
    assert [(each.cluster.version, each.fault) for each in refresh(library)] == [("4.14.2", "")]


def test_the_token_is_not_stored_and_goes_to_no_other_host(library, prometheus):
    connect(library, prometheus)
    assert TOKEN not in str(library.db.execute("SELECT * FROM clusters").fetchall())
    with Prometheus() as other:
        prometheus.fail("", redirect(f"{other.url}/api/v1/query?query=up"))
        list(refresh(library))
        assert (
            register(library, "prod", ClusterChange(prometheus=f"{other.url}/api/v1/query/")).token_env == ""
        )
    assert other.asked("cluster_version")
    assert not any("Authorization" in request.headers for request in other.requests)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (ClusterChange(), "version of prod is not known"),
        (ClusterChange("latest"), "not an OpenShift version"),
        (ClusterChange("4.14.1", network="string"), "not a network plugin"),
        (ClusterChange("4.14.1", prometheus="thanos"), "must be an address"),
        (ClusterChange("4.14.1", prometheus="https://kim:pw@127.0.0.1"), "must not hold credentials"),
        (ClusterChange("4.14.1", token_env="LANTERN_TOKEN"), "needs --prometheus"),
        (ClusterChange("4.14.1", token_env=TOKEN), "not the token"),
    ],
)
def test_a_faulty_registration_is_refused_whole(library, change, words):
    with pytest.raises(KnownbugError, match=words) as refusal:
        register(library, "prod", change)
    assert (TOKEN in str(refusal.value), Fleet(library).names()) == (False, [])
