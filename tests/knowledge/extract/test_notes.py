import pytest

from knowledge.extract.facts import extract
from knowledge.extract.notes import read_note
from knowledge.model.facts import Facts, Fix
from knowledge.model.records import Report, Source

# A note, and its cause, impact and workaround.
FIXED = [
    (
        "Previously, the Operator did not watch the secret. As a result, rotated keys were ignored. With this release, it does. (OCPBUGS-99001)",
        ("The Operator did not watch the secret.", "Rotated keys were ignored.", None),
    ),
    (
        "Before this update, `kubelet` leaked mounts. This was because a path was wrong. The path is now correct.",
        ("`kubelet` leaked mounts. This was because a path was wrong.", None, None),
    ),
    (
        "Cause: The list was not sorted.\nConsequence: Nodes rebooted.\nFix: Sort it.\nResult: They do not.",
        ("The list was not sorted.", "Nodes rebooted.", None),
    ),
    (
        "Cause: A stale lock. Consequence: No start. Workaround (if any): Remove the lock. Result: It starts.",
        ("A stale lock.", "No start.", "Remove the lock."),
    ),
    (
        "Previously, the Events page did not show the node's name. With this release, it does.",
        (None, "The Events page did not show the node's name.", None),
    ),
    (
        "Previously, the Operator did not watch the secret. With this release, it does.",
        ("The Operator did not watch the secret.", None, None),
    ),
    (
        "Previously, updates failed because the lease was read twice. With this release, it is read once.",
        ("Updates failed because the lease was read twice.", None, None),
    ),
    ("Cause: \n\nConsequence: \n\nFix: \n\nResult: ", (None, None, None)),
    ("If this bug requires documentation, please select an appropriate Doc Type value.", (None, None, None)),
    ("With this release, the console is faster.", (None, None, None)),
    ("N/A", (None, None, None)),
]
KNOWN = [
    (
        "Pods do not start because the quota is counted twice. As a workaround, run this command:\n```\noc delete quota x\n```",
        ("Pods do not start because the quota is counted twice.", None, "As a workaround, run this command:\n```\noc delete quota x\n```"),
    ),
    ("The graph is empty. There is currently no workaround for this issue.", (None, None, None)),
    ("The graph is empty. To avoid this issue, reload the page.", (None, None, "To avoid this issue, reload the page.")),
    ("The thread is not moved at once. Instead, the change takes effect later.", (None, None, None)),
]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "wanted", "known_issue"), [(*case, False) for case in FIXED] + [(*case, True) for case in KNOWN]
)
def test_note(text, wanted, known_issue):
    facts = read_note(text, "4.16.3 release notes", known_issue)
    quotes = (facts.cause, facts.impact, *(facts.steps or [None]))
    assert tuple(quote and quote.text for quote in quotes) == wanted
    assert {quote.source for quote in quotes if quote} <= {"4.16.3 release notes"}


def note(text, fixed="4.14.30"):
    stated = Facts(openshift=True, fixes=(Fix(fixed, source="release notes"),))
    return extract(Report(Source.RELEASE_NOTES, "OCPBUGS-99001", doc_text=text, stated=stated))


@pytest.mark.parametrize(
    ("fault", "began"),
    [
        ("a regression introduced in versions 4.15.0, 4.14.9, and 4.13.20 stopped the keeper", "4.13.20 4.14.9 4.15.0"),
        ("the helper was removed from the keeper in OpenShift Container Platform 4.14", "4.14"),
        ("the keeper stopped on OpenShift Container Platform 4.14.12 and later", "4.14.12"),
        ("in 4.14.12, the keeper began to ask for a token", "4.14.12"),
        ("the keeper stopped after an update from 4.13 to 4.14", ""),
        ("clusters that were installed with 4.8 or later had another annotation", ""),
        ("a change introduced in Podman 4.2 stopped the keeper", ""),
        ("a regression in 4.15.2 stopped the keeper", ""),  # copied from a later stream's note
    ],
)  # fmt: skip
def test_when_a_note_says_that_the_bug_began(fault, began):
    facts = note(f"Previously, {fault}. With this release, it works in 4.14.30 and later.")
    assert " ".join(mention.version for mention in facts.introduced) == began


@pytest.mark.parametrize(
    ("fault", "change", "effect"),
    [
        ("an old format broke the keeper", "the Operator sets `Upgradeable=False` if it finds one", "only blocks the update"),
        ("an old format broke the keeper", "the update is blocked until it is replaced", "only blocks the update"),
        ("an old format broke the keeper", "the installer displays a warning about it", "only adds a warning"),
        ("an old format broke the keeper", "the keeper logs a warning and continues", ""),
        ("names were cut without a warning", "the installer warns the user", ""),
        ("the Operator failed to block the update", "the update is blocked", ""),
        ("an old format broke the keeper", "updates are no longer blocked", ""),
    ],
)  # fmt: skip
def test_a_change_that_only_blocks_or_warns_is_a_guard_and_no_fix(fault, change, effect):
    facts = note(f"Previously, {fault}. With this release, {change}.")
    assert [(guard.version, guard.caveat) for guard in facts.guards] == [("4.14.30", effect)] * bool(effect)
    assert bool(facts.fixes) != bool(effect)
