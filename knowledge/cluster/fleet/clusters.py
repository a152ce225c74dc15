"""The registered clusters. Every question passes through here, so this module imports little."""

from datetime import UTC, datetime, timedelta

from msgspec import json, structs

from knowledge.cluster.fleet.names import checked_name, find_names
from knowledge.database.connection import writing
from knowledge.database.sql import encodable, to_json
from knowledge.model.cluster import Cluster, FactsAge
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Stored
from knowledge.store import Store
from knowledge.versions.channels import channel_for, channel_stream, tier_of
from knowledge.versions.version import Version, openshift_version

_FACTS_STAY_FRESH = timedelta(days=7)
_MOST_NAMED = 12  # in a message


class Registration(Stored, frozen=True):
    """A cluster of the fleet. Only `cluster` may be shown in Slack."""

    cluster: Cluster
    prometheus: str = ""
    token_env: str = ""
    # What Prometheus gave for each risk's query, by `query_key`. None is a failed evaluation.
    evaluations: dict[str, bool | None] = {}  # noqa: RUF012 (msgspec copies it)
    fault: str = ""  # why the last refresh failed; it never holds the address


_REGISTRATION = json.Decoder(Registration)


class Fleet:
    """The registered clusters. Names are stored in lower case, and may be given in any."""

    def __init__(self, store: Store) -> None:
        self._db = store.db

    def names(self) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT name FROM clusters ORDER BY name")]

    def registrations(self) -> list[Registration]:
        rows = self._db.execute("SELECT body FROM clusters ORDER BY name")
        return [_REGISTRATION.decode(body) for (body,) in rows]

    def registration(self, name: str) -> Registration | None:
        found = self._db.execute(
            "SELECT body FROM clusters WHERE name = ?", [encodable(name).strip().lower()]
        )
        return next((_REGISTRATION.decode(body) for (body,) in found.fetchall()), None)

    def get(self, name: str) -> Cluster | None:
        registration = self.registration(name)
        return registration.cluster if registration else None

    def registration_of(self, cluster: Cluster) -> Registration:
        """A registration for any cluster. One of the fleet comes with what its Prometheus has evaluated."""
        stored = self.registration(cluster.name) if cluster.name else None
        return structs.replace(stored, cluster=cluster) if stored else Registration(cluster)

    def require(self, name: str) -> Registration:
        if registration := self.registration(name):
            return registration
        names = self.names()
        listed = ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else ".")
        others = f"The fleet has {listed}" if names else "None is registered yet."
        raise KnownbugError(f"No cluster is called {name[:63]!r}. {others}")

    def resolve(self, word: str) -> Cluster:
        """The cluster of this name, or one of which only this version is known."""
        if version := openshift_version(word):
            return Cluster(version=str(version))
        if word[:1].isdigit() and not self.get(word):
            raise KnownbugError(f"{word[:63]!r} is neither a version, such as 4.16.3, nor a cluster's name.")
        return self.require(word).cluster

    def named_in(self, text: str) -> Cluster | None:
        """The cluster that a question, a paste or an alert is about. None if it names none, or several."""
        rows = self._db.execute("SELECT id, name FROM clusters").fetchall()
        if not rows:
            return None
        known = {cluster_id.lower(): name for cluster_id, name in rows if cluster_id}
        known |= {name: name for _, name in rows}
        meant = {known[word] for word in find_names(text, known)}
        return self.get(meant.pop()) if len(meant) == 1 else None

    def put(self, registration: Registration) -> Registration:
        """Adds a cluster, or replaces the one of its name."""
        cluster = structs.replace(registration.cluster, name=checked_name(registration.cluster.name))
        if not openshift_version(cluster.version):
            raise KnownbugError(f"The version of {cluster.name} is not known. Give one, such as 4.16.3.")
        registration = structs.replace(registration, cluster=cluster)
        with writing(self._db):
            self._db.execute(
                "INSERT OR REPLACE INTO clusters VALUES (?, ?, ?)",
                [cluster.name, cluster.id, to_json(registration)],
            )
        return registration

    def remove(self, name: str) -> Cluster:
        with writing(self._db):
            cluster = self.require(name).cluster
            self._db.execute("DELETE FROM clusters WHERE name = ?", [cluster.name])
            self._db.execute("DELETE FROM cluster_announcements WHERE cluster = ?", [cluster.name])
        return cluster

    def facts_age(self, cluster: Cluster) -> FactsAge | None:
        return facts_age(self.registration_of(cluster))


def now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


def at_version(cluster: Cluster, version: str) -> Cluster:
    """The cluster at a later time: with its lasting facts, but without the state that it was in."""
    channel, own, parsed = cluster.channel, channel_stream(cluster.channel), Version.parse(version)
    return structs.replace(
        cluster,
        version=version,
        channel=channel_for(tier_of(channel), parsed) if own and parsed and own < parsed.stream else channel,
        offered_in="",
        target="",
        failing="",
        upgrade_blockers=(),
        available_updates=(),
        conditional_updates=(),
        critical_alerts=(),
        blocked_drains=(),
        faults=(),
        checked=(),
        unread=(),
    )


def facts_age(registration: Registration) -> FactsAge | None:
    """The age of a cluster's facts, if it matters: after a week, or once its Prometheus stops answering."""
    cluster = registration.cluster
    if not cluster.observed:
        return None
    observed = datetime.fromisoformat(cluster.observed)
    age = datetime.now(UTC) - observed.replace(tzinfo=observed.tzinfo or UTC)
    if registration.fault or age > _FACTS_STAY_FRESH:
        return FactsAge(cluster.name, observed, age.days, is_unreachable=bool(registration.fault))
    return None
