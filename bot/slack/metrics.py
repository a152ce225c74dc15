"""What the bot counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Histogram

from knowledge.model.answer import Verdict
from knowledge.opinion.adviser import CallOutcome

_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 60)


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
