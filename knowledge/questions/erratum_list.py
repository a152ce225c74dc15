"""An erratum's release, its link and the bugs that it fixes."""

from knowledge.ids import erratum_url
from knowledge.library import Library
from knowledge.questions.listing import Listing, counted, missing_notes, most_helpful_first, with_keywords
from knowledge.questions.search import Search
from knowledge.versions.version import Version


def is_known_erratum(library: Library, erratum: str) -> bool:
    catalogue = library.catalogue
    return bool(
        catalogue.advisory(erratum) or catalogue.releases_of(erratum) or library.bugs.fixed_by(erratum)
    )


def erratum_list(search: Search, asked: str, version: Version | None) -> Listing:
    library, catalogue = search.library, search.library.catalogue
    erratum = catalogue.spelling(asked)
    advisory, families = catalogue.advisory(erratum), library.bugs.fixed_by(erratum)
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
    if unread := sum(library.bugs.family_of(name) is None for name in library.releases.bugs_of(erratum)):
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
    return Listing(
        with_keywords(heading, search.keywords),
        {"Bugs that it fixes": bugs},
        version,
        tuple(notes),
        erratum_url(erratum),
    )
