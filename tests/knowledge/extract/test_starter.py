"""The bundled entries are read at 3 a.m., so they are held to what the extractor would mark."""

from pathlib import Path

import pytest

import knowledge
from knowledge.extract import extract
from knowledge.sources.entries.reader import read_entries
from knowledge.text.redact import redact

FILES = sorted((Path(knowledge.__file__).parent / "starter").glob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_entry(path):
    text = path.read_text(encoding="utf-8")
    (report,) = read_entries(text, path.stem)
    facts = extract(report)
    assert path.stem in (report.id, *report.aliases)
    assert all((facts.error_lines, facts.condition, facts.impact, facts.checks, facts.steps))
    assert all("summary" in step.source for step in facts.steps)
    assert [check.text for check in facts.checks if check.hazards] == []
    assert redact(text) == text


def test_there_are_five():
    assert len(FILES) == 5
