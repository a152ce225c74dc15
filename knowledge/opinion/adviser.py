"""Asks the model to choose among candidates. Whatever goes wrong, the caller only gets no choice."""

import hashlib
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlite_utils import Database

from knowledge.database.sql import to_json
from knowledge.model.answer import Match
from knowledge.model.bug import Bug
from knowledge.model.errors import KnownbugError
from knowledge.opinion import prompt
from knowledge.opinion.calls import ModelCalls
from knowledge.opinion.prompt import Choice
from knowledge.opinion.settings import ModelSettings

log = logging.getLogger(__name__)

# After this many calls in a row have failed, pastes do not wait for the model for a while.
_FAILURES_BEFORE_PAUSE = 3
_PAUSE_SECONDS = 60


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


class Adviser:
    """One for a process: its threads share the pause. `observe` hears of each outcome and its seconds."""

    def __init__(
        self, settings: ModelSettings, observe: Callable[[CallOutcome, float], None] | None = None
    ) -> None:
        self._settings = settings
        self._observe = observe
        self._failures = 0
        self._paused_until = 0.0

    def consult(self, db: Database, answer: Match, version: str | None, bugs: Sequence[Bug]) -> Opinion:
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
        """One call, with no cache or cap. None if the reply is no choice.

        `calls` remembers which parameters the model refuses.
        """
        # httpx is slow to load, and most questions need no call.
        from knowledge.opinion.client import complete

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


def _digest(*values: object) -> str:
    return hashlib.sha256(to_json(values).encode()).hexdigest()
