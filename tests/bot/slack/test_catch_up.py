import time
from unittest.mock import patch

import pytest

from bot.config import Slack
from bot.render.slack import notice_message
from bot.slack import history
from bot.slack.catch_up import CatchUp
from bot.state.outbox import Outbox
from bot.state.received import Received
from tests.support.slack import payloads
from tests.support.slack.api import BOT_USER, Fault, rate_limit
from tests.support.slack.examples import BEACON, LEDGER, UNKNOWN
from tests.support.slack.limits import shown

HOUR = 3600


@pytest.fixture(autouse=True)
def down_for_an_hour(slack):
    Received(slack.library.db).write_heartbeat(time.time() - HOUR)


def come_back(slack):
    slack.bot.missed.set()
    CatchUp(slack.bot, slack.library, lambda: True).step()
    slack.settle()


def answered(slack):
    return sorted(post["thread_ts"] for post in slack.posts)


def test_pastes_mentions_threads_and_direct_messages_are_answered_once(slack):
    slack.clock_offset = -50 * HOUR
    old = slack.say("the release is on Friday")
    slack.clock_offset = 0
    with slack.unheard():
        asked = [slack.say(LEDGER), slack.mention(UNKNOWN, "G1"), slack.say(BEACON, "D7")]
        slack.say(BEACON, thread_ts=old["ts"])
        slack.say("lunch?")
    come_back(slack)
    come_back(slack)
    slack.deliver(payloads.event(asked[0]))  # Slack's own retry
    assert answered(slack) == sorted(message["ts"] for message in [old, *asked])
    assert not slack.called("chat.update")


def test_a_missed_thread_is_read_in_order(slack):
    with slack.unheard():
        paste = slack.say(LEDGER)
        slack.say("we're on 4.14.12", thread_ts=paste["ts"])
    come_back(slack)
    assert "4.14.12 has the fix" in shown(*slack.posts)


def test_what_was_received_and_left_unanswered_is_not_decided_again(slack):
    slack.command("mode mention")
    slack.say(LEDGER)
    slack.command("mode auto")
    come_back(slack)
    assert slack.posts == []


def test_a_missed_edit_updates_the_reply(slack):
    paste = slack.say(LEDGER)
    slack.clock_offset = 5
    with slack.unheard():
        paste.update(slack.edit(paste, BEACON))
    come_back(slack)
    assert "OCPBUGS-202" in shown(*slack.posts)


@pytest.mark.parametrize(("hours", "replies"), [(0, 0), (2, 1), (24, 2)])
def test_it_reads_no_further_back_than_the_setting_and_the_downtime(slack, hours, replies):
    slack.configure(slack=Slack(catch_up_hours=hours))
    Received(slack.library.db).write_heartbeat(time.time() - 10 * HOUR)
    with slack.unheard():
        for age in (12, 5, 1):
            slack.clock_offset = -age * HOUR
            slack.mention(LEDGER)
    come_back(slack)
    assert len(slack.posts) == replies


def test_what_was_said_before_the_bot_joined_was_not_missed(slack):
    with slack.unheard():
        slack.say(LEDGER)
        slack.say("has joined", user=BOT_USER, subtype="channel_join")
        later = slack.say(BEACON)
    come_back(slack)
    assert answered(slack) == [later["ts"]]


def test_a_new_database_answers_only_the_mentions_that_have_no_reply(slack):
    before = slack.mention(LEDGER)
    for table in ("outbox", "replies", "received"):
        slack.library.db.execute(f"DELETE FROM {table}")
    slack.library.db.execute("UPDATE heartbeat SET complete_until = NULL")
    with slack.unheard():
        slack.say(BEACON)
        missed = slack.mention(BEACON)
    come_back(slack)
    assert answered(slack) == [before["ts"], missed["ts"]]


def test_only_a_public_channels_errors_reach_the_worklist(slack):
    with slack.unheard():
        slack.say(UNKNOWN)
        for channel in ("G1", "D1"):
            slack.say("error: failed to open the squirrel vault: acorn missing", channel)
    come_back(slack)
    listed = shown(slack.command("unanswered"))
    assert "barnacle" in listed
    assert "squirrel" not in listed


def test_an_app_without_the_newer_scopes_reads_the_direct_messages_that_it_knows(slack):
    slack.scopes.remove("im:read")
    slack.say("help", "D1")
    with slack.unheard():
        missed = [slack.say(LEDGER, "D1"), slack.say(LEDGER)]
    come_back(slack)
    assert all(slack.thread(message["ts"]) for message in missed)


def test_a_channel_that_fails_is_read_again_and_one_that_is_refused_is_not(slack):
    with slack.unheard():
        pastes = [slack.say(LEDGER, channel) for channel in ("C1", "C2", "C3")]
    slack.fail("conversations.history", Fault(status=503))
    received = Received(slack.library.db)
    before = received.complete_until()
    come_back(slack)
    assert answered(slack) == [paste["ts"] for paste in pastes[1:]]
    assert received.complete_until() == before
    slack.fail("conversations.history", Fault("channel_not_found"))
    come_back(slack)
    assert answered(slack) == [paste["ts"] for paste in pastes]
    assert received.complete_until() > before


@pytest.mark.parametrize(
    "fault",
    [
        Fault("unknown_method"),
        Fault("missing_scope"),
        Fault("not found", 404),
        Fault(status=500),
        Fault(status=0),
    ],
)
def test_channels_that_it_has_seen_are_read_however_listing_fails(slack, fault):
    slack.say("good morning")
    slack.command("mode auto", "C2")
    Received(slack.library.db).expire(time.time() + HOUR)
    with slack.unheard():
        missed = [slack.say(LEDGER), slack.mention(BEACON, "C2")]
    slack.fail("users.conversations", fault, fault)
    come_back(slack)
    assert answered(slack) == [message["ts"] for message in missed]


def test_a_thread_that_cannot_be_read_costs_no_other_message(slack):
    with slack.unheard():
        slack.say("on it", thread_ts=slack.say("the console is slow")["ts"])
        later = slack.say(LEDGER)
    slack.fail("conversations.replies", Fault("thread_not_found"))
    come_back(slack)
    assert answered(slack) == [later["ts"]]


def test_failed_attempts_are_ever_further_apart_but_a_reconnection_does_not_wait(slack):
    slack.say("good morning")
    slack.fail("conversations.history", *[Fault(status=503)] * 9)
    catch_up, began = CatchUp(slack.bot, slack.library, lambda: True), time.monotonic()
    slack.bot.missed.set()
    for second in range(0, 500, 10):
        with patch("time.monotonic", return_value=began + second):
            catch_up.step()
    assert len(slack.called("conversations.history")) == 4  # after 0, 1, 3 and 7 minutes
    slack.bot.missed.set()
    catch_up.step()
    assert len(slack.called("conversations.history")) == 5


def test_calls_are_paced_and_wait_for_retry_after(slack, monkeypatch):
    sleeps = []
    monkeypatch.setattr(history.time, "sleep", sleeps.append)
    slack.fail("conversations.history", rate_limit(7))
    reader = history.History(slack.bot.client)
    for _ in range(39):
        reader.posts("C1", 0, 1)
    assert sleeps == [7]
    reader.posts("C1", 0, 1)
    assert 0 < sleeps[1] <= 60


def test_the_heartbeat_stands_still_while_disconnected(slack):
    received = Received(slack.library.db)
    before = received.complete_until()
    CatchUp(slack.bot, slack.library, lambda: False).step()
    assert (received.complete_until(), slack.bot.missed.is_set()) == (before, True)
    come_back(slack)
    assert received.complete_until() > before


@pytest.mark.parametrize("stripped", [set(), {"blocks"}])
def test_its_own_digest_in_the_history_stops_nothing(slack, stripped):
    slack.stripped = stripped
    Outbox(slack.library.db).add("digest:1", "C1", notice_message(LEDGER))
    slack.settle()
    with slack.unheard():
        missed = slack.say(BEACON)
    come_back(slack)
    assert [post.get("thread_ts") for post in slack.posts] == [None, missed["ts"]]


def test_no_missed_message_of_a_busy_channel_or_thread_is_cut_off(slack, monkeypatch):
    monkeypatch.setattr(history, "_ENOUGH_POSTS", 15)
    with slack.unheard():
        slack.clock_offset = -30 * HOUR
        for _ in range(50):
            slack.say("old talk")
        slack.clock_offset = 0
        first = slack.say(LEDGER)
        talk = [slack.say("talk") for _ in range(20)][-1]
        for text in ["talk"] * 20 + [BEACON]:
            slack.say(text, thread_ts=talk["ts"])
        last = slack.say(BEACON)
    come_back(slack)
    assert answered(slack) == [first["ts"], talk["ts"], last["ts"]]
    assert len(slack.called("conversations.history")) == 2


@pytest.mark.parametrize("error", [-1000 * HOUR, 3 * HOUR, 9000 * HOUR])
def test_a_start_with_a_wrong_clock_loses_nothing(slack, error):
    with slack.unheard():
        missed = slack.say(LEDGER)
    with patch("time.time", return_value=time.time() + error):
        come_back(slack)
    assert answered(slack) == [missed["ts"]]
    assert Received(slack.library.db).complete_until() == pytest.approx(time.time(), abs=60)


def test_a_heartbeat_in_the_future_is_not_believed(slack):
    Received(slack.library.db).write_heartbeat(time.time() + 9000 * HOUR)
    with slack.unheard():
        missed = slack.say(LEDGER)
    come_back(slack)
    assert answered(slack) == [missed["ts"]]


def test_a_reply_that_a_wrong_clock_postponed_is_posted(slack):
    slack.fail("chat.postMessage", rate_limit())
    with patch("time.time", return_value=time.time() + 9000 * HOUR):
        slack.say(LEDGER)
    slack.settle()
    assert len(slack.posts) == 1
