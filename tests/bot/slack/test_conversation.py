import sqlite3
import time
from datetime import date

import pytest

from bot.config import Privacy, Slack
from bot.state.outbox import Outbox
from bot.state.replies import Replies
from knowledge.ask.service import QuestionService
from knowledge.model.staleness import Staleness
from tests.support.slack import payloads
from tests.support.slack.api import BOT_ID, BOT_USER, Fault
from tests.support.slack.examples import BEACON, LEDGER, UNKNOWN
from tests.support.slack.limits import shown
from tests.support.slack.workspace import buttons

TOKEN = "sha256~" + "Zk3q" * 10 + "abc"


def only_reply(slack, message):
    (reply,) = slack.thread(message["ts"])
    return shown(reply)


def alert(slack, state="FIRING:1", text=LEDGER, **fields):
    attachment = {"title": f"[{state}] LedgerDown", "text": payloads.typed(text), "fallback": f"[{state}]"}
    return slack.say("", user=None, subtype="bot_message", bot_id="B2", attachments=[attachment], **fields)


def test_a_paste_gets_the_bug_in_its_thread_in_reading_order(slack):
    reply = only_reply(slack, slack.say(f"on 4.14.3 we get\n```{LEDGER}```"))
    wanted = [
        "<https://tracker.example/browse/OCPBUGS-101|OCPBUGS-101: Ledger operator panics",
        "4.14.3 is affected",
        "oc -n ledger delete pod",
        "sealed before its last segment",
        "Affected",
        "<https://access.redhat.com/errata/RHBA-2024:0101|RHBA-2024:0101>",
        "segment checksum &lt;nil&gt;",
    ]
    assert [reply.index(words) for words in wanted] == sorted(reply.index(words) for words in wanted)
    assert list(buttons(slack.posts[0])) == ["Details", "Wrong bug"]


@pytest.mark.parametrize(
    "text", ["lunch at noon?", "we are moving to 4.14.3 on Friday", "4.9.1 zebra", UNKNOWN, "help", ""]
)
def test_talk_and_unknown_errors_get_nothing(slack, text):
    slack.say(text)
    assert slack.posts == slack.ephemerals == []


def test_just_a_version_gets_its_list(slack):
    reply = only_reply(slack, slack.say("4.14.3"))
    assert "OCPBUGS-101" in reply
    assert "OCPBUGS-202" in reply


def test_retries_and_both_events_of_a_mention_cause_one_reply(slack):
    for message in (slack.say(LEDGER), slack.mention(LEDGER), slack.mention("anything?")):
        slack.deliver(payloads.event(message))
        assert len(slack.thread(message["ts"])) == 1
    assert not slack.called("chat.update")


def test_a_mention_and_a_direct_message_always_get_an_answer(slack):
    assert "Nothing known" in only_reply(slack, slack.mention(UNKNOWN))
    assert "I can look up" in only_reply(slack, slack.say("good morning", channel="D1"))
    assert "/bug mode" in only_reply(slack, slack.mention(""))


@pytest.mark.parametrize("text", ["", "any idea?"])
def test_a_mention_in_a_thread_looks_up_its_first_message(slack, text):
    slack.command("mode mention")
    paste = slack.say(LEDGER)
    assert slack.posts == []
    slack.mention(text, thread_ts=paste["ts"], user="U2")
    assert "OCPBUGS-101" in only_reply(slack, paste)


def test_a_mention_with_a_version_applies_it_to_the_first_message(slack):
    slack.command("mode mention")
    paste = slack.say(BEACON)
    slack.mention("4.14.3", thread_ts=paste["ts"])
    reply = only_reply(slack, paste)
    assert "4.14.3 is affected" in reply
    assert "OCPBUGS-101" not in reply


def test_a_thread_that_cannot_be_read_is_not_met_with_silence(slack):
    slack.fail("conversations.replies", Fault("missing_scope"), Fault("missing_scope"))
    slack.mention("", thread_ts="1.1")
    assert "missing_scope" in only_reply(slack, {"ts": "1.1"})


def test_the_same_bug_is_answered_once_in_a_thread_but_another_bug_too(slack):
    paste = slack.say(LEDGER)
    slack.say(LEDGER, user="U2", thread_ts=paste["ts"])
    assert len(slack.posts) == 1
    slack.say(BEACON, thread_ts=paste["ts"])
    assert "OCPBUGS-202" in shown(slack.posts[1])


def test_asking_outright_for_what_the_thread_shows_gets_a_pointer(slack):
    paste = slack.say(LEDGER)
    slack.mention("", thread_ts=paste["ts"])
    assert "reply above" in shown(slack.posts[1])
    assert "sealed before" not in shown(slack.posts[1])


@pytest.mark.parametrize("text", ["we're on 4.14.12", "4.14.12", "Server Version: 4.14.12"])
def test_a_version_given_later_updates_the_verdict(slack, text):
    paste = slack.say(LEDGER)
    slack.say(text, thread_ts=paste["ts"])
    reply = only_reply(slack, paste)
    assert "4.14.12 has the fix" in reply
    assert "segment checksum" in reply
    assert [match.version for match in Replies(slack.library.db).matches()] == ["4.14.12"]


def test_a_version_that_is_not_the_askers_leaves_the_verdict(slack):
    paste = slack.say(f"4.14.3\n{LEDGER}")
    slack.say("I think it is fixed in 4.14.12", thread_ts=paste["ts"])
    slack.say("we're on 4.15.1", user="U2", thread_ts=paste["ts"])
    assert "4.14.3 is affected" in only_reply(slack, paste)


def test_a_bystanders_bare_version_under_an_answer_gets_no_list(slack):
    paste = slack.say(f"4.14.2\n{LEDGER}")
    slack.say("4.14.3", user="U2", thread_ts=paste["ts"])
    assert "4.14.2 is" in only_reply(slack, paste)


@pytest.mark.parametrize("mentions", [False, True])
def test_a_corrected_version_releases_a_match_that_the_first_held_back(slack, mentions):
    paste = slack.mention(f"on 4.14.12\n{LEDGER}")
    assert "No sure match" in only_reply(slack, paste)
    (slack.mention if mentions else slack.say)("sorry, we're on 4.14.3", thread_ts=paste["ts"])
    reply, *pointers = map(shown, slack.posts)
    assert "4.14.3 is affected" in reply
    assert "sealed before" in reply
    assert ["reply above" in pointer for pointer in pointers] == [True] * mentions
    assert [match.version for match in Replies(slack.library.db).matches()] == ["4.14.3"]


def test_an_updated_reply_still_says_that_its_errata_are_stale(slack, monkeypatch):
    monkeypatch.setattr(QuestionService, "staleness", lambda _: Staleness(date(2025, 3, 1)))
    paste = slack.say(LEDGER)
    slack.say("we're on 4.14.3", thread_ts=paste["ts"])
    assert "4.14.3 is affected" in only_reply(slack, paste)
    assert "stale" in only_reply(slack, paste)


def test_a_question_about_another_version_is_answered_beside_the_reply(slack):
    paste = slack.say(f"4.14.3\n{LEDGER}")
    slack.mention("is it fixed in 4.14.12?", thread_ts=paste["ts"])
    assert "4.14.3 is affected" in shown(slack.posts[0])
    assert "4.14.12 has the fix" in shown(slack.posts[1])


def test_the_channels_version_is_named_as_assumed_until_one_is_given(slack):
    slack.command("version 4.14.3")
    paste = slack.say(LEDGER)
    assert "4.14.3 is affected" in only_reply(slack, paste)
    assert "assumed" in only_reply(slack, paste)
    slack.say("we're on 4.14.3", thread_ts=paste["ts"])
    assert "assumed" not in only_reply(slack, paste)


def test_an_edited_message_is_answered_once_and_that_reply_updated(slack):
    original = slack.say("one moment")
    first = slack.edit(original, LEDGER)
    assert "OCPBUGS-101" in only_reply(slack, original)
    slack.say("we're on 4.14.3", thread_ts=original["ts"])
    second = slack.edit(first, BEACON)
    slack.deliver(payloads.event(original))  # a late retry
    assert "OCPBUGS-202" in only_reply(slack, original)
    assert "4.14.3 is affected" in only_reply(slack, original)
    slack.edit(second, "never mind")
    assert "withdrawn" in only_reply(slack, original)
    assert Replies(slack.library.db).matches() == []


def test_an_unfurl_is_no_edit(slack):
    paste = slack.say(LEDGER)
    unfurled = paste | {"attachments": [{"from_url": "https://example.com", "text": BEACON}]}
    slack.deliver(payloads.event(payloads.change(paste, unfurled, slack.new_ts())))
    assert not slack.called("chat.update")


def test_deleting_a_paste_takes_its_words_out_of_the_reply_and_the_worklist(slack, stored):
    for paste in (slack.say(LEDGER), slack.say(UNKNOWN)):
        slack.deliver(payloads.event(payloads.change(paste, None, slack.new_ts())))
    assert "segment checksum" not in shown(slack.posts[0])
    assert b"barnacle" not in stored()


def test_a_firing_alert_is_answered_once_a_period_and_each_person_anyway(slack):
    alert(slack)
    alert(slack)
    assert len(slack.posts) == 1
    for message in (
        alert(slack, channel="C2"),
        alert(slack, text=BEACON),
        slack.say(LEDGER),
        slack.say(LEDGER),
    ):
        assert slack.thread(message["ts"])
    slack.library.db.execute("UPDATE replies SET created = created - 25 * 3600")
    assert slack.thread(alert(slack)["ts"])


def test_a_resolved_notice_gets_nothing(slack):
    alert(slack, "RESOLVED")
    assert slack.posts == []


def test_it_never_answers_itself_or_keeps_up_with_another_bot(slack):
    slack.configure(slack=Slack(alert_period_minutes=0))
    slack.say(LEDGER, user=BOT_USER, bot_id=BOT_ID)
    slack.mention("hello", user="U9", bot_id="B2")
    assert slack.posts == []
    paste = slack.say(LEDGER)
    alert(slack, text=BEACON, thread_ts=paste["ts"])
    slack.say(BEACON, user="U9", bot_id="B3", metadata=slack.posts[0]["metadata"])
    assert len(slack.posts) == 1


def test_configuration_sets_the_default_mode_and_a_channel_its_own(slack):
    slack.configure(slack=Slack(mode="mention"))
    slack.command("mode auto", channel="C2")
    slack.command("mode off", channel="C3")
    for channel in ("C1", "C2", "C3"):
        slack.say(LEDGER, channel)
        slack.mention(LEDGER, channel)
    assert [post["channel"] for post in slack.posts] == ["C1", "C2", "C2"]
    assert "switched off" in shown(*slack.ephemerals)


def test_a_direct_message_is_answered_even_if_channels_start_switched_off(slack):
    slack.configure(slack=Slack(mode="off"))
    assert "OCPBUGS-101" in only_reply(slack, slack.say(f"{LEDGER} \ud83d", channel="D1"))


def test_a_secret_is_never_stored_or_echoed_and_its_poster_is_told(slack, stored):
    slack.mention(f"{LEDGER} token={TOKEN}")
    (warning,) = slack.ephemerals
    assert warning["user"] == "U1"
    assert "revoke" in shown(warning)
    assert slack.posts
    assert TOKEN not in str(slack.calls)
    assert TOKEN.encode() not in stored()


def test_talk_leaves_no_trace_in_the_files(slack, stored):
    slack.say("the quarterly marmalade review moved to Thursday")
    slack.say("my error, I had the wrong marmalade open and the demo failed")
    slack.mention("thanks, the marmalade can wait until after lunch tomorrow, I would say")
    assert b"marmalade" not in stored()


def test_pastes_expire_but_the_threads_bug_is_remembered(slack, stored, monkeypatch):
    slack.say(f"{LEDGER} on host pelican")
    slack.say(UNKNOWN)
    assert b"pelican" in stored()
    assert b"barnacle" in stored()
    later = time.time() + 8 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    slack.configure(privacy=Privacy(keep_pastes_days=7))
    slack.settle()
    assert b"pelican" not in stored()
    assert b"barnacle" not in stored()
    slack.press("Details", slack.posts[0])
    assert "sealed before" in shown(slack.responses[-1])


def test_no_paste_is_stored_if_none_may_be_kept(slack, stored):
    slack.configure(privacy=Privacy(keep_pastes_days=0))
    slack.say(f"{LEDGER} on host pelican")
    slack.say(UNKNOWN)
    assert slack.posts
    assert b"pelican" not in stored()
    assert b"barnacle" not in stored()


def test_a_message_outlasts_a_full_disk(slack, monkeypatch):
    def full(*_):
        fault = sqlite3.OperationalError("database or disk is full")
        fault.sqlite_errorname = "SQLITE_FULL"
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "add", full)
        with pytest.raises(sqlite3.OperationalError):
            slack.say(LEDGER)
    slack.settle()
    assert "OCPBUGS-101" in shown(*slack.posts)


def test_a_failure_is_told_to_whoever_asked(slack, monkeypatch):
    monkeypatch.setattr(QuestionService, "ask", lambda *_, **__: 1 / 0)
    slack.say(LEDGER)
    assert "went wrong" in only_reply(slack, slack.mention(LEDGER))
    assert "went wrong" in shown(slack.command(LEDGER))
    assert len(slack.posts) == 1
