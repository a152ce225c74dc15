"""`/bug cluster`, `/bug exposure` and `/bug plan`."""

import re

from bot.blockkit.blocks import Message, notice
from bot.render.document import Length
from bot.render.fleet import cluster_line, clusters_document, exposure_document
from bot.render.slack import message
from bot.slack.asker import Asker
from bot.slack.lookup import Lookup
from bot.slack.views.answer import PAGE
from bot.state.channels import Channels
from bot.state.cluster_references import removal_note
from knowledge.ask.handlers.update import plan_answer
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.exposure import exposure
from knowledge.cluster.fleet.registering import ClusterChange, register
from knowledge.cluster.fleet.spelling import (
    network_pattern,
    networks,
    parse_version,
    traits_in_words,
    with_traits,
)
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.versions.channels import CHANNEL
from knowledge.versions.version import Version

HELP = (
    ("cluster add prod-eu 4.16.3 aws ovn eus", "register a cluster, or change one; also `list` and `remove`"),
    ("exposure OCPBUGS-123", "which clusters a bug, an update risk or a CVE affects"),
    ("plan prod-eu 4.17", "whether an update is safe, its route, and what to do first"),
)

_ADD = "`/bug cluster add prod-eu 4.16.3 aws ovn`"
_NO_CLUSTERS = f"No cluster is registered. Add one with {_ADD}."
_PLAN = "Try `/bug plan 4.16.3 4.17`, or a cluster's name in place of the first version."
_CHANGES = ("add", "set", "change")
_CONNECTION = re.compile(r"://|prometheus|thanos|token|^[-—–]+from$", re.IGNORECASE)
_LABEL = re.compile(
    r"[-—–]*(?:version|platform|network|channel)(?:[=:]|$)|(?:from|to|on|in|via|the|with|[-=]+>|→)$",
    re.IGNORECASE,
)
_MOST_WORDS = 12


def cluster(asker: Asker, library: Library, words: list[str]) -> Message | None:
    """Other words make a search, as in "cluster autoscaler" or "cluster add node fails"."""
    fleet = Fleet(library)
    match [*map(str.lower, words[:1]), *words[1:]]:
        case [] | ["list"]:
            return (
                message(clusters_document(fleet.registrations())) if fleet.names() else notice(_NO_CLUSTERS)
            )
        case ["remove", name]:
            asker.require_editor()
            removed = fleet.remove(name).name
            return notice(f"Removed {removed}. {removal_note(library.db, removed)}".strip())
        case [verb] if verb in (*_CHANGES, "remove"):
            return notice(f"Name the cluster, as in {_ADD} or `/bug cluster remove prod-eu`.")
        case [verb, name, *facts] if verb in _CHANGES and _is_about_a_cluster(fleet, name, facts):
            asker.require_editor()
            return _change(library, name, facts, may_add=verb == "add")
        case [name] | ["show", name] if registration := fleet.registration(name):
            return notice(cluster_line(registration))
    return None


def show_exposure(asker: Asker, library: Library, words: list[str]) -> Message | None:
    if not words:
        return notice("Name a bug, an update risk or a CVE, as in `/bug exposure OCPBUGS-123`.")
    result = QuestionService(library).show(" ".join(words)) if len(words) <= 2 else None
    if result is None:
        return None if words[1:] else notice(f"No bug called {words[0][:80]} is indexed.")
    found = exposure(library, result.bug)
    return message(exposure_document(found, Length.BRIEF)) if found.clusters else notice(_NO_CLUSTERS)


def plan(asker: Asker, library: Library, words: list[str]) -> Message | None:
    """With no start, or only "to" and a target, it is for the channel's cluster or version."""
    fleet, has_start = Fleet(library), bool(words) and words[0].lower() != "to"
    words = _values(re.sub(r"[-=]+>|→", " ", " ".join(words)).split())
    if not has_start:
        channels = Channels(library.db)
        words.insert(0, channels.cluster(asker.channel) or str(channels.version(asker.channel) or ""))
    if not (words and words[0]):
        return notice(_PLAN)
    if words[1:] and not (fleet.get(words[0]) or any(map(Version.parse, words))):
        return None
    change = _read(words[1:])
    subject = with_traits(fleet.resolve(words[0]), change.platform, change.network, change.channel)
    wanted = parse_version(change.version) if change.version else None
    answer = plan_answer(library, subject, wanted, PAGE)
    # The buttons turn the pages by asking this.
    question = f"{answer.plan.start} -> {answer.version} {traits_in_words(subject)}"
    question += f" in {subject.channel}" if change.channel else ""
    return asker.private_answer(
        library, Lookup(f"{question} for {subject.name}" if subject.name else question, answer)
    )


def _is_about_a_cluster(fleet: Fleet, name: str, facts: list[str]) -> bool:
    has_fact = any(re.search(r"\d\.\d", word) or _CONNECTION.search(word) for word in (name, *facts))
    return len(facts) <= _MOST_WORDS and (has_fact or not facts[1:] or fleet.get(name) is not None)


def _change(library: Library, name: str, facts: list[str], *, may_add: bool) -> Message:
    if any(map(_CONNECTION.search, facts)):
        raise KnownbugError(
            "Addresses, tokens and dumps are set only outside Slack, with `knownbug cluster add`."
        )
    fleet = Fleet(library)
    known = fleet.registration(name) if may_add else fleet.require(name)
    change = _read(_values(facts))
    if not (change.version if known is None else facts):
        raise KnownbugError(f"Give its version, and if you can its platform and network, as in {_ADD}.")
    line = cluster_line(register(library, name, change))
    overruled = " Its Prometheus overrules this at the next refresh." if known and known.prometheus else ""
    return notice(f"{'Changed' if known else 'Added'} {line}{overruled}")


def _values(words: list[str]) -> list[str]:
    """Without labels such as "on", "platform=" and "--network"."""
    bare = (word[label.end() :] if (label := _LABEL.match(word)) else word for word in words)
    return [value for word in bare if (value := word.strip(",`?"))]


def _read(words: list[str]) -> ClusterChange:
    """A version, a platform, a network plugin and a channel, in any order."""
    versions = [word for word in words if re.match(r"v?\d", word, re.IGNORECASE)]
    channels = [word for word in words if CHANNEL.match(word)]
    rest = " ".join(word for word in words if word not in (*versions, *channels))
    if versions[1:] or channels[1:] or networks(rest)[1:]:
        raise KnownbugError("That names one version, channel or network plugin too many.")
    platform = network_pattern().sub("", rest).strip()
    return ClusterChange("".join(versions), platform, "".join(networks(rest)), channel="".join(channels))
