import pytest

from bot.render.verdict import fleet_summary, verdict_text
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.exposure import cluster_verdict, exposed_clusters, exposure, fleet_verdicts
from knowledge.model.cluster import Cluster
from knowledge.model.records import Kind, Report, Source
from knowledge.versions.status import EXPOSED
from tests.support.asking import entry, facts, load
from tests.support.fleet import ON_AWS, VERSIONS, WORLD, add


@pytest.fixture(autouse=True)
def fleet(library):
    load(library, WORLD)
    add(library, "amazon", "4.14.4", platform="AWS")
    add(library, "bare", "4.14.4")
    add(library, "early", "4.14.1", platform="AWS")
    add(library, "google", "4.14.4", platform="GCP")


def rows(library, name):
    return {row.cluster.name: row for row in exposure(library, library.bugs.find(name)).clusters}


def test_a_risk_affects_the_clusters_that_run_a_listed_release_and_fit_its_query(library):
    found = rows(library, "CloudSulk")
    assert [(name, row.verdict.status) for name, row in found.items()] == [
        ("amazon", "affected"),
        ("bare", "likely-affected"),
        ("early", "not-affected"),
        ("google", "not-affected"),
    ]
    assert "platform GCP" in verdict_text(found["google"].verdict)
    assert "It would apply on updating to 4.14.4." in verdict_text(found["early"].verdict)
    assert [row.query for row in found.values()] == ["", ON_AWS, "", ""]


def test_a_cve_gives_the_nearest_release_with_the_fix(library):
    found = rows(library, "CVE-2031-1002")
    assert (found["early"].verdict.update_to, found["bare"].verdict.status) == ("4.14.3", "fixed")


@pytest.mark.parametrize(
    ("report", "status"),
    [
        (entry("Bug", "Disks dawdle", facts(seen=["4.14.1"], platforms=("Azure",))), "not-affected"),
        (Report(Source.JIRA, "Bug", title="[Azure] Disks dawdle", stated=facts(seen=["4.14.1"], platforms=("Azure",))), "unknown"),
        (entry("Bug", "Disks dawdle", facts(seen=["4.14.1"], platforms=("Azure", "AWS"))), "affected"),
    ],
)  # fmt: skip
def test_another_platform_rules_a_bug_out_only_where_it_is_said_to_belong_there(library, report, status):
    assert rows(load(library, [report]), "Bug")["early"].verdict.status == status


def test_the_summary_names_those_of_concern(library):
    assert fleet_summary(fleet_verdicts(library, library.bugs.find("CloudSulk"))) == (
        "Fleet of 4: 1 affected (amazon), 1 likely affected (bare), 2 not affected."
    )
    runbook = Report(Source.RUNBOOKS, "WickTooShort", kind=Kind.RUNBOOK, title="WickTooShort")
    assert fleet_summary(fleet_verdicts(library, load(library, [runbook]).bugs.find("WickTooShort"))) == ""


def test_a_cluster_outside_the_fleet_is_judged_too(library):
    cluster = Cluster(version="4.14.4", platform="Azure")
    assert cluster_verdict(library, library.bugs.find("CloudSulk"), cluster).status == "not-affected"


def bundled_risk(library, **stated):
    stated = facts(listed=("4.14.4",), condition="the cluster is exposed", **stated)
    load(
        library,
        [Report(Source.STARTER, "DiskSulk", kind=Kind.UPDATE_RISK, title="Disks sulk", stated=stated)],
    )
    return {name for name, row in rows(library, "DiskSulk").items() if row.verdict.status != "not-affected"}


def test_a_bundled_risk_is_ruled_out_by_platform_before_any_sync(library):
    assert bundled_risk(library, platforms=("GCP",)) == {"google", "bare"}


def test_a_risk_of_the_update_itself_is_over_for_a_cluster_that_has_arrived(library):
    add(library, "moving", "4.14.4", target="4.15.2")
    assert bundled_risk(library, on_arrival=True) == {"moving"}


def test_judging_a_whole_fleet_finds_the_same_clusters_as_judging_each(library):
    for version in (*VERSIONS, "4.13.9", "4.17.1", "4.15"):
        add(library, f"on-{version}", version)
    beyond = facts(listed=("4.14.2",), seen=["4.15"], fixes=["4.16.3"])
    load(library, [Report(Source.ENTRY, "Beyond", kind=Kind.UPDATE_RISK, title="Beyond", stated=beyond)])
    for name in "Beyond", "CloudSulk", "LanternDrain", "OCPBUGS-4", "CVE-2031-1002":
        found = exposed_clusters([library.bugs.find(name)], Fleet(library).registrations(), library.catalogue)
        each = {name for name, row in rows(library, name).items() if row.verdict.status in EXPOSED}
        assert {row.cluster.name for _, row in found} == each != set()
