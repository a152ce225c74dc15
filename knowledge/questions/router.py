"""Sends one question to whatever answers it: a lookup, a list or the matcher."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.logs.symptoms import has_symptom
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Answer, Result, Verdict
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts
from knowledge.questions.erratum_list import erratum_list, is_known_erratum
from knowledge.questions.listing import Listing, page_of
from knowledge.questions.question import FEW_KEYWORDS, Question, names_a_subject, read_question
from knowledge.questions.search import Search
from knowledge.questions.upgrade_list import upgrade_list
from knowledge.questions.version_list import version_list
from knowledge.store import Store
from knowledge.text.ids import bug_url, erratum_url, find_bug_ids
from knowledge.versions.spelling import is_version_output
from knowledge.versions.verdict import standing
from knowledge.versions.version import Version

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
    def __init__(self, store: Store, matcher: Matcher, request: Request) -> None:
        self._store = store
        self._matcher = matcher
        self._request = request

    def answer(self) -> Answer:
        question = read_question(self._request.text)
        if question is None or question.is_description:
            return self._paste()
        found = self._bugs(question) or self._erratum(question) or self._versions(question)
        return found or self._words(question)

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
        named = [Result(bug, confidence=0.0) for bug in self._find(find_bug_ids(text))]
        if not named:
            return self._matched
        results: dict[str, Result] = {}
        for result in (*self._matched.results[:1], *named, *self._matched.results[1:]):
            results.setdefault(result.bug.id, result)
        shown = tuple(results.values())[: self._request.limit]
        return replace(self._matched, verdict=Verdict.RELATED, results=shown)

    def _bugs(self, question: Question) -> Answer | None:
        bugs = self._find([*question.bug_ids, question.name])
        family_of = self._store.bugs.family_of
        unknown = [name for name in question.bug_ids[:_MOST_NAMES] if family_of(name) is None]
        if not bugs:
            if not unknown or question.errata or question.has_symptom:
                return None
            return self._without_report(unknown[0], self._version(question))
        notes = (f"Not indexed: {', '.join(unknown)}.",) if unknown else ()
        listing = Listing("The bugs that you named", {"": bugs}, self._version(question), notes)
        answer = self._page(listing, "a lookup by id")
        verdict = Verdict.RELATED if question.is_remark else Verdict.MATCH  # only a match is posted unasked
        return answer if len(bugs) > 1 else replace(answer, verdict=verdict, heading="", total=0)

    def _erratum(self, question: Question) -> Answer | None:
        if not question.errata:
            return None
        erratum, *others = question.errata
        if not is_known_erratum(self._store, erratum):
            return None if question.has_symptom else self._not_indexed(erratum, erratum_url(erratum))
        version = self._version(question)
        listing = self._narrowed(question, lambda search: erratum_list(search, erratum, version))
        rest = (f"Ask about {', '.join(others)} separately.",) if others else ()
        return self._page(replace(listing, notes=listing.notes + rest), "an erratum")

    def _versions(self, question: Question) -> Answer | None:
        version = self._version(question)
        if version is None or not question.versions:
            return None
        if self._is_about_one_fault(question):
            return replace(self._matched, version=str(version)) if question.asks_for_fix else self._matched
        if question.is_upgrade:
            return self._upgrade(question)
        release = self._store.catalogue.release(version)
        if question.asks_for_fix and not question.keywords and release and release.erratum:
            return self._page(erratum_list(self._search(()), release.erratum, version), "a release's fixes")
        listing = self._narrowed(question, lambda search: version_list(search, version))
        if not listing.total and question.keywords and (question.has_symptom or self._matched.results):
            return self._matched
        answer = self._page(listing, "a version")
        if not listing.total:
            wanted = " ".join((str(version), *question.keywords))
            return replace(answer, verdict=Verdict.NONE, heading=f"Nothing known about {wanted}.")
        return replace(answer, bare_version=question.is_just_a_version(answer.results[0].bug.title))

    def _upgrade(self, question: Question) -> Answer:
        """In "what goes wrong from A to B", the word of trouble is no keyword."""
        start, end = question.versions[0], question.versions[-1]
        keywords = tuple(word for word in question.keywords if not has_symptom(word))
        question = replace(question, keywords=keywords, has_symptom=False)
        listing = self._narrowed(question, lambda search: upgrade_list(search, start, end))
        return self._page(listing, "an update")

    def _is_about_one_fault(self, question: Question) -> bool:
        """The more a message reads like a description, the less the matcher needs to have found."""
        tells_much = question.has_symptom or len(question.keywords) > FEW_KEYWORDS
        if tells_much and question.is_talk and not (question.is_upgrade and len(question.keywords) == 1):
            return bool(self._matched.results)
        may_tell = tells_much or (question.is_talk and bool(question.keywords))
        return may_tell and self._matched.verdict is Verdict.MATCH

    def _words(self, question: Question) -> Answer:
        """A few words are a keyword search only where the matcher does not recognise them."""
        verdict = self._matched.verdict
        is_recognised = verdict is Verdict.MATCH or (question.has_symptom and verdict is Verdict.RELATED)
        if is_recognised:
            return self._matched
        search = self._search(tuple(word for word in question.keywords if not Version.parse(word)))
        if not search.hits or (question.has_symptom and not names_a_subject(question.keywords)):
            return self._matched
        heading = f"Known bugs that mention: {' '.join(search.keywords)}"
        # There can be thousands of hits, and nothing to sort them by but their rank: read only this page.
        shown = page_of(len(search.hits), self._request.offset, self._request.limit)
        answer = Listing(heading, {"": search.read(search.hits[shown])}).page(0, self._request.limit)
        return replace(
            self._explained(answer, "keywords"),
            total=len(search.hits),
            offset=shown.start,
            signature=self._matched.signature,
            symptom=self._matched.symptom,
        )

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
        return Search(self._store, keywords, self._matcher.search(" ".join(keywords)) if keywords else [])

    def _version(self, question: Question) -> Version | None:
        """In "is it fixed in 4.12.0?" the version is not the cluster's, but it is the one asked about."""
        return self._request.version or max(question.versions, default=None)

    def _find(self, names: Iterable[str]) -> list[Bug]:
        bugs = self._store.bugs
        families = dict.fromkeys(bugs.family_of(name) for name in list(filter(None, names))[:_MOST_NAMES])
        return [bugs.get(family) for family in families if family is not None]

    def _page(self, listing: Listing, read_as: str) -> Answer:
        return self._explained(listing.page(self._request.offset, self._request.limit), read_as)

    def _without_report(self, bug_id: str, version: Version | None) -> Answer:
        """Most bugs that an advisory lists have no note, yet the advisory tells where they are fixed."""
        answer = self._not_indexed(bug_id, bug_url(bug_id))
        fixes = self._store.bugs.advised_fixes(bug_id)
        if not fixes:
            return answer
        places = (f"{fix.version} ({fix.erratum})" if fix.version else f"{fix.erratum}" for fix in fixes)
        facts = Facts(openshift=any(fix.version for fix in fixes), fixes=tuple(fixes))
        return replace(
            answer,
            heading=f"{bug_id} is not indexed, but an advisory lists it as fixed: {', '.join(places)}.",
            version=str(version) if version else None,
            notes=(standing(facts, version, self._store.catalogue).text,) if version else (),
        )

    def _not_indexed(self, name: str, url: str | None) -> Answer:
        answer = Answer(Verdict.NONE, heading=f"Nothing known about {name}: it is not indexed.", url=url)
        return self._explained(answer, "a lookup by id")

    def _explained(self, answer: Answer, read_as: str) -> Answer:
        if not self._request.explain:
            return answer
        return replace(answer, explanation=(f"Read as {read_as}, and not as an error.",))
