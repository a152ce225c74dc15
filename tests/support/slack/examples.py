"""Invented bugs, and pastes of them."""

from pathlib import Path

from knowledge.formats.outcomes import Found
from knowledge.library import Library
from knowledge.sources.reading import read_paths

ENTRIES = """
- id: OCPBUGS-101
  title: Ledger operator panics while rotating its journal
  url: https://tracker.example/browse/OCPBUGS-101
  errors:
    - 'failed to rotate ledger journal: segment checksum <nil> differs from the sealed manifest'
  cause: {text: The journal is sealed before its last segment is flushed., source: comment 4}
  steps:
    - text: Run `oc -n ledger delete pod -l app=ledger` once.
      source: comment 6
  seen: [4.14.3]
  fixes: [{version: 4.14.9, erratum: "RHBA-2024:0101"}]
- id: OCPBUGS-202
  title: Beacon agent cannot renew its lease
  errors:
    - 'beacon agent could not renew quorum lease: fencing token regressed after witness failover'
  seen: [4.14.3]
"""
LEDGER = (
    "E0102 03:04:05.678901       1 journal.go:88] "
    "failed to rotate ledger journal: segment checksum <nil> differs from the sealed manifest"
)
BEACON = "error: beacon agent could not renew quorum lease: fencing token regressed after witness failover"
DESCRIBED = "error: ledger sync failed: segment is unreadable"  # like OCPBUGS-101, but no quote
UNKNOWN = (
    "E0102 03:04:05.678901       1 tide.go:12] "
    "failed to calibrate harbour gauge: barnacle threshold exceeded on starboard sensor"
)


def load(library: Library, folder: Path, entries: str = ENTRIES) -> None:
    (path := folder / "entries.yaml").write_text(entries)
    found = list(read_paths([path]))
    assert all(isinstance(item, Found) for item in found), found
    library.ingest(item for item in found if isinstance(item, Found))
