"""An erratum's release, its link and the bugs that it fixes."""

from knowledge.ask.listing import (
    BugList,
    Search,
    most_severe_first,
    notes_gaps,
)
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.cluster.ranking import Ranking
from knowledge.model.answer import Answer
from knowledge.model.bug import Bug
from knowledge.model.listing import ErratumBugs, Group
from knowledge.model.records import Kind
from knowledge.text.ids import erratum_url
from knowledge.versions.version import Version


def answer(request: Request, question: Question) -> Answer | None:
    if not question.errata:
        return None
    erratum, *others = question.errata
    store, version = request.store, request.asked_version(question)
    if not (
        store.catalogue.advisory(erratum)
        or store.catalogue.releases_of(erratum)
        or store.bugs.fixed_by(erratum)
    ):
        return None if question.has_symptom else request.not_indexed(erratum, erratum_url(erratum))
    listing = request.narrowed(question, lambda search: erratum_list(search, erratum, version, tuple(others)))
    return request.page(listing, "an erratum")


def erratum_list(
    search: Search, asked: str, version: Version | None, others: tuple[str, ...] = ()
) -> BugList:
    store, catalogue = search.store, search.store.catalogue
    erratum = catalogue.spelling(asked)
    advisory, families = catalogue.advisory(erratum), store.bugs.fixed_by(erratum)
    releases = catalogue.releases_of(erratum)
    bugs = Ranking.of(None, search.keywords).ranked(search.bugs(families))
    # A report can name the release of an erratum that no release table or advisory has told of.
    names = [str(release) for release in releases] or sorted(
        {fix.version for bug in bugs for fix in bug.facts.fixes if fix.version and fix.erratum == erratum}
    )
    listed = set(store.releases.bugs_of(erratum))
    subject = ErratumBugs(
        erratum,
        tuple(names),
        search.keywords,
        title=advisory.title if advisory else "",
        severity=advisory.severity if advisory else "",
        date=(advisory.date if advisory else None) or next(filter(None, map(catalogue.date, releases)), None),
        indexed=len(families),
        unindexed=sum(store.bugs.family_of(name) is None for name in listed),
        gaps=notes_gaps(releases, catalogue),
        other_errata=others,
    )
    return BugList(subject, _grouped(bugs, erratum, listed), version)


def _grouped(bugs: list[Bug], erratum: str, listed: set[str]) -> dict[Group | None, list[Bug]]:
    """The erratum's own bugs, those of the release's other advisories, and the CVEs."""
    own: list[Bug] = []
    others: list[Bug] = []
    for bug in (bug for bug in bugs if bug.kind is not Kind.CVE):
        cites_it = any(fix.erratum == erratum for fix in bug.facts.fixes)
        is_own = cites_it or not listed.isdisjoint((bug.id, *bug.aliases))
        (own if is_own else others).append(bug)
    cves = most_severe_first(bug for bug in bugs if bug.kind is Kind.CVE)
    return {
        Group.FIXED_BY_ERRATUM: own,
        Group.FIXED_IN_RELEASE: others,
        Group.CVES_OF_RELEASE: cves,
    }
