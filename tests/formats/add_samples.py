"""Adds today's database, export and configuration: `python -m tests.formats.add_samples NUMBER`.

The first two hold the first format's contents, upgraded, and the readers' and the extractor's samples, so that
a change in the analysis shows.
"""

import gzip
import sys
import tempfile
from pathlib import Path

from bot import config
from knowledge.database.connection import copy_to
from knowledge.formats.outcomes import Found
from knowledge.model.records import Report
from knowledge.sources.export import write_export
from knowledge.sources.reading import read_paths
from tests.support.records import library_at

HERE = Path(__file__).parent
KNOWLEDGE = HERE.parent / "knowledge"


def main(number):
    paths = [
        KNOWLEDGE / "sources" / "samples",
        *sorted((KNOWLEDGE / "extract" / "threads").glob("*.txt"))[::6],
    ]
    with tempfile.TemporaryDirectory() as folder:
        first, copy = Path(folder, "first.db"), Path(folder, "copy.db")
        first.write_bytes(gzip.decompress((HERE / "1.sqlite.gz").read_bytes()))
        with library_at(first) as library:
            library.rebuild(lambda done, total: None)
            found = (one for one in read_paths(paths) if isinstance(one, Found))
            reports = (one.record for one in found if isinstance(one.record, Report))
            library.ingest(Found(report, "/samples") for report in reports)
            library.corrections.confirm("0123456789abcdef", ["jira:OCPBUGS-901"], "U2")
            with (HERE / f"{number}.jsonl").open("wb") as file:
                write_export(library.records(), file)
            copy_to(library.db, copy)
        (HERE / f"{number}.sqlite.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    (HERE / f"{number}.toml").write_bytes(config.template())


if __name__ == "__main__":
    main(int(sys.argv[1]))
