"""Decides which fixes are news: those in a stream where the bug, as a whole, had none."""

from collections.abc import Mapping, Sequence

from knowledge.family.fixes import resolve
from knowledge.family.summary import ReportSummary
from knowledge.model.facts import Fix
from knowledge.store import Store
from knowledge.text.ids import erratum_key
from knowledge.versions.version import stream_of


def log_changed_reports(
    store: Store, cards: Sequence[ReportSummary], former: Mapping[str, ReportSummary | None]
) -> None:
    """`former` has what some of a family's `cards` were a moment ago: None if they are new.

    Both sides of the comparison are of the family as it is now, so that a merge alone gains nothing.
    """
    earlier = [card for now in cards if (card := former.get(now.key, now))]
    log_gains(store, cards, store.bugs.fixes(earlier))
    # Notes can come out before their release is known to have shipped. The log hides these until it is.
    told = {fix.version for card in earlier for fix in card.facts.fixes}
    for card in cards:
        for fix in card.facts.fixes:
            shipped = resolve(fix, store.catalogue, card.source)
            if fix.version not in told and not (shipped.version or shipped.erratum):
                store.news.add(card.key, fix)


def log_gains(store: Store, cards: Sequence[ReportSummary], before: Sequence[Fix]) -> None:
    """Logs the fixes that a family has beyond `before`, each under a report that has it."""
    streams = {stream_of(fix.version) for fix in before} - {None}
    errata = {erratum_key(fix.erratum) for fix in before if fix.erratum}
    for fix in store.bugs.fixes(cards):
        if stream_of(fix.version) not in streams and not (fix.erratum and erratum_key(fix.erratum) in errata):
            bearer = next((card for card in cards if fix in store.bugs.fixes([card])), cards[0])
            store.news.add(bearer.key, fix)
