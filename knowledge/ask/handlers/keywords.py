"""A few words, which are a search only where the matcher does not recognise them."""

from dataclasses import replace

from knowledge.ask.listing import BugList, page_of
from knowledge.ask.question import Question, names_a_subject
from knowledge.ask.request import Request
from knowledge.model.answer import Answer, Verdict
from knowledge.model.listing import KeywordHits
from knowledge.versions.version import Version


def answer(request: Request, question: Question) -> Answer | None:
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
