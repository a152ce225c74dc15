"""What the bot counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Histogram

from knowledge.model.answer import Verdict

_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 60)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        self.questions = Counter("knownbug_questions", "Texts looked up", registry=registry)
        self.verdicts = Counter("knownbug_verdicts", "Lookups by outcome", ["verdict"], registry=registry)
        self.corrections = Counter("knownbug_corrections", "Presses of Wrong bug", registry=registry)
        self.failures = Counter("knownbug_failures", "Messages and commands that failed", registry=registry)
        self.latency = Histogram(
            "knownbug_latency_seconds", "From receipt to decision", buckets=_BUCKETS, registry=registry
        )
        for verdict in Verdict:
            self.verdicts.labels(verdict)  # a series that starts at zero gives a correct first rate()
