"""Joins all that shows one fault into one finding, and puts the findings in order, root causes first."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from knowledge.cluster.dump.errors import LoggedError
from knowledge.cluster.health.causes import depth, find_causes
from knowledge.cluster.health.faults import Fault, Subject
from knowledge.match.placeholders import with_names
from knowledge.model.findings import Excerpt, Finding, Severity
from knowledge.model.result import Result
from knowledge.text.redact import redact

_MOST_NAMES = 6  # in a title
_MOST_STATES = 2
_MOST_EXCERPTS = 10
_LONGEST_EXCERPT = 4000  # characters


@dataclass(slots=True, eq=False)
class _Draft:
    severity: Severity
    reason: str
    is_logged: bool  # no resource or alert states it
    faults: list[Fault] = field(default_factory=list)  # that it is named for
    places: dict[str, dict[str, None]] = field(default_factory=dict)  # of its errors, under each heading
    result: Result | None = None
    general: Result | None = None  # the guide to its state, for when nothing more specific is known
    cause: "_Draft | None" = None
    evidence: list[Excerpt] = field(default_factory=list)
    times: list[str] = field(default_factory=list)
    count: int = 0

    def add(self, severity: Severity, evidence: Iterable[Excerpt], count: int, *times: str) -> None:
        if severity.rank < self.severity.rank:
            self.severity, self.reason = severity, ""
        self.evidence += evidence
        self.count += count
        self.times += filter(None, times)

    @property
    def is_explained(self) -> bool:
        """Whether more is known of it than its state tells."""
        return self.result is not None and not (self.general and self.general.bug.id == self.result.bug.id)

    def explain(self, result: Result | None) -> None:
        if result and not self.is_explained:
            self.result = result

    @property
    def root(self) -> "_Draft":
        return self.cause.root if self.cause else self


class Merger:
    """Takes the faults first, and then the errors, each worst first."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []
        self._by_key: dict[object, _Draft] = {}  # a subject, a bug's id, or a heading with its cause

    def add_faults(self, results: Mapping[Fault, Result | None], guides: Mapping[str, Result | None]) -> None:
        """Adds the faults with what explains each. `guides` are the general ones, by id."""
        causes, drafts = find_causes(list(results)), {}
        for fault in sorted(results, key=lambda one: (bool(one.part_of), one.severity.rank)):
            result = results[fault]
            if draft := self._find(*fault.part_of):
                draft.add(fault.severity, fault.evidence, 0)
            else:
                # A guide or a runbook tells of a kind of fault, of which a cluster may have several.
                bug = result.bug.id if result and result.bug.kind.has_versions else None
                alike = (fault.heading, fault.cause, fault.severity, fault in causes and causes[fault].cause)
                draft = self._find(alike, bug) or self._begin(fault.severity, fault.reason, is_logged=False)
                draft.faults.append(fault)
                draft.add(fault.severity, fault.evidence, 1, fault.since)
                subject = None if fault.severity is Severity.INFO else fault.subject
                self._index(draft, alike, result.bug.id if result else None, subject)
            draft.general = draft.general or guides.get(fault.guide)
            draft.explain(result)
            drafts[fault] = draft
        for fault, cause in causes.items():
            if not drafts[fault].cause and drafts[cause].root is not drafts[fault]:
                drafts[fault].cause = drafts[cause]

    def add_error(self, error: LoggedError, severity: Severity, reason: str, result: Result | None) -> None:
        """Adds a known error or any warning event. What a failing pod logs becomes part of its fault."""
        if error.event and (
            owner := next((one for one in self._states() if error.example in one.evidence), None)
        ):
            owner.explain(result)
            return
        owner = self._find(Subject("Pod", str(error.component))) if severity is not Severity.INFO else None
        if owner and result and owner.result and owner.is_explained and owner.result.bug.id != result.bug.id:
            owner = owner if error.event else None
        key: object = (result.bug.id if result else error.event, severity)
        if result and (result.bug.kind.has_versions or severity is not Severity.INFO):
            key = result.bug.id  # what a guide told of long ago, or elsewhere, is another fault
        same_object = ("events of", error.component) if error.event and error.is_given else None
        draft = owner or self._find(same_object, key) or self._begin(severity, reason, is_logged=True)
        if draft.is_logged and not (draft.places and self._find(same_object)):
            heading = (
                f"{error.event} event in"
                if error.event and (error.is_given or not result)
                else "Known error in"
            )
            place = error.about if error.is_given else ""
            draft.places.setdefault(heading, {})[place or str(error.component) or error.example.file] = None
        draft.explain(result)
        draft.add(severity, [error.example], error.count, error.first, error.last)
        if not owner or draft.result is result:
            self._index(draft, key if result or not owner else None, same_object)

    def adopt(self, result: Result, evidence: Sequence[Excerpt] = ()) -> bool:
        """Explains a root fault by an error that was given beside it, if the input has one kind of them."""
        roots = [one for one in self._states() if not one.cause]
        is_one_kind = len({(one.faults[0].heading, one.faults[0].guide) for one in roots}) == 1
        if not is_one_kind or self.has_bug(result.bug.id):
            return False
        is_better = result.bug.kind.has_versions and not (
            roots[0].result and roots[0].result.bug.kind.has_versions
        )
        if roots[0].is_explained and not (is_better and not evidence):
            return False
        roots[0].result = result
        roots[0].evidence += evidence
        self._index(roots[0], result.bug.id)
        return True

    def has_bug(self, bug_id: str) -> bool:
        return any(draft.result and draft.result.bug.id == bug_id for draft in self._drafts)

    def findings(self) -> tuple[Finding, ...]:
        """Returns each root cause with its consequences after it. What does the worst harm comes first."""
        trees: dict[_Draft, list[_Draft]] = {draft: [draft] for draft in self._drafts if not draft.cause}
        for draft in sorted(self._drafts, key=lambda one: one.severity.rank):
            if draft.cause:
                trees[draft.root].append(draft)
        findings: list[Finding] = []
        for root, *consequences in sorted(trees.values(), key=_order):
            at = len(findings)
            findings += [_finding(root), *(_finding(one, follows_from=at) for one in consequences)]
        return tuple(findings)

    def _states(self) -> Iterator[_Draft]:
        return (one for one in self._drafts if not one.is_logged and one.severity is not Severity.INFO)

    def _begin(self, severity: Severity, reason: str, *, is_logged: bool) -> _Draft:
        self._drafts.append(_Draft(severity, reason, is_logged))
        return self._drafts[-1]

    def _find(self, *keys: object) -> _Draft | None:
        return next(filter(None, map(self._by_key.get, keys)), None)

    def _index(self, draft: _Draft, *keys: object) -> None:
        for key in filter(None, keys):
            self._by_key.setdefault(key, draft)


def _order(tree: list[_Draft]) -> tuple[object, ...]:
    """Sorts by severity; then states, known errors and events; then by what a state brings down."""
    root, worst = tree[0], min(one.severity.rank for one in tree)
    if root.is_logged:
        return worst, True, not root.result, -root.count
    return worst, False, -len(tree), not root.faults[0].holds_update, depth(root.faults[0])


def unexplained_finding(errors: Sequence[LoggedError]) -> Finding:
    """One form of error that nothing explains, in all the components that log it."""
    places = {"Error in": dict.fromkeys(str(one.component) or one.example.file for one in errors)}
    draft = _Draft(Severity.INFO, "", is_logged=True, places=places)
    for one in errors:
        draft.add(Severity.INFO, [one.example], one.count, one.first, one.last)
    return _finding(draft)


def _finding(draft: _Draft, follows_from: int | None = None) -> Finding:
    places = {(excerpt.file, excerpt.line): excerpt for excerpt in reversed(draft.evidence)}
    evidence = [
        one
        for one in dict.fromkeys(draft.evidence)
        if not draft.is_logged or places[one.file, one.line] == one
    ]
    objects = [f"{one.subject.kind}/{one.label or one.subject.name}".rstrip("/") for one in draft.faults]
    objects += (f"Log/{place}" for names in draft.places.values() for place in names)
    return Finding(
        draft.severity,
        redact("; ".join(_titles(draft))),
        tuple(map(_redacted, evidence[:_MOST_EXCERPTS])),
        max(draft.count, 1),
        min(draft.times, default=""),
        max(draft.times, default=""),
        _result(draft),
        draft.reason,
        draft.is_logged,
        follows_from,
        tuple(map(redact, dict.fromkeys(objects))),
    )


def _result(draft: _Draft) -> Result | None:
    """Returns what explains a finding. A guide's checks get the names of its first object."""
    result = draft.result or draft.general
    if not result or not draft.faults or result.bug.kind.has_versions:
        return result
    names = {placeholder: name for placeholder, name in draft.faults[0].names.items() if redact(name) == name}
    return replace(result, bug=with_names(result.bug, names))


def _titles(draft: _Draft) -> Iterator[str]:
    for heading, places in draft.places.items():
        yield f"{heading} {_listed(list(places))}"
    for heading in dict.fromkeys(fault.heading for fault in draft.faults):
        faults = [fault for fault in draft.faults if fault.heading == heading]
        names = list(dict.fromkeys(fault.label or fault.subject.name for fault in faults))
        states = ", ".join(
            list(dict.fromkeys(filter(None, (fault.state for fault in faults))))[:_MOST_STATES]
        )
        plural = "s" if len(names) > 1 and not heading.endswith(("s", "y")) else ""
        title = f"{heading}{plural}: {_listed(names)}".removesuffix(": ")
        yield f"{title} ({states})" if states else title


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(filter(None, names[:_MOST_NAMES])) + more


def _redacted(excerpt: Excerpt) -> Excerpt:
    """Redacts an excerpt and only then shortens it, since half a secret might not be recognised."""
    text = redact(excerpt.text)
    if len(text) > _LONGEST_EXCERPT:  # an error's cause comes last
        text = f"{text[: _LONGEST_EXCERPT // 2]} […] {text[-_LONGEST_EXCERPT // 2 :]}"
    return Excerpt(redact(excerpt.file), excerpt.line, text)
