"""A real process comes back from downtime, from `kill -9`, from a full disk, and works beside a slow model."""

import gzip
import resource
import sys
from pathlib import Path

import pytest

from bot.state.inbox import Inbox
from tests.support.services.model import Model
from tests.support.slack import payloads
from tests.support.slack.api import eventually
from tests.support.slack.examples import BEACON, DESCRIBED, LEDGER
from tests.support.slack.limits import shown

STUCK_HANDLERS = """
import time
from bot.slack.interactions import Request
Request.tell = Request.replace = lambda *_: time.sleep(600)
"""
FULL_UNTIL_RESTART = """
import os, resource
from bot.serve import process
process._ROOM_CHECK_SECONDS = 0.1
if "HAS_STARTED" not in os.environ:
    os.environ["HAS_STARTED"] = "1"
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
"""
HELD_REBUILD = """
import os, time
from knowledge.library import Library
rebuild = Library.rebuild
def held(*arguments):
    while not os.path.exists(os.environ["KNOWNBUG_DB"] + ".go"):
        time.sleep(0.01)
    return rebuild(*arguments)
Library.rebuild = held
"""


def test_what_was_said_during_downtime_or_a_disconnection_is_answered(slack, start):
    first = start().ready()
    eventually(lambda: "caught up" in first.log)
    first.kill()
    with slack.unheard():
        missed = [slack.mention(LEDGER), slack.say(BEACON, "C2"), slack.say(LEDGER, "D1")]
    second = start().ready()
    eventually(lambda: len(slack.posts) == 3 and "caught up" in second.log)
    with slack.unheard():
        missed.append(slack.say(LEDGER, "C3"))
    slack.drop_connection()
    eventually(lambda: len(slack.posts) >= 4)
    assert sorted(post["thread_ts"] for post in slack.posts) == [message["ts"] for message in missed]


def test_acknowledged_commands_and_clicks_outlive_a_kill_while_their_response_url_does(slack, start, db):
    first = start(STUCK_HANDLERS).ready()
    slack.say(LEDGER)
    (reply,) = eventually(lambda: slack.posts)
    token = "ghp_" + "a1B2" * 9
    for _ in range(8):
        slack.deliver(payloads.command(f"{BEACON} {token}", "C1", "U1", slack.response_url()))
        slack.press("Details", reply)
    slack.deliver(payloads.command("status", "C1", "U1", slack.response_url()))
    eventually(lambda: not slack.unacknowledged and db.table("interactions").count == 17)
    first.kill()
    assert token not in str(list(db.table("interactions").rows))
    db.execute("""UPDATE interactions SET received = received - 1801 WHERE interaction LIKE '%"status"%'""")

    start().ready()
    eventually(lambda: not db.table("interactions").count)
    assert len({response["path"] for response in slack.responses}) == len(slack.responses) == 16
    assert sum("OCPBUGS-202" in shown(response) for response in slack.responses) == 8


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of a running process")
def test_a_full_disk_is_reported_leaves_lookups_and_loses_nothing(slack, start):
    server = start("from bot.slack import monitoring; monitoring._RECOVERY_SECONDS = 0").ready()
    eventually(lambda: "caught up" in server.log)
    _, unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # The log is a file too, and has to stay below the limit; a write-ahead log of one page does not.
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4000, unlimited))
    missed = [slack.mention(LEDGER), slack.say(BEACON)]
    assert "disk seems to be full" in shown(*eventually(lambda: slack.ephemerals))
    assert "OCPBUGS-101" in shown(slack.command(LEDGER))
    assert "could not save that" in shown(slack.command("mode off"))
    health = server.health()
    assert (health["status"], health["disk_ok"]) == ("degraded", False)
    assert "disk is full" in health["disk_problem"]
    assert "knownbug_disk_ok 0.0" in server.get("/metrics")
    assert "knownbug_failures_total 0.0" not in server.get("/metrics")
    assert server.log.count("disk is full") == 1

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    eventually(lambda: len(slack.posts) == 2 and server.health()["status"] == "ok")
    assert sorted(post["thread_ts"] for post in slack.posts) == [message["ts"] for message in missed]


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of a running process")
def test_a_start_on_a_full_disk_answers_lookups_and_carries_on_once_there_is_room(slack, start):
    server = start(FULL_UNTIL_RESTART).ready()
    assert "OCPBUGS-101" in shown(slack.command(LEDGER))
    missed = slack.mention(BEACON)
    assert server.health()["status"] == "degraded"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, resource.getrlimit(resource.RLIMIT_FSIZE))
    assert "OCPBUGS-202" in shown(*eventually(lambda: slack.thread(missed["ts"])))
    assert (server.process.poll(), server.log.count("restarting")) == (None, 1)


def test_a_stalled_model_holds_up_no_other_channel_and_no_command(slack, start, db, tmp_path):
    with Model() as model:
        model.choose("OCPBUGS-101")
        model.stalled = True
        config = tmp_path / "model.toml"
        config.write_text(f'[model]\nurl = "{model.url}"\nname = "stand-in"\ntimeout_seconds = 100\n')
        start(KNOWNBUG_CONFIG=str(config)).ready()
        for _ in range(6):
            slack.say(DESCRIBED)
        eventually(lambda: model.requests)
        model.stalled = False
        others = [slack.say(DESCRIBED, "C2"), slack.say("4.14.3", "C3")]
        assert "model chose" in shown(slack.command(DESCRIBED, "C4"))
        eventually(lambda: all(slack.thread(message["ts"]) for message in others))
        assert (len(slack.posts), Inbox(db).pending()) == (2, 6)


def test_it_answers_on_a_database_of_the_first_release_while_that_is_rebuilt(slack, start, tmp_path):
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress((Path(__file__).parents[2] / "formats/1.sqlite.gz").read_bytes()))
    server = start(HELD_REBUILD, KNOWNBUG_DB=str(old), KNOWNBUG_STARTER="0").ready()
    paste = slack.say("error: snapshot quiescing was vetoed by the guest freezer helper", "C8")
    assert "OCPBUGS-901" in shown(*eventually(lambda: slack.thread(paste["ts"])))
    assert server.health()["reports_to_rebuild"] > 0
    (tmp_path / "old.db.go").touch()
    eventually(lambda: "the index is rebuilt" in server.log)
    assert server.health()["reports_to_rebuild"] == 0
