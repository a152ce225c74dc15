"""`knownbug serve` as a real process, from start to stop."""

import json
import re
import socket
import time
from urllib.parse import urlencode

import httpx
import pytest
from slack_sdk.signature import SignatureVerifier

from tests.support.slack import payloads
from tests.support.slack.api import eventually
from tests.support.slack.examples import LEDGER
from tests.support.slack.limits import shown

PANIC = """Observed a panic: "invalid memory address or nil pointer dereference" (runtime error: invalid memory address or nil pointer dereference)
goroutine 412 [running]:
k8s.io/legacy-cloud-providers/openstack.(*Instances).InstanceExistsByProviderID(0x0, {0x5a1b2c0, 0xc000134008})
\t/build/vendor/k8s.io/legacy-cloud-providers/openstack/openstack_instances.go:181 +0x4d
k8s.io/cloud-provider/controllers/nodelifecycle.ensureNodeExistsByProviderID({0x5a1b2c0, 0xc000134008})
\t/build/vendor/k8s.io/cloud-provider/controllers/nodelifecycle/node_lifecycle_controller.go:240 +0x1b2
"""


def test_a_paste_some_talk_and_a_command(slack, start):
    server = start().ready()
    talk = slack.say("we are moving to 4.9.31 on Friday")
    paste = slack.say(f"4.9.31 here:\n```{PANIC}```")
    reply = shown(*eventually(lambda: slack.thread(paste["ts"])))
    for words in ("BZ#2102383", "4.9.31 is affected", "RHSA-2022:7399"):
        assert words in reply
        assert words in shown(slack.command("4.9.31 openstack"))
    assert slack.thread(talk["ts"]) == []
    eventually(lambda: not slack.unacknowledged)

    assert server.health().items() >= {"status": "ok", "slack_connected": True, "jobs_current": True}.items()
    metrics = server.get("/metrics")
    assert 'knownbug_verdicts_total{verdict="match"} 1.0' in metrics
    for name in ("questions_total 5.0", "corrections_total 0.0", "latency_seconds_count", "job_age_seconds"):
        assert f"knownbug_{name}" in metrics
    assert httpx.post(f"{server.url}/slack/events").status_code == 404

    server.process.terminate()
    assert server.process.wait(60) == 0
    assert all(re.match(r"\d{4}-\d\d-\d\dT\S+Z INFO \S+ ", line) for line in server.log.splitlines()), (
        server.log
    )


def test_http_mode_takes_signed_requests_only(slack, start):
    server = start(SLACK_APP_TOKEN="", SLACK_SIGNING_SECRET="shh").ready()

    def post(body, secret="shh", age=0, kind="application/json", **headers):
        timestamp = str(int(time.time()) - age)
        signature = SignatureVerifier(secret).generate_signature(timestamp=timestamp, body=body)
        signed = {
            "X-Slack-Request-Timestamp": timestamp,
            "X-Slack-Signature": signature,
            "Content-Type": kind,
        }
        return httpx.post(f"{server.url}/slack/events", content=body, headers=signed | headers, timeout=60)

    def event(ts):
        return json.dumps(payloads.event(payloads.message(payloads.typed(LEDGER), ts, "C1", "U1")))

    assert post(event("1.1"), secret="other").status_code == 401
    assert post(event("1.2"), age=600).status_code == 401
    assert post(event("1.3"), **{"X-Slack-Request-Timestamp": "soon"}).status_code == 401
    assert post("{not json").status_code == 400
    assert "c4" in post(json.dumps({"type": "url_verification", "challenge": "c4"})).text
    assert post(event("1.4")).status_code == 200
    command = urlencode(payloads.command("4.14.3", "C1", "U1", slack.response_url()))
    assert post(command, kind="application/x-www-form-urlencoded").status_code == 200
    eventually(lambda: slack.posts and slack.responses)
    assert [post["thread_ts"] for post in slack.posts] == ["1.4"]
    assert server.health()["slack_connected"]


@pytest.mark.parametrize(
    ("changes", "wanted"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN is not set.*OAuth & Permissions"),
        ({"SLACK_APP_TOKEN": ""}, "SLACK_APP_TOKEN is not set.*App-Level Tokens.*SLACK_SIGNING_SECRET"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong"}, r"rejected SLACK_BOT_TOKEN \(invalid_auth\).*api.slack.com/apps"),
        ({"SLACK_APP_TOKEN": "xapp-wrong"}, r"rejected SLACK_APP_TOKEN \(invalid_auth\).*connections:write"),
        ({"PORT": "eighty"}, "PORT must be a number"),
    ],
)
def test_what_keeps_it_from_starting_is_named(start, changes, wanted):
    server = start(**changes)
    assert server.process.wait(60) == 1
    assert re.search(wanted, server.log, re.DOTALL)
    assert "Traceback" not in server.log
    assert "-wrong" not in server.log


def test_a_port_in_use_is_named(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = start(PORT=str(taken.getsockname()[1]))
        assert server.process.wait(60) == 1
    assert "Cannot listen on port" in server.log


def test_a_second_server_on_the_database_refuses_to_start(start):
    first = start().ready()
    second = start()
    assert second.process.wait(60) == 1
    assert "already running" in second.log
    assert first.process.poll() is None
