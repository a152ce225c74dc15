"""`/bug mode`, `version`, `guides` and `suggestions`. On its own, each shows the setting."""

import re

from bot.blockkit.blocks import Message, notice
from bot.slack.asker import Asker
from bot.state.channels import Channels, ChatFeature, Switches
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.library import Library
from knowledge.versions.version import Version

USAGE = {
    "mode": "/bug mode auto|mention|off",
    "version": "/bug version 4.16.3",
    "guides": "/bug guides on|off",
    "suggestions": "/bug suggestions on|off",
}

_MODES = {
    "auto": "I reply when I recognise a paste, and whenever I am mentioned",
    "mention": "I reply only when I am mentioned",
    "off": "I post no replies, though `/bug` still answers",
}
_NO_VERSION = ("none", "clear", "off")
_SWITCH = re.compile(r"(on|off)(?: (?:for |in )?(?:(me)|(here|(?:this |the )?channel)))?")


def fits(name: str, words: list[str]) -> bool:
    """Whether the words can follow the name of a setting."""
    wanted = " ".join(words).lower()
    if name == "mode":
        return not words or wanted in _MODES
    if name == "version":
        return not words or wanted in _NO_VERSION or (len(words) == 1 and Version.parse(wanted) is not None)
    return not words or bool(_SWITCH.fullmatch(wanted))


def mode(asker: Asker, library: Library, words: list[str]) -> Message | None:
    if not fits("mode", words):
        return None
    channels = Channels(library.db)
    if words:
        asker.require_editor()
        channels.set_mode(asker.channel, words[0].lower())
    current = channels.mode(asker.channel) or asker.bot.config.slack.mode
    how = "" if words else f" Change it with `{USAGE['mode']}`."
    return notice(f"This channel's mode is `{current}`: {_MODES[current]}.{how}")


def version(asker: Asker, library: Library, words: list[str]) -> Message | None:
    """A cluster's name makes the channel follow that cluster's version."""
    channels, fleet = Channels(library.db), Fleet(library)
    named = fleet.get(words[0]) if len(words) == 1 else None
    if not (named or fits("version", words)):
        return None
    if words:
        asker.require_editor()
        channels.set_default(asker.channel, Version.parse(words[0].lower()), named.name if named else None)
    cluster = fleet.get(channels.cluster(asker.channel) or "")
    if assumed := (
        f"{cluster.name}, now on {cluster.version}," if cluster else channels.version(asker.channel)
    ):
        return notice(
            f"In this channel I assume {assumed} unless told otherwise. `/bug version none` clears it."
        )
    return notice(
        f"This channel has no default version. Set one with `{USAGE['version']}`, or name a cluster there."
    )


def guides(asker: Asker, library: Library, words: list[str]) -> Message | None:
    if not fits("guides", words):
        return None
    switches = Switches(library.db)
    if wanted := _SWITCH.fullmatch(" ".join(words).lower()):
        if wanted[2]:
            return notice(f"Guides are switched for a whole channel: `{USAGE['guides']}`.")
        asker.require_editor()
        switches.switch(ChatFeature.GUIDES, asker.channel, on=wanted[1] == "on")
    if switches.is_on(ChatFeature.GUIDES, asker.channel):
        return notice(
            "Guides to everyday faults are on in this channel. `/bug guides off` switches them off."
        )
    return notice("Guides to everyday faults are off in this channel. `/bug guides on` brings them back.")


def suggestions(asker: Asker, library: Library, words: list[str]) -> Message | None:
    """Any member may switch their own. With `here`, it is the channel's setting."""
    if not fits("suggestions", words):
        return None
    switches = Switches(library.db)
    if wanted := _SWITCH.fullmatch(" ".join(words).lower()):
        asker.audience.require_member()
        if wanted[3]:
            asker.require_editor()
        switches.switch(
            ChatFeature.SUGGESTIONS, asker.channel if wanted[3] else asker.user, on=wanted[1] == "on"
        )
    yours, here = (
        "on" if switches.is_on(ChatFeature.SUGGESTIONS, who) else "off" for who in (asker.user, asker.channel)
    )
    return notice(
        f"Private suggestions are {yours} for you, and {here} in this channel. They need both. "
        f"`{USAGE['suggestions']}` changes yours, and `{USAGE['suggestions']} here` the channel's."
    )
