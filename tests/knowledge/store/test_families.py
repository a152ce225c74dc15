import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.model.facts import Quote
from knowledge.model.records import Advisory, Comment, Discussion, Report, Source, Withdrawal
from tests.support.records import fixed, ingest, issue, known_issue, library_at, note, release, stated

TEXT = (
    "Previously, the widget controller dropped its lease while a node drained, so two replicas reconciled "
    "the same gadget and one of them crashed. With this release, the lease is renewed during a drain."
)


def keys(library, name):
    return set(library.bugs.find(name).keys)


def test_a_report_that_links_two_families_joins_them_and_its_removal_parts_them(library):
    ingest(library, issue("OCPBUGS-1"), note("OCPBUGS-1", "4.31.2"), note("OCPBUGS-3", "4.30.9"))
    assert library.stats().bugs == 2
    ingest(library, issue("OCPBUGS-2", aliases=("OCPBUGS-1", "OCPBUGS-3")))
    assert len(keys(library, "ocpbugs-3")) == 4
    ingest(library, Withdrawal("jira:OCPBUGS-2"))
    assert keys(library, "OCPBUGS-1") == {"jira:OCPBUGS-1", "release-notes:OCPBUGS-1:4.31.2"}
    assert keys(library, "OCPBUGS-3") == {"release-notes:OCPBUGS-3:4.30.9"}
    assert library.bugs.find("OCPBUGS-2") is None


def test_a_link_that_is_taken_back_parts_the_family(library):
    ingest(library, issue("OCPBUGS-1"), issue("OCPBUGS-2", aliases=("OCPBUGS-1",)))
    ingest(library, issue("OCPBUGS-2"))
    assert keys(library, "OCPBUGS-1") == {"jira:OCPBUGS-1"}


def test_two_clones_of_a_report_that_is_not_indexed_are_one_bug(library):
    ingest(library, issue("OCPBUGS-2", aliases=("OCPBUGS-1",)), issue("OCPBUGS-3", aliases=("OCPBUGS-1",)))
    assert keys(library, "OCPBUGS-1") == {"jira:OCPBUGS-2", "jira:OCPBUGS-3"}


def test_a_file_name_joins_an_entry_but_not_another_file(library):
    ingest(
        library,
        issue("OCPBUGS-1", file_name="bug"),
        issue("OCPBUGS-2", file_name="bug"),
        issue("OCPBUGS-3", file_name="stuck"),
    )
    ingest(library, Report(Source.ENTRY, "stuck", title="Stuck"))
    assert keys(library, "OCPBUGS-1") == {"jira:OCPBUGS-1"}
    assert keys(library, "stuck") == {"entry:stuck", "jira:OCPBUGS-3"}


def test_backports_part_when_one_is_rewritten(library):
    ingest(library, note("OCPBUGS-1", "4.31.2", TEXT), note("OCPBUGS-2", "4.30.9", TEXT))
    assert library.bugs.find("OCPBUGS-2").id == "OCPBUGS-1"
    ingest(library, note("OCPBUGS-2", "4.30.9", "The console no longer shows an empty list of gadgets."))
    assert library.stats().bugs == 2


RECORDS = [
    issue("OCPBUGS-1", handle="one", stated=fixed(erratum="RHBA-2031:0002"), file_name="stuck"),
    Discussion("one", (Comment("The root cause is a dropped lease.", 1, "c1"),)),
    issue("OCPBUGS-2", aliases=("OCPBUGS-1",), updated="2031-01-02T00:00:00Z"),
    issue("OCPBUGS-2", aliases=("OCPBUGS-7",), updated="2031-01-01T00:00:00Z"),
    issue("OCPBUGS-4", resolution="Duplicate", aliases=("OCPBUGS-2",)),
    issue("OCPBUGS-5", comments=(Comment("To work around this, restart the widget pod.", 1),)),
    issue("OCPBUGS-5", description="", component="Widgets", partial=True),
    issue("OCPBUGS-7"),
    note("OCPBUGS-2", "4.30.9", TEXT),
    note("OCPBUGS-3", "4.29.20", TEXT.replace("With this release", "With this update")),
    known_issue("OCPBUGS-3", "4.29", "Gadget controllers may crash during a drain."),
    Report(Source.ENTRY, "stuck", title="Stuck", stated=stated(cause=Quote("A lease.", "team entry"))),
    Advisory("RHSA-2031:0009", release="4.28.1", bugs=("OCPBUGS-4", "OCPBUGS-5")),
    release("4.31.2", "RHSA-2031:0002"),
]


def every_bug(batches):
    with tempfile.TemporaryDirectory() as folder, library_at(Path(folder, "db")) as library:
        for batch in batches:
            ingest(library, *batch)
        return {number: library.bugs.find(f"OCPBUGS-{number}") for number in range(1, 8)}


@settings(max_examples=30)
@given(st.permutations(RECORDS), st.integers(0, len(RECORDS)))
def test_the_order_of_import_does_not_matter(records, cut):
    expected = every_bug([RECORDS])
    assert [fix.version for fix in expected[3].facts.fixes] == ["4.28.1", "4.29.20", "4.30.9", "4.31.2"]
    assert every_bug([records[:cut], records[cut:]]) == expected
