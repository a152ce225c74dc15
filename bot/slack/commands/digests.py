"""`/bug subscribe`, `subscriptions`, `unsubscribe` and `digest`."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from slack_sdk import WebClient

from bot.audience import Audience
from bot.blockkit.blocks import Message, notice
from bot.config import Config
from bot.jobs import digests
from bot.jobs.phrases.subscription import USAGE, read_subscription
from bot.render.slack import message
from bot.slack.workspace import obstacle, zone_of
from bot.state.subscriptions import Interest, Subscription, Subscriptions, Timing
from knowledge.ask.vocabulary import is_product_word
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.database.connection import writing
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact
from knowledge.versions.version import Version

HELP = (
    ("subscribe daily 09:00 UTC", "a digest of newly fixed bugs in this channel"),
    ("subscribe weekly mon 4.16 etcd", "the same weekly, for a stream and keywords"),
    ("subscribe weekdays 5 pm Berlin", "on some days, at a local time"),
    ("subscriptions", "this channel's digests"),
    ("unsubscribe", "stop them, or with a number, one of them"),
    ("digest 7d", "the last week's fixes, now"),
)

_PERIODS = ("daily", "weekly")
_SPAN = re.compile(r"(\d{1,4})([hdw])", re.ASCII | re.IGNORECASE)
_UNITS = {"h": "hour", "d": "day", "w": "week"}
_LONGEST_SPAN = timedelta(days=183)
_MOST_WORDS = 12
_MOST_IN_A_CHANNEL = 10


@dataclass(frozen=True, slots=True)
class Caller:
    channel: str
    user: str
    audience: Audience
    client: WebClient
    library: Library
    config: Config

    def require_editor(self) -> None:
        self.audience.require_member()
        self.config.slack.require_editor(self.user)


def respond(text: str, caller: Caller) -> Message | None:
    """The answer to a whole `/bug` text; None if it only begins with a subcommand's word, and is a search."""
    name, *words = text.split(maxsplit=100) or [""]
    handler = _HANDLERS.get(name.lower())
    try:
        return handler(words, caller) if handler else None
    except KnownbugError as fault:
        return notice(str(fault))


def _subscribe(words: list[str], caller: Caller) -> Message | None:
    if not words:
        return notice(f"Say how often. {USAGE}")
    understood = read_subscription(
        " ".join(words),
        _clusters(caller),
        lambda word: is_product_word(word) or caller.library.has_word(word),
    )
    if understood is None:
        return None
    caller.require_editor()
    timing, rest = understood
    interest = _read_interest(rest)
    if reason := obstacle(caller.client, caller.channel):
        return notice(f"Not subscribed: {reason}")
    timing = replace(timing, zone=timing.zone or zone_of(caller.client, caller.user))
    due = timing.next_due(datetime.now(UTC))
    verb = "Subscription updated" if _save(caller, timing, interest, due) else "Subscribed"
    return notice(f"{verb}: {_in_words(timing, interest)}. If nothing is newly fixed, nothing is posted.")


def _save(caller: Caller, timing: Timing, interest: Interest, due: datetime) -> bool:
    """Returns whether the channel had this subscription already, perhaps at another time or paused."""
    subscriptions = Subscriptions(caller.library.db)
    with writing(caller.library.db):
        digests.pause_refused(caller.library)  # or an earlier refusal would pause what is renewed now
        present = subscriptions.in_channel(caller.channel)
        for one in present:
            if one.interest == interest and one.timing.period == timing.period:
                subscriptions.renew(one.id, timing, due)
                return True
        if len(present) >= _MOST_IN_A_CHANNEL:
            raise KnownbugError(
                f"A channel can have {_MOST_IN_A_CHANNEL} subscriptions. See `/bug subscriptions`."
            )
        subscriptions.add(caller.channel, timing, interest, caller.library.news.latest(), due)
        return False


def _list(words: list[str], caller: Caller) -> Message | None:
    if words:
        return None
    caller.audience.require_member()
    digests.pause_refused(caller.library)
    lines = [
        _row(one, _clusters(caller)) for one in Subscriptions(caller.library.db).in_channel(caller.channel)
    ]
    return notice("\n".join(lines) or f"This channel has no subscriptions. {USAGE}")


def _unsubscribe(words: list[str], caller: Caller) -> Message | None:
    subscriptions = Subscriptions(caller.library.db)
    present = subscriptions.in_channel(caller.channel)
    wanted = {word.lower().lstrip("#") for word in words} - {"all"}
    chosen = [one for one in present if wanted <= _handles(one)]
    if not chosen and not all(word.isdecimal() or word in _PERIODS or Version.parse(word) for word in wanted):
        return None
    caller.require_editor()
    if not chosen:
        return notice("This channel has no such subscription. See `/bug subscriptions`.")
    for one in chosen:
        subscriptions.remove(one.id)
    return notice("\n".join(f"Unsubscribed: {_in_words(one.timing, one.interest)}." for one in chosen))


def _digest(words: list[str], caller: Caller) -> Message | None:
    if not words or Version.parse(words[0]):
        words = ["7d", *words]
    found = _SPAN.fullmatch(words[0])
    if not found:
        return None
    number, unit = int(found[1]), _UNITS[found[2].lower()]
    span = timedelta(**{f"{unit}s": number})
    if not timedelta() < span <= _LONGEST_SPAN:
        return notice(f"A digest reaches back from one hour (`1h`) to {_LONGEST_SPAN.days} days.")
    period = f"in the last {unit}" if number == 1 else f"in the last {number} {unit}s"
    interest = _read_interest(words[1:])
    digest = digests.recent(caller.library, interest, caller.channel, span, period, datetime.now(UTC))
    return (
        message(digest)
        if digest
        else notice(f"No new fixes{f' for {interest}' if str(interest) else ''} {period}.")
    )


def _read_interest(words: list[str]) -> Interest:
    if len(words) > _MOST_WORDS or any(len(word) > 60 for word in words):
        raise KnownbugError("That is too long for a filter. Give streams, such as 4.16, and a few keywords.")
    versions = {word: Version.parse(word.strip(",")) for word in words}
    streams = sorted({version.stream for version in versions.values() if version})
    keywords = " ".join(word.strip('"“”') for word, version in versions.items() if not version)
    return Interest(tuple(streams), redact(keywords).lower())


def _handles(subscription: Subscription) -> set[str]:
    """The words by which `unsubscribe` can pick it."""
    return {str(subscription.id), subscription.timing.period, *str(subscription.interest).split()}


def _in_words(timing: Timing, interest: Interest) -> str:
    return str(timing) + (f", for {interest}" if str(interest) else "")


def _clusters(caller: Caller) -> list[str]:
    return [registration.cluster.name for registration in Fleet(caller.library).registrations()]


def _row(subscription: Subscription, clusters: list[str]) -> str:
    words = f"{subscription.id}: {_in_words(subscription.timing, subscription.interest)}"
    if subscription.paused:
        return f"{words}. Paused, as Slack answered {subscription.paused}: subscribe again to resume."
    return f"{words}. Next: {subscription.due:%a %Y-%m-%d %H:%M} UTC.{_doubt(subscription, clusters)}"


def _doubt(subscription: Subscription, clusters: list[str]) -> str:
    """An earlier release took whatever it did not understand for a keyword."""
    keywords = subscription.interest.keywords
    with suppress(KnownbugError):
        understood = read_subscription(f"daily {keywords}", clusters)
        if understood and understood[1] == keywords.split():
            return ""
    return (
        f' It lists only bugs with the words "{keywords}". If a time, a day or a zone was meant,'
        f" use `/bug unsubscribe {subscription.id}` and subscribe again."
    )


_HANDLERS: dict[str, Callable[[list[str], Caller], Message | None]] = {
    "subscribe": _subscribe,
    "subscriptions": _list,
    "unsubscribe": _unsubscribe,
    "digest": _digest,
}
SUBCOMMANDS = tuple(_HANDLERS)
