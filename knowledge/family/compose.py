"""Reads the reports of a family as one bug. The result does not depend on the order they come in."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from knowledge.family.fixes import family_fixes
from knowledge.family.summary import ENTRY_SOURCES, ReportSummary, is_tracker_id
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts, Fix, Mention, Quote, Step
from knowledge.model.records import Advisory, Kind, Source
from knowledge.text.ids import bug_url
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version, in_order

_Sourced = TypeVar("_Sourced", Quote, Step, Mention, Fix)

# Whose title, kind and link a family takes. A tracker's title says more than a note's first sentence.
_PRECEDENCE = (
    *ENTRY_SOURCES,
    Source.UPDATE_RISKS,
    Source.RUNBOOKS,
    Source.JIRA,
    Source.BUGZILLA,
    Source.GITHUB,
    Source.THREAD,
    Source.RELEASE_NOTES,
)
_PUBLISHED = (Source.RELEASE_NOTES, Source.UPDATE_RISKS, Source.RUNBOOKS)


def compose(members: Iterable[ReportSummary], advisories: Sequence[Advisory], catalogue: Catalogue) -> Bug:
    """`advisories` are those that list any of the members' ids."""
    cards = sorted(members, key=_precedence)
    lead = cards[0]
    shown = _shown_id(cards)
    cards = [_cited(card, shown) for card in cards]
    others = [name for card in cards for name in card.names if name.lower() != shown.lower()]
    return Bug(
        id=shown,
        aliases=tuple(dict.fromkeys(others)),
        keys=tuple(card.key for card in cards),
        source=lead.source,
        kind=lead.kind,
        title=lead.title or next(iter(lead.facts.error_lines), shown),
        url=_link(cards, shown),
        facts=_facts(cards, tuple(family_fixes(cards, advisories, catalogue)), catalogue),
        author=lead.author,
    )


def _precedence(card: ReportSummary) -> tuple[bool, bool, int, bool, str]:
    """Originals before duplicates, fixes before known issues, and the oldest id before its backports."""
    blocked_edge = card.source == Source.UPDATE_RISKS and card.kind != Kind.UPDATE_RISK  # has only a remark
    rank = len(_PRECEDENCE) if blocked_edge else _PRECEDENCE.index(card.source)
    return not card.title, card.duplicate, rank, card.kind == Kind.KNOWN_ISSUE, _numerically(card.key)


def _numerically(text: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text)


def _shown_id(cards: Sequence[ReportSummary]) -> str:
    """A tracker's id if there is one. But a risk keeps the name that routes and `oc adm upgrade` give it."""
    if cards[0].kind == Kind.UPDATE_RISK:
        return cards[0].id
    own = (name for card in cards for name in (card.ids if card.source in ENTRY_SOURCES else [card.id]))
    return next(filter(is_tracker_id, own), cards[0].id)


def _link(cards: Sequence[ReportSummary], shown: str) -> str | None:
    """A Bugzilla export that names no site may be anyone's, so its id alone tells nothing."""
    lead = cards[0]
    is_exported = any(card.id == shown and card.source == Source.BUGZILLA for card in cards)
    links = [
        lead.url if lead.source in (*ENTRY_SOURCES, Source.UPDATE_RISKS) else None,
        *(card.url for card in cards if card.id == shown),
        None if is_exported else bug_url(shown),
        *(card.url for card in cards),
    ]
    return next(filter(None, links), None)


def _cited(card: ReportSummary, shown: str) -> ReportSummary:
    """Makes "comment 2" say whose, where the reader would look for it in the wrong report."""
    if card.id == shown or not is_tracker_id(card.id) or card.source in (*ENTRY_SOURCES, *_PUBLISHED):
        return card

    def cite(fact: _Sourced) -> _Sourced:
        return replace(fact, source=f"{card.id} {fact.source}".strip())

    facts = card.facts
    cited = replace(
        facts,
        cause=facts.cause and cite(facts.cause),
        impact=facts.impact and cite(facts.impact),
        checks=tuple(map(cite, facts.checks)),
        steps=tuple(map(cite, facts.steps)),
        seen=tuple(map(cite, facts.seen)),
        introduced=tuple(map(cite, facts.introduced)),
        unaffected=tuple(map(cite, facts.unaffected)),
        fixes=tuple(map(cite, facts.fixes)),
    )
    return replace(card, facts=cited)


def _facts(cards: Sequence[ReportSummary], fixes: tuple[Fix, ...], catalogue: Catalogue) -> Facts:
    # A backport closed as not a bug says nothing against the original, and its reasons are not the cause.
    standing = [card for card in cards if not card.facts.dismissed and card.title and not card.duplicate]
    dismissed = "" if standing or (fixes and len(cards) > 1) else _dismissal(cards)
    told = [card.facts for card in cards]
    return Facts(
        cause=_best_quote(cards, lambda facts: facts.cause),
        impact=_best_quote(_without_retellings(cards), lambda facts: facts.impact),
        condition=_condition(cards),
        checks=_best_steps(cards, lambda facts: facts.checks),
        steps=_best_steps(cards, lambda facts: facts.steps),
        error_lines=tuple(dict.fromkeys(line for facts in told for line in facts.error_lines)),
        component=next((facts.component for facts in told if facts.component), ""),
        platforms=next((facts.platforms for facts in told if facts.platforms), ()),
        openshift=any(facts.openshift for facts in told) or any(fix.version for fix in fixes),
        seen=_once_each(mention for card in cards for mention in _still_seen(card, fixes, catalogue)),
        introduced=_versions_told(cards, lambda facts: facts.introduced),
        unaffected=_versions_told(cards, lambda facts: facts.unaffected),
        listed=in_order(version for facts in told for version in facts.listed),
        fixes=fixes,
        dismissed=dismissed,
    )


def _dismissal(cards: Sequence[ReportSummary]) -> str:
    """A duplicate's dismissal says only that the bug is tracked elsewhere."""
    return next((card.facts.dismissed for card in cards if card.facts.dismissed and not card.duplicate), "")


def _trust(card: ReportSummary, source: str) -> tuple[int, bool]:
    """An entry, then published text, then comments; lower is better."""
    if card.source in ENTRY_SOURCES:
        return 0, False
    published = card.source in _PUBLISHED or "doc text" in source.lower()
    return 1 if published else 2, card.duplicate or bool(card.facts.dismissed)


def _best_quote(cards: Sequence[ReportSummary], pick: Callable[[Facts], Quote | None]) -> Quote | None:
    quotes = [(_trust(card, quote.source), quote) for card in cards if (quote := pick(card.facts))]
    return min(quotes, key=lambda pair: (pair[0], pair[1].suspected))[1] if quotes else None


def _without_retellings(cards: Sequence[ReportSummary]) -> list[ReportSummary]:
    """Backports' notes tell one story in other sentences: one's impact would repeat another's cause."""
    notes = [card for card in cards if card.source == Source.RELEASE_NOTES and card.kind == Kind.BUG]
    teller = next((card for card in notes if card.facts.cause), None)
    return [card for card in cards if teller is None or card is teller or card not in notes]


def _best_steps(
    cards: Sequence[ReportSummary], pick: Callable[[Facts], tuple[Step, ...]]
) -> tuple[Step, ...]:
    """One report's steps, whole: two procedures mixed would be neither."""
    lists = [(_trust(card, steps[0].source), steps) for card in cards if (steps := pick(card.facts))]
    return min(lists, key=lambda pair: (pair[0], pair[1][0].untried))[1] if lists else ()


def _condition(cards: Sequence[ReportSummary]) -> str:
    risks = [card for card in cards if card.facts.listed]
    if cards[0] in risks and not all(card.facts.condition for card in risks):
        return ""  # one of the risks applies to every cluster
    return next((card.facts.condition for card in cards if card.facts.condition), "")


def _versions_told(
    cards: Sequence[ReportSummary], pick: Callable[[Facts], tuple[Mention, ...]]
) -> tuple[Mention, ...]:
    """An entry's word replaces what was mined, which is how a team corrects it."""
    written = [card for card in cards if card.source in ENTRY_SOURCES and pick(card.facts)]
    return _once_each(mention for card in written or cards for mention in pick(card.facts))


def _still_seen(card: ReportSummary, fixes: Sequence[Fix], catalogue: Catalogue) -> Sequence[Mention]:
    """Notes carry known issues over from stream to stream, even into the release that fixes them."""
    if card.source != Source.RELEASE_NOTES:
        return card.facts.seen
    fixed = filter(None, (Version.parse(fix.version or "") for fix in fixes))
    openings = [version for version in fixed if version == catalogue.first(version)]
    never_had_it = {str(version) for opening in openings for version in (opening, opening.stream)}
    return [mention for mention in card.facts.seen if mention.version not in never_had_it]


def _once_each(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    first: dict[str, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.version, mention)
    return tuple(first[version] for version in in_order(first))
