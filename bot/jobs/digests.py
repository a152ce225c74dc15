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
from bot.blockkit.blocks import Message, message
from bot.config import Config
from bot.jobs.digest_message import Digest
from bot.jobs.fleet_digest import Concern, FleetAnnouncements, fleet_blocks, read_concerns, with_streams
from bot.jobs.gains import Gain, read_gains, ready_to_announce, settled, with_severe_cves
from bot.state.announcements import Announcements
from bot.state.outbox import Outbox
from bot.state.replies import Replies
from bot.state.subscriptions import Interest, Subscription, Subscriptions
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.versions.catalogue import KnownRelease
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


def preview(library: Library, config: Config, subscription: Subscription, now: datetime) -> Message | None:
    gains = _untold(library, subscription, _news(library, config, subscription, now)[0])
    concerns = read_concerns(library, subscription.interest, gains)
    concerns = FleetAnnouncements(library.db).untold(_recipient(subscription), concerns)
    return _message(library, gains, concerns, subscription.interest, subscription.channel, _PERIOD)


def recent(
    library: Library, interest: Interest, channel: str, span: timedelta, period: str, now: datetime
) -> Message | None:
    """What was heard of, or was released, in the last `span`. It changes no subscription."""
    day = (now - span).date().isoformat()
    released = [release for release in library.catalogue.releases if (release.date or "") >= day]
    heard = read_gains(library, library.news.after(now - span))
    versions = _new_releases(heard) | {release.version for release in released}
    gains = with_severe_cves(library, heard + _fixes_of(library, released), sorted(versions))
    gains = _of_interest(library, gains, interest)
    concerns = read_concerns(library, interest, gains, exposures=False)
    return _message(library, gains, concerns, interest, channel, period)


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
    gains, cursor = _news(knowledge, config, replace(subscription, interest=interest), now)
    concerns = read_concerns(knowledge, interest, gains)
    with writing(library.db):
        if subscriptions.get(subscription.id) != subscription:
            return False  # another process has just dealt with it, or someone changed it
        due = subscription.timing.next_due(now) if subscription.due <= now else subscription.due
        subscriptions.advance(subscription.id, cursor, due)
        gains = _untold(library, subscription, gains)
        concerns = FleetAnnouncements(library.db).untold(_recipient(subscription), concerns)
        digest = _message(knowledge, gains, concerns, interest, subscription.channel, _PERIOD)
        if digest is None:
            return False
        key = f"digest:{subscription.id}:{secrets.token_hex(8)}"
        for gain in gains:
            Announcements(library.db).add(_recipient(subscription), gain.subjects, gain.fix, key)
        FleetAnnouncements(library.db).add(_recipient(subscription), concerns, key)
        subscriptions.queued(subscription, key)
        return Outbox(library.db).add(key, subscription.channel, digest)


def _news(
    library: Library, config: Config, subscription: Subscription, now: datetime
) -> tuple[list[Gain], int]:
    """The news that concerns a subscription, announced or not, and the cursor to save after announcing it."""
    events = ready_to_announce(library, config, library.news.since(subscription.cursor), now)
    heard = read_gains(library, events)
    gains = with_severe_cves(library, heard, sorted(_new_releases(heard)))
    return _of_interest(library, gains, subscription.interest), settled(events, subscription.cursor, now)


def _new_releases(gains: Iterable[Gain]) -> set[Version]:
    versions = (Version.parse(gain.fix.version or "") for gain in gains if gain.bug is None)
    return set(filter(None, versions))


def _untold(library: Library, subscription: Subscription, gains: Iterable[Gain]) -> list[Gain]:
    told = Announcements(library.db)
    return [gain for gain in gains if not told.has(_recipient(subscription), gain.subjects, gain.fix)]


def _recipient(subscription: Subscription) -> str:
    return f"subscription {subscription.id}"


def _of_interest(library: Library, gains: list[Gain], interest: Interest) -> list[Gain]:
    interest = with_streams(library, interest)
    if interest.streams:
        gains = [gain for gain in gains if stream_of(gain.fix.version) in interest.streams]
    if interest.keywords and gains:
        families = set(library.search(interest.keywords))
        gains = [gain for gain in gains if gain.bug and library.bugs.family_of(gain.bug.id) in families]
    return gains


def _fixes_of(library: Library, releases: Iterable[KnownRelease]) -> list[Gain]:
    """The fixes of recent releases, which are no news if they came with a first import."""
    gains: list[Gain] = []
    for release in releases:
        if release.erratum:
            bugs = map(library.bugs.get, sorted(library.bugs.fixed_by(release.erratum)))
            version = str(release.version)
            gains += (Gain(bug, fix) for bug in bugs for fix in bug.facts.fixes if fix.version == version)
    return gains


def _message(
    library: Library,
    gains: list[Gain],
    concerns: list[Concern],
    interest: Interest,
    channel: str,
    period: str,
) -> Message | None:
    lead = fleet_blocks(concerns)
    if not gains:
        return message("News for the fleet", lead) if lead else None
    asked = {key for reply in Replies(library.db).matches(channel) for key in reply.keys}
    return Digest(gains, library.catalogue, interest, asked).message(period, lead)
