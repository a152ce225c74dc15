"""Reads the reports of a family as one bug. The result does not depend on the order they come in."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from knowledge.family.fixes import family_fixes, family_guards, family_product, has_fix
from knowledge.family.summary import ReportSummary, is_tracker_id
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts, Fix, Harm, Mention, Quote, Step
from knowledge.model.records import Advisory, Kind, Source
from knowledge.text.ids import bug_url
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.products import versioned_product
from knowledge.versions.version import Version, in_order, stream_of

_Sourced = TypeVar("_Sourced", Quote, Step, Mention, Fix)


def compose(family: Iterable[ReportSummary], advisories: Sequence[Advisory], catalogue: Catalogue) -> Bug:
    """Merges a family's reports into one bug. `advisories` are those that list any of their ids."""
    members = sorted(family, key=_precedence)
    lead = members[0]
    shown = _shown_id(members)
    product = versioned_product(family_product(members))
    members = [_cited(_within(member, product), shown) for member in members]
    others = [name for member in members for name in member.names if name.lower() != shown.lower()]
    return Bug(
        id=shown,
        aliases=tuple(dict.fromkeys(others)),
        keys=tuple(member.key for member in members),
        source=lead.source,
        kind=lead.kind,
        title=lead.title or next(iter(lead.facts.error_lines), shown),
        url=_link(members, shown),
        facts=_facts(members, tuple(family_fixes(members, advisories, catalogue)), catalogue),
        author=lead.author,
    )


def _precedence(member: ReportSummary) -> tuple[bool, bool, float, bool, str]:
    """A sort key: originals before duplicates, fixes before known issues, and the oldest id first."""
    blocked_edge = member.traits.lists_releases and member.kind != Kind.UPDATE_RISK  # has only a remark
    rank = math.inf if blocked_edge else member.traits.precedence
    return not member.title, member.duplicate, rank, member.kind == Kind.KNOWN_ISSUE, _numerically(member.key)


def _numerically(text: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text)


def _shown_id(members: Sequence[ReportSummary]) -> str:
    """A tracker's id if there is one. But a risk keeps the name that routes and `oc adm upgrade` give it."""
    if any(one.kind == Kind.UPDATE_RISK and one.id.lower() == members[0].id.lower() for one in members):
        return members[0].id
    own = (name for member in members for name in (member.ids if member.traits.curated else [member.id]))
    return next(filter(is_tracker_id, own), members[0].id)


def _link(members: Sequence[ReportSummary], shown: str) -> str | None:
    """The bug's link. A Bugzilla export that names no site may be anyone's, so its id alone tells nothing."""
    lead = members[0]
    is_exported = any(member.id == shown and member.traits.any_site for member in members)
    links = [
        lead.url if lead.traits.curated or lead.traits.lists_releases else None,
        *(member.url for member in members if member.id == shown),
        None if is_exported else bug_url(shown),
        *(member.url for member in members),
    ]
    return next(filter(None, links), None)


def _within(member: ReportSummary, product: str) -> ReportSummary:
    """A report without other products' versions, such as the OpenShift that an operator's bug was seen on."""
    if versioned_product(member.facts.product) == product:
        return member
    return replace(member, facts=replace(member.facts, seen=(), introduced=(), unaffected=(), listed=()))


def _cited(member: ReportSummary, shown: str) -> ReportSummary:
    """Prefixes a source such as "comment 2" with its report's id, where the bug is shown under another."""
    if member.id == shown or not is_tracker_id(member.id) or member.traits.curated:
        return member
    if member.traits.published:
        return _with_own_id(member) if member.facts.product else member

    def cite(fact: _Sourced) -> _Sourced:
        return replace(fact, source=f"{member.id} {fact.source}".strip())

    facts = member.facts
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
        guards=tuple(map(cite, facts.guards)),
    )
    return replace(member, facts=cited)


def _with_own_id(note: ReportSummary) -> ReportSummary:
    """Puts a note's id on its fix. A product's users know a backport by its id in their stream."""
    fixes = tuple(replace(fix, bug=note.id) for fix in note.facts.fixes)
    return replace(note, facts=replace(note.facts, fixes=fixes))


def _facts(members: Sequence[ReportSummary], fixes: tuple[Fix, ...], catalogue: Catalogue) -> Facts:
    # A backport closed as not a bug says nothing against the original, and its reasons are not the cause.
    valid = [
        member for member in members if not member.facts.dismissed and member.title and not member.duplicate
    ]
    dismissed = "" if valid or (fixes and len(members) > 1) else _dismissal(members)
    noted = fixes if any(member.traits.note for member in members) else ()
    told = [member.facts for member in members]
    return Facts(
        cause=_best_quote(members, lambda facts: facts.cause),
        impact=_impact(members),
        condition=_condition(members),
        checks=_best_steps(members, lambda facts: facts.checks),
        steps=_steps(members),
        error_lines=tuple(dict.fromkeys(line for facts in told for line in facts.error_lines)),
        component=next((facts.component for facts in told if facts.component), ""),
        platforms=next((facts.platforms for facts in told if facts.platforms), ()),
        openshift=any(facts.openshift for facts in told) or any(fix.version for fix in fixes),
        seen=_once_each(mention for member in members for mention in _still_seen(member, noted, catalogue)),
        introduced=_stated_versions(members, lambda facts: facts.introduced),
        unaffected=_stated_versions(members, lambda facts: facts.unaffected),
        listed=_listed(members),
        fixes=fixes,
        guards=tuple(family_guards(members, catalogue)),
        dismissed=dismissed,
        rules=tuple(dict.fromkeys(rule for facts in told for rule in facts.rules)),
        patterns=tuple(dict.fromkeys(pattern for facts in told for pattern in facts.patterns)),
        severity=next((facts.severity for facts in told if facts.severity), ""),
        product=family_product(members),
        cases=next((facts.cases for facts in told if facts.cases), ()),
        tasks=next((facts.tasks for facts in told if facts.tasks), ()),
        role=next((facts.role for facts in told if facts.role), None),
        harms=tuple(harm for harm in Harm if any(harm in facts.harms for facts in told)),
        areas=tuple(sorted({area for facts in told for area in facts.areas})),
        scopes=_scopes(members),
        on_arrival=told[0].on_arrival,
    )


def _scopes(members: Sequence[ReportSummary]) -> tuple[str, ...]:
    """An entry's scopes, or else those that half of the reports name: one note may just give an example."""
    if members[0].traits.curated:
        return members[0].facts.scopes
    named = Counter(scope for member in members for scope in member.facts.scopes)
    return tuple(sorted(scope for scope, count in named.items() if 2 * count >= len(members)))


def _dismissal(members: Sequence[ReportSummary]) -> str:
    """Why the bug was closed as not a bug. A duplicate's reason does not count."""
    return next(
        (member.facts.dismissed for member in members if member.facts.dismissed and not member.duplicate), ""
    )


def _trust(member: ReportSummary, source: str) -> tuple[int, bool]:
    """A sort key for facts: a team's entry, then a bundled one, then published text, then comments."""
    if member.traits.curated:
        return 0, member.source is Source.STARTER
    published = member.traits.published or "doc text" in source.lower()
    return 1 if published else 2, member.duplicate or bool(member.facts.dismissed)


def _best_quote(members: Sequence[ReportSummary], pick: Callable[[Facts], Quote | None]) -> Quote | None:
    quotes = [(_trust(member, quote.source), quote) for member in members if (quote := pick(member.facts))]
    return min(quotes, key=lambda pair: (pair[0], pair[1].suspected))[1] if quotes else None


def _impact(members: Sequence[ReportSummary]) -> Quote | None:
    """A declared risk's own message comes before its bundled entry's, since plans quote it."""
    is_declared = any(one.traits.lists_releases and one.facts.listed and one.facts.impact for one in members)
    kept = [member for member in members if not (is_declared and member.is_bundled_risk)]
    return _best_quote(_without_repeated_notes(kept), lambda facts: facts.impact)


def _without_repeated_notes(members: Sequence[ReportSummary]) -> list[ReportSummary]:
    """Keeps one note of a backported fix, since one note's impact would repeat another's cause."""
    notes = [member for member in members if member.traits.note and member.kind == Kind.BUG]
    first = next((member for member in notes if member.facts.cause), None)
    return [member for member in members if first is None or member is first or member not in notes]


def _steps(members: Sequence[ReportSummary]) -> tuple[Step, ...]:
    """The bug's steps.

    What a risk advises before updating comes first, and then the workaround. An entry overrules both.
    """
    risks = [member for member in members if member.kind is Kind.UPDATE_RISK and not member.traits.curated]
    others = [member for member in members if member not in risks]
    overruled = any(member.traits.curated and member.facts.steps for member in others)
    advice = () if overruled else _best_steps(risks, lambda facts: facts.steps)
    return (*advice, *_best_steps(others, lambda facts: facts.steps))


def _best_steps(
    members: Sequence[ReportSummary], pick: Callable[[Facts], tuple[Step, ...]]
) -> tuple[Step, ...]:
    """One report's steps, whole: two procedures mixed would be neither."""
    lists = [(_trust(member, steps[0].source), steps) for member in members if (steps := pick(member.facts))]
    return min(lists, key=lambda pair: (pair[0], pair[1][0].untried))[1] if lists else ()


def _condition(members: Sequence[ReportSummary]) -> str:
    """Who is exposed. A bundled entry may say so even of a risk that is declared for every cluster."""
    lead, risks = members[0], [member for member in members if member.facts.listed]
    for_all = [risk for risk in risks if not risk.facts.condition and not risk.traits.curated]
    # Of a risk that was stored without rules, only the empty condition tells that it always applies.
    if lead in risks and any(not (lead.traits.curated and risk.facts.rules) for risk in for_all):
        return ""
    told = risks if lead in risks else members
    return next((member.facts.condition for member in told if member.facts.condition), "")


def _listed(members: Sequence[ReportSummary]) -> tuple[str, ...]:
    """The releases that have an update risk: a team's list, else the synced one, else the bundled one.

    A channel's graph only adds to the bundled list. What a team calls unaffected or fixed is left out, unless
    that leaves nothing, since a bug with no list is taken to be in every release.
    """
    team = [one.facts for one in members if one.traits.curated and one.source is not Source.STARTER]
    is_synced = any(member.is_complete_risk for member in members)
    others = [member.facts for member in members if not (is_synced and member.is_bundled_risk)]
    lists = [facts for facts in team if facts.listed] or others
    listed = in_order(release for facts in lists for release in facts.listed)
    kept = tuple(release for release in listed if not any(_spares(facts, release) for facts in team))
    return kept or listed


def _spares(facts: Facts, release: str) -> bool:
    """Whether the facts call a release, or its stream, unaffected or fixed."""
    names = (release, str(stream_of(release)))
    return any(one.version in names for one in facts.unaffected) or any(
        has_fix(release, fix) for fix in facts.fixes
    )


def _stated_versions(
    members: Sequence[ReportSummary], pick: Callable[[Facts], tuple[Mention, ...]]
) -> tuple[Mention, ...]:
    """What an entry states replaces what was mined, which is how a team corrects it."""
    written = [member for member in members if member.traits.curated and pick(member.facts)]
    return _once_each(mention for member in written or members for mention in pick(member.facts))


def _still_seen(member: ReportSummary, fixes: Sequence[Fix], catalogue: Catalogue) -> Sequence[Mention]:
    """Leaves out the sightings in a stream whose first release has one of these fixes.

    Notes carry known issues over into the release that fixes them, and a tracker names the release that was
    in development when the bug was found.
    """
    if member.traits.curated:
        return member.facts.seen
    # A release's notes may print, as a known issue, the very bug that it fixes.
    printed = {fix.version for fix in fixes} if member.traits.note else set()
    fixed = filter(None, (Version.parse(fix.version or "") for fix in fixes))
    openings = [version for version in fixed if version == catalogue.first(version)]
    never_had_it = {str(version) for opening in openings for version in (opening, opening.stream)}
    never_had_it |= {f"{opening.stream}.0" for opening in openings}
    return [mention for mention in member.facts.seen if mention.version not in never_had_it | printed]


def _once_each(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    first: dict[str, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.version, mention)
    return tuple(first[version] for version in in_order(first))
