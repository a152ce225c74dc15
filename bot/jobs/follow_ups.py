"""Tells a thread, once, that the bug it was answered with has gained a fix."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from bot.audience import ChannelAudience
from bot.config import Config
from bot.jobs.news import read_news, ready_to_announce, settled
from bot.render.digest import new_fix_document
from bot.render.slack import message
from bot.state.announcements import Announcements, names_of
from bot.state.channels import Channels
from bot.state.outbox import Outbox
from bot.state.replies import Replies, Reply
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.bug import Bug
from knowledge.model.facts import Fix
from knowledge.model.news import NewsItem
from knowledge.versions.verdict import version_verdict
from knowledge.versions.version import Version, stream_of

_FEED = "follow-ups"


def queue_follow_ups(
    library: Library,
    config: Config,
    now: datetime,
    audience_of: ChannelAudience,
    *,
    if_changed: bool,
) -> int:
    """Returns how many were queued. With `if_changed`, it looks only after news or a refresh, or hourly."""
    cursors = library.cursors
    checkpoints = cursors.of(_FEED)
    state = f"{library.news.latest()} {library.releases.confirmed()} {now:%F %H}"
    if if_changed and checkpoints.get("state") == state:
        return 0
    cursor = int(checkpoints.get("event", 0))
    events = ready_to_announce(library, config, library.news.since(cursor), now)
    gained = _by_report(read_news(library, events))
    published = cache(lambda: _by_report(read_news(library.public, events)))
    queued = 0
    for reply in Replies(library.db).matches() if gained else ():
        mode = Channels(library.db).mode(reply.channel) or config.slack.mode
        if mode == "off" or not _untold(library, reply, gained):
            continue
        if reply.is_public or audience_of(reply.channel).is_public:
            queued += _queue(library, reply.made_public(), published())
        else:
            queued += _queue(library, reply, gained)
    cursors.save(_FEED, {"state": state, "event": str(settled(events, cursor, now))})
    return queued


def _by_report(news: Sequence[NewsItem]) -> dict[str, list[NewsItem]]:
    gained = defaultdict(list)
    for item in news:
        for subject in item.subjects:
            gained[subject].append(item)
    return gained


def _queue(library: Library, reply: Reply, gained: dict[str, list[NewsItem]]) -> bool:
    with writing(library.db):
        if not (untold := _untold(library, reply, gained)):
            return False
        bug, new = untold
        key = f"follow-up:{reply.key}:{new[0].version or new[0].erratum}"
        for fix in new:
            Announcements(library.db).add(_recipient(reply), bug.keys, fix, key)
        version = Version.parse(reply.version or "") if bug.facts.openshift else None
        verdict = version_verdict(bug.facts, version, library.catalogue) if version else None
        content = message(new_fix_document(bug, new, verdict, assumed=reply.version_assumed))
        return Outbox(library.db).add(key, reply.channel, content, reply.thread_ts)


def _untold(
    library: Library, reply: Reply, gained: dict[str, list[NewsItem]]
) -> tuple[Bug, list[Fix]] | None:
    """The reply's bug and its new fixes, if its thread should hear of them."""
    news = next((gained[key] for key in reply.keys if key in gained), [])
    if not (news and (bug := news[0].bug)):
        return None
    announcements, heard = Announcements(library.db), [item.fix for item in news]
    told = [
        *reply.fixes,
        *(fix for fix in bug.facts.fixes if announcements.has(_recipient(reply), bug.keys, fix)),
    ]
    new = [
        fix for fix in bug.facts.fixes if fix in heard and not any(names_of(fix) & names_of(t) for t in told)
    ]
    return (bug, new) if _worth_telling(new, told, stream_of(reply.version)) else None


def _recipient(reply: Reply) -> str:
    return f"thread {reply.channel} {reply.thread_ts}"


def _worth_telling(new: Sequence[Fix], told: Sequence[Fix], stream: Version | None) -> bool:
    """Whether these hold the bug's first fix, or its first in the asker's stream. Others would be noise."""
    if not told:
        return bool(new)
    # A fix that was known only by its stream told the asker nothing to update to.
    had_own = any(stream_of(fix.version) == stream and fix.version != str(stream) for fix in told)
    return stream is not None and not had_own and any(stream_of(fix.version) == stream for fix in new)
