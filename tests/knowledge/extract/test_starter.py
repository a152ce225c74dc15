"""The bundled entries are read at 3 a.m., so they are held to what the extractor would mark."""

from pathlib import Path

import pytest

import knowledge
from knowledge.extract.facts import extract
from knowledge.family.fixes import has_fix
from knowledge.ingest.redaction import redacted
from knowledge.ingest.starter import FOLDER
from knowledge.model.records import Kind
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


def test_no_bundled_entry_needs_redaction():
    entries = [
        one for path in FOLDER.rglob("*.yaml") for one in read_entries(path.read_text("utf-8"), path.stem)
    ]
    assert len(entries) > 1000
    assert [one.id for one in entries if redacted(one) != one] == []


def test_there_are_five():
    assert len(FILES) == 5


@pytest.mark.parametrize("path", sorted(FOLDER.glob("risks/*.yaml")), ids=lambda path: path.stem)
def test_update_risks(path):
    text = path.read_text(encoding="utf-8")
    assert redact(text) == text
    for report in read_entries(text, path.stem):
        facts = extract(report)
        assert report.kind is Kind.UPDATE_RISK
        assert all((report.url, facts.listed, facts.impact, facts.checks)), report.id
        assert [check.text for check in facts.checks if check.hazards] == []
        assert not any(has_fix(release, fix) for release in facts.listed for fix in facts.fixes), report.id
