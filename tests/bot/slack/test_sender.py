import threading
import time

import pytest

from bot.render.slack import notice_message
from bot.slack.client import web_client
from bot.slack.sender import Sender
from bot.state.outbox import Outbox
from knowledge.database.connection import connect
from tests.support.slack.api import Fault, SlackApi, lost_response, rate_limit

POST = "chat.postMessage"


@pytest.fixture
def slack(monkeypatch):
    with SlackApi() as api:
        for name, value in api.environment.items():
            monkeypatch.setenv(name, value)
        yield api


@pytest.fixture
def outbox(db):
    return Outbox(db)


@pytest.fixture
def send(db, slack):
    """Sends what is due; with `later`, as if every wait were over."""
    sender = Sender(db, web_client())

    def run(later=False):
        if later:
            db.execute("UPDATE outbox SET due = 0")
        while sender.send_next():
            pass

    return run


def texts(slack):
    return [post["text"] for post in slack.posts]


def test_a_key_is_posted_once_and_its_text_then_dropped(db, slack, outbox, send):
    assert outbox.add("k", "C1", notice_message("hello"), "1.1")
    send()
    assert not outbox.add("k", "C1", notice_message("hello"), "1.1")
    send()
    assert texts(slack) == ["hello"]
    assert slack.posts[0]["unfurl_links"] is False
    assert outbox.is_sent("k")
    assert "hello" not in str(list(db["outbox"].rows))


@pytest.mark.parametrize("thread_ts", [None, "1.1"])
@pytest.mark.parametrize("stripped", [set(), {"metadata"}, {"metadata", "blocks"}])
@pytest.mark.parametrize(
    "fault", [lost_response(), Fault(status=500), Fault(status=502, takes_effect=True), Fault()]
)
def test_an_unsure_post_appears_once(slack, outbox, send, thread_ts, stripped, fault):
    slack.stripped = stripped
    outbox.add("first", "C1", notice_message("same"), thread_ts)
    send()
    slack.fail(POST, fault)
    outbox.add("second", "C1", notice_message("same"), thread_ts)
    send()
    slack.messages += [
        {"channel": "C1", "ts": slack.new_ts(), "thread_ts": thread_ts, "text": "talk"} for _ in range(40)
    ]
    send(later=True)
    assert texts(slack) == ["same", "same"]
    assert outbox.pending() == 0


def test_a_failed_search_is_repeated_rather_than_guessed(slack, outbox, send):
    slack.fail(POST, lost_response())
    slack.fail("conversations.replies", rate_limit(60), Fault(status=503))
    outbox.add("k", "C1", notice_message("hello"), "1.1")
    for _ in range(4):
        send(later=True)
    assert (texts(slack), outbox.pending()) == (["hello"], 0)


def test_without_the_scope_to_search_it_posts_again(slack, outbox, send):
    slack.fail(POST, Fault(status=500))
    slack.fail("conversations.replies", Fault("missing_scope"))
    outbox.add("k", "C1", notice_message("hello"), "1.1")
    send()
    send(later=True)
    assert texts(slack) == ["hello"]


def test_a_rate_limit_holds_only_its_channel_for_as_long_as_slack_says(db, slack, outbox, send):
    slack.fail(POST, rate_limit(600))
    for key, channel in (("a", "C1"), ("b", "C1"), ("c", "C2")):
        outbox.add(key, channel, notice_message(key))
    started = time.time()
    send()
    assert texts(slack) == ["c"]
    assert db.execute("SELECT max(due) FROM outbox").fetchone()[0] >= started + 600
    send(later=True)
    assert texts(slack) == ["c", "a", "b"]
    assert not slack.called("conversations.history")


@pytest.mark.parametrize("error", ["not_in_channel", "channel_not_found", "is_archived", "invalid_blocks"])
def test_a_permanent_error_is_not_retried(slack, outbox, send, error):
    slack.fail(POST, Fault(error))
    outbox.add("k", "C1", notice_message("hello"))
    send()
    send(later=True)
    assert (len(slack.called(POST)), outbox.failure("k")) == (1, error)


def test_a_message_waits_for_a_new_token(slack, outbox, send):
    slack.fail(POST, Fault("token_revoked"))
    outbox.add("k", "C1", notice_message("hello"))
    send()
    assert outbox.failure("k") is None
    send(later=True)
    assert texts(slack) == ["hello"]


@pytest.mark.parametrize("faults", [[], [lost_response()], [rate_limit(60)]])
def test_a_revision_replaces_the_post(slack, outbox, send, faults):
    slack.fail(POST, *faults)
    outbox.add("k", "C1", notice_message("old"), "1.1")
    send()
    outbox.revise("k", notice_message("new"))
    send(later=True)
    assert texts(slack) == ["new"]


def test_two_senders_share_the_work_without_doubling(tmp_path, slack, outbox):
    for number in range(30):
        outbox.add(str(number), "C1", notice_message(str(number)))

    def drain():
        with connect(tmp_path / "knownbug.db") as own:
            Sender(own, web_client()).drain()

    senders = [threading.Thread(target=drain) for _ in range(2)]
    for sender in senders:
        sender.start()
    for sender in senders:
        sender.join()
    assert texts(slack) == [str(number) for number in range(30)]


def test_the_token_does_not_follow_a_redirect(slack, outbox, send):
    with SlackApi() as elsewhere:
        met = []
        elsewhere.fail("/moved", Fault(meanwhile=lambda: met.append(True)))
        slack.fail(POST, Fault(status=302, headers={"Location": f"{elsewhere.url}/moved"}))
        outbox.add("k", "C1", notice_message("hello"))
        send()
        assert met
        assert elsewhere.authorizations == []
