"""The search index: each report's profile, the reports that hold a term, and how rare the term is."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.logs.idf import common_terms, rarity_of
from knowledge.logs.words import is_filler
from knowledge.match.profile import Profile
from knowledge.model.errors import KnownbugError

_EVERY_REPORT = " "  # a term that no text can hold, under which the reports themselves are counted
_CACHE_SIZE = 4000  # reports, and terms
_decode = msgspec.msgpack.Decoder(Profile).decode


FEW_REPORTS = 3  # a term that no more hold points at those very reports

_SMALLEST_INDEX = 2000  # a smaller index counts as this size: two reports of five make no word common


class SearchIndex:
    """An inverted index of reports, by row id. Call `put` and `remove` inside a transaction."""

    def __init__(self, db: Database) -> None:
        self._conn = db.conn

    def put(self, profiles: Mapping[int, Profile]) -> None:
        self.remove(profiles)
        rows = sorted(profiles.items())  # FTS5 flushes whenever a row id goes down
        bodies = [(report, one.terms, msgspec.msgpack.encode(replace(one, terms=""))) for report, one in rows]
        self._conn.executemany("INSERT INTO profiles VALUES (?, ?, ?)", bodies)
        terms = [(report, profile.terms) for report, profile in rows]
        self._conn.executemany("INSERT INTO postings (rowid, terms) VALUES (?, ?)", terms)
        self._count(terms, +1)

    def remove(self, reports: Iterable[int]) -> None:
        ids = [to_json(list(reports))]
        old = self._conn.execute(f"SELECT report, terms FROM profiles WHERE report IN {EACH}", ids).fetchall()
        self._conn.execute(f"DELETE FROM profiles WHERE report IN {EACH}", ids)
        self._conn.executemany("INSERT INTO postings (postings, rowid, terms) VALUES ('delete', ?, ?)", old)
        self._count(old, -1)

    def _count(self, reports: Collection[tuple[int, str]], change: int) -> None:
        if not reports:
            return
        counts = Counter(" ".join(terms for _, terms in reports).split())
        counts[_EVERY_REPORT] = len(reports)
        self._conn.execute(
            """INSERT INTO term_counts SELECT key, value * ? FROM json_each(?) WHERE true
               ON CONFLICT (term) DO UPDATE SET reports = reports + excluded.reports""",
            [change, msgspec.json.encode(counts, order="sorted").decode()],
        )
        if change < 0:  # the words of a withdrawn report must not linger
            self._conn.executemany("DELETE FROM term_counts WHERE term = ? AND reports = 0", zip(counts))

    def profiles(self, reports: Iterable[int]) -> dict[int, Profile]:
        rows = self._conn.execute(
            f"SELECT report, terms, body FROM profiles WHERE report IN {EACH} ORDER BY report",
            [to_json(list(reports))],
        )
        try:
            return {report: replace(_decode(body), terms=terms) for report, terms, body in rows}
        except msgspec.DecodeError as fault:
            raise KnownbugError("The search index cannot be read. Run `knownbug reindex`.") from fault

    def size(self) -> int:
        return self.counts([_EVERY_REPORT]).get(_EVERY_REPORT, 0)

    def counts(self, terms: Iterable[str]) -> dict[str, int]:
        """Returns how many reports hold each term, leaving out the terms that none holds."""
        query = f"SELECT term, reports FROM term_counts WHERE term IN {EACH}"
        return dict(self._conn.execute(query, [to_json(list(terms))]))

    def terms_starting(self, prefix: str, limit: int) -> dict[str, int]:
        rows = self._conn.execute(
            "SELECT term, reports FROM term_counts WHERE term >= ? AND term < ? LIMIT ?",
            [prefix, prefix + "\U0010ffff", limit],
        )
        return dict(rows)

    def holding(self, *terms: str, limit: int = -1) -> list[int]:
        """Returns the reports that hold all the terms, oldest first."""
        return self._matching(" AND ", terms, limit)

    def holding_any(self, terms: Collection[str]) -> list[int]:
        return self._matching(" OR ", terms, -1) if terms else []

    def _matching(self, operator: str, terms: Iterable[str], limit: int) -> list[int]:
        """Runs an FTS5 query. Terms are quoted, so that none is read as an operator."""
        query = operator.join('"' + term.replace('"', '""') + '"' for term in terms)
        (found,) = self._conn.execute(
            "SELECT json_group_array(rowid) FROM (SELECT rowid FROM postings WHERE postings MATCH ? LIMIT ?)",
            [query, limit],
        ).fetchone()
        return msgspec.json.decode(found, type=list[int])


class CachedIndex(SearchIndex):
    """An index that reads each thing once, since a dump's errors keep meeting the same reports."""

    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self._holding = lru_cache(maxsize=_CACHE_SIZE)(SearchIndex(db).holding)  # no cycle to outlive a scan
        self._profiles: dict[int, Profile] = {}
        self._counts: dict[str, int] = {}

    def counts(self, terms: Iterable[str]) -> dict[str, int]:
        wanted, known = list(terms), self._counts
        if new := [term for term in wanted if term not in known]:
            known |= dict.fromkeys(new, 0) | super().counts(new)
        return {term: known[term] for term in wanted if known[term]}

    def holding(self, *terms: str, limit: int = -1) -> list[int]:
        return self._holding(*terms, limit=limit)

    def profiles(self, reports: Iterable[int]) -> dict[int, Profile]:
        wanted, known = sorted(reports), self._profiles
        if len(known) > _CACHE_SIZE:
            known.clear()
        if new := [report for report in wanted if report not in known]:
            known |= super().profiles(new)
        return {report: known[report] for report in wanted if report in known}


class Rarity:
    """Gives each term's IDF, from 0 to 1, and caches it for one question.

    An index of five reports cannot tell that "error" is common, so this takes the larger of a term's shares
    of this index and of public reports.
    """

    def __init__(self, index: SearchIndex) -> None:
        self._index = index
        self._size = max(index.size(), _SMALLEST_INDEX)
        self._reports: dict[str, int] = {}
        self._rarities: dict[str, float] = {}

    def prefetch(self, terms: Iterable[str]) -> None:
        """Looks up many terms at once, which is faster than one by one."""
        new = [term for term in terms if term not in self._reports]
        counts = self._index.counts(new) if new else {}
        for term in new:
            self._reports[term] = counts.get(term, 0)
            share = max(self._reports[term] / self._size, common_terms().get(term, 0))
            self._rarities[term] = 0 if is_filler(term) else rarity_of(share)

    def reports(self, term: str) -> int:
        """Returns how many indexed reports hold the term."""
        if term not in self._reports:
            self.prefetch([term])
        return self._reports[term]

    def is_known(self, term: str) -> bool:
        """Whether any report holds the term. Most that none holds are the asker's own names, or typos."""
        return bool(self.reports(term)) or term in common_terms()

    def __call__(self, term: str) -> float:
        if term not in self._rarities:
            self.prefetch([term])
        return self._rarities[term]
