"""What a job has done so far. It outlives the job's failure, and another thread may watch it."""

from dataclasses import dataclass, field

from knowledge.ingest.job import ImportSummary
from knowledge.questions.listing import counted


@dataclass(slots=True)
class Tally:
    read: int = 0
    stored: ImportSummary = field(default_factory=ImportSummary)
    digests: int = 0
    follow_ups: int = 0
    faults: list[str] = field(default_factory=list)

    def add(self, batch: ImportSummary) -> None:
        self.stored.add(batch)
        self.faults += (f"{damaged.origin}: {damaged.fault}" for damaged in batch.failed)

    @property
    def done(self) -> str:
        """The counts in words; empty if nothing was stored."""
        stored = self.stored
        parts = (
            f"{stored.added:,} added",
            f"{stored.updated:,} updated",
            f"{stored.unchanged:,} unchanged",
            f"{stored.withdrawn:,} withdrawn",
            f"{counted(len(stored.releases), 'release')} read",
            f"{counted(len(stored.advisories), 'CSAF document')} read",
            f"{counted(self.digests, 'digest')} queued",
            f"{counted(self.follow_ups, 'follow-up')} queued",
        )
        return ", ".join(part for part in parts if not part.startswith("0 "))
