"""Messages that may tell of one fault, on which the matcher has the first word."""

from dataclasses import replace

from knowledge.ask.handlers.version import version_list
from knowledge.ask.listing import BugList, page_of
from knowledge.ask.question import FEW_KEYWORDS, Question, names_a_subject
from knowledge.ask.request import Request
from knowledge.logs.symptoms import has_symptom
from knowledge.model.answer import Answer, Verdict
from knowledge.model.listing import KeywordHits
from knowledge.model.result import Result
from knowledge.text.ids import find_bug_ids
from knowledge.versions.version import Version

_LONGEST_OUTPUT = 4000  # characters of a paste that only tells the version


def answer(request: Request, question: Question) -> Answer | None:
    """The match for a short message that names a version, if it is about one fault."""
    if not question.versions or not _is_about_one_fault(request, question):
        return None
    version = str(request.asked_version(question))
    return replace(request.matched, version=version) if question.asks_for_fix else request.matched


def _is_about_one_fault(request: Request, question: Question) -> bool:
    """Whether it wants a match. The more it reads like a description, the weaker that may be."""
    if question.is_upgrade and question.has_symptom and question.is_talk and not question.asks:
        return True  # "the update from A to B is stuck" has no use for a plan
    tells_much = question.has_symptom or len(question.keywords) > FEW_KEYWORDS
    if tells_much and question.is_talk and not (question.is_upgrade and len(question.keywords) == 1):
        return bool(request.matched.results)
    may_tell = tells_much or (question.is_talk and bool(question.keywords))
    return may_tell and request.matched.verdict is Verdict.MATCH


def answer_paste(request: Request) -> Answer:
    """The matcher's answer. Failing that, the bugs that the text links to, or those of its version."""
    text, version, matched = request.text, request.version, request.matched
    if matched.verdict is Verdict.MATCH:
        return matched
    if version and len(text) < _LONGEST_OUTPUT and request.input.is_version_output and not has_symptom(text):
        return request.page(
            version_list(request.search(), version, request.cluster), "the output of a version command"
        )
    named = [Result(bug, confidence=0.0) for bug in request.find(find_bug_ids(text))]
    if not named:
        return matched
    results: dict[str, Result] = {}
    for result in (*matched.results[:1], *named, *matched.results[1:]):
        results.setdefault(result.bug.id, result)
    return replace(matched, verdict=Verdict.RELATED, results=tuple(results.values())[: request.limit])


def answer_keywords(request: Request, question: Question) -> Answer | None:
    """A search for a few words, unless the matcher recognises them."""
    matched = request.matched
    if matched.verdict is Verdict.MATCH or (question.has_symptom and matched.verdict is Verdict.RELATED):
        return None
    search = request.search(tuple(word for word in question.keywords if not Version.parse(word)))
    if not search.hits or (question.has_symptom and not names_a_subject(question.keywords)):
        return None
    # There can be thousands of hits, and nothing to sort them by but their rank: read only this page.
    shown = page_of(len(search.hits), request.offset, request.limit)
    page = request.explained(
        BugList(KeywordHits(search.keywords), {None: search.read(search.hits[shown])}).page(0, request.limit),
        "keywords",
    )
    return replace(
        page, total=len(search.hits), offset=shown.start, signature=matched.signature, symptom=matched.symptom
    )
