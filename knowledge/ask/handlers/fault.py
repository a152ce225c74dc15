"""A short message that names a version, but tells of one fault."""

from dataclasses import replace

from knowledge.ask.question import FEW_KEYWORDS, Question
from knowledge.ask.request import Request
from knowledge.model.answer import Answer, Verdict


def answer(request: Request, question: Question) -> Answer | None:
    if not question.versions or not _is_about_one_fault(request, question):
        return None
    version = str(request.asked_version(question))
    return replace(request.matched, version=version) if question.asks_for_fix else request.matched


def _is_about_one_fault(request: Request, question: Question) -> bool:
    """The more a message reads like a description, the less the matcher needs to have found."""
    if question.is_upgrade and question.has_symptom and question.is_talk and not question.asks:
        return True  # "the update from A to B is stuck" has no use for a plan
    tells_much = question.has_symptom or len(question.keywords) > FEW_KEYWORDS
    if tells_much and question.is_talk and not (question.is_upgrade and len(question.keywords) == 1):
        return bool(request.matched.results)
    may_tell = tells_much or (question.is_talk and bool(question.keywords))
    return may_tell and request.matched.verdict is Verdict.MATCH
