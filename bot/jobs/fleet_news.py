"""Finds the clusters that are newly exposed to a risk or a serious CVE, or can now take a fix."""

from collections.abc import Iterable
from dataclasses import replace

from bot.state.subscriptions import Interest
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.exposure import ExposureJudge, is_serious_cve
from knowledge.library import Library
from knowledge.model.bug import Bug
from knowledge.model.news import FleetNewsItem, FleetTopic, NewsItem
from knowledge.model.records import Kind
from knowledge.versions.status import EXPOSED
from knowledge.versions.version import stream_of


def with_streams(library: Library, interest: Interest) -> Interest:
    """The interest, with each cluster among its keywords replaced by the stream that it is in today."""
    named, keywords = _named(library, interest)
    streams = {*interest.streams, *filter(None, (stream_of(each.cluster.version) for each in named))}
    return replace(interest, streams=tuple(sorted(streams)), keywords=keywords)


def read_fleet_news(
    library: Library, interest: Interest, news: Iterable[NewsItem], *, exposures: bool = True
) -> list[FleetNewsItem]:
    """All that holds today, told or not. Without `exposures`, only the fixes among `news`."""
    named, keywords = _named(library, interest)
    everyone = not (named or interest.streams)
    clusters = [
        each
        for each in Fleet(library).registrations()
        if everyone or each in named or stream_of(each.cluster.version) in interest.streams
    ]
    if not clusters:
        return []
    watched = _watched(library, keywords) if exposures else {}
    fleet_news: list[FleetNewsItem] = []
    for bug in ({item.bug.keys: item.bug for item in news if item.bug} | watched).values():
        judge = ExposureJudge(bug, library.catalogue)
        for row in (row for row in map(judge.of, clusters) if row.verdict.status in EXPOSED):
            topics = [FleetTopic.EXPOSURE] if bug.keys in watched else []
            if row.verdict.has_fix_in_stream and not row.verdict.only_unflagged:
                topics.append(FleetTopic.FIX)
            fleet_news += (FleetNewsItem(topic, row.cluster.name, bug, row.verdict) for topic in topics)
    return fleet_news


def _named(library: Library, interest: Interest) -> tuple[list[Registration], str]:
    """The clusters that the keywords name, and the other keywords."""
    found = {word: Fleet(library).registration(word.strip(",")) for word in interest.keywords.split()}
    return list(filter(None, found.values())), " ".join(word for word, known in found.items() if not known)


def _watched(library: Library, keywords: str) -> dict[tuple[str, ...], Bug]:
    families = library.bugs.of_kind(Kind.UPDATE_RISK) | library.bugs.of_kind(Kind.CVE)
    bugs = map(
        library.bugs.get, sorted(families.intersection(library.search(keywords)) if keywords else families)
    )
    return {bug.keys: bug for bug in bugs if bug.facts.listed or is_serious_cve(bug)}
