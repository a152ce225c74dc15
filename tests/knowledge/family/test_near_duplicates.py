import pytest

from knowledge.family.near_duplicates import HASHES_IN_COMMON, are_near_duplicates, phrase_hashes
from tests.support.records import known_issue, note

NOTE = (
    "Previously, the Gadget Operator on AWS dropped its lease when a worker node drained, and the config map "
    "for port 8443 was not mounted in OpenShift Container Platform 4.30. With this update, the Gadget Operator "
    "renews the lease, and the ledger pods mount the config map."
)


def changed(*pairs):
    text = NOTE
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


BACKPORTS = {
    "the frame": changed(
        ("Previously,", "Before this update,"), ("With this update,", "With this release, as a result,")
    ),
    "its own stream": changed(("4.30", "4.31.2")),
    "markup and compounds": changed(("config map", "`ConfigMap` object")),
    "a name spelled out": changed(("AWS", "Amazon Web Services (AWS)")),
    "house terms": changed(("worker", "compute")),
    "tense": changed(("dropped", "would drop"), ("renews", "now renews")),
    "a typo": changed(("Gadget Operator on", "Gadget Opperator on")),
    "another account of the fix": changed(("renews the lease", "extends the lease")),
    "an added clause": changed(("mount the config map.", "mount the config map, which improves stability.")),
}
OTHER_BUGS = {
    "another operator": changed(("Gadget", "Widget")),
    "another platform": changed(("AWS", "Azure")),
    "another platform, named elsewhere": changed(
        (" on AWS", ""), ("renews the lease", "renews the lease on vSphere")
    ),
    "another port": changed(("8443", "9443")),
    "another object": changed(("config map", "secret")),
    "another event": changed(("drained", "rebooted")),
    "only the frame": "Previously, the console was blank in OpenShift Container Platform 4.30. With this update, the console shows the ledger pods.",
}


def joins(one, other):
    assert are_near_duplicates(one, other) == are_near_duplicates(other, one)
    return (
        are_near_duplicates(one, other)
        and len(set(phrase_hashes(one)) & set(phrase_hashes(other))) >= HASHES_IN_COMMON
    )


@pytest.mark.parametrize("change", BACKPORTS)
def test_a_reworded_backport_is_a_near_duplicate(change):
    assert joins(note("OCPBUGS-1", "4.30.9", NOTE), note("OCPBUGS-2", "4.31.2", BACKPORTS[change]))


@pytest.mark.parametrize("change", OTHER_BUGS)
def test_another_bug_in_the_same_template_is_not(change):
    assert not joins(note("OCPBUGS-1", "4.30.9", NOTE), note("OCPBUGS-2", "4.31.2", OTHER_BUGS[change]))


def test_within_a_stream_only_the_same_words_or_a_known_issue_and_its_fix_are_near_duplicates():
    longer = BACKPORTS["an added clause"]
    assert joins(note("OCPBUGS-1", "4.30.9", NOTE), note("OCPBUGS-2", "4.30.9", NOTE))
    assert not joins(note("OCPBUGS-1", "4.30.9", NOTE), note("OCPBUGS-2", "4.30.9", longer))
    assert joins(known_issue("OCPBUGS-1", "4.30", NOTE), note("OCPBUGS-2", "4.30.9", longer))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Previously, an issue caused the Operator to crash. With this update, the issue is resolved.",
            False,
        ),
        ("Previously, the GadgetDown alert did not fire.", True),
    ],
)
def test_a_short_text_joins_only_if_it_names_its_subject(text, expected):
    assert joins(note("OCPBUGS-1", "4.30.9", text), note("OCPBUGS-2", "4.31.2", text)) == expected


def test_a_verb_and_its_noun_are_one_word():
    one, other = (changed(("drained", words)) for words in ("was removed", "was in removal"))
    assert joins(note("OCPBUGS-1", "4.30.9", one), note("OCPBUGS-2", "4.31.2", other))


def test_a_fault_told_in_few_words_leaves_the_subject_to_the_fix():
    text = "Previously, the ledger pods lost their lease. With this update, the {} Operator renews the ledger lease."
    assert not joins(
        note("OCPBUGS-1", "4.30.9", text.format("Gadget")), note("OCPBUGS-2", "4.31.2", text.format("Widget"))
    )


def test_siblings_that_add_different_causes_to_one_symptom_stay_apart():
    text = (
        "Previously, the Gadget Operator on AWS {}dropped the lease of its ledger pods {}when a worker node drained. "
        "With this update, the Gadget Operator {} the lease of its ledger pods."
    )
    one = text.format("misread the clock skew and ", "", "extends")
    other = text.format("", "over a full quota disk ", "renews")
    assert not joins(note("OCPBUGS-1", "4.30.9", one), note("OCPBUGS-2", "4.31.2", other))
