"""`/bug subscribe`, `subscriptions`, `unsubscribe` and `digest`."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.commands.command import Arguments, ChatCaller, Output, Role, Slash, command, say
from bot.commands.phrases.subscription import USAGE, read_subscription
from bot.jobs import digests
from bot.state.subscriptions import Interest, Subscription, Subscriptions, Timing
from knowledge.ask.question import is_product_word
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.database.connection import writing
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact
from knowledge.versions.product_spelling import product_versions
from knowledge.versions.products import product_named
from knowledge.versions.version import Version

_TOPIC = "This channel"
_PERIODS = ("daily", "weekly")
_SPAN = re.compile(r"(\d{1,4})([hdw])", re.ASCII | re.IGNORECASE)
_UNITS = {"h": "hour", "d": "day", "w": "week"}
_LONGEST_SPAN = timedelta(days=183)
_MOST_WORDS = 12
_MOST_IN_A_CHANNEL = 10


def _parse_subscribe(caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not words:
        raise KnownbugError(f"Say how often. {USAGE}")
    understood = read_subscription(
        " ".join(words),
        Fleet(caller.library).names(),
        lambda word: is_product_word(word) or caller.library.has_word(word),
    )
    return understood and {"timing": understood[0], "interest": _parse_interest(understood[1])}


@command(
    "subscribe",
    Role.EDITOR,
    read_only=False,
    chat_only=True,
    slash=Slash(
        _TOPIC,
        (
            ("subscribe daily 09:00 UTC", "a digest of newly fixed bugs in this channel"),
            ("subscribe weekly mon 4.16 etcd", "the same weekly, for a stream and keywords"),
            ("subscribe weekdays 5 pm Berlin", "on some days, at a local time"),
        ),
        _parse_subscribe,
    ),
)
def subscribe(caller: ChatCaller, timing: Timing, interest: Interest) -> Output:
    """Subscribe this channel to a digest of newly fixed bugs, or change its time."""
    if reason := caller.why_cannot_post(caller.channel):
        return say(f"Not subscribed: {reason}")
    timing = replace(timing, zone=timing.zone or caller.time_zone(caller.user))
    verb = "Subscription updated" if _save(caller, timing, interest) else "Subscribed"
    return say(f"{verb}: {_in_words(timing, interest)}. If nothing is newly fixed, nothing is posted.")


def _save(caller: ChatCaller, timing: Timing, interest: Interest) -> bool:
    """Adds or renews a subscription. Returns whether the channel had it already."""
    subscriptions, due = Subscriptions(caller.library.db), timing.next_due(datetime.now(UTC))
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


@command(
    "subscriptions",
    Role.MEMBER,
    read_only=True,
    chat_only=True,
    slash=Slash(_TOPIC, (("subscriptions", "this channel's digests"),)),
)
def list_subscriptions(caller: ChatCaller) -> Output:
    """List this channel's subscriptions."""
    digests.pause_refused(caller.library)  # to show a pause that the digest job has yet to notice
    rows = map(_row, Subscriptions(caller.library.db).in_channel(caller.channel))
    return say("\n".join(rows) or f"This channel has no subscriptions. {USAGE}")


def _row(subscription: Subscription) -> str:
    words = f"{subscription.id}: {_in_words(subscription.timing, subscription.interest)}"
    if subscription.paused:
        return f"{words}. Paused, as Slack answered {subscription.paused}: subscribe again to resume."
    return f"{words}. Next: {subscription.due:%a %Y-%m-%d %H:%M} UTC."


def _parse_unsubscribe(caller: ChatCaller, words: list[str]) -> Arguments | None:
    wanted = {word.lower().lstrip("#") for word in words} - {"all"}
    chosen = [
        one
        for one in Subscriptions(caller.library.db).in_channel(caller.channel)
        if wanted <= {str(one.id), one.timing.period, *str(one.interest).lower().split()}
    ]
    fits = chosen or all(word.isdecimal() or word in _PERIODS or Version.parse(word) for word in wanted)
    return {"chosen": chosen} if fits else None


@command(
    "unsubscribe",
    Role.EDITOR,
    read_only=False,
    chat_only=True,
    slash=Slash(_TOPIC, (("unsubscribe", "stop them, or with a number, one of them"),), _parse_unsubscribe),
)
def unsubscribe(caller: ChatCaller, chosen: list[Subscription]) -> Output:
    """End this channel's subscriptions, or those with a given number, period, stream or keyword."""
    if not chosen:
        return say("This channel has no such subscription. See `/bug subscriptions`.")
    for one in chosen:
        Subscriptions(caller.library.db).remove(one.id)
    return say("\n".join(f"Unsubscribed: {_in_words(one.timing, one.interest)}." for one in chosen))


def _parse_digest(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not words or Version.parse(words[0]) or product_named(words[0]) or Version.parse(" ".join(words)):
        words = ["7d", *words]
    span = _SPAN.fullmatch(words[0])
    return span and {
        "number": int(span[1]),
        "unit": _UNITS[span[2].lower()],
        "interest": _parse_interest(words[1:]),
    }


@command(
    "digest",
    Role.ANYONE,
    read_only=True,
    chat_only=True,
    slash=Slash(_TOPIC, (("digest 7d", "the last week's fixes, now"),), _parse_digest),
)
def recent_fixes(caller: ChatCaller, number: int, unit: str, interest: Interest) -> Output:
    """Show the fixes of the last hours, days or weeks."""
    span = timedelta(**{f"{unit}s": number})
    if not timedelta() < span <= _LONGEST_SPAN:
        return say(f"A digest reaches back from one hour (`1h`) to {_LONGEST_SPAN.days} days.")
    period = f"in the last {unit}" if number == 1 else f"in the last {number} {unit}s"
    if digest := digests.recent(caller.library, interest, caller.channel, span, period, datetime.now(UTC)):
        return Output(digest)
    return say(f"No new fixes{f' for {interest}' if str(interest) else ''} {period}.")


def _parse_interest(words: list[str]) -> Interest:
    if len(words) > _MOST_WORDS or any(len(word) > 60 for word in words):
        raise KnownbugError("That is too long for a filter. Give streams, such as 4.16, and a few keywords.")
    text = " ".join(words)
    layered = product_versions(text)
    for named in reversed(layered):
        text = f"{text[: named.start]} {text[named.end :]}"
    versions = {word: Version.parse(word.strip(",")) for word in text.split() if word != ","}
    streams = sorted({one.stream for one in (*versions.values(), *(one.version for one in layered)) if one})
    keywords = " ".join(word.strip('"“”') for word, version in versions.items() if not version)
    return Interest(tuple(streams), redact(keywords).lower())


def _in_words(timing: Timing, interest: Interest) -> str:
    return f"{timing}, for {interest}" if str(interest) else str(timing)
