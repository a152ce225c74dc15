"""Tells which faults follow from others, by what objects say of each other and what depends on what."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct, convert

from knowledge.cluster.dump.layout import workload
from knowledge.cluster.health.checks import has_role, is_control_plane, is_installing
from knowledge.cluster.health.faults import Fault
from knowledge.cluster.objects.resource import Resource
from knowledge.model.findings import Severity
from knowledge.text import wordlists

_NAME = re.compile(r"[a-z0-9][a-z0-9.-]*[a-z0-9]")
_MOST_CANDIDATES = 200  # of one kind, which keeps the search linear
# Kinds that others rest on, lowest first. A message that names a lower one puts the fault there.
_FOUNDATIONS = (
    "CertificateSigningRequest",
    "BareMetalHost",
    "Machine",
    "Node",
    "MachineConfigPool",
    "OSD",
    "CephCluster",
    "ResourceQuota",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "DataVolume",
    "Pod",
    "CatalogSource",
)
# What fails with any fault of these kinds in its namespace.
_RESTS_ON = {
    "CephCluster": ("OSD", "Pod"),
    "StorageCluster": ("CephCluster", "NooBaa", "Pod"),
    "Subscription": ("InstallPlan", "ClusterServiceVersion"),
    "MachineHealthCheck": ("Machine",),
    "Backup": ("BackupStorageLocation",),
    "Installation": ("Node", "Machine", "ClusterOperator"),
}
# What is named after the object that it serves or is made by.
_PARTS = (
    "Pod",
    "ReplicaSet",
    "Deployment",
    "StatefulSet",
    "PersistentVolumeClaim",
    "DataVolume",
    "Machine",
    "TaskRun",
    "VirtualMachineInstance",
    "Challenge",
    "CertificateRequest",
)
_NODE_IS_DOWN = re.compile(r"node\.kubernetes\.io/(?:not-ready|unreachable|disk-pressure|memory-pressure)")


class _Dependency(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of `data/scan/dependencies.toml`."""

    cause: str
    breaks: frozenset[str]
    signs: str
    says: str = ""


def find_causes(faults: Sequence[Fault]) -> dict[Fault, Fault]:
    """Returns the direct cause of each fault that has one among the others. The links form no cycle."""
    finder = _Finder([one for one in faults if one.resource and one.severity is not Severity.INFO])
    begun = next((one for one in faults if _is_new_installation(one)), None)
    causes: dict[Fault, Fault] = {}
    for fault in faults:
        candidates = iter([begun]) if begun else finder.candidates(fault)
        if cause := next((one for one in candidates if not _leads_to(one, fault, causes)), None):
            causes[fault] = cause
    return causes


def depth(fault: Fault) -> int:
    """Returns how far from the foundations of a cluster a fault is, to order those that are unrelated."""
    operators = [one.cause for one in _dependencies()]
    if fault.subject.kind == "ClusterOperator" and fault.subject.name in operators:
        return _level("MachineConfigPool") * 100 + 1 + operators.index(fault.subject.name)
    if fault.subject.kind == "ClusterOperator":
        return _level("MachineConfigPool") * 100 + 99
    return _level(fault.subject.kind) * 100


def _level(kind: str) -> int:
    return _FOUNDATIONS.index(kind) if kind in _FOUNDATIONS else len(_FOUNDATIONS)


def _is_new_installation(fault: Fault) -> bool:
    is_version = fault.subject.kind == "ClusterVersion" and fault.severity is Severity.INFO
    return is_version and fault.resource is not None and is_installing(fault.resource)


def _leads_to(start: Fault | None, end: Fault, causes: dict[Fault, Fault]) -> bool:
    while start is not None and start is not end:
        start = causes.get(start)
    return start is end


class _Finder:
    """The faults that may be causes, indexed."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self._by_kind: dict[str, list[tuple[Fault, Resource]]] = {}
        self._by_name: dict[str, list[Fault]] = {}
        for fault in faults:
            assert fault.resource
            self._by_kind.setdefault(fault.resource.kind, []).append((fault, fault.resource))
            name = fault.resource.name
            for key in {name, name.partition(".")[0]} if fault.resource.kind == "Node" else {name}:
                self._by_name.setdefault(key, []).append(fault)

    def candidates(self, fault: Fault) -> Iterator[Fault]:
        """Yields what may have caused a fault, likeliest first."""
        resource = fault.resource
        if not resource or fault.severity is Severity.INFO:
            return
        yield from self._named(fault, resource)
        match resource.kind:
            case "ClusterVersion":
                said = set(_NAME.findall(" ".join(one.text for one in fault.evidence)))
                operators = self._of("ClusterOperator")
                yield from (one for one, other in operators if other.name in said or is_installing(resource))
            case "ClusterOperator":
                yield from self._dependencies(fault)
                namespaces = {component.namespace for component in fault.components}
                yield from (one for one, pod in self._of("Pod") if pod.namespace in namespaces)
            case "MachineConfigPool":
                nodes = self._of("Node") if resource.condition("Degraded", "True") and not fault.said else []
                yield from (one for one, node in nodes if has_role(node, resource.name))
            case "Node" | "Machine":
                yield from self._of_host(fault, resource)
            case "Pod":
                yield from self._of_pod(fault, resource)
            case _:
                yield from self._parts(resource)

    def _of(self, *kinds: str) -> list[tuple[Fault, Resource]]:
        return [one for kind in kinds for one in self._by_kind.get(kind, [])[:_MOST_CANDIDATES]]

    def _named(self, fault: Fault, resource: Resource) -> Iterator[Fault]:
        """Yields the faults of lower objects that a message names. A plain word must follow its kind."""
        said = fault.said
        found = [
            one
            for name in dict.fromkeys(_NAME.findall(said))
            for one in self._by_name.get(name, ())
            if _level(one.subject.kind) < _level(resource.kind)
            and (not name.isalpha() or re.search(rf'(?i:pool|node|claim|pod|quota:|source) "?{name}\b', said))
        ]
        return iter(sorted(found, key=depth))

    def _dependencies(self, fault: Fault) -> Iterator[Fault]:
        for dependency in _dependencies():
            shows_signs = not fault.said or re.search(dependency.signs, fault.said, re.IGNORECASE)
            if fault.subject.name in dependency.breaks and shows_signs:
                yield from (
                    one for one in self._called(dependency.cause) if re.search(dependency.says, one.said)
                )

    def _called(self, cause: str) -> list[Fault]:
        if cause == "pool":
            return [one for one, _ in self._of("MachineConfigPool")]
        if cause.endswith("node"):
            return [one for one, node in self._of("Node") if cause == "node" or is_control_plane(node)]
        return [one for one, operator in self._of("ClusterOperator") if operator.name == cause]

    def _of_host(self, fault: Fault, host: Resource) -> Iterator[Fault]:
        """Yields a node's other faults, its machine's, and the requests that keep a host from joining."""
        if fault.subject.kind == "Node":
            yield from (one for one in self._by_name[host.name] if one.subject.kind == "Machine")
        if (
            host.condition("Ready", "False", "Unknown")
            or host.fields.text("status", "phase") == "Provisioned"
        ):
            yield from (one for one, _ in self._of("CertificateSigningRequest"))

    def _of_pod(self, fault: Fault, pod: Resource) -> Iterator[Fault]:
        node = pod.fields.text("spec", "nodeName")
        yield from (one for one in self._by_name.get(node, ()) if one.subject.kind == "Node")
        is_waiting = pod.fields.text("status", "phase") == "Pending"
        claims = {
            one.text("persistentVolumeClaim", "claimName") for one in pod.fields.each("spec", "volumes")
        }
        for one, claim in self._of("PersistentVolumeClaim"):
            is_guessed = not claims and (workload(pod.name) in claim.name or "unbound" in fault.said)
            if claim.is_beside(pod) and is_waiting and (claim.name in claims or is_guessed):
                yield one
        is_stranded = not node and not fault.said and pod.fields.text("status", "phase") != "Running"
        if is_stranded or _NODE_IS_DOWN.search(fault.said):
            yield from (one for one, _ in self._of("Node"))

    def _parts(self, whole: Resource) -> Iterator[Fault]:
        """Yields the faults of what an object is made of or serves, which mostly bears its name."""
        name = whole.name.partition(".v")[0]  # an operator's has its version
        parts = [
            (len(part.name), one)
            for one, part in self._of(*_PARTS)
            if part.kind != whole.kind
            and _level(part.kind) <= _level(whole.kind)
            and part.is_beside(whole)
            and name
            and _is_part(part, name, whole.kind)
        ]
        yield from (one for _, one in sorted(parts, key=lambda pair: (depth(pair[1]), pair[0])))
        yield from (
            one
            for one, other in self._of(*_RESTS_ON.get(whole.kind, ()))
            if other.is_beside(whole) and (other.kind != "Pod" or other.name.startswith("rook-"))
        )


def _is_part(part: Resource, name: str, kind: str) -> bool:
    if kind in ("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "Service", "Endpoints"):
        is_lower = part.kind in ("Pod", "ReplicaSet") or (
            kind in ("Service", "Endpoints") and part.kind != "PersistentVolumeClaim"
        )
        return is_lower and name in (part.name, workload(part.name), part.name.rpartition("-")[0])
    return f"-{name}-" in f"-{part.name}-"


@cache
def _dependencies() -> tuple[_Dependency, ...]:
    return convert(wordlists.toml("scan/dependencies")["dependency"], tuple[_Dependency, ...])
