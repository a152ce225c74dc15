import json
from itertools import permutations

import pytest

from knowledge.database import connection
from knowledge.database.connection import copy_to, writing
from knowledge.formats.outcomes import Found
from knowledge.ingest.removal import find_removal, remove
from knowledge.model.records import Comment, Discussion, Report, Source, Withdrawal
from knowledge.sources.reading import read_paths
from knowledge.store import Store
from knowledge.store.bookkeeping import write_stamp
from tests.support.records import ingest, issue, library_at

WORD, REMARK = "zyzzyvaquux", "xylographwug"


@pytest.fixture
def library(tmp_path):
    with library_at(tmp_path / "site" / "live.db") as opened:
        ingest(opened, *(issue(f"OCPBUGS-{number}") for number in range(5)))
        yield opened


@pytest.fixture
def saved(tmp_path):
    def save(month, *, restricted=False, private_comment=False):
        bug = {
            "id": 2900077,
            "product": "OpenShift Container Platform",
            "summary": f"{WORD} stalls",
            "last_change_time": f"2031-0{month}-01T00:00:00Z",
            "groups": ["security"] * restricted,
            "comments": [
                {"count": 0, "id": 1, "text": f"panic: {WORD} lost its lease"},
                {"count": 1, "id": 2, "text": f"error: {REMARK} is gone", "is_private": private_comment},
            ],
        }
        (path := tmp_path / f"{month}.json").write_text(json.dumps({"bugs": [bug]}))
        return path

    return save


def found_in(paths, **options):
    return [one for one in read_paths(paths, **options) if isinstance(one, Found)]


def lingers(word, library):
    """The index may store a term without its first letters."""
    return any(word[3:].encode() in path.read_bytes() for path in library.path.parent.iterdir())


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("months", [*permutations([1, 2]), *permutations([1, 2, 3])])
def test_the_newest_state_wins_in_any_order(library, saved, months, together):
    files = [saved(month, restricted=month == 2) for month in months]
    for paths in [files] if together else zip(files):
        library.ingest(found_in(paths))
    is_public = 3 in months
    assert (library.bugs.find("BZ#2900077") is not None, lingers(WORD, library)) == (is_public, is_public)


def test_an_older_copy_is_counted_and_comes_back_only_if_private_reports_are_wanted(library, saved):
    library.ingest(found_in([saved(2, restricted=True)]))
    assert library.ingest(found_in([saved(1)])).outdated == 1
    assert library.ingest(found_in([saved(2, restricted=True)], include_private=True)).added == 1


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    "copy",
    [Report(Source.THREAD, "BZ#2900077", title=WORD), Discussion("bugzilla:2900077", (Comment(WORD, 1),))],
    ids=["thread", "comments"],
)
def test_other_copies_go_too(library, saved, copy, first):
    restricted = [found.record for found in found_in([saved(2, restricted=True)])]
    ingest(library, *([copy, *restricted] if first else [*restricted, copy]))
    assert not lingers(WORD, library)


def test_an_export_keeps_the_report_out_of_another_site(library, saved, tmp_path):
    library.ingest(found_in([saved(2, restricted=True)]))
    with library_at(tmp_path / "other.db") as other:
        ingest(other, *library.records())
        assert other.ingest(found_in([saved(1)])).added == 0


def test_a_comment_that_became_private_is_erased(library, saved):
    for path in saved(1), saved(2, private_comment=True), saved(1):
        library.ingest(found_in([path]))
    assert (lingers(WORD, library), lingers(REMARK, library)) == (True, False)


def test_a_removed_report_is_erased(library, saved):
    library.ingest(found_in([saved(1)]))
    remove(library, find_removal(library, "BZ#2900077"))
    assert not lingers(WORD, library)


def test_an_erasure_that_was_cut_short_spoils_no_backup_and_is_made_up(library, saved, tmp_path, monkeypatch):
    library.ingest(found_in([saved(1)]))
    with monkeypatch.context() as crash:
        crash.setattr(Store, "erase", lambda _, **__: None)
        ingest(library, Withdrawal("bugzilla:BZ#2900077", private=True))
    copy_to(library.db, tmp_path / "backup.db")
    assert lingers(WORD, library)
    assert WORD[3:].encode() not in (tmp_path / "backup.db").read_bytes()
    ingest(library)
    assert not lingers(WORD, library)


def test_syncs_rewrite_a_large_file_once_a_day_and_still_erase_at_once(library, saved, monkeypatch):
    monkeypatch.setattr(connection, "_QUICKLY_REWRITTEN_BYTES", 0)
    library.ingest(found_in([saved(1)]))
    statements = []
    library.db.conn.set_trace_callback(statements.append)

    def sync(*keys):
        library.ingest([Found(Withdrawal(key, private=True), "") for key in keys], feed="tracker")
        return statements.count("VACUUM")

    assert [sync("jira:OCPBUGS-1"), sync("bugzilla:BZ#2900077"), sync()] == [1, 1, 1]
    assert not lingers(WORD, library)
    with writing(library.db):
        write_stamp(library.db, "rewritten on", "2020-01-01")
    assert [sync(), sync("jira:OCPBUGS-2")] == [2, 2]
    remove(library, find_removal(library, "OCPBUGS-3"))
    assert statements.count("VACUUM") == 3
