"""Turns what a family's reports say about fixes into one shipped fix a stream."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from operator import itemgetter

from msgspec.structs import replace

from knowledge.family.summary import ReportSummary
from knowledge.model.facts import Fix
from knowledge.model.records import Advisory, Kind, Source
from knowledge.sources.registry import traits
from knowledge.text.ids import erratum_key
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.products import versioned_product
from knowledge.versions.version import Version, stream_of


def family_fixes(
    members: Collection[ReportSummary], advisories: Iterable[Advisory], catalogue: Catalogue
) -> list[Fix]:
    """A family's fixes, oldest first, and then the errata whose release is not known.

    In each stream an entry decides, then published text, then the trackers, then the advisories' lists. A
    bundled entry on an update risk comes last.
    """
    entries = [member for member in members if member.traits.curated and not member.is_bundled_risk]
    written = [fix for member in entries for fix in _resolved(member, catalogue)]
    mined = [member for member in members if not member.traits.curated]
    guarded = {guard.version for guard in family_guards(members, catalogue)} - {None}
    listed = [resolve(Fix(erratum=advisory.id, source="advisory"), catalogue) for advisory in advisories]
    published = _reported([member for member in mined if member.traits.published], catalogue)
    tracked = _reported([member for member in mined if not member.traits.published], catalogue)
    tiers = (
        _one_a_stream(written, max),
        _one_a_stream(published, max),
        _one_a_stream([fix for fix in tracked if fix.version not in guarded], max),
        _one_a_stream([fix for fix in listed if fix.version not in guarded], min),
        _one_a_stream(_bundled_risk_fixes(members, catalogue), max),
    )
    fixes = _one_a_stream([fix for tier in tiers for fix in tier], itemgetter(0))
    product = versioned_product(family_product(members))
    fixes = [fix for fix in fixes if _is_of_product(fix.version, product)]
    if flagged := [fix for one in mined if one.traits.lists_releases for fix in _resolved(one, catalogue)]:
        noted = [fix for one in mined if one.traits.note for fix in _resolved(one, catalogue)]
        fixes = [fix if fix in written else _with_disagreement(fix, flagged, noted) for fix in fixes]
    if cves := [member for member in mined if member.kind is Kind.CVE]:
        every = [*listed, *(fix for member in cves for fix in _resolved(member, catalogue))]
        return [_with_later_errata(fix, every) for fix in fixes]
    return fixes


def family_product(members: Iterable[ReportSummary]) -> str:
    """The layered product that a family's bug is in, if any. Release notes have the last word."""
    named = [one for one in members if one.facts.product or one.traits.note or one.traits.lists_releases]
    best = min(named, key=lambda one: (not one.traits.note, not one.facts.product, one.key), default=None)
    return best.facts.product if best else ""


def _is_of_product(version: str | None, product: str) -> bool:
    """Whether a version, if there is one, is this product's."""
    parsed = Version.parse(version or "")
    return parsed is None or parsed.product == product


def _resolved(member: ReportSummary, catalogue: Catalogue) -> list[Fix]:
    return [resolve(fix, catalogue, member.source) for fix in member.facts.fixes]


def _bundled_risk_fixes(members: Collection[ReportSummary], catalogue: Catalogue) -> list[Fix]:
    """The fixes in bundled entries on update risks, without those that the synced risk has outdated."""
    is_synced = any(member.is_complete_risk for member in members)
    flagged = [release for one in members if one.traits.lists_releases for release in one.facts.listed]
    return [
        fix
        for member in members
        if member.is_bundled_risk
        for fix in _resolved(member, catalogue)
        if not (fix.unflags and is_synced) and not any(has_fix(release, fix) for release in flagged)
    ]


def has_fix(release: str, fix: Fix) -> bool:
    """Whether a release is the fixed one, or a later one of the same stream."""
    version, fixed = Version.parse(release), Version.parse(fix.version or "")
    return bool(version and fixed and version.stream == fixed.stream and version >= fixed)


def _reported(members: Iterable[ReportSummary], catalogue: Catalogue) -> list[Fix]:
    """Each id's fix in each stream.

    Where one id has two, the note was repeated, and the earlier counts. Where a risk names two, or two ids
    have one each, the first fell short, and the later counts.
    """
    by_id: dict[str, list[Fix]] = defaultdict(list)
    for member in members:
        fixes = _resolved(member, catalogue)
        by_id[member.id] += _one_a_stream(fixes, max) if member.traits.lists_releases else fixes
    return [fix for fixes in by_id.values() for fix in _one_a_stream(fixes, min)]


def _with_disagreement(fix: Fix, flagged: Iterable[Fix], noted: Iterable[Fix]) -> Fix:
    """Adds the graph's last fix in the fix's stream, and that of the notes, if they differ."""

    def last(fixes: Iterable[Fix]) -> Version | None:
        versions = filter(None, (Version.parse(one.version or "") for one in fixes))
        return max((one for one in versions if one.stream == stream_of(fix.version)), default=None)

    by_graph, by_notes = last(flagged), last(noted)
    if by_graph is None or by_notes is None or by_graph == by_notes:
        return fix
    return replace(fix, by_graph=str(by_graph), by_notes=str(by_notes))


def _with_later_errata(fix: Fix, every: Iterable[Fix]) -> Fix:
    """Adds a stream's later errata to its fix.

    A library's CVE is fixed component by component, over several releases of a stream.
    """
    first = Version.parse(fix.version or "")
    versions = filter(None, (Version.parse(other.version or "") for other in every))
    later = [version for version in versions if first and version.stream == first.stream and version > first]
    if not later or fix.caveat or not first or first.is_stream:
        return fix
    return replace(fix, caveat=f"fixes it in some components, and releases up to {max(later)} in others")


def family_guards(members: Iterable[ReportSummary], catalogue: Catalogue) -> list[Fix]:
    """The first change in each stream that only blocks an update or adds a warning."""
    guards = [resolve(guard, catalogue, member.source) for member in members for guard in member.facts.guards]
    return _one_a_stream(guards, min)


def resolve(fix: Fix, catalogue: Catalogue, source: Source | None = None) -> Fix:
    """A fix with whichever of release and erratum the catalogue can add, and no release that did not ship."""
    version = Version.parse(fix.version or "")
    if fix.erratum:
        version = _release_with(fix.erratum, version, catalogue, source)
    elif version and version.is_stream and source and traits(source).note:
        version = catalogue.first(version)
    if version and version.is_prerelease:
        version = version.with_patch(version.patch)
    planned = version
    if version and version.is_release:
        version = catalogue.shipped_from(version)
    known = catalogue.release(version) if version else None
    usual = known.erratum if known else None
    erratum = (fix.erratum or usual) if version == planned else (usual or fix.erratum)
    return replace(
        fix,
        version=str(version) if version else None,
        erratum=catalogue.spelling(erratum) if erratum else None,
    )


def _release_with(
    erratum: str, stated: Version | None, catalogue: Catalogue, source: Source | None
) -> Version | None:
    """The release of a fix.

    An erratum is harder evidence than a version mined from a thread, but not than one written as such.
    """
    deliberate = source and (traits(source).curated or traits(source).published)
    if stated and ((deliberate and stated.is_release) or stated in catalogue.releases_of(erratum)):
        return stated
    return catalogue.release_of(erratum) or stated


def _one_a_stream(fixes: Sequence[Fix], choose: Callable[[list[Version]], Version]) -> list[Fix]:
    """Keeps one fix for each stream.

    `choose` picks among a stream's releases, which it gets in the order of `fixes`.
    """
    if not fixes:  # as in most tiers of most families
        return []
    streams: dict[Version, dict[Version, list[Fix]]] = defaultdict(lambda: defaultdict(list))
    for fix in fixes:
        if version := Version.parse(fix.version or ""):
            streams[version.stream][version].append(fix)
    placed = [_choose(streams[stream], stream, choose) for stream in sorted(streams)]
    told = {erratum_key(fix.erratum) for fix in fixes if fix.erratum and fix.version}
    unplaced: dict[str, Fix] = {}
    for fix in fixes:
        if fix.erratum and erratum_key(fix.erratum) not in told:
            unplaced.setdefault(erratum_key(fix.erratum), fix)
    return placed + [unplaced[key] for key in sorted(unplaced)]


def _choose(
    fixes: dict[Version, list[Fix]], stream: Version, choose: Callable[[list[Version]], Version]
) -> Fix:
    """Picks one of a stream's fixes.

    A release beats a mere stream. What the chosen fix leaves out, another account of it may give.
    """
    version = choose([version for version in fixes if version != stream] or [stream])
    accounts = [*fixes[version], *fixes.get(stream, ())]
    return replace(
        accounts[0],
        erratum=next((fix.erratum for fix in accounts if fix.erratum), None),
        caveat=next((fix.caveat for fix in accounts if fix.caveat), ""),
        is_partial=next((fix.is_partial for fix in accounts if fix.caveat), False),
        unflags=all(fix.unflags for fix in fixes[version]),
    )
