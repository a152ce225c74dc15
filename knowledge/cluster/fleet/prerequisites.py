"""What is bundled about minor updates: acknowledgment keys, checks for removals, and guides for blockers."""

import re
from functools import cache

from msgspec import Struct, convert

from knowledge.cluster.fleet.spelling import is_elsewhere
from knowledge.model.cluster import Cluster, UpgradeBlocker
from knowledge.model.notices import Notice, NoticeKind, StreamNotices
from knowledge.model.preparations import Gate, RemovalCheck
from knowledge.text import wordlists
from knowledge.versions.version import Version

_ANY_BLOCKER = "guide-update-not-upgradeable"


class _Prerequisites(Struct, frozen=True, forbid_unknown_fields=True):
    harmless: tuple[str, ...]
    blockers: dict[str, str]
    gates: tuple[Gate, ...]
    removals: tuple[RemovalCheck, ...]


@cache
def prerequisites() -> _Prerequisites:
    return convert(wordlists.toml("fleet/prerequisites"), _Prerequisites)


def open_gates(cluster: Cluster, leaving: Version) -> tuple[Gate, ...]:
    """The acknowledgments that the cluster may have to give in a stream, and is not known to have given."""
    return tuple(
        gate
        for gate in prerequisites().gates
        if gate.key.startswith(f"ack-{leaving.stream}-")
        and gate.key not in cluster.acknowledgments
        and may_have(cluster, gate)
        and not (gate.architectures and cluster.architecture not in ("", *gate.architectures))
    )


def may_have(cluster: Cluster, subject: Gate | RemovalCheck) -> bool:
    """Whether a cluster's platform and topology allow it to have what a gate or a removal is about."""
    return not (
        is_elsewhere(cluster, ", ".join(subject.platforms)) or (subject.is_of_pools and cluster.is_hosted)
    )


def check_for(notice: Notice, stream: str) -> RemovalCheck | None:
    """The check for a feature that a stream's notes remove, if one is bundled."""
    if notice.kind is not NoticeKind.REMOVED_FEATURE:
        return None
    checks = (check for check in prerequisites().removals if check.stream == stream)
    return next(
        (one for one in checks if one.name == notice.title or re.search(one.title, notice.title, re.I)), None
    )


def is_harmless(notice: Notice) -> bool:
    """Whether a removal asks nothing of a running cluster, like that of a command-line flag."""
    return notice.kind is NoticeKind.REMOVED_FEATURE and any(
        re.search(pattern, notice.title, re.IGNORECASE) for pattern in prerequisites().harmless
    )


def bundled_notices(stream: Version) -> StreamNotices:
    """The removals that are known of a stream whose release notes are not indexed."""
    names = (check.name for check in prerequisites().removals if check.stream == str(stream))
    return StreamNotices(str(stream), notices=tuple(Notice(NoticeKind.REMOVED_FEATURE, one) for one in names))


def guide_for(blocker: UpgradeBlocker) -> str:
    """The id of the guide that tells how to lift an `Upgradeable=False` condition."""
    guides = (guide for reason, guide in prerequisites().blockers.items() if reason in blocker.reason)
    return next(guides, _ANY_BLOCKER)
