"""Each fault is injected into a real process, and each paste must still get exactly one reply."""

import subprocess
import sys
import threading
from collections import Counter

import httpx

from bot.state.inbox import Inbox
from bot.state.outbox import Outbox
from knowledge.database.connection import writing
from tests.support.slack.api import Fault, eventually, lost_response, rate_limit
from tests.support.slack.examples import BEACON, LEDGER
from tests.support.slack.limits import shown

POST = "chat.postMessage"
POISONED_MATCHER = """
import os, time
from knowledge.match.matcher import Matcher
match = Matcher.match
def poisoned(self, paste, *rest, **options):
    text = repr(paste)
    if "hemlock" in text:
        raise ValueError("a line\\nand another, with password=hunter2hunter2")
    if "cyanide" in text:
        while not os.path.exists(os.environ["KNOWNBUG_DB"] + ".die"):
            time.sleep(0.01)
        os._exit(9)
    return match(self, paste, *rest, **options)
Matcher.match = poisoned
"""


def burst(slack, size):
    return [
        slack.say(f"{LEDGER}\n{'healthy line ' * 200}", channel=f"C{number % 4}") for number in range(size)
    ]


def assert_one_reply_each(slack, db, pastes):
    eventually(lambda: not (slack.unacknowledged or Inbox(db).pending() or Outbox(db).pending()), seconds=180)
    assert Counter(post["thread_ts"] for post in slack.posts) == Counter(paste["ts"] for paste in pastes)


def test_rate_limits_server_errors_and_lost_responses(slack, start, db):
    slack.fail(
        POST, rate_limit(), Fault(status=500), lost_response(), Fault(status=503, takes_effect=True), Fault()
    )
    slack.fail("conversations.replies", rate_limit(), Fault(status=502))
    server = start().ready()
    assert_one_reply_each(slack, db, burst(slack, 12))
    assert not any(slack.faults.values())
    assert "ERROR" not in server.log  # each is one warning


def test_a_permanent_error_is_not_retried_and_blocks_nothing(slack, start, db):
    slack.channels["C9"] = {"is_archived": True}
    server = start().ready()
    slack.say(LEDGER, channel="C9")
    assert_one_reply_each(slack, db, [slack.say(LEDGER)])
    assert len(slack.called(POST)) == 2
    assert "is_archived" in server.log


def test_a_dropped_socket_and_a_requested_refresh(slack, start, db):
    server = start().ready()
    eventually(lambda: slack.connections)
    may_reconnect = threading.Event()
    slack.fail("apps.connections.open", Fault(status=500, meanwhile=lambda: may_reconnect.wait(60)))
    pastes = burst(slack, 10)
    slack.drop_connection()
    pastes += burst(slack, 10)
    eventually(lambda: httpx.get(f"{server.url}/healthz").status_code == 503)
    may_reconnect.set()
    assert_one_reply_each(slack, db, pastes)

    slack.send({"type": "disconnect", "reason": "refresh_requested"})
    pastes += burst(slack, 5)
    eventually(lambda: slack.connections == 3)
    assert_one_reply_each(slack, db, pastes + burst(slack, 5))
    assert server.health()["slack_connected"]


def test_an_odd_frame_costs_neither_the_connection_nor_a_message(slack, start, db):
    server = start().ready()
    eventually(lambda: slack.connections)
    slack.send([])
    slack.send({"type": "events_api", "envelope_id": "empty"})
    assert_one_reply_each(slack, db, [slack.say(f"{LEDGER} \ud83d")])
    assert slack.connections == 1
    assert "Traceback" not in server.log


def test_kill_and_terminate_in_a_burst_of_200(slack, start, db):
    first = start().ready()
    pastes = burst(slack, 20)
    assert_one_reply_each(slack, db, pastes)
    # The worst moment: Slack has taken a post, and the bot has not heard so.
    slack.fail(POST, lost_response(meanwhile=first.kill))
    pastes += burst(slack, 200)
    eventually(lambda: first.process.poll() is not None)

    second = start().ready()
    assert "OCPBUGS-202" in shown(slack.command(BEACON))
    eventually(lambda: len(slack.posts) > 50)
    second.process.terminate()
    assert second.process.wait(60) == 0

    third = start().ready()
    assert_one_reply_each(slack, db, pastes)
    assert "found posted" in second.log + third.log
    assert "ERROR" not in first.log + second.log + third.log


def test_a_message_that_crashes_the_matcher_or_the_process_does_not_block_the_rest(
    slack, start, db, tmp_path
):
    server = start(POISONED_MATCHER).ready()
    slack.say("error: hemlock failed")
    pastes = [slack.say(LEDGER)]
    assert_one_reply_each(slack, db, pastes)
    (line,) = (line for line in server.log.splitlines() if "ERROR" in line)
    assert "ValueError: a line and another" in line
    assert "hunter2" not in line

    slack.say("error: cyanide failed")
    pastes.append(slack.say(LEDGER))
    eventually(lambda: not slack.unacknowledged)
    (tmp_path / "knownbug.db.die").touch()
    for _ in range(4):
        assert server.process.wait(60) == 9
        server = start(POISONED_MATCHER)
    assert_one_reply_each(slack, db, pastes)


def test_a_slow_download_holds_up_only_its_own_thread(slack, start, db):
    start("from bot.slack import files; files._TIMEOUT_SECONDS = files._ALL_FILES_SECONDS = 300").ready()
    may_arrive = threading.Event()
    slack.files["log"] = LEDGER.encode()
    slack.fail("/files/log", Fault(status=503, meanwhile=lambda: may_arrive.wait(120)))
    snippet = slack.say("", subtype="file_share", files=[slack.file("log")])
    slack.say(LEDGER, thread_ts=snippet["ts"], user="U2")
    paste = slack.say(BEACON)
    eventually(lambda: slack.thread(paste["ts"]))
    assert not slack.thread(snippet["ts"])
    may_arrive.set()
    assert_one_reply_each(slack, db, [snippet, paste])


def test_a_command_is_acknowledged_while_a_burst_waits_for_the_database(slack, start, db):
    server = start().ready()
    eventually(lambda: slack.connections)
    with writing(db):
        pastes = burst(slack, 50)
        assert "Indexed" in shown(slack.command("status"))
        eventually(lambda: len(slack.unacknowledged) == len(pastes))  # recorded first, acknowledged after
    assert_one_reply_each(slack, db, pastes)
    assert "locked" not in server.log


def test_an_import_by_another_process_disturbs_nobody(slack, start, db, tmp_path):
    entries = tmp_path / "many.yaml"
    entries.write_text(
        "".join(
            f"- {{id: X-{n}, title: Fault {n}, errors: [widget{n} failed to start]}}\n" for n in range(1500)
        )
    )
    server = start().ready()
    importing = subprocess.Popen(
        [sys.executable, "-c", "from bot.cli import main; main()", "import", entries]
    )
    pastes = []
    while importing.poll() is None:
        pastes.append(slack.say(LEDGER))
        assert "OCPBUGS-202" in shown(slack.command(BEACON))
    assert importing.returncode == 0
    assert_one_reply_each(slack, db, pastes)
    assert "locked" not in server.log
