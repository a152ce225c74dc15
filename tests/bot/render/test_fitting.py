"""How steps are cut."""

import pytest

from bot.render.card import card
from bot.render.document import Document, Section
from bot.render.fitting import Size, at_size
from bot.render.slack import message
from bot.render.slack.mrkdwn import code_block
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts, Hazard, Step
from knowledge.model.records import Kind, Source
from knowledge.model.result import Result
from knowledge.model.verdict import Status, VersionVerdict
from tests.support.slack.limits import check_message, shown


def step(text, **flags):
    return Step(text, "", **flags)


DRAIN = (
    step("Lower the budget:\n```\noc patch pdb zebra\n```"),
    step("Back up the webhook, and delete it."),
    step("Look at the storage server."),
    step("If you accept losing data:\n```\noc delete pod zebra --force\n```", hazards=(Hazard.DELETES,)),
    step("Or force delete the pod using the previous command."),
)
UPDATE = VersionVerdict(Status.AFFECTED, update_to="4.14.9")


def rendered(*steps, size=None, verdict=None, kind=Kind.BUG, checks=()):
    """The card in brief, or in full and at a size."""
    bug = Bug("X-1", (), (), Source.ENTRY, kind, "Drain fails", None, Facts(steps=steps, checks=checks))
    whole = card(Result(bug, verdict=verdict))
    parts = whole.in_brief()
    if size:
        parts = tuple(at_size(part, size) for part in whole.in_full() if isinstance(part, Section))
    sent = message(Document("", parts))
    check_message(sent)
    return shown(sent)


@pytest.mark.parametrize("most", [2, 3, 4, 5, 6])
def test_steps_are_left_out_only_from_the_end_but_the_update_stays(most):
    text = rendered(*DRAIN, verdict=UPDATE, size=Size(420, most))
    assert [item.text[:16] in text for item in DRAIN] == [at < most - 1 for at in range(5)]
    assert "Update to 4.14.9" in text
    assert (f"{6 - most} more in the report" in text) == (most < 6)


def test_a_long_step_is_shown_whole_or_not_at_all():
    def removal(words):
        return step(
            f"Remove the member. {'Wait. ' * words}Only with a backup:\n```\netcdctl member remove 1\n```"
        )

    assert "etcdctl member remove 1" in rendered(removal(150))
    assert "Remove the member" not in rendered(removal(400))
    assert "1 more in Details" in rendered(removal(400))


@pytest.mark.parametrize(
    ("first", "follower"),
    [
        ("Force it.", "Warning: this loses data."),
        ("Force it.", "```\noc delete pod zebra\n```"),
        ("Force it with the following command.", "Replace the name in `oc delete pod zebra`."),
    ],
)
def test_a_step_is_not_parted_from_a_warning_or_command_that_follows_it(first, follower):
    text = rendered(DRAIN[0], step(first), step(follower), size=Size(420, 2))
    assert "oc patch pdb" in text
    assert "Force it" not in text


def test_steps_longer_than_a_block_go_on_in_the_next():
    items = [step(f"{'Look again. ' * 60}\n```\noc get zebra{number}\n```") for number in range(8)]
    text = rendered(*items, size=Size(2500, 12))
    assert all(f"```oc get zebra{number}```" in text for number in range(8))


def test_checks_are_in_the_reply_if_they_come_before_the_steps():
    checks = (step("Count the members."),)
    assert "Count the members" in rendered(*DRAIN, checks=checks, kind=Kind.RUNBOOK)
    assert "Count the members" not in rendered(*DRAIN, checks=checks)


@pytest.mark.parametrize("text", ["severity: `critical`", "`", "a ```` b", "``` x ```"])
def test_backticks_cannot_close_a_code_block(text):
    inner = code_block(text)[3:-3]
    assert "```" not in inner
    assert "`" not in (inner[0], inner[-1])
    assert inner.replace("\u200b", "").strip() == text
