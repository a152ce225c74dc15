import pytest

from knowledge.ask.question import read_question
from knowledge.versions.products import (
    product_named,
    product_of_branch,
    product_of_bug,
    product_of_page,
    products,
    products_shown,
)
from knowledge.versions.spelling import cluster_version
from knowledge.versions.version import Version


def test_every_name_leads_to_its_own_product():
    for product in products().values():
        assert {product_named(name) for name in product.names} == {product}


def test_every_product_s_version_reads_back_as_written():
    for key in products():
        for version in Version(1, 2, 3, product=key), Version(10, 17, product=key):
            assert Version.parse(str(version)) == version


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("logging 5.8.4", "Logging 5.8.4"),
        ("Red Hat OpenShift Logging v6.1.z", "Logging 6.1"),
        ("ocp virt 4.18.13", "Virtualization 4.18.13"),
        ("kubevirt-hyperconverged-operator.v4.14.1", "Virtualization 4.14.1"),
        ("cluster-logging.5.5.4", "Logging 5.5.4"),
        ("servicemeshoperator3.v3.0.2", "Service Mesh 3.0.2"),
        ("odf-operator.v4.16.3-rhodf", "ODF 4.16.3"),
        ("openshift-gitops-operator.v1.11.7-0.1724840231.p", "GitOps 1.11.7"),
        ("cert-manager Operator for Red Hat OpenShift 1.17.0", "cert-manager 1.17.0"),
        ("argocd 2.9.3", "None"),
        ("packageserver", "None"),
        ("etcdoperator.v0.9.4", "None"),
    ],
)
def test_a_version_is_read_with_its_product(text, expected):
    assert str(Version.parse(text)) == expected


def test_a_product_s_version_is_not_openshift_s():
    version = Version.parse("CNV 4.18.13")
    assert version != Version.parse("4.18.13")
    assert version.stream != Version.parse("4.18")
    assert version.number == "4.18.13"


def test_pages_branches_and_ids_tell_their_product():
    assert product_of_page("release_notes/gitops-release-notes-1-15.adoc").key == "gitops"
    assert product_of_page("modules/gitops-release-notes-1-15-1.adoc") is None
    assert product_of_page("release_notes/ocp-4-16-release-notes.adoc") is None
    assert product_of_branch("pipelines-docs-1.17").key == "pipelines"
    assert product_of_branch("pipelines-docs-main") is None
    assert product_of_bug("log-12").key == "logging"
    assert product_of_bug("OCPBUGS-12") is None


def test_a_paste_shows_products_by_their_own_words_only():
    assert products_shown("pod virt-launcher-db-x7 failed: velero.io/backup") == {"virtualization", "oadp"}
    assert not products_shown("logging in to quay.io failed in the pipeline")


@pytest.mark.parametrize(
    ("text", "layered", "openshift"),
    [
        ("CNV 4.18.13", ["Virtualization 4.18.13"], []),
        ("we upgraded ocp virt to 4.18.13 on OCP 4.18.9", ["Virtualization 4.18.13"], ["4.18.9"]),
        ("Loki Operator version 5.8.4 on 4.14.3", ["Logging 5.8.4"], ["4.14.3"]),
        ("logging is on v6.1.z", ["Logging 6.1"], []),
        ("OADP 1.4.0 -> 1.4.2", ["OADP 1.4.0", "OADP 1.4.2"], []),
        ("gitops 1.14.2, 4.16.3", ["GitOps 1.14.2"], ["4.16.3"]),
        ("oadp-operator.v1.4.2", ["OADP 1.4.2"], []),
        ("netobserv: 1.8", ["Network Observability 1.8"], []),
        ("is LOG-90001 fixed in 5.8.4?", ["Logging 5.8.4"], []),
        ("is LOG-90001 fixed in 4.14.3?", [], ["4.14.3"]),
        ("is CNV-90001 fixed in 4.18.13?", ["Virtualization 4.18.13"], []),
        ("is CNV-90001 fixed in OCP 4.18.13?", [], ["4.18.13"]),
        ("what is fixed in 1.4.2 of OADP?", ["OADP 1.4.2"], []),
        ("gitops dex 1.8.1", ["GitOps 1.8.1"], []),
        ("logging 4.16", [], ["4.16"]),
        ("metallb 4.16.3", [], ["4.16.3"]),
        ("4.18 virtualization", [], ["4.18"]),
        ("argocd 2.9.3 in gitops", [], []),
        ("the pipeline was 2.5 seconds late", [], []),
    ],
)
def test_a_question_s_versions_go_to_their_owners(text, layered, openshift):
    question = read_question(text)
    assert list(map(str, question.product_versions)) == layered
    assert list(map(str, question.versions)) == openshift


@pytest.mark.parametrize("text", ["CNV 4.18.13", "we upgraded virt to 4.18.13", "OCP-V 4.18.13 cluster"])
def test_a_product_s_version_is_not_taken_for_the_cluster_s(text):
    assert cluster_version(text) is None
