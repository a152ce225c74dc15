"""Reads the log of news as bugs that gained fixes, and releases that appeared."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache

from bot.config import Config
from bot.state.announcements import names_of
from knowledge.library import Event, Library
from knowledge.model.bug import Bug
from knowledge.model.facts import Fix
from knowledge.model.news import NewsItem
from knowledge.model.records import Kind
from knowledge.versions.version import Version, stream_of

# News is read again for this long: a fix can be heard of before the release that places it in a stream.
_UNSETTLED = timedelta(days=30)
_LONGEST_WAIT_FOR_REFRESH = timedelta(days=1)
_SEVERE = ("Important", "Critical")


def read_news(library: Library, events: Iterable[Event]) -> list[NewsItem]:
    """Each item of news once, however many reports bring it. A withdrawn report brings nothing."""
    bug_of: Callable[[str], Bug | None] = cache(library.bugs.by_key)
    news: list[NewsItem] = []
    for event in events:
        heard = Fix(event.version, event.erratum)
        if event.key is None:
            news.append(NewsItem(None, heard))
        elif bug := bug_of(event.key):
            news += (NewsItem(bug, fix) for fix in bug.facts.fixes if _is_same(heard, fix))
    return distinct(news)


def with_severe_cves(
    library: Library, news: Sequence[NewsItem], releases: Iterable[Version]
) -> list[NewsItem]:
    """The news of bugs and releases, and the Important and Critical CVEs that these releases fix.

    CVEs are found by release and not by their own news: an advisory or a VEX file that is read for the first
    time brings fixes that shipped long ago.
    """
    catalogue, bugs = library.catalogue, library.bugs
    kept = [item for item in news if not (item.bug and _is_vulnerability(item.bug))]
    errata_in = cache(catalogue.errata_in)
    for release in releases:
        errata = (one for one in errata_in(release.stream) if catalogue.release_of(one) == release)
        for bug in map(bugs.get, sorted({family for erratum in errata for family in bugs.fixed_by(erratum)})):
            if bug.kind is Kind.CVE and bug.facts.severity in _SEVERE:
                kept += (NewsItem(bug, fix) for fix in bug.facts.fixes if fix.version == str(release))
    return distinct(kept)


def distinct(news: Iterable[NewsItem]) -> list[NewsItem]:
    return list({(item.subjects, item.fix.version or item.fix.erratum): item for item in news}.values())


def ready_to_announce(
    library: Library, config: Config, events: Iterable[Event], now: datetime
) -> list[Event]:
    """Holds back news that lacks its release or erratum until the next refresh, which will likely tell."""
    if not config.errata.update_service:
        return list(events)
    waited = now - _LONGEST_WAIT_FOR_REFRESH
    looked = max(waited, library.releases.confirmed() or waited)
    return [event for event in events if _is_complete(event) or event.at <= looked]


def _is_complete(event: Event) -> bool:
    """Whether it has its release and erratum. No refresh tells a layered product's erratum."""
    version = Version.parse(event.version or "")
    return version is not None and bool(event.erratum or version.product)


def settled(events: Sequence[Event], cursor: int, now: datetime) -> int:
    """The id of the last event that later runs can skip, once these events have been announced."""
    return max((event.id for event in events if event.at < now - _UNSETTLED), default=cursor)


def _is_vulnerability(bug: Bug) -> bool:
    """Whether it is a CVE, or a tracker's record of one, whose title begins with it."""
    return bug.kind is Kind.CVE or bug.title.startswith("CVE-")


def _is_same(heard: Fix, fix: Fix) -> bool:
    """Whether a report told of this fix. A later release of a stream that has the fix is no news."""
    names_stream = heard.version is not None and heard.version == str(stream_of(fix.version))
    return names_stream or bool(names_of(heard) & names_of(fix))
