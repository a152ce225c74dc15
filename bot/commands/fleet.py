"""`cluster`, `exposure` and `plan`."""

import re
from collections.abc import Sequence
from dataclasses import replace

import click

from bot.commands.command import Arguments, Caller, ChatCaller, Output, Role, Slash, command, say
from bot.render.contract import Json, cluster_json, exposure_json, plan_json, status_json
from bot.render.document import Document, notice
from bot.render.exposure import exposure_document
from bot.render.fleet import cluster_line, overview_document
from bot.render.freshness import staleness_notes
from bot.state.channels import Channels
from bot.state.subscriptions import Subscriptions
from knowledge.ask.handlers.update import plan_answer
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.exposure import exposure
from knowledge.cluster.fleet.overview import overview
from knowledge.cluster.fleet.spelling import (
    TOPOLOGY,
    network_pattern,
    networks,
    parse_version,
    traits_in_words,
    with_traits,
)
from knowledge.database.connection import reading
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.text.plurals import counted
from knowledge.versions.channels import CHANNEL
from knowledge.versions.version import Version

_TOPIC = "Clusters"
_ADD = "`/bug cluster add prod-eu 4.16.3 aws ovn`"
_NAME_IT = f"Name the cluster, as in {_ADD} or `/bug cluster remove prod-eu`."
_CONNECTION = re.compile(r"://|prometheus|thanos|token|^[-—–]+from$", re.IGNORECASE)
_LABEL = re.compile(
    r"[-—–]*(?:version|platform|network|channel|topology)(?:[=:]|$)|(?:from|to|on|in|via|the|a|with|[-=]+>|→)$",
    re.IGNORECASE,
)
_MOST_WORDS = 12

_platform_option = click.option(
    "--platform", default="", metavar="P", help="The cluster's platform, such as aws, vsphere or none."
)
_network_option = click.option(
    "--network", default="", metavar="N", help="Its network plugin, such as OVNKubernetes or OpenShiftSDN."
)
_channel_option = click.option(
    "--channel", default="", metavar="C", help="Its update channel, such as eus-4.16, or a tier such as fast."
)


def _parse_add(caller: ChatCaller, words: list[str]) -> Arguments | None:
    """Reads `add`, or `set` and `change` for a registered cluster. "cluster add node fails" is a search."""
    if not words or words[0].lower() not in ("add", "set", "change"):
        return None
    if len(words) == 1:
        raise KnownbugError(_NAME_IT)
    fleet, (verb, name, *facts) = Fleet(caller.library), words
    has_fact = any(re.search(r"\d\.\d", word) or _CONNECTION.search(word) for word in words)
    if len(facts) > _MOST_WORDS or not (has_fact or len(facts) <= 1 or fleet.get(name)):
        return None
    caller.require(Role.EDITOR)  # before any remark on a fleet that the caller may not see
    if any(map(_CONNECTION.search, facts)):
        raise KnownbugError(
            "Addresses, tokens and dumps are set only outside Slack, with `knownbug cluster add`."
        )
    known = fleet.registration(name) if verb.lower() == "add" else fleet.require(name)
    stated = _parse_facts(_without_labels(facts))
    if not (facts if known else stated["version"]):
        raise KnownbugError(f"Give its version, and if you can its platform and network, as in {_ADD}.")
    return {"name": name, **stated}


@command(
    "cluster add",
    Role.EDITOR,
    read_only=False,
    has_json=True,
    slash=Slash(
        _TOPIC,
        (
            (
                "cluster add prod-eu 4.16.3 aws ovn eus",
                "register a cluster, or change one; also `list` and `remove`",
            ),
        ),
        _parse_add,
    ),
)
@click.argument("name")
@click.option("--version", default="", metavar="V", help="Its version, such as 4.16.3.")
@_platform_option
@_network_option
@_channel_option
@click.option(
    "--from", "paths", multiple=True, metavar="PATH", help="Anything that `scan` reads. May be given again."
)
@click.option("--prometheus", metavar="URL", help="The base of /api/v1/query, from which to keep it current.")
@click.option("--token-env", metavar="VAR", help="The variable that holds the token for that Prometheus.")
def add_cluster(
    caller: Caller,
    name: str,
    version: str = "",
    platform: str = "",
    network: str = "",
    channel: str = "",
    paths: Sequence[str] = (),
    prometheus: str | None = None,
    token_env: str | None = None,
) -> Output:
    """Add a cluster, or change what is known of one."""
    from knowledge.cluster.fleet.registering import ClusterChange, register  # which loads the scanner

    if paths or prometheus is not None or token_env is not None:
        caller.require(Role.OPERATOR)
    known = Fleet(caller.library).registration(name)
    change = ClusterChange(version, platform, network, paths, prometheus, token_env, channel)
    registration = register(caller.library, name, change)
    text = f"{'Changed' if known else 'Added'} {cluster_line(registration)}"
    if known and known.prometheus and prometheus is None and token_env is None:
        text += " Its Prometheus overrules this at the next refresh."
    return _about_clusters(notice(text), [registration])


def _parse_list(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    return {} if " ".join(words).lower() in ("", "list") else None


@command("cluster list", Role.MEMBER, read_only=True, has_json=True, slash=Slash(parse=_parse_list))
def list_clusters(caller: Caller) -> Output:
    """List the registered clusters, the most urgent first, with their support, risks and next release."""
    with reading(caller.library.db):
        rows = overview(caller.library)
        registered = {one.cluster.name: one for one in Fleet(caller.library).registrations()}
    document = (
        overview_document(rows, caller.length, staleness_notes(caller.questions.staleness()))
        if rows
        else _no_clusters(caller)
    )
    return _about_clusters(
        document, [registered[row.cluster.name] for row in rows], list(map(status_json, rows))
    )


def _parse_remove(_caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not words or words[0].lower() != "remove" or len(words) > 2:
        return None
    if len(words) == 1:
        raise KnownbugError(_NAME_IT)
    return {"name": words[1]}


@command("cluster remove", Role.EDITOR, read_only=False, has_json=True, slash=Slash(parse=_parse_remove))
@click.argument("name")
def remove_cluster(caller: Caller, name: str) -> Output:
    """Forget a cluster."""
    fleet = Fleet(caller.library)
    removed = fleet.remove(name).name
    text = " ".join([f"Removed {removed}.", *_remaining_references(caller.library, removed)])
    return Output(
        notice(text), {"removed": removed, "clusters": list(map(cluster_json, fleet.registrations()))}
    )


def _remaining_references(library: Library, name: str) -> list[str]:
    """A sentence on the channels, and one on the subscriptions, that still name a removed cluster."""
    keywords = (
        one.interest.keywords.lower().replace(",", " ").split() for one in Subscriptions(library.db).all()
    )
    notes = []
    if channels := Channels(library.db).count_assuming(name):
        notes.append(f"It was the default of {counted(channels, 'channel')}; `/bug version` sets another.")
    if subscriptions := sum(name in words for words in keywords):
        notes.append(
            f"In {counted(subscriptions, 'subscription')} its name is now a mere keyword; "
            "`/bug unsubscribe` ends one."
        )
    return notes


def _parse_show(caller: ChatCaller, words: list[str]) -> Arguments | None:
    match [*map(str.lower, words)]:
        case [name] | ["show", name] if registration := Fleet(caller.library).registration(name):
            return {"registration": registration}
    return None


@command("cluster show", Role.MEMBER, read_only=True, chat_only=True, slash=Slash(parse=_parse_show))
def show_cluster(_caller: ChatCaller, registration: Registration) -> Output:
    """Show one cluster."""
    return say(cluster_line(registration))


def _parse_exposure(caller: ChatCaller, words: list[str]) -> Arguments | None:
    if not words:
        raise KnownbugError("Name a bug, an update risk or a CVE, as in `/bug exposure OCPBUGS-123`.")
    bug_id = " ".join(words)
    fits = len(words) == 1 or (len(words) == 2 and caller.questions.show(bug_id))
    return {"bug_id": bug_id} if fits else None


@command(
    "exposure",
    Role.MEMBER,
    read_only=True,
    has_json=True,
    slash=Slash(
        _TOPIC,
        (("exposure OCPBUGS-123", "which clusters a bug, an update risk or a CVE affects"),),
        _parse_exposure,
    ),
)
@click.argument("bug_id", metavar="ID")
def show_exposure(caller: Caller, bug_id: str) -> Output:
    """Show where each cluster stands with a bug, an update risk or a CVE."""
    found = exposure(caller.library, caller.find_bug(bug_id).bug)
    document = exposure_document(found, caller.length, staleness_notes(caller.questions.staleness()))
    return Output(document if found.clusters else _no_clusters(caller), exposure_json(found))


def _parse_plan(caller: ChatCaller, words: list[str]) -> Arguments | None:
    """Reads a start, a target and traits. With no start, the channel's cluster or version is taken."""
    has_start = bool(words) and words[0].lower() != "to"
    words = _without_labels(re.sub(r"[-=]+>|→", " ", " ".join(words)).split())
    if not has_start:
        channels = Channels(caller.library.db)
        words.insert(0, channels.cluster(caller.channel) or str(channels.version(caller.channel) or ""))
    if not (words and words[0]):
        raise KnownbugError("Try `/bug plan 4.16.3 4.17`, or a cluster's name in place of the first version.")
    if words[1:] and not (Fleet(caller.library).get(words[0]) or any(map(Version.parse, words))):
        return None
    traits = " ".join(words[1:])
    stated = _parse_facts(TOPOLOGY.sub("", traits).split())
    topology = found[0] if (found := TOPOLOGY.search(traits)) else ""
    return {"start": words[0], "target": stated.pop("version"), "topology": topology, **stated}


@command(
    "plan",
    Role.ANYONE,
    read_only=True,
    has_json=True,
    slash=Slash(
        _TOPIC,
        (("plan prod-eu 4.17", "whether an update is safe, its route, and its steps"),),
        _parse_plan,
    ),
)
@click.argument("start", metavar="FROM")
@click.argument("target", metavar="[TO]", required=False)
@_platform_option
@_network_option
@_channel_option
@click.option(
    "--topology",
    type=click.Choice(["hosted", "single-node"], case_sensitive=False),
    help="Its kind of control plane, if that is not the usual one.",
)
def plan(
    caller: Caller,
    start: str,
    target: str | None = None,
    platform: str = "",
    network: str = "",
    channel: str = "",
    topology: str | None = None,
) -> Output:
    """Tell whether an update is safe, and give its steps as a checklist.

    FROM is a version or a cluster's name. TO is a version or a stream; without it, the best release of the
    same stream is taken. The exit status is 0 whatever the verdict.
    """
    cluster = with_traits(Fleet(caller.library).resolve(start), platform, network, channel, topology or "")
    answer = plan_answer(caller.library, cluster, parse_version(target) if target else None, caller.page_size)
    answer = replace(answer, staleness=caller.questions.staleness())
    question = f"{answer.plan.start} -> {answer.version} {traits_in_words(cluster)}"
    if topology:
        question += f" ({topology})"
    if channel:
        question += f" in {cluster.channel}"
    if cluster.name:
        question += f" for {cluster.name}"
    return Output(answer, plan_json(answer.plan), question=question, how_to_page="--json lists them all.")


def _about_clusters(
    document: Document, registrations: list[Registration], statuses: Sequence[Json] = ()
) -> Output:
    rows = [
        cluster_json(each) | {"prometheus": each.prometheus or None, "token_env": each.token_env or None}
        for each in registrations
    ]
    for row, status in zip(rows, statuses, strict=False):
        row.update(status)
    faults = tuple(f"{each.cluster.name}: {each.fault}" for each in registrations if each.fault)
    return Output(document, {"clusters": rows}, warnings=faults)


def _no_clusters(caller: Caller) -> Document:
    example = _ADD if isinstance(caller, ChatCaller) else "`knownbug cluster add NAME --version 4.16.3`"
    return notice(f"No cluster is registered. Add one with {example}.")


def _without_labels(words: list[str]) -> list[str]:
    """The words without labels such as "on", "platform=" and "--network"."""
    bare = (word[label.end() :] if (label := _LABEL.match(word)) else word for word in words)
    return [value for word in bare if (value := word.strip(",`?"))]


def _parse_facts(words: list[str]) -> Arguments:
    """Reads a version, a platform, a network plugin and a channel, in any order."""
    versions = [word for word in words if re.match(r"v?\d", word, re.IGNORECASE)]
    channels = [word for word in words if CHANNEL.match(word)]
    rest = " ".join(word for word in words if word not in (*versions, *channels))
    if max(len(versions), len(channels), len(networks(rest))) > 1:
        raise KnownbugError("That names one version, channel or network plugin too many.")
    return {
        "version": "".join(versions),
        "platform": network_pattern().sub("", rest).strip(),
        "network": "".join(networks(rest)),
        "channel": "".join(channels),
    }
