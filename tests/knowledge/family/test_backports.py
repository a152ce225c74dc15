"""Which notes, risks and tracker records are one bug."""

from itertools import permutations

import pytest

from knowledge.model.facts import Fix, Mention
from knowledge.model.records import Advisory, Kind
from knowledge.sources.updates.risks import Risk, RiskyRelease, risk_reports
from knowledge.versions.version import Version
from tests.support.records import fixed, fixes_of, ingest, issue, known_issue, library_at, note, stated

LEASE = (
    "Previously, the Gadget Operator on AWS dropped its ledger lease when a worker node drained, and the "
    "sprocket config map was not mounted. With this update, the Gadget Operator renews the ledger lease."
)
REWRITTEN = (
    "Before this release, draining a compute node cost the Gadget Operator its lease on the ledger. As a "
    "consequence, pods ran without the sprocket `ConfigMap`. With this release, the lease is kept."
)
OTHER_FAULT = (
    "Previously, the console showed an empty list of flywheels. With this update, it lists them all."
)
ORIGINAL = note("OCPBUGS-5000", "4.31.2", LEASE)


def together(library, one, other):
    return library.bugs.find(one).keys == library.bugs.find(other).keys


def risk(name="LedgerLeaseLost", advice=""):
    message = "Gadget workloads may lose the ledger lease during a drain." + advice
    given = Risk(name, message, fixed_in="4.31.2")
    (report,) = risk_reports(RiskyRelease(Version(4, 31, patch), given) for patch in (0, 1))
    return report


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        pytest.param(note("OCPBUGS-5040", "4.30.9", REWRITTEN), True, id="rewritten backport"),
        pytest.param(note("OCPBUGS-90000", "4.24.9", LEASE), True, id="same text, however far apart"),
        pytest.param(known_issue("OCPBUGS-5040", "4.30", REWRITTEN), True, id="known issue"),
        pytest.param(note("OCPBUGS-45000", "4.36.1", REWRITTEN), False, id="alike, but years later"),
        pytest.param(note("OCPBUGS-5001", "4.31.3", REWRITTEN), False, id="sibling in the stream"),
        pytest.param(
            note("OCPBUGS-5001", "4.30.9", LEASE.replace("AWS", "Azure")), False, id="other platform"
        ),
        pytest.param(note("OCPBUGS-5001", "4.30.9", OTHER_FAULT), False, id="only the next id"),
    ],
)
def test_wording_is_weighed_with_ids_and_streams(library, other, expected):
    ingest(library, ORIGINAL, other)
    assert together(library, ORIGINAL.id, other.id) == expected


def test_a_text_that_names_no_subject_joins_nothing(library):
    text = "Previously, an issue caused the Operator to crash. With this update, the issue is resolved."
    ingest(library, note("OCPBUGS-1", "4.31.2", text), note("OCPBUGS-2", "4.30.9", text))
    assert library.stats().bugs == 2


def test_two_bugs_of_one_template_each_keep_their_own_backport_in_any_order(tmp_path):
    sibling = LEASE.replace("sprocket config map", "flywheel secret")
    notes = [ORIGINAL, note("OCPBUGS-5002", "4.30.9", LEASE)]
    notes += [note("OCPBUGS-5001", "4.31.2", sibling), note("OCPBUGS-5003", "4.30.9", sibling)]
    for number, order in enumerate(permutations(notes)):
        with library_at(tmp_path / f"{number}.db") as library:
            for one in order:
                ingest(library, one)
            assert [library.bugs.find(one.id).aliases for one in notes[::2]] == [
                ("OCPBUGS-5002",),
                ("OCPBUGS-5003",),
            ]


def test_weaker_evidence_shows_the_other_bug_with_its_fix(library):
    ingest(library, ORIGINAL, note("OCPBUGS-1000", "4.28.9", REWRITTEN))
    (other,) = library.bugs.find(ORIGINAL.id).probably_same
    assert (other.id, [fix.version for fix in other.fixes]) == ("OCPBUGS-1000", ["4.28.9"])
    assert fixes_of(library, ORIGINAL.id) == [("4.31.2", None)]


def test_clone_links_join_what_wording_cannot_and_part_what_it_would_join(library):
    ingest(
        library, ORIGINAL, note("OCPBUGS-5040", "4.30.9", REWRITTEN), note("OCPBUGS-7", "4.29.1", OTHER_FAULT)
    )
    ingest(library, issue("OCPBUGS-5000", aliases=("OCPBUGS-7",)), issue("OCPBUGS-5040"))
    assert together(library, "OCPBUGS-5000", "OCPBUGS-5040")  # the link may yet lead there
    ingest(library, issue("OCPBUGS-7", aliases=("OCPBUGS-5000",)))
    assert fixes_of(library, "OCPBUGS-5000") == [("4.29.1", None), ("4.31.2", None)]
    assert library.bugs.find("OCPBUGS-5000").probably_same == ()


def test_a_trackers_record_adds_fixes_but_does_not_move_a_published_one(library):
    ingest(library, ORIGINAL, issue("OCPBUGS-5000", stated=fixed("4.31.1")))
    ingest(library, issue("OCPBUGS-5001", aliases=("OCPBUGS-5000",), stated=fixed("4.31.9")))
    ingest(library, issue("OCPBUGS-5002", aliases=("OCPBUGS-5000",), stated=fixed("4.30.4")))
    assert fixes_of(library, "OCPBUGS-5000") == [("4.30.4", None), ("4.31.2", None)]


def test_a_sighting_in_the_tracker_before_a_stream_opened_does_not_count_against_its_fix(library):
    seen = stated(
        seen=(
            Mention("4.31", "affects field"),
            Mention("4.31.0", "affects field"),
            Mention("4.30.3", "comment 1"),
        )
    )
    ingest(library, note("OCPBUGS-5000", "4.31", LEASE), issue("OCPBUGS-5000", stated=seen))
    assert [mention.version for mention in library.bugs.find("OCPBUGS-5000").facts.seen] == ["4.30.3"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "copy", [note("OCPBUGS-5000", "4.31.3", OTHER_FAULT), note("OCPBUGS-5000", "4.32", OTHER_FAULT)]
)
def test_a_copied_link_joins_nothing(library, copy, order):
    ingest(library, *[ORIGINAL, copy, Advisory("RHBA-2031:0002", bugs=("OCPBUGS-5000",))][::order])
    assert library.bugs.find("OCPBUGS-5000").keys == (ORIGINAL.key,)
    apart = library.bugs.by_key(copy.key)
    assert (library.bugs.find(apart.id), apart.aliases, len(apart.facts.fixes)) == (apart, (), 1)


def test_the_trackers_title_tells_whose_link_it_is(library):
    later = note("OCPBUGS-5000", "4.31.3", OTHER_FAULT)
    ingest(library, ORIGINAL, later, issue("OCPBUGS-5000", title="Flywheel list is empty"))
    assert set(library.bugs.find("OCPBUGS-5000").keys) == {"jira:OCPBUGS-5000", later.key}


def test_a_risk_is_one_answer_with_its_notes_and_their_backports(library):
    workaround = known_issue(
        "OCPBUGS-5000", "4.31", "The ledger lease is lost. As a workaround, restart the ledger pod."
    )
    advice = "Update the Gadget Operator before updating the cluster."
    ingest(
        library, risk(advice=f" {advice}"), ORIGINAL, workaround, note("OCPBUGS-5040", "4.30.9", REWRITTEN)
    )
    bug = library.bugs.find("OCPBUGS-5040")
    assert bug.id == "LedgerLeaseLost"
    assert [(fix.version, fix.unflags) for fix in bug.facts.fixes] == [("4.30.9", False), ("4.31.2", False)]
    assert (bug.facts.steps[0].text, "restart the ledger pod" in bug.facts.steps[1].text.lower()) == (
        advice,
        True,
    )


def test_a_risk_takes_neither_another_note_of_its_release_nor_another_risk(library):
    ingest(library, risk(), risk("LedgerLeaseLostAgain"), ORIGINAL, note("OCPBUGS-9", "4.31.2", OTHER_FAULT))
    assert library.stats().bugs == 3


def test_an_advisory_that_lists_a_guard_is_no_fix(library):
    guard = issue("OCPBUGS-1", stated=stated(guards=(Fix("4.31.2", caveat="only blocks the update"),)))
    ingest(library, guard, Advisory("RHBA-2031:0002", release="4.31.2", bugs=("OCPBUGS-1",)))
    facts = library.bugs.find("OCPBUGS-1").facts
    assert (facts.fixes, [guard.version for guard in facts.guards]) == ((), ["4.31.2"])


def test_a_cve_with_several_errata_in_a_stream_names_the_last(library):
    ingest(library, issue("CVE-2031-1", kind=Kind.CVE))
    ingest(
        library, *(Advisory(f"RHSA-2031:000{z}", release=f"4.31.{z}", bugs=("CVE-2031-1",)) for z in (7, 2))
    )
    (fix,) = library.bugs.find("CVE-2031-1").facts.fixes
    assert (fix.version, "4.31.7" in fix.caveat) == ("4.31.2", True)


def test_two_known_issues_of_a_stream_stay_two_when_one_is_repeated_in_the_next(library):
    first, second = known_issue("OCPBUGS-5000", "4.30", LEASE), known_issue("OCPBUGS-5001", "4.30", REWRITTEN)
    ingest(library, first, second, known_issue(second.id, "4.31", REWRITTEN))
    assert not together(library, first.id, second.id)


def test_a_note_of_one_platform_is_not_offered_for_a_risk_of_all_on_a_few_words(library):
    text = "Previously, the console on {} had no flywheel chart, sprocket list, wick gauge, oil dial or ledger tab."
    for platform, offered in ("clusters", 1), ("Azure", 0):
        ingest(library, risk(), note("OCPBUGS-9", "4.31.2", text.format(platform)))
        assert len(library.bugs.find("LedgerLeaseLost").probably_same) == offered


@pytest.mark.parametrize(("number", "expected"), [(5006, True), (4994, True), (5040, False)])
def test_few_shared_words_join_only_backports_that_were_filed_together(library, number, expected):
    text = "Previously, a drain left flywheel pods without a ledger lease and a sprocket."
    text += " Throughput fell on busy bridges, tunnels stalled, gauges froze, dashboards emptied and quotas drifted."
    ingest(library, ORIGINAL, note(f"OCPBUGS-{number}", "4.30.9", text))
    assert together(library, ORIGINAL.id, f"OCPBUGS-{number}") == expected
