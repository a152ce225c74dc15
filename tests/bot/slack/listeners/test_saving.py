import sqlite3
from unittest.mock import patch

import pytest

from bot.config import Slack
from bot.slack.app import resume_interactions
from bot.state.interactions import Interactions
from tests.support.slack import payloads
from tests.support.slack.api import Fault
from tests.support.slack.examples import UNKNOWN
from tests.support.slack.limits import shown

SAVE = "save_known_issue"
PANIC = """panic: runtime error: invalid memory address or nil pointer dereference
goroutine 1 [running]:
example.com/harbour/pkg/gauge.(*MessageReader).calibrate(0x0)
\t/src/pkg/gauge/reader.go:41 +0x1d
example.com/harbour/pkg/tide.(*Table).Refresh(0xc0001)
\t/src/pkg/tide/table.go:77 +0x2e
"""


def filled(view):
    return {b["block_id"]: b["element"].get("initial_value") for b in view["blocks"] if b["type"] == "input"}


def submit(slack, user="U1", **entered):
    slack.deliver(payloads.submission(slack.views[-1], user, **entered))


def reply_to(slack, text):
    return "".join(map(shown, slack.thread(slack.say(text, channel="C2", user="U3")["ts"])))


@pytest.mark.parametrize("paste", [UNKNOWN, PANIC], ids=["message", "panic"])
def test_a_saved_issue_answers_the_next_paste_and_names_its_author(slack, paste):
    slack.shortcut(SAVE, slack.say(f"on 4.16.3:\n{paste}"))
    assert filled(slack.views[-1])["versions"] == "4.16.3"
    submit(
        slack,
        title="Gauge fouled",
        cause="Barnacles.",
        steps="Scrape it:\n```\nscrape --all\nrinse\n```\nWait.",
    )
    assert slack.acknowledgement == {}
    assert "I will answer the next" in shown(slack.responses[-1])
    assert "No unrecognised" in shown(slack.command("unanswered"))
    reply = reply_to(slack, paste)
    for words in ("Gauge fouled", "Barnacles.", "```scrape --all\nrinse```", "• Wait.", "by u1"):
        assert words in reply


def test_an_entry_is_edited_and_undone_from_its_details(slack):
    slack.shortcut(SAVE, slack.say(UNKNOWN))
    submit(slack, title="First title")
    reply_to(slack, UNKNOWN)
    slack.press("Details", slack.posts[-1])
    details = slack.responses[-1]
    slack.press("Edit", details, user="U2")
    assert filled(slack.views[-1])["title"] == "First title"
    submit(slack, "U2", title="Second title")
    assert "Second title" in reply_to(slack, UNKNOWN)
    slack.press("Undo", details)
    assert "First title" in reply_to(slack, UNKNOWN)
    slack.press("Undo", details)
    assert reply_to(slack, UNKNOWN) == ""
    slack.press("Edit", details)
    assert "no longer exists" in shown(slack.responses[-1])


def test_a_message_is_attached_to_a_known_bug(slack):
    slack.shortcut(SAVE, slack.say(UNKNOWN))
    submit(slack, bug="ocpbugs-202")
    assert "OCPBUGS-202: Beacon agent" in reply_to(slack, UNKNOWN)


def test_the_form_is_filled_from_a_file_and_without_its_secrets(slack):
    slack.files["log"] = f"{UNKNOWN} password=hunter2hunter2".encode()
    slack.shortcut(SAVE, slack.say("", subtype="file_share", files=[slack.file("log")]))
    assert "barnacle" in filled(slack.views[-1])["errors"]
    assert "hunter2" not in str(slack.views)


@pytest.mark.parametrize("faults", [[], [Fault("thread_not_found")]])
def test_the_worklist_opens_the_form(slack, faults):
    slack.say(UNKNOWN)
    slack.fail("conversations.replies", *faults)
    slack.press("Save", slack.command("unanswered"))
    assert "barnacle" in filled(slack.views[-1])["errors"]


@pytest.mark.parametrize(
    "entered",
    [{"title": ""}, {"versions": "soon"}, {"fixed_in": "4"}, {"url": "ftp://x"}, {"bug": "BZ#404404"}],
)
def test_a_mistake_is_shown_at_its_field(slack, entered):
    slack.shortcut(SAVE, slack.say(UNKNOWN))
    submit(slack, **entered)
    assert slack.acknowledgement["response_action"] == "errors"
    assert slack.acknowledgement["errors"].keys() == entered.keys()


def test_it_does_not_promise_to_recognise_a_generic_line(slack):
    slack.shortcut(SAVE, slack.say(PANIC.splitlines()[0]))
    submit(slack)
    assert "more specific" in shown(slack.responses[-1])


def test_only_editors_save(slack):
    slack.configure(slack=Slack(editors=("U2",)))
    paste = slack.say(UNKNOWN)
    slack.shortcut(SAVE, paste)
    assert slack.views == []
    assert "editors" in shown(*slack.responses)
    slack.shortcut(SAVE, paste, user="U2")
    submit(slack, "U1")
    assert "editors" in str(slack.acknowledgement["errors"])


def test_a_form_that_was_acknowledged_is_saved_once_after_a_crash(slack, stored):
    slack.shortcut(SAVE, slack.say(UNKNOWN))
    with patch("bot.slack.listeners.saving._store", side_effect=RuntimeError("killed")):
        submit(slack, title="Gauge fouled", cause="It logs in with password=hunter2hunter2")
    assert slack.acknowledgement == {}
    assert b"hunter2" not in stored()
    slack.library.db.execute("UPDATE interactions SET received = 0")
    for _ in range(2):
        resume_interactions(slack.bot, slack.library)
        slack.settle()
    assert "Gauge fouled" in reply_to(slack, UNKNOWN)
    assert len(slack.library.reports.ids_of_source("team")) == 1


def test_a_form_that_cannot_be_recorded_stays_open(slack):
    slack.shortcut(SAVE, slack.say(UNKNOWN))
    with patch.object(Interactions, "add", side_effect=sqlite3.OperationalError("database is locked")):
        submit(slack)
    assert "Press Save again" in slack.acknowledgement["errors"]["title"]
    assert slack.library.reports.ids_of_source("team") == []
