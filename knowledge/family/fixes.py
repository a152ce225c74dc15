"""Turns what a family's reports say about fixes into one shipped fix a stream."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from knowledge.facts import Fix
from knowledge.family.card import ENTRY_SOURCES, Card
from knowledge.ids import erratum_key
from knowledge.records import Advisory, Source
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_PUBLISHED = (Source.RELEASE_NOTES, Source.UPDATE_RISKS)


def family_fixes(cards: Iterable[Card], advisories: Iterable[Advisory], catalogue: Catalogue) -> list[Fix]:
    """Oldest first; then the errata whose release is not known.

    In each stream an entry decides. Otherwise it is the earliest release that any source names,
    except for an update risk, which names several when its first fix fell short.
    """
    ranked = [(2, resolve(Fix(erratum=advisory.id, source="advisory"), catalogue)) for advisory in advisories]
    for card in cards:
        fixes = [resolve(fix, catalogue, card.source) for fix in card.facts.fixes]
        if card.source == Source.UPDATE_RISKS:
            fixes = _last_in_each_stream(fixes)
        ranked += [(0 if card.source in ENTRY_SOURCES else 1, fix) for fix in fixes]
    return _one_a_stream(ranked)


def resolve(fix: Fix, catalogue: Catalogue, source: Source | None = None) -> Fix:
    """A fix with whichever of release and erratum the catalogue can add, and no release that did not ship."""
    version = Version.parse(fix.version or "")
    if fix.erratum:
        version = _release_with(fix.erratum, version, catalogue, source)
    elif version and version.is_stream and source == Source.RELEASE_NOTES:
        version = catalogue.first(version)
    if version and version.suffix and not version.is_build:
        version = Version(version.major, version.minor, version.patch)  # a prerelease leads to its release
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
    """An erratum is harder evidence than a version mined from a thread, but not than one written as such."""
    deliberate = source in ENTRY_SOURCES or source in _PUBLISHED
    if stated and ((deliberate and stated.is_release) or stated in catalogue.releases_of(erratum)):
        return stated
    return catalogue.release_of(erratum) or stated


def _last_in_each_stream(fixes: Sequence[Fix]) -> list[Fix]:
    placed = [(version, fix) for fix in fixes if (version := Version.parse(fix.version or ""))]
    return list({version.stream: fix for version, fix in sorted(placed, key=lambda pair: pair[0])}.values())


def _one_a_stream(ranked: Sequence[tuple[int, Fix]]) -> list[Fix]:
    placed = [(rank, version, fix) for rank, fix in ranked if (version := Version.parse(fix.version or ""))]
    # A release beats a mere stream, and a whole fix one with a caveat.
    placed.sort(
        key=lambda item: (item[0] > 0, not item[1].is_release, bool(item[2].caveat), item[1], item[0])
    )
    chosen: dict[Version, Fix] = {}
    for _, version, fix in placed:
        best = chosen.setdefault(version.stream, fix)
        if not best.erratum and fix.version in (best.version, str(version.stream)):
            chosen[version.stream] = replace(best, erratum=fix.erratum)
    told = {erratum_key(fix.erratum) for _, _, fix in placed if fix.erratum}
    unplaced: dict[str, Fix] = {}
    for _, fix in sorted(ranked, key=lambda item: item[0]):
        if fix.erratum and erratum_key(fix.erratum) not in told:
            unplaced.setdefault(erratum_key(fix.erratum), fix)
    return [chosen[stream] for stream in sorted(chosen)] + [unplaced[key] for key in sorted(unplaced)]
