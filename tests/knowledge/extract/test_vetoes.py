"""What is never offered as a remedy, and what a step always brings along."""

import pytest

from knowledge.extract.facts import extract
from knowledge.model.facts import Hazard
from knowledge.model.records import Comment, Report, Source


def steps(*comments):
    posts = tuple(map(Comment, comments))
    return extract(Report(Source.JIRA, "OCPBUGS-99001", description="It fails.", comments=posts)).steps


ADVICE = "As a workaround, delete the keeper's lease."


@pytest.mark.parametrize(
    "reply",
    [
        "That did not help.",
        "We did, and the keeper is stuck again.",
        "Tried it on both clusters, no luck.",
        "Please don't do that, the lease is all that keeps the data safe.",
        "Thanks. Do not delete the lease, both keepers would write at once.",
    ],
)
def test_advice_that_a_reply_rejects(reply):
    assert steps(ADVICE)
    assert steps(ADVICE, reply) == ()


@pytest.mark.parametrize(
    "retraction",
    [
        "Please ignore comment 1, it takes the gateway down.",
        "Disregard my previous comment.",
        "Scratch that, the lease must stay.",
        "The workaround above is unsafe.",
        "I am withdrawing the suggestion in c#1.",
        "Warning: that workaround corrupted the ledger on two clusters.",
        "The steps in comment #1 turned out to be harmful.",
        "Nobody should follow that advice any more.",
    ],
)
@pytest.mark.parametrize("between", [(), ("Thanks, that worked.", "Moving this to the next sprint.")])
def test_retracted_advice_is_never_offered_even_if_it_worked(between, retraction):
    assert steps(ADVICE, *between)
    assert steps(ADVICE, *between, retraction) == ()


def test_a_retraction_spares_other_advice():
    other = "Another workaround is to pause the pool."
    assert [step.text for step in steps(ADVICE, other, "Ignore comment 1, it is unsafe.")] == [other]
    assert ADVICE in [step.text for step in steps(ADVICE, other, "Sorry, disregard my last comment.")]


@pytest.mark.parametrize(
    "comment",
    [
        "We deleted the lease as an experiment and the operator recovered.",
        "To confirm the theory I removed the finalizer, and the namespace went away.",
        "Just to see, we restarted the keeper and the error went away.",
        "For debugging purposes, disable the webhook and restart the keeper.",
        "I removed the lease and the keeper recovered. Do not do this in production.",
        "Deleting the data folder gets the keeper going again. This is not a workaround, as the ledger is lost.",
    ],
)
def test_an_experiment_is_no_remedy(comment):
    assert steps(comment) == ()


def test_a_build_that_did_not_help_leaves_the_workaround():
    assert [step.text for step in steps(ADVICE, "The new build does not fix it.")] == [ADVICE]


@pytest.mark.parametrize(
    "comment",
    [
        "Verified on 4.15.0-0.nightly-2024-01-01-101010. Ran `oc delete pod --all` and the keepers came up.",
        "Deleted the lease and the keeper recovered. That is what the fix should do, so the test passed on the nightly.",
        "Steps to reproduce:\n1. Delete the lease.\n2. Restart the keeper.",
        "Things we tried:\nRun `rm -rf /var/lib/keeper/*` and restart the keeper.",
    ],
)
def test_a_test_or_a_failed_attempt_is_no_remedy(comment):
    assert steps(comment) == ()


def test_a_destructive_command_must_be_plainly_advised_and_is_marked():
    command = "`rm -rf /var/lib/keeper/*`"
    assert steps(f"Could you try {command} on one node?") == ()
    (step,) = steps(f"The workaround is to run {command} on the node.")
    assert step.hazards == (Hazard.DELETES,)


def test_a_step_keeps_its_warning():
    warning = "Do not do this on all the nodes at once."
    assert [step.text for step in steps(f"{ADVICE} {warning}")] == [f"{ADVICE} {warning}"]


def test_a_step_keeps_the_command_that_it_points_at():
    (step,) = steps(
        "$ oc delete pod keeper-0 --force\nAs a workaround, remove the pod using the previous command."
    )
    assert "oc delete pod keeper-0 --force" in step.text
