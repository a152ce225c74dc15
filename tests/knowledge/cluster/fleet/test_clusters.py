from datetime import UTC, datetime, timedelta

import pytest

from bot.render.freshness import age_note
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.names import with_version
from knowledge.cluster.fleet.spelling import described, network_type, platform_type
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError

ID = "0b5e7a52-1111-4222-8333-5c1d2e3f4a5b"


@pytest.fixture
def fleet(library):
    fleet = Fleet(library)
    for name in "prod", "test", "prod-eu":
        fleet.put(Registration(Cluster(name, ID if name == "prod-eu" else "", version="4.14.1")))
    return fleet


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("prod", "prod"),
        ("PROD-EU", "prod-eu"),
        ("prod etcd", "prod"),
        ("prod -> 4.16", "prod"),
        ("prod-eu->4.16", "prod-eu"),
        ("can I upgrade prod to 4.16?", "prod"),
        ("is prod affected by OCPBUGS-1?", "prod"),
        ("the router keeps crashing on prod", "prod"),
        ("prod-eu has a crashing router", "prod-eu"),
        ("seen on `prod`.", "prod"),
        ("this is on test\nE0101 10:00:00.000000 1 wick.go:1] wick is wet", "test"),
        ('WickTooShort{cluster="prod", namespace="test"}', "prod"),
        ("[FIRING:1] WickTooShort\n• *cluster:* `test`\n• *severity:* critical", "test"),
        ("Labels:\n - alertname = WickTooShort\n - cluster = prod-eu\n - job = test", "prod-eu"),
        ("Labels:\r\n  cluster: prod\r\n  job: test", "prod"),
        ('{"labels":{"cluster":"prod","severity":"critical"}}', "prod"),
        ("alertname=WickTooShort cluster=prod severity=critical", "prod"),
        (f"Cluster ID: {ID}", "prod-eu"),
        ('error: Get "https://api.prod.example.com:6443/version": i/o timeout', "prod"),
    ],
)
def test_a_cluster_is_found_where_its_name_is_to_be_expected(fleet, text, name):
    assert fleet.named_in(text).name == name


@pytest.mark.parametrize(
    "text",
    [
        "test failed",
        "the e2e test is failing in test setup",
        "prod is a word",
        "E0101 10:00:00.000000 1 wick.go:1] cannot list pods in test",
        "E0101\xa010:00:00.000000\xa01\xa0wick.go:1]\xa0cannot list pods in test",
        'level=error msg="sync failed" namespace=prod-eu',
        "pods are pending in namespace prod-eu",
        "error: failed to create cluster: test timed out",
        "oc get pods -n prod-eu",
        "prod-eu-west is down",
        "cannot pull registry.example.com/prod-eu/wick",
        "compare prod-eu and the router on test",
        'up{cluster="prod"} up{cluster="test"}',
        'up{cluster="prod-us"}',
        "",
    ],
)
def test_an_ordinary_word_or_an_ambiguous_text_names_no_cluster(fleet, text):
    assert fleet.named_in(text) is None


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("can I upgrade Prod to 4.16?", "can I upgrade 4.14.1 to 4.16?"),
        ("prod", "4.14.1"),
        ("on prod\npanic: wick", "on prod\npanic: wick"),
    ],
)
def test_a_name_stands_for_its_version_in_a_question_but_not_in_a_paste(text, wanted):
    assert with_version(text, "prod", "4.14.1") == wanted


@pytest.mark.parametrize(
    "name",
    ["4.16", "v4.16.3", "123", "OCPBUGS-12", "bz1234", "CVE-2024-1234", "help", "a b", "é", "", "x" * 64],
)
def test_a_name_that_reads_as_something_else_is_refused(fleet, name):
    with pytest.raises(KnownbugError, match="name"):
        fleet.put(Registration(Cluster(name, version="4.14.1")))


def test_removing_a_cluster_that_is_not_there_names_those_that_are(fleet):
    fleet.remove("Test")
    with pytest.raises(KnownbugError, match=r"The fleet has prod, prod-eu\."):
        fleet.remove("test")


@pytest.mark.parametrize(
    ("days", "fault", "words"), [(2, "", ""), (40, "", "40 days old"), (0, "timed out", "could not be read")]
)
def test_the_age_of_facts_is_told_once_it_matters(fleet, days, fault, words):
    observed = (datetime.now(UTC) - timedelta(days=days)).isoformat()
    cluster = fleet.put(
        Registration(Cluster("old", observed=observed, version="4.14.1"), fault=fault)
    ).cluster
    note = age_note(fleet.facts_age(cluster))
    assert (words in note, bool(note)) == (True, bool(words))


def test_platforms_and_networks_are_spelled_as_the_cluster_does():
    assert [platform_type(word) for word in ("vmware", "bare-metal", "none", "PowerVS", "ibm cloud")] == [
        "VSphere",
        "BareMetal",
        "None",
        "PowerVS",
        "IBMCloud",
    ]
    assert [network_type(word) for word in ("sdn", "OpenShiftSDN", "OVN-Kubernetes")] == [
        "OpenShiftSDN",
        "OpenShiftSDN",
        "OVNKubernetes",
    ]
    with pytest.raises(KnownbugError, match="Choose from AWS"):
        platform_type("toaster")


@pytest.mark.parametrize(
    ("question", "platform", "network"),
    [
        ("4.16 to 4.17 on vSphere with OpenShift SDN?", "VSphere", "OpenShiftSDN"),
        ("4.16 to 4.17, we moved from OpenShift SDN to OVN", "", "OVNKubernetes"),
        ("4.16 to 4.17 without SDN, not on AWS", "", ""),
        ("4.16 to 4.17 on AWS or Azure", "", ""),
    ],
)
def test_a_question_describes_its_cluster(question, platform, network):
    assert described(Cluster(), question) == Cluster(platform=platform, network=network)
