"""Queues each subscription's digest. The outbox posts it.

What a digest tells is recorded in the transaction that queues it, so no two digests hold the same fix,
whichever process makes them.
"""

import logging
import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from bot.audience import Audience, ChannelAudience
from bot.config import Config
from bot.jobs.fleet_news import read_fleet_news, streams_run_by, with_streams
from bot.jobs.news import read_news, ready_to_announce, settled, with_severe_cves
from bot.render.digest import digest_document
from bot.render.document import Document
from bot.render.fitting import shorten
from bot.render.slack import message
from bot.state.announcements import Announcements, FleetAnnouncements
from bot.state.outbox import Outbox
from bot.state.replies import Replies
from bot.state.subscriptions import Interest, Subscription, Subscriptions
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.news import FleetNews, NewsItem
from knowledge.versions.catalogue import KnownRelease
from knowledge.versions.products import is_rolling, products_named_in, versioned_product
from knowledge.versions.version import Version, stream_of

log = logging.getLogger(__name__)

_PERIOD = "since the last digest"


def queue_digests(
    library: Library, config: Config, now: datetime, audience_of: ChannelAudience, *, due_only: bool
) -> int:
    """Returns how many were queued. One that was missed while the bot was down is simply overdue."""
    waiting = [one for one in Subscriptions(library.db).all() if not one.paused]
    due = [one for one in waiting if one.due <= now or not due_only]
    return sum(_queue(library, config, one, now, audience_of(one.channel)) for one in due)


def preview(library: Library, config: Config, subscription: Subscription, now: datetime) -> Document | None:
    news = _untold(library, subscription, _news(library, config, subscription, now)[0])
    fleet_news = read_fleet_news(library, subscription.interest, news)
    fleet_news = FleetAnnouncements(library.db).untold(_recipient(subscription), fleet_news)
    return _digest(library, news, fleet_news, subscription.interest, subscription.channel, _PERIOD)


def recent(
    library: Library, interest: Interest, channel: str, span: timedelta, period: str, now: datetime
) -> Document | None:
    """What was heard of, or was released, in the last `span`. It changes no subscription."""
    day = (now - span).date().isoformat()
    released = library.catalogue.released_since(day)
    heard = read_news(library, library.news.after(now - span))
    versions = _new_releases(heard) | {release.version for release in released}
    news = with_severe_cves(library, heard + _fixes_of(library, released), sorted(versions))
    news = _of_interest(library, news, interest)
    fleet_news = read_fleet_news(library, interest, news, exposures=False)
    return _digest(library, news, fleet_news, interest, channel, period)


def pause_refused(library: Library) -> list[str]:
    """Pauses each subscription whose digest Slack refused, keeping its fixes pending. Returns why."""
    subscriptions, outbox = Subscriptions(library.db), Outbox(library.db)
    reasons = []
    for key in subscriptions.unsettled():
        if outbox.is_sent(key):
            subscriptions.posted(key)
        elif failure := outbox.failure(key):
            with writing(library.db):
                Announcements(library.db).retract(key)
                FleetAnnouncements(library.db).retract(key)
                paused = subscriptions.refused(key, failure)
            if paused:
                log.warning("subscription paused channel=%s reason=%s", paused.channel, failure)
                reasons.append(f"The digest for {paused.channel} is paused: Slack answered {failure}.")
    return reasons


def _queue(
    library: Library, config: Config, subscription: Subscription, now: datetime, audience: Audience
) -> bool:
    subscriptions, knowledge = Subscriptions(library.db), audience.knowledge(library)
    # Outsiders get the streams of the clusters that the subscription names, and not the names.
    interest = with_streams(library, subscription.interest) if audience.is_public else subscription.interest
    news, cursor = _news(knowledge, config, replace(subscription, interest=interest), now)
    fleet_news = read_fleet_news(knowledge, interest, news)
    with writing(library.db):
        if subscriptions.get(subscription.id) != subscription:
            return False  # another process has just dealt with it, or someone changed it
        due = subscription.timing.next_due(now) if subscription.due <= now else subscription.due
        subscriptions.advance(subscription.id, cursor, due)
        news = _untold(library, subscription, news)
        fleet_news = FleetAnnouncements(library.db).untold(_recipient(subscription), fleet_news)
        digest = _digest(knowledge, news, fleet_news, interest, subscription.channel, _PERIOD)
        if digest is None:
            return False
        key = f"digest:{subscription.id}:{secrets.token_hex(8)}"
        for item in news:
            Announcements(library.db).add(_recipient(subscription), item.subjects, item.fix, key)
        FleetAnnouncements(library.db).add(_recipient(subscription), fleet_news, key)
        subscriptions.queued(subscription, key)
        return Outbox(library.db).add(key, subscription.channel, message(digest))


def _news(
    library: Library, config: Config, subscription: Subscription, now: datetime
) -> tuple[list[NewsItem], int]:
    """The news that concerns a subscription, announced or not, and the cursor to save after announcing it."""
    events = ready_to_announce(library, config, library.news.since(subscription.cursor), now)
    heard = read_news(library, events)
    news = with_severe_cves(library, heard, sorted(_new_releases(heard)))
    return _of_interest(library, news, subscription.interest), settled(events, subscription.cursor, now)


def _new_releases(news: Iterable[NewsItem]) -> set[Version]:
    versions = (Version.parse(item.fix.version or "") for item in news if item.bug is None)
    return set(filter(None, versions))


def _untold(library: Library, subscription: Subscription, news: Iterable[NewsItem]) -> list[NewsItem]:
    told = Announcements(library.db)
    return [item for item in news if not told.has(_recipient(subscription), item.subjects, item.fix)]


def _recipient(subscription: Subscription) -> str:
    return f"subscription {subscription.id}"


def _of_interest(library: Library, news: list[NewsItem], interest: Interest) -> list[NewsItem]:
    interest = with_streams(library, interest)
    layered = [item for item in news if _product(item)]
    news = [item for item in news if not _product(item)]
    if interest.streams:
        news = [item for item in news if stream_of(item.fix.version) in interest.streams]
    return _mentioning(library, news, interest.keywords) + _of_products(library, layered, interest)


def _of_products(library: Library, news: list[NewsItem], interest: Interest) -> list[NewsItem]:
    """The news of the products that the interest names. One with no filter gets those that the fleet runs."""
    if not news:
        return []
    names, keywords, streams = products_named_in(interest.keywords), interest.keywords, set(interest.streams)
    for name in reversed(names):
        keywords = keywords[: name.start] + keywords[name.end :]
    if not (streams or names):
        streams = {stream for each in Fleet(library).registrations() for stream in streams_run_by(each)}
    named = {name.product.key for name in names}
    wanted = [item for item in news if _product(item) in named or any(_reaches(item, one) for one in streams)]
    return _mentioning(library, wanted, keywords.strip())


def _reaches(item: NewsItem, stream: Version) -> bool:
    """Whether a product's news is for those on a stream. A rolling product's fixes come in later ones."""
    own = stream_of(item.fix.version)
    is_later = own is not None and own.product == stream.product and own > stream
    return own == stream or (is_later and is_rolling(stream.product))


def _product(item: NewsItem) -> str:
    if item.bug:
        return versioned_product(item.bug.facts.product)
    release = Version.parse(item.fix.version or "")
    return release.product if release else ""


def _mentioning(library: Library, news: list[NewsItem], keywords: str) -> list[NewsItem]:
    if not (keywords and news):
        return news
    families = set(library.search(keywords))
    return [one for one in news if one.bug and library.bugs.family_of(one.bug.id, _product(one)) in families]


def _fixes_of(library: Library, releases: Iterable[KnownRelease]) -> list[NewsItem]:
    """The fixes of recent releases, which are no news if they came with a first import."""
    news: list[NewsItem] = []
    for release in releases:
        families = library.bugs.fixed_by(release.erratum) if release.erratum else set()
        families |= library.bugs.fixed_in(release.version) if release.version.product else set()
        bugs, version = map(library.bugs.get, sorted(families)), str(release.version)
        news += (NewsItem(bug, fix) for bug in bugs for fix in bug.facts.fixes if fix.version == version)
    return news


def _digest(
    library: Library,
    news: list[NewsItem],
    fleet_news: list[FleetNews],
    interest: Interest,
    channel: str,
    period: str,
) -> Document | None:
    if not (news or fleet_news):
        return None
    return digest_document(
        news,
        fleet_news,
        library.catalogue,
        period=f"{period} ({shorten(str(interest), 100)})" if str(interest) else period,
        asked={key for reply in Replies(library.db).matches(channel) for key in reply.keys},
        has_keywords=bool(interest.keywords),
    )
