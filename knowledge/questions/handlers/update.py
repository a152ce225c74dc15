"""What an update from one version to another risks, loses and fixes."""

from dataclasses import replace

from knowledge.logs.symptoms import has_symptom
from knowledge.model.answer import Answer, Status, VersionVerdict
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.questions.listing import Listing, counted, missing_notes, with_keywords
from knowledge.questions.question import Question
from knowledge.questions.request import Request
from knowledge.questions.search import Search
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.routes import Route, describe_route, find_route
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.verdict import standing
from knowledge.versions.version import Version


def answer(request: Request, question: Question) -> Answer | None:
    """In "what goes wrong from A to B", the word of trouble is no keyword."""
    if not question.is_upgrade:
        return None
    start, end = question.versions[0], question.versions[-1]
    keywords = tuple(word for word in question.keywords if not has_symptom(word))
    question = replace(question, keywords=keywords, has_symptom=False)
    return request.page(request.narrowed(question, lambda search: _listing(search, start, end)), "an update")


def _listing(search: Search, asked_start: Version, asked_end: Version) -> Listing:
    catalogue = search.store.catalogue
    start, end = _exact(asked_start, catalogue), _exact(asked_end, catalogue)
    heading = with_keywords(f"Update from {start} to {end}", search.keywords)
    taken = [
        f"{asked} is taken as its newest known release, {exact}."
        for asked, exact in ((asked_start, start), (asked_end, end))
        if asked != exact
    ]
    if end <= start:
        reason = "OpenShift cannot go back to an older version." if end < start else "Nothing would change."
        return Listing(heading, {}, end, (reason, *taken), updating_from=start)
    streams = _streams(start, end, catalogue)
    direct = tuple(edge for edge in catalogue.edges_from(start) if edge.end == str(end))
    best = find_route(catalogue, start, lambda version: version == end, end.stream)
    risks, undescribed = _risks(search, direct or best, end)
    fixed, lost = _changes(search, streams, start, end)
    groups = {
        "Risks of this update": risks,
        "Fixes that it would lose": lost,
        "Fixed by this update": fixed,
    }
    counts = f"{counted(len(fixed), 'known fix')}, {counted(len(risks), 'known risk')}"
    losses = f", {counted(len(lost), 'fix')} lost" if lost else ""
    notes = (
        *taken,
        _way(direct, best or direct) if direct or best else _no_way(start, end, catalogue),
        *([f"Risks that are not indexed: {', '.join(undescribed)}."] if undescribed else []),
        *_gaps(streams, start, end, catalogue),
    )
    stops = _standings_on_the_way(risks, direct or best, catalogue)
    return Listing(f"{heading}: {counts}{losses}", groups, end, notes, updating_from=start, standings=stops)


def _exact(version: Version, catalogue: Catalogue) -> Version:
    return (catalogue.newest(version) or version) if version.is_stream else version


def _streams(start: Version, end: Version, catalogue: Catalogue) -> list[Version]:
    of_this_major = {Version(start.major, minor) for minor in range(start.minor, end.minor)}
    between = (stream for stream in (*of_this_major, *catalogue.streams) if start < stream < end)
    return sorted({start.stream, *between, end.stream})


def _risks(search: Search, route: Route, end: Version) -> tuple[list[Bug], list[str]]:
    """The risks on the route, and the names of those that no report describes.

    With no route to tell which of them apply, every risk that lists the target is shown.
    Keywords never hide a risk.
    """
    bugs = search.store.bugs
    if not route:
        seen = search.read(sorted(bugs.seen_in(end.stream)))
        return [bug for bug in seen if str(end) in bug.facts.listed], []
    families = {name: bugs.family_of(name) for edge in route for name in edge.risks}
    known = {family for family in families.values() if family is not None}
    return search.read(sorted(known)), [name for name, family in families.items() if family is None]


def _standings_on_the_way(risks: list[Bug], route: Route, catalogue: Catalogue) -> dict[str, VersionVerdict]:
    """A risk is judged at the stop where it is met. That the target is clear of it would mislead."""
    return {
        bug.id: standing(bug.facts, stop, catalogue)
        for edge in route[:-1]
        for bug in risks
        if {bug.id, *bug.aliases}.intersection(edge.risks) and (stop := Version.parse(edge.end))
    }


def _changes(
    search: Search, streams: list[Version], start: Version, end: Version
) -> tuple[list[Bug], list[Bug]]:
    """The bugs that only `start` has, and those that only `end` has because its stream lacks the fix yet."""
    catalogue = search.store.catalogue
    fixed, lost = [], []
    for bug in search.bugs({family for stream in streams for family in search.store.bugs.fixed_in(stream)}):
        timeline = Timeline(bug.facts, catalogue)
        before, after = timeline.status(start), timeline.status(end)
        held = timeline.fix_in(start)  # a bug may have been seen in spite of the very fix that `end` has
        if before in EXPOSED and after is Status.FIXED and not (held and held == timeline.fix_in(end)):
            fixed.append(bug)
        elif before is Status.FIXED and after in EXPOSED and bug.kind is not Kind.UPDATE_RISK:
            lost.append(bug)
    # What was seen on real clusters matters more than a line in the release notes.
    return sorted(fixed, key=lambda bug: not (bug.facts.seen or bug.facts.listed)), lost


def _way(direct: Route, best: Route) -> str:
    is_safe = not any(edge.risks for edge in best)
    if not direct:
        return f"The {'recommended' if is_safe else 'least risky'} route is {describe_route(best)}."
    if not direct[0].risks:
        return "The update service offers this update."
    detour = f" This route has none: {describe_route(best)}." if is_safe else ""
    return f"The update service recommends this update only where its risks do not apply.{detour}"


def _no_way(start: Version, end: Version, catalogue: Catalogue) -> str:
    if catalogue.edges_from(start):
        return f"The indexed update graph has no route from {start} to {end}."
    return f"No update graph from {start} is indexed, so the route and its risks are not certain."


def _gaps(streams: list[Version], start: Version, end: Version, catalogue: Catalogue) -> list[str]:
    gaps = [
        f"{version} is not a known release, so the comparison is incomplete."
        for version in (start, end)
        if not ((release := catalogue.release(version)) and release.shipped)
    ]
    needed = {stream: stream for stream in streams} | {start.stream: start} | {end.stream: end}
    return [*gaps, *missing_notes(needed.values(), catalogue)]
