"""Lets the model's choice make or withdraw the matcher's claim."""

from dataclasses import replace

from knowledge.match.applicability import Environment, Limits, applicability
from knowledge.model.answer import Match, Verdict
from knowledge.model.result import Result
from knowledge.opinion.adviser import Adviser, CallOutcome
from knowledge.opinion.prompt import Choice
from knowledge.store import Store
from knowledge.versions.version import Version

CANDIDATES = 10  # that the model is shown
_SURE = 0.7  # the probability that the model must give for a claim
_LIKELY = 0.3  # with less, its choice counts as none


def needs_second_opinion(answer: Match) -> bool:
    """Whether a model would be asked: the paste has a symptom and candidates, and there is room for doubt."""
    is_matched = answer.verdict is not Verdict.LIST and bool(answer.signature and answer.candidates)
    return is_matched and not answer.beyond_doubt


def review(store: Store, adviser: Adviser, answer: Match, version: Version | None) -> Match:
    """Returns the answer as the model's choice changes it. Bugs marked as wrong are not offered."""
    if not needs_second_opinion(answer):
        return answer
    rejected = store.corrections.rejected(answer.signature)
    found = filter(None, map(store.bugs.find, answer.candidates[:CANDIDATES]))
    bugs = {bug.id: bug for bug in found if rejected.isdisjoint(bug.keys)}
    if not bugs:
        return answer
    opinion = adviser.consult(store.db, answer, str(version) if version else None, list(bugs.values()))
    if (choice := opinion.choice) is None:
        return _explained(answer, f"none, so the verdict stands. {opinion.fault}")
    if choice.id is None or choice.probability < _LIKELY:
        reviewed = _withdrawn(answer)
    else:
        known = {result.bug.id: result for result in answer.results}
        chosen = known.get(choice.id) or Result(bugs[choice.id])
        objections = applicability(Limits.of(chosen.bug, store.catalogue), Environment.of(version)).objections
        reviewed = _chosen(answer, chosen, choice, may_apply=not objections)
    cached = ", from the cache" if opinion.outcome is CallOutcome.CACHED else ""
    told = (
        f"the model chose {choice.id or 'none'} of {len(bugs)} candidates ({choice.probability:.2f}{cached})."
    )
    return _explained(reviewed, f"{told} Verdict: {reviewed.verdict}.")


def _withdrawn(answer: Match) -> Match:
    verdict = Verdict.RELATED if answer.verdict is Verdict.MATCH else answer.verdict
    return replace(
        answer, verdict=verdict, results=tuple(replace(one, suggested=False) for one in answer.results)
    )


def _chosen(answer: Match, chosen: Result, choice: Choice, may_apply: bool) -> Match:
    """Returns the answer with the model's choice first: claimed if it is sure and may apply, else suggested.

    A hesitant choice does not undo the matcher's claim of the same bug.
    """
    agrees = answer.verdict is Verdict.MATCH and answer.results[0] is chosen
    if agrees and choice.probability < _SURE:
        return answer
    claims = agrees or (choice.probability >= _SURE and may_apply)
    leader = replace(
        chosen, confidence=choice.probability, worth_showing=True, suggested=not claims, chosen_by_model=True
    )
    others = (
        replace(one, suggested=one.suggested and not claims) for one in answer.results if one is not chosen
    )
    return replace(
        answer,
        verdict=Verdict.MATCH if claims else Verdict.RELATED,
        results=(leader, *others),
        candidates=tuple(dict.fromkeys((leader.bug.id, *answer.candidates))),
    )


def _explained(answer: Match, line: str) -> Match:
    return (
        replace(answer, explanation=(*answer.explanation, f"Second opinion: {line}"))
        if answer.explanation
        else answer
    )
