"""Bugs that are asked for by id, name or link."""

from dataclasses import replace

from knowledge.ask.listing import BugList
from knowledge.ask.question import Question
from knowledge.ask.request import MOST_NAMES, Request
from knowledge.model.answer import Answer, Match, Verdict
from knowledge.model.facts import Facts
from knowledge.model.listing import NamedBugs
from knowledge.text.ids import bug_url
from knowledge.versions.verdict import version_verdict
from knowledge.versions.version import Version


def answer(request: Request, question: Question) -> Answer | None:
    bugs, version = request.find([*question.bug_ids, question.name]), request.asked_version(question)
    unknown = [name for name in question.bug_ids[:MOST_NAMES] if request.store.bugs.family_of(name) is None]
    if not bugs:
        if not unknown or question.errata or question.has_symptom:
            return None
        return _without_report(request, unknown[0], version)
    listed = request.page(BugList(NamedBugs(tuple(unknown)), {None: bugs}, version), "a lookup by id")
    verdict = Verdict.RELATED if question.is_remark else Verdict.MATCH  # only a match is posted unasked
    if len(bugs) > 1:
        return listed
    return Match(
        verdict,
        (bugs[0].id,),
        results=listed.results,
        version=listed.version,
        unindexed=tuple(unknown),
        explanation=listed.explanation,
    )


def _without_report(request: Request, bug_id: str, version: Version | None) -> Answer:
    """The answer for a bug with no report, with its fixes if an advisory lists it."""
    unknown = request.not_indexed(bug_id, bug_url(bug_id))
    fixes = request.store.bugs.advised_fixes(bug_id)
    if not fixes:
        return unknown
    facts = Facts(openshift=any(fix.version for fix in fixes), fixes=tuple(fixes))
    return replace(
        unknown,
        fixes=tuple(fixes),
        version=str(version) if version else None,
        by_advisory=version_verdict(facts, version, request.store.catalogue) if version else None,
    )
