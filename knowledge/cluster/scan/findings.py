"""Joins all that shows one fault into one finding, and puts the findings in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from knowledge.cluster.dump.errors import LoggedError
from knowledge.cluster.health.faults import Fault, Subject
from knowledge.model.answer import Result
from knowledge.model.findings import Excerpt, Finding, Severity
from knowledge.text.redact import redact

_MOST_NAMES = 6  # in a title
_MOST_EXCERPTS = 10
_LONGEST_EXCERPT = 2000  # characters


@dataclass(slots=True)
class _Draft:
    severity: Severity
    reason: str
    result: Result | None
    is_logged: bool  # no resource or alert states it
    names: dict[str, dict[str, None]] = field(default_factory=dict)  # under each heading
    evidence: list[Excerpt] = field(default_factory=list)
    times: list[str] = field(default_factory=list)
    count: int = 0

    def add(self, severity: Severity, evidence: Iterable[Excerpt], count: int, *times: str) -> None:
        if severity.rank < self.severity.rank:
            self.severity, self.reason = severity, ""
        self.evidence += evidence
        self.count += count
        self.times += filter(None, times)


class Merger:
    """Takes the faults first, and then the errors, each worst first."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []
        self._by_key: dict[object, _Draft] = {}  # a subject, a bug's id, or a heading with its cause

    def add_faults(self, faults: Sequence[tuple[Fault, Result | None]]) -> None:
        for fault, result in sorted(faults, key=lambda pair: (bool(pair[0].part_of), pair[0].severity.rank)):
            if whole := self._find(*fault.part_of):
                whole.add(fault.severity, fault.evidence, 0)
                whole.result = whole.result or result
                continue
            # A guide or a runbook tells of a kind of fault, of which a cluster may have several.
            bug = result.bug.id if result and result.bug.kind.has_versions else None
            cause = (fault.heading, fault.cause, fault.severity)
            draft = self._find(cause, bug) or self._begin(
                fault.severity, fault.reason, result, is_logged=False
            )
            draft.names.setdefault(fault.heading, {})[fault.subject.name] = None
            draft.add(fault.severity, fault.evidence, 1, fault.since)
            draft.result = draft.result or result
            subject = None if fault.severity is Severity.INFO else fault.subject
            self._index(draft, cause, result.bug.id if result else None, subject)

    def add_error(self, error: LoggedError, severity: Severity, reason: str, result: Result | None) -> None:
        """Adds a known error or any warning event. What a failing pod logs becomes part of its fault."""
        pod = Subject("Pod", str(error.component))
        owner = self._find(pod) if severity is not Severity.INFO else None
        if owner and result and owner.result and owner.result.bug.id != result.bug.id and not error.event:
            owner = None
        key: object = (result.bug.id if result else error.event, severity)
        if result and (result.bug.kind.has_versions or severity is not Severity.INFO):
            key = result.bug.id  # what a guide told of long ago, or elsewhere, is another fault
        draft = owner or self._find(key) or self._begin(severity, reason, result, is_logged=True)
        if draft.is_logged:
            heading = "Known error in" if result else f"{error.event} event in"
            draft.names.setdefault(heading, {})[str(error.component) or error.example.file] = None
        draft.result = draft.result or result
        draft.add(severity, [error.example], error.count, error.first, error.last)
        if not owner or draft.result is result:
            self._index(draft, key if result or not owner else None)

    def has_bug(self, bug_id: str) -> bool:
        return any(draft.result and draft.result.bug.id == bug_id for draft in self._drafts)

    def findings(self) -> tuple[Finding, ...]:
        """Returns the findings, worst first, and within a severity states, then known errors, then events."""
        order = sorted(
            self._drafts,
            key=lambda one: (
                one.severity.rank,
                one.is_logged,
                one.is_logged and (not one.result, -one.count),
            ),
        )
        return tuple(map(_finding, order))

    def _begin(self, severity: Severity, reason: str, result: Result | None, *, is_logged: bool) -> _Draft:
        self._drafts.append(_Draft(severity, reason, result, is_logged))
        return self._drafts[-1]

    def _find(self, *keys: object) -> _Draft | None:
        return next(filter(None, map(self._by_key.get, keys)), None)

    def _index(self, draft: _Draft, *keys: object) -> None:
        for key in filter(None, keys):
            self._by_key.setdefault(key, draft)


def unexplained_finding(errors: Sequence[LoggedError]) -> Finding:
    """One form of error that nothing explains, in all the components that log it."""
    names = {"Error in": dict.fromkeys(str(one.component) or one.example.file for one in errors)}
    draft = _Draft(Severity.INFO, "", None, is_logged=True, names=names)
    for one in errors:
        draft.add(Severity.INFO, [one.example], one.count, one.first, one.last)
    return _finding(draft)


def _finding(draft: _Draft) -> Finding:
    places = {(excerpt.file, excerpt.line): excerpt for excerpt in reversed(draft.evidence)}
    evidence = [
        one
        for one in dict.fromkeys(draft.evidence)
        if not draft.is_logged or places[one.file, one.line] == one
    ]
    return Finding(
        draft.severity,
        redact("; ".join(_title(heading, list(names)) for heading, names in draft.names.items())),
        tuple(map(_redacted, evidence[:_MOST_EXCERPTS])),
        max(draft.count, 1),
        min(draft.times, default=""),
        max(draft.times, default=""),
        draft.result,
        draft.reason,
        draft.is_logged,
    )


def _title(heading: str, names: list[str]) -> str:
    shown = ", ".join(filter(None, names[:_MOST_NAMES]))
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    if heading.endswith(" in"):
        return f"{heading} {shown}{more}"
    plural = "s" if len(names) > 1 else ""
    return f"{heading}{plural}: {shown}{more}".removesuffix(": ")


def _redacted(excerpt: Excerpt) -> Excerpt:
    """Redacts an excerpt and only then shortens it, since half a secret might not be recognised."""
    text = redact(excerpt.text)
    if len(text) > _LONGEST_EXCERPT:
        text = f"{text[: _LONGEST_EXCERPT * 3 // 4]} […] {text[-_LONGEST_EXCERPT // 4 :]}"
    return Excerpt(redact(excerpt.file), excerpt.line, text)
