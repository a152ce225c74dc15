import pytest

from knowledge.formats.outcomes import Found
from knowledge.ingest import analysis
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Step
from knowledge.model.records import Comment, Discussion, Kind, Report, Source, Withdrawal
from knowledge.store.reports import Reports
from tests.support.records import ingest, issue, library_at, stated

TOKEN = "sha256~" + "Zk3vQ9xLmT2bN7cR" * 2 + "aB4dE6fG8hJ"
MONDAY, TUESDAY = "2031-01-06T00:00:00Z", "2031-01-07T00:00:00Z"


def stored(library, key="jira:OCPBUGS-1"):
    return Reports(library.db).get(key).report


def counts(summary):
    return summary.added, summary.updated, summary.unchanged


def test_importing_again_updates_and_never_doubles(library):
    assert counts(ingest(library, issue("OCPBUGS-1"), issue("OCPBUGS-2"), issue("OCPBUGS-2"))) == (2, 0, 0)
    assert counts(ingest(library, issue("OCPBUGS-1", title="New"), issue("OCPBUGS-2"))) == (0, 1, 1)
    assert (library.stats().reports, library.bugs.find("OCPBUGS-1").title) == (2, "New")


def test_an_older_export_does_not_undo_a_newer_one(library):
    ingest(library, issue("OCPBUGS-1", title="New", updated=TUESDAY))
    assert counts(ingest(library, issue("OCPBUGS-1", title="Old", updated=MONDAY))) == (0, 0, 1)


def test_a_partial_form_erases_nothing_but_can_reopen_a_bug(library):
    ingest(
        library,
        issue(
            "OCPBUGS-1",
            status="Closed",
            resolution="Not a Bug",
            comments=(Comment("First", 1),),
            updated=MONDAY,
        ),
    )
    ingest(
        library,
        issue(
            "OCPBUGS-1",
            description="",
            status="New",
            comments=(Comment("Second", 2),),
            updated=TUESDAY,
            partial=True,
        ),
    )
    report = stored(library)
    assert (report.description, report.status, report.resolution) == ("About OCPBUGS-1.", "New", "")
    assert [comment.text for comment in report.comments] == ["First", "Second"]


def test_a_comment_that_became_private_goes(library):
    ingest(
        library,
        issue(
            "OCPBUGS-1",
            comments=(Comment("Public", 1), Comment("Customer name", 2)),
            updated=MONDAY,
            partial=True,
        ),
    )
    ingest(library, issue("OCPBUGS-1", comments=(Comment("Public", 1),), updated=TUESDAY))
    assert [comment.text for comment in stored(library).comments] == ["Public"]


@pytest.mark.parametrize("whole", [True, False])
def test_a_risk_has_the_releases_of_every_channel(library, whole):
    def risk(version, partial):
        return Report(
            Source.UPDATE_RISKS,
            "SlowDrain",
            kind=Kind.UPDATE_RISK,
            title="Slow",
            stated=stated(listed=(version,)),
            partial=partial,
        )

    ingest(library, risk("4.31.10", not whole), risk("4.31.9", True))
    assert library.bugs.find("SlowDrain").facts.listed == ("4.31.9", "4.31.10")


@pytest.mark.parametrize("order", [1, -1])
def test_comments_saved_apart_find_their_report(library, order):
    discussion = Discussion("bz:1", (Comment("What happened", 0, "a"), Comment("An answer", 1, "b")))
    records = [issue("OCPBUGS-1", description="", handle="bz:1"), discussion][::order]
    assert counts(ingest(library, *records)) == (1, 0, 0)
    assert counts(ingest(library, *records)) == (0, 0, 1)
    assert (stored(library).description, stored(library).comments) == (
        "What happened",
        discussion.comments[1:],
    )


def test_comments_saved_apart_do_not_bring_back_one_that_the_tracker_has_dropped(library):
    ingest(library, Discussion("one", (Comment("Customer name", 1, created=MONDAY),)))
    ingest(library, issue("OCPBUGS-1", handle="one", updated=TUESDAY))
    assert stored(library).comments == ()


def test_no_secret_reaches_the_file(tmp_path):
    report = issue(
        "OCPBUGS-1",
        title=TOKEN,
        comments=(Comment(f"oc login --token={TOKEN}"),),
        stated=stated(steps=(Step(f"Use {TOKEN}", "x"),)),
    )
    with library_at(tmp_path / "db") as library:
        ingest(library, report, Discussion("waiting", (Comment(TOKEN),)))
        assert "oc login" in stored(library).comments[0].text
    assert TOKEN[7:].lower().encode() not in (tmp_path / "db").read_bytes().lower()


def test_a_name_that_looks_random_is_kept_but_a_sure_secret_in_its_place_is_not(library):
    ingest(library, issue("ARM64SecCompError524", aliases=(TOKEN,)))
    assert library.bugs.find("ARM64SecCompError524").aliases == ("[redacted]",)


def test_half_a_character_does_not_stop_an_import(library):
    ingest(library, issue("OCPBUGS-1", title="Broken \ud83d emoji\0"), origin="/caf\udce9.json")
    assert library.bugs.find("OCPBUGS-1").title == "Broken ? emoji"


def test_a_withdrawn_report_goes_with_its_comments_and_can_come_back(library):
    ingest(library, issue("OCPBUGS-1", handle="one"), Discussion("one", (Comment("Private now"),)))
    assert ingest(library, Withdrawal("jira:OCPBUGS-1"), Withdrawal("jira:NEVER-1")).withdrawn == 1
    assert library.bugs.find("OCPBUGS-1") is None
    ingest(library, issue("OCPBUGS-1", handle="one"))
    assert stored(library).comments == ()


def test_a_feed_adopts_what_a_file_brought_first(library):
    ingest(library, issue("OCPBUGS-1"), issue("OCPBUGS-2"))
    ingest(library, issue("OCPBUGS-1"), feed="jira")
    assert library.keys_of("jira") == {"jira:OCPBUGS-1"}


def test_what_a_source_gave_before_failing_is_kept(library):
    def pages():
        yield Found(issue("OCPBUGS-1"), "page 1")
        raise KnownbugError("page 2 is missing")

    with pytest.raises(KnownbugError, match="page 2"):
        library.ingest(pages())
    assert library.bugs.find("OCPBUGS-1")


def test_a_report_that_crashes_the_extractor_does_not_stop_the_others(library, monkeypatch):
    real = analysis.extract
    monkeypatch.setattr(
        analysis, "extract", lambda report: 1 / 0 if report.id == "OCPBUGS-1" else real(report)
    )
    summary = ingest(library, issue("OCPBUGS-1"), issue("OCPBUGS-2"))
    assert summary.added == 1
    assert "OCPBUGS-1 could not be analysed" in summary.failed[0].fault


def test_what_another_process_wrote_meanwhile_is_not_lost(library, tmp_path):
    def racing():
        yield Found(issue("OCPBUGS-1", comments=(Comment("Ours", 2),), partial=True), "here")
        with library_at(tmp_path / "knownbug.db") as other:
            ingest(other, issue("OCPBUGS-1", comments=(Comment("Theirs", 1),), partial=True))

    library.ingest(racing())
    assert [comment.text for comment in stored(library).comments] == ["Theirs", "Ours"]


def risk(*listed, partial=False, condition=""):
    facts = stated(listed=listed, condition=condition)
    return Report(Source.UPDATE_RISKS, "WetWick", title="Wicks are wet", stated=facts, partial=partial)


def test_a_graphs_part_of_a_risk_changes_nothing_that_the_whole_has(library):
    ingest(library, risk("4.9.9", "4.9.10", "4.10.1"), feed="risks")
    assert ingest(library, risk("4.9.10", partial=True, condition="it rains"), feed="errata").unchanged == 1


def test_a_graph_extends_a_risk_but_does_not_take_it_over(library):
    ingest(library, risk("4.9.9"), feed="risks")
    ingest(library, risk("4.9.10", partial=True), feed="errata")
    assert library.bugs.find("WetWick").facts.listed == ("4.9.9", "4.9.10")
    assert library.keys_of("risks") == {"update-risks:WetWick"}
