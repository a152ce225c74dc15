"""The wordings of notes and risks, and the links between those that are probably about one fault."""

from collections.abc import Collection

from msgspec import msgpack
from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.family.backports import PROBABLE, likelihood
from knowledge.family.grouping import Link
from knowledge.family.wording import Wording

_decode = msgpack.Decoder(Wording).decode

_LEAST_OVERLAP = 150_000  # the cosine over the indexed terms alone, in millionths
# These keep thousands of notes of one template from taking square time. Only where they cut off a true link,
# which they do nowhere in the published notes, can the order of import matter.
_MOST_HOLDERS_OF_A_TERM = 400
_MOST_COMPARED = 40


class Links:
    """Write inside `writing(db)`, and regroup the families afterwards."""

    def __init__(self, db: Database) -> None:
        self._conn = db.conn

    def put(self, report: int, wording: Wording) -> None:
        """A link to a report that a rebuild has yet to reach stays until then."""
        self._forget(report, "other IN (SELECT report FROM wordings)")
        terms = {term: round(1000 * weight) for term, weight in wording.index_terms().items()}
        alike = self.wordings(self._candidates(terms))
        rated = [(report, other, likelihood(wording, theirs)) for other, theirs in alike.items()]
        many = self._conn.executemany
        many(
            "INSERT OR REPLACE INTO links VALUES (?1, ?2, ?3), (?2, ?1, ?3)",
            (one for one in rated if one[2] >= PROBABLE),
        )
        many("INSERT INTO wording_terms VALUES (?, ?, ?)", [(term, report, terms[term]) for term in terms])
        self._conn.execute("INSERT INTO wordings VALUES (?, ?)", [report, msgpack.encode(wording)])

    def remove(self, reports: Collection[int]) -> None:
        for report in reports:
            self._forget(report, "1")

    def wordings(self, reports: Collection[int]) -> dict[int, Wording]:
        rows = self._conn.execute(f"SELECT * FROM wordings WHERE report IN {EACH}", [to_json(list(reports))])
        return {report: _decode(body) for report, body in rows}

    def of(self, reports: Collection[int], least: float) -> list[Link]:
        query = f"SELECT report, other, likelihood FROM links WHERE report IN {EACH} AND likelihood >= ?"
        return self._conn.execute(query, [to_json(list(reports)), least]).fetchall()

    def _candidates(self, terms: dict[str, int]) -> list[int]:
        if not terms:
            return []
        holders = f"""SELECT * FROM (SELECT report, weight * ? AS part FROM wording_terms
                                     WHERE term = ? LIMIT {_MOST_HOLDERS_OF_A_TERM})"""
        heaviest = sorted(terms.items(), key=lambda item: -item[1])[:50]
        rows = self._conn.execute(
            f"""SELECT report FROM ({" UNION ALL ".join([holders] * len(heaviest))})
                GROUP BY report HAVING sum(part) >= {_LEAST_OVERLAP}
                ORDER BY sum(part) DESC LIMIT {_MOST_COMPARED}""",
            [value for term, weight in heaviest for value in (weight, term)],
        )
        return [report for (report,) in rows]

    def _forget(self, report: int, condition: str) -> None:
        execute = self._conn.execute
        others = execute(
            f"SELECT report, other FROM links WHERE report = ? AND {condition}", [report]
        ).fetchall()
        both_ways = [*others, *((other, report) for _, other in others)]
        self._conn.executemany("DELETE FROM links WHERE report = ? AND other = ?", both_ways)
        execute("DELETE FROM wording_terms WHERE report = ?", [report])
        execute("DELETE FROM wordings WHERE report = ?", [report])
