"""The CVEs that a release or an erratum fixes, or that a version still has."""

import re

from knowledge.ask.listing import BugList, most_severe_first
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.model.answer import Answer
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.text.plurals import counted
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version

_ASKS_FOR_CVES = re.compile(
    r"\b(?:cves?(?![-\w])|vulnerabilit(?:y|ies)|vulns?\b|security (?:fix|patch|issue|hole))", re.IGNORECASE
)
_ASKS_WHAT_IS_OPEN = re.compile(
    r"\b(?:not|un)[ -]?(?:yet )?(?:fix|patch)|\b(?:affect|open|exposed|vulnerable)", re.I
)
_ASKS_FOR_FIXES = re.compile(r"\b(?:fix|patch|address|resolve|close)", re.IGNORECASE)
_PARTIAL = "Only CVEs in the indexed advisories and VEX files are listed."


def answer(request: Request, question: Question) -> Answer | None:
    if question.is_upgrade or not _ASKS_FOR_CVES.search(request.text):
        return None
    version = request.asked_version(question)
    if question.errata:
        erratum = request.store.catalogue.spelling(question.errata[0])
        fixed = _cves(request, request.store.bugs.fixed_by(erratum))
        listing = _listing(f"CVEs fixed by {erratum}", {"": fixed}, version)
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
    return _listing(f"CVEs fixed in {version}", {"": fixed}, version)


def _open_in(request: Request, version: Version) -> BugList:
    bugs, catalogue = request.store.bugs, request.store.catalogue
    here: list[Bug] = []
    later: list[Bug] = []
    for bug in _cves(request, bugs.fixed_in(version) | bugs.fixed_after(version) | bugs.seen_in(version)):
        timeline = Timeline(bug.facts, catalogue)
        if timeline.status(version) in EXPOSED:
            (here if timeline.own_fix(version) else later).append(bug)
    groups = {f"Fixed later in {version.stream}": here, f"No {version.stream} fix is known": later}
    return _listing(f"CVEs that {version} has no fix for", groups, version)


def _cves(request: Request, families: set[int]) -> list[Bug]:
    return most_severe_first(bug for bug in request.search().bugs(families) if bug.kind is Kind.CVE)


def _listing(heading: str, groups: dict[str, list[Bug]], version: Version | None) -> BugList:
    """A page shows only a few, so a note names them all."""
    names = [bug.id for bugs in groups.values() for bug in bugs]
    found = f"{counted(len(names), 'CVE')}: {', '.join(names[:50])}{', …' if names[50:] else '.'}"
    return BugList(heading, groups, version, (found if names else "None is indexed.", _PARTIAL))
