"""Joins events to the objects that they are about, and tells which of them still hold."""

from collections.abc import Iterable

from knowledge.cluster.objects.resource import Fields, Resource
from knowledge.model.findings import Excerpt

_STARTED = ("Started", "Created")
# The later events that show a trouble to be over.
_ENDED_BY = {
    "FailedScheduling": ("Scheduled", "Pulling", "Pulled", *_STARTED),
    "FailedCreate": ("SuccessfulCreate",),
    "FailedAttachVolume": ("SuccessfulAttachVolume", "Pulled", *_STARTED),
    "FailedMount": ("Pulling", "Pulled", *_STARTED),
    "FailedCreatePodSandBox": ("AddedInterface", "Pulling", "Pulled", *_STARTED),
    "NetworkNotReady": ("AddedInterface", "Pulled", *_STARTED),
    "Failed": ("Started",),
    "ProvisioningFailed": ("ProvisioningSucceeded",),
    "ExternalProvisioning": ("ProvisioningSucceeded",),
    "FailedBinding": ("ProvisioningSucceeded",),
    "NodeNotReady": ("NodeReady", "Started"),
    "NodeHasDiskPressure": ("NodeHasNoDiskPressure",),
    "SyncLoadBalancerFailed": ("EnsuredLoadBalancer",),
}
_ROUTINE = ("Rebooted", "InvalidDiskCapacity")  # warnings of every start of a node
_RESTATED = ("FailedScheduling", "FailedCreate")  # each tells the whole situation, so only the last holds
_PROBES = ("Unhealthy", "ProbeError")
_STARTUP_MINUTES = 2
_LONGEST = 12_000  # characters


def subject_of(event: Resource) -> Fields:
    return event.fields.at("involvedObject") or event.fields.at("regarding")


def reason_of(event: Resource) -> str:
    return event.fields.text("reason") or "Warning"


def message_of(event: Resource) -> str:
    return event.fields.text("message") or event.fields.text("note")


def count_of(event: Resource) -> int:
    return event.fields.number("series", "count") or event.fields.number("count") or 1


def last_seen(event: Resource) -> str:
    paths = (("series", "lastObservedTime"), ("lastTimestamp",), ("firstTimestamp",), ("eventTime",))
    return next(filter(None, (event.fields.text(*path) for path in paths)), "")


def is_warning(event: Resource) -> bool:
    """Whether it tells of trouble, as a few events of type Normal do too."""
    return event.fields.text("type") == "Warning" or reason_of(event) in _ENDED_BY


def event_excerpt(event: Resource) -> Excerpt:
    subject = subject_of(event)
    about = (event.fields.text("type"), reason_of(event), subject.text("kind"), subject.text("name"))
    return event.excerpt(f"{' '.join(filter(None, about))}: {message_of(event)}"[:_LONGEST], "message")


class Events:
    """The events of a dump, by the object that they are about."""

    def __init__(self, events: Iterable[Resource]) -> None:
        self._by_subject: dict[tuple[str, str], list[Resource]] = {}
        self._latest: dict[tuple[str, str, str], tuple[float, str]] = {}  # of each reason
        for event in sorted(events, key=_order):
            self._by_subject.setdefault(_key(event), []).append(event)
            self._latest[*_key(event), reason_of(event)] = _order(event)

    def of(self, resource: Resource) -> list[Resource]:
        """Returns an object's events, oldest first."""
        return list(filter(resource.is_beside, self._by_subject.get((resource.kind, resource.name), ())))

    def warnings(self, resource: Resource) -> list[Resource]:
        """Returns the distinct warnings about an object that nothing later has ended, oldest first."""
        distinct: dict[str, Resource] = {}
        for event in self.of(resource):
            if is_warning(event) and not self.has_passed(event):
                key = reason_of(event) if reason_of(event) in _RESTATED else message_of(event)
                is_fuller = (
                    key not in distinct or key in _RESTATED or count_of(event) > count_of(distinct[key])
                )
                distinct[key] = event if is_fuller else distinct[key]
        return list(distinct.values())

    def has_passed(self, event: Resource) -> bool:
        """Whether a later event of its object shows that the trouble is over."""
        reason, key = reason_of(event), _key(event)
        if reason in _PROBES and (started := self._latest.get((*key, "Started"))) and event.idle is not None:
            is_early = 0 <= -started[0] - event.idle <= _STARTUP_MINUTES < event.idle
            return is_early and "Liveness" not in message_of(event)
        later = (self._latest.get((*key, one)) for one in _ENDED_BY.get(reason, ()))
        is_retried = reason == "Failed" and (*key, "BackOff") in self._latest  # it starts, and fails again
        return reason in _ROUTINE or any(
            one > _order(event) if is_retried else one >= _order(event) for one in later if one
        )


def _key(event: Resource) -> tuple[str, str]:
    return subject_of(event).text("kind"), subject_of(event).text("name")


def _order(event: Resource) -> tuple[float, str]:
    """Sorts by time. `oc` prints `<unknown>` for the age of some old events."""
    return -(float("inf") if event.idle is None else event.idle), last_seen(event)
