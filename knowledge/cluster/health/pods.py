"""Pods that crash, cannot start or are not ready."""

from collections.abc import Iterator, Mapping

from knowledge.cluster.dump.layout import Component, workload
from knowledge.cluster.health.faults import Fault, Subject, reported, since, stated
from knowledge.cluster.objects.resource import Fields, Resource
from knowledge.logs.paste import Message
from knowledge.logs.prefixes import without_transport
from knowledge.logs.times import minutes_between
from knowledge.model.findings import Excerpt, Severity

_CRASHES = 3  # a container that has stopped again after this many restarts is in a loop
_ROLLOUT_MINUTES = 5  # a new pod may have to wait for an old one's place
_UNREADY_MINUTES = 15  # as long as KubePodNotReady waits
_CANNOT_START = (
    "ErrImage",
    "ImagePull",
    "ImageInspect",
    "InvalidImage",
    "CreateContainer",
    "RunContainer",
    "Pending",
)


def pod_faults(pod: Resource, endings: Mapping[str, Excerpt], now: str) -> Iterator[Fault]:
    """Yields a pod's fault, unless it has ended or is being deleted. `endings` are by log path."""
    status = pod.fields.at("status")
    if status.text("phase") in ("Succeeded", "Failed") or pod.fields.text("metadata", "deletionTimestamp"):
        return
    containers = status.each("initContainerStatuses") + status.each("containerStatuses")
    unready = pod.condition("PodScheduled", "False") or pod.condition("Ready", "False")
    waited = minutes_between(since(unready), now)
    if crashing := next(filter(_is_crashing, containers), None):
        ending = _ending(pod, crashing, endings)
        message = None
        if ending and ending[0].text:
            message = Message(without_transport(ending[0].text), f"{pod.namespace} {pod.name}", is_log=True)
        if crashing.text("lastState", "terminated", "reason") == "OOMKilled":
            message = reported(pod, _state(pod, crashing).text)
        yield _fault("Crash-looping pod", pod, unready, message, _state(pod, crashing), *ending)
    elif stuck := next((one for one in containers if _waiting(one).startswith(_CANNOT_START)), None):
        state = _state(pod, stuck)
        yield _fault("Failing pod", pod, unready, reported(pod, state.text), state)
    elif unready.text("reason") == "Unschedulable" and not 0 < waited < _ROLLOUT_MINUTES:
        yield _fault(
            "Unschedulable pod", pod, unready, reported(pod, unready.text("message")), stated(pod, unready)
        )
    elif waited > _UNREADY_MINUTES:
        yield _fault("Unready pod", pod, unready, None, stated(pod, unready))


def _fault(
    heading: str, pod: Resource, unready: Fields, message: Message | None, *evidence: Excerpt
) -> Fault:
    component = Component(pod.namespace, workload(pod.name))
    subject = Subject("Pod", str(component))
    return Fault(
        Severity.WARNING,
        heading,
        subject,
        evidence,
        message,
        str(component),
        since(unready),
        components=(component,),
    )


def _waiting(container: Fields) -> str:
    return container.text("state", "waiting", "reason")


def _is_crashing(container: Fields) -> bool:
    waiting = _waiting(container)
    has_failed = container.number("state", "terminated", "exitCode") > 0 or waiting in ("Error", "OOMKilled")
    return waiting == "CrashLoopBackOff" or (has_failed and container.number("restartCount") >= _CRASHES)


def _state(pod: Resource, container: Fields) -> Excerpt:
    ended = container.at("state", "terminated") or container.at("lastState", "terminated")
    name, restarts = container.text("name"), container.number("restartCount")
    parts = (
        name and f"container {name}",
        _waiting(container),
        restarts and f"{restarts:,} restarts",
        ended and f"last exit code {ended.text('exitCode')} ({ended.text('reason')})",
        container.text("state", "waiting", "message"),
    )
    text = ", ".join(str(part) for part in parts if part)
    return pod.excerpt(f"Pod {pod.name}: {text}", "reason", _waiting(container))


def _ending(pod: Resource, container: Fields, endings: Mapping[str, Excerpt]) -> list[Excerpt]:
    """The end of the previous log, or else what the kubelet kept of it."""
    for path, ending in endings.items():
        folders, _, rest = path.partition(f"/{pod.name}/")
        is_own = rest.startswith((f"{container.text('name')}/", f"{container.text('name')}_"))
        if is_own and f"/{pod.namespace}/" in folders:
            return [ending]
    kept = container.text("lastState", "terminated", "message")
    return [pod.excerpt(kept, "lastState")] if kept else []
