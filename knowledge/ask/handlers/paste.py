"""A pasted error, or a long description of a fault."""

from dataclasses import replace

from knowledge.ask.handlers.version import version_list
from knowledge.ask.request import Request
from knowledge.logs.symptoms import has_symptom
from knowledge.model.answer import Answer, Result, Verdict
from knowledge.text.ids import find_bug_ids

_LONGEST_OUTPUT = 4000  # characters of a paste that only tells the version


def answer(request: Request) -> Answer:
    """The matcher's answer. Failing that, the bugs that the text links to, or those of its version."""
    text, version, matched = request.text, request.version, request.matched
    if matched.verdict is Verdict.MATCH:
        return matched
    if version and len(text) < _LONGEST_OUTPUT and request.input.is_version_output and not has_symptom(text):
        return request.page(version_list(request.search(), version), "the output of a version command")
    named = [Result(bug, confidence=0.0) for bug in request.find(find_bug_ids(text))]
    if not named:
        return matched
    results: dict[str, Result] = {}
    for result in (*matched.results[:1], *named, *matched.results[1:]):
        results.setdefault(result.bug.id, result)
    return replace(matched, verdict=Verdict.RELATED, results=tuple(results.values())[: request.limit])
