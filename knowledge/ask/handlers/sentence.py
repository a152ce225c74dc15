"""Sentences that the index cannot answer, and that a search for their words would only seem to."""

import re

from knowledge.ask.intent import read_intent
from knowledge.ask.question import Question, names_a_subject
from knowledge.ask.request import Request
from knowledge.model.answer import Answer, Intent, NothingKnown, Verdict
from knowledge.text import wordlists


def answer_if_for_a_thread(request: Request, question: Question) -> Answer | None:
    """Declines "that didn't work" and the like, which mean nothing without the messages before them."""
    intent = read_intent(request.text)
    if intent is None or intent is Intent.LOOK or _names_something(question):
        return None
    tells_of_a_fault = intent is Intent.NEXT and names_a_subject(question.keywords)
    if tells_of_a_fault or request.unreviewed.verdict is Verdict.MATCH:
        return None
    return request.explained(NothingKnown(is_off_topic=True, intent=intent), "a request about a thread")


def answer(request: Request, question: Question) -> Answer | None:
    """Declines a sentence that tells of no fault, asks for no search and is no known question."""
    words = re.findall(r"\w+", request.text.lower())
    is_sentence = not wordlists.words("questions/sentences").isdisjoint(words)
    if not is_sentence or question.has_symptom or _names_something(question):
        return None
    asks_for_a_search = question.keywords and not wordlists.words("questions/searches").isdisjoint(words)
    matched = request.matched
    if asks_for_a_search or question.name or matched.verdict is Verdict.MATCH:
        return None
    if matched.signature or any(result.worth_showing for result in matched.results):
        return matched
    return request.explained(NothingKnown(is_off_topic=True), "a sentence about something else")


def _names_something(question: Question) -> bool:
    return bool(question.bug_ids or question.errata or question.versions)
