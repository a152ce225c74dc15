"""The search index: each report's profile, the reports that hold a term, and how many do."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping

import msgspec
from sqlite_utils import Database

from knowledge.match.profile import Profile

_EVERY_REPORT = " "  # a term that no text can hold, under which the reports themselves are counted
_decode = msgspec.msgpack.Decoder(Profile).decode


class SearchIndex:
    """Reports are named by their row ids. `put` and `remove` belong inside the caller's transaction."""

    def __init__(self, db: Database) -> None:
        self._conn = db.conn

    def put(self, profiles: Mapping[int, Profile]) -> None:
        self.remove(profiles)
        rows = sorted(profiles.items())  # FTS5 flushes whenever a row id goes down
        bodies = [(report, msgspec.msgpack.encode(profile)) for report, profile in rows]
        self._conn.executemany("INSERT INTO profiles VALUES (?, ?)", bodies)
        terms = [(report, profile.terms) for report, profile in rows]
        self._conn.executemany("INSERT INTO postings (rowid, terms) VALUES (?, ?)", terms)
        self._count(profiles.values(), +1)

    def remove(self, reports: Iterable[int]) -> None:
        old = self.profiles(reports)
        self._conn.executemany("DELETE FROM profiles WHERE report = ?", [(report,) for report in old])
        terms = [(report, profile.terms) for report, profile in old.items()]
        self._conn.executemany("INSERT INTO postings (postings, rowid, terms) VALUES ('delete', ?, ?)", terms)
        self._count(old.values(), -1)

    def _count(self, profiles: Iterable[Profile], change: int) -> None:
        counts: Counter[str] = Counter()
        for profile in profiles:
            counts.update([_EVERY_REPORT, *profile.terms.split()])
        self._conn.executemany(
            "INSERT INTO term_counts VALUES (?, ?) ON CONFLICT DO UPDATE SET reports = reports + excluded.reports",
            [(term, counts[term] * change) for term in sorted(counts)],
        )
        if change < 0:  # the words of a withdrawn report must not linger
            self._conn.executemany("DELETE FROM term_counts WHERE term = ? AND reports = 0", zip(counts))

    def profiles(self, reports: Iterable[int]) -> dict[int, Profile]:
        rows = self._conn.execute(
            "SELECT report, body FROM profiles WHERE report IN (SELECT value FROM json_each(?)) ORDER BY report",
            [json.dumps(list(reports))],
        )
        return {report: _decode(body) for report, body in rows}

    def size(self) -> int:
        return self.counts([_EVERY_REPORT]).get(_EVERY_REPORT, 0)

    def counts(self, terms: Iterable[str]) -> dict[str, int]:
        """How many reports hold each term. A term that none holds is left out."""
        rows = self._conn.execute(
            "SELECT term, reports FROM term_counts WHERE term IN (SELECT value FROM json_each(?))",
            [json.dumps(list(terms))],
        )
        return dict(rows)

    def terms_starting(self, prefix: str, limit: int) -> dict[str, int]:
        rows = self._conn.execute(
            "SELECT term, reports FROM term_counts WHERE term >= ? AND term < ? LIMIT ?",
            [prefix, prefix + "\U0010ffff", limit],
        )
        return dict(rows)

    def holding(self, *terms: str, limit: int = -1) -> list[int]:
        """The reports that hold all the terms, newest first. A term is quoted, so it is never an operator."""
        query = " AND ".join('"' + term.replace('"', '""') + '"' for term in terms)
        (found,) = self._conn.execute(
            """SELECT json_group_array(rowid)
               FROM (SELECT rowid FROM postings WHERE postings MATCH ? ORDER BY rowid DESC LIMIT ?)""",
            [query, limit],
        ).fetchone()
        return msgspec.json.decode(found, type=list[int])
