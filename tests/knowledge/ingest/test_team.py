import pytest

from knowledge.library import Draft
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Hazard
from knowledge.model.records import Kind
from tests.support.matching import match_text
from tests.support.records import ingest, issue, library_at, reindex

LINE = "error: gadget reconciler lost quorum while sealing widget ledger"
DRAFT = Draft(
    "Ledger is not sealed",
    (LINE,),
    "A stale lease.",
    ("Run `oc delete lease ledger`.",),
    ("4.31.2",),
    ("4.31.5",),
)


def claimed(library, text=LINE):
    answer = match_text(library, text, None, 3)
    return answer.results[0].bug.id if answer.verdict == "match" else None


def test_a_saved_issue_answers_the_next_paste_and_shows_its_author(library):
    key = library.team.save(DRAFT, "U1")
    bug = library.bugs.by_key(key)
    assert claimed(library) == bug.id
    assert (bug.author, bug.kind, bug.facts.fixes[0].version) == ("U1", Kind.KNOWN_ISSUE, "4.31.5")
    assert Hazard.DELETES in bug.facts.steps[0].hazards
    assert library.team.draft(key) == DRAFT


def test_each_change_is_undone_in_turn(library):
    key = library.team.save(DRAFT, "U1")
    library.team.edit(key, Draft("Edited", (LINE,)), "U2")
    assert (library.bugs.by_key(key).title, library.bugs.by_key(key).author) == ("Edited", "U1")
    library.team.undo(key, "U3")
    assert library.team.draft(key) == DRAFT
    library.team.undo(key, "U1")
    assert claimed(library) is None
    assert [(edit.user, edit.undone_by) for edit in library.team.history(key)] == [("U1", "U1"), ("U2", "U3")]
    with pytest.raises(KnownbugError, match="no longer exists"):
        library.team.undo(key, "U1")


def test_attached_lines_survive_imports_and_rebuilds_until_undone(library):
    ingest(library, issue("OCPBUGS-1"))
    key = library.team.attach(library.bugs.find("OCPBUGS-1"), [LINE], "U1")
    ingest(library, issue("OCPBUGS-1", title="Retitled"))
    reindex(library)
    assert (claimed(library), library.bugs.by_key(key).title) == ("OCPBUGS-1", "Retitled")
    library.team.undo(key, "U1")
    assert claimed(library) is None


def test_a_link_to_a_bug_joins_it(library):
    ingest(library, issue("OCPBUGS-1"))
    library.team.save(
        Draft("Ours", cause="Our cause.", url="https://issues.redhat.com/browse/OCPBUGS-1"), "U1"
    )
    assert library.bugs.find("OCPBUGS-1").facts.cause.text == "Our cause."


def test_an_older_export_does_not_undo_an_edit_and_a_newer_one_carries_an_undo(library, tmp_path):
    key = library.team.save(DRAFT, "U1")
    old = list(library.records())
    library.team.edit(key, Draft("Edited"), "U2")
    ingest(library, *old)
    assert library.bugs.by_key(key).title == "Edited"
    library.team.undo(key, "U2")
    library.team.undo(key, "U2")
    with library_at(tmp_path / "site.db") as site:
        ingest(site, *old)
        ingest(site, *library.records())
        assert site.bugs.by_key(key) is None


@pytest.mark.parametrize(
    ("draft", "message"),
    [
        (Draft(" "), "needs a title"),
        (Draft("T", versions=("latest",)), "not an OpenShift version"),
        (Draft("T", url="javascript:x"), "must start with"),
    ],
)
def test_a_mistake_in_the_form_is_named_and_nothing_is_saved(library, draft, message):
    with pytest.raises(KnownbugError, match=message):
        library.team.save(draft, "U1")
    assert library.stats().reports == 0


def test_imported_reports_cannot_be_edited_or_undone(library):
    ingest(library, issue("OCPBUGS-1"))
    with pytest.raises(KnownbugError, match="Only what the team saved"):
        library.team.undo("jira:OCPBUGS-1", "U1")


def test_only_what_the_team_saved_is_the_teams(library):
    ingest(library, issue("OCPBUGS-1"))
    key = library.team.save(Draft("Ledger stalls"), "U1")
    assert [library.team.has(one) for one in (key, "jira:OCPBUGS-1", "team:gone")] == [True, False, False]
