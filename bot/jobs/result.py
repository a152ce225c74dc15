"""What a job has done so far. It outlives the job's failure, and another thread may watch it."""

from dataclasses import dataclass, field
from datetime import datetime

from knowledge.library import ImportSummary
from knowledge.text.plurals import counted
from knowledge.web.replies import RateLimitedError, UnavailableError


@dataclass(slots=True)
class JobResult:
    read: int = 0
    stored: ImportSummary = field(default_factory=ImportSummary)
    digests: int = 0
    follow_ups: int = 0
    clusters: int = 0
    missing: int = 0
    advanced: bool = False  # a cursor has moved
    faults: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    rate_limit: str = ""  # the refusal that made the job stop early
    retry_at: datetime | None = None  # when a service said to come back

    def record(self, fault: Exception) -> None:
        if isinstance(fault, RateLimitedError):
            self.rate_limit = str(fault)
        else:
            self.faults.append(str(fault))
        if isinstance(fault, UnavailableError) and fault.retry_at:
            self.retry_at = max(fault.retry_at, self.retry_at or fault.retry_at)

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
            f"{self.missing:,} missing or restricted",
            f"{counted(len(stored.releases), 'release')} read",
            f"{counted(len(stored.advisories), 'CSAF document')} read",
            f"{counted(self.clusters, 'cluster')} read",
            f"{counted(self.digests, 'digest')} queued",
            f"{counted(self.follow_ups, 'follow-up')} queued",
        )
        return ", ".join(part for part in parts if not part.startswith("0 "))
