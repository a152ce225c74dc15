"""Puts together the facts of one report."""

from typing import TypeVar

from msgspec.structs import replace

from knowledge.extract.affected import VersionClaim, VersionRole, find_versions, settle_mentions
from knowledge.extract.cause import find_cause
from knowledge.extract.classifier import fitted
from knowledge.extract.cues import begins, lower
from knowledge.extract.fixes import find_dismissal, find_fixes
from knowledge.extract.harm import with_harm
from knowledge.extract.hazards import with_hazards
from knowledge.extract.impact import find_condition, find_impact
from knowledge.extract.notes import fault_and_outcome, guard_in, read_note
from knowledge.extract.posts import read_posts
from knowledge.extract.remedies import find_steps
from knowledge.extract.scope import find_platforms, is_openshift
from knowledge.extract.scores import score_sentences
from knowledge.logs import topics
from knowledge.model.facts import Case, Facts, Fix, Mention
from knowledge.model.records import Kind, Report
from knowledge.sources.registry import traits
from knowledge.versions.version import Version

_Advice = TypeVar("_Advice", Facts, Case)


def extract(report: Report) -> Facts:
    """Returns the facts that the source states and, where it is silent, those in its prose."""
    if traits(report.source).thread:
        mined = _from_thread(report)
    elif traits(report.source).note:
        mined = _from_note(report)
    else:
        mined = Facts()
    stated = {name: value for name in Facts.__struct_fields__ if (value := getattr(report.stated, name))}
    facts = replace(mined, **stated)
    facts = replace(facts, fixes=tuple(map(_with_extent, facts.fixes)))
    if facts.fixes and (effect := guard_in(report.doc_text)):
        facts = replace(facts, fixes=(), guards=tuple(replace(fix, caveat=effect) for fix in facts.fixes))
    facts = replace(
        _marked(facts), component=facts.component or report.component, cases=tuple(map(_marked, facts.cases))
    )
    return _with_harm(report, facts) if facts.openshift and report.kind.has_versions else facts


def _with_extent(fix: Fix) -> Fix:
    """The fix, marked as partial if its caveat says that it is less than a cure."""
    return replace(fix, is_partial=True) if begins("fixes/limited", lower(fix.caveat)) else fix


def _with_harm(report: Report, facts: Facts) -> Facts:
    """Reads a note whole. Of any other report only the gist counts, since a thread mentions many things."""
    if traits(report.source).note:
        seen = tuple(replace(mention, in_notes=True) for mention in facts.seen)
        return with_harm(replace(facts, seen=seen), *fault_and_outcome(report.doc_text))
    if traits(report.source).lists_releases and not facts.listed:  # a plain block of some updates
        facts = replace(facts, on_arrival=True)
    return with_harm(facts, f"{report.title}\n{facts.impact.text if facts.impact else ''}")


def _marked(advice: _Advice) -> _Advice:
    """The same advice, with the hazards of its checks and steps marked."""
    checks = tuple(with_hazards(check, is_check=True) for check in advice.checks)
    return replace(advice, checks=checks, steps=tuple(map(with_hazards, advice.steps)))


def _from_note(report: Report) -> Facts:
    places = [fix.source for fix in report.stated.fixes] + [seen.source for seen in report.stated.seen]
    source = next(filter(None, places), "release notes")
    note = read_note(report.doc_text, source, known_issue=report.kind is Kind.KNOWN_ISSUE)
    return replace(
        note,
        platforms=tuple(topics.platforms(report.doc_text)),
        introduced=_if_earlier(note.introduced, report.stated.fixes),
    )


def _if_earlier(introduced: tuple[Mention, ...], fixes: tuple[Fix, ...]) -> tuple[Mention, ...]:
    """The versions that introduced a bug, unless they come after its first fix.

    A backport may repeat the note of a later stream, whose versions say nothing of its own.
    """
    began = [Version.parse(mention.version) for mention in introduced]
    fixed = [Version.parse(fix.version or "") for fix in fixes]
    first_began, first_fixed = (min(filter(None, each), default=None) for each in (began, fixed))
    return () if first_began and first_fixed and first_began >= first_fixed else introduced


def _from_thread(report: Report) -> Facts:
    posts = read_posts(report)
    note = read_note(report.doc_text, "doc text", known_issue=False)
    openshift = is_openshift(report)
    sentences = score_sentences(posts, own_title(report), fitted(openshift=openshift), openshift)
    dismissed = find_dismissal(report, posts)
    # Closing a report as not a bug rejects its reporter's theory.
    credible = [each for each in sentences if each.post.number or not dismissed or len(posts) == 1]
    facts = Facts(
        cause=note.cause or find_cause(credible, openshift),
        impact=note.impact or find_impact(posts),
        steps=note.steps or find_steps(posts, sentences, openshift),
        dismissed=dismissed,
    )
    if not openshift:
        return replace(facts, fixes=find_fixes(report, posts, [], openshift=False))
    claims = find_versions(report, posts)
    fixes = () if facts.dismissed else find_fixes(report, posts, claims, openshift=True)
    claims = _consistent(list(settle_mentions(claims, fixes)), fixes, report)
    condition = find_condition(posts)
    return replace(
        facts,
        openshift=True,
        condition=condition,
        component=report.component or next(iter(topics.components(report.title)), ""),
        platforms=find_platforms(report.title, posts[0], condition),
        seen=_mentions(claims, VersionRole.SEEN),
        introduced=_if_earlier(note.introduced, fixes) or _mentions(claims, VersionRole.INTRODUCED),
        unaffected=_mentions(claims, VersionRole.UNAFFECTED),
        fixes=fixes,
    )


def own_title(report: Report) -> str:
    """The report's title, or nothing if it was made from the description."""
    is_derived = traits(report.source).flattened and report.title[:40] in report.description
    return "" if is_derived else report.title


def _consistent(claims: list[VersionClaim], fixes: tuple[Fix, ...], report: Report) -> list[VersionClaim]:
    """The claims, made consistent with the fixes.

    A bug seen on the release that fixed it was seen in a prerelease, and a version that has the bug is not
    unaffected.
    """
    spelled = [*(fix.version or "" for fix in fixes), *(v for v in report.target_versions if fixes)]
    fixed = set(map(Version.parse, spelled))
    affected = {found.version for found in claims if found.role is not VersionRole.UNAFFECTED}
    return [
        found._replace(version=found.version.stream) if found.version in fixed else found
        for found in claims
        if found.role is not VersionRole.UNAFFECTED or found.version not in affected | fixed
    ]


def _mentions(claims: list[VersionClaim], role: VersionRole) -> tuple[Mention, ...]:
    first = {found.version: found.source for found in reversed(claims) if found.role is role}
    return tuple(Mention(str(version), source) for version, source in sorted(first.items()))
