"""The one place where objects become faults, with the rules for OpenShift's own kinds and for alerts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.layout import Component, workload
from knowledge.cluster.health.faults import ALERT, Fault, Subject, age_of, reported, since, stated
from knowledge.cluster.health.pods import pod_faults
from knowledge.cluster.health.readiness import MACHINE_CONFIG, upgrade_blockers
from knowledge.cluster.health.states import state_faults
from knowledge.cluster.objects import kinds
from knowledge.cluster.objects.alerts import Alert
from knowledge.cluster.objects.resource import Fields, Form, Resource
from knowledge.logs.forms import form_of
from knowledge.logs.paste import Message
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.times import minutes_between
from knowledge.model.cluster import Cluster
from knowledge.model.findings import Severity

_NORMAL = "This is normal during an update."
_UPDATING = ("PoolUpdating", "UpdateInProgress")  # reasons for Upgradeable=False
_REBOOT_MINUTES = 20
_PRESSURES = ("MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable")
_MAY_REBOOT = f"A pool is updating, so it may be rebooting. It is a fault after {_REBOOT_MINUTES} minutes."
_INSTALL_MINUTES = 60  # the installer itself waits as long for the bootstrap and the operators
_INSTALLING = "The cluster is still installing."
_ROLE = "node-role.kubernetes.io"
_UNREADY_MASTER = re.compile(r'master nodes not ready: node "([\w.-]+)" not ready')
_OTHER_OBJECT = re.compile(
    r"MachineConfig(Pool [\w-]+) is not ready|error (pool [\w-]+) is not|(Node [\w.-]+) is reporting"
)
_OPERATORS = re.compile(
    r"these operators: ([a-z, -]+)"
    r"|[Cc]luster operators? ([a-z-]+(?:, [a-z-]+)*) (?:is|are|has)"
)
_OWN_RULES = ("ClusterVersion", "ClusterOperator", "MachineConfigPool", "Node", "Pod", "Event")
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


def find_faults(dump: Dump, cluster: Cluster, now: str) -> list[Fault]:
    """Returns every fault that the dump's objects and alerts state."""
    faults = [
        fault for one in dump.all("ClusterVersion")[:1] for fault in _version_faults(one, dump, cluster)
    ]
    faults += (*infrastructure_faults(dump, cluster), *_reported_nodes(dump), *_blockers(dump))
    faults += (_alert_fault(alert) for alert in dump.alerts if alert.firing and alert.name not in _NO_FAULTS)
    faults += pod_faults(dump, now)
    for kind in dump.resources:
        if kind not in _OWN_RULES:
            faults += state_faults(kind, dump, now)
    for version in dump.all("ClusterVersion")[:1]:
        awaited = version.condition("Progressing", "True").text("message").rpartition(" on ")[2].split(", ")
        faults = [replace(one, holds_update=one.subject.name in awaited) for one in faults]
    if _is_one_reboot(faults, dump):
        faults = [replace(one, severity=Severity.INFO, reason=_MAY_REBOOT) for one in faults]
    if installation := _installation(dump, now):
        faults = [installation, *(one for one in faults if one.subject.kind != "ClusterVersion")]
        if installation.severity is Severity.INFO:
            faults[1:] = [replace(one, severity=Severity.INFO, reason=_INSTALLING) for one in faults[1:]]
    return faults


def _is_one_reboot(faults: list[Fault], dump: Dump) -> bool:
    """Whether tables show only a drained node that is down while a pool updates, and nobody complains."""
    rows = [one.resource for one in faults if one.severity is not Severity.INFO]
    return (
        len(rows) == 1
        and bool(rows[0] and rows[0].form is Form.ROW and "NotReady,SchedulingDisabled" in rows[0].source)
        and any(pool.condition("Updating", "True") for pool in dump.all("MachineConfigPool"))
        and not any(map(has_symptom, dump.loose_texts))
    )


def is_installing(version: Resource) -> bool:
    """Whether a ClusterVersion has never completed a version."""
    states = [entry.text("state") for entry in version.fields.each("status", "history")]
    return states == ["Partial"] and bool(version.condition("Available", "False"))


def has_role(node: Resource, role: str) -> bool:
    """Whether a node has a role. Its label has no value, and so is lost from parsed YAML."""
    label = f"{_ROLE}/{role}"
    return label in node.fields.texts("metadata", "labels") or f" {label}:" in node.source


def is_control_plane(node: Resource) -> bool:
    return has_role(node, "master") or has_role(node, "control-plane")


def infrastructure_faults(dump: Dump, cluster: Cluster) -> Iterator[Fault]:
    """Yields the faults of the operators, pools and nodes, which decide whether an update may begin."""
    for operator in dump.all("ClusterOperator"):
        yield from _operator_faults(operator, cluster)
    for pool in dump.all("MachineConfigPool"):
        yield from _pool_faults(pool, cluster)
    for node in dump.nodes:
        yield from _node_faults(node, cluster.observed)


def _fault(severity: Severity, heading: str, resource: Resource, *conditions: Fields) -> Fault:
    messages = [condition.text("message") for condition in conditions]
    other = _OTHER_OBJECT.search(" ".join(messages))
    return Fault(
        severity,
        heading,
        Subject(resource.kind, resource.name),
        tuple(stated(resource, condition) for condition in conditions),
        reported(resource, *messages),
        cause=form_of("\n".join(messages)),
        since=min(filter(None, map(since, conditions)), default=""),
        resource=resource,
        state=" ".join(filter(None, other.groups())).lower() if other else "",
    )


def _with_guide(fault: Fault, state: str) -> Fault:
    return replace(fault, guide=kinds.kind(fault.subject.kind).guide(state))


def _installation(dump: Dump, now: str) -> Fault | None:
    """Returns an installation that has not ended. For its first hour, much is expected to be down."""
    version = next(filter(is_installing, dump.all("ClusterVersion")), None)
    if not version:
        return None
    progress, entry = version.condition("Progressing", "True"), version.fields.each("status", "history")[0]
    stated_ones = [one for one in (progress, version.condition("Failing", "True")) if one]
    lasted = age_of(version, now)
    fault = _fault(Severity.CRITICAL, "Unfinished installation", version, *stated_ones)
    if lasted is not None and lasted < _INSTALL_MINUTES:
        fault = replace(fault, severity=Severity.INFO, heading="Installation in progress")
    share = re.search(r"\d+% complete", progress.text("message"))
    subject = Subject(version.kind, entry.text("version"))
    return replace(fault, subject=subject, message=None, state=share[0] if share else "")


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
        awaited = _OPERATORS.search(message)
        state = (
            f"waiting for {awaited[1] or awaited[2]}"
            if awaited and fault.severity is not Severity.INFO
            else ""
        )
        yield replace(fault, subject=subject, message=None if named else fault.message, state=state)
    if refused := version.condition("ReleaseAccepted", "False"):
        wanted = Subject(version.kind, version.fields.text("spec", "desiredUpdate", "version"))
        yield replace(_fault(Severity.WARNING, "Refused update", version, refused), subject=wanted)
    # A disconnected cluster never retrieves them, so it is a fault only for somebody who has just asked.
    unretrieved = version.condition("RetrievedUpdates", "False")
    is_asked = version.form is Form.DESCRIPTION and not version.fields.text("kind")
    if unretrieved and is_asked and unretrieved.text("reason") != "NoChannel":
        yield replace(_fault(Severity.WARNING, "Unlisted update", version, unretrieved), subject=subject)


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
    elif cut_off := [one for one in operator.fields.each("status", "conditions") if _is_cut_off_error(one)]:
        message = cut_off[0].text("message")
        excerpt = operator.excerpt(f"{operator.kind} {operator.name}: {message}")
        fault = replace(
            _fault(Severity.WARNING, "Unhealthy operator", operator, *cut_off), evidence=(excerpt,)
        )
    else:
        return
    related = operator.fields.each("status", "relatedObjects")
    namespaces = [one.text("name") for one in related if one.text("resource") == "namespaces"]
    namespaces = namespaces or [f"openshift-{operator.name}", f"openshift-{operator.name}-operator"]
    fault = replace(fault, cause=fault.cause or operator.name, components=tuple(map(Component, namespaces)))
    yield fault if fault.message or operator.form is Form.MANIFEST else _with_guide(fault, "")


def _is_cut_off_error(condition: Fields) -> bool:
    """Whether a paste ends within a condition, after a message that tells of trouble."""
    return not condition.text("type") and has_symptom(condition.text("message"))


def _reported_nodes(dump: Dump) -> Iterator[Fault]:
    """Yields the control plane nodes that only an operator tells of, as not ready."""
    told = {node.name for node in dump.nodes}
    for operator in dump.all("ClusterOperator"):
        degraded = operator.condition("Degraded", "True")
        for name in sorted(set(_UNREADY_MASTER.findall(degraded.text("message"))) - told):
            told.add(name)
            fault = _fault(Severity.CRITICAL, "Unready control plane node", operator, degraded)
            node = replace(operator, kind="Node", fields=Fields(_master(name)))
            yield _with_guide(replace(fault, subject=Subject("Node", name), resource=node), "NotReady")


def _master(name: str) -> dict[str, object]:
    return {"metadata": {"name": name, "labels": {f"{_ROLE}/master": ""}}}


def _pool_faults(pool: Resource, cluster: Cluster) -> Iterator[Fault]:
    causes = [one for name in ("NodeDegraded", "RenderDegraded") if (one := pool.condition(name, "True"))]
    if conditions := causes or list(filter(None, [pool.condition("Degraded", "True")])):
        yield _with_guide(_fault(Severity.WARNING, "Degraded pool", pool, *conditions), "Degraded")
    elif pool.fields.text("spec", "paused") == "true" and (
        cluster.target or pool.condition("Updated", "False")
    ):
        excerpt = pool.excerpt(
            f"{pool.kind} {pool.name} is paused, so its nodes are not updated.", "paused", "true"
        )
        yield Fault(Severity.WARNING, "Paused pool", Subject(pool.kind, pool.name), (excerpt,), resource=pool)


def _node_faults(node: Resource, now: str) -> Iterator[Fault]:
    notes = node.fields.texts("metadata", "annotations")
    state, reason = notes.get(f"{MACHINE_CONFIG}/state"), notes.get(f"{MACHINE_CONFIG}/reason", "")
    if unready := node.condition("Ready", "False", "Unknown"):
        if not is_control_plane(node):
            fault = _fault(Severity.WARNING, "Unready node", node, unready)
        else:
            fault = _fault(Severity.CRITICAL, "Unready control plane node", node, unready)
        is_rebooting = state == "Working" and minutes_between(fault.since, now) < _REBOOT_MINUTES
        yield (
            replace(fault, severity=Severity.INFO, heading="Rebooting node", reason=_NORMAL)
            if is_rebooting
            else _with_guide(fault, "NotReady")
        )
    if pressures := [one for name in _PRESSURES if (one := node.condition(name, "True"))]:
        names = ", ".join(one.text("type") for one in pressures)
        yield _with_guide(
            replace(_fault(Severity.WARNING, "Strained node", node, *pressures), state=names), names
        )
    if state in ("Degraded", "Unreconcilable"):
        excerpt = node.excerpt(f"Node {node.name}: {state}: {reason}", f"{MACHINE_CONFIG}/reason")
        subject, message = Subject(node.kind, node.name), reported(node, reason)
        yield Fault(
            Severity.WARNING, "Degraded node", subject, (excerpt,), message, form_of(reason), resource=node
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
