import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.render.verdict import verdict_text
from knowledge.model.facts import Facts, Fix, Mention, Twin
from knowledge.model.records import Authority, Release
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.verdict import version_verdict
from knowledge.versions.version import Version
from tests.support.asking import DATES, NOTED, RELEASES, facts

COMPLETE = Catalogue([*RELEASES, *NOTED])
NIGHTLY = "4.15.0-0.nightly-2024-03-01-111111"

ROWS = {
    "closed as not a bug": (facts(seen=["4.14.1"], dismissed="NOTABUG"), "4.14.1", "unknown"),
    "another product's bug": (Facts(), "4.14.1", "unknown"),
    "a build in the stream of the fix": (facts(fixes=["4.15.0"]), NIGHTLY, "unknown"),
    "an erratum with no known release": (facts(fixes=[Fix(erratum="RHBA-2020:0001")]), "4.14.1", "unknown"),
    "seen on exactly that version": (facts(seen=["4.14.1"]), "4.14.1", "affected"),
    "seen again after the fix": (facts(seen=["4.14.3"], fixes=["4.14.2"]), "4.14.3", "affected"),
    "seen on that very build": (facts(seen=[NIGHTLY], fixes=["4.15.1"]), NIGHTLY, "affected"),
    "listed by a risk": (facts(listed=("4.15.1",)), "4.15.1", "affected"),
    "at the fix": (facts(fixes=["4.14.2"]), "4.14.2", "fixed"),
    "after the fix, as numbers": (facts(fixes=["4.14.9"]), "4.14.10", "fixed"),
    "after a stream that opened with the fix": (facts(fixes=["4.14.0"]), "4.19.7", "fixed"),
    "after a stream that opened late with the fix": (
        facts(introduced=["4.2.21"], fixes=["4.5.1"]),
        "4.6.1",
        "fixed",
    ),
    "released after an earlier stream's fix": (facts(fixes=["4.14.2"]), "4.15.1", "fixed"),
    "a build after a stream that opened with the fix": (facts(fixes=["4.14.0"]), NIGHTLY, "fixed"),
    "its own stream's fix outweighs dates": (facts(fixes=["4.14.2", "4.15.2"]), "4.15.1", "likely-affected"),
    "released before an earlier stream's fix": (facts(fixes=["4.14.2"]), "4.15.0", "likely-affected"),
    "no dates to place it by": (facts(introduced=["4.11.2"], fixes=["4.11.9"]), "4.12.4", "unknown"),
    "stated to be fine": (facts(unaffected=["4.14.0"]), "4.14.0", "not-affected"),
    "its stream is stated to be fine": (facts(unaffected=["4.14"]), "4.14.2", "not-affected"),
    "before its own stream's introduction": (
        facts(introduced=["4.14.2", "4.15.2"]),
        "4.15.1",
        "not-affected",
    ),
    "before the earliest introduction": (facts(introduced=["4.15.1"]), "4.14.3", "not-affected"),
    "outside a risk's list": (facts(listed=("4.15.1",)), "4.15.0", "not-affected"),
    "at the introduction": (facts(introduced=["4.14.2"]), "4.14.2", "affected"),
    "in a stream after the introduction": (
        facts(introduced=["4.14.2"], fixes=["4.16.0"]),
        "4.15.0",
        "affected",
    ),
    "older than the fix": (facts(seen=["4.14.1"], fixes=["4.16.0"]), "4.14.2", "likely-affected"),
    "a prerelease of the fix": (facts(fixes=["4.16.0"]), "4.16.0-rc.1", "likely-affected"),
    "no fix is known": (facts(), "4.14.2", "likely-affected"),
    "a stream with fixed and unfixed releases": (facts(seen=["4.14"], fixes=["4.14.2"]), "4.14", "unknown"),
    "a stream that gained an earlier one's fix": (facts(fixes=["4.14.2"]), "4.15", "unknown"),
    "a stream that a risk lists in part": (facts(listed=("4.15.1",)), "4.15", "unknown"),
    "a stream that opened with the fix": (facts(fixes=["4.15.0"]), "4.15", "fixed"),
    "a stream that it was seen in": (facts(seen=["4.14"]), "4.14", "affected"),
    "a stream before the fix": (facts(fixes=["4.16.0"]), "4.15", "likely-affected"),
    "a stream before the introduction": (facts(introduced=["4.15.1"]), "4.14", "not-affected"),
}

CAVEAT = Fix("4.14.2", "RHBA-2024:9002", caveat="only improves the error message", is_partial=True)
WORDING = [
    (
        facts(seen=["4.14.1"], fixes=["4.16.0"]),
        "4.14.1",
        "4.14.1 is affected; fixed in 4.16.0 (RHBA-2024:9007); no 4.14 fix is known.",
    ),
    (
        facts(fixes=["4.14.2", "4.16.0"]),
        "4.14.1",
        "4.14.1 is likely affected; fixed in 4.14.2 (RHBA-2024:9002).",
    ),
    (
        facts(introduced=["4.14.0"], condition="the cluster is on AWS"),
        "4.14.1",
        "4.14.1 is affected if the cluster is on AWS; no fix is known.",
    ),
    (
        facts(fixes=[CAVEAT]),
        "4.14.1",
        "4.14.1 is likely affected; fixed in 4.14.2 (RHBA-2024:9002); 4.14.2 only improves the error message.",
    ),
    (
        facts(fixes=[CAVEAT]),
        "4.14.3",
        "4.14.3 has the fix, which shipped in 4.14.2 (RHBA-2024:9002); 4.14.2 only improves the error message.",
    ),
    (facts(fixes=["4.14.2"]), "4.14.2", "4.14.2 has the fix (RHBA-2024:9002)."),
    (
        facts(fixes=["4.14.2"]),
        "4.15.0",
        "4.15.0 is likely affected; fixed in 4.14.2 (RHBA-2024:9002); 4.15 releases from 4.15.1 on came after that fix.",
    ),
    (
        facts(fixes=["4.14.2"]),
        "4.14",
        "4.14 has both affected and unaffected releases, so name the exact version; fixed in 4.14.2 (RHBA-2024:9002).",
    ),
    (facts(fixes=["4.11.9"]), "4.12", "Whether 4.12 has the fix is not known; fixed in 4.11.9."),
    (facts(introduced=["4.14.2"]), "4.14.1", "4.14.1 is not affected: the bug was introduced in 4.14.2."),
    (facts(dismissed="NOTABUG"), "4.14.1", "This report was closed as not a bug (NOTABUG)."),
]


@pytest.mark.parametrize(("known", "version", "status"), ROWS.values(), ids=ROWS)
def test_the_first_row_that_applies_decides(known, version, status):
    assert version_verdict(known, Version.parse(version), COMPLETE).status == status


@pytest.mark.parametrize(("known", "version", "text"), WORDING)
def test_the_verdict_is_one_line(known, version, text):
    assert verdict_text(version_verdict(known, Version.parse(version), COMPLETE)) == text


@pytest.mark.parametrize(
    ("noted", "gap"),
    [([], "later 4.14 releases are not indexed"), (NOTED[:2], "4.14 releases after 4.14.1 are not indexed")],
)
@pytest.mark.parametrize("fixes", [[], ["4.16.0"]])
def test_missing_notes_are_not_passed_off_as_no_fix(noted, gap, fixes):
    text = verdict_text(
        version_verdict(facts(fixes=fixes), Version(4, 14, 1), Catalogue([*RELEASES, *noted]))
    )
    assert gap in text
    assert "fix is known" not in text


def test_the_update_to_make_is_the_nearest_that_cures():
    verdict = version_verdict(facts(fixes=["4.15.2", "4.16.0"]), Version(4, 14, 1), COMPLETE)
    assert (verdict.update_to, verdict.streams_away) == ("4.15.2", 1)


def test_a_release_that_did_not_ship_is_never_recommended():
    catalogue = Catalogue([*RELEASES, Release("4.14.4", Authority.RELEASE_TABLE, shipped=False)])
    assert version_verdict(facts(fixes=["4.14.4"]), Version(4, 14, 1), catalogue).update_to is None


def test_a_limited_fix_is_a_reason_to_update_and_a_cosmetic_one_is_not():
    limited = Fix("4.14.2", caveat="needs a restart")
    assert version_verdict(facts(fixes=[limited]), Version(4, 14, 1), COMPLETE).update_to == "4.14.2"
    assert version_verdict(facts(fixes=[CAVEAT]), Version(4, 14, 1), COMPLETE).update_to is None


names = st.sampled_from([*DATES, "4.14", "4.15", "4.13.9", "4.17.2", "4.15.0-rc.1", NIGHTLY])
some = st.lists(names, max_size=3)


@given(
    st.builds(facts, seen=some, introduced=some, unaffected=some, fixes=some, listed=some.map(tuple)), names
)
def test_any_facts_give_a_verdict_and_only_ever_advise_an_update_that_cures(known, name):
    verdict = version_verdict(known, Version.parse(name), COMPLETE)
    assert name in verdict_text(verdict)
    if cure := Version.parse(verdict.update_to or ""):
        assert cure > Version.parse(name)
        assert version_verdict(known, cure, COMPLETE).status == "fixed"


def test_a_bug_seen_after_its_fix_is_not_said_to_be_fixed():
    verdict = version_verdict(facts(seen=["4.14.2"], fixes=["4.14.1"]), Version(4, 14, 2), COMPLETE)
    assert (
        verdict_text(verdict)
        == "4.14.2 is affected; the fix in 4.14.1 (RHBA-2023:9001) may have fallen short."
    )
    assert verdict.update_to is None


@pytest.mark.parametrize(("seen", "is_doubted"), [("4.14.0", False), ("4.14.1", True), ("4.14.2", True)])
def test_a_fix_is_doubted_in_the_releases_after_a_sighting_that_it_did_not_prevent(seen, is_doubted):
    text = verdict_text(version_verdict(facts(seen=[seen], fixes=["4.14.1"]), Version(4, 14, 3), COMPLETE))
    assert text.endswith(f"; yet it was reported on {seen}.") == is_doubted


def test_an_inherited_fix_is_doubted_in_a_stream_that_reports_the_bug():
    text = verdict_text(version_verdict(facts(seen=["4.15"], fixes=["4.14.0"]), Version(4, 15, 1), COMPLETE))
    assert text.endswith("; yet it was reported in 4.15.")


def test_a_risk_that_ends_within_a_stream_sends_nobody_to_the_next():
    verdict = version_verdict(
        facts(listed=("4.14.0", "4.14.1"), fixes=["4.15.0"]), Version(4, 14, 0), COMPLETE
    )
    assert (
        verdict_text(verdict)
        == "4.14.0 is affected; the risk lists no 4.14 release after 4.14.1, but names no fix there."
    )
    assert verdict.update_to is None


@pytest.mark.parametrize(
    ("seen", "text"),
    [
        ("4.14.3", "4.16.1 is likely affected; it was last seen in 4.14; no fix is known."),
        ("4.19", "Whether 4.16.1 has this bug is not known; no fix is known."),
        ("4.13.3", "Whether 4.16.1 has this bug is not known; it was last seen in 4.13; no fix is known."),
    ],
)
def test_an_unfixed_bug_is_presumed_only_within_two_streams_of_a_sighting(seen, text):
    assert verdict_text(version_verdict(facts(seen=[seen]), Version(4, 16, 1), COMPLETE)) == text


@pytest.mark.parametrize(
    ("version", "status"), [("4.14.1", "affected"), ("4.14.2", "unknown"), ("4.15.0", "unknown")]
)
def test_a_block_of_some_updates_tells_only_of_the_releases_that_it_names(version, status):
    block = facts(seen=["4.14.0", "4.14.1"], on_arrival=True)
    assert version_verdict(block, Version.parse(version), COMPLETE).status == status


@pytest.mark.parametrize(
    ("own", "version", "status"),
    [
        (facts(seen=["4.14.1"]), "4.14.3", "unknown"),
        (facts(seen=["4.14.1"]), "4.14.0", "likely-affected"),
        (facts(seen=["4.14.2"]), "4.14.3", "likely-affected"),
        (facts(fixes=["4.14.3"]), "4.14.2", "likely-affected"),
    ],
    ids=["holds the twin's fix", "before it", "seen in spite of it", "needed a later fix of its own"],
)
def test_a_fixed_twin_casts_doubt_on_a_bug(own, version, status):
    twinned = replace(own, twin=Twin("OCPBUGS-2", (Fix("4.14.2"),)))
    verdict = version_verdict(twinned, Version.parse(version), COMPLETE)
    assert verdict.status == status
    told = "OCPBUGS-2, which is probably the same fault, is fixed in 4.14.2" in verdict_text(verdict)
    assert told == (status == "unknown")


@pytest.mark.parametrize(
    ("fix", "listed", "version", "status"),
    [
        ("4.14.0", "4.14.1", "4.14.3", "likely-affected"),
        ("4.14.0", "4.14.1", "4.16.1", "unknown"),
        ("4.14.0", "4.15", "4.15.2", "likely-affected"),
        ("4.14.0", "4.15", "4.14.3", "fixed"),
        ("4.14.2", "4.14.1", "4.14.3", "fixed"),
        ("4.14.2", "4.15", "4.15.2", "fixed"),  # those notes came out before the fix
    ],
)
def test_a_bug_that_later_notes_list_again_is_not_fixed(fix, listed, version, status):
    relisted = replace(facts(fixes=[fix]), seen=(Mention(listed, "notes", in_notes=True),))
    verdict = version_verdict(relisted, Version.parse(version), COMPLETE)
    assert (verdict.status, verdict.update_to) == (status, None)
    assert (f"the {listed} release notes list it again" in verdict_text(verdict)) == (status != "fixed")
