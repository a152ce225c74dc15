"""The calls made to the model, which every process shares: they are its cache, and count towards its cap."""

import time
from collections.abc import Iterable

import msgspec
from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.opinion.prompt import Choice

_HOUR = 3600
_KEPT_SECONDS = 7 * 24 * _HOUR


class ModelCalls:
    """A key is a hash of the question, so nothing of a paste is stored."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def cached(self, key: str) -> Choice | None:
        row = self._db.execute(
            "SELECT choice FROM model_calls WHERE key = ? AND choice IS NOT NULL AND at > ?",
            [key, time.time() - _KEPT_SECONDS],
        ).fetchone()
        return msgspec.json.decode(row[0], type=Choice) if row else None

    def begin(self, key: str, calls_per_hour: int) -> bool:
        """Counts a call, unless the last hour has had its share."""
        now = time.time()
        with writing(self._db):
            self._db.execute("DELETE FROM model_calls WHERE at < ?", [now - _KEPT_SECONDS])
            (made,) = self._db.execute(
                "SELECT count(*) FROM model_calls WHERE at > ?", [now - _HOUR]
            ).fetchone()
            if made >= calls_per_hour:
                return False
            self._db.execute("INSERT INTO model_calls (key, at) VALUES (?, ?)", [key, now])
        return True

    def finish(self, key: str, choice: Choice) -> None:
        self._db.execute("UPDATE model_calls SET choice = ? WHERE key = ?", [to_json(choice), key])

    def refused_by(self, model: str) -> set[str]:
        """The parameters that the model has refused in the last week. After that, they are tried again."""
        query = "SELECT parameter FROM model_refusals WHERE model = ? AND at > ?"
        return {name for (name,) in self._db.execute(query, [model, time.time() - _KEPT_SECONDS])}

    def remember_refusals(self, model: str, parameters: Iterable[str]) -> None:
        for name in parameters:
            self._db.execute(
                "INSERT OR REPLACE INTO model_refusals VALUES (?, ?, ?)", [model, name, time.time()]
            )
