"""Counts of what is indexed."""

from dataclasses import dataclass

from sqlite_utils import Database

from knowledge.database.connection import reading


@dataclass(frozen=True, slots=True)
class Stats:
    reports: int
    bugs: int  # families of reports
    releases: int
    advisories: int
    channels: int  # with an update graph
    by_source: dict[str, int]  # reports
    by_feed: dict[str, int]  # reports of each configured source


def read_stats(db: Database) -> Stats:
    def count(query: str) -> int:
        return int(db.execute(f"SELECT count(*) FROM ({query})").fetchone()[0])

    with reading(db):
        by_source = dict(db.execute("SELECT source, count(*) FROM reports GROUP BY source"))
        return Stats(
            reports=sum(by_source.values()),
            bugs=count("SELECT DISTINCT family FROM reports"),
            releases=count("SELECT DISTINCT version FROM releases"),
            advisories=count("SELECT erratum FROM advisories"),
            channels=count("SELECT DISTINCT channel FROM updates"),
            by_source=by_source,
            by_feed=dict(
                db.execute(
                    "SELECT feed, count(*) FROM reports WHERE feed != '' AND feed != source GROUP BY feed"
                )
            ),
        )
