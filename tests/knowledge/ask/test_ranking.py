"""A version's list: its order, its topics and its opening line."""

import pytest
from msgspec.structs import replace

from bot.render.answers import answer_document
from bot.render.digest import digest_document
from bot.render.notes import group_label, heading, notes, outlook
from bot.render.terminal import render
from bot.render.verdict import verdict_text
from knowledge.ask.service import QuestionService
from knowledge.library import Draft
from knowledge.model.cluster import Cluster, InstalledOperator
from knowledge.model.facts import Fix
from knowledge.model.news import NewsItem
from knowledge.model.records import Kind, Report, Source, UpdateGraph
from knowledge.versions.version import Version
from tests.support.asking import EDGES, NOTED, RELEASES, entry, facts, ids, load
from tests.support.lifecycles import day, life_cycles
from tests.support.records import known_issue, library_at, note

NOTES = {
    "TYPO-1": "Previously, a label on the web console's Lanterns page was misspelled.",
    "INSTALL-1": "Previously, the installation program crashed on AWS when a wick was missing.",
    "CLOCK-1": "Previously, the PTP Operator dropped a lantern, causing a network outage.",
    "TRIM-1": "Previously, trimming failed for long wicks.",
    "DISK-1": "Previously, the CSI driver could not attach tall cupboards.",
    "AWS-1": "Previously, tagging a lantern failed on AWS.",
    "AZURE-1": "Previously, the API server was unavailable on Azure while soot gathered.",
    "WORD-1": "Previously, the storage of old matches made the kubelet crash.",
    "EGRESS-1": "Previously, an egress IP was not released by its keeper.",
    "ROUTER-1": "Previously, HAProxy kept idle moths. As a consequence, routes became unavailable.",
}
BUGS = [note(name, "4.14.3" if name == "ROUTER-1" else "4.14.2", text) for name, text in NOTES.items()]
UNFIXED = known_issue("ETCD-1", "4.14", "Blowing out the candle of etcd can cause data loss.")
WORLD = [*RELEASES, *NOTED, UpdateGraph("stable-4.14", EDGES[:4]), *BUGS, UNFIXED]


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with library_at(tmp_path_factory.mktemp("ranking") / "knownbug.db") as library:
        yield load(library, WORLD)


@pytest.fixture(scope="module")
def service(world):
    return QuestionService(world)


def groups(answer):
    found = {}
    for result in answer.results:
        found.setdefault(group_label(answer, result.group).rpartition(" (")[0], []).append(result.bug.id)
    return found


def test_data_loss_and_outages_lead_and_niches_come_last(service):
    serious, lesser, niche = groups(service.ask("4.14.1", limit=20)).values()
    assert serious == ["ETCD-1", "ROUTER-1"]
    assert {"TRIM-1", "AZURE-1"} < set(lesser)
    assert set(niche) == {"INSTALL-1", "CLOCK-1", "TYPO-1"}


def test_the_first_screen_is_the_outlook_and_a_line_for_each_bug(service):
    lines = render(answer_document(service.ask("4.14.1")), 200).splitlines()
    assert lines[0] == "Known bugs in 4.14.1: 2 serious, of 11; 4.14.3 in stable-4.14 fixes 1 of them."
    assert lines[3].endswith("[data loss, no fix known]")
    assert lines[4].endswith("[outage, fixed in 4.14.3]")


def test_the_outlook_says_when_support_ends(library):
    service = QuestionService(load(library, [*WORLD, *life_cycles()]))
    assert outlook(service.ask("4.14.1")).endswith(f"Term 2 ends on {day(345)}.")


def test_the_newest_release_is_offered_no_update(service):
    assert outlook(service.ask("4.14.3")) == "1 serious, of 1."


def test_a_platforms_own_bugs_lead_and_the_serious_ones_of_all_follow(service):
    own, anywhere, niche = groups(service.ask("4.14.1 aws", limit=20)).items()
    assert own == ("On AWS", ["AWS-1"])
    assert anywhere == ("Serious on any platform", ["ETCD-1", "ROUTER-1"])
    assert niche[1] == ["INSTALL-1"]


@pytest.mark.parametrize(
    ("topic", "found"),
    [
        ("storage", ["DISK-1", "WORD-1"]),
        ("networking", ["ROUTER-1", "EGRESS-1"]),
        ("OVN", ["EGRESS-1"]),
        ("telco", ["CLOCK-1"]),
        ("networking moths", ["ROUTER-1"]),
    ],
)
def test_a_topic_finds_its_areas_bugs_before_those_that_only_have_the_word(service, topic, found):
    assert ids(service.ask(f"4.14.1 {topic}", limit=len(found))) == found


def test_what_the_cluster_has_counts_and_what_it_lacks_comes_last(service):
    cluster = Cluster(
        version="4.14.1", platform="Azure", operators=(InstalledOperator("ptp-operator.v4.14.0"),)
    )
    serious, _, niche = groups(service.ask("4.14.1", cluster=cluster, limit=20)).values()
    assert {"AZURE-1", "CLOCK-1"} < set(serious)
    assert "AWS-1" in niche


@pytest.mark.parametrize(
    "text", ["what changed in ovn between 4.14.1 and 4.14.3", "ovn fixes from 4.14.1 to 4.14.3?"]
)
def test_changes_between_two_versions_are_filtered_by_topic(service, text):
    answer = service.ask(text)
    assert (heading(answer), ids(answer)) == ("Fixed between 4.14.1 and 4.14.3 (ovn)", ["EGRESS-1"])
    assert render(answer_document(answer), 200).rstrip().endswith("[fixed in 4.14.2]")


def test_a_layered_product_as_a_topic_is_said_to_have_its_own_notes(library):
    lookalike = entry("VM-1", "Virtualization hums", facts(fixes=["4.14.0"]))
    service = QuestionService(load(library, [*WORLD, lookalike]))
    assert notes(service.ask("4.14.1 virtualization"))[0].endswith(
        "Virtualization has release notes of its own: they are not indexed."
    )


def test_a_digest_has_the_order_of_a_list(world):
    bugs = [world.bugs.find(name) for name in ("TYPO-1", "TRIM-1", "WORD-1")]
    news = [NewsItem(bug, bug.facts.fixes[0]) for bug in bugs]
    text = render(
        digest_document(news, [], world.catalogue, period="today", asked=(), has_keywords=False), 200
    )
    assert text.index("WORD-1") < text.index("TRIM-1") < text.index("TYPO-1")


def test_a_teams_tip_stays_out_and_its_bug_does_not(library):
    load(library, WORLD)
    for title, fixed_in in ("Restart the lamplighter", ()), ("The lamplighter sleeps", ("4.14.3",)):
        library.team.save(Draft(title=title, versions=("4.14.1",), fixed_in=fixed_in), "U1")
    titles = [result.bug.title for result in QuestionService(library).ask("4.14.1 lamplighter").results]
    assert titles == ["The lamplighter sleeps"]


def test_a_list_follows_what_another_connection_imports_or_removes(library):
    service = QuestionService(load(library, WORLD))
    total = service.ask("4.14.1").total
    with library_at(library.path) as other:
        load(other, [note("NEW-1", "4.14.2", "Previously, snuffers jammed.")])
        assert service.ask("4.14.1").total == total + 1
        list(other.remove(["NEW-1"]))
    assert service.ask("4.14.1").total == total


def risk(*fixes):
    stated = facts(listed=("4.14.0",), fixes=[Fix(version, unflags=True) for version in fixes])
    return Report(
        Source.UPDATE_RISKS,
        "Glare",
        kind=Kind.UPDATE_RISK,
        title="Glare",
        aliases=("OCPBUGS-7",),
        stated=stated,
    )


def verdict(library, name, version):
    return QuestionService(library).show(name, Version.parse(version)).verdict


def test_a_known_issue_is_not_seen_on_the_release_that_fixes_it_and_prints_it(library):
    load(library, [*RELEASES, risk("4.14.1"), known_issue("OCPBUGS-7", "4.14.1")])
    assert verdict(library, "Glare", "4.14.1").status == "fixed"


@pytest.mark.parametrize(
    ("by_graph", "by_notes"),
    [("4.14.1", ["4.14.3"]), ("4.14.1", ["4.14.1", "4.14.3"]), ("4.14.3", ["4.14.1"])],
)
def test_where_the_graph_and_the_notes_disagree_the_later_fix_is_advised(library, by_graph, by_notes):
    load(library, [*RELEASES, risk(by_graph), *(note("OCPBUGS-7", version) for version in by_notes)])
    assert verdict(library, "Glare", "4.14.0").update_to == "4.14.3"
    told = verdict_text(verdict(library, "Glare", "4.14.0"))
    assert f"graph unflags {by_graph} while the release notes list the fix under {by_notes[-1]}" in told
    assert "has the fix" not in verdict_text(verdict(library, "Glare", "4.14.2"))


def test_a_row_does_not_call_the_end_of_a_risks_warning_a_fix(library):
    load(library, [*WORLD, risk("4.14.1")])
    text = render(answer_document(QuestionService(library).ask("4.14.0", limit=20)), 200)
    assert "no longer flagged as of 4.14.1]" in next(line for line in text.splitlines() if "Glare" in line)


@pytest.mark.parametrize(
    ("caveat", "update_to"), [("Merely hides the smoke", None), ("needs a restart", "4.14.2")]
)
def test_a_caveat_can_make_a_fix_less_than_a_cure(library, caveat, update_to):
    load(library, [*RELEASES, entry("SMOKE-1", "Smoke", facts(fixes=[Fix("4.14.2", caveat=caveat)]))])
    assert verdict(library, "SMOKE-1", "4.14.1").update_to == update_to


def test_a_release_with_no_erratum_still_lists_its_fixes(library):
    load(library, [*(replace(release, erratum=None) for release in RELEASES), *BUGS])
    assert ids(QuestionService(library).ask("what is fixed in 4.14.3?")) == ["ROUTER-1"]
