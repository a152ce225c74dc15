"""The records that an earlier release stored without something that this one reads."""

import os.path
from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum

from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json


class Omission(StrEnum):
    QUERIES = "queries"
    CVES = "cves"
    NOTICES = "notices"


_WORDS = {
    Omission.QUERIES: "The update risks were read without the queries that tell who is exposed",
    Omission.CVES: "The advisories were read without their CVEs",
    Omission.NOTICES: "The release notes were read without their removed and deprecated features",
}


class IncompleteRecords:
    def __init__(self, db: Database) -> None:
        self._db = db

    def exist(self) -> bool:
        return self._db.execute("SELECT 1 FROM incomplete LIMIT 1").fetchone() is not None

    def has_advisory_from(self, origin: str) -> bool:
        query = "SELECT 1 FROM incomplete WHERE lacks = ? AND origin = ?"
        return self._db.execute(query, [Omission.CVES.value, origin]).fetchone() is not None

    def forget(self, origins: Collection[str], keys: Collection[str] = ()) -> None:
        """A record that comes from another place stands for the file that it first came in."""
        self._db.execute(
            f"""DELETE FROM incomplete
                WHERE origin IN {EACH} OR origin IN (SELECT origin FROM incomplete WHERE key IN {EACH})""",
            [to_json(list(origins)), to_json(list(keys))],
        )

    def advice(self, omissions: Collection[Omission]) -> list[str]:
        """One sentence for each omission that some stored record has, with what mends it."""
        files: dict[Omission, set[str]] = defaultdict(set)
        rows = self._db.execute(
            f"""SELECT DISTINCT lacks, origin, synced FROM incomplete
                WHERE lacks IN {EACH} AND (key IN (SELECT key FROM reports) OR lacks = 'cves')""",
            [to_json(list(omissions))],
        )
        for lacks, origin, synced in rows:
            files[Omission(lacks)].update(() if synced else [origin.partition("!")[0]])
        return [f"{_WORDS[one]}, by an earlier knownbug. {_remedy(one, files[one])}" for one in sorted(files)]


def _remedy(omission: Omission, files: set[str]) -> str:
    if not files:
        return f"The next `knownbug {'refresh' if omission is Omission.CVES else 'sync'}` reads them again."
    folders = sorted(files if len(files) == 1 else {os.path.split(file)[0] for file in files})
    return f"Import {', '.join(folders[:3])}{' and the others' if folders[3:] else ''} again."
