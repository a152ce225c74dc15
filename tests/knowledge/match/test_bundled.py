"""The decisions on the five bundled entries alone, where the index says nothing about which words are common."""

import pytest

from bot.settings import open_library
from knowledge.model.answer import Verdict
from tests.support.matching import match_text

UNINITIALISED = "E0101 10:00:00.000001 1 openstack_instances.go:55] cannot initialize cloud provider, only limited functionality is available : cloud provider is not initialized"
ROLLOUT = "error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset {} is not ready. status: (desired: 9, updated: 9, ready: 8, unavailable: 1)]"

CASES = [
    ("the cloud credential operator is crashlooping with a segfault on AWS", "BZ#1813343"),
    ("our backup operator pod is crashlooping with a golang segfault", None),
    ("WMCO panics since we replaced the cloud-private-key secret", "wmco-key-panic"),
    ("we replace the cloud-private-key secret for WMCO on Friday", None),
    (ROLLOUT.format("machine-config-daemon"), "BZ#2034883"),
    (ROLLOUT.format("machine-config-server"), "guide-mco-daemon-rollout"),
    (
        f"{UNINITIALISED}: cannot initialize cloud provider using data from the secret: Authentication failed",
        "BZ#2102383",
    ),
    (UNINITIALISED, None),  # two of the bugs log it
    ("kube-controller-manager panics on vSphere when a node is NotReady", None),
    ("panic: runtime error: invalid memory address or nil pointer dereference", None),
]


def test_the_bugs_that_share_a_pasted_line_are_suggested_with_what_tells_them_apart():
    with open_library() as library:
        answer = match_text(
            library, "cannot initialize cloud provider, only limited functionality is available"
        )
    suggested = {one.bug.id: one.further_line for one in answer.results if one.suggested}
    assert (answer.verdict, suggested.keys()) == (Verdict.RELATED, {"cinder-provisioning", "BZ#2102383"})
    assert len(set(filter(None, suggested.values()))) == 2


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_claims(text, expected):
    with open_library() as library:
        answer = match_text(library, text, None, limit=3)
    assert (answer.results[0].bug.id if answer.verdict == Verdict.MATCH else None) == expected
