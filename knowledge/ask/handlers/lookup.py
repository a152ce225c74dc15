"""Bugs that are asked for by id, name or link."""

from dataclasses import replace

from knowledge.ask.listing import BugList
from knowledge.ask.question import Question
from knowledge.ask.request import MOST_NAMES, Request
from knowledge.model.answer import Answer, Match, Verdict
from knowledge.model.facts import Facts
from knowledge.text.ids import bug_url
from knowledge.versions.verdict import standing
from knowledge.versions.version import Version


def answer(request: Request, question: Question) -> Answer | None:
    bugs, version = request.find([*question.bug_ids, question.name]), request.asked_version(question)
    unknown = [name for name in question.bug_ids[:MOST_NAMES] if request.store.bugs.family_of(name) is None]
    if not bugs:
        if not unknown or question.errata or question.has_symptom:
            return None
        return _without_report(request, unknown[0], version)
    notes = (f"Not indexed: {', '.join(unknown)}.",) if unknown else ()
    listed = request.page(BugList("The bugs that you named", {"": bugs}, version, notes), "a lookup by id")
    verdict = Verdict.RELATED if question.is_remark else Verdict.MATCH  # only a match is posted unasked
    if len(bugs) > 1:
        return listed
    return Match(
        verdict,
        (bugs[0].id,),
        results=listed.results,
        version=listed.version,
        notes=notes,
        explanation=listed.explanation,
    )


def _without_report(request: Request, bug_id: str, version: Version | None) -> Answer:
    """Most bugs that an advisory lists have no note, yet the advisory tells where they are fixed."""
    unknown = request.not_indexed(bug_id, bug_url(bug_id))
    fixes = request.store.bugs.advised_fixes(bug_id)
    if not fixes:
        return unknown
    places = (f"{fix.version} ({fix.erratum})" if fix.version else f"{fix.erratum}" for fix in fixes)
    facts = Facts(openshift=any(fix.version for fix in fixes), fixes=tuple(fixes))
    return replace(
        unknown,
        heading=f"{bug_id} is not indexed, but an advisory lists it as fixed: {', '.join(places)}.",
        version=str(version) if version else None,
        notes=(standing(facts, version, request.store.catalogue).text,) if version else (),
    )
