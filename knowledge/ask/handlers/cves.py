"""The CVEs that a release or an erratum fixes, or that a version still has."""

import re

from knowledge.ask.listing import BugList, most_severe_first
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.model.answer import Answer
from knowledge.model.bug import Bug
from knowledge.model.listing import Cves, Group
from knowledge.model.records import Kind
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version

_ASKS_FOR_CVES = re.compile(
    r"\b(?:cves?(?![-\w])|vulnerabilit(?:y|ies)|vulns?\b|security (?:fix|patch|issue|hole))", re.IGNORECASE
)
_ASKS_WHAT_IS_OPEN = re.compile(
    r"\b(?:not|un)[ -]?(?:yet )?(?:fix|patch)|\b(?:affect|open|exposed|vulnerable)", re.I
)
_ASKS_FOR_FIXES = re.compile(r"\b(?:fix|patch|address|resolve|close)", re.IGNORECASE)


def answer(request: Request, question: Question) -> Answer | None:
    if question.is_upgrade or not _ASKS_FOR_CVES.search(request.text):
        return None
    version = request.asked_version(question)
    if question.errata:
        erratum = request.store.catalogue.spelling(question.errata[0])
        fixed = _cves(request, request.store.bugs.fixed_by(erratum))
        listing = BugList(Cves(_ids(fixed), erratum), {None: fixed}, version)
    elif version is None:
        return None
    elif _ASKS_FOR_FIXES.search(request.text) and not _ASKS_WHAT_IS_OPEN.search(request.text):
        listing = _fixed_in(request, version)
    else:
        listing = _open_in(request, version)
    return request.page(listing, "a question about CVEs")


def _fixed_in(request: Request, version: Version) -> BugList:
    fixed = [
        bug
        for bug in _cves(request, request.store.bugs.fixed_in(version))
        if version.is_stream or any(fix.version == str(version) for fix in bug.facts.fixes)
    ]
    return BugList(Cves(_ids(fixed), version=str(version)), {None: fixed}, version)


def _open_in(request: Request, version: Version) -> BugList:
    bugs, catalogue = request.store.bugs, request.store.catalogue
    here: list[Bug] = []
    later: list[Bug] = []
    for bug in _cves(request, bugs.fixed_in(version) | bugs.fixed_after(version) | bugs.seen_in(version)):
        timeline = Timeline(bug.facts, catalogue)
        if timeline.status(version) in EXPOSED:
            (here if timeline.own_fix(version) else later).append(bug)
    subject = Cves(_ids(here + later), version=str(version), are_open=True)
    return BugList(subject, {Group.FIXED_LATER_IN_STREAM: here, Group.NO_STREAM_FIX: later}, version)


def _cves(request: Request, families: set[int]) -> list[Bug]:
    return most_severe_first(bug for bug in request.search().bugs(families) if bug.kind is Kind.CVE)


def _ids(bugs: list[Bug]) -> tuple[str, ...]:
    return tuple(bug.id for bug in bugs)
