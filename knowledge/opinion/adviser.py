"""Asks the model to choose among candidates, with a cache, an hourly cap and a pause after failures."""

import hashlib
import logging
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import msgspec
from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.model.answer import Match
from knowledge.model.bug import Bug
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts
from knowledge.model.records import Kind, Source
from knowledge.opinion import prompt
from knowledge.opinion.client import ModelSettings, complete
from knowledge.opinion.prompt import Choice

log = logging.getLogger(__name__)

# After this many calls in a row have failed, pastes do not wait for the model for a while.
_FAILURES_BEFORE_PAUSE = 3
_PAUSE_SECONDS = 60
_HOUR = 3600
_KEPT_SECONDS = 7 * 24 * _HOUR

_SAMPLE_ERROR = "write /var/lib/example/data: no space left on device"
_SAMPLE_BUG = Bug("example-1", (), (), Source.ENTRY, Kind.BUG, "The data volume fills up", None, Facts())


class CallOutcome(StrEnum):
    ANSWERED = "answered"
    CACHED = "cached"
    CAPPED = "capped"
    PAUSED = "paused"
    FAILED = "failed"
    NONSENSE = "nonsense"


@dataclass(frozen=True, slots=True)
class Opinion:
    outcome: CallOutcome
    choice: Choice | None = None
    fault: str = ""  # why there is no choice


class ModelCalls:
    """The record of calls that all processes share, as cache and for the cap. Keys are hashes of pastes."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def cached(self, key: str) -> Choice | None:
        row = self._db.execute(
            "SELECT choice FROM model_calls WHERE key = ? AND choice IS NOT NULL AND at > ?",
            [key, time.time() - _KEPT_SECONDS],
        ).fetchone()
        return msgspec.json.decode(row[0], type=Choice) if row else None

    def begin(self, key: str, calls_per_hour: int) -> bool:
        """Counts a call. Returns False if the last hour's cap is reached."""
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
        """Returns the parameters that the model refused in the last week. Older ones are tried again."""
        query = "SELECT parameter FROM model_refusals WHERE model = ? AND at > ?"
        return {name for (name,) in self._db.execute(query, [model, time.time() - _KEPT_SECONDS])}

    def remember_refusals(self, model: str, parameters: Iterable[str]) -> None:
        for name in parameters:
            self._db.execute(
                "INSERT OR REPLACE INTO model_refusals VALUES (?, ?, ?)", [model, name, time.time()]
            )


class Adviser:
    """Consults the model. Make one for a process, so that its threads share the pause.

    `observe` is called with each outcome and its seconds.
    """

    def __init__(
        self, settings: ModelSettings, observe: Callable[[CallOutcome, float], None] | None = None
    ) -> None:
        self._settings = settings
        self._observe = observe
        self._failures = 0
        self._paused_until = 0.0

    def consult(self, db: Database, answer: Match, version: str | None, bugs: Sequence[Bug]) -> Opinion:
        """Returns the model's opinion. Any failure gives an opinion without a choice."""
        started = time.monotonic()
        try:
            opinion = self._consult(ModelCalls(db), answer, version, bugs)
        except (KnownbugError, sqlite3.OperationalError) as fault:  # on a full disk, the cap cannot be kept
            self._failures += 1
            if self._failures >= _FAILURES_BEFORE_PAUSE:
                self._paused_until = time.monotonic() + _PAUSE_SECONDS
            log.warning("no second opinion: %s", fault)
            opinion = Opinion(CallOutcome.FAILED, fault=str(fault))
        if self._observe:
            self._observe(opinion.outcome, time.monotonic() - started)
        return opinion

    def ask(
        self,
        error_lines: Sequence[str],
        version: str | None,
        bugs: Sequence[Bug],
        calls: ModelCalls | None = None,
    ) -> Choice | None:
        """Makes one call, with no cache or cap. Returns None if the reply is not a choice.

        `calls` remembers which parameters the model refuses.
        """
        ids, model = [bug.id for bug in bugs], _digest(self._settings.url, self._settings.name)
        content, refused = complete(
            self._settings,
            prompt.messages(error_lines, version, bugs),
            prompt.response_format(ids),
            calls.refused_by(model) if calls else (),
        )
        if calls:
            calls.remember_refusals(model, refused)
        return prompt.read_choice(content, ids)

    def _consult(self, calls: ModelCalls, answer: Match, version: str | None, bugs: Sequence[Bug]) -> Opinion:
        settings = self._settings
        key = _digest(settings.url, settings.name, answer.signature, prompt.messages((), version, bugs))
        if choice := calls.cached(key):
            return Opinion(CallOutcome.CACHED, choice)
        if time.monotonic() < self._paused_until:
            return Opinion(
                CallOutcome.PAUSED,
                fault="The last calls to the model failed, so it is left alone for a minute.",
            )
        if not calls.begin(key, settings.calls_per_hour):
            return Opinion(
                CallOutcome.CAPPED, fault=f"The cap of {settings.calls_per_hour} calls an hour is reached."
            )
        choice = self.ask(answer.error_lines or (answer.symptom,), version, bugs, calls)
        self._failures = 0
        if choice is None:
            return Opinion(
                CallOutcome.NONSENSE, fault="The model's reply was not a candidate with a probability."
            )
        calls.finish(key, choice)
        return Opinion(CallOutcome.ANSWERED, choice)


def check_model(settings: ModelSettings) -> str:
    """Tries the model on an invented error, and returns a line for `doctor`."""
    try:
        choice = Adviser(settings).ask([_SAMPLE_ERROR], None, [_SAMPLE_BUG])
    except KnownbugError as fault:
        raise KnownbugError(f"{fault} Check `url`, `name` and `timeout_seconds` of [model].") from fault
    if choice is None:
        raise KnownbugError("The reply was not a choice in JSON. Try a model that follows instructions.")
    return f"{settings.name} answers. Redacted error lines of pastes are sent to {settings.url}."


def _digest(*values: object) -> str:
    return hashlib.sha256(to_json(values).encode()).hexdigest()
