"""Real processes, with stand-ins for Slack, Bugzilla and the errata services."""

import signal
import subprocess
import sys
import threading

import pytest

from tests.support.services.public import Csaf, UpdateService
from tests.support.services.site import words_of
from tests.support.services.trackers import Bugzilla
from tests.support.slack.api import eventually, lost_response
from tests.support.slack.server import Server
from tests.support.slack.workspace import Workspace

PANIC = """panic: widget ledger has no entry for shard "east-7": refusing to compact orphaned tombstones
goroutine 211 [running]:
example.test/widget-operator/pkg/ledger.(*Compactor).sweepTombstones(0xc000412a80)
	/go/src/example.test/widget-operator/pkg/ledger/compactor.go:188 +0x2f1
example.test/widget-operator/pkg/ledger.(*Compactor).reconcileShards(0xc000412a80)
	/go/src/example.test/widget-operator/pkg/ledger/compactor.go:97 +0x85"""


@pytest.fixture
def slack(site, monkeypatch):
    site.slack = site.start(Workspace())
    for name, value in site.slack.environment.items():
        monkeypatch.setenv(name, value)
    return site.slack


def serve(site):
    return site.start(Server({}, site.folder / "serve.log")).ready()


def digests(slack):
    return [words_of(post) for post in slack.posts if not post.get("thread_ts")]


def test_from_open_through_a_paste_to_one_digest_and_one_follow_up(site, slack):
    bugzilla, updates, csaf = site.start(Bugzilla()), site.start(UpdateService()), site.start(Csaf())
    bugzilla.add(1001, "Widget operator panics while compacting its ledger", PANIC)
    updates.release("4.16.3", "RHBA-2025:0163")
    site.configure(
        bugzilla.source | {"name": "bugs"}, errata={"update_service": updates.url, "advisories": csaf.url}
    )
    site.run("sync")
    server = serve(site)
    assert "Subscribed" in words_of(slack.command("subscribe daily 09:00 UTC"))
    thread = slack.say(f"We are on OpenShift 4.16.3:\n{PANIC}")["ts"]
    assert "BZ#1001" in str(eventually(lambda: slack.thread(thread)))
    assert site.send() == []

    bugzilla.ship(1001, "RHBA-2025:0164")
    site.run("sync")
    assert site.send() == []
    updates.release("4.16.4", "RHBA-2025:0164")
    csaf.publish("RHSA-2025:0164", "4.16.4", bugs=[1001])
    site.run("refresh")

    slack.fail("chat.postMessage", lost_response())
    command = [sys.executable, "-c", "from bot.cli import main; main()", "digest", "--send"]
    assert [sender.wait() for sender in [subprocess.Popen(command), subprocess.Popen(command)]] == [0, 0]
    server.kill()
    serve(site)
    assert site.send() == []
    (digest,) = digests(slack)
    _, follow_up = map(words_of, slack.thread(thread))
    for text in (digest, follow_up):
        assert all(part in text for part in ("BZ#1001", "4.16.4", "errata/RHSA-2025:0164"))
    assert "Asked about in this channel" in digest
    assert "sync bugs" in words_of(slack.command("status"))


def test_serve_sends_a_missed_digest_and_stops_during_a_download(site, slack):
    bugzilla, released = site.start(Bugzilla()), threading.Event()
    bugzilla.add(1001)
    site.configure(bugzilla.source, schedule={"sync_minutes": 0.001})
    site.run("sync")
    site.command("subscribe daily")
    bugzilla.ship(1001, "RHBA-2025:0164")
    site.run("sync")
    site.library.db.execute("UPDATE subscriptions SET due = '2025-01-01T09:00:00+00:00'")
    bugzilla.recover()
    bugzilla.fail("", lambda: released.wait(120) and None)
    server = serve(site)
    assert "BZ#1001" in eventually(lambda: bugzilla.requests and digests(slack))[0]
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(60) == 0
    assert "Traceback" not in server.log
    released.set()
