"""Where each cluster of the fleet stands: how far behind, how long supported, at what risk, and what next."""

from collections import defaultdict
from functools import cache

from knowledge.cluster.fleet.clusters import Fleet, Registration, facts_age
from knowledge.cluster.fleet.exposure import exposed_clusters
from knowledge.cluster.fleet.risks import evaluate, rules_of
from knowledge.model.fleet import ClusterStatus
from knowledge.model.lifecycle import OPENSHIFT
from knowledge.model.records import Edge, Kind
from knowledge.model.releases import ChannelHead
from knowledge.model.risks import Applies
from knowledge.model.verdict import Status
from knowledge.store import Store
from knowledge.versions.channels import channel_path, tier_of
from knowledge.versions.latest import channel_head
from knowledge.versions.version import Version


def overview(store: Store) -> tuple[ClusterStatus, ...]:
    """Each registered cluster, the most urgent first."""
    registrations = Fleet(store).registrations()
    if not registrations:
        return ()
    risks: dict[tuple[str, bool], list[str]] = defaultdict(list)
    listed = [bug for bug in map(store.bugs.get, store.bugs.of_kind(Kind.UPDATE_RISK)) if bug.facts.listed]
    for bug, row in exposed_clusters(sorted(listed, key=lambda bug: bug.id), registrations, store.catalogue):
        risks[row.cluster.name, row.verdict.status is Status.AFFECTED].append(bug.id)
    outlook = _Outlook(store)
    rows = (
        outlook.of(one, risks[one.cluster.name, True], risks[one.cluster.name, False])
        for one in registrations
    )
    return tuple(sorted(rows, key=_order))


def _order(row: ClusterStatus) -> tuple[int, int, int, int, str]:
    ends = row.support.ends.toordinal() if row.support and row.support.ends and row.must_move_on else 0
    return row.urgency, -len(row.risks), ends, -(row.head.behind if row.head else 0), row.cluster.name


class _Outlook:
    """What lies ahead of clusters. Those of one version and channel share most of the work."""

    def __init__(self, store: Store) -> None:
        self._catalogue = store.catalogue
        self._bug = cache(store.bugs.find)
        self._support = cache(store.life_cycles.openshift)
        self._ahead = cache(self._head_and_updates)
        lasting = (
            one
            for one in store.life_cycles.versions(OPENSHIFT)
            if not (one.is_ending or one.is_past_standard)
        )
        self._lasting = list(filter(None, (Version.parse(one.version.name) for one in lasting)))

    def of(self, registration: Registration, risks: list[str], possible: list[str]) -> ClusterStatus:
        cluster = registration.cluster
        version = Version.parse(cluster.version) or Version(0, 0)
        head, updates = self._ahead(version, cluster.channel)
        safe = (
            edge.end
            for edge in updates
            if not any(self._applies(one, edge, registration) for one in edge.risks)
        )
        support = self._support(version.stream)
        has_extension = bool(support and support.is_extended and tier_of(cluster.channel) == "eus")
        must_move_on = bool(
            support and (support.is_ending or (support.is_past_standard and not has_extension))
        )
        later = (str(stream) for stream in self._lasting if stream > version.stream and must_move_on)
        return ClusterStatus(
            cluster,
            head,
            support,
            tuple(risks),
            tuple(possible),
            target=next(safe, ""),
            must_move_on=must_move_on,
            next_stream=next(later, ""),
            age=facts_age(registration),
        )

    def _head_and_updates(self, version: Version, chosen: str) -> tuple[ChannelHead | None, list[Edge]]:
        """The head of the channel that a plan would use, and the updates within the stream, newest first."""
        path = channel_path(self._catalogue, version, version.stream, chosen)
        head = channel_head(self._catalogue, path.names[-1], version)
        if head is None or version.is_stream:
            head = head or channel_head(self._catalogue, "", version)
            is_newer = head is not None and (head.behind or version.is_stream)
            return head, [Edge(str(version), head.release)] if head and is_newer else []
        updates = path.edges_from(version)
        return head, sorted(updates, key=lambda edge: Version.parse(edge.end) or version, reverse=True)

    def _applies(self, name: str, edge: Edge, registration: Registration) -> bool:
        bug = self._bug(name)
        return (
            evaluate(name, rules_of(bug, name) if bug else [], registration, edge.end, bug).applies
            is Applies.YES
        )
