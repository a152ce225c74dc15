"""Divides reports into families. The result depends on the reports alone, never on their order.

Shared ids join first. Then likely backports do, the likeliest first, unless the evidence contradicts them.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from knowledge.family.backports import SAME_TEXT, are_unrelated
from knowledge.family.summary import ID_ROLES, NameRole, ReportSummary, is_tracker_id
from knowledge.family.wording import Wording, stems
from knowledge.model.records import Kind
from knowledge.versions.version import Version, stream_of

Members = Mapping[int, ReportSummary]  # by report id
Link = tuple[int, int, float]  # two reports, and the likelihood that they are about one fault


class ReportGroup:
    """Reports that are one bug, with what can speak against joining them to others."""

    def __init__(self, members: Members) -> None:
        summaries = members.values()
        records = [one for one in summaries if one.traits.thread]
        note_fixes = (fix for one in summaries if one.traits.note for fix in one.facts.fixes)
        self.reports = set(members)
        self.has_risk = any(one.kind is Kind.UPDATE_RISK for one in summaries)
        self.fixed_streams = {stream_of(fix.version) for fix in note_fixes} - {None}
        known = (one for one in summaries if one.traits.note and one.kind is Kind.KNOWN_ISSUE)
        self.known_streams = {stream_of(seen.version) for one in known for seen in one.facts.seen} - {None}
        self.has_clone_links = any(record.aliases for record in records)
        self.fetched = {record.id for record in records if not record.partial}
        self.named = {name for one in summaries for name in one.ids if is_tracker_id(name)}

    def add(self, other: "ReportGroup") -> None:
        self.reports |= other.reports
        self.has_risk |= other.has_risk
        self.fixed_streams |= other.fixed_streams
        self.known_streams |= other.known_streams
        self.has_clone_links |= other.has_clone_links
        self.fetched |= other.fetched
        self.named |= other.named

    def conflicts_with(self, other: "ReportGroup") -> bool:
        """Whether two groups cannot be one bug.

        A bug has one update risk, and in each stream one fix and one known issue.
        """
        in_one_stream = self.fixed_streams & other.fixed_streams or self.known_streams & other.known_streams
        return (self.has_risk and other.has_risk) or bool(in_one_stream)

    def is_apart_in_the_tracker(self, other: "ReportGroup") -> bool:
        """Whether there are clone links, and they have been followed to their ends on both sides."""
        has_links = self.has_clone_links or other.has_clone_links
        return has_links and all(one.fetched and one.named <= one.fetched for one in (self, other))


def group(reports: Members, links: Iterable[Link]) -> dict[int, int]:
    """The family of each report, which is numbered after its lowest member."""
    groups = {report: ReportGroup({report: summary}) for report, summary in reports.items()}

    def join(one: ReportGroup, other: ReportGroup) -> None:
        if one is not other:
            smaller, larger = sorted((one, other), key=lambda each: len(each.reports))
            larger.add(smaller)
            groups.update(dict.fromkeys(smaller.reports, larger))

    for first, *others in _sharing_a_name(reports):
        for other in others:
            join(groups[first], groups[other])
    for one, other, likelihood in sorted(links, key=lambda link: _strongest_first(link, reports)):
        ours, theirs = groups[one], groups[other]
        is_possible = likelihood == SAME_TEXT or not ours.conflicts_with(theirs)
        if is_possible and not ours.is_apart_in_the_tracker(theirs):
            join(ours, theirs)
    lowest = {family: min(family.reports) for family in set(groups.values())}
    return {report: lowest[family] for report, family in groups.items()}


def copied_links(reports: Members, wordings: Mapping[int, Wording]) -> set[int]:
    """The notes that were begun as a copy of another and kept its link, but tell of another fault.

    The link belongs to the note that is most like the tracker's title, or else to the first to be published.
    """
    titles = {
        one.id: one.title for one in sorted(reports.values(), key=lambda one: one.key) if one.traits.thread
    }
    notes: dict[tuple[str, str], list[int]] = defaultdict(list)
    for report, wording in wordings.items():
        if not wording.is_risk:
            notes[wording.id, wording.product].append(report)

    def claim(report: int) -> tuple[float, Version, bool, str]:
        note = wordings[report]
        likeness = sum(note.weights.get(stem, 0) for stem in sorted(set(stems(titles.get(note.id, "")))))
        return -likeness, note.version or Version(99, 0), note.kind is Kind.BUG, reports[report].key

    copied: set[int] = set()
    for same_id in notes.values():
        if len(same_id) > 1:
            owner = wordings[min(same_id, key=claim)]
            others = (report for report in same_id if wordings[report].weights != owner.weights)
            copied.update(report for report in others if are_unrelated(owner, wordings[report]))
    return copied


def joining_roles(roles: Iterable[str]) -> tuple[NameRole, ...]:
    """Of the roles that one name has in several reports, those in which it makes them one bug."""
    return (*ID_ROLES, NameRole.FILE) if NameRole.ENTRY in roles else ID_ROLES


def _sharing_a_name(reports: Members) -> Iterable[list[int]]:
    holders: dict[str, list[tuple[int, NameRole]]] = defaultdict(list)
    for report, summary in reports.items():
        for name, role in summary.names.items():
            holders[name.lower()].append((report, role))
    for roles in holders.values():
        joining = joining_roles(role for _, role in roles)
        yield from _by_product([report for report, role in roles if role in joining], reports)


def _by_product(named: list[int], reports: Members) -> Iterable[list[int]]:
    """Keeps apart the notes of two products that cite one bug, since each has its own releases.

    The other reports of that name go with OpenShift's notes, or else with the first product's.
    """
    products = {one: reports[one].facts.product for one in named if reports[one].traits.note}
    first = min(products.values(), default="")
    groups: dict[str, list[int]] = defaultdict(list)
    for report in named:
        groups[products.get(report, first)].append(report)
    return groups.values()


def _strongest_first(link: Link, reports: Members) -> tuple[float, list[str]]:
    one, other, likelihood = link
    return -likelihood, sorted((reports[one].key, reports[other].key))
