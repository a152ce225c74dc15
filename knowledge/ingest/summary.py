"""What an import did."""

from collections import Counter
from dataclasses import dataclass, field

from knowledge.sources.outcomes import Damaged


@dataclass(slots=True)
class Summary:
    """The first four count reports, each once however often it came."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    withdrawn: int = 0
    others: Counter[str] = field(default_factory=Counter)  # releases, advisories... read, by class name
    failed: list[Damaged] = field(default_factory=list)
