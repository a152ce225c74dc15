"""How steps are cut."""

import pytest

from bot.blockkit.mrkdwn import code_block
from bot.render.card import Card, Item, Section
from bot.slack.views.card import CardSize, card_blocks
from knowledge.model.answer import Topic
from tests.support.slack.limits import check_message, shown

DRAIN = (
    Item("Lower the budget:\n```\noc patch pdb zebra\n```"),
    Item("Back up the webhook, and delete it."),
    Item("Look at the storage server."),
    Item("If you accept losing data:\n```\noc delete pod zebra --force\n```", warning="deletes things"),
    Item("Or force delete the pod using the previous command."),
)
UPDATE = Item("Update to 4.14.9 or later to get the fix.")


def rendered(*sections, size=CardSize(420, 4, 1)):  # noqa: B008
    message = {"blocks": card_blocks(Card("X-1", "Drain fails", None, "", None, "", sections, (), ""), size)}
    check_message(message)
    return shown(message)


def steps(*items):
    return Section("What to do", items, topic=Topic.WORKAROUND)


@pytest.mark.parametrize("most", [2, 3, 4, 5, 6])
def test_steps_are_left_out_only_from_the_end_but_the_update_stays(most):
    text = rendered(steps(*DRAIN, UPDATE), size=CardSize(420, most, 1))
    assert [item.text[:16] in text for item in DRAIN] == [at < most - 1 for at in range(5)]
    assert "Update to 4.14.9" in text
    assert (f"{6 - most} more in Details" in text) == (most < 6)


def test_a_long_step_is_shown_whole_or_not_at_all():
    def step(words):
        return Item(
            f"Remove the member. {'Wait. ' * words}Only with a backup:\n```\netcdctl member remove 1\n```"
        )

    assert "etcdctl member remove 1" in rendered(steps(step(150)))
    assert "Remove the member" not in rendered(steps(step(400)))
    assert "see Details" in rendered(steps(step(400)))


@pytest.mark.parametrize(
    ("step", "follower"),
    [
        ("Force it.", "Warning: this loses data."),
        ("Force it.", "```\noc delete pod zebra\n```"),
        ("Force it with the following command.", "Replace the name in `oc delete pod zebra`."),
    ],
)
def test_a_step_is_not_parted_from_a_warning_or_command_that_follows_it(step, follower):
    text = rendered(steps(DRAIN[0], Item(step), Item(follower)), size=CardSize(420, 2, 1))
    assert "oc patch pdb" in text
    assert "Force it" not in text


def test_steps_longer_than_a_block_go_on_in_the_next():
    items = [Item(f"{'Look again. ' * 60}\n```\noc get zebra{number}\n```") for number in range(8)]
    text = rendered(steps(*items), size=CardSize(2500, 12, 1, True))
    assert all(f"```oc get zebra{number}```" in text for number in range(8))


def test_checks_are_in_the_reply_if_they_come_before_the_steps():
    checks = Section("To confirm", (Item("Count the members."),), topic=Topic.CHECK)
    assert "Count the members" in rendered(checks, steps(*DRAIN))
    assert "Count the members" not in rendered(steps(*DRAIN), checks)


@pytest.mark.parametrize("text", ["severity: `critical`", "`", "a ```` b", "``` x ```"])
def test_backticks_cannot_close_a_code_block(text):
    inner = code_block(text)[3:-3]
    assert "```" not in inner
    assert "`" not in (inner[0], inner[-1])
    assert inner.replace("\u200b", "").strip() == text
