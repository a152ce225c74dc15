"""Why the index may lack the newest bugs and fixes."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Staleness:
    as_of: date
    is_bundled: bool = False  # only the bundled risks are known; else the errata refresh has stopped working
