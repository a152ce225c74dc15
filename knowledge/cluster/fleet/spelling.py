"""Platforms, network plugins and channels: as people write them, as a cluster does, and as reports do."""

import re
from functools import cache

from msgspec.structs import replace

from knowledge.logs import topics
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.text import wordlists
from knowledge.versions.channels import CHANNEL, TIERS, channel_for, channel_stream, tier_of
from knowledge.versions.version import Version

_DENIED = re.compile(
    r"\b(?:not|without|no|no longer|off|from)(?: (?:on|using|use|the)){0,2} \S+(?: sdn)?", re.I
)
# "hosted on AWS" says nothing of the control plane.
TOPOLOGY = re.compile(
    r"""\b(?: (?P<External>hcp|hypershift
                | (?<!self[ -])hosted(?![ ](?:on|in|at|by)\b)(?:[ ]control[ ]planes?)?)
            | (?P<SingleReplica>sno|single[ -]node) )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_TIER = "|".join(TIERS)
# "eus-4.20", "channel: fast", "the fast channel", "in fast", "4.20 fast"; not "on fast disks"
_NAMED_CHANNEL = re.compile(
    rf"""\b(?: (?P<name>(?:{_TIER})-[3-9]\.\d\d?)
             | channel[ =:]{{1,2}}(?P<after>{_TIER})(?!-)
             | (?P<before>{_TIER})[ ]channel
             | (?:in|on|via|using|\d\.[\dxz.]+)[ ](?P<bare>{_TIER})
               (?=[ ](?:on|with|for|to|from)\b|\W*$|[,;?]) )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def platform_type(word: str) -> str:
    """The type that the cluster itself reports: "vsphere" and "VMware" give "VSphere"."""
    types = wordlists.table("fleet/platforms")
    exact = [name for name in types if name.lower() == re.sub(r"[\s_-]", "", word.lower())]
    if found := exact or _platforms(word):
        return found[0]
    raise KnownbugError(f"{word[:40]!r} is not a platform. Choose from {', '.join(types)}.")


def network_type(word: str) -> str:
    """The plugin as the cluster spells it: "sdn" gives "OpenShiftSDN"."""
    if found := networks(word):
        return found[0]
    raise KnownbugError(f"{word[:40]!r} is not a network plugin. Choose from {', '.join(_patterns())}.")


def parse_version(word: str) -> Version:
    if version := Version.parse(word):
        return version
    raise KnownbugError(f"{word[:40]!r} is not an OpenShift version, such as 4.16.3 or 4.16.")


def with_traits(
    cluster: Cluster, platform: str, network: str, channel: str = "", topology: str = ""
) -> Cluster:
    """The cluster with the traits that someone gave. An empty one changes nothing."""
    return replace(
        _with_channel(cluster, channel.strip().lower()) if channel else cluster,
        platform=platform_type(platform) if platform else cluster.platform,
        network=network_type(network) if network else cluster.network,
        topology=next(iter(topologies(topology)), cluster.topology),
    )


def _with_channel(cluster: Cluster, word: str) -> Cluster:
    """A bare tier stands for its channel in the cluster's stream."""
    if not CHANNEL.fullmatch(word):
        raise KnownbugError(
            f"{word[:40]!r} is not a channel. Give a name such as stable-4.16, or one of {', '.join(TIERS)}."
        )
    stream, version = channel_stream(word), Version.parse(cluster.target or cluster.version)
    if stream and channel_for(tier_of(word), stream) != word:
        raise KnownbugError(f"There is no channel {word}. Try {channel_for(tier_of(word), stream)}.")
    name = channel_for(word, version) if version and not stream else word
    has_offers = cluster.available_updates or cluster.conditional_updates
    return replace(
        cluster, channel=name, offered_in=(cluster.offered_in or cluster.channel) if has_offers else ""
    )


def networks(text: str) -> list[str]:
    """The plugins that a text names."""
    return list(dict.fromkeys(found.lastgroup or "" for found in network_pattern().finditer(text)))


def topologies(text: str) -> list[str]:
    """The kinds of control plane that a text names, as a cluster spells them."""
    return list(dict.fromkeys(found.lastgroup or "" for found in TOPOLOGY.finditer(text)))


def described(cluster: Cluster, question: str) -> Cluster:
    """The cluster with each trait that a question names, where it names just one of the kind."""
    said = _DENIED.sub(" ", question)
    platforms, plugins, shapes = _platforms(said), networks(said), topologies(said)
    channels = {found[found.lastgroup or 0].lower() for found in _NAMED_CHANNEL.finditer(said)}
    return replace(
        _with_channel(cluster, channels.pop()) if len(channels) == 1 else cluster,
        platform=platforms[0] if len(platforms) == 1 else cluster.platform,
        network=plugins[0] if len(plugins) == 1 else cluster.network,
        topology=shapes[0] if len(shapes) == 1 else cluster.topology,
    )


def platform_name(cluster: Cluster) -> str:
    """What reports call the cluster's platform; empty if that is not known."""
    if cluster.is_platform_agnostic:
        return ""
    return wordlists.table("fleet/platforms").get(cluster.platform, ("",))[0]


def is_elsewhere(cluster: Cluster, text: str) -> bool:
    """Whether a text names platforms, and the cluster is known to be on none of them."""
    own = platform_name(cluster)
    return bool(own) and topics.differ(topics.platforms(text), [own])


def traits_in_words(cluster: Cluster) -> str:
    """As in "on vSphere with OpenShiftSDN"; empty if neither is known."""
    platform = platform_name(cluster) or (cluster.platform and f"platform {cluster.platform}")
    return " ".join(
        filter(None, (platform and f"on {platform}", cluster.network and f"with {cluster.network}"))
    )


@cache
def network_pattern() -> re.Pattern[str]:
    """Matches any spelling of a plugin, in a group of the plugin's name."""
    groups = "|".join(f"(?P<{name}>{pattern})" for name, pattern in _patterns().items())
    return re.compile(rf"\b(?:{groups})\b", re.IGNORECASE)


def _patterns() -> dict[str, str]:
    table = wordlists.table("fleet/networks")
    return {name: "|".join(spellings).replace(" ", "[ -]?") for name, spellings in table.items()}


def _platforms(text: str) -> list[str]:
    types = {names[0]: name for name, names in reversed(wordlists.table("fleet/platforms").items())}
    return [types[name] for name in topics.platforms(text) if name in types]
