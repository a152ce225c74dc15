"""A database and an export of each format, with the same invented contents, and what its `init` wrote.

Never regenerate one that a release has. `python -m tests.formats.add_samples NUMBER` adds the next.
"""

import gzip
import re
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot import config
from bot.state.channels import Channels
from bot.state.subscriptions import Subscriptions
from knowledge.ask.service import QuestionService
from knowledge.sources.reading import read_paths
from knowledge.store.reports import ANALYSIS_VERSION
from tests.support.records import library_at, reindex

HERE = Path(__file__).parent


def assert_knowledge_is_whole(library):
    ask = QuestionService(library).ask
    (result, *_) = ask("on 4.16.2:\nerror: snapshot quiescing was vetoed by the guest freezer helper").results
    assert (result.bug.id, result.verdict.status) == ("OCPBUGS-901", "likely-affected")
    assert [(fix.version, fix.erratum) for fix in result.bug.facts.fixes] == [("4.16.5", "RHBA-2024:1005")]
    assert "stale lock" in result.bug.facts.cause.text
    assert [edge.end for edge in result.route] == ["4.16.5"]

    (taught, *_) = ask("error: quota ledger refuses negative crate totals from the warehouse").results
    assert (taught.bug.author, taught.bug.facts.steps[0].text) == ("U1", "Reopen the ledger.")

    corrected = ask("error: sprocket checksum drifted, refusing to engage the flywheel")
    assert (corrected.verdict, library.corrections.rejected(corrected.signature)) == (
        "none",
        {"jira:OCPBUGS-902"},
    )
    assert library.bugs.find("OCPBUGS-902").title == "Gadgets stall"


@pytest.mark.parametrize("path", sorted(HERE.glob("*.sqlite.gz")), ids=lambda path: path.name)
def test_a_database_opens_whole(path, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress(path.read_bytes()))
    with library_at(tmp_path / "old.db") as library:
        assert_knowledge_is_whole(library)  # as the bot answers during the rebuild
        assert library.rebuild(lambda done, total: None)[1] == []
        assert_knowledge_is_whole(library)
        assert Channels(library.db).mode("C1") == "mention"
        assert [str(one.interest) for one in Subscriptions(library.db).all()] == ["4.16 etcd"]


@pytest.mark.parametrize("path", sorted(HERE.glob("*.jsonl")), ids=lambda path: path.name)
def test_an_export_imports_whole(path, tmp_path):
    with library_at(tmp_path / "new.db") as library:
        library.ingest(read_paths([path]))
        assert_knowledge_is_whole(library)


def holds(loaded, written):
    """Whether every value that was written is in what was loaded, at the same place."""
    if isinstance(written, dict):
        return all(holds(loaded[key], value) for key, value in written.items())
    if isinstance(written, list):
        return all(holds(*pair) for pair in zip(loaded, written, strict=True))
    return loaded == written


@pytest.mark.parametrize("with_examples", [False, True], ids=["as-written", "uncommented"])
@pytest.mark.parametrize("path", sorted(HERE.glob("*.toml")), ids=lambda path: path.name)
def test_a_configuration_loads_whole(path, with_examples, tmp_path, monkeypatch):
    text = path.read_text()
    if with_examples:
        text = re.sub(r"(?m)^# (?=\[|\w+ = )", "", text).replace("known-issues", str(tmp_path))
    (tmp_path / "config.toml").write_text(text)
    monkeypatch.setenv("KNOWNBUG_CONFIG", str(tmp_path / "config.toml"))
    wanted = tomllib.loads(text.replace('/v2/vex"', '/v2/vex-feed"'))  # Red Hat's address has moved
    assert holds(msgspec.to_builtins(config.load()), msgspec.to_builtins(wanted))


def derived_data(path):
    with closing(sqlite3.connect(path)) as db:
        return [
            db.execute(f"SELECT * FROM {table}").fetchall()
            for table in ("reports", "bodies", "profiles", "links")
        ]


def test_analysis_does_not_change_without_a_new_version(tmp_path):
    """Otherwise nobody's database would be rebuilt. If this fails after a release, raise ANALYSIS_VERSION."""
    newest = max(HERE.glob("*.sqlite.gz"), key=lambda path: int(path.name.partition(".")[0]))
    (path := tmp_path / "sample.db").write_bytes(gzip.decompress(newest.read_bytes()))
    with library_at(path) as library:
        if library.needs_rebuild():
            pytest.skip(f"version {ANALYSIS_VERSION} of the analysis has no sample yet")
        before = derived_data(path)
        reindex(library)
    assert derived_data(path) == before
