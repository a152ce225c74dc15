"""Questions about a layered product's version. They get the same answers as those about OpenShift's."""

from dataclasses import replace

from knowledge.ask.handlers import changes, erratum, fault, lookup, update, version
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.model.answer import Answer, NothingKnown
from knowledge.versions.products import product_named, products


def answer(request: Request, question: Question) -> Answer | None:
    """The answer for the first product that the question names. An update of OpenShift keeps its plan."""
    if not question.product_versions or (question.versions and update.answer(request, question)):
        return None
    product = question.product_versions[0].product
    versions = tuple(one for one in question.product_versions if one.product == product)
    if question.asks_for_fix and not (question.bug_ids or question.is_product_upgrade):
        versions = tuple(one.with_patch(one.patch or 0) for one in versions)  # its notes call 1.4.0 "1.4"
    keywords = tuple(word for word in question.keywords if product_named(word) is not products()[product])
    asked = replace(question, keywords=keywords, versions=versions, is_upgrade=question.is_product_upgrade)
    narrowed = replace(request, version=max(versions), input=replace(request.input, question=asked))
    handlers = (lookup.answer, erratum.answer, fault.answer, _update, version.answer)
    found = narrowed.first_answer(asked, handlers)
    if isinstance(found, NothingKnown) and question.keywords and request.matched.results:
        found = request.matched  # a guide may help where no release note does
    is_indexed = request.store.catalogue.streams_of_product(product)
    return replace(found, version=str(max(versions)), unindexed_product="" if is_indexed else product)


def _update(request: Request, question: Question) -> Answer | None:
    """What an update of the product fixes. There is no graph to plan it by."""
    return changes.fixes_between(request, question) if question.is_upgrade else None
