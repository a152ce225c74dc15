"""One question being answered, with what every handler needs for it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from knowledge.ask.input import Input
from knowledge.ask.listing import BugList, Search
from knowledge.ask.question import Question, names_a_subject
from knowledge.cluster.fleet.spelling import platform_name
from knowledge.logs.paste import read_paste
from knowledge.match.applicability import Environment
from knowledge.match.matcher import Matcher
from knowledge.model.answer import (
    Answer,
    FleetOverview,
    Listing,
    Match,
    NothingKnown,
    ReleaseFacts,
    UpdatePlan,
)
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.listing import ReleaseFixes
from knowledge.opinion.adviser import Adviser
from knowledge.opinion.review import CANDIDATES, review
from knowledge.store import Store
from knowledge.versions.version import Version

_Kind = TypeVar("_Kind", Listing, NothingKnown, ReleaseFacts, FleetOverview)

MOST_NAMES = 20  # that are looked up from one message
_FEWEST_RESULTS = 3  # enough to tell that a paste holds a second known error
_VERSUS = re.compile(r"\bvs\b", re.IGNORECASE)
_LEFT_BEHIND = re.compile(r"\b(?:from|since|after|installed|born|was|were|worked|fine)\b|->|→", re.IGNORECASE)


@dataclass
class Request:
    store: Store
    matcher: Matcher
    adviser: Adviser | None
    input: Input
    version: Version | None  # the cluster's, if the asker told it
    limit: int
    offset: int
    explain: bool
    cluster: Cluster | None  # the one that the text names, else the channel's
    guides: bool
    given: frozenset[str] = frozenset()  # the `advice_key` of each answer that did not help
    assumed: Version | None = None  # the cluster's or the channel's, for when the asker tells none
    _unreviewed: Match | None = field(init=False, default=None)
    _matched: Match | None = field(init=False, default=None)

    @property
    def text(self) -> str:
        return self.input.text

    # These two are not `cached_property`, whose one lock in Python 3.11 would be held while a model answers.
    @property
    def unreviewed(self) -> Match:
        """The matcher's own answer for the whole text, with a few results even if `limit` is lower."""
        if self._unreviewed is None:
            self._unreviewed = self.matcher.match(
                read_paste(self.input.loose_text, self.matcher.is_word),
                Environment.of(
                    self.version,
                    *self.input.products,
                    platform=platform_name(self.cluster) if self.cluster else "",
                ),
                max(self.limit, CANDIDATES if self.adviser else _FEWEST_RESULTS),
                explain=self.explain,
                guides=self.guides,
                given=self.given,
            )
        return self._unreviewed

    @property
    def matched(self) -> Match:
        """The answer for the whole text, after the model's second opinion if there is a model."""
        if self._matched is None:
            match = self.unreviewed
            if self.adviser:
                match = review(self.store, self.adviser, match, self.version)
            self._matched = replace(
                match, results=match.results[: self.limit], candidates=match.candidates[: self.limit]
            )
        return self._matched

    @property
    def is_about_an_update(self) -> bool:
        """Whether the last version is a target. "A vs B" only compares."""
        question = self.input.question
        is_upgrade = question is not None and (question.is_upgrade or question.is_product_upgrade)
        return is_upgrade and not _VERSUS.search(self.text)

    def compared_versions(self, answer: Answer) -> tuple[Version, ...]:
        """The versions that each get a verdict, where a question names several."""
        question = self.input.question
        if question is None or not answer.results or isinstance(answer, UpdatePlan):
            return ()
        if isinstance(answer, Listing) and isinstance(answer.subject, ReleaseFixes):
            return ()
        # In "we went from A to B and now it crashes" the cluster has left A.
        if _LEFT_BEHIND.search(self.text) and not (question.bug_ids or question.name):
            return ()
        product = answer.results[0].bug.facts.product
        layered = [one for one in question.product_versions if one.product == product]
        versions = tuple(dict.fromkeys(layered or question.versions))
        return versions if len(versions) > 1 else ()

    def asked_version(self, question: Question) -> Version | None:
        """Returns the cluster's version, or else the one asked about, as in "is it fixed in 4.12.0?"."""
        return self.version or max(question.versions, default=None)

    def find(self, names: Iterable[str]) -> list[Bug]:
        product, wanted = self.version.product if self.version else "", list(filter(None, names))[:MOST_NAMES]
        families = dict.fromkeys(self.store.bugs.family_of(name, product) for name in wanted)
        return [self.store.bugs.get(family) for family in families if family is not None]

    def search(self, keywords: tuple[str, ...] = ()) -> Search:
        return Search.of(self.store, keywords, self.matcher.search)

    def narrowed(self, question: Question, build: Callable[[Search], BugList]) -> BugList:
        """A sentence holds words that were never meant as keywords: drop those if they leave nothing."""
        listing = build(self.search(question.keywords))
        subjects = tuple(word for word in question.keywords if names_a_subject((word,)))
        if listing.total or not question.is_talk or question.has_symptom or subjects == question.keywords:
            return listing
        wider = build(self.search(subjects))
        return replace(wider, ignored_words=tuple(word for word in question.keywords if word not in subjects))

    def first_answer(self, question: Question, handlers: Iterable["Handler"]) -> Answer:
        """The answer of the first handler that takes the question, or else the matcher's."""
        return next(filter(None, (handler(self, question) for handler in handlers)), None) or self.matched

    def page(self, listing: BugList, read_as: str) -> Listing:
        return self.explained(listing.page(self.offset, self.limit), read_as)

    def not_indexed(self, name: str, url: str | None) -> NothingKnown:
        answer = NothingKnown(name=name, url=url)
        return self.explained(answer, "a lookup by id")

    def explained(self, answer: _Kind, read_as: str) -> _Kind:
        """The answer, saying how the question was read if an explanation was asked for."""
        explanation = (f"Read as {read_as}, and not as an error.",)
        return replace(answer, explanation=explanation) if self.explain else answer


Handler = Callable[[Request, Question], Answer | None]
