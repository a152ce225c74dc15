import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from bot import config
from bot.jobs.digests import queue_digests
from bot.settings import open_library
from bot.state.channels import Channels
from bot.state.replies import Replies, Reply
from bot.state.subscriptions import Subscriptions
from knowledge.formats.outcomes import Found
from knowledge.model.answer import Verdict
from knowledge.model.facts import Facts, Fix
from knowledge.model.records import Authority, Release, Report, Source
from tests.support.services.public import Docs, UpdateService, days_ago
from tests.support.services.site import members_only
from tests.support.services.trackers import Bugzilla
from tests.support.slack.api import Fault, lost_response

RELEASES = {
    "4.15.9": "RHBA-2025:0159",
    "4.16.3": "RHBA-2025:0163",
    "4.16.4": "RHBA-2025:0164",
    "4.17.0": "RHSA-2025:0170",
}


@pytest.fixture(autouse=True)
def subscribed(site):
    store(
        site,
        *(Release(v, Authority.UPDATE_SERVICE, e, shipped=True) for v, e in RELEASES.items()),
        news=False,
    )
    site.command("subscribe daily 09:00 UTC")


def store(site, *records, news=True):
    site.library.ingest([Found(record, "test") for record in records], feed="test", news=news)


def bug(number, *versions, title="", **fields):
    stated = Facts(openshift=True, fixes=tuple(map(Fix, versions)))
    return Report(Source.JIRA, f"OCPBUGS-{number}", title=title or f"Fault {number}", stated=stated, **fields)


def ask_about(site, number, channel="C1", **fields):
    found = site.library.bugs.find(f"OCPBUGS-{number}")
    thread = site.slack.new_ts()
    reply = Reply(
        thread,
        channel,
        thread,
        Verdict.MATCH,
        time.time(),
        bugs=(found.keys,),
        fixes=found.facts.fixes,
        **fields,
    )
    Replies(site.library.db).put(reply)
    return thread


def numbers(text):
    return [int(number) for number in re.findall(r"OCPBUGS-(\d+)[> ]", text)]


def tick(site, moment):
    return queue_digests(site.library, config.load(), moment, members_only, due_only=True)


def test_nothing_new_means_no_post(site):
    store(site, bug(1, "4.16.3"), news=False)
    store(site, bug(1, "4.16.3", title="Reworded"), bug(2))
    site.run("reindex")
    assert site.send() == []


def test_a_digest_goes_by_release_with_what_the_channel_asked_about_first(site):
    store(site, bug(3, "4.14.2"), bug(4, "4.14.2"), news=False)
    ask_about(site, 3)
    ask_about(site, 4, channel="C2")
    store(site, bug(1, "4.15.9"), bug(2, "4.16.3", "4.15.9", title="Ping <!channel>"))
    store(site, bug(3, "4.14.2", "4.15.9"), bug(4, "4.14.2", "4.16.4"))
    (digest,) = site.send()
    assert re.sub(r"<https[^|]*\|([^>]*)>", r"\1", digest).splitlines() == [
        "*4 bugs fixed since the last digest*",
        "*Asked about in this channel*",
        "• OCPBUGS-3 Fault 3 (fixed in 4.15.9)",
        "*4.16.4 (RHBA-2025:0164)* · 1 fix",
        "• OCPBUGS-4 Fault 4",
        "*4.16.3 (RHBA-2025:0163)* · 1 fix",
        "• OCPBUGS-2 Ping &lt;!channel&gt; (also in 4.15.9)",
        "*4.15.9 (RHBA-2025:0159)* · 3 fixes",
        "• OCPBUGS-1 Fault 1",
    ]
    assert site.send() == []


def test_a_backport_with_its_own_id_is_listed_once_and_a_second_source_repeats_nothing(site):
    store(site, bug(1, "4.16.3"), bug(2, "4.15.9", aliases=("OCPBUGS-1",)))
    assert len(numbers(*site.send())) == 1
    store(site, Report(Source.RELEASE_NOTES, "OCPBUGS-1", title="Note", stated=bug(1, "4.16.3").stated))
    assert site.send() == []


def test_a_long_digest_fits_and_counts_the_rest(site):
    store(site, *(bug(n, "4.16.3", title="A&B " * 100) for n in range(200)), bug(900, "4.15.9"))
    (digest,) = site.send()
    assert 900 in numbers(digest)
    assert f"_{201 - len(numbers(digest))} more bugs" in digest
    assert site.send() == []


def test_many_releases_fit_and_crowd_out_no_fix(site):
    store(
        site, *(Release(f"4.18.{n}", Authority.UPDATE_SERVICE, f"RHBA-2025:{5000 + n}") for n in range(1, 91))
    )
    store(site, bug(1, "4.15.9"))
    (digest,) = site.send()
    assert (numbers(digest), "And 71 more releases" in digest) == ([1], True)


def test_a_streams_first_release_is_a_count_and_the_few_that_matter(site):
    store(site, bug(7, "4.14.2"), news=False)
    ask_about(site, 7)
    site.command("subscribe daily etcd", channel="C2")
    store(
        site,
        *(bug(n, "4.17.0", title="etcd stalls" if n < 130 else "") for n in range(100, 400)),
        bug(7, "4.14.2", "4.17.0"),
    )
    everything, etcd = site.send()
    assert (numbers(everything), "301 fixes" in everything) == ([7], True)
    assert (len(numbers(etcd)), "30 fixes" in etcd) == (10, True)


def test_each_subscription_gets_what_it_asked_for_from_when_it_began(site):
    store(site, bug(9, "4.16.3", title="etcd was slow"))
    site.command("subscribe weekly mon 4.16 etcd", channel="C2")
    store(site, bug(1, "4.16.3", title="etcd stalls"), bug(2, "4.15.9", title="etcd leaks"), bug(3, "4.16.3"))
    assert [sorted(numbers(digest)) for digest in site.send()] == [[1, 2, 3, 9], [1]]


def test_a_fix_that_shipped_long_ago_is_not_new(site):
    store(site, Release("4.12.1", Authority.RELEASE_TABLE, date=days_ago(200)), bug(1, "4.12.1"))
    assert site.send() == []


def test_a_release_is_announced_before_its_notes_and_its_fixes_follow(site):
    updates, docs = site.start(UpdateService()), site.start(Docs())
    updates.release("4.16.4", "RHBA-2025:0164")
    docs.publish("4.16.4", "RHBA-2025:0164", {1: "Previously, pruning stalled. With this release, it ends."})
    site.configure(docs.source, errata={"update_service": updates.url})
    site.run("sync")
    updates.release("4.16.5", "RHSA-2025:0165")
    site.run("refresh")
    (announcement,) = site.send()
    assert re.search(r"fixes follow.*\n• 4\.16\.5 .*RHSA-2025:0165", announcement)
    docs.publish(
        "4.16.5", "RHSA-2025:0165", {2: "Previously, the console was blank. With this release, it loads."}
    )
    site.run("sync")
    (digest,) = site.send()
    assert (numbers(digest), "new release" in digest) == ([2], False)


def test_a_fix_waits_for_one_refresh_and_reaches_its_streams_subscribers_when_placed(site):
    updates, bugzilla = site.start(UpdateService()), site.start(Bugzilla())
    updates.release("4.16.4", "RHBA-2025:0164")
    bugzilla.add(1001)
    site.configure(bugzilla.source, errata={"update_service": updates.url})
    site.command("subscribe daily 4.16", channel="C2")
    site.run("sync")
    bugzilla.ship(1001, "RHBA-2025:0165")
    site.run("sync")
    assert site.send() == []
    site.run("refresh")
    assert ["release not known yet" in digest for digest in site.send()] == [True]
    updates.release("4.16.5", "RHBA-2025:0165")
    site.run("refresh")
    assert ["BZ#1001" in digest for digest in site.send()] == [False, True]


def test_it_is_sent_when_due_once_however_late(site):
    store(site, bug(1, "4.16.3"))
    (due,) = (one.due for one in Subscriptions(site.library.db).all())
    assert tick(site, due - timedelta(minutes=1)) == 0
    assert tick(site, due + timedelta(days=3, hours=1)) == 1
    store(site, bug(2, "4.16.3"))
    assert tick(site, due + timedelta(days=3, hours=2)) == 0
    assert tick(site, due + timedelta(days=4)) == 1
    assert list(map(numbers, site.send())) == [[1], [2]]


def test_news_outlasts_a_long_outage_and_is_then_let_go(site):
    store(site, bug(1, "4.16.3"))
    assert tick(site, datetime.now(UTC) + timedelta(days=90)) == 1
    assert Subscriptions(site.library.db).all()[0].cursor == site.library.news.latest()


def test_processes_that_race_queue_one_digest(site):
    store(site, *(bug(number, "4.16.3") for number in range(20)))

    def race(_):
        with open_library() as library:
            return queue_digests(library, config.load(), datetime.now(UTC), members_only, due_only=False)

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(race, range(4))) == 1
    assert len(site.send()) == 1


def test_a_lost_reply_from_slack_posts_nothing_twice(site):
    store(site, bug(1, "4.16.3"))
    site.slack.fail("chat.postMessage", lost_response())
    assert len(site.send() + site.send()) == 1


def test_a_refused_digest_pauses_its_subscription_and_is_not_lost(site, caplog):
    site.command("subscribe daily", channel="C2")
    store(site, bug(1, "4.16.3"))
    site.slack.fail("chat.postMessage", Fault("not_in_channel"))
    assert "C1 is paused" in site.run("digest", "--send", fails=True)
    assert "subscription paused channel=C1 reason=not_in_channel" in caplog.text
    assert "Paused" in site.command("subscriptions")
    assert ([post["channel"] for post in site.slack.posts], site.send()) == (["C2"], [])
    site.command("subscribe daily")
    assert list(map(numbers, site.send())) == [[1]]


def test_without_a_token_the_digest_stays_queued(site, monkeypatch):
    store(site, bug(1, "4.16.3"))
    with monkeypatch.context() as patch:
        patch.delenv("SLACK_BOT_TOKEN")
        assert "SLACK_BOT_TOKEN" in site.run("digest", "--send", fails=True)
    assert len(site.send()) == 1


def test_previews_and_requests_consume_nothing(site):
    store(
        site,
        Release("4.16.2", Authority.RELEASE_TABLE, "RHBA-2025:0162", days_ago(5)),
        bug(2, "4.16.2"),
        news=False,
    )
    store(site, bug(1, "4.16.3", title="A & B \x1b[2J"))
    preview = site.run("digest")
    assert ("A & B" in preview, "\x1b" in preview, site.slack.posts) == (True, False, [])
    assert numbers(site.command("digest 7d")) == [1, 2]
    assert numbers(site.command("digest 2d")) == [1]
    assert site.command("digest 1w 4.15") == "No new fixes for 4.15 in the last week."
    assert list(map(numbers, site.send())) == [[1]]


class TestFollowUps:
    @pytest.fixture(autouse=True)
    def open_bug(self, site, subscribed):
        site.command("unsubscribe")
        store(site, bug(1))

    def test_the_first_fix_and_the_first_in_the_askers_stream_are_told_once(self, site):
        thread = ask_about(site, 1, version="4.15.2")
        told = []
        for versions in (["4.17.0"], ["4.17.0", "4.16.3"], ["4.17.0", "4.16.3", "4.15.9"]):
            store(site, bug(1, *versions))
            told.append([re.findall(r"RH\w+-\d+:\d+", text)[0] for text in site.send() + site.send()])
        assert told == [["RHSA-2025:0170"], [], ["RHBA-2025:0159"]]
        assert len(site.slack.thread(thread)) == 2

    def test_each_thread_hears_unless_the_match_was_wrong_the_bot_is_off_or_it_knew(self, site):
        threads = [ask_about(site, 1), ask_about(site, 1, "C2"), ask_about(site, 1, retracted=True)]
        threads.append(ask_about(site, 1, "C3"))
        Channels(site.library.db).set_mode("C3", "off")
        store(site, bug(2, "4.16.3", aliases=("OCPBUGS-1",)))
        threads.append(ask_about(site, 1, version="4.16.1"))
        site.send()
        assert [len(site.slack.thread(thread)) for thread in threads] == [1, 1, 0, 0, 0]

    def test_a_sources_first_import_is_no_news(self, site):
        ask_about(site, 1)
        store(site, bug(2, "4.16.3", aliases=("OCPBUGS-1",)), news=False)
        assert site.send() == []
