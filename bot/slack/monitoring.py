"""What the running bot tracks about itself: the state of its disk, and its Prometheus metrics."""

import logging
import os
import tempfile
import time
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Histogram

from knowledge.database.connection import disk_has_room, storage_fault
from knowledge.model.answer import Verdict
from knowledge.opinion.adviser import CallOutcome

log = logging.getLogger(__name__)

_RECOVERY_SECONDS = 5  # without a failure; on a full disk, a small write can still succeed
_LOG_SECONDS = 60
_PROBE_BYTES = 2**20
_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 60)  # seconds


class DiskStatus:
    """Whether the database can be written. A full disk shows in the health check, metrics and log."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._cause = ""
        self._failed = self._logged = float("-inf")

    def problem(self) -> str:
        """Why writes fail, or are about to. Empty if all is well."""
        return self._cause or ("" if disk_has_room(self._database) else "the disk is full")

    def accepts_writes(self) -> bool:
        """Whether a file can be written beside the database. Free space would not reveal a quota."""
        try:
            with tempfile.TemporaryFile(dir=self._database.resolve().parent) as probe:
                probe.write(bytes(_PROBE_BYTES))
        except OSError:
            return False
        return os.access(self._database, os.W_OK)

    def note_failure(self, fault: BaseException) -> bool:
        """Records a fault if the disk is its cause, and returns whether it is."""
        if not (cause := storage_fault(fault)):
            return False
        self._cause, self._failed = cause, time.monotonic()
        if self._failed - self._logged >= _LOG_SECONDS:
            self._logged = self._failed
            log.error("cannot write, so messages wait: %s database=%s", cause, self._database)
        return True

    def note_success(self) -> None:
        if self._cause and time.monotonic() - self._failed >= _RECOVERY_SECONDS:
            self._cause, self._logged = "", float("-inf")
            log.info("the database can be written again")

    @property
    def is_failing(self) -> bool:
        """Whether a write has failed, and none has succeeded since."""
        return bool(self._cause)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        self.questions = Counter("knownbug_questions", "Texts looked up", registry=registry)
        self.verdicts = Counter("knownbug_verdicts", "Lookups by outcome", ["verdict"], registry=registry)
        self.corrections = Counter("knownbug_corrections", "Presses of Wrong bug", registry=registry)
        self.failures = Counter("knownbug_failures", "Messages and commands that failed", registry=registry)
        self.repeats = Counter("knownbug_repeats", "Replies left out as repeats", registry=registry)
        self.caught_up = Counter("knownbug_caught_up", "Missed messages read later", registry=registry)
        self.suggestions = Counter("knownbug_suggestions", "Private suggestions made", registry=registry)
        self.confirmations = Counter("knownbug_confirmations", "Presses of This is it", registry=registry)
        self._model_calls = Counter(
            "knownbug_model_calls", "Second opinions by outcome", ["outcome"], registry=registry
        )
        self._model_seconds = Histogram(
            "knownbug_model_seconds", "Time that the model took", buckets=_BUCKETS, registry=registry
        )
        self.latency = Histogram(
            "knownbug_latency_seconds", "From receipt to decision", buckets=_BUCKETS, registry=registry
        )
        for verdict in Verdict:
            self.verdicts.labels(verdict)  # a series that starts at zero gives a correct first rate()
        for outcome in CallOutcome:
            self._model_calls.labels(outcome)

    def observe_model(self, outcome: CallOutcome, seconds: float) -> None:
        self._model_calls.labels(outcome).inc()
        if outcome in (CallOutcome.ANSWERED, CallOutcome.NONSENSE, CallOutcome.FAILED):
            self._model_seconds.observe(seconds)
