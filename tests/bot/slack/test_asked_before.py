import time

import pytest

from bot.config import Privacy
from tests.support.slack import payloads
from tests.support.slack.api import GUEST, OTHER_TEAM, OUTSIDER, SHARED, Fault
from tests.support.slack.examples import UNKNOWN
from tests.support.slack.limits import shown


def discussed(slack, channel="C1"):
    paste = slack.say(UNKNOWN, channel)
    slack.say("scrape the sensor", channel, "U2", thread_ts=paste["ts"])
    return paste


def links(messages, paste):
    return sum(f"/{paste['channel']}/p{paste['ts'].replace('.', '')}" in shown(one) for one in messages)


@pytest.mark.parametrize("channel", ["C1", "G1"])
@pytest.mark.parametrize("mentions", [False, True])
def test_a_discussion_in_the_same_channel_is_linked_in_the_thread(slack, channel, mentions):
    old = discussed(slack, channel)
    new = (slack.mention if mentions else slack.say)(UNKNOWN.replace("03:04", "11:12"), channel, "U3")
    assert links(slack.thread(new["ts"]), old) == 1
    assert slack.ephemerals == []


def test_another_public_channels_is_linked_for_the_poster_alone_since_guests_may_read_on(slack):
    old = discussed(slack)
    slack.mention(UNKNOWN, "C2", "U3")
    assert (links(slack.posts, old), links(slack.ephemerals, old)) == (0, 1)
    assert slack.ephemerals[0]["user"] == "U3"
    slack.say(UNKNOWN, "D1")
    assert links(slack.posts, old) == 1


@pytest.mark.parametrize("channel", ["G1", "D1"])
def test_a_private_discussion_is_never_linked_elsewhere_and_leaves_no_words(slack, stored, channel):
    old = discussed(slack, channel)
    assert b"barnacle" not in stored()
    assert "No unrecognised" in shown(slack.command("unanswered"))
    for other in ("C1", "G2", "D2"):
        slack.mention(UNKNOWN, other)
    assert links(slack.posts + slack.ephemerals, old) == 0


@pytest.mark.parametrize("user", [GUEST, OUTSIDER, "UGRID"])
def test_whoever_cannot_open_the_other_channel_is_not_told_of_it(slack, user):
    slack.users |= {
        GUEST: {"is_restricted": True},
        OUTSIDER: {"team_id": OTHER_TEAM},
        "UGRID": {"team_id": "T3"},
    }
    slack.channels["C2"] = {} if user == GUEST else SHARED
    old = discussed(slack)
    slack.mention(UNKNOWN, "C2", user)
    assert links(slack.posts + slack.ephemerals, old) == 0


def test_a_channel_that_has_become_private_or_cannot_be_placed_is_not_linked(slack):
    old = discussed(slack)
    slack.fail("conversations.info", Fault("channel_not_found"))
    slack.say(UNKNOWN, "D1")
    slack.channels["C1"] = {"is_private": True}
    slack.say(UNKNOWN, "C2")
    assert links(slack.posts + slack.ephemerals, old) == 0


def test_a_paste_that_nobody_answered_is_not_linked(slack):
    old = slack.say(UNKNOWN)
    slack.say("anyone?", thread_ts=old["ts"])
    slack.mention("any idea?", user="U2", thread_ts=old["ts"])
    assert slack.thread(slack.say(UNKNOWN)["ts"]) == []
    slack.say("it is fixed now: the sensor wanted scraping", thread_ts=old["ts"])
    assert links(slack.thread(slack.say(UNKNOWN)["ts"]), old) == 1


def test_a_thread_is_not_linked_to_itself(slack):
    slack.say(UNKNOWN, thread_ts=discussed(slack)["ts"])
    assert slack.posts == []


def test_a_storm_gets_few_links_and_does_not_bury_the_discussion(slack):
    old = discussed(slack)
    for _ in range(8):
        slack.say(UNKNOWN)
    assert len(slack.posts) == 3
    assert links(slack.thread(slack.mention(UNKNOWN)["ts"]), old) == 1


def test_a_deleted_paste_is_not_linked(slack):
    slack.deliver(payloads.event(payloads.change(discussed(slack), None, slack.new_ts())))
    slack.say(UNKNOWN)
    assert slack.posts == []


@pytest.mark.parametrize(("days", "is_linked"), [(0, False), (7, False), (9, True)])
def test_it_follows_keep_pastes_days(slack, monkeypatch, days, is_linked):
    slack.configure(privacy=Privacy(keep_pastes_days=days))
    old = discussed(slack)
    later = time.time() + 8 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    slack.say(UNKNOWN)
    assert links(slack.posts, old) == is_linked
