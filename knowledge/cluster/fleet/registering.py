"""Adds and changes clusters, and keeps current those that have a Prometheus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from urllib.parse import urlsplit

from msgspec.structs import replace

from knowledge.cluster.description import completed, read_cluster
from knowledge.cluster.fleet.clusters import Fleet, Registration, at_version, now
from knowledge.cluster.fleet.names import checked_name
from knowledge.cluster.fleet.prometheus import read_prometheus
from knowledge.cluster.fleet.spelling import parse_version, with_traits
from knowledge.database.connection import writing
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Kind
from knowledge.settings import check_token_env, check_url
from knowledge.store import Store
from knowledge.versions.version import Version, stream_of

_READ_AT_ONCE = 16


@dataclass(frozen=True, slots=True)
class ClusterChange:
    """What someone says of a cluster. What is left out stays as it is."""

    version: str = ""
    platform: str = ""
    network: str = ""
    paths: Sequence[str] = ()  # of anything that a scan reads
    prometheus: str | None = None  # an empty one is no longer read
    token_env: str | None = None
    channel: str = ""  # a name or a tier


def register(store: Store, name: str, change: ClusterChange) -> Registration:
    """Adds a cluster or changes it. Stated facts overrule a dump's, and its Prometheus overrules both.

    A Prometheus that cannot be read is kept for the next refresh, if the version is known without it.
    """
    fleet, name = Fleet(store), checked_name(name)
    registration = _connected(fleet.registration(name) or Registration(Cluster(name)), change)
    cluster = registration.cluster
    if change.paths:
        cluster = replace(_with_dump(cluster, read_cluster(change.paths)), name=name)
    if change.version:
        cluster = _with_version(cluster, str(parse_version(change.version)))
    cluster = with_traits(cluster, change.platform, change.network, change.channel)
    registration = replace(registration, cluster=cluster)
    if registration.prometheus and (change.prometheus or change.token_env is not None):
        registration = read_prometheus(registration, _queries(store))
        if registration.fault and not registration.cluster.version:
            raise KnownbugError(f"{name} is not added: {registration.fault}")
    return fleet.put(registration)


def refresh(store: Store) -> Iterator[Registration]:
    """Reads every Prometheus, several at once, and stores and yields each cluster as soon as it is done."""
    fleet = Fleet(store)
    connected = [each for each in fleet.registrations() if each.prometheus]
    if not connected:
        return
    queries = _queries(store)
    # Unlike an executor's, these threads do not keep the process from ending.
    with ThreadPool(min(len(connected), _READ_AT_ONCE)) as pool:
        for old, new in pool.imap_unordered(lambda each: (each, read_prometheus(each, queries)), connected):
            with writing(store.db):
                if fleet.registration(old.cluster.name) == old:  # else someone has changed or removed it
                    fleet.put(new)
            yield new


def _with_dump(known: Cluster, read: Cluster) -> Cluster:
    """The cluster with a dump's state in place of its own.

    A damaged dump cannot tell that a fault has passed.
    """
    keeps_state = read.unread and read.version == known.version
    cluster = completed(read, known if keeps_state else at_version(known, read.version))
    return replace(cluster, offered_in="") if read.available_updates or read.conditional_updates else cluster


def _with_version(cluster: Cluster, version: str) -> Cluster:
    """The cluster at a stated version.

    To repeat the version renews the date of the facts, unless they hold alerts and the like.
    """
    bare = at_version(cluster, version)
    return cluster if version == cluster.version and bare != cluster else replace(bare, observed=now())


def _connected(registration: Registration, change: ClusterChange) -> Registration:
    """The registration with its Prometheus.

    A token belongs to the host that it was named for, and does not follow the cluster to another.
    """
    try:
        check_token_env(change.token_env or "")
        if change.prometheus:
            check_url("--prometheus", change.prometheus.strip())
    except ValueError as fault:
        raise KnownbugError(f"{str(fault).replace('token_env', '--token-env')}.") from fault
    if change.prometheus is not None:
        new, old = urlsplit(change.prometheus.strip()), urlsplit(registration.prometheus)
        if new[:2] != old[:2]:
            registration = Registration(registration.cluster)
        path = new.path.rstrip("/").removesuffix("/api/v1/query").removesuffix("/api/v1")
        registration = replace(
            registration, prometheus=f"{new.scheme}://{new.netloc}{path}" if new.netloc else ""
        )
    if change.token_env and not registration.prometheus:
        raise KnownbugError("--token-env needs --prometheus: a token is sent only there.")
    return registration if change.token_env is None else replace(registration, token_env=change.token_env)


def _queries(store: Store) -> dict[str, Version]:
    """Each indexed risk's query, with the newest stream that has the risk."""
    queries: dict[str, Version] = {}
    for bug in map(store.bugs.get, sorted(store.bugs.of_kind(Kind.UPDATE_RISK))):
        streams = list(filter(None, map(stream_of, bug.facts.listed)))
        for query in (rule.promql for rule in bug.facts.rules if rule.promql and streams):
            queries[query] = max(*streams, queries.get(query, streams[0]))
    return queries
