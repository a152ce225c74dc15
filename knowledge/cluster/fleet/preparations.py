"""What must be done or checked before an update: from the cluster's own state, and from the release notes."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from knowledge.cluster.fleet.prerequisites import check_for, is_harmless, may_have
from knowledge.cluster.fleet.spelling import is_elsewhere, network_pattern, networks, platform_name
from knowledge.logs import topics
from knowledge.model.cluster import Cluster, HealthFault, UpgradeBlocker
from knowledge.model.notices import NoticeKind, StreamNotices
from knowledge.model.plan import PlanReason
from knowledge.model.preparations import Preparation, Removal, StreamNotice, UpdateState
from knowledge.text import wordlists
from knowledge.versions.version import Version, stream_of

_MAY_STILL_UPDATE = re.compile(
    r"\bcan (?:still )?up(?:grade|date) (?:an?|existing|clusters)\b|\bexisting clusters\b", re.I
)
_LAST_TO_REFUSE_OVERRIDES = Version(4, 21)  # in a patch update
_KINDS = list(NoticeKind)


class _Use(IntEnum):
    """Whether a cluster uses what a notice is about, surest first."""

    SURE = auto()
    UNSTATED = auto()  # its network plugin or its platform would tell, but is not known
    POSSIBLE = auto()
    HARMLESS = auto()  # it makes no difference to a running cluster
    RULED_OUT = auto()


def from_cluster(cluster: Cluster, *, is_minor: bool) -> Iterator[Preparation]:
    """What the cluster's state calls for. `is_minor` says that the update leaves its stream."""
    yield from (Preparation(fault, blocks=_is_grave(fault)) for fault in cluster.faults)
    for blocker in cluster.upgrade_blockers:
        if is_minor or blocker.is_of_overrides:
            yield Preparation(blocker, blocks=_blocks(cluster, blocker, is_minor))
    if cluster.target:
        yield Preparation(UpdateState.UNDER_WAY)
    if cluster.failing:
        yield Preparation(UpdateState.FAILING)
    yield from map(Preparation, cluster.critical_alerts)
    yield from map(Preparation, cluster.blocked_drains)


def obstacle(preparations: Sequence[Preparation]) -> PlanReason | None:
    """The weightiest reason among those that block the update, if any does."""
    blocking = [one.about for one in preparations if one.blocks]
    if any(isinstance(about, StreamNotice) for about in blocking):
        return PlanReason.REMOVAL
    if any(isinstance(about, HealthFault) for about in blocking):
        return PlanReason.UNHEALTHY
    if any(isinstance(about, UpgradeBlocker) and about.is_of_overrides for about in blocking):
        return PlanReason.OVERRIDES
    return PlanReason.NOT_UPGRADEABLE if blocking else None


def from_notes(cluster: Cluster, editions: Sequence[StreamNotices]) -> list[Preparation]:
    """Each notice that may concern the cluster, once, the weightiest first."""
    found: dict[frozenset[str], tuple[_Use, StreamNotice]] = {}
    for edition in editions:
        for quoted in _quoted(edition):
            if (use := _use(cluster, quoted)) <= _Use.POSSIBLE and not _is_done(cluster, quoted):
                found.setdefault(frozenset(_words(quoted.notice.title)), (use, quoted))
    ordered = sorted(found.values(), key=lambda each: (each[0], _KINDS.index(each[1].notice.kind)))
    return [
        Preparation(quoted, use is _Use.SURE, None if use is _Use.POSSIBLE else _removal(quoted))
        for use, quoted in ordered
    ]


def count_harmless(cluster: Cluster, editions: Sequence[StreamNotices]) -> int:
    """How many removals `from_notes` leaves out because they ask nothing of a running cluster."""
    notices = (quoted for edition in editions for quoted in _quoted(edition))
    return len({one.notice.title for one in notices if _use(cluster, one) is _Use.HARMLESS})


def _quoted(edition: StreamNotices) -> Iterator[StreamNotice]:
    stream = edition.stream
    return (StreamNotice(one, stream, edition.url, check_for(one, stream)) for one in edition.notices)


def _is_grave(fault: HealthFault) -> bool:
    """Whether it blocks an update. Any fault of etcd does: it may not survive each member's restart."""
    return fault.critical or (fault.kind, fault.name) == ("ClusterOperator", "etcd")


def _blocks(cluster: Cluster, blocker: UpgradeBlocker, is_minor: bool) -> bool:
    if is_minor:
        return not blocker.awaits_acknowledgment
    stream = stream_of(cluster.version)
    return blocker.is_of_overrides and not (stream and stream > _LAST_TO_REFUSE_OVERRIDES)


def _is_done(cluster: Cluster, quoted: StreamNotice) -> bool:
    """Whether the removed APIs are acknowledged, by a key such as ack-4.15-kube-1.29-api-removals-in-4.16."""
    is_about_apis = quoted.notice.kind is NoticeKind.ACKNOWLEDGMENT and "API" in quoted.notice.text
    return is_about_apis and any(
        key.endswith(f"api-removals-in-{quoted.stream}") for key in cluster.acknowledgments
    )


def _use(cluster: Cluster, quoted: StreamNotice) -> _Use:
    """Whether the cluster uses a notice's subject. It is sure only if the title names no more than that."""
    notice, check = quoted.notice, quoted.check
    title, plugins = notice.title, networks(notice.title)
    left = _words(network_pattern().sub(" ", title)) - wordlists.words("fleet/removal-words")
    is_removal = notice.kind is NoticeKind.REMOVED_FEATURE and not _MAY_STILL_UPDATE.search(notice.text)
    if is_removal and left and left in _features(cluster):
        return _Use.SURE
    if is_elsewhere(cluster, title) or (plugins and cluster.network and cluster.network not in plugins):
        return _Use.RULED_OUT
    if check and not may_have(cluster, check):
        return _Use.RULED_OUT
    if {"single", "node"} <= left and cluster.topology and not cluster.is_single_node:
        return _Use.RULED_OUT
    if not check and is_harmless(notice):
        return _Use.HARMLESS
    platforms = topics.platforms(title)
    left -= {word for platform in platforms for word in _platform_words(platform)}
    left -= {"single", "node"} if cluster.is_single_node else set()
    if left or not is_removal or not (plugins or platforms):
        return _Use.POSSIBLE
    knows_platform = platform_name(cluster) or topics.platforms(cluster.network)  # Kuryr tells it
    return (
        _Use.SURE if (cluster.network or not plugins) and (knows_platform or not platforms) else _Use.UNSTATED
    )


def _features(cluster: Cluster) -> list[set[str]]:
    """The words of its feature set and of each of its operators."""
    names = (cluster.feature_set, *(operator.name.partition(".")[0] for operator in cluster.operators))
    return [_words(name) - wordlists.words("fleet/removal-words") for name in names]


def _platform_words(platform: str) -> set[str]:
    rows = wordlists.table("fleet/platforms").values()
    return {word for names in rows if names[0] == platform for word in _words(" ".join(names))}


def _removal(quoted: StreamNotice) -> Removal:
    title = quoted.notice.title
    return Removal(quoted.stream, title, next(iter(networks(title)), ""))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+(?:\.\d+)*", text.lower()))
