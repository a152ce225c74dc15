"""A bundled entry on an update risk, alone and joined with synced records and a team's entries."""

import pytest
from msgspec.structs import replace

from bot.render.verdict import verdict_text
from knowledge.cluster.fleet.exposure import exposure
from knowledge.ingest import starter
from knowledge.model.facts import Fix, Quote, RiskRule
from knowledge.model.records import Kind
from knowledge.model.verdict import Status
from knowledge.sources.entries.reader import read_entries
from knowledge.versions.verdict import version_verdict
from knowledge.versions.version import Version
from tests.support.fleet import ON_AWS, add, risk
from tests.support.matching import match_text
from tests.support.records import ingest, library_at, note

BUNDLED = """
- id: LanternsGoDark
  kind: update-risk
  title: Lanterns go dark after an update
  url: https://issues.redhat.com/browse/LAMP-7
  aliases: [OCPBUGS-900001]
  condition: the cluster is updating from 4.29 and has lanterns
  cause: The wicks are trimmed twice.
  impact: It is dark.
  checks: Count the lanterns.
  steps: Light a candle.
  affected: [4.30.2 to 4.30.4, 4.31.1]
  fixes: [4.30.5]
  unflagged: [4.31.2]
- id: BellsFallSilent
  kind: update-risk
  title: Bells fall silent
  url: https://issues.redhat.com/browse/LAMP-7
  affected: [4.30.4]
"""
NAME = "LanternsGoDark"


@pytest.fixture
def library(tmp_path, monkeypatch):
    folder = tmp_path / "starter"
    folder.mkdir()
    (folder / "lamps.yaml").write_text(BUNDLED)
    monkeypatch.setattr(starter, "FOLDER", folder)
    with library_at(tmp_path / "risks.db") as library:
        library.update_starter(wanted=True)
        yield library


def synced(*listed, query=ON_AWS, unflagged=(), partial=False):
    report = risk(NAME, query, *listed)
    fixes = tuple(Fix(version, source="update risk", unflags=True) for version in unflagged)
    stated = replace(report.stated, fixes=fixes, impact=Quote("Lanterns may fail.", "update risk"))
    return replace(report, stated=stated, partial=partial)


def verdict(library, version):
    return version_verdict(library.bugs.find(NAME).facts, Version.parse(version), library.catalogue)


def fixes(library):
    return [(fix.version, fix.unflags) for fix in library.bugs.find(NAME).facts.fixes]


@pytest.mark.parametrize(
    ("version", "status", "words"),
    [
        ("4.29.9", Status.NOT_AFFECTED, "does not list it"),
        ("4.30.1", Status.NOT_AFFECTED, "does not list it"),
        ("4.30.3", Status.AFFECTED, "if the cluster is updating from 4.29 and has lanterns; fixed in 4.30.5"),
        ("4.30.6", Status.FIXED, "has the fix"),
        ("4.31.2", Status.FIXED, "no longer flagged"),
    ],
)
def test_verdicts_with_no_sync(library, version, status, words):
    found = verdict(library, version)
    assert found.status is status
    assert words in verdict_text(found)


def test_a_card_that_two_risks_share_finds_one_and_joins_neither(library):
    assert len(library.bugs.of_kind(Kind.UPDATE_RISK)) == 2
    assert library.bugs.find("LAMP-7").kind is Kind.UPDATE_RISK


@pytest.mark.parametrize("bundled_first", [True, False])
def test_the_words_are_the_entrys_and_the_versions_and_rules_the_synced_ones(library, bundled_first):
    library.update_starter(wanted=bundled_first)
    ingest(library, synced("4.30.3", "4.30.4", unflagged=["4.30.5"]), note("OCPBUGS-900001", "4.32.1"))
    library.update_starter(wanted=True)
    bug = library.bugs.find("OCPBUGS-900001")
    assert (bug.id, bug.title, len(bug.keys)) == (NAME, "Lanterns go dark after an update", 3)
    assert bug.facts.condition == "the cluster is updating from 4.29 and has lanterns"
    assert [step.text for step in bug.facts.checks + bug.facts.steps] == [
        "Count the lanterns.",
        "Light a candle.",
    ]
    assert (bug.facts.listed, bug.facts.rules) == (("4.30.3", "4.30.4"), (RiskRule(NAME, ON_AWS),))
    assert bug.facts.impact.text == "Lanterns may fail."
    assert fixes(library) == [("4.30.5", False), ("4.32.1", False)]


def test_a_risk_that_was_extended_past_the_bundled_fix_has_none(library):
    ingest(library, synced("4.30.4", "4.30.5", "4.30.6"))
    assert (verdict(library, "4.30.6").status, fixes(library)) == (Status.AFFECTED, [])


def test_an_earlier_synced_fix_wins(library):
    ingest(library, synced("4.30.2", unflagged=["4.30.3"]))
    assert fixes(library) == [("4.30.3", True)]


def test_one_channels_graph_adds_to_the_bundled_versions(library):
    ingest(library, synced("4.31.1", "4.31.2", partial=True))
    assert library.bugs.find(NAME).facts.listed == ("4.30.2", "4.30.3", "4.30.4", "4.31.1", "4.31.2")
    assert fixes(library) == [("4.30.5", False)]


def test_exposure_follows_the_synced_rules(library):
    add(library, "east", "4.30.3", platform="AWS", target="4.30.4")
    add(library, "west", "4.30.3", platform="Azure", target="4.30.4")

    def statuses():
        rows = exposure(library, library.bugs.find(NAME)).clusters
        return {row.cluster.name: row.verdict.status for row in rows}

    assert statuses() == {"east": Status.LIKELY_AFFECTED, "west": Status.LIKELY_AFFECTED}
    ingest(library, synced("4.30.3"))
    assert statuses() == {"east": Status.AFFECTED, "west": Status.NOT_AFFECTED}
    ingest(library, synced("4.30.3", query=""))
    assert statuses() == {"east": Status.AFFECTED, "west": Status.AFFECTED}
    assert "has lanterns" in verdict_text(verdict(library, "4.30.3"))


@pytest.mark.parametrize(
    "records", [[], [synced("4.30.2", "4.30.3", "4.30.4", "4.31.1", unflagged=["4.30.5"])]]
)
def test_a_teams_entry_overrules_everything(library, records):
    ours = f"""
        id: {NAME}
        title: Our lanterns
        condition: it is the harbour cluster
        cause: {{text: Damp wicks., suspected: true}}
        steps: {{text: Call the keeper., untried: true}}
        unaffected: [4.31]
        fixes: [4.30.4]
    """
    ingest(library, *records, *read_entries(ours, "ours", writer="team"))
    bug = library.bugs.find(NAME)
    assert (bug.id, bug.title, bug.facts.condition) == (NAME, "Our lanterns", "it is the harbour cluster")
    assert (bug.facts.cause.text, [step.text for step in bug.facts.steps]) == (
        "Damp wicks.",
        ["Call the keeper."],
    )
    assert [verdict(library, version).status for version in ("4.30.3", "4.30.4", "4.31.1")] == [
        Status.AFFECTED,
        Status.FIXED,
        Status.NOT_AFFECTED,
    ]


def test_a_teams_list_replaces_the_others(library):
    ours = f"{{id: {NAME}, kind: update-risk, title: Ours, affected: [4.30.1]}}"
    ingest(library, synced("4.30.3"), *read_entries(ours, "ours", writer="team"))
    assert library.bugs.find(NAME).facts.listed == ("4.30.1",)


def test_a_risk_of_the_update_alone_spares_a_cluster_that_has_arrived(library):
    add(library, "east", "4.30.3")
    assert exposure(library, library.bugs.find(NAME)).clusters[0].verdict.status is Status.NOT_AFFECTED
    assert verdict(library, "4.30.3").status is Status.AFFECTED


@pytest.mark.parametrize(("version", "is_vetoed"), [("4.30.3", False), ("4.30.1", True)])
def test_shared_words_do_not_claim_a_risk_for_a_version_that_it_does_not_list(library, version, is_vetoed):
    answer = match_text(
        library, "our lanterns go dark and fail, the wicks are trimmed", version, explain=True
    )
    assert any("known only from other versions" in line for line in answer.explanation) == is_vetoed
