"""Sends a question to the first handler that takes it."""

from knowledge.ask.handlers import cves, erratum, fault, keywords, lookup, paste, update, version
from knowledge.ask.request import Request
from knowledge.model.answer import Answer

_HANDLERS = (
    lookup.answer,
    cves.answer,
    erratum.answer,
    fault.answer,
    update.answer,
    version.answer,
    keywords.answer,
)


def route(request: Request) -> Answer:
    question = request.question
    if question and (plan := update.answer_if_outright(request, question)):
        return plan
    if question is None or question.is_description:
        return paste.answer(request)
    return next(filter(None, (handler(request, question) for handler in _HANDLERS)), None) or request.matched
