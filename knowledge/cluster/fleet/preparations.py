"""What must be done or checked before an update: from the cluster's own state, and from the release notes."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from knowledge.cluster.fleet.spelling import is_elsewhere, network_pattern, networks, platform_name
from knowledge.logs import topics
from knowledge.model.cluster import OVERRIDES_SET, Cluster, HealthCheck, HealthFault, UpgradeBlocker
from knowledge.model.notices import Notice, NoticeKind, StreamNotices
from knowledge.model.plan import Preparation
from knowledge.text import wordlists
from knowledge.versions.version import Version, stream_of

_PENDING_ACKNOWLEDGMENT = "AdminAckRequired"
_MAY_STILL_UPDATE = re.compile(
    r"\bcan (?:still )?up(?:grade|date) (?:an?|existing|clusters)\b|\bexisting clusters\b", re.I
)
_LAST_TO_REFUSE_OVERRIDES = Version(4, 21)  # in a patch update
_MOST_NAMED = 3
_KINDS = list(NoticeKind)


class Use(IntEnum):
    """Whether a cluster uses what a notice is about, surest first."""

    SURE = auto()
    UNSTATED = auto()  # its network plugin or its platform would tell, but is not known
    POSSIBLE = auto()
    RULED_OUT = auto()


def from_cluster(cluster: Cluster, *, is_minor: bool) -> Iterator[Preparation]:
    source = ", ".join(filter(None, (cluster.name or "the cluster", cluster.observed[:10])))
    for fault in cluster.faults:
        text = f"{fault.heading} {fault.name}. {fault.message}".strip()
        yield Preparation(text, source, blocks=_is_grave(fault))
    for blocker in cluster.upgrade_blockers:
        if is_minor or blocker.is_of_overrides:
            yield Preparation(_blocker_words(blocker), source, blocks=_blocks(cluster, blocker, is_minor))
    if cluster.target:
        yield Preparation(f"Let the update to {cluster.target} finish.", source)
    if cluster.failing:
        yield Preparation(f"The ClusterVersion is failing: {cluster.failing}", source)
    for alert in cluster.critical_alerts:
        where = f" in {alert.namespace}" if alert.namespace else ""
        yield Preparation(
            f"The critical alert {alert.name} is firing{where}. {alert.summary}".strip(), source
        )
    for drain in cluster.blocked_drains:
        yield Preparation(f"{drain.subject} can hold up a node's drain. {drain.message}".strip(), source)


def state_obstacle(cluster: Cluster, *, is_minor: bool) -> str:
    """Why the cluster cannot be updated as it is; empty if nothing in its state stops that."""
    if grave := [f"{fault.heading.lower()} {fault.name}" for fault in cluster.faults if _is_grave(fault)]:
        more = f" and {len(grave) - _MOST_NAMED:,} more" if grave[_MOST_NAMED:] else ""
        return f"The cluster is not healthy: {', '.join(grave[:_MOST_NAMED])}{more}. Repair it first."
    blockers = [blocker for blocker in cluster.upgrade_blockers if _blocks(cluster, blocker, is_minor)]
    if any(blocker.is_of_overrides for blocker in blockers):
        return f"The cluster reports Upgradeable=False ({OVERRIDES_SET}). Remove the overrides first."
    return "The cluster reports Upgradeable=False, which holds up a minor update." if blockers else ""


def health_note(cluster: Cluster) -> str:
    """A sentence on the parts of a registered cluster whose health nothing has told."""
    unchecked = [part for part in HealthCheck if part not in cluster.checked]
    if not (cluster.name and unchecked):
        return ""
    parts = " and ".join(filter(None, (", ".join(unchecked[:-1]), unchecked[-1])))
    return f"Nothing is known of {cluster.name}'s {parts}: check them before you start."


def from_notes(cluster: Cluster, editions: Sequence[StreamNotices]) -> list[tuple[Use, str, Preparation]]:
    """Each notice once, the weightiest first, with its use and a clause such as "4.17 removes Kuryr"."""
    found: dict[frozenset[str], tuple[Use, Notice, StreamNotices]] = {}
    for edition in editions:
        for notice in edition.notices:
            if (use := _use(cluster, notice)) is not Use.RULED_OUT and not _is_done(cluster, notice, edition):
                found.setdefault(frozenset(_words(notice.title)), (use, notice, edition))
    ordered = sorted(found.values(), key=lambda each: (each[0], _KINDS.index(each[1].kind)))
    return [
        (use, f"{edition.stream} removes {_subject(notice)}", _quoted(notice, edition, use))
        for use, notice, edition in ordered
    ]


def _is_grave(fault: HealthFault) -> bool:
    """An update restarts each member of etcd, which a degraded etcd may not survive."""
    return fault.critical or (fault.name == "etcd" and fault.heading == "Degraded operator")


def _blocks(cluster: Cluster, blocker: UpgradeBlocker, is_minor: bool) -> bool:
    if is_minor:
        return blocker.reason != _PENDING_ACKNOWLEDGMENT
    stream = stream_of(cluster.version)
    return blocker.is_of_overrides and not (stream and stream > _LAST_TO_REFUSE_OVERRIDES)


def _blocker_words(blocker: UpgradeBlocker) -> str:
    if blocker.reason == _PENDING_ACKNOWLEDGMENT:
        return f"An administrator's acknowledgment is pending. {blocker.message}".strip()
    who = "The ClusterVersion" if blocker.operator == "version" else f"Operator {blocker.operator}"
    reason = f" ({blocker.reason})" if blocker.reason else ""
    return f"{who} reports Upgradeable=False{reason}. {blocker.message}".strip()


def _quoted(notice: Notice, edition: StreamNotices, use: Use) -> Preparation:
    text = f"{notice.title}: {notice.text}" if notice.text else f"{notice.title}."
    apis = f" Removed: {', '.join(notice.apis)}." if notice.apis else ""
    return Preparation(text + apis, f"{edition.stream} release notes", edition.url, blocks=use is Use.SURE)


def _is_done(cluster: Cluster, notice: Notice, edition: StreamNotices) -> bool:
    """Whether the removed APIs are acknowledged, by a key such as ack-4.15-kube-1.29-api-removals-in-4.16."""
    is_about_apis = notice.kind is NoticeKind.ACKNOWLEDGMENT and "API" in notice.text
    return is_about_apis and any(
        key.endswith(f"api-removals-in-{edition.stream}") for key in cluster.acknowledgments
    )


def _use(cluster: Cluster, notice: Notice) -> Use:
    """Sure only if the title names what the cluster has and nothing more: "vSphere 6.7" is not vSphere."""
    title, plugins = notice.title, networks(notice.title)
    left = _words(network_pattern().sub(" ", title)) - wordlists.words("fleet/removal-words")
    is_removal = notice.kind is NoticeKind.REMOVED_FEATURE and not _MAY_STILL_UPDATE.search(notice.text)
    if is_removal and left and left in _features(cluster):
        return Use.SURE
    if is_elsewhere(cluster, title) or (plugins and cluster.network and cluster.network not in plugins):
        return Use.RULED_OUT
    platforms = topics.platforms(title)
    left -= {word for platform in platforms for word in _platform_words(platform)}
    left -= {"single", "node"} if cluster.topology == "SingleReplica" else set()
    if left or not is_removal or not (plugins or platforms):
        return Use.POSSIBLE
    knows_platform = platform_name(cluster) or topics.platforms(cluster.network)  # Kuryr tells it
    return (
        Use.SURE if (cluster.network or not plugins) and (knows_platform or not platforms) else Use.UNSTATED
    )


def _features(cluster: Cluster) -> list[set[str]]:
    """The words of its feature set and of each of its operators."""
    names = (cluster.feature_set, *(operator.name.partition(".")[0] for operator in cluster.operators))
    return [_words(name) - wordlists.words("fleet/removal-words") for name in names]


def _platform_words(platform: str) -> set[str]:
    rows = wordlists.table("fleet/platforms").values()
    return {word for names in rows if names[0] == platform for word in _words(" ".join(names))}


def _subject(notice: Notice) -> str:
    named = networks(notice.title)
    return named[0] if named else f'a feature ("{notice.title}")'


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+(?:\.\d+)*", text.lower()))
