from knowledge.formats.outcomes import Found
from knowledge.ingest.removal import find_removal, remove
from knowledge.model.records import Comment, Report, Source
from knowledge.store.reports import Reports
from tests.support.records import ingest


def thread(text, *comments):
    return Report(
        Source.THREAD,
        "bug",
        title=text[:9],
        file_name="bug",
        description=text,
        comments=tuple(map(Comment, comments)),
    )


def texts(library):
    return {report.id: report.description for report in Reports(library.db).all()}


def test_a_second_file_of_the_same_name_gets_a_suffix_that_lasts(library):
    files = [
        Found(thread("The router crashes."), "/a/bug.txt"),
        Found(thread("The console is blank."), "/b/bug.txt"),
    ]
    library.ingest(files)
    first = texts(library)
    plain, suffixed = first
    assert (plain, suffixed[:4]) == ("bug", "bug-")
    assert library.ingest(files[::-1]).unchanged == 2
    ingest(library, thread("Rewritten altogether."), origin="/b/bug.txt")
    assert texts(library) == first | {suffixed: "Rewritten altogether."}
    remove(library, find_removal(library, "bug"))
    assert list(texts(library)) == [suffixed]


def test_a_thread_that_moved_and_grew_is_the_same_thread(library):
    ingest(library, thread("The router crashes."), origin="/a/bug.txt")
    assert (
        ingest(library, thread("The router crashes.", "It is the probe."), origin="/b/bug.txt").updated == 1
    )
    assert list(texts(library)) == ["bug"]


def test_entries_without_ids_in_files_of_one_name_are_both_kept(library):
    for title in "The router crashes", "The console is blank":
        ingest(
            library,
            Report(Source.ENTRY, "stuck", title=title, file_name="stuck"),
            origin=f"/{title}/stuck.yaml",
        )
    assert library.stats().bugs == 2
