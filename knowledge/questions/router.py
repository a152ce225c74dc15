"""Sends one question to whatever answers it: a lookup, a list or the matcher."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.answer import Answer, Result, Verdict
from knowledge.bug import Bug
from knowledge.ids import bug_url, erratum_url, find_bug_ids
from knowledge.library import Library
from knowledge.logs.symptoms import has_symptom
from knowledge.match.matcher import Matcher
from knowledge.questions.erratum_list import erratum_list, is_known_erratum
from knowledge.questions.listing import Listing, page_of
from knowledge.questions.question import Question, names_a_subject, read_question
from knowledge.questions.search import Search
from knowledge.questions.upgrade_list import upgrade_list
from knowledge.questions.version_list import version_list
from knowledge.versions.spelling import is_version_output
from knowledge.versions.version import Version

_FEW = 3  # keywords, in a message that is "just a version" or that tells of a fault
_SEVERAL = 6  # keywords, in any other search or beside an id; more are a description
_LONGEST_OUTPUT = 4000  # characters of a paste that only tells the version
_MOST_NAMES = 20  # that are looked up from one message


@dataclass(frozen=True, slots=True)
class Request:
    text: str
    version: Version | None  # the cluster's, if the asker told it
    limit: int
    offset: int
    explain: bool


class Router:
    def __init__(self, library: Library, matcher: Matcher, request: Request) -> None:
        self._library = library
        self._matcher = matcher
        self._request = request

    def answer(self) -> Answer:
        question = read_question(self._request.text)
        if question is None or len(question.keywords) > (_FEW if question.has_symptom else _SEVERAL):
            return self._paste()
        return (
            self._bugs(question)
            or self._erratum(question)
            or self._versions(question)
            or self._words(question)
        )

    @cached_property
    def _matched(self) -> Answer:
        request = self._request
        return self._matcher.match(request.text, request.version, request.limit, request.explain)

    def _paste(self) -> Answer:
        """The matcher's answer. Failing that, the bugs that the text links to, or those of its version."""
        text, version = self._request.text, self._request.version
        if self._matched.verdict is Verdict.MATCH:
            return self._matched
        if version and len(text) < _LONGEST_OUTPUT and is_version_output(text) and not has_symptom(text):
            return self._page(version_list(self._search(()), version), "the output of a version command")
        if self._matched.verdict is Verdict.NONE and (named := self._find(find_bug_ids(text))):
            results = tuple(Result(bug, confidence=0.0) for bug in named[: self._request.limit])
            return replace(self._matched, verdict=Verdict.RELATED, results=results)
        return self._matched

    def _bugs(self, question: Question) -> Answer | None:
        bugs = self._find([*question.bug_ids, question.name])
        unknown = [
            name for name in question.bug_ids[:_MOST_NAMES] if self._library.bugs.family_of(name) is None
        ]
        if not bugs:
            if not unknown or question.errata or question.has_symptom:
                return None
            return self._not_indexed(unknown[0], bug_url(unknown[0]))
        notes = (f"Not indexed: {', '.join(unknown)}.",) if unknown else ()
        listing = Listing("The bugs that you named", {"": bugs}, self._version(question), notes)
        answer = self._page(listing, "a lookup by id")
        return answer if len(bugs) > 1 else replace(answer, verdict=Verdict.MATCH, heading="", total=0)

    def _erratum(self, question: Question) -> Answer | None:
        if not question.errata:
            return None
        erratum, *others = question.errata
        if not is_known_erratum(self._library, erratum):
            return None if question.has_symptom else self._not_indexed(erratum, erratum_url(erratum))
        listing = self._narrowed(
            question, lambda search: erratum_list(search, erratum, self._version(question))
        )
        rest = (f"Ask about {', '.join(others)} separately.",) if others else ()
        return self._page(replace(listing, notes=listing.notes + rest), "an erratum")

    def _versions(self, question: Question) -> Answer | None:
        version = self._version(question)
        if version is None or not question.versions:
            return None
        may_describe_a_fault = (
            question.has_symptom or len(question.keywords) > _FEW or (question.is_talk and question.keywords)
        )
        if may_describe_a_fault and self._matched.verdict is Verdict.MATCH:
            return self._matched
        if question.is_upgrade and not question.has_symptom:
            start, end = question.versions[0], question.versions[-1]
            return self._page(
                self._narrowed(question, lambda search: upgrade_list(search, start, end)), "an update"
            )
        listing = self._narrowed(question, lambda search: version_list(search, version))
        if not listing.total and question.keywords and (question.has_symptom or self._matched.results):
            return self._matched
        answer = self._page(listing, "a version")
        if not listing.total:
            wanted = " ".join((str(version), *question.keywords))
            return replace(answer, verdict=Verdict.NONE, heading=f"Nothing known about {wanted}.")
        return replace(answer, bare_version=_is_just_a_version(question))

    def _words(self, question: Question) -> Answer:
        """A few words are a keyword search only where the matcher does not recognise them."""
        verdict = self._matched.verdict
        if (
            verdict is Verdict.MATCH
            or not question.keywords
            or (question.has_symptom and verdict is Verdict.RELATED)
        ):
            return self._matched
        search = self._search(question.keywords)
        if not search.hits or (question.has_symptom and not names_a_subject(question.keywords)):
            return self._matched
        heading = f"Known bugs that mention: {' '.join(question.keywords)}"
        # There can be thousands of hits, and nothing to sort them by but their rank: read only this page.
        shown = page_of(len(search.hits), self._request.offset, self._request.limit)
        answer = Listing(heading, {"": search.read(search.hits[shown])}).page(0, self._request.limit)
        return self._explained(replace(answer, total=len(search.hits), offset=shown.start), "keywords")

    def _narrowed(self, question: Question, build: Callable[[Search], Listing]) -> Listing:
        """A sentence holds words that were never meant as keywords: drop those if they leave nothing."""
        listing = build(self._search(question.keywords))
        subjects = tuple(word for word in question.keywords if names_a_subject((word,)))
        if listing.total or not question.is_talk or question.has_symptom or subjects == question.keywords:
            return listing
        wider = build(self._search(subjects))
        dropped = " ".join(word for word in question.keywords if word not in subjects)
        return replace(wider, notes=(*wider.notes, f"Words that found nothing and were left out: {dropped}."))

    def _search(self, keywords: tuple[str, ...]) -> Search:
        return Search(self._library, keywords, self._matcher.search(" ".join(keywords)) if keywords else [])

    def _version(self, question: Question) -> Version | None:
        """In "is it fixed in 4.12.0?" the version is not the cluster's, but it is the one asked about."""
        return self._request.version or max(question.versions, default=None)

    def _find(self, names: Iterable[str]) -> list[Bug]:
        bugs = self._library.bugs
        families = dict.fromkeys(bugs.family_of(name) for name in list(filter(None, names))[:_MOST_NAMES])
        return [bugs.get(family) for family in families if family is not None]

    def _page(self, listing: Listing, read_as: str) -> Answer:
        return self._explained(listing.page(self._request.offset, self._request.limit), read_as)

    def _not_indexed(self, name: str, url: str | None) -> Answer:
        return self._explained(
            Answer(Verdict.NONE, heading=f"Nothing known about {name}: it is not indexed.", url=url),
            "a lookup by id",
        )

    def _explained(self, answer: Answer, read_as: str) -> Answer:
        if not self._request.explain:
            return answer
        return replace(
            answer, explanation=(f"Read as {read_as}, so nothing was compared with error reports.",)
        )


def _is_just_a_version(question: Question) -> bool:
    """This makes the bot speak unasked, so anything that could be talk does not count."""
    if question.is_talk or question.bug_ids or len(question.versions) != 1 or len(question.keywords) > _FEW:
        return False
    return not question.keywords or names_a_subject(question.keywords)
