"""Releases, advisories, update graphs and notices as sources gave them. Write inside `writing(db)`."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, datetime

from msgspec import json, structs
from sqlite_utils import Database

from knowledge.database.connection import reading, writing
from knowledge.database.sql import EACH, to_json
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Advisory, Edge, Release, UpdateGraph
from knowledge.store.bookkeeping import read_stamp, write_stamp
from knowledge.text.ids import erratum_key
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version

ReleaseData = Release | Advisory | UpdateGraph

_STAMP = "catalogue"
_EDGES = json.Decoder(list[Edge])


class Releases:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._graphs = _StoredGraphs(db)
        self._cached: tuple[str, Catalogue] | None = None

    def catalogue(self) -> Catalogue:
        """All the release data. It is cached until this or another connection changes something."""
        stamp = read_stamp(self._db, _STAMP)
        if self._cached is None or self._cached[0] != stamp:
            with reading(self._db):
                self._cached = stamp, Catalogue(self._releases(), self._advisories(), self._graphs)
        return self._cached[1]

    def bugs_of(self, erratum: str) -> list[str]:
        """The ids that an advisory lists as fixed, whether or not their reports are indexed."""
        rows = self._db.execute("SELECT bug FROM advisory_bugs WHERE erratum = ?", [erratum_key(erratum)])
        return [bug for (bug,) in rows]

    def fixing(self, bug_ids: Collection[str]) -> list[Advisory]:
        """The advisories that list any of these bugs as fixed."""
        rows = self._db.execute(
            f"""SELECT body FROM advisories
                WHERE erratum IN (SELECT erratum FROM advisory_bugs WHERE bug IN {EACH}) ORDER BY erratum""",
            [to_json(list(bug_ids))],
        )
        return [json.decode(body, type=Advisory) for (body,) in rows]

    def confirm(self, errata: Iterable[str], when: datetime | None = None) -> None:
        """Records that a service has just vouched for these errata."""
        at = (when or datetime.now(UTC)).astimezone(UTC).isoformat()
        with writing(self._db):
            rows = ({"erratum": erratum_key(erratum), "at": at} for erratum in errata)
            self._db.table("confirmations").insert_all(rows, replace=True)

    def confirmed(self, erratum: str | None = None) -> datetime | None:
        """When a service last vouched for this erratum, or for any. None if it never has."""
        if erratum is None:
            found = self._db.execute("SELECT max(at) FROM confirmations")
        else:
            found = self._db.execute(
                "SELECT max(at) FROM confirmations WHERE erratum = ?", [erratum_key(erratum)]
            )
        (at,) = found.fetchone()
        return datetime.fromisoformat(at) if at else None

    def stored(self, record: ReleaseData) -> ReleaseData | None:
        """The record that this one would replace."""
        if isinstance(record, UpdateGraph):
            return self._graph(record.channel)
        if isinstance(record, Advisory):
            return self._advisory(record.id)
        row = self._db.execute(
            "SELECT body FROM releases WHERE version = ? AND authority = ?",
            [record.version, int(record.authority)],
        ).fetchone()
        return json.decode(row[0], type=Release) if row else None

    def put(self, record: ReleaseData, origin: str) -> None:
        if isinstance(record, UpdateGraph):
            self._put_graph(record, origin)
        elif isinstance(record, Advisory):
            self._put_advisory(record, origin)
        else:
            self._db.execute(
                "INSERT OR REPLACE INTO releases VALUES (?, ?, ?, ?)",
                [record.version, int(record.authority), origin, to_json(record)],
            )
        self._changed()

    def remove_from(self, origins: Collection[str]) -> int:
        """Forgets what was last read from these origins. Returns how many records that was."""
        listed = [to_json(list(origins))]
        (count,) = self._db.execute(
            f"SELECT count(DISTINCT channel) FROM updates WHERE origin IN {EACH}", listed
        ).fetchone()
        for name in "releases", "advisories":
            count += self._db.table(name).count_where(f"origin IN {EACH}", listed)
        for name in "updates", "releases", "advisories":
            self._db.table(name).delete_where(f"origin IN {EACH}", listed)
        self._db.table("advisory_bugs").delete_where("erratum NOT IN (SELECT erratum FROM advisories)")
        self._changed()
        return int(count)

    def all(self) -> Iterator[ReleaseData]:
        yield from self._releases()
        for advisory in self._advisories():
            yield structs.replace(advisory, bugs=tuple(self.bugs_of(advisory.id)))
        channels = self._db.execute("SELECT DISTINCT channel FROM updates ORDER BY channel").fetchall()
        yield from filter(None, (self._graph(channel) for (channel,) in channels))

    def _changed(self) -> None:
        # Not a counter: after a rollback, one would come to stand for two different states.
        write_stamp(self._db, _STAMP, secrets.token_hex(8))

    def _releases(self) -> list[Release]:
        return [json.decode(body, type=Release) for (body,) in self._db.execute("SELECT body FROM releases")]

    def _advisories(self) -> list[Advisory]:
        rows = self._db.execute("SELECT body FROM advisories")
        return [json.decode(body, type=Advisory) for (body,) in rows]

    def _advisory(self, erratum: str) -> Advisory | None:
        found = self._db.execute("SELECT body FROM advisories WHERE erratum = ?", [erratum_key(erratum)])
        if row := found.fetchone():
            return structs.replace(json.decode(row[0], type=Advisory), bugs=tuple(self.bugs_of(erratum)))
        return None

    def _put_advisory(self, advisory: Advisory, origin: str) -> None:
        key = erratum_key(advisory.id)
        head = to_json(structs.replace(advisory, bugs=()))
        self._db.execute("INSERT OR REPLACE INTO advisories VALUES (?, ?, ?)", [key, origin, head])
        self._db.execute("DELETE FROM advisory_bugs WHERE erratum = ?", [key])
        self._db.conn.executemany(
            "INSERT OR IGNORE INTO advisory_bugs VALUES (?, ?)", [(key, bug) for bug in advisory.bugs]
        )

    def _graph(self, channel: str) -> UpdateGraph | None:
        edges = tuple(self._graphs.edges_in(channel))
        return UpdateGraph(channel, edges) if edges else None

    def _put_graph(self, graph: UpdateGraph, origin: str) -> None:
        by_start = defaultdict(list)
        for edge in graph.edges:
            by_start[edge.start].append(edge)
        updates = self._db.table("updates")
        updates.delete_where("channel = ?", [graph.channel])
        updates.insert_all(
            {"channel": graph.channel, "start": start, "origin": origin, "edges": to_json(edges)}
            for start, edges in by_start.items()
        )


class Notices:
    """What each stream's release notes tell those who update."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("notices")

    def of(self, stream: Version) -> list[StreamNotices]:
        """A record for each edition of a stream's notes. Empty if they have not been read for notices."""
        return self._select("stream = ?", str(stream))

    def all(self) -> list[StreamNotices]:
        return self._select(None)

    def put(self, record: StreamNotices, origin: str) -> None:
        row = {"stream": record.stream, "edition": record.edition, "origin": origin, "body": to_json(record)}
        self._table.insert(row, replace=True)

    def remove_from(self, origins: Collection[str]) -> int:
        """Forgets what was last read from these origins. Returns how many records that was."""
        condition, listed = f"origin IN {EACH}", [to_json(list(origins))]
        count = self._table.count_where(condition, listed)
        self._table.delete_where(condition, listed)
        return count

    def _select(self, condition: str | None, *values: str) -> list[StreamNotices]:
        rows = self._table.rows_where(condition, values, order_by="stream, edition")
        return [json.decode(row["body"], type=StreamNotices) for row in rows]


class _StoredGraphs:
    """The catalogue's view of the graphs. It leaves out candidate channels, which may never be supported."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def channels(self) -> list[str]:
        rows = self._db.execute("SELECT DISTINCT channel FROM updates WHERE channel NOT LIKE 'candidate-%'")
        return [channel for (channel,) in rows]

    def edges_in(self, channel: str) -> list[Edge]:
        rows = self._db.execute("SELECT edges FROM updates WHERE channel = ? ORDER BY start", [channel])
        return [edge for (listed,) in rows for edge in _EDGES.decode(listed)]

    def edges_from(self, version: Version) -> dict[str, list[Edge]]:
        rows = self._db.execute(
            "SELECT channel, edges FROM updates WHERE start = ? AND channel NOT LIKE 'candidate-%'",
            [str(version)],
        )
        return {channel: _EDGES.decode(listed) for channel, listed in rows}
