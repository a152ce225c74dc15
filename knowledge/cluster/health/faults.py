"""Something that is wrong now, as one resource or alert states it."""

from dataclasses import dataclass
from typing import NamedTuple

from knowledge.cluster.dump.layout import Component
from knowledge.cluster.objects.resource import Fields, Form, Resource
from knowledge.formats.times import utc_time
from knowledge.logs.names import is_valid_name
from knowledge.logs.paste import Message
from knowledge.logs.times import minutes_between
from knowledge.model.findings import Excerpt, Severity

ALERT = "Alert"  # the kind of an alert as a subject

_PLACEHOLDERS = {"PersistentVolumeClaim": "pvc", "MachineConfigPool": "pool"}


class Subject(NamedTuple):
    kind: str  # of the resource
    name: str  # after its namespace; a pod's is that of its component


@dataclass(frozen=True, slots=True, eq=False)
class Fault:
    """One thing that is wrong with one object, before it is matched and merged with others."""

    severity: Severity
    heading: str  # ends with a noun, so that it can take a plural: "Degraded operator"
    subject: Subject
    evidence: tuple[Excerpt, ...]
    message: Message | None = None  # what is matched
    cause: str = ""  # faults with the same heading and cause are one finding
    since: str = ""
    reason: str = ""  # why it is less severe than it looks
    part_of: tuple[Subject, ...] = ()  # it only repeats a fault of one of these, if that is reported
    components: tuple[Component, ...] = ()  # those that it makes unhealthy; a whole namespace has no name
    resource: Resource | None = None  # that states it
    label: str = ""  # what a title calls the object, if that is more than the subject's name
    state: str = ""  # in the cluster's own words: "ImagePullBackOff"
    guide: str = ""  # the id of the general guide, for when nothing more specific is known
    holds_update: bool = False  # the ClusterVersion says that it waits for this object

    @property
    def names(self) -> dict[str, str]:
        """The names that a guide's commands need, by placeholder."""
        if not self.resource:
            return {}
        names = {"namespace": self.resource.namespace, "node": self.resource.fields.text("spec", "nodeName")}
        names[_PLACEHOLDERS.get(self.resource.kind, self.resource.kind.lower())] = self.resource.name
        return {placeholder: name for placeholder, name in names.items() if is_valid_name(name)}

    @property
    def row(self) -> Message | None:
        """The row of a table that shows it, as a message to match."""
        if not self.resource or self.resource.form is not Form.ROW:
            return None
        return Message(" ".join(self.resource.source.split()))

    @property
    def said(self) -> str:
        """What the object itself says of the fault."""
        return self.message.text if self.message else ""


def stated(resource: Resource, condition: Fields) -> Excerpt:
    """A condition as evidence."""
    kind, reason, message = (condition.text(key) for key in ("type", "reason", "message"))
    text = f"{named(resource)}: {kind}={condition.text('status').title()}"
    if reason:
        text += f" ({reason})"
    if message:
        text += f": {message}"
    return resource.excerpt(text, "type", kind)


def named(resource: Resource) -> str:
    return f"{resource.kind} {resource.name}".rstrip()


def age_of(resource: Resource, now: str, condition: Fields | None = None) -> float | None:
    """Returns the minutes for which a condition has held, or else the object's age, if the input tells."""
    start = (condition and since(condition)) or utc_time(
        resource.fields.text("metadata", "creationTimestamp")
    )
    return minutes_between(start, now) if start and now and resource.age is None else resource.age


def since(condition: Fields) -> str:
    return utc_time(condition.text("lastTransitionTime"))


def reported(resource: Resource, *messages: str) -> Message | None:
    """Returns a resource's distinct messages as one error to match, if it has any."""
    text = "\n".join(dict.fromkeys(filter(None, messages)))
    return Message(text, f"{resource.kind.lower()} {resource.name}") if text else None
