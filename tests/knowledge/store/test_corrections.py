"""The newest decision wins at every site, whatever the order of the exports."""

from itertools import permutations

import pytest

from knowledge.library import Draft
from knowledge.model.decisions import Decision
from knowledge.model.records import Correction, Withdrawal
from tests.support.records import ingest, library_at, reindex

KEY = "jira:OCPBUGS-1"


def standing(library):
    return library.corrections.rejected("sig"), library.corrections.confirmed("sig")


def test_a_confirmation_replaces_a_rejection_and_outlives_a_rebuild(library):
    library.corrections.reject("sig", [KEY], "U1")
    library.corrections.confirm("sig", [KEY], "U2")
    reindex(library)
    assert standing(library) == (set(), {KEY: "U2"})


def test_the_latest_bug_to_be_confirmed_counts_until_that_is_undone(library):
    library.corrections.confirm("sig", ["a", "b"], "U1")
    library.corrections.confirm("sig", ["c"], "U2")
    assert library.corrections.confirmed("sig") == {"c": "U2"}
    library.corrections.withdraw("sig", ["c"])
    assert library.corrections.confirmed("sig") == {"a": "U1", "b": "U1"}


@pytest.mark.parametrize("last", ["reject", "confirm", "withdraw"])
def test_exports_in_any_order_leave_the_last_decision(library, tmp_path, last):
    exports = [[Correction("sig", KEY, "U0")]]  # of the first format, which has no time
    for verb in "confirm", last:
        getattr(library.corrections, verb)("sig", [KEY], *(() if verb == "withdraw" else ["U1"]))
        exports.append(list(library.records()))
    for number, order in enumerate(permutations(exports)):
        with library_at(tmp_path / f"{number}.db") as site:
            for export in order:
                ingest(site, *export)
            assert standing(site) == standing(library)


def test_a_decision_overrules_one_from_a_site_whose_clock_is_ahead(library):
    ahead = Correction("sig", KEY, "U1", Decision.REJECTED, "2999-01-01T00:00:00.000000+00:00")
    ingest(library, ahead)
    library.corrections.withdraw("sig", [KEY])
    ingest(library, ahead)
    assert standing(library) == (set(), {})


def test_an_older_export_does_not_revive_an_undone_entry_here_or_elsewhere(library, tmp_path):
    key = library.team.save(Draft("Ours"), "U1")
    old = list(library.records())
    library.team.undo(key, "U1")
    ingest(library, *old)
    with library_at(tmp_path / "site.db") as site:
        ingest(site, *library.records())
        ingest(site, *old)
        assert (library.bugs.by_key(key), site.bugs.by_key(key)) == (None, None)


def test_an_edit_after_an_undo_at_another_site_wins_at_both(library, tmp_path):
    key = library.team.save(Draft("Ours"), "U1")
    with library_at(tmp_path / "site.db") as site:
        ingest(site, *library.records())
        library.team.undo(key, "U1")
        site.team.edit(key, Draft("Still needed"), "U2")
        ingest(site, *library.records())
        ingest(library, *site.records())
        assert site.bugs.by_key(key).title == library.bugs.by_key(key).title == "Still needed"
    assert not any(isinstance(record, Withdrawal) for record in library.records())
