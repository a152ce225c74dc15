"""An erratum's release, its link and the bugs that it fixes."""

from dataclasses import replace

from knowledge.ask.listing import (
    BugList,
    missing_notes,
    most_helpful_first,
    most_severe_first,
    with_keywords,
)
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.ask.search import Search
from knowledge.model.answer import Answer
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.text.ids import erratum_url
from knowledge.text.plurals import counted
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
    listing = request.narrowed(question, lambda search: erratum_list(search, erratum, version))
    rest = (f"Ask about {', '.join(others)} separately.",) if others else ()
    return request.page(replace(listing, notes=listing.notes + rest), "an erratum")


def erratum_list(search: Search, asked: str, version: Version | None) -> BugList:
    store, catalogue = search.store, search.store.catalogue
    erratum = catalogue.spelling(asked)
    advisory, families = catalogue.advisory(erratum), store.bugs.fixed_by(erratum)
    releases = catalogue.releases_of(erratum)
    bugs = most_helpful_first(search.bugs(families))
    # A report can name the release of an erratum that no release table or advisory has told of.
    names = [str(release) for release in releases] or sorted(
        {fix.version for bug in bugs for fix in bug.facts.fixes if fix.version and fix.erratum == erratum}
    )
    heading = f"{erratum}, OpenShift {' and '.join(names)}" if names else erratum

    notes = []
    date = (advisory and advisory.date) or next(filter(None, map(catalogue.date, releases)), None)
    if advisory and advisory.title:
        notes.append(advisory.title + (f" (severity: {advisory.severity})." if advisory.severity else "."))
    if date:
        notes.append(f"Issued on {date}.")
    listed = set(store.releases.bugs_of(erratum))
    if unread := sum(store.bugs.family_of(name) is None for name in listed):
        notes.append(
            f"The advisory lists {counted(unread, 'more bug' if families else 'bug')} with no indexed report."
        )
    elif not bugs:
        notes.append(
            "None of the bugs that it fixes holds these words."
            if families
            else "None of the bugs that it fixes is indexed."
        )
    notes += missing_notes(releases, catalogue)
    return BugList(
        with_keywords(heading, search.keywords),
        _grouped(bugs, erratum, listed),
        version,
        tuple(notes),
        erratum_url(erratum),
    )


def _grouped(bugs: list[Bug], erratum: str, listed: set[str]) -> dict[str, list[Bug]]:
    """A release has several advisories, and that of its packages does not fix what its images do."""
    own: list[Bug] = []
    others: list[Bug] = []
    for bug in (bug for bug in bugs if bug.kind is not Kind.CVE):
        cites_it = any(fix.erratum == erratum for fix in bug.facts.fixes)
        is_own = cites_it or not listed.isdisjoint((bug.id, *bug.aliases))
        (own if is_own else others).append(bug)
    cves = most_severe_first(bug for bug in bugs if bug.kind is Kind.CVE)
    return {
        "Bugs that it fixes": own,
        "Fixed in the same release": others,
        "CVEs fixed in this release": cves,
    }
