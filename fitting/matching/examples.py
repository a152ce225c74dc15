"""Turns labelled pastes into their candidates' features, as the matcher works them out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from knowledge.ask.evaluation import Case
from knowledge.library import Library
from knowledge.logs.paste import read_paste
from knowledge.match.applicability import Environment
from knowledge.match.candidates import Candidate
from knowledge.match.matcher import Matcher
from knowledge.model.records import Kind
from knowledge.text.redact import redact
from knowledge.versions.spelling import cluster_version

_CANDIDATES = 8


@dataclass(frozen=True, slots=True)
class Example:
    case: Case
    file: str
    bugs: list[Candidate]
    guides: list[Candidate]
    right: frozenset[str]  # the ids, as results show them
    is_everyday: bool  # its labels are guides
    has_symptom: bool

    def choices(self) -> Iterator[list[Candidate]]:
        """The lists of candidates that its labels judge. Only talk and everyday faults judge guides."""
        if self.is_everyday:  # an alert's runbook may well be right too
            yield [one for one in self.bugs if one.bug.kind is not Kind.RUNBOOK]
        else:
            yield self.bugs
        if self.is_everyday or self.case.kind == "chatter":
            yield self.guides


def read_examples(library: Library, file: str, cases: Iterable[Case]) -> Iterator[Example]:
    """Yields an example for each case, leaving out those whose answer is not indexed."""
    matcher = Matcher(library)
    for case in cases:
        right = list(filter(None, map(library.bugs.find, case.expect)))
        if right or not case.expect:
            text = redact(case.text).strip()
            finder = matcher.finder(read_paste(text, matcher.is_word), Environment.of(cluster_version(text)))
            bugs, guides = finder.bugs(_CANDIDATES), finder.guides()
            is_everyday = any(bug.kind is Kind.GUIDE for bug in right)
            ids = frozenset(bug.id for bug in right)
            yield Example(case, file, bugs, guides, ids, is_everyday, finder.query.has_symptom)
