import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.logs import topics
from knowledge.logs.words import stem, terms, tokens

SAME = {
    "times": ("expired at 2024-03-04T09:15:00Z", "expired at 2025-12-31T23:59:59Z"),
    "addresses": ("dial 10.0.3.7:8080 failed", "dial 192.0.2.1:8443 failed"),
    "uuids": (
        "pvc-3f1c2b6e-9d4a-4c1b-8e2f-0a1b2c3d4e5f lost",
        "pvc-aa11bb22-cc33-4d44-8e55-ff6677889900 lost",
    ),
    "pod suffixes": ("widget-6d5f8b7c94-x2k8q died", "widget-77b4c9d5f6-zrtpm died"),
    "digests": ("sha256:9f86d081884c7d659a2feaa0c55ad015", "sha256:60303ae22b998861bce3b28f33eec1be"),
    "durations": ("retry in 500ms", "retry in 2m2s"),
    "links": ("Get https://a.example/x failed", "Get https://b.example/y?z=1 failed"),
    "curly quotes": ("“widget” isn’t ready", '"widget" is not ready'),
    "spelling": ("cannot initialise the DaemonSet", "can't initialize the Daemonset"),
}
DIFFERENT = {
    "well-known ports": ("dial 10.0.0.1:6443", "dial 10.0.0.1:2379"),
    "objects": ("daemonset node-exporter", "daemonset node-resolver"),
    "words with digits": ("no ipv4 address", "no ipv6 address"),
}


@pytest.mark.parametrize(("one", "other"), SAME.values(), ids=SAME)
def test_values_are_masked(one, other):
    assert tokens(one) == tokens(other) != []
    assert tokens(f"then {one} again") == tokens(f"then {other} again")


@pytest.mark.parametrize(("one", "other"), DIFFERENT.values(), ids=DIFFERENT)
def test_what_tells_faults_apart_survives(one, other):
    assert tokens(one) != tokens(other)


@pytest.mark.parametrize(
    "forms",
    ["fail fails failed failing failure", "rotate rotated rotation", "stop stopped", "policy policies"],
)
def test_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


def test_a_name_is_found_by_its_words():
    assert terms("widget ledger") == terms("waitForWidgetLedger") & terms("openshift-widget-ledger")


@given(
    st.text()
    | st.lists(st.from_regex(r"[a-z]{2,7}(ss|ed|ings?|ation|e|ly)?[-_. ]", fullmatch=True)).map("".join)
)
def test_normalising_twice_changes_nothing(text):
    once = tokens(text)
    assert tokens(" ".join(once)) == once


def test_topics_under_any_spelling():
    assert topics.components("KCM and the Windows Machine Config Operator") == [
        "kube-controller-manager",
        "windows-machine-config-operator",
    ]
    assert topics.platforms("RHOSP, or was it vmware?") == ["OpenStack", "vSphere"]
