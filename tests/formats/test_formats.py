"""A database and an export of each format, with the same invented contents. Never regenerate one: add a pair."""

import gzip
from pathlib import Path

import pytest

from bot.state.channels import Channels
from bot.state.subscriptions import Subscriptions
from knowledge.questions.service import QuestionService
from knowledge.sources.reading import read_paths
from tests.support.records import library_at

HERE = Path(__file__).parent


def assert_knowledge_is_whole(library):
    ask = QuestionService(library).ask
    (result, *_) = ask("on 4.16.2:\nerror: snapshot quiescing was vetoed by the guest freezer helper").results
    assert (result.bug.id, result.standing.status) == ("OCPBUGS-901", "likely-affected")
    assert [(fix.version, fix.erratum) for fix in result.bug.facts.fixes] == [("4.16.5", "RHBA-2024:1005")]
    assert "stale lock" in result.bug.facts.cause.text
    assert [edge.end for edge in result.route] == ["4.16.5"]

    (taught, *_) = ask("error: quota ledger refuses negative crate totals from the warehouse").results
    assert (taught.bug.author, taught.bug.facts.steps[0].text) == ("U1", "Reopen the ledger.")

    corrected = ask("error: sprocket checksum drifted, refusing to engage the flywheel")
    assert (corrected.verdict, "OCPBUGS-902" in corrected.candidates) == ("none", True)


@pytest.mark.parametrize("path", sorted(HERE.glob("*.sqlite.gz")), ids=lambda path: path.name)
def test_a_database_opens_whole(path, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress(path.read_bytes()))
    with library_at(tmp_path / "old.db") as library:
        assert_knowledge_is_whole(library)
        assert Channels(library.db).mode("C1") == "mention"
        assert [str(one.interest) for one in Subscriptions(library.db).all()] == ["4.16 etcd"]


@pytest.mark.parametrize("path", sorted(HERE.glob("*.jsonl")), ids=lambda path: path.name)
def test_an_export_imports_whole(path, tmp_path):
    with library_at(tmp_path / "new.db") as library:
        library.ingest(read_paths([path]))
        assert_knowledge_is_whole(library)
