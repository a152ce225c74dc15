"""Pods that crash, restart, cannot start, have failed or are not ready."""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.cluster.dump import events
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.layout import Component, workload
from knowledge.cluster.health.faults import Fault, Subject, age_of, reported, since, stated
from knowledge.cluster.health.states import Successes
from knowledge.cluster.objects import kinds
from knowledge.cluster.objects.resource import Fields, Form, Resource
from knowledge.logs.paste import Message
from knowledge.logs.prefixes import without_transport
from knowledge.model.findings import Excerpt, Severity

_CRASHES = 3  # a container that has stopped again after this many restarts is in a loop
_MANY_RESTARTS = 20  # more than the reboots of a node's life explain
_RECENT_MINUTES = 60
_ROLLOUT_MINUTES = 5  # a new pod may have to wait for an old one's place
_UNREADY_MINUTES = 15  # as long as KubePodNotReady waits
_FAILED_PROBES = 3  # the default threshold
_MOST_EVENTS = 4
_STARTING = re.compile(r"ContainerCreating|PodInitializing|Init:\d")
_NO_CAUSE = ("BackOff", "NodeNotReady")  # events that only repeat the state


def pod_faults(dump: Dump, now: str) -> Iterator[Fault]:
    """Yields each pod's fault. In a gathered dump, pods that have ended or are being deleted are history."""
    pods = dump.all("Pod")
    successes = Successes([pod for pod in pods if _phase(pod) == "Succeeded"], now)
    rolling_out = {_component(pod) for pod in pods if pod.age is not None and pod.age < _ROLLOUT_MINUTES}
    for pod in pods:
        phase = _phase(pod)
        if phase == "Succeeded" or (dump.is_gathered and phase in ("Failed", "Terminating")):
            continue
        if phase == "Terminating" and (_component(pod) in rolling_out or "(lasts <invalid>" in pod.source):
            continue
        fault = _Pod(pod, dump, now).fault()
        if fault and not successes.follow(pod):
            yield fault


def has_run(pod: Resource) -> bool:
    """Whether a container of a pod has stopped before, so that its log may tell why."""
    status = pod.fields.at("status")
    containers = status.each("initContainerStatuses") + status.each("containerStatuses")
    return any(one.number("restartCount") or _has_failed(one) for one in containers)


def _phase(pod: Resource) -> str:
    return (
        "Terminating"
        if pod.fields.text("metadata", "deletionTimestamp")
        else pod.fields.text("status", "phase")
    )


def _component(pod: Resource) -> Component:
    return Component(pod.namespace, workload(pod.name))


class _Pod:
    """One pod that is being judged, with its events."""

    def __init__(self, pod: Resource, dump: Dump, now: str) -> None:
        self._pod, self._dump = pod, dump
        status = pod.fields.at("status")
        self._containers = status.each("initContainerStatuses") + status.each("containerStatuses")
        self._unready = pod.condition("PodScheduled", "False") or pod.condition("Ready", "False")
        self._waited = age_of(pod, now, self._unready)
        self._warnings = dump.events.warnings(pod)

    def fault(self) -> Fault | None:
        phase, status = _phase(self._pod), self._pod.fields.at("status")
        if phase in ("Terminating", "Unknown"):
            return self._fault("Stuck pod", phase)
        if phase == "Failed" and status.text("reason"):
            return self._fault("Failed pod", status.text("reason"), said=status.text("message"))
        if crashing := next(filter(_is_crashing, self._containers), None):
            return self._stopped("Crash-looping pod", "CrashLoopBackOff", crashing)
        if stuck := next(filter(_cannot_start, self._containers), None):
            state = _state(self._pod, stuck)
            return self._fault("Failing pod", _waiting(stuck), state, said=state.text)
        if self._dump.is_gathered:  # whose other pods are mostly in the middle of something routine
            return self._waiting_fault()
        if ended := next(filter(_has_failed, self._containers), None):
            return self._stopped("Failed pod", ended.text("state", "terminated", "reason") or "Error", ended)
        if restarting := next(filter(self._is_restarting, self._containers), None):
            return self._stopped(
                "Restarting pod", f"Restarting, {restarting.number('restartCount'):,} times", restarting
            )
        return self._waiting_fault()

    def _waiting_fault(self) -> Fault | None:
        unready, phase = self._unready, _phase(self._pod)
        is_assigned = self._pod.fields.text("spec", "nodeName")
        if unready.text("type") == "PodScheduled" or (phase == "Pending" and not is_assigned):
            if not self._has_lasted(_ROLLOUT_MINUTES, if_unknown=True):
                return None
            is_refused = unready.text("type") == "PodScheduled"
            evidence = [stated(self._pod, unready)] if is_refused else []
            heading = "Unschedulable pod" if is_refused else "Waiting pod"
            return self._fault(heading, "Pending", *evidence, said=unready.text("message"))
        is_manifest = self._pod.form is Form.MANIFEST
        patience = _UNREADY_MINUTES if is_manifest else _ROLLOUT_MINUTES
        if not (unready or phase == "Pending") or not self._has_lasted(
            patience, if_unknown=not self._dump.is_gathered
        ):
            return None
        starting = next(
            filter(None, map(_waiting, self._containers)), "Pending" if phase == "Pending" else ""
        )
        evidence = [stated(self._pod, unready)] if is_manifest else []
        return self._fault("Unready pod", starting or "NotReady", *evidence)

    def _has_lasted(self, minutes: int, *, if_unknown: bool) -> bool:
        """Whether it has waited too long. A new pod that somebody shows has too, if its events say why."""
        is_explained = any(
            events.reason_of(one) != "Unhealthy" or events.count_of(one) >= _FAILED_PROBES
            for one in self._warnings
        )
        if is_explained and not self._dump.is_gathered:
            return True
        return if_unknown if self._waited is None else self._waited >= minutes

    def _is_restarting(self, container: Fields) -> bool:
        """Whether a running container has restarted lately, and more often than reboots explain."""
        restarts, pod = container.number("restartCount"), self._pod
        is_killed = any(_is_liveness(one) or events.reason_of(one) == "BackOff" for one in self._warnings)
        if restarts and (
            is_killed
            or (restarts > 1 and _was_out_of_memory(container) and (pod.idle or 0) < _RECENT_MINUTES)
        ):
            return (pod.idle or 0) < _RECENT_MINUTES and (restarts > 1 or bool(self._unready))
        if pod.idle is None:
            return restarts >= 5 * _MANY_RESTARTS  # over its whole life, for all that is known
        is_new = (
            restarts > 1
            and pod.age is not None
            and pod.age < restarts * _ROLLOUT_MINUTES
            and pod.idle < _ROLLOUT_MINUTES
        )
        is_often = restarts >= (_CRASHES if self._unready else _MANY_RESTARTS) and pod.idle < _RECENT_MINUTES
        return is_new or is_often

    def _stopped(self, heading: str, state: str, container: Fields) -> Fault:
        """Returns the fault of a container that has stopped, which its last words explain best."""
        # A failed readiness probe stops nothing, and a program that exits with 1 was not killed.
        was_killed = _last_run(container).text("exitCode") != "1"
        self._warnings = [
            one
            for one in self._warnings
            if events.reason_of(one) != "Unhealthy" or (was_killed and _is_liveness(one))
        ]
        pod, evidence, ending = self._pod, _state(self._pod, container), self._ending(container)
        if _was_out_of_memory(container):
            return replace(
                self._fault(heading, "OOMKilled", evidence, *ending), message=reported(pod, evidence.text)
            )
        fault = self._fault(heading, state, evidence, *ending)
        if any(map(_is_liveness, self._warnings)):
            return replace(fault, guide=kinds.kind("Pod").guide("Liveness"))
        if ending and ending[0].text:
            words = Message(without_transport(ending[0].text), f"{pod.namespace} {pod.name}", is_log=True)
            return replace(fault, message=words)
        return fault

    def _ending(self, container: Fields) -> list[Excerpt]:
        """Returns the end of the previous log, or else what the kubelet kept of it."""
        pod, name = self._pod, container.text("name")
        for path, ending in self._dump.errors.endings.items():
            folders, _, rest = path.partition(f"/{pod.name}/")
            if rest.startswith((f"{name}/", f"{name}_")) and f"/{pod.namespace}/" in folders:
                return [ending]
        kept = _last_run(container).text("message")
        return [pod.excerpt(kept, "lastState")] if kept else []

    def _fault(self, heading: str, state: str, *evidence: Excerpt, said: str = "") -> Fault:
        pod, component = self._pod, _component(self._pod)
        causes = [one for one in self._warnings if events.reason_of(one) not in _NO_CAUSE][-_MOST_EVENTS:]
        own = evidence or (pod.excerpt(f"Pod {pod.name}: {state}: {said}".removesuffix(": ")),)
        if pod.form is Form.ROW:
            own = (pod.excerpt(" ".join(pod.source.split())),)
        told = tuple(map(events.event_excerpt, causes))
        return Fault(
            Severity.WARNING,
            heading,
            Subject("Pod", str(component)),
            (*told[:1], *own, *told[1:]),  # an event tells the cause, and Slack quotes only the first
            reported(pod, *map(events.message_of, causes), said),
            str(component),
            since(self._unready),
            components=(component,),
            resource=pod,
            label=pod.label,
            state=state.removeprefix("Restarting, "),
            guide=kinds.kind("Pod").guide(state),
        )


def _is_liveness(event: Resource) -> bool:
    return events.message_of(event).startswith(("Liveness probe", "Startup probe"))


def _waiting(container: Fields) -> str:
    return container.text("state", "waiting", "reason")


def _last_run(container: Fields) -> Fields:
    return container.at("state", "terminated") or container.at("lastState", "terminated")


def _was_out_of_memory(container: Fields) -> bool:
    return _last_run(container).text("reason").endswith("OOMKilled")


def _has_failed(container: Fields) -> bool:
    ended = container.at("state", "terminated")
    return bool(ended) and ended.text("exitCode") != "0" and ended.text("reason") != "Completed"


def _is_crashing(container: Fields) -> bool:
    is_looping = _has_failed(container) and container.number("restartCount") >= _CRASHES
    return is_looping or _waiting(container).endswith("CrashLoopBackOff")


def _cannot_start(container: Fields) -> bool:
    return bool(_waiting(container)) and not _STARTING.match(_waiting(container))


def _state(pod: Resource, container: Fields) -> Excerpt:
    ended, name, restarts = _last_run(container), container.text("name"), container.number("restartCount")
    parts = (
        name and f"container {name}",
        _waiting(container),
        restarts and f"{restarts:,} restarts",
        ended and f"last exit code {ended.text('exitCode')} ({ended.text('reason')})",
        container.text("state", "waiting", "message"),
    )
    text = ", ".join(str(part) for part in parts if part)
    return pod.excerpt(f"Pod {pod.name}: {text}", "reason", _waiting(container))
