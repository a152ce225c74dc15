import json

import pytest

from knowledge.model.records import Advisory, Edge, Kind, Release, UpdateGraph
from knowledge.sources.updates.graph import read_graph
from tests.support.reading import read, read_folder, read_sample, sample


def test_the_files_of_one_risk_make_one_report(tmp_path):
    edge = sample("blocked-edge.yaml")
    older = edge.replace("4.16.2", "4.15.9+s390x").replace("4.16.3", "4.15.10").replace("on AWS", "somewhere")
    unfixed = edge.replace("4.16.2", "4.15.8").replace("fixedIn: 4.16.3\n", "")
    risk = read_folder(tmp_path, {"a.yaml": edge, "b.yaml": older, "c.yaml": unfixed}).report
    assert (risk.id, risk.kind, risk.title) == ("EmptyBackups", Kind.UPDATE_RISK, "Backups are empty on AWS")
    assert (risk.aliases, risk.partial) == (("OCPBUGS-900001",), False)
    assert risk.stated.listed == ("4.15.8", "4.15.9", "4.16.2")
    assert [fix.version for fix in risk.stated.fixes] == ["4.15.10", "4.16.3"]
    assert "only some clusters" in risk.stated.condition


def test_a_teams_card_finds_the_risk_but_is_not_the_bug():
    risk = read("edge.yaml", sample("blocked-edge.yaml").replace("OCPBUGS-900001", "MCO-12")).report
    assert (risk.aliases, risk.file_name) == ((), "MCO-12")


def test_an_old_block_gives_a_known_issue_for_each_bug_in_its_comments():
    link = "https://bugzilla.redhat.com/show_bug.cgi?id="
    text = f"# Nodes lose their\n# routes.\n#\n# Reference: {link}2900001\nto: 4.3.5\nfrom: .*\n# Backups are empty, {link}2900002\n# Not sure why.\n"
    reports = read("4.3.5.yaml", text).reports
    assert [(each.id, each.title) for each in reports] == [
        ("BZ#2900001", "Nodes lose their routes"),
        ("BZ#2900002", "Backups are empty"),
    ]
    assert (reports[0].kind, reports[0].stated.listed, reports[0].stated.seen[0].version) == (
        Kind.KNOWN_ISSUE,
        (),
        "4.3.5",
    )


def test_only_channels_past_candidate_show_what_shipped(tmp_path):
    files = {
        "a.yaml": "name: fast-4.10\nversions:\n- 4.10.3\n",
        "b.yaml": "name: candidate-4.10\nversions:\n- 4.10.7\n",
    }
    assert [(each.version, each.shipped) for each in read_folder(tmp_path, files).records] == [
        ("4.10.3", True)
    ]


def test_a_graph_gives_releases_edges_and_the_risks_that_it_knows():
    outcomes = read_sample("fast-4.16.json")
    releases = [(each.version, each.erratum, each.shipped) for each in outcomes.of(Release)]
    assert releases == [("4.16.1", None, True), ("4.16.2", None, True), ("4.16.3", "RHSA-2024:0401", True)]
    assert outcomes.of(UpdateGraph) == [
        UpdateGraph("fast-4.16", (Edge("4.16.1", "4.16.2", ("EmptyBackups",)), Edge("4.16.1", "4.16.3")))
    ]
    assert (outcomes.report.stated.listed, outcomes.report.stated.condition, outcomes.report.partial) == (
        ("4.16.2",),
        "",
        True,
    )


def test_the_order_of_nodes_changes_nothing():
    graph = json.loads(sample("fast-4.16.json"))
    turned = graph | {"nodes": graph["nodes"][::-1], "edges": [[1, 2]]}
    assert read_graph(turned, "fast-4.16") == read_graph(graph, "fast-4.16")


def test_a_candidate_has_shipped_only_if_another_channel_has_it():
    key = "io.openshift.upgrades.graph.release.channels"
    nodes = [
        {"version": "4.5.0", "metadata": {key: "candidate-4.5"}},
        {"version": "4.5.1", "metadata": {key: "candidate-4.5,fast-4.5"}},
        {"version": "4.5.2"},
    ]
    assert [each.shipped for each in read_graph({"nodes": nodes, "edges": []}, "candidate-4.5")[:3]] == [
        False,
        True,
        None,
    ]


def test_an_empty_graph_erases_nothing_and_a_broken_one_is_refused():
    assert read_graph({"nodes": [], "edges": []}, "fast-4.16") == []
    assert (
        "node that is not there"
        in read("g.json", {"nodes": [{"version": "4.5.0"}], "edges": [[0, -1]]}).fault
    )


def test_an_advisory():
    title = "OpenShift Container Platform 4.16.3 bug fix and security update"
    expected = Advisory(
        "RHSA-2023:4001", title, "Important", "2024-07-05", "4.16.3", ("OCPBUGS-900001", "BZ#2900001")
    )
    assert read_sample("advisory.json").records == [expected]


def test_another_products_version_is_not_a_release():
    text = sample("advisory.json").replace("OpenShift Container Platform", "OpenShift Virtualization")
    assert read("advisory.json", text).records[0].release is None


def test_csaf_about_another_products_cve_is_skipped():
    outcomes = read(
        "cve.json", sample("advisory.json").replace('"id": "RHSA-2023:4001"', '"id": "CVE-2023-1"')
    )
    assert [each.reason for each in outcomes.all] == [
        "CSAF that is neither an erratum nor a CVE of OpenShift"
    ]


@pytest.mark.parametrize(
    ("message", "who"),
    [
        ("Azure clusters with lanterns may lose their wicks.", "Azure clusters with lanterns"),
        ("Clusters where wicks are wet will fail. Dry them.", "clusters where wicks are wet"),
        ("On clusters with a proxy, the lantern may go out.", "clusters with a proxy"),
        ("Updates stall on OVN clusters born in 4.10 or earlier.", "OVN clusters born in 4.10 or earlier"),
        ("On some clusters, the lantern may go out.", None),
        ("Pods of large clusters may stall, and more.", None),
        ("The lantern may go out.", None),
    ],
)
def test_a_risk_for_some_clusters_names_them_if_its_message_does(message, who):
    edge = f"to: 4.16.2\nfrom: .*\nname: Dark\nmessage: {message}\nmatchingRules:\n- type: PromQL\n"
    condition = read("edge.yaml", edge).report.stated.condition
    assert condition == "the cluster is exposed, as only some clusters are" + (f" ({who})" if who else "")


def test_an_old_block_that_names_its_fix_has_it():
    text = "# Wicks smoke, fixed in 4.3.7: https://bugzilla.redhat.com/show_bug.cgi?id=2900001\nto: 4.3.5\nfrom: .*\n"
    assert [fix.version for fix in read("4.3.5.yaml", text).report.stated.fixes] == ["4.3.7"]


@pytest.mark.parametrize(("name", "channel"), [("graph-EUS-4.16 (1)", "eus-4.16"), ("graph", "fast-4.16")])
def test_a_graph_saved_under_another_name_still_has_its_channel(name, channel):
    key = "io.openshift.upgrades.graph.release.channels"
    nodes = [
        {"version": "4.16.1", "metadata": {key: "candidate-4.16,fast-4.16,stable-4.16"}},
        {"version": "4.16.2", "metadata": {key: "candidate-4.16,fast-4.16"}},
    ]
    assert read_graph({"nodes": nodes, "edges": [[0, 1]]}, name)[-1].channel == channel
