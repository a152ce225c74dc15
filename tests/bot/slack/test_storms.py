from bot.config import Slack
from bot.slack.sender import Sender
from bot.slack.socket_mode import RoundRobin
from bot.state.outbox import Outbox
from tests.support.slack.examples import BEACON, LEDGER
from tests.support.slack.limits import shown


def test_a_repeat_is_answered_three_times_a_period_whoever_posts_it(slack):
    for number in range(8):
        slack.say(LEDGER.replace("03:04", f"03:1{number}"), user=f"U{number}")
    assert ["only if you mention me" in shown(post) for post in slack.posts] == [False, False, True]
    for message in (slack.mention(LEDGER), slack.say(LEDGER, "C2"), slack.say(BEACON)):
        assert slack.thread(message["ts"])
    slack.library.db.execute("UPDATE replies SET created = created - 3601")
    assert slack.thread(slack.say(LEDGER)["ts"])


def test_a_repeated_version_counts_too_but_no_direct_message(slack):
    for _ in range(4):
        slack.say("4.14.3")
        slack.say(LEDGER, "D1")
    assert sorted(post["channel"] for post in slack.posts) == ["C1"] * 3 + ["D1"] * 4


def test_the_limit_can_be_lifted(slack):
    slack.configure(slack=Slack(repeat_period_minutes=0))
    for _ in range(5):
        slack.say(LEDGER)
    assert len(slack.posts) == 5


def test_editing_an_answered_paste_keeps_its_reply_in_a_storm(slack):
    paste = slack.say(LEDGER)
    for _ in range(3):
        slack.mention(LEDGER)
    slack.edit(paste, f"on 4.14.3: {LEDGER}")
    assert "4.14.3 is affected" in shown(slack.posts[0])


def test_a_script_that_repeats_a_secret_gets_few_warnings(slack):
    for _ in range(6):
        slack.say("deploying with ghp_" + "a1B2" * 9)
    slack.say("mine is ghp_" + "a1B2" * 9, user="U2")
    assert [note["user"] for note in slack.ephemerals] == ["U1", "U1", "U1", "U2"]


def test_workers_take_channels_in_turn(slack, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(slack, "settle", lambda: None)
        for channel in ["C2"] * 5 + ["C1", "C3"]:
            slack.mention(LEDGER, channel)
    for _ in range(3):
        slack.workers[0].work()
    decided = slack.library.db.execute("SELECT channel FROM outbox")
    assert sorted(channel for (channel,) in decided) == ["C1", "C2", "C3"]


def test_the_sender_takes_channels_in_turn_and_each_in_order(slack):
    for number, channel in enumerate(["C2"] * 4 + ["C1", "C3", "C1"]):
        Outbox(slack.library.db).add(f"key{number}", channel, {"text": str(number)})
    Sender(slack.library.db, slack.bot.client).drain()
    assert "".join(post["text"] for post in slack.posts) == "4056123"


def test_events_are_recorded_with_channels_in_turn_and_each_in_order():
    queue = RoundRobin()
    for item in ("a1", "a2", "a3", "b1", "c1", "b2"):
        queue.put(item[0], item)
    assert [queue.take() for _ in range(6)] == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_a_long_log_is_left_to_the_slow_workers(slack):
    slow = slack.workers.pop()
    log = slack.say("all is well\n" * 60 + LEDGER)
    assert slack.thread(slack.say(BEACON)["ts"])
    assert not slack.thread(log["ts"])
    slack.workers.append(slow)
    slack.settle()
    assert slack.thread(log["ts"])
