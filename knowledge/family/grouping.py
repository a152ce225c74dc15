"""Divides reports into families. The result depends on the reports alone, never on their order.

Shared ids join first. Then likely backports do, the likeliest first, unless the evidence contradicts them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from knowledge.family.backports import SAME_TEXT, are_unrelated
from knowledge.family.summary import ID_ROLES, NameRole, ReportSummary, is_tracker_id
from knowledge.family.wording import Wording
from knowledge.model.records import Kind
from knowledge.versions.version import Version, stream_of

Members = Mapping[int, ReportSummary]  # by report id
Link = tuple[int, int, float]  # two reports, and the likelihood that they are about one fault


def copied_links(wordings: Mapping[int, Wording]) -> set[int]:
    """The notes that were begun as a copy of an earlier one and kept its link, but tell of another fault."""
    notes = [report for report, wording in wordings.items() if not wording.is_risk]
    first: dict[str, Wording] = {}
    copied = set()
    for report in sorted(notes, key=lambda report: _publication_order(wordings[report])):
        note = wordings[report]
        if (earlier := first.setdefault(note.id, note)).weights != note.weights and are_unrelated(
            earlier, note
        ):
            copied.add(report)
    return copied


def group(reports: Members, links: Iterable[Link]) -> dict[int, int]:
    """The family of each report, which is numbered after its lowest member."""
    families = {report: {report: summary} for report, summary in reports.items()}

    def join(one: int, other: int) -> None:
        smaller, larger = sorted((families[one], families[other]), key=len)
        if smaller is not larger:
            larger.update(smaller)
            families.update(dict.fromkeys(smaller, larger))

    for first, *others in _sharing_a_name(reports):
        for other in others:
            join(first, other)
    for one, other, likelihood in sorted(links, key=lambda link: _strongest_first(link, reports)):
        if families[one] is not families[other]:
            ours, theirs = families[one].values(), families[other].values()
            if not tracker_separates(ours, theirs) and (
                likelihood == SAME_TEXT or not conflict(ours, theirs)
            ):
                join(one, other)
    distinct = {id(family): family for family in families.values()}
    lowest = {identity: min(family) for identity, family in distinct.items()}
    return {report: lowest[id(family)] for report, family in families.items()}


def conflict(ours: Collection[ReportSummary], theirs: Collection[ReportSummary]) -> bool:
    """One fault has one update risk, and one fix in each stream."""
    if all(any(member.kind is Kind.UPDATE_RISK for member in family) for family in (ours, theirs)):
        return True
    return not _fixed_streams(ours).isdisjoint(_fixed_streams(theirs))


def tracker_separates(ours: Collection[ReportSummary], theirs: Collection[ReportSummary]) -> bool:
    """Whether the tracker's clone links are known for both families, and do not connect them."""
    has_links = any(member.aliases and member.traits.thread for member in (*ours, *theirs))
    return has_links and _is_fetched_whole(ours) and _is_fetched_whole(theirs)


def _is_fetched_whole(family: Collection[ReportSummary]) -> bool:
    fetched = {member.id for member in family if member.traits.thread and not member.partial}
    named = {name for member in family for name in member.ids if is_tracker_id(name)}
    return bool(fetched) and named <= fetched


def _fixed_streams(family: Collection[ReportSummary]) -> set[Version | None]:
    return {
        stream_of(fix.version) for member in family if member.traits.note for fix in member.facts.fixes
    } - {None}


def _sharing_a_name(reports: Members) -> Iterable[list[int]]:
    holders: dict[str, list[tuple[int, NameRole]]] = defaultdict(list)
    for report, summary in reports.items():
        for name, role in summary.names.items():
            holders[name.lower()].append((report, role))
    for roles in holders.values():
        joining = joining_roles(role for _, role in roles)
        if joined := [report for report, role in roles if role in joining]:
            yield joined


def joining_roles(roles: Iterable[str]) -> tuple[NameRole, ...]:
    """Of the roles that one name has in several reports, those in which it makes them one bug."""
    return (*ID_ROLES, NameRole.FILE) if NameRole.ENTRY in roles else ID_ROLES


def _strongest_first(link: Link, reports: Members) -> tuple[float, list[str]]:
    one, other, likelihood = link
    return -likelihood, sorted((reports[one].key, reports[other].key))


def _publication_order(note: Wording) -> tuple[Version, bool, list[str]]:
    return note.version or Version(99, 0), note.kind is Kind.BUG, sorted(note.weights)
