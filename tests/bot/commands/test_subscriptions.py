import pytest
from sqlite_utils import Database

from bot.state.subscriptions import EVERY_DAY, Subscriptions
from migrations import m004_jobs, m010_digest_days
from tests.support.slack.api import Fault


@pytest.mark.parametrize(
    ("words", "understood"),
    [
        ("daily 09:00 UTC", "daily at 09:00 UTC"),
        ("daily", "daily at 09:00 Asia/Kolkata"),
        ("weekly mon 4.16 etcd", "weekly on Monday at 09:00 Asia/Kolkata, for 4.16 etcd"),
        ("Weekly on Fridays at 5:30pm europe/berlin", "weekly on Friday at 17:30 Europe/Berlin"),
        ("weekly", "weekly on Monday at 09:00 Asia/Kolkata"),
        ("daily 0:00 utc 4.18.z, 4.16.3 OVN", "daily at 00:00 UTC, for 4.16 4.18 ovn"),
        ("mon,thu 9 pm Berlin", "weekly on Monday and Thursday at 21:00 Europe/Berlin"),
        ("weekdays", "on weekdays (Monday to Friday) at 09:00 Asia/Kolkata"),
        ("daily 12am", "daily at 00:00 Asia/Kolkata"),
        ("4.10 ceph mon", "daily at 09:00 Asia/Kolkata, for 4.10 ceph mon"),
        ("daily http 503 <!here>", "daily at 09:00 Asia/Kolkata, for http 503 &lt;!here&gt;"),
    ],
)
def test_subscribing(site, words, understood):
    site.slack.users["U1"] = {"tz": "Asia/Kolkata"}
    assert site.command(f"subscribe {words}").startswith(f"Subscribed: {understood}.")
    assert site.command("subscriptions").startswith(f"1: {understood}. Next: ")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("", "Say how often"),
        ("dialy 09:00", "daily or weekly"),
        ("hourly", "daily or weekly"),
        ("daily 25:00", "not a time of day"),
        ("daily 9:5", "not a time of day"),
        ("daily mon", "no weekday"),
        ("daily 09:00 Europe/Berlni", "`Europe/Berlin`"),
        ("daily 09:00 Mars/Olympus", "not a time zone"),
        ("daily 09:00 IST", "not a time zone"),
        ("daily 09:00 UTC+2", "not a time zone"),
        ("daily" + " word" * 50, "too long"),
    ],
)
def test_a_mistake_gets_advice_and_subscribes_nothing(site, words, advice):
    assert advice in site.command(f"subscribe {words}")
    assert "no subscriptions" in site.command("subscriptions")


@pytest.mark.parametrize(
    "text",
    [
        "subscribe fails with 403",
        "subscriptions stuck in UpgradePending",
        "unsubscribe hangs",
        "digest mismatch",
        "etcd",
    ],
)
def test_other_words_are_a_search(site, text):
    assert site.command(text) is None


def test_subscribing_again_moves_the_time(site):
    site.command("subscribe daily 09:00")
    assert "updated" in site.command("subscribe daily 10:00")
    assert "updated" in site.command("subscribe weekdays")
    assert len(site.command("subscriptions").splitlines()) == 1


def test_subscriptions_from_before_there_were_several_days_keep_theirs():
    db = Database(memory=True)
    m004_jobs.migrate(db)
    row = {"channel": "C1", "time": "09:00", "zone": "UTC", "streams": "", "keywords": "", "cursor": 0}
    db["subscriptions"].insert_all(row | {"due": "2026-01-01", "weekday": day} for day in (None, 0, 6))
    m010_digest_days.migrate(db)
    assert [one.timing.days for one in Subscriptions(db).all()] == [EVERY_DAY, {0}, {6}]


def test_a_clusters_name_is_not_taken_for_a_time_zone(site):
    site.run("cluster", "add", "berlin", "--version", "4.16.3")
    assert "at 09:00 Asia/Tokyo, for berlin." in site.command("subscribe daily 9 Berlin Tokyo")


def test_unsubscribing_takes_one_or_all_and_only_in_its_channel(site):
    for words in ("daily", "weekly 4.16", "weekly etcd", "weekly ovn"):
        site.command(f"subscribe {words}")
    assert "no such subscription" in site.command("unsubscribe 1", channel="C2")
    assert site.command("unsubscribe 1") == "Unsubscribed: daily at 09:00 UTC."
    assert site.command("unsubscribe etcd").count("Unsubscribed") == 1
    assert site.command("unsubscribe").count("Unsubscribed") == 2
    assert "no subscriptions" in site.command("subscriptions")


@pytest.mark.parametrize(
    ("channel", "faults", "answer"),
    [
        ({"is_member": False}, {}, "/invite"),
        ({"is_archived": True}, {}, "archived"),
        ({}, {"conversations.info": "channel_not_found"}, "/invite"),
        (
            {},
            {"conversations.info": "missing_scope", "conversations.history": "channel_not_found"},
            "/invite",
        ),
        ({}, {"conversations.info": "missing_scope"}, "Subscribed"),
        ({}, {"users.info": "missing_scope"}, "09:00 UTC"),
    ],
)
def test_slack_is_asked_whether_the_bot_can_post(site, channel, faults, answer):
    site.slack.channels["C1"] = channel
    for method, error in faults.items():
        site.slack.fail(method, Fault(error))
    reply = site.command("subscribe daily")
    assert answer in reply
    assert reply.startswith("Subscribed") == site.command("subscriptions").startswith("1:")


def test_only_editors_change_subscriptions(site):
    site.configure(slack={"editors": ["U1"]})
    site.command("subscribe daily")
    assert "editors" in site.command("subscribe weekly", user="U2")
    assert "editors" in site.command("unsubscribe", user="U2")
    assert len(site.command("subscriptions", user="U2").splitlines()) == 1
