import pytest

from knowledge.cluster.scan.scanner import scan_paths
from tests.support import dumps
from tests.support.records import ingest


@pytest.fixture
def library(library):
    ingest(library, *dumps.KNOWLEDGE)
    return library


@pytest.fixture
def scan(library, tmp_path):
    """Scans a must-gather with these files in it."""
    return lambda files=(): scan_paths(library, [dumps.write(tmp_path / "dump", dumps.must_gather(files))])


@pytest.fixture
def scan_file(library, tmp_path):
    return lambda name, content: scan_paths(library, [dumps.write(tmp_path, {name: content}) / name])
