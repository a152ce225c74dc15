"""The many ways in which a few comments give, or fail to give, a remedy or a cause."""

import pytest

from knowledge.extract.facts import extract
from knowledge.model.records import Comment, Report, Source


def facts(*comments):
    posts = tuple(map(Comment, comments))
    product = "OpenShift Container Platform"
    return extract(
        Report(Source.BUGZILLA, "BZ#9900001", product=product, description="It fails.", comments=posts)
    )


def steps(*comments):
    return [step.text.replace("`", "") for step in facts(*comments).steps]


PLAIN_ADVICE = [
    "Give the wick pool a higher priority class than the trimmer.",
    "Point fluentd at the second collector.",
    "If a short outage is acceptable, move /var/lib/lantern out of the way.",
    "You can download the bundle and serve it from the bastion.",
    "The volumes can be migrated to the old class meanwhile.",
    "What does help is restarting the keeper before each drain.",
    "We reassigned the claims by hand and the pods became Ready.",
    "Until the patch is out, remove the stale lease.",
    "To get the rollout going, pause the pool with oc patch mcp worker -p x=y.",
    "Ask the owners to scale the keeper to two replicas.",
    "Affected pods can reach it directly by setting hostNetwork.",
    "I removed the second identity provider, and now users can log in.",
    "I removed the second identity provider, and now developers can log in.",
    "- delete the lease\n- restart the keeper",
    "Steps that worked for us:\n1. Cordon the node.\n2. Delete the keeper pod.",
]


def test_recall_of_advice_that_is_never_called_a_workaround():
    missed = [advice for advice in PLAIN_ADVICE if steps(advice) != [advice]]
    assert 1 - len(missed) / len(PLAIN_ADVICE) >= 0.9, missed


@pytest.mark.parametrize(
    "comment",
    [
        "Rebooting did not clear it. Neither did systemctl restart kubelet.",
        "We ran oc delete pod keeper-0 and it came up with the same message.",
        "We removed the label and the drain fails, as expected.",
        "Set the retention to a week so we can see the old pods.",
        "I had hoped that restarting the keeper would get it going again.",
        "I had expected that restarting the keeper would get it going again.",
        "The other sites will have to wait.",
        "Pull secret is missing in that namespace.",
        "Give the bug to the node team.",
    ],
)
def test_what_only_sounds_like_advice(comment):
    assert steps(comment) == []


def test_a_trial_that_rested_on_a_guess_gives_way_to_what_works():
    guess, cure = (
        "As a workaround, try unsetting the proxy.",
        "The workaround is to delete the lease.",
    )
    assert steps(guess) == [guess]
    assert steps(guess, cure) == [cure]


@pytest.mark.parametrize(("reply", "is_kept"), [("Done, they are up.", True), ("Exactly the same.", False)])
def test_a_terse_reply_judges_a_proposal(reply, is_kept):
    assert bool(steps("Could you restart both keepers?", reply)) == is_kept


@pytest.mark.parametrize(
    "admission",
    ["The root cause is still unknown.", "No idea yet.", "I am out of ideas.", "We never found the cause."],
)
def test_an_admission_of_ignorance_ends_the_theories_before_it(admission):
    theory = "It is probably caused by a race between the keeper and the trimmer."
    assert facts(theory).cause.suspected
    assert facts(theory, admission).cause is None


def test_ignorance_of_a_detail_leaves_the_cause():
    cause = "The keeper drops its lease before the trimmer has written the new one, so both act as leader."
    assert facts(cause, "No idea why it shows only at night.").cause.text == cause


def test_a_bots_notice_is_no_cause():
    notice = "Bugzilla bug is in an unrecognized state (POST) and will not be moved until its requests have merged."
    assert facts(notice).cause is None


def test_a_tables_header_is_no_part_of_the_cause():
    cause = "The keeper drops its lease before the trimmer has written the new one, so both act as leader."
    assert facts(f"Holder/Node        Age Renewals\n\n{cause}").cause.text == cause


def test_a_saved_change_of_resolution_dismisses_the_report():
    assert facts("Status: NEW → CLOSED Resolution: --- → NOTABUG").dismissed == "NOTABUG"
