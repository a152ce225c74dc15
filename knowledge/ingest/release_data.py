"""Stores releases, advisories and update graphs, and logs what is new in them."""

from collections.abc import Sequence

from knowledge.ingest.merging import merge_release_data
from knowledge.ingest.new_fixes import log_new_fixes
from knowledge.model.facts import Fix
from knowledge.model.records import Advisory
from knowledge.store import Store
from knowledge.store.releases import ReleaseData
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version


def store_release_data(store: Store, records: Sequence[tuple[ReleaseData, str]], *, news: bool) -> None:
    """Each record comes with its origin. Call inside `writing(db)`."""
    if not news:
        _put(store, records)
        return
    bugs = store.bugs
    listed = (bug for record, _ in records if isinstance(record, Advisory) for bug in record.bugs)
    families = sorted({family for bug in listed if (family := bugs.family_of(bug)) is not None})
    summaries = [list(bugs.members(family).values()) for family in families]
    before = [bugs.fixes(members) for members in summaries]
    shipped = _shipped(store.catalogue)
    _put(store, records)
    for version in sorted(_shipped(store.catalogue) - shipped):
        store.news.add(None, Fix(str(version)))
    for members, fixes in zip(summaries, before, strict=True):
        log_new_fixes(store, members, fixes)


def _put(store: Store, records: Sequence[tuple[ReleaseData, str]]) -> None:
    for record, origin in records:
        stored = store.releases.stored(record)
        if (merged := merge_release_data(stored, record)) != stored:
            store.releases.put(merged, origin)


def _shipped(catalogue: Catalogue) -> set[Version]:
    return {version for stream in catalogue.streams for version in catalogue.shipped_in(stream)}
