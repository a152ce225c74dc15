"""Something that is wrong now, as one resource or alert states it."""

from dataclasses import dataclass
from typing import NamedTuple

from knowledge.cluster.layout import Component
from knowledge.cluster.resources import Fields, Resource
from knowledge.model.findings import Excerpt, Severity
from knowledge.sources.times import utc_time

ALERT = "Alert"  # the kind of an alert as a subject


class Subject(NamedTuple):
    kind: str  # of the resource
    name: str  # a pod's is that of its component


@dataclass(frozen=True, slots=True)
class Fault:
    severity: Severity
    heading: str  # ends with a noun, so that it can take a plural: "Degraded operator"
    subject: Subject
    evidence: tuple[Excerpt, ...]
    paste: str = ""  # what is matched, if anything
    cause: str = ""  # faults with the same heading and cause are one finding
    since: str = ""
    reason: str = ""  # why it is less severe than it looks
    part_of: tuple[Subject, ...] = ()  # it only repeats a fault of one of these, if that is reported
    components: tuple[Component, ...] = ()  # those that it makes unhealthy; a whole namespace has no name


def stated(resource: Resource, condition: Fields) -> Excerpt:
    """A condition as evidence."""
    kind, reason, message = (condition.text(key) for key in ("type", "reason", "message"))
    text = f"{resource.kind} {resource.name}: {kind}={condition.text('status').title()}"
    text += f" ({reason})" * bool(reason) + f": {message}" * bool(message)
    return resource.excerpt(text, "type", kind)


def since(condition: Fields) -> str:
    return utc_time(condition.text("lastTransitionTime"))


def as_paste(resource: Resource, *messages: str) -> str:
    """Messages as somebody would paste them, under the command that shows them."""
    text = "\n".join(dict.fromkeys(filter(None, messages)))
    return f"$ oc get {resource.kind.lower()} {resource.name}\n```\n{text}\n```" if text else ""
