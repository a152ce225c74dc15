"""Finds the clusters that are exposed to a risk or a serious CVE, can take a fix, or are losing support."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import cache

from bot.state.subscriptions import Interest
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.exposure import exposed_clusters, is_serious_cve
from knowledge.library import Library
from knowledge.model.bug import Bug
from knowledge.model.lifecycle import Support
from knowledge.model.news import FleetNews, FleetNewsItem, FleetTopic, NewsItem, SupportWarning
from knowledge.model.records import Kind
from knowledge.versions.version import Version, running_versions, stream_of

_LAST_NOTICE = timedelta(days=30)


def with_streams(library: Library, interest: Interest) -> Interest:
    """The interest, with each cluster among its keywords replaced by the streams that it runs today."""
    named, keywords = _named(library, interest)
    streams = {*interest.streams, *(stream for each in named for stream in streams_run_by(each))}
    return replace(interest, streams=tuple(sorted(streams)), keywords=keywords)


def streams_run_by(registration: Registration) -> set[Version]:
    """The streams of a cluster's OpenShift and of its layered products."""
    return {version.stream for version in running_versions(registration.cluster).values()}


def read_fleet_news(
    library: Library, interest: Interest, news: Iterable[NewsItem], *, exposures: bool = True
) -> list[FleetNews]:
    """All that holds today, told or not. Without `exposures`, no risk or CVE that `news` lacks."""
    named, keywords = _named(library, interest)
    everyone = not (named or interest.streams)
    clusters = [
        each
        for each in Fleet(library).registrations()
        if everyone or each in named or not streams_run_by(each).isdisjoint(interest.streams)
    ]
    fleet_news: list[FleetNews] = [] if keywords else list(_support_warnings(library, interest, clusters))
    if not clusters:
        return fleet_news
    watched = _watched(library, keywords) if exposures else {}
    bugs = {item.bug.keys: item.bug for item in news if item.bug} | watched
    for bug, row in exposed_clusters(bugs.values(), clusters, library.catalogue):
        topics = [FleetTopic.EXPOSURE] if bug.keys in watched else []
        if row.verdict.has_fix_in_stream and not row.verdict.only_unflagged:
            topics.append(FleetTopic.FIX)
        fleet_news += (FleetNewsItem(topic, row.cluster.name, bug, row.verdict) for topic in topics)
    return fleet_news


def _support_warnings(
    library: Library, interest: Interest, clusters: list[Registration]
) -> Iterator[SupportWarning]:
    """A warning for each cluster, and each subscribed stream, whose support is running out."""
    support_of = cache(library.life_cycles.openshift)
    streams = [(each.cluster.name, stream_of(each.cluster.version)) for each in clusters]
    for name, stream in (*streams, *(("", stream) for stream in interest.streams)):
        if stream and not stream.product and (support := support_of(stream)) and (stage := _stage(support)):
            yield SupportWarning(name, str(stream), support, stage)


def _stage(support: Support) -> str:
    """How near the end of support is. Empty if it is far off."""
    if support.is_ending and support.ends:
        return "imminent" if support.ends - support.day <= _LAST_NOTICE else "near"
    return "ended" if support.has_ended else "extended" if support.is_extended else ""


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
