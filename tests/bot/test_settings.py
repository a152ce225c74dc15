import re
import shutil

from msgspec.structs import replace

from bot.settings import database_path, open_library
from knowledge.database.connection import writing
from knowledge.ingest import starter
from knowledge.store.reports import Reports
from tests.support.records import ingest


def bundled():
    with open_library() as library:
        return library.stats().by_source.get("starter", 0)


BUNDLED = len(
    {
        name
        for path in starter.FOLDER.rglob("*.yaml")
        for name in re.findall(r"(?m)^(?:- )?id: (.*)", path.read_text())
    }
)


def test_the_database_is_in_the_users_data_folder_by_default(monkeypatch, tmp_path):
    monkeypatch.delenv("KNOWNBUG_DB")
    assert bundled() == BUNDLED
    assert database_path().is_relative_to(tmp_path / "home")


def test_the_bundled_entries_follow_the_switch_and_the_release(monkeypatch, tmp_path):
    assert bundled() == BUNDLED
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    assert bundled() == 0
    monkeypatch.delenv("KNOWNBUG_STARTER")
    assert bundled() == BUNDLED
    monkeypatch.setattr(starter, "FOLDER", shutil.copytree(starter.FOLDER, tmp_path / "next-release"))
    next(starter.FOLDER.glob("*.yaml")).unlink()
    assert bundled() == BUNDLED - 1


def test_opening_again_needs_no_write_lock():
    with open_library() as library, writing(library.db):
        assert bundled() == BUNDLED


def test_another_sites_export_does_not_replace_the_bundled_entries():
    with open_library() as library:
        entry = next(Reports(library.db).all())
        assert ingest(library, replace(entry, title="From an older release")).unchanged == 1


def test_the_guides_are_loaded_with_the_entries():
    with open_library() as library:
        assert {report.kind for report in library.reports.all()} >= {"guide", "bug"}
