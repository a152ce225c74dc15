"""`/bug mode`, `version`, `guides` and `suggestions`. On its own, each shows the setting."""

import re

from bot.commands.command import Arguments, ChatCaller, Output, Role, Slash, command, say
from bot.state.channels import Channels, ChatFeature, Switches
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.model.errors import KnownbugError
from knowledge.versions.version import openshift_version

_TOPIC = "This channel"
_MODES = {
    "auto": "I reply when I recognise a paste, and whenever I am mentioned",
    "mention": "I reply only when I am mentioned",
    "off": "I post no replies, though `/bug` still answers",
}
_NO_VERSION = ("none", "clear", "off")
_SWITCH = re.compile(
    r"(?P<state>on|off)(?: (?:for |in )?(?:(?P<me>me)|(?P<here>here|(?:this |the )?channel)))?"
)


def _parse_mode(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not words:
        return {}
    wanted = " ".join(words).lower()
    return {"wanted": wanted} if wanted in _MODES else None


@command(
    "mode",
    Role.EDITOR,
    read_only=False,
    is_setting=True,
    chat_only=True,
    slash=Slash(_TOPIC, (("mode auto|mention|off", "when I speak here"),), _parse_mode),
)
def mode(caller: ChatCaller, wanted: str = "") -> Output:
    """Show or set when the bot replies in this channel."""
    channels = Channels(caller.library.db)
    if wanted:
        channels.set_mode(caller.channel, wanted)
    current = channels.mode(caller.channel) or caller.config.slack.mode
    how = "" if wanted else " Change it with `/bug mode auto|mention|off`."
    return say(f"This channel's mode is `{current}`: {_MODES[current]}.{how}")


def _parse_version(caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not words:
        return {}
    wanted = words[0].lower()
    fits = wanted in _NO_VERSION or openshift_version(wanted) or Fleet(caller.library).get(wanted)
    return {"wanted": wanted} if fits and len(words) == 1 else None


@command(
    "version",
    Role.EDITOR,
    read_only=False,
    is_setting=True,
    chat_only=True,
    slash=Slash(
        _TOPIC,
        (("version 4.16.3", "the version to assume, or a cluster's name; `none` clears it"),),
        _parse_version,
    ),
)
def version(caller: ChatCaller, wanted: str = "") -> Output:
    """Show or set the version to assume in this channel. A cluster's name makes it follow that cluster."""
    channels, fleet = Channels(caller.library.db), Fleet(caller.library)
    if wanted:
        named = fleet.get(wanted)
        channels.set_default(caller.channel, openshift_version(wanted), named.name if named else None)
    cluster = fleet.get(channels.cluster(caller.channel) or "")
    assumed = f"{cluster.name}, now on {cluster.version}," if cluster else channels.version(caller.channel)
    if assumed:
        return say(
            f"In this channel I assume {assumed} unless told otherwise. `/bug version none` clears it."
        )
    return say(
        "This channel has no default version. Set one with `/bug version 4.16.3`, or name a cluster there."
    )


def _parse_guides(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not (switch := _SWITCH.fullmatch(" ".join(words).lower())):
        return None if words else {}
    if switch["me"]:
        raise KnownbugError("Guides are switched for a whole channel: `/bug guides on|off`.")
    return {"on": switch["state"] == "on"}


@command(
    "guides",
    Role.EDITOR,
    read_only=False,
    is_setting=True,
    chat_only=True,
    slash=Slash(_TOPIC, (("guides on|off", "whether I answer everyday faults too"),), _parse_guides),
)
def guides(caller: ChatCaller, on: bool | None = None) -> Output:
    """Show or switch whether this channel gets guides to everyday faults."""
    switches = Switches(caller.library.db)
    if on is not None:
        switches.switch(ChatFeature.GUIDES, caller.channel, on=on)
    if switches.is_on(ChatFeature.GUIDES, caller.channel):
        return say("Guides to everyday faults are on in this channel. `/bug guides off` switches them off.")
    return say("Guides to everyday faults are off in this channel. `/bug guides on` brings them back.")


def _parse_suggestions(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not (switch := _SWITCH.fullmatch(" ".join(words).lower())):
        return None if words else {}
    return {"on": switch["state"] == "on", "for_channel": bool(switch["here"])}


@command(
    "suggestions",
    Role.MEMBER,
    read_only=False,
    is_setting=True,
    chat_only=True,
    slash=Slash(
        _TOPIC,
        (("suggestions on|off", "my private guesses for you; add `here` for the whole channel"),),
        _parse_suggestions,
    ),
)
def suggestions(caller: ChatCaller, on: bool | None = None, for_channel: bool = False) -> Output:
    """Show or switch your private suggestions. An editor can switch those of the whole channel."""
    switches = Switches(caller.library.db)
    if for_channel:
        caller.require(Role.EDITOR)
    if on is not None:
        switches.switch(ChatFeature.SUGGESTIONS, caller.channel if for_channel else caller.user, on=on)
    yours, here = (
        "on" if switches.is_on(ChatFeature.SUGGESTIONS, who) else "off"
        for who in (caller.user, caller.channel)
    )
    return say(
        f"Private suggestions are {yours} for you, and {here} in this channel. They need both. "
        "`/bug suggestions on|off` changes yours, and `/bug suggestions on|off here` the channel's."
    )
