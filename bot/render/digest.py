"""News as documents: a digest, and the follow-up that tells a thread of its bug's fix."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.render.document import (
    Document,
    Heading,
    Item,
    Layout,
    Link,
    Note,
    Paragraph,
    Part,
    Section,
    Strong,
    Text,
    joined,
    plain,
)
from bot.render.fitting import Size, at_size, shorten
from bot.render.fleet import support_section
from bot.render.verdict import verdict_text
from knowledge.cluster.fleet.exposure import is_serious_cve
from knowledge.cluster.ranking import Ranking
from knowledge.model.bug import Bug
from knowledge.model.facts import Fix
from knowledge.model.news import FleetNews, FleetNewsItem, FleetTopic, NewsItem, SupportWarning
from knowledge.model.records import Kind
from knowledge.model.verdict import Status, VersionVerdict
from knowledge.text.ids import erratum_url
from knowledge.text.plurals import counted
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

_MOST_RELEASES = 20
_MOST_PINNED = 15  # of the bugs that the channel asked about
_MOST_NAMED = 5
_FEW = 10  # a stream's first release with more fixes than this becomes a count
_TITLE = 110  # characters
_FLEET_LIST = Size(_TITLE, 8)


@dataclass(slots=True)
class _FixedBug:
    bug: Bug
    fixes: list[Fix] = field(default_factory=list)

    @property
    def is_cve(self) -> bool:
        return self.bug.kind is Kind.CVE


@dataclass(slots=True)
class _Release:
    """One release, or one erratum whose release is not known."""

    fix: Fix
    is_new: bool = False
    count: int = 0  # of its fixes, wherever they are listed
    cves: int = 0  # likewise
    listed: list[_FixedBug] = field(default_factory=list)

    @property
    def has_fixes(self) -> bool:
        return bool(self.count or self.cves)

    @property
    def version(self) -> Version | None:
        return Version.parse(self.fix.version or "")

    def is_only_counted(self, catalogue: Catalogue) -> bool:
        """Whether it is a stream's first release, with too many fixes to list."""
        version = self.version
        return self.count > _FEW and version is not None and version <= catalogue.first(version)


def digest_document(
    news: Sequence[NewsItem],
    fleet_news: Sequence[FleetNews],
    catalogue: Catalogue,
    *,
    period: str,
    asked: Collection[str],
    has_keywords: bool,
) -> Document:
    """The fleet's news, then the bugs that the channel asked about, then each release.

    `period` completes "3 bugs fixed ...". `asked` holds the keys of the reports that were asked about.
    """
    parts: list[Part] = list(_fleet_sections(fleet_news))
    if not news:
        return Document("News for the fleet", tuple(parts))
    bugs, by_name = _by_bug_and_release(news)
    awaited: list[Item] = []
    for one in bugs:
        if any(key in asked for key in one.bug.keys):
            awaited.append(Item(_row(one, one.fixes, "fixed in"), pinned=len(awaited) < _MOST_PINNED))
        else:
            # A backport is listed once: under its newest release that is listed in full.
            homes = [by_name[_name(fix)] for fix in reversed(one.fixes)]
            min(homes, key=lambda home: home.is_only_counted(catalogue)).listed.append(one)
    releases = sorted(
        by_name.values(), key=lambda one: (one.has_fixes, one.version or Version(0, 0)), reverse=True
    )
    shown, others = releases[:_MOST_RELEASES], releases[_MOST_RELEASES:]
    title = _title(bugs, releases, period)
    parts.append(Heading(title))
    if awaited:
        parts.append(Section("Asked about in this channel", tuple(awaited), Layout.ROWS))
    parts += (_release_section(one, catalogue, has_keywords) for one in shown if one.has_fixes)
    if bare := [one for one in shown if not one.has_fixes]:
        parts.append(_released(bare, catalogue))
    if others:
        kinds = [one.is_cve for release in others for one in release.listed]
        rest = _counts(
            (kinds.count(False), "more bug"), (kinds.count(True), "more CVE"), (len(others), "more release")
        )
        parts.append(Note(f"And {rest}. `/bug` with an erratum lists all that it fixes."))
    return Document(title, tuple(parts))


def new_fix_document(
    bug: Bug, fixes: Sequence[Fix], verdict: VersionVerdict | None, *, assumed: bool
) -> Document:
    """A bug's new fixes. `verdict` is for the thread's version, which may be an `assumed` one."""
    lines: list[Text] = [Strong(("Now fixed in ", joined(", ", map(_fix, fixes)))), _bug(bug)]
    if verdict:
        lines.append(verdict_text(verdict) + (" (This version was assumed.)" if assumed else ""))
    else:
        lines += (f"{_name(fix)} {fix.caveat}." for fix in fixes if fix.caveat)
    named = ", ".join(" ".join(filter(None, (fix.version, fix.erratum))) for fix in fixes)
    return Document(f"{bug.id} is now fixed: {named}", (Paragraph(joined("\n", lines)),))


def _by_bug_and_release(news: Iterable[NewsItem]) -> tuple[list[_FixedBug], dict[str, _Release]]:
    """The fixed bugs, the CVEs first and each kind by its harm, and the releases by name."""
    bugs: dict[tuple[str, ...], _FixedBug] = {}
    releases: dict[str, _Release] = {}
    for item in news:
        release = releases.setdefault(_name(item.fix), _Release(item.fix))
        if item.bug is None:
            release.fix, release.is_new = item.fix, True
        else:
            release.count += item.bug.kind is not Kind.CVE
            release.cves += item.bug.kind is Kind.CVE
            bugs.setdefault(item.bug.keys, _FixedBug(item.bug)).fixes.append(item.fix)
    for one in bugs.values():
        one.fixes.sort(key=one.bug.facts.fixes.index)
    ranking = Ranking()
    ranked = sorted(bugs.values(), key=lambda one: (not one.is_cve, ranking.rank(one.bug)))
    return ranked, releases


def _title(bugs: Sequence[_FixedBug], releases: Sequence[_Release], period: str) -> str:
    cves = sum(one.is_cve for one in bugs)
    fixed = _counts((len(bugs) - cves, "bug"), (cves, "severe CVE"))
    released = _counts((sum(one.is_new for one in releases), "new release"))
    return f"{' and '.join(filter(None, (fixed and f'{fixed} fixed', released)))} {period}"


def _release_section(release: _Release, catalogue: Catalogue, has_keywords: bool) -> Section:
    """Of the many fixes in a stream's first release, only CVEs and keyword matches are listed."""
    cves = [one for one in release.listed if one.is_cve]
    bugs = [one for one in release.listed if not one.is_cve]
    if release.is_only_counted(catalogue):
        bugs = bugs[:_FEW] if has_keywords else []
    name = _name(release.fix)
    rows = (
        Item(_row(one, [fix for fix in one.fixes if _name(fix) != name], "also in")) for one in (*cves, *bugs)
    )
    counts = _counts((release.count, "fix"), (release.cves, "severe CVE"))
    remarks = (_severity(release.fix, catalogue), "new release" if release.is_new else "", counts)
    kinds = " and ".join(noun for noun, some in (("CVEs", cves), ("bugs", bugs)) if some)
    return Section(
        _fix(release.fix),
        tuple(rows),
        Layout.ROWS,
        rest=f" {kinds}: `/bug {release.fix.erratum or name}` lists them all.",
        remark="".join(f" · {remark}" for remark in remarks if remark),
    )


def _released(releases: Sequence[_Release], catalogue: Catalogue) -> Section:
    """The releases of which no fix is known."""
    known = (catalogue.release(one.version) for one in releases if one.version)
    is_noted = all(release and release.noted for release in known)
    rows = (joined(" · ", (_fix(one.fix), _severity(one.fix, catalogue))) for one in releases)
    remark = "" if is_noted else " · the fixes follow when they are published"
    return Section("Released", tuple(Item(row, pinned=True) for row in rows), Layout.ROWS, remark=remark)


def _severity(fix: Fix, catalogue: Catalogue) -> str:
    advisory = catalogue.advisory(fix.erratum) if fix.erratum else None
    return f"severity {shorten(advisory.severity.lower(), 20)}" if advisory and advisory.severity else ""


def _row(one: _FixedBug, fixes: Sequence[Fix], lead: str) -> Text:
    """A bug on one line. Releases are only named: each has its erratum in its own heading."""
    remarks = [one.bug.facts.severity] if one.is_cve else []
    if fixes:
        remarks.append(f"{lead} {', '.join(map(_name, fixes))}")
    remarks += (shorten(f"{_name(fix)} {fix.caveat}", _TITLE) for fix in one.fixes if fix.caveat)
    return _bug(one.bug), f" ({'; '.join(remarks)})" if remarks else ""


def _fleet_sections(fleet_news: Sequence[FleetNews]) -> Iterator[Part]:
    """A fix that comes with the news of the exposure is told on the same line."""
    if warnings := [one for one in fleet_news if isinstance(one, SupportWarning)]:
        yield support_section(warnings)
    news = [one for one in fleet_news if isinstance(one, FleetNewsItem)]
    exposures = [one for one in news if one.topic is FleetTopic.EXPOSURE]
    told = {(one.cluster, one.bug.keys) for one in exposures}
    fixes = [one for one in news if one.topic is FleetTopic.FIX and (one.cluster, one.bug.keys) not in told]
    for label, rows, command in (
        ("Clusters newly exposed", tuple(_exposure_rows(exposures)), "/bug exposure ID"),
        ("Fixes that clusters can now take", tuple(_fix_rows(fixes)), "/bug plan NAME"),
    ):
        if rows:
            yield at_size(Section(label, rows, Layout.ROWS), _FLEET_LIST)
            yield Note(f"For details: `{command}`")


def _exposure_rows(news: Sequence[FleetNewsItem]) -> Iterator[Item]:
    by_bug: dict[tuple[tuple[str, ...], Status], list[FleetNewsItem]] = {}
    for one in sorted(
        news, key=lambda one: (one.bug.facts.severity.lower() != "critical", _is_only_likely(one))
    ):
        by_bug.setdefault((one.bug.keys, one.verdict.status), []).append(one)
    for same in by_bug.values():
        bug, likely = same[0].bug, " (likely)" if _is_only_likely(same[0]) else ""
        remarks = "; ".join([bug.facts.severity.lower() or "update risk", *_remedies(same)])
        yield Item((_few(one.cluster for one in same), f"{likely}: ", _bug(bug), f" ({remarks})"))


def _is_only_likely(item: FleetNewsItem) -> bool:
    return item.verdict.status is not Status.AFFECTED


def _remedies(news: Sequence[FleetNewsItem]) -> list[str]:
    """The fix in each cluster's own stream. Where they differ, each is told with its clusters."""
    clusters: dict[str, list[str]] = {}
    for one in news:
        mended = "no longer flagged as of" if one.verdict.only_unflagged else "fixed in"
        remedy = f"{mended} {_update_to(one.verdict)}" if one.verdict.has_fix_in_stream else ""
        clusters.setdefault(remedy, []).append(one.cluster)
    if len(clusters) == 1:
        return list(filter(None, clusters))
    told = [
        f"{plain(_few(names))}: {remedy or 'no fix known in its stream'}"
        for remedy, names in clusters.items()
    ]
    return [*told[:_MOST_NAMED], "…"] if told[_MOST_NAMED:] else told


def _fix_rows(news: Sequence[FleetNewsItem]) -> Iterator[Item]:
    by_release: dict[str, list[FleetNewsItem]] = {}
    for one in sorted(news, key=lambda one: not is_serious_cve(one.bug)):
        by_release.setdefault(_update_to(one.verdict) + ("," if one.verdict.only_in else ""), []).append(one)
    for release, same in by_release.items():
        yield Item(
            (_few(one.cluster for one in same), f": {release} fixes ", _few(_link(one.bug) for one in same))
        )


def _update_to(verdict: VersionVerdict) -> str:
    """The release to update to, as in "4.20.34, only in fast-4.20"."""
    channels = f", only in {' and '.join(verdict.only_in)}" if verdict.only_in else ""
    return f"{verdict.update_to}{channels}"


def _fix(fix: Fix) -> Text:
    """A release with its linked erratum."""
    erratum = Link(fix.erratum, erratum_url(fix.erratum)) if fix.erratum else ""
    if not fix.version:
        return erratum, " (release not known yet)"
    return (f"{fix.version} (", erratum, ")") if erratum else fix.version


def _bug(bug: Bug) -> Text:
    return _link(bug), f" {shorten(bug.title, _TITLE)}"


def _link(bug: Bug) -> Link:
    return Link(shorten(bug.id, 60), bug.url)


def _name(fix: Fix) -> str:
    return fix.version or fix.erratum or ""


def _counts(*counts: tuple[int, str]) -> str:
    return " and ".join(counted(number, noun) for number, noun in counts if number)


def _few(names: Iterable[Text]) -> Text:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - _MOST_NAMED:,} more" if distinct[_MOST_NAMED:] else ""
    return joined(", ", distinct[:_MOST_NAMED]), more
