"""The known bugs of one version or stream, the most harmful first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from knowledge.ask.handlers.erratum import erratum_list
from knowledge.ask.listing import BugList, Search, notes_gaps
from knowledge.ask.question import Question
from knowledge.ask.request import Request
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.risks import evaluate_bug
from knowledge.cluster.ranking import Ranking, Signal, platforms_of
from knowledge.family.summary import is_tracker_id
from knowledge.model.answer import Answer, NothingKnown
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.listing import (
    BestUpdate,
    Group,
    NewestRelease,
    ReleaseFixes,
    SeparateProduct,
    VersionBugs,
)
from knowledge.model.records import Kind, Source
from knowledge.model.risks import Applies
from knowledge.store import Store
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.channels import channel_path
from knowledge.versions.products import product_named
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.version import Version

_MOST_FALLBACKS = 200  # hits of a search that are read when few of them are tied to the stream
_SHORT_LIST = 5  # bugs; such a list has room for its first in full


@dataclass(frozen=True, slots=True)
class _OpenBugs:
    """What a version may have, whoever asks. Bugs are by family."""

    bugs: dict[int, Bug]
    cves: dict[int, Bug]
    fixed_in_later_streams: set[int]  # and not known to be in this one


def answer(request: Request, question: Question) -> Answer | None:
    version = request.asked_version(question)
    if version is None or not question.versions:
        return None
    release = request.store.catalogue.release(version)
    if question.asks_for_fix and not question.keywords and (release or version.is_release):
        search, erratum = request.search(), release.erratum if release else None
        fixes = erratum_list(search, erratum, version) if erratum else _fixes_of(search, version)
        return request.page(fixes, "a release's fixes")
    listing = request.narrowed(question, lambda search: version_list(search, version, request.cluster))
    may_be_a_fault = question.keywords and not product_named(" ".join(question.keywords))
    if not listing.total and may_be_a_fault and (question.has_symptom or request.matched.results):
        return request.matched
    page = request.page(listing, "a version")
    if not listing.total and isinstance(page.subject, VersionBugs):
        searched = replace(page.subject, keywords=question.keywords)
        return NothingKnown(searched=searched, version=page.version, explanation=page.explanation)
    first = page.results[0]
    is_found = first.group is not Group.SERIOUS_ANYWHERE  # else the platform has no bug of its own
    return replace(page, bare_version=is_found and question.is_just_a_version(first.bug.title))


def version_list(search: Search, version: Version, cluster: Cluster | None = None) -> BugList:
    """The version's bugs on the search's topic. `cluster` counts only if it runs this version."""
    store, catalogue = search.store, search.store.catalogue
    cluster = cluster if cluster and cluster.version == str(version) else None
    ranking = Ranking.of(cluster or Cluster(version=str(version)), search.keywords)
    # A layered product has few notes, and most do not say since when the bug was there.
    is_wide = bool(version.product and search.keywords)
    known = store.bugs.remembered(("open", version, is_wide), lambda: _open_bugs(store, version, is_wide))
    # Unless they are searched for, a version's many CVEs would crowd out its faults.
    candidates = known.bugs | known.cves if search.keywords else known.bugs
    groups = _grouped(_that_may_apply(store, candidates, cluster), search, ranking)
    others = len(search.narrow(known.fixed_in_later_streams))
    product = None if version.product else _separate_product(search.keywords, catalogue)
    enough = 1 if search.platform else _SHORT_LIST
    if search.keywords and not product and sum(map(len, groups.values())) < enough:
        farther = _farther(search, version, candidates)
        others -= len(known.fixed_in_later_streams.intersection(farther))
        groups |= {Group.NOT_KNOWN_FIXED: ranking.ranked(farther.values())} if farther else {}
    listed = [bug for bugs in groups.values() for bug in bugs]
    serious = [bug for bug in listed if ranking.is_serious(bug)]
    newest, release = catalogue.newest(version), catalogue.release(version)
    is_placed = version.is_release and newest is not None
    subject = VersionBugs(
        str(version),
        search.keywords,
        _newest(version, catalogue),
        serious=frozenset(bug.id for bug in serious),
        platform=search.platform,
        product=product,
        update=_best_update(serious, version, catalogue, cluster.channel if cluster else ""),
        support=None if version.product else store.life_cycles.openshift(version),
        has_lead=len(listed) <= _SHORT_LIST or Signal.REPORTED_HERE in ranking.signals(listed[0]),
        is_candidate=is_placed and release is not None and not release.shipped,
        is_too_new=is_placed and release is None and version > (newest or version),
        open_cves=0 if search.keywords else len(known.cves),
        fixed_in_later_streams=others,
        gaps=notes_gaps([max(newest or version, version)], catalogue),
    )
    return BugList(subject, groups, version)


def _open_bugs(store: Store, version: Version, with_later_fixes: bool) -> _OpenBugs:
    """The bugs that were seen or fixed in the version's stream, or on both sides of it, and that it has."""
    bugs, catalogue, stream = store.bugs, store.catalogue, version.stream
    fixed_later = bugs.fixed_after(stream)
    around = fixed_later if with_later_fixes else bugs.seen_before(stream) & fixed_later
    near = bugs.seen_in(stream) | bugs.fixed_in(stream) | around
    found = _OpenBugs({}, {}, fixed_later - near)
    for family in sorted(near):
        bug = bugs.get(family)
        if bug.kind is Kind.CVE:
            if _is_exposed(bug, version, catalogue):
                found.cves[family] = bug
        elif Timeline(bug.facts, catalogue).may_affect(version) and not _is_tip(bug):
            found.bugs[family] = bug
    return found


def _farther(search: Search, version: Version, near: Collection[int]) -> dict[int, Bug]:
    """The search's other hits that the version may have, though nothing ties them to its stream."""
    store = search.store
    bugs = {family: store.bugs.get(family) for family in search.hits[:_MOST_FALLBACKS] if family not in near}
    return {
        family: bug
        for family, bug in bugs.items()
        if _is_exposed(bug, version, store.catalogue) and not _is_tip(bug)
    }


def _separate_product(keywords: Sequence[str], catalogue: Catalogue) -> SeparateProduct | None:
    product = product_named(" ".join(keywords))
    if product is None or product.is_part_of_openshift:
        return None
    streams = catalogue.streams_of_product(product.key)
    return SeparateProduct(product.name, str(catalogue.newest(streams[-1])) if streams else "")


def _is_tip(bug: Bug) -> bool:
    """Whether it is advice saved from Slack, which names neither a tracker's bug nor a fix."""
    return bug.source is Source.TEAM and not (bug.facts.fixes or is_tracker_id(bug.id))


def _that_may_apply(store: Store, bugs: dict[int, Bug], cluster: Cluster | None) -> dict[int, Bug]:
    """The bugs, less the update risks whose rules spare the cluster."""
    if cluster is None:
        return bugs
    registration = Fleet(store).registration_of(cluster)
    return {
        family: bug
        for family, bug in bugs.items()
        if not bug.facts.rules or evaluate_bug(bug, registration).applies is not Applies.NO
    }


def _grouped(bugs: dict[int, Bug], search: Search, ranking: Ranking) -> dict[Group | None, list[Bug]]:
    """The bugs that the search asks for, each group ranked by harm."""
    groups: dict[Group, list[Bug]] = {group: [] for group in Group}
    for family, bug in bugs.items():
        if group := _group(family, bug, search, ranking):
            groups[group].append(bug)
    return {group: ranking.ranked(members) for group, members in groups.items() if members}


def _group(family: int, bug: Bug, search: Search, ranking: Ranking) -> Group | None:
    if not search.finds(family, bug):
        is_general = search.platform and not platforms_of(bug) and bug.kind is not Kind.CVE
        return Group.SERIOUS_ANYWHERE if is_general and ranking.is_serious(bug) else None
    if not ranking.concerns(bug):
        return Group.NICHE
    if search.platform:
        return Group.ON_PLATFORM
    if not search.is_on_topic(bug):
        return Group.IN_PASSING
    return Group.SERIOUS if ranking.is_serious(bug) else Group.LESS_SERIOUS


def _best_update(
    serious: Sequence[Bug], version: Version, catalogue: Catalogue, channel: str
) -> BestUpdate | None:
    """The last release of the stream in the reader's channel, which has the fixes of all before it."""
    path = channel_path(catalogue, version, version, channel)
    offered = None if version.product else path.newest(version)
    release = offered or catalogue.newest(version)
    if release is None or release <= version:
        return None
    fixed = sum(Timeline(bug.facts, catalogue).status(release).is_clear for bug in serious)
    return BestUpdate(str(release), path.names[0] if offered else "", fixed)


def _fixes_of(search: Search, release: Version) -> BugList:
    """The bugs that a release with no known erratum fixes."""
    bugs = search.bugs(search.store.bugs.fixed_in(release))
    own = [bug for bug in bugs if any(fix.version == str(release) for fix in bug.facts.fixes)]
    gaps = notes_gaps([release], search.store.catalogue)
    return BugList(ReleaseFixes(str(release), gaps=gaps), {None: Ranking().ranked(own)}, release)


def _is_exposed(bug: Bug, version: Version, catalogue: Catalogue) -> bool:
    return bug.kind.has_versions and Timeline(bug.facts, catalogue).status(version) in EXPOSED


def _newest(version: Version, catalogue: Catalogue) -> NewestRelease | None:
    newest = catalogue.newest(version)
    release = catalogue.release(newest) if newest else None
    return NewestRelease(str(release.version), release.erratum, release.date) if release else None
