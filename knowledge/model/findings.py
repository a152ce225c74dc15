"""What a scan reports. Every text in it is redacted, and times are ISO 8601 strings in UTC."""

from dataclasses import dataclass
from enum import StrEnum

from knowledge.model.cluster import Cluster
from knowledge.model.result import Result


class Severity(StrEnum):
    """Worst first."""

    CRITICAL = "critical"
    WARNING = "warning"
    INFO = "info"

    @property
    def rank(self) -> int:
        """0 for the worst."""
        return list(Severity).index(self)


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A piece of evidence, and where it stands in the input."""

    file: str  # "dump.tar.gz!namespaces/shop/core/events.yaml"
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault, however many lines, objects and alerts show it."""

    severity: Severity
    title: str
    evidence: tuple[Excerpt, ...]
    count: int = 1
    first: str = ""
    last: str = ""
    result: Result | None = None  # the bug, guide or runbook that explains it
    reason: str = ""  # why it is less severe than it looks
    is_logged: bool = False  # only logs or events show it; else it is a state that has lasted since `first`
    follows_from: int | None = None  # the index of its root cause among the report's findings
    objects: tuple[str, ...] = ()  # "Pod/shop/cart-0", "Alert/TargetDown", "Log/shop/cart"
    accepted: bool = False  # the team has listed it as one that it lives with


@dataclass(frozen=True, slots=True)
class SkippedInput:
    """Files or lines that were not examined, all for one reason."""

    reason: str
    count: int
    example: str = ""  # the first file
    damaged: bool = False  # it should have been readable


@dataclass(frozen=True, slots=True)
class ScanReport:
    cluster: Cluster
    findings: tuple[Finding, ...]  # worst first, each root cause before its consequences
    unexplained: tuple[Finding, ...] = ()  # the commonest errors that are still logged and match nothing
    skipped: tuple[SkippedInput, ...] = ()
    files: int = 0  # that were read
    error_lines: int = 0
    error_forms: int = 0  # distinct errors among those lines
    knows_health: bool = False  # the input told the state of operators, nodes or pods
    checked: tuple[str, ...] = ()  # the kinds of object whose health was read
    from_image: bool = False  # some of the input was a screenshot

    def reaches(self, severity: Severity) -> bool:
        """Whether any finding that is not accepted is at least this bad."""
        return any(one.severity.rank <= severity.rank and not one.accepted for one in self.findings)
