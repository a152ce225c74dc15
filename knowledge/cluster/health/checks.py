"""The one place where objects become faults: the update, operators, pools, nodes, alerts and pods."""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.layout import Component, workload
from knowledge.cluster.health.faults import ALERT, Fault, Subject, reported, since, stated
from knowledge.cluster.health.pods import pod_faults
from knowledge.cluster.health.readiness import MACHINE_CONFIG, upgrade_blockers
from knowledge.cluster.objects.alerts import Alert
from knowledge.cluster.objects.resource import Fields, Resource
from knowledge.logs.forms import form_of
from knowledge.logs.paste import Message
from knowledge.logs.times import minutes_between
from knowledge.model.cluster import Cluster
from knowledge.model.findings import Severity

_NORMAL = "This is normal during an update."
_UPDATING = ("PoolUpdating", "UpdateInProgress")  # reasons for Upgradeable=False
_REBOOT_MINUTES = 20
_PRESSURES = ("MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable")
# The label has no value, and is looked for as text, as is a table's column of roles.
_CONTROL_PLANE = re.compile(
    r"""node-role.kubernetes.io/(?:master|control-plane)"?:|Ready\S*\s+(?:master|control-p)"""
)
_REMINDERS = {"AlertmanagerReceiversNotConfigured": "It fires on every cluster until receivers are set up."}
_NO_FAULTS = ("Watchdog", "InfoInhibitor", "UpdateAvailable")
# Alerts that repeat the state of a resource: its kind, and the label that names it.
_REPEATS = {
    "ClusterOperatorDegraded": ("ClusterOperator", "name"),
    "ClusterOperatorDown": ("ClusterOperator", "name"),
    "KubeNodeNotReady": ("Node", "node"),
    "KubeNodeUnreachable": ("Node", "node"),
    "KubePodCrashLooping": ("Pod", "pod"),
    "KubePodNotReady": ("Pod", "pod"),
    "KubePodNotScheduled": ("Pod", "pod"),
    "KubeContainerWaiting": ("Pod", "pod"),
}


def find_faults(dump: Dump, cluster: Cluster, now: str) -> Iterator[Fault]:
    """Yields every fault that the dump's objects and alerts state."""
    for version in dump.all("ClusterVersion")[:1]:
        yield from _version_faults(version, dump, cluster)
    yield from infrastructure_faults(dump, cluster)
    yield from _blockers(dump)
    yield from (_alert_fault(alert) for alert in dump.alerts if alert.firing and alert.name not in _NO_FAULTS)
    for pod in dump.all("Pod"):
        yield from pod_faults(pod, dump.errors.endings, now)


def infrastructure_faults(dump: Dump, cluster: Cluster) -> Iterator[Fault]:
    """Yields the faults of the operators, pools and nodes, which decide whether an update may begin."""
    for operator in dump.all("ClusterOperator"):
        yield from _operator_faults(operator, cluster)
    for pool in dump.all("MachineConfigPool"):
        yield from _pool_faults(pool, cluster)
    pools = tuple(Subject(pool.kind, pool.name) for pool in dump.all("MachineConfigPool"))
    for node in dump.nodes:
        yield from _node_faults(node, pools, cluster.observed)


def _fault(severity: Severity, heading: str, resource: Resource, *conditions: Fields) -> Fault:
    messages = [condition.text("message") for condition in conditions]
    return Fault(
        severity,
        heading,
        Subject(resource.kind, resource.name),
        tuple(stated(resource, condition) for condition in conditions),
        reported(resource, *messages),
        cause=form_of("\n".join(messages)),
        since=min(filter(None, map(since, conditions)), default=""),
    )


def _version_faults(version: Resource, dump: Dump, cluster: Cluster) -> Iterator[Fault]:
    subject = Subject(version.kind, cluster.target or cluster.version)
    if failing := version.condition("Failing", "True"):
        message = failing.text("message")
        named = [one for one in dump.all("ClusterOperator") if one.name in message.replace(",", " ").split()]
        if cluster.target:
            fault = _fault(Severity.CRITICAL, "Failing update", version, failing)
        else:
            fault = _fault(Severity.WARNING, "Failing cluster version", version, failing)
            fault = replace(fault, part_of=tuple(Subject(one.kind, one.name) for one in named))
        if (
            named
            and failing.text("reason").startswith("ClusterOperator")
            and not any(map(_is_unsettled, named))
        ):
            fault = replace(
                fault, severity=Severity.INFO, reason="The operators that it names are healthy again."
            )
        yield replace(fault, subject=subject, message=None if named else fault.message)
    if refused := version.condition("ReleaseAccepted", "False"):
        wanted = Subject(version.kind, version.fields.text("spec", "desiredUpdate", "version"))
        yield replace(_fault(Severity.WARNING, "Refused update", version, refused), subject=wanted)


def _is_unsettled(operator: Resource) -> bool:
    is_available = operator.condition("Available", "True")
    return bool(
        not is_available
        or operator.condition("Degraded", "True")
        or operator.condition("Progressing", "True")
    )


def _operator_faults(operator: Resource, cluster: Cluster) -> Iterator[Fault]:
    down, degraded = operator.condition("Available", "False"), operator.condition("Degraded", "True")
    if down and not degraded and cluster.target and down.text("reason").endswith("Deploying"):
        fault = _fault(Severity.WARNING, "Unavailable operator", operator, down)
        fault = replace(fault, reason="It is being deployed again during the update, which should pass.")
    elif down:
        fault = _fault(Severity.CRITICAL, "Unavailable operator", operator, *filter(None, (down, degraded)))
    elif degraded:
        fault = _fault(Severity.WARNING, "Degraded operator", operator, degraded)
    else:
        return
    related = operator.fields.each("status", "relatedObjects")
    namespaces = [one.text("name") for one in related if one.text("resource") == "namespaces"]
    namespaces = namespaces or [f"openshift-{operator.name}", f"openshift-{operator.name}-operator"]
    yield replace(fault, cause=fault.cause or operator.name, components=tuple(map(Component, namespaces)))


def _pool_faults(pool: Resource, cluster: Cluster) -> Iterator[Fault]:
    causes = [one for name in ("NodeDegraded", "RenderDegraded") if (one := pool.condition(name, "True"))]
    if conditions := causes or list(filter(None, [pool.condition("Degraded", "True")])):
        yield _fault(Severity.WARNING, "Degraded pool", pool, *conditions)
    elif pool.fields.text("spec", "paused") == "true" and (
        cluster.target or pool.condition("Updated", "False")
    ):
        excerpt = pool.excerpt(
            f"{pool.kind} {pool.name} is paused, so its nodes are not updated.", "paused", "true"
        )
        yield Fault(Severity.WARNING, "Paused pool", Subject(pool.kind, pool.name), (excerpt,))


def _node_faults(node: Resource, pools: tuple[Subject, ...], now: str) -> Iterator[Fault]:
    notes = node.fields.texts("metadata", "annotations")
    state, reason = notes.get(f"{MACHINE_CONFIG}/state"), notes.get(f"{MACHINE_CONFIG}/reason", "")
    if unready := node.condition("Ready", "False", "Unknown"):
        if not _CONTROL_PLANE.search(node.source):
            fault = _fault(Severity.WARNING, "Unready node", node, unready)
        else:
            fault = _fault(Severity.CRITICAL, "Unready control plane node", node, unready)
        is_rebooting = state == "Working" and minutes_between(fault.since, now) < _REBOOT_MINUTES
        yield (
            replace(fault, severity=Severity.INFO, heading="Rebooting node", reason=_NORMAL)
            if is_rebooting
            else fault
        )
    if pressures := [one for name in _PRESSURES if (one := node.condition(name, "True"))]:
        yield _fault(Severity.WARNING, "Strained node", node, *pressures)
    if state in ("Degraded", "Unreconcilable"):
        excerpt = node.excerpt(f"Node {node.name}: {state}: {reason}", f"{MACHINE_CONFIG}/reason")
        subject, message = Subject(node.kind, node.name), reported(node, reason)
        yield Fault(
            Severity.WARNING, "Degraded node", subject, (excerpt,), message, form_of(reason), part_of=pools
        )


def _blockers(dump: Dump) -> Iterator[Fault]:
    for blocker, resource in upgrade_blockers(dump):
        condition = resource.condition("Upgradeable", "False")
        text = f"{resource.kind} {resource.name}: Upgradeable=False ({blocker.reason}): {blocker.message}"
        is_normal = blocker.reason in _UPDATING
        yield Fault(
            Severity.INFO if is_normal else Severity.WARNING,
            "Minor update blocker",
            Subject("Upgradeable", blocker.reason if blocker.operator == "version" else blocker.operator),
            (resource.excerpt(text.removesuffix(": "), "type", "Upgradeable"),),
            None if is_normal else reported(resource, blocker.message),
            cause="" if is_normal else f"{blocker.reason} {form_of(blocker.message)}",
            since=since(condition),
            reason=_NORMAL if is_normal else "",
            part_of=() if is_normal else (Subject("ClusterOperator", blocker.operator),),
        )


def _alert_fault(alert: Alert) -> Fault:
    kind, label = _REPEATS.get(alert.name, ("", ""))
    name = alert.labels.get(label, "")
    if kind == "Pod":
        name = str(Component(alert.labels.get("namespace", ""), workload(name)))
    reason = "It is silenced." if alert.silenced else _REMINDERS.get(alert.name, "")
    return Fault(
        Severity.INFO if reason else alert.severity,
        "Firing alert",
        Subject(ALERT, alert.name),
        (alert.excerpt,),
        Message(alert.excerpt.text, alert=alert.name),
        cause=alert.name,
        since=alert.since,
        reason=reason,
        part_of=(Subject(kind, name),) if kind else (),
    )
