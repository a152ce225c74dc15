"""Series of which only part is known, and what a cluster's facts tell of the metrics that risks read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from knowledge.model.cluster import Cluster
from knowledge.versions.version import Version, stream_of

_OVN = "OVNKubernetes"
_OVN_RESOURCE = "egressips.k8s.ovn.org"  # risks recognise OVN-Kubernetes by this custom resource
_FIRST_WITH_RESOURCE_OBJECTS = Version(4, 21)

Values = frozenset[float] | None  # those that a series may have; None is any
ZERO, ONE = frozenset({0.0}), frozenset({1.0})


@dataclass(frozen=True, slots=True)
class Series:
    """Stands for all the series that fit it. If it is `certain`, there is at least one."""

    labels: Mapping[str, str | None] = field(default_factory=dict, hash=False)  # None is an unknown value
    values: Values = None
    certain: bool = False
    # Of the labels that are not listed: "" if there are none, None if they may be anything, or a name.
    # A name marks one real series, so that two with the same name agree in those labels.
    others: str | None = None

    def label(self, name: str) -> str | None:
        return self.labels.get(name, "" if self.others == "" else None)


# Queries are about the cluster's own series, which have no `_id`. A hosted cluster's have one.
ANY_SERIES = Series({"_id": ""})


@dataclass(frozen=True, slots=True)
class KnownMetric:
    fact: str  # what tells it: "platform AWS"
    series: tuple[Series, ...] = ()
    rest: Series | None = ANY_SERIES  # the series besides those; None if there are none
    not_in_rest: frozenset[tuple[str, str]] = frozenset()  # labels with values that none of the rest has


def known_metrics(cluster: Cluster) -> dict[str, KnownMetric]:
    return dict((*_of_the_installation(cluster), *_of_the_settings(cluster), *_of_the_network(cluster)))


def _of_the_installation(cluster: Cluster) -> Iterator[tuple[str, KnownMetric]]:
    if platform := cluster.platform:
        fact = f"platform {platform}"
        provider = _one("provider", ZERO if platform == "None" else ONE, type=platform)
        yield "cluster_infrastructure_provider", KnownMetric(fact, (provider,), rest=None)
        if platform != "Azure":  # Azure Red Hat OpenShift has an operator of its own
            yield "cluster_operator_conditions", KnownMetric(fact, not_in_rest=frozenset({("name", "aro")}))
    if first := cluster.first_version:
        initial = _one("initial", None, type="initial", version=first)
        only = frozenset({("type", "initial")})
        yield "cluster_version", KnownMetric(f"installed as {first}", (initial,), not_in_rest=only)
    if cluster.topology not in ("", "External"):
        hosted = frozenset({("invoker", "hypershift")})
        rest = Series(ANY_SERIES.labels, ONE, certain=True)
        yield "cluster_installer", KnownMetric("a control plane of its own", rest=rest, not_in_rest=hosted)
    if cluster.architecture not in ("", "multi"):
        nodes = Series({"_id": "", "label_kubernetes_io_arch": cluster.architecture}, ONE, certain=True)
        yield "kube_node_labels", KnownMetric(f"architecture {cluster.architecture}", (nodes,), rest=None)


def _of_the_settings(cluster: Cluster) -> Iterator[tuple[str, KnownMetric]]:
    if names := cluster.capabilities:
        enabled = tuple(_one(f"capability {name}", ONE, name=name) for name in names)
        disabled, named = Series(ANY_SERIES.labels, ZERO), frozenset(("name", name) for name in names)
        yield "cluster_version_capability", KnownMetric("its capabilities", enabled, disabled, named)
    if features := cluster.feature_set:
        chosen = _one("feature set", None, name="" if features == "Default" else features)
        yield "cluster_feature_set", KnownMetric(f"feature set {features}", (chosen,), rest=None)
    if cluster.proxy is False:
        unset = tuple(_one(f"proxy {scheme}", ZERO, type=scheme) for scheme in ("http", "https"))
        authority = Series({"_id": "", "type": "trusted_ca"})
        yield "cluster_proxy_enabled", KnownMetric("no proxy", unset, authority)
    if cluster.operators:
        installed = tuple(_one(f"operator {each.name}", ONE, name=each.name) for each in cluster.operators)
        yield "csv_succeeded", KnownMetric("its operators", installed)


def _of_the_network(cluster: Cluster) -> Iterator[tuple[str, KnownMetric]]:
    if not cluster.network:
        return
    fact, resource = f"network {cluster.network}", frozenset({("resource", _OVN_RESOURCE)})
    counted = (Series({"_id": "", "resource": _OVN_RESOURCE}, certain=True),) * (cluster.network == _OVN)
    yield "apiserver_storage_objects", KnownMetric(fact, counted, not_in_rest=resource)
    plural, _, group = _OVN_RESOURCE.partition(".")
    counted = (Series({"_id": "", "group": group, "resource": plural}, certain=True),) * len(counted)
    if (stream := stream_of(cluster.version)) and stream >= _FIRST_WITH_RESOURCE_OBJECTS:
        others = frozenset({("resource", plural)})
        yield "apiserver_resource_objects", KnownMetric(fact, counted, not_in_rest=others)
    for metric in "ovnkube_controller_ipsec_enabled", "ovnkube_master_ipsec_enabled":
        if cluster.network != _OVN:
            yield metric, KnownMetric(fact, rest=None)
        elif cluster.ipsec is False:
            yield metric, KnownMetric("no IPsec", rest=Series(ANY_SERIES.labels, ZERO))


def _one(mark: str, values: Values, **labels: str) -> Series:
    return Series({"_id": "", **labels}, values, certain=True, others=mark)
