"""What a dump tells of its cluster."""

import re
import textwrap
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.reader import STANDARD_INPUT, DumpReader
from knowledge.cluster.health.checks import infrastructure_faults
from knowledge.cluster.health.readiness import (
    blocked_drains,
    conditional_update,
    critical_alerts,
    upgrade_blockers,
)
from knowledge.cluster.objects.resource import Fields
from knowledge.formats.times import utc_time
from knowledge.model.cluster import (
    Cluster,
    HealthCheck,
    HealthFault,
    HistoryEntry,
    InstalledOperator,
)
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import Severity
from knowledge.text.redact import redact

_LONGEST_FAULT = 300  # characters


def read_cluster(paths: Sequence[Path | str]) -> Cluster:
    """The cluster in anything that a scan reads. Logs are passed over.

    If nothing in the input tells when it was taken, the time of its oldest file does.
    """
    reader = DumpReader()
    reader.read_paths(paths)
    dump = reader.finish()
    cluster = cluster_of(dump)
    if not cluster.version:
        damage = "".join(f" {one.example}: {one.reason}." for one in dump.skipped[:1] if one.damaged)
        raise KnownbugError(
            redact(f"No ClusterVersion was found. Add the output of `oc get clusterversion -o yaml`.{damage}")
        )
    saved = min(
        time.time() if path == STANDARD_INPUT else Path(path).stat().st_mtime for path in map(str, paths)
    )
    observed = cluster.observed or time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(saved))
    seen = {
        HealthCheck.OPERATORS: dump.all("ClusterOperator"),
        HealthCheck.NODES: dump.nodes,
        HealthCheck.ALERTS: dump.alerts or dump.has_alert_list,
    }
    return msgspec.structs.replace(
        cluster,
        observed=observed,
        faults=tuple(_health_faults(dump, cluster)),
        checked=tuple(part for part, found in seen.items() if found),
        unread=tuple(map(redact, _unread(dump))),
    )


def cluster_of(dump: Dump) -> Cluster:
    """Returns what a dump tells of its cluster's version, setup and updates."""
    own = _field(dump, "ClusterVersion")
    history = tuple(map(_history_entry, own.each("status", "history")))
    version = _running_version(dump, history, own)
    target = history[0].version if history and not history[0].completed else ""
    infrastructure = _field(dump, "Infrastructure", "status")
    gates, proxy = _field(dump, "FeatureGate"), _field(dump, "Proxy")
    install_config = _config_map(dump, "cluster-config-v1").get("install-config") or dump.install_config
    acknowledged = [key for key, value in _config_map(dump, "admin-acks").items() if value == "true"]
    return Cluster(
        id=own.text("spec", "clusterID"),
        observed=dump.observed,
        version=version,
        target=target if len(history) > 1 else "",
        history=history if own.text("metadata", "uid") or own.at("spec") else (),  # a table has no history
        channel=own.text("spec", "channel"),
        platform=infrastructure.text("platformStatus", "type") or infrastructure.text("platform"),
        network=_network(dump),
        topology=infrastructure.text("controlPlaneTopology"),
        architecture=_architecture(dump, own),
        nodes=len(dump.nodes),
        feature_set=(gates.text("spec", "featureSet") or "Default") if gates else "",
        capabilities=tuple(name.text() for name in own.each("status", "capabilities", "enabledCapabilities")),
        proxy=bool(proxy.text("spec", "httpProxy") or proxy.text("spec", "httpsProxy")) if proxy else None,
        fips=bool(re.search(r"^fips: true", install_config, re.MULTILINE)) if install_config else None,
        ipsec=_ipsec(dump),
        operators=(*_installed_operators(dump), *dump.operators),
        failing=redact(_failing(dump)),
        upgrade_blockers=tuple(blocker for blocker, _ in upgrade_blockers(dump)),
        acknowledgments=tuple(acknowledged + dump.acknowledgments),
        available_updates=tuple(update.text("version") for update in own.each("status", "availableUpdates")),
        conditional_updates=tuple(map(conditional_update, own.each("status", "conditionalUpdates"))),
        critical_alerts=tuple(dict.fromkeys(critical_alerts(dump))),
        blocked_drains=tuple(blocked_drains(dump)),
    )


def completed(cluster: Cluster, known: Cluster | None) -> Cluster:
    """What the input says of the cluster, with what was known of it wherever the input is silent."""
    if known is None or (cluster.id and known.id and cluster.id != known.id):
        return cluster
    stated = {
        name: value for name, value in msgspec.structs.asdict(cluster).items() if value or value is False
    }
    return msgspec.structs.replace(known, **stated | ({"target": cluster.target} if cluster.version else {}))


def _health_faults(dump: Dump, cluster: Cluster) -> Iterator[HealthFault]:
    for fault in infrastructure_faults(dump, cluster):
        if fault.severity is not Severity.INFO:
            said = fault.evidence[0].text.removeprefix(f"{fault.subject.kind} {fault.subject.name}: ")
            message = textwrap.shorten(redact(said), _LONGEST_FAULT, placeholder="…")
            yield HealthFault(
                fault.heading,
                fault.subject.name,
                message,
                fault.severity is Severity.CRITICAL,
                fault.subject.kind,
            )
    for operator in dump.all("ClusterOperator"):
        if not operator.condition("Available", "True", "False"):
            yield HealthFault(
                "Silent operator",
                operator.name,
                "It does not report whether it is available.",
                kind=operator.kind,
            )


def _unread(dump: Dump) -> Iterator[str]:
    yield from (f"{one.example}: {one.reason.rstrip('.')}" for one in dump.skipped if one.damaged)
    for version in dump.all("ClusterVersion")[:1]:
        # The API server gives it a generation, and its last key is always `versionHash`.
        if version.fields.text("metadata", "generation") and "versionHash" not in version.source:
            yield f"{version.file}: the ClusterVersion is cut off"


def _field(dump: Dump, kind: str, *path: str) -> Fields:
    """Returns a field of the first resource of a kind that has it."""
    return next(filter(None, (resource.fields.at(*path) for resource in dump.all(kind))), Fields(None))


def _failing(dump: Dump) -> str:
    return "".join(one.condition("Failing", "True").text("message") for one in dump.all("ClusterVersion")[:1])


def _config_map(dump: Dump, name: str) -> dict[str, str]:
    return next((one.fields.texts("data") for one in dump.all("ConfigMap") if one.name == name), {})


def _history_entry(entry: Fields) -> HistoryEntry:
    times = (utc_time(entry.text(key)) for key in ("startedTime", "completionTime"))
    return HistoryEntry(entry.text("version"), entry.text("state") == "Completed", *times)


def _running_version(dump: Dump, history: tuple[HistoryEntry, ...], own: Fields) -> str:
    """Returns the last completed version. With no ClusterVersion, the operators tell it, if they agree."""
    if history:
        return next((entry for entry in history if entry.completed), history[-1]).version
    reported = {
        entry.text("version")
        for operator in dump.all("ClusterOperator")
        for entry in operator.fields.each("status", "versions")
        if entry.text("name") == "operator" and entry.text("version").count(".") > 1
    }
    return own.text("status", "desired", "version") or (reported.pop() if len(reported) == 1 else "")


def _network(dump: Dump) -> str:
    paths = (("status", "networkType"), ("spec", "networkType"), ("spec", "defaultNetwork", "type"))
    return next(filter(None, (_field(dump, "Network", *path).text() for path in paths)), "")


def _ipsec(dump: Dump) -> bool | None:
    """Whether IPsec is on, if the dump tells. Before 4.15 an empty `ipsecConfig` turned it on."""
    for network in dump.all("Network"):
        if re.search(r'[\s"]defaultNetwork"?:', network.source):
            mode = network.fields.text("spec", "defaultNetwork", "ovnKubernetesConfig", "ipsecConfig", "mode")
            return (
                mode != "Disabled" if mode else bool(re.search(r'[\s"]ipsecConfig"?: ?\{\}', network.source))
            )
    return None


def _architecture(dump: Dump, own: Fields) -> str:
    kinds = {node.fields.text("status", "nodeInfo", "architecture") for node in dump.nodes} - {""}
    if len(kinds) > 1 or own.text("status", "desired", "architecture") == "Multi":
        return "multi"
    return kinds.pop() if kinds else ""


def _installed_operators(dump: Dump) -> Iterator[InstalledOperator]:
    for one in dump.all("ClusterServiceVersion"):
        if (
            one.fields.text("status", "phase") == "Succeeded"
            and one.fields.text("status", "reason") != "Copied"
        ):
            yield InstalledOperator(one.name, one.namespace)
