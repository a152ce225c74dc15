"""Tells whether an incoming record is one that is already stored, and merges the two."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import asdict, replace

from knowledge.family.summary import is_tracker_id
from knowledge.model.facts import Facts, Stored
from knowledge.model.records import (
    Advisory,
    Comment,
    Discussion,
    Release,
    Report,
    Source,
    UpdateGraph,
    Withdrawal,
)
from knowledge.sources.registry import traits
from knowledge.store.releases import ReleaseData
from knowledge.store.reports import StoredReport
from knowledge.versions.version import in_order

_Value = TypeVar("_Value", bound=Stored)
_Item = TypeVar("_Item")

_SHORTEST_SUFFIX = 6
_TRACKERS = (Source.BUGZILLA, Source.JIRA, Source.GITHUB, Source.THREAD)


def merge_reports(stored: Report, incoming: Report) -> Report:
    """Merges two copies of a report. The later wins, but a partial one erases nothing and fills gaps."""
    if _supersedes(incoming, stored):
        winner, loser = incoming, stored
    else:
        winner, loser = stored, incoming
    if not winner.partial and not loser.partial:
        return replace(winner, file_name=winner.file_name or loser.file_name)
    closing = winner if winner.status or winner.resolution else loser  # a reopened bug has no resolution
    return replace(
        _filled(winner, loser),
        status=closing.status,
        resolution=closing.resolution,
        aliases=_union(winner.aliases, loser.aliases),
        comments=_comments(winner, loser),
        stated=_merge_facts(winner.stated, loser.stated),
        partial=winner.partial and loser.partial,
    )


def is_withdrawn(report: Report, withdrawal: Withdrawal) -> bool:
    """Whether a withdrawal covers this copy of a report. One without a time covers every copy."""
    return not (withdrawal.at and report.updated > withdrawal.at)


def keys_of_copies(key: str) -> list[str]:
    """The keys that one tracker's report can have, since it may also be saved as a thread."""
    source, _, report_id = key.partition(":")
    return [f"{one}:{report_id}" for one in _TRACKERS] if source in _TRACKERS else [key]


def _supersedes(incoming: Report, stored: Report) -> bool:
    if incoming.updated and stored.updated and incoming.updated != stored.updated:
        return incoming.updated > stored.updated
    return stored.partial or not incoming.partial or bool(incoming.updated and not stored.updated)


def _comments(winner: Report, loser: Report) -> tuple[Comment, ...]:
    """The merged comments. One that a whole and later copy lacks has been deleted or made private."""
    if winner.partial or winner.updated == loser.updated:
        return merge_comments(loser.comments, winner.comments)
    return winner.comments


def _merge_facts(winner: Facts, loser: Facts) -> Facts:
    """The merged facts. A risk's empty condition is no gap to fill: it applies to every cluster."""
    return replace(
        _filled(winner, loser),
        condition=winner.condition if winner.listed else winner.condition or loser.condition,
        listed=in_order((*winner.listed, *loser.listed)),
        fixes=_union(winner.fixes, loser.fixes),
        guards=_union(winner.guards, loser.guards),
    )


def merge_comments(earlier: Iterable[Comment], later: Iterable[Comment]) -> tuple[Comment, ...]:
    """Both lists in the tracker's order. A shared comment is taken from `later`, as it may be edited."""
    later = tuple(later)
    again = {one for comment in later for one in _identities(comment)}
    kept = [comment for comment in earlier if again.isdisjoint(_identities(comment))]
    if not kept:
        return later
    comments = [*kept, *later]
    if all(comment.number is not None for comment in comments):
        comments.sort(key=lambda comment: comment.number or 0)
    elif all(comment.created for comment in comments):
        comments.sort(key=lambda comment: comment.created)
    return tuple(comments)


def _identities(comment: Comment) -> set[tuple[str, object]]:
    """The text, id and number of a comment. Formats give different ones, and any identifies it."""
    given = {"text": " ".join(comment.text.split()), "id": comment.id, "number": comment.number}
    return {(name, value) for name, value in given.items() if value not in (None, "")}


def with_discussion(report: Report, discussion: Discussion | None, *, fresh: bool = False) -> Report:
    """Adds comments that were saved apart. Only a `fresh` discussion overrides the report's own copies."""
    if discussion is None:
        return report
    whole_until = "" if report.partial else report.updated  # an earlier comment that it lacks was taken back
    comments = [each for each in discussion.comments if not each.created or each.created > whole_until]
    opening = next((comment.text for comment in comments if comment.number == 0), "")
    replies = [comment for comment in comments if comment.number != 0]
    merged = merge_comments(report.comments, replies) if fresh else merge_comments(replies, report.comments)
    return replace(report, description=report.description or opening, comments=merged)


def merge_release_data(stored: ReleaseData | None, incoming: ReleaseData) -> ReleaseData:
    """The incoming record, with what it leaves out taken from the stored one. Lists are sorted."""
    if isinstance(incoming, UpdateGraph):
        edges = tuple(sorted(set(incoming.edges), key=lambda edge: (edge.start, edge.end, edge.risks)))
        return replace(incoming, edges=edges) if edges or stored is None else stored
    if isinstance(incoming, Advisory):
        return _merge_advisories(stored if isinstance(stored, Advisory) else incoming, incoming)
    if not isinstance(stored, Release):
        return incoming
    # Every shipped release is in the candidate channel too.
    said = [release.shipped for release in (stored, incoming) if release.shipped is not None]
    return replace(_filled(incoming, stored), shipped=any(said) if said else None)


def _merge_advisories(stored: Advisory, incoming: Advisory) -> Advisory:
    """The incoming list of bugs replaces the stored one, unless it is empty. So does the list of CVEs."""

    def listed(advisory: Advisory, cves: bool) -> list[str]:
        return [bug for bug in map(str.upper, advisory.bugs) if bug.startswith("CVE-") == cves]

    bugs = {bug for cves in (False, True) for bug in listed(incoming, cves) or listed(stored, cves)}
    return replace(_filled(incoming, stored), bugs=tuple(sorted(bugs)))


def _filled(value: _Value, other: _Value) -> _Value:
    """`value`, with what it leaves empty taken from `other`."""
    return replace(value, **{name: getattr(other, name) for name, own in asdict(value).items() if not own})


def _union(first: Iterable[_Item], second: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple(dict.fromkeys((*first, *second)))


def is_named_after_file(report: Report) -> bool:
    """Whether a saved thread or an entry has no id but its file's name."""
    return (
        traits(report.source).named_after_file
        and report.id == report.file_name
        and not is_tracker_id(report.id)
    )


def with_lasting_id(report: Report, origin: str, named_alike: Sequence[StoredReport]) -> Report:
    """The report with the id that it had before it was moved or edited. A mere namesake gets a suffix."""
    same_name = [
        stored
        for stored in named_alike
        if stored.report.source == report.source and stored.report.id.lower().startswith(report.id.lower())
    ]
    same_file = [stored for stored in same_name if stored.origin == origin]
    same_text = [stored for stored in (*same_file, *same_name) if _same_text(stored.report, report)]
    if known := same_text or same_file:
        return replace(report, id=known[0].report.id)
    digest = hashlib.sha256(_opening(report).encode()).hexdigest()
    ids = [report.id, *(f"{report.id}-{digest[:length]}" for length in range(_SHORTEST_SUFFIX, len(digest)))]
    taken = {stored.report.id.lower() for stored in same_name}
    return replace(report, id=next(name for name in ids if name.lower() not in taken))


def _same_text(one: Report, other: Report) -> bool:
    """Whether one text begins with the other, which may have been saved earlier or cut off."""
    shorter, longer = sorted((_opening(one), _opening(other)), key=len)
    return longer.startswith(shorter)


def _opening(report: Report) -> str:
    texts = (report.title, report.description, *(comment.text for comment in report.comments[:1]))
    return " ".join(" ".join(texts).split())
