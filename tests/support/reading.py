"""Reads a text as a file of some name, and sorts what comes out."""

import json
from pathlib import Path

from knowledge.formats.outcomes import Damaged, Found, Skipped
from knowledge.model.records import Report
from knowledge.sources.reading import read_bytes, read_paths

# One small, invented file in each format.
SAMPLES = Path(__file__).parents[1] / "knowledge" / "sources" / "samples"


class Outcomes:
    def __init__(self, outcomes):
        self.all = list(outcomes)
        self.records = [each.record for each in self.all if isinstance(each, Found)]
        self.reports = [record for record in self.records if isinstance(record, Report)]
        self.skipped = [each for each in self.all if isinstance(each, Skipped)]
        self.damaged = [each for each in self.all if isinstance(each, Damaged)]

    @property
    def report(self):
        assert not self.damaged
        (report,) = self.reports
        return report

    @property
    def fault(self):
        (damaged,) = self.damaged
        return damaged.fault

    def of(self, kind):
        return [record for record in self.records if isinstance(record, kind)]


def read(name, content, **options):
    """`content` is bytes, text, or a value to write as JSON."""
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)).encode()
    return Outcomes(read_bytes(name, content, **options))


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def read_sample(name, **options):
    return read(name, sample(name), **options)


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def read_folder(folder, files):
    write_files(folder, files)
    return Outcomes(read_paths([folder]))
