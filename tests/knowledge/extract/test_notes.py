import pytest

from knowledge.extract.notes import read_note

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
