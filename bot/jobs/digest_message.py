"""A digest as a Slack message: what the channel asked about, then release by release, then a count."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from bot.blockkit import blocks
from bot.blockkit.mrkdwn import escape, link, shorten
from bot.jobs.gains import Gain
from bot.state.subscriptions import Interest
from knowledge.model.bug import Bug
from knowledge.model.facts import Fix
from knowledge.model.records import Kind
from knowledge.text.ids import erratum_url
from knowledge.text.plurals import counted
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_MOST_RELEASES = 20
_MOST_ROWS = 60
_FEW = 10  # a stream's first release with more fixes than this becomes a count
_TITLE = 110


@dataclass(slots=True)
class _Row:
    bug: Bug
    fixes: list[Fix] = field(default_factory=list)

    @property
    def is_cve(self) -> bool:
        return self.bug.kind is Kind.CVE


@dataclass(slots=True)
class _Group:
    """One release, or one erratum whose release is not known."""

    fix: Fix
    is_new: bool = False
    count: int = 0  # of its fixes, wherever they are listed
    cves: int = 0  # likewise
    rows: list[_Row] = field(default_factory=list)

    @property
    def has_fixes(self) -> bool:
        return bool(self.count or self.cves)

    @property
    def version(self) -> Version | None:
        return Version.parse(self.fix.version or "")


def fix_words(fix: Fix) -> str:
    """A release with its linked erratum, in mrkdwn."""
    erratum = link(erratum_url(fix.erratum), fix.erratum) if fix.erratum else ""
    if not fix.version:
        return f"{erratum} (release not known yet)"
    return f"{fix.version} ({erratum})" if erratum else fix.version


def bug_words(bug: Bug) -> str:
    return f"{link(bug.url, shorten(bug.id, 60))} {escape(shorten(bug.title, _TITLE))}"


class Digest:
    """`asked` holds the keys of the reports that the channel has asked about."""

    def __init__(
        self, gains: Sequence[Gain], catalogue: Catalogue, interest: Interest, asked: Collection[str]
    ) -> None:
        self._catalogue = catalogue
        self._interest = interest
        rows, groups = _arrange(gains)
        rows.sort(key=lambda row: (not row.is_cve, row.bug.facts.severity != "Critical"))
        self._rows = rows
        self._groups = sorted(groups.values(), key=_importance, reverse=True)
        self._asked: list[_Row] = []
        for row in rows:
            if any(key in asked for key in row.bug.keys):
                self._asked.append(row)
            else:
                # A backport is listed once: under its newest release that is listed in full.
                homes = [groups[_name(fix)] for fix in reversed(row.fixes)]
                min(homes, key=self._is_counted).rows.append(row)

    def message(self, period: str, lead: Sequence[blocks.Block] = ()) -> blocks.Message:
        """`period` completes "3 bugs fixed ...", as in "since the last digest". `lead` comes first."""
        releases = sum(group.is_new for group in self._groups)
        cves = [row for row in self._rows if row.is_cve]
        fixed = _counts((len(self._rows) - len(cves), "bug"), (len(cves), "severe CVE"))
        parts = [f"{fixed} fixed"] * bool(fixed) + [counted(releases, "new release")] * bool(releases)
        about = f" ({shorten(str(self._interest), 100)})" if str(self._interest) else ""
        title = f"{' and '.join(parts)} {period}{about}"
        # Releases take turns, so that a long one does not crowd out the others.
        turns = zip_longest(*(self._listable(group) for group in self._groups[:_MOST_RELEASES]))
        listed = [row for turn in turns for row in turn if row]
        shown = (self._asked + sorted(listed, key=lambda row: not row.is_cve))[:_MOST_ROWS]
        while (
            not blocks.fits(content := [*lead, *self._blocks(title, {row.bug.keys for row in shown})])
            and shown
        ):
            shown.pop()
        return blocks.message(title, content)

    def _blocks(self, title: str, shown: set[tuple[str, ...]]) -> list[blocks.Block]:
        content = [blocks.section(f"*{escape(title)}*")]
        if asked := [_line(row, row.fixes, "fixed in") for row in self._asked if row.bug.keys in shown]:
            content += blocks.sections(["*Asked about in this channel*", *asked])
        told = set(shown)
        groups = self._groups[:_MOST_RELEASES]
        for group in (group for group in groups if group.has_fixes):
            rows = [row for row in group.rows if row.bug.keys in shown]
            lines = [_line(row, _others(row.fixes, group.fix), "also in") for row in rows]
            if self._is_counted(group):
                told.update(row.bug.keys for row in group.rows if not row.is_cve)
            content += blocks.sections([self._heading(group), *lines])
        if bare := [group for group in groups if not group.has_fixes]:
            content += blocks.sections(
                [self._heading_of_bare(bare), *(f"• {self._release(one)}" for one in bare)]
            )
        untold = Counter(row.is_cve for row in self._rows if row.bug.keys not in told)
        more_releases = len(self._groups[_MOST_RELEASES:])
        if words := _counts(
            (untold[False], "more bug"), (untold[True], "more CVE"), (more_releases, "more release")
        ):
            content.append(blocks.context(f"And {words}. `/bug` with an erratum lists all that it fixes."))
        return content

    def _heading(self, group: _Group) -> str:
        fixes = _counts((group.count, "fix"), (group.cves, "severe CVE"))
        return " · ".join((self._release(group, "*"), *["new release"] * group.is_new, fixes))

    def _heading_of_bare(self, groups: Iterable[_Group]) -> str:
        known = (self._catalogue.release(group.version) for group in groups if group.version)
        all_noted = all(release and release.noted for release in known)
        return "*Released*" + ("" if all_noted else " · the fixes follow when they are published")

    def _release(self, group: _Group, emphasis: str = "") -> str:
        advisory = self._catalogue.advisory(group.fix.erratum) if group.fix.erratum else None
        severity = shorten(advisory.severity.lower(), 20) if advisory else ""
        name = f"{emphasis}{fix_words(group.fix)}{emphasis}"
        return f"{name} · severity {escape(severity)}" if severity else name

    def _is_counted(self, group: _Group) -> bool:
        version = group.version
        return group.count > _FEW and version is not None and version <= self._catalogue.first(version)

    def _listable(self, group: _Group) -> list[_Row]:
        """Of the many fixes in a stream's first release, only CVEs and keyword matches are listed."""
        if not self._is_counted(group):
            return group.rows
        bugs = [row for row in group.rows if not row.is_cve and self._interest.keywords]
        return [row for row in group.rows if row.is_cve] + bugs[:_FEW]


def _arrange(gains: Iterable[Gain]) -> tuple[list[_Row], dict[str, _Group]]:
    rows: dict[tuple[str, ...], _Row] = {}
    groups: dict[str, _Group] = {}
    for gain in gains:
        group = groups.setdefault(_name(gain.fix), _Group(gain.fix))
        if gain.bug is None:
            group.fix, group.is_new = gain.fix, True
        else:
            group.count += gain.bug.kind is not Kind.CVE
            group.cves += gain.bug.kind is Kind.CVE
            rows.setdefault(gain.bug.keys, _Row(gain.bug)).fixes.append(gain.fix)
    for row in rows.values():
        row.fixes.sort(key=row.bug.facts.fixes.index)
    return list(rows.values()), groups


def _importance(group: _Group) -> tuple[bool, Version]:
    """Releases with fixes before those without, then the newest."""
    return group.has_fixes, group.version or Version(0, 0)


def _counts(*counts: tuple[int, str]) -> str:
    return " and ".join(counted(number, noun) for number, noun in counts if number)


def _name(fix: Fix) -> str:
    return fix.version or fix.erratum or ""


def _others(fixes: Iterable[Fix], shown: Fix) -> list[Fix]:
    return [fix for fix in fixes if _name(fix) != _name(shown)]


def _line(row: _Row, fixes: Sequence[Fix], lead: str) -> str:
    """Releases are only named: each has its erratum in its own heading."""
    remarks = [row.bug.facts.severity] if row.is_cve else []
    remarks += [f"{lead} {', '.join(map(_name, fixes))}"] if fixes else []
    remarks += [escape(shorten(f"{_name(fix)} {fix.caveat}", _TITLE)) for fix in row.fixes if fix.caveat]
    return f"• {bug_words(row.bug)}" + (f" ({'; '.join(remarks)})" if remarks else "")
