import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.versions.spelling import cluster_version, named_versions
from knowledge.versions.version import Version

SPELLINGS = [
    "4.16.3",
    "4.16",
    "4.16.0-ec.0",
    "4.16.0-rc.1",
    "4.9.0-fc.0",
    "5.0.0-ec.6",
    "5.1.3",
    "4.16.0-0.nightly-2024-05-01-111111",
    "4.16.0-0.nightly-arm64-2024-05-01-111111",
    "4.16.0-0.ci-2024-05-01-111111",
    "4.15.0-0.okd-2024-03-10-010116",
    "4.16.0-0.okd-scos-2024-09-24-151747",
    "4.18.0-okd-scos.2",
    "4.17.0-okd-scos.ec.4",
]
SURROUNDINGS = [
    "{}",
    "we're on {}.",
    "OpenShift {}: pods hang",
    "seen on `{}`, twice",
    "the cluster (v{}) is down",
    "Server Version: {}\n",
]

OC_VERSION = "Client Version: 4.15.2\nKustomize Version: v5.0.4-0.20230601165947-6ce0bf390ce3\n{}Kubernetes Version: v1.27.6+b49f9d1"
CLUSTER_VERSION = "NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS\nversion   {}"
HISTORY = """\
status:
  availableUpdates:
  - image: registry.example/release@sha256:aa
    version: 4.14.9
  history:
  - completionTime: "2024-01-02T03:04:05Z"
    state: Completed
    verified: true
    version: 4.14.3
  - completionTime: "2023-01-02T03:04:05Z"
    state: Completed
    verified: true
    version: 4.13.20
"""

TOLD = {
    "stream with z": ("all of 4.16.z", "4.16"),
    "architecture": ("image quay.io/openshift-release-dev/ocp-release:4.14.3-x86_64", "4.14.3"),
    "glued to the product": ("OCP4.14.3 console hangs", "4.14.3"),
    "oc version": (OC_VERSION.format("Server Version: 4.14.3\n"), "4.14.3"),
    "oc version, flattened": (OC_VERSION.format("Server Version: 4.14.3\n").replace("\n", " "), "4.14.3"),
    "oc version as JSON": ('{"releaseClientVersion": "4.15.2", "openshiftVersion": "4.14.3"}', "4.14.3"),
    "clusterversion": (
        CLUSTER_VERSION.format("4.14.3   True   False   3d   Cluster version is 4.14.3"),
        "4.14.3",
    ),
    "clusterversion, updating": (
        CLUSTER_VERSION.format("4.14.3   True   True   9m   Working towards 4.15.1: 106 of 863 done"),
        "4.14.3",
    ),
    "clusterversion, installing": (
        CLUSTER_VERSION.format("         False   True   9m   Working towards 4.15.1: 12% complete"),
        "4.15.1",
    ),
    "clusterversion as YAML": (HISTORY, "4.14.3"),
    "cluster operators": ("dns       4.10.20   True   False   False   210d", "4.10.20"),
    "an operator's message": ("Failed to resync 4.7.13 because: timed out", "4.7.13"),
    "history with arrows": ("4.1.20 -> 4.2.16 -> 4.2.21 on AWS and now it crashes", "4.2.21"),
    "history in words": ("born on 4.1, updated to 4.2.21 last night", "4.2.21"),
    "origin last": ("it crashes after the 4.3.3 update, cluster was originally installed as 4.1", "4.3.3"),
    "from and to": ("we upgraded from 4.9.31 to 4.10.3", "4.10.3"),
    "a planned update": ("we plan to upgrade from 4.12.30 to 4.13.5", "4.12.30"),
    "on one, hoping for another": ("we are on 4.12.3, is it fixed in 4.12.9?", "4.12.3"),
    "works elsewhere": ("works on 4.15.2 but fails on 4.14.8", "4.14.8"),
    "does not work": ("it doesn't work on OCP 4.14.3", "4.14.3"),
    "not reproduced": ("could not reproduce on 4.9.41, the customer has 4.9.31", "4.9.31"),
    "freshly installed": ("a cluster installed with 4.14.3 hangs", "4.14.3"),
    "stream, then release": ("OpenShift 4.14 on AWS, exactly 4.14.7", "4.14.7"),
    "beside another product": ("ODF 4.15.2 on 4.14.3", "4.14.3"),
    "another product on the cluster": ("ODF on 4.14.3 is degraded", "4.14.3"),
    "client and server in words": ("oc is 4.16.1, the cluster is 4.14.3", "4.14.3"),
    "a component, then the cluster": ("kubelet crashes after the upgrade to 4.14.3", "4.14.3"),
    "a labelled field": ("cluster_version=4.14.3 severity=warning", "4.14.3"),
    "RHCOS": ("Red Hat Enterprise Linux CoreOS 414.92.202310270216-0 (Plow)", "4.14"),
    "old RHCOS": ("RHCOS 46.82.202011061621-0", "4.6"),
    "a package": ("cri-o://1.32.4-2.rhaos4.19.git98d1c09.el9", "4.19"),
    "OpenShift 3": ("OpenShift 3.11 router", "3.11"),
}

UNTOLD = {
    "client only": OC_VERSION.format(""),
    "old client": 'Client Version: version.Info{Major:"4", Minor:"1+", GitVersion:"v4.1.0+b4261e0"}',
    "client, in words": "I use the 4.15.2 oc client",
    "kubelet": "worker-0   Ready   worker   59m   v1.22.8+f34b40c",
    "kernel": "running 4.18.0-372.26.1.el8_6.x86_64 and 5.14.0-284.el9",
    "new RHCOS": "RHCOS 9.6.20250715-0",
    "Ignition": "00-master   d3350ac06b87   3.2.0   9d",
    "tools": "bumped the bastion to Python 3.12.4 and bash 4.4.20, jq is still 1.6",
    "an unknown product": "we run frobnicator 4.2.1 here",
    "an unknown product's version": "Starting frobnicator version 4.2.1",
    "a layered product": "OpenShift Virtualization 4.15.2 cannot migrate",
    "its upgrade": "ODF was upgraded from 4.13.2 to 4.14.3",
    "its state": "ODF is on 4.14.3",
    "logging": "OpenShift Logging 5.8.1 drops lines",
    "an operator bundle": "csv odf-operator.v4.14.3 is Pending",
    "an image tag": "pulling registry.example/app:4.2.1 and app:v4.2.2",
    "a jar": "at org.example.Foo.bar(Foo.java:12) ~[netty-all-4.1.17.jar]",
    "a log field": 'level=info msg=started version=4.2.1 build="4.2.2"',
    "a link": "see https://docs.example.com/container-platform/4.14/index.html",
    "an address": "dial tcp 10.4.14.3:443 and 4.14.3.2:80",
    "a time": "at 08:14:04.12 it took 4.12s, or 4.5 seconds, using 4.2 GiB and 4.8%",
    "a number in a log": "load average: 4.12, 4.30, 4.15",
    "a fix": "is this fixed in 4.14.3?",
    "an origin": "it crashes on a cluster installed with 4.1",
    "a past version": "it fails since the upgrade from 4.13.2",
    "a plan": "we are heading to 4.21",
}


@pytest.mark.parametrize("surrounding", SURROUNDINGS)
@pytest.mark.parametrize("spelled", SPELLINGS)
def test_every_spelling_is_read_wherever_it_stands(spelled, surrounding):
    assert str(cluster_version(surrounding.format(spelled))) == spelled


@pytest.mark.parametrize(("text", "expected"), TOLD.values(), ids=TOLD)
def test_the_clusters_version_is_found(text, expected):
    assert str(cluster_version(text)) == expected


@pytest.mark.parametrize("text", UNTOLD.values(), ids=UNTOLD)
def test_other_numbers_are_not_the_clusters_version(text):
    assert cluster_version(text) is None


def test_the_version_is_found_after_a_log_full_of_numbers():
    assert str(cluster_version("synced 4.25 of 4.5.6.7\n" * 20_000 + "Server Version: 4.14.3")) == "4.14.3"


def test_a_question_names_versions_that_the_cluster_is_not_on():
    text = "is it fixed in v4.14.3, with ODF 4.15.1?"
    assert [(str(version), text[start:end]) for version, start, end in named_versions(text)] == [
        ("4.14.3", "v4.14.3")
    ]


@given(st.text(alphabet="45.01-vz ocp:>\n"))
def test_a_version_that_is_found_reads_back_as_itself(text):
    version = cluster_version(text)
    assert version is None or Version.parse(str(version)) == version


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("4.22.1 -> 5.0", "4.22.1 5.0"), ("upgrade 4.22 to 5.0", "4.22 5.0"), ("raise the ratio to 5.0", "")],
)
def test_a_bare_five_is_a_version_where_an_update_leads_to_it(text, wanted):
    assert " ".join(str(named.version) for named in named_versions(text)) == wanted
