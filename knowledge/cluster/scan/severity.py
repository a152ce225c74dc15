"""How much a logged error or a warning event matters, given the cluster's state when the dump was taken."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from knowledge.cluster.dump.errors import LoggedError
from knowledge.cluster.dump.layout import Component
from knowledge.cluster.health.faults import Fault
from knowledge.cluster.scan.explanations import Explanation
from knowledge.logs.prefixes import Level
from knowledge.logs.times import minutes_between
from knowledge.model.findings import Severity

_RECENT_MINUTES = 10


class Activity(Enum):
    """Whether an error is still going on, and in what state its component is."""

    UNHEALTHY = auto()  # its component is, and it was logged since shortly before that began
    RECURRING = auto()  # in a healthy component
    RECENT = auto()  # in a healthy component, and not repeated for long
    STOPPED = auto()
    UNKNOWN = auto()  # nothing tells whether its component is healthy

    @property
    def matters(self) -> bool:
        """Whether it can be more than information."""
        return self not in (Activity.RECENT, Activity.STOPPED)


class Grader:
    """Gives errors their severity, from the faults that the cluster had when the dump was taken."""

    def __init__(self, faults: Iterable[Fault], now: str, knows_health: bool) -> None:
        self._now, self._knows_health = now, knows_health
        self._components: dict[Component, str] = {}  # the unhealthy ones, and since when
        self._nodes: dict[str, str] = {}
        for fault in faults:
            if fault.severity is not Severity.INFO:
                for component in fault.components:
                    self._components[component] = min(
                        self._components.get(component, fault.since), fault.since
                    )
                if fault.subject.kind == "Node":
                    self._nodes[fault.subject.name.partition(".")[0]] = fault.since

    def activity(self, error: LoggedError) -> Activity:
        age = minutes_between(error.last, self._now)
        for since in () if error.has_passed and not error.last else self._unhealthy_since(error):
            if min(age, minutes_between(error.last, since)) <= _RECENT_MINUTES:
                return Activity.UNHEALTHY
        if error.has_passed:
            return Activity.STOPPED
        if error.is_given or not self._knows_health:
            return Activity.UNKNOWN
        if age > _RECENT_MINUTES:
            return Activity.STOPPED
        return Activity.RECURRING if error.recurs else Activity.RECENT

    def grade(self, error: LoggedError, explanation: Explanation | None) -> tuple[Severity, str]:
        """The severity, and the reason if that is only `info`."""
        activity = self.activity(error)
        if explanation and explanation.objection:
            return Severity.INFO, explanation.objection
        if activity in (Activity.UNHEALTHY, Activity.UNKNOWN):
            return Severity.WARNING, ""
        if error.has_passed:
            return Severity.INFO, "It is not what the object's state shows now."
        if not activity.matters:
            if self._unhealthy_since(error):
                return Severity.INFO, "It stopped before its component became unhealthy."
            return Severity.INFO, "It is not recurring, and its component is healthy."
        is_bug = explanation and explanation.result.bug.kind.has_versions
        if error.event or not is_bug or error.level is not Level.ERROR:
            return Severity.INFO, "It recurs, but its component is healthy."
        return Severity.WARNING, ""

    def _unhealthy_since(self, error: LoggedError) -> list[str]:
        component, example = error.component, error.example
        if not component.namespace or component.name in self._nodes:
            words = re.split(r"[\s/.]", f"{component.name} {example.file} {example.text[:200]}")
            return [since for node, since in self._nodes.items() if node in words]
        return [
            self._components[one]
            for one in (component, Component(component.namespace))
            if one in self._components
        ]
