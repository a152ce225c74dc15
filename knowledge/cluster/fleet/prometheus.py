"""Reads a cluster's facts, and evaluates risks, through the Prometheus HTTP API."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from knowledge.cluster.fleet.clusters import Registration, at_version, now
from knowledge.cluster.fleet.risks import query_key
from knowledge.model.cluster import (
    BlockedDrain,
    Cluster,
    FiringAlert,
    HealthCheck,
    HealthFault,
    HistoryEntry,
    InstalledOperator,
    UpgradeBlocker,
)
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact
from knowledge.versions.version import Version, stream_of
from knowledge.web.client import Web, authorization
from knowledge.web.replies import ServiceError, complaint

PATIENCE = 15.0  # seconds for one query

_BAD_QUERY = (400, 422)
_MOST_FAILURES = 3
_NETWORKS = {  # by a custom resource that only this plugin defines
    "egressips.k8s.ovn.org": "OVNKubernetes",
    "clusternetworks.network.openshift.io": "OpenShiftSDN",
    "kuryrnetworks.openstack.org": "Kuryr",
}
_QUERY_REMARKS = ("PromQL info", "PromQL warning")  # the warnings that do not mean that data is missing
_NO_VERSION = "its Prometheus has no `cluster_version` metric. Use the cluster's Thanos querier."
_DRAIN_ALERTS = ("PodDisruptionBudgetAtLimit", "PodDisruptionBudgetLimit")

Labels = dict[str, str]


class _Sample(msgspec.Struct):
    value: tuple[float, float]  # the time, and the value
    metric: Labels = {}


class _Data(msgspec.Struct, rename="camel"):
    result_type: str = ""
    result: Any = ()


class _Reply(msgspec.Struct):
    status: str
    data: _Data = msgspec.field(default_factory=_Data)
    warnings: list[str] | None = None


class _QueryError(ServiceError):
    """The query was refused, or gave something other than a vector of numbers."""


def read_prometheus(registration: Registration, queries: Mapping[str, Version]) -> Registration:
    """The cluster as it is now. If it cannot be read whole, what was known stays, and `fault` tells why.

    Each query comes with the newest stream that has its risk, so that those of the past are not run.
    """
    url, cluster, evaluations = registration.prometheus, registration.cluster, registration.evaluations
    fault = ""
    try:
        with Web(url, authorization(registration.token_env), timeout=PATIENCE) as web:
            prometheus = _Prometheus(web, url)
            if versions := _versions(prometheus):
                cluster = _current(cluster, versions, prometheus)
            elif cluster.version:
                fault = _NO_VERSION  # it may still be able to evaluate risks
            else:
                raise KnownbugError(_NO_VERSION)
            stream = stream_of(cluster.version) or Version(0, 0)
            evaluations = prometheus.evaluate([query for query, last in queries.items() if last >= stream])
    except KnownbugError as error:
        fault = _without_address(str(error), url)
    return replace(registration, cluster=cluster, evaluations=evaluations, fault=fault)


def _without_address(message: str, url: str) -> str:
    """A fault's message without the address, since a job's last error is shown in Slack."""
    host = re.escape(urlsplit(url).hostname or url)
    return redact(re.sub(rf"https?://\S*[^\s.,]|(?<![\w`]){host}(?![\w`])", "its Prometheus", message))


class _Prometheus:
    def __init__(self, web: Web, url: str) -> None:
        self._web = web
        self._url = f"{url}/api/v1/query"

    def evaluate(self, queries: list[str]) -> dict[str, bool | None]:
        """Evaluates a risk's query as the cluster does.

        Anything but one sample of 1 or 0 is a failed evaluation.
        """
        evaluations, failures = {}, 0
        for query in queries:
            try:
                values, failures = [sample.value[1] for sample in self._samples(query)], 0
            except _QueryError:
                values = []
            except ServiceError:  # one query may be too heavy, but several in a row are an outage
                values, failures = [], failures + 1
                if failures == _MOST_FAILURES:
                    raise
            evaluations[query_key(query)] = bool(values[0]) if values in ([0], [1]) else None
        return evaluations

    def samples(self, selector: str) -> list[tuple[Labels, float]]:
        """The cluster's own series, with their values. Those of the clusters that it hosts have an `_id`."""
        found = [(sample.metric, sample.value[1]) for sample in self._samples(selector)]
        own = [sample for sample in found if not sample[0].get("_id")]
        return own or (found if len({labels["_id"] for labels, _ in found}) == 1 else [])

    def series(self, selector: str, value: float | None = None) -> list[Labels]:
        """The labels of the cluster's own series, or of those with one value."""
        return [labels for labels, own in self.samples(selector) if value in (None, own)]

    def only(self, selector: str, label: str) -> str | None:
        """A label's value, if all the series have the same."""
        values = {labels.get(label, "") for labels in self.series(selector)}
        return values.pop() if len(values) == 1 else None

    def _samples(self, query: str) -> list[_Sample]:
        """A query's samples. Raises on a warning, with which Thanos reports success when a store is down."""
        reply = self._web.get(self._url, {"query": query}, allow=_BAD_QUERY)
        if not reply.ok:
            raise _QueryError(complaint(reply))
        answer = reply.json(_Reply)
        if any(not warning.startswith(_QUERY_REMARKS) for warning in answer.warnings or ()):
            # Their text is not repeated: it holds the stores' addresses.
            raise ServiceError("its Prometheus answered with warnings, so some of its data may be missing.")
        if answer.status != "success" or answer.data.result_type != "vector":
            raise _QueryError("its Prometheus could not run a query.")
        try:
            return msgspec.convert(answer.data.result, list[_Sample], strict=False)
        except msgspec.ValidationError as fault:  # a histogram
            raise _QueryError("its Prometheus answered with something other than numbers.") from fault


def _versions(prometheus: _Prometheus) -> dict[str, str]:
    """The cluster's versions by their type; empty unless the one that it runs is among them."""
    versions = {
        labels.get("type", ""): str(parsed)
        for labels in prometheus.series("cluster_version")
        if (parsed := Version.parse(labels.get("version", "")))
    }
    return versions if versions.keys() & {"completed", "current"} else {}


def _current(known: Cluster, versions: dict[str, str], prometheus: _Prometheus) -> Cluster:
    """The cluster as its metrics describe it.

    What the metrics do not tell is kept, as far as it outlasts an update.
    """
    version = versions.get("completed") or versions["current"]
    cluster = known if version == known.version else at_version(known, version)
    features = prometheus.only("cluster_feature_set", "name")
    alerts = prometheus.series('ALERTS{alertstate="firing"}')
    conditions = prometheus.samples('cluster_operator_conditions{condition=~"Available|Degraded"}')
    nodes = prometheus.samples('kube_node_status_condition{condition="Ready",status="true"}')
    # Watchdog always fires, so no alerts at all means that they cannot be seen.
    seen = {HealthCheck.OPERATORS: conditions, HealthCheck.NODES: nodes, HealthCheck.ALERTS: alerts}
    return replace(
        cluster,
        observed=now(),
        target=versions["current"] if versions.get("current", version) != version else "",
        history=cluster.history or _history(version, versions.get("initial")),
        channel=prometheus.only("cluster_version_available_updates", "channel") or cluster.channel,
        platform=prometheus.only("cluster_infrastructure_provider", "type") or cluster.platform,
        network=_network(prometheus) or cluster.network,
        feature_set=cluster.feature_set if features is None else features or "Default",
        operators=tuple(_operators(prometheus.series("csv_succeeded", 1))),
        failing=_failure(prometheus.series('cluster_operator_conditions{condition="Failing"}', 1)),
        upgrade_blockers=tuple(_blockers(prometheus)),
        critical_alerts=tuple(dict.fromkeys(_critical(alerts))),
        blocked_drains=tuple(dict.fromkeys(_blocked_drains(alerts))),
        faults=(*_operator_faults(conditions), *_node_faults(nodes, prometheus), *_pool_faults(prometheus)),
        checked=tuple(part for part, found in seen.items() if found),
        unread=(),
        offered_in="",
        # The cluster's saved list of updates would now pass for a current one.
        available_updates=(),
        conditional_updates=(),
    )


def _history(version: str, initial: str | None) -> tuple[HistoryEntry, ...]:
    """The first and the last version of the cluster's history, which is all that metrics tell."""
    return tuple(map(HistoryEntry, dict.fromkeys((version, initial)))) if initial else ()


def _network(prometheus: _Prometheus) -> str:
    """The network plugin; empty if several have left their resources, as in a migration."""
    plurals = "|".join(name.partition(".")[0] for name in _NETWORKS)
    counted = prometheus.series(f'apiserver_resource_objects{{resource=~"{plurals}"}}')
    names = [f"{labels.get('resource')}.{labels.get('group')}" for labels in counted]
    if not names:  # before 4.21
        counted = prometheus.series(f'apiserver_storage_objects{{resource=~"{"|".join(_NETWORKS)}"}}')
        names = [labels.get("resource", "") for labels in counted]
    plugins = {_NETWORKS[name] for name in names if name in _NETWORKS}
    return plugins.pop() if len(plugins) == 1 else ""


def _operators(succeeded: list[Labels]) -> Iterator[InstalledOperator]:
    return map(InstalledOperator, sorted({labels["name"] for labels in succeeded if "name" in labels}))


def _failure(failing: list[Labels]) -> str:
    own = (labels for labels in failing if labels.get("name") == "version")
    return next((labels.get("reason") or "No reason is given" for labels in own), "")


def _blockers(prometheus: _Prometheus) -> Iterator[UpgradeBlocker]:
    """The conditions that block an update.

    Where the ClusterVersion has a further condition for each reason, those replace its summary.
    """
    unmet = prometheus.series('cluster_operator_conditions{condition=~"Upgradeable.*"}', 0)
    found = {
        (labels.get("name", ""), labels.get("condition", ""), labels.get("reason", "")) for labels in unmet
    }
    found = {each for each in found if each[1].startswith("Upgradeable")}
    detailed = {name for name, condition, _ in found if condition != "Upgradeable"}
    for name, condition, reason in sorted(found):
        if condition != "Upgradeable" or name not in detailed:
            yield UpgradeBlocker(name, "AdminAckRequired" if "AdminAck" in condition else reason)


def _operator_faults(conditions: list[tuple[Labels, float]]) -> Iterator[HealthFault]:
    faults: dict[str, HealthFault] = {}
    for labels, value in conditions:
        name, reason, state = (
            labels.get("name", ""),
            labels.get("reason", ""),
            (labels.get("condition"), value),
        )
        if state == ("Available", 0):
            faults[name] = HealthFault(
                "Unavailable operator", name, reason, critical=True, kind="ClusterOperator"
            )
        elif state == ("Degraded", 1):
            faults.setdefault(name, HealthFault("Degraded operator", name, reason, kind="ClusterOperator"))
    return (faults[name] for name in sorted(faults))


def _node_faults(readiness: list[tuple[Labels, float]], prometheus: _Prometheus) -> Iterator[HealthFault]:
    unready = {labels.get("node", "") for labels, value in readiness if value == 0}
    roles = prometheus.series("kube_node_role") if unready else []
    control_plane = {each.get("node") for each in roles if each.get("role") in ("master", "control-plane")}
    for name in sorted(unready):
        if name in control_plane:
            yield HealthFault("Unready control plane node", name, critical=True, kind="Node")
        else:
            yield HealthFault("Unready node", name, kind="Node")


def _pool_faults(prometheus: _Prometheus) -> Iterator[HealthFault]:
    counts = prometheus.samples("mco_degraded_machine_count")
    degraded = {labels.get("pool", "") for labels, count in counts if count > 0}
    return (HealthFault("Degraded pool", name, kind="MachineConfigPool") for name in sorted(degraded))


def _critical(alerts: list[Labels]) -> Iterator[FiringAlert]:
    for labels in alerts:
        if labels.get("severity") == "critical" and "alertname" in labels:
            yield FiringAlert(labels["alertname"], namespace=labels.get("namespace", ""))


def _blocked_drains(alerts: list[Labels]) -> Iterator[BlockedDrain]:
    for labels in alerts:
        if labels.get("alertname") in _DRAIN_ALERTS:
            budget = f"{labels.get('namespace', '')}/{labels.get('poddisruptionbudget', '')}"
            yield BlockedDrain(f"PodDisruptionBudget {budget}", f"{labels['alertname']} is firing.")
