"""Suggestions, This is it, and Undo. A version that has the fix makes the matcher suggest, not claim."""

import pytest

from bot.config import Slack
from tests.support.slack import payloads
from tests.support.slack.examples import BEACON, LEDGER, UNKNOWN
from tests.support.slack.limits import shown
from tests.support.slack.workspace import buttons

DOUBTFUL = f"on 4.14.12\n{LEDGER}"


def test_a_suggestion_is_private_and_says_what_would_confirm_it(slack):
    slack.say(DOUBTFUL)
    (note,) = slack.ephemerals
    assert (note["user"], note.get("thread_ts"), slack.posts) == ("U1", None, [])
    assert "This looks like OCPBUGS-101, though your version has the fix." in shown(note)
    assert "*To confirm*, look for: ```failed to rotate" in shown(note)
    assert "/archives/C1/p" in shown(note)
    assert list(buttons(note)) == ["This is it", "Details", "No more suggestions"]


def test_this_is_it_answers_in_the_thread_and_teaches_every_channel(slack):
    paste = slack.say(DOUBTFUL)
    for _ in range(2):
        slack.press("This is it", slack.ephemerals[0])
    (reply,) = slack.thread(paste["ts"])
    assert "sealed before" in shown(reply)
    assert "u1 confirmed" in shown(reply)
    assert slack.responses[-1]["replace_original"]
    (later,) = slack.thread(slack.say(DOUBTFUL.replace("03:04", "07:08"), "C2", "U2")["ts"])
    assert "u1 confirmed" in shown(later)
    assert "checksum" not in shown(slack.command("unanswered"))


@pytest.mark.parametrize("privately", [False, True])
def test_undo_withdraws_the_answer_and_what_was_learnt(slack, privately):
    slack.say(DOUBTFUL)
    slack.press("This is it", slack.ephemerals[0])
    slack.press("Undo", slack.responses[-1] if privately else slack.posts[0])
    assert "withdrawn" in shown(*slack.posts)
    assert not slack.thread(slack.say(DOUBTFUL, "C2")["ts"])
    slack.press("This is it", slack.responses[-1] if privately else slack.ephemerals[0])
    assert "u1 confirmed" in shown(*slack.posts)


def test_a_confirmed_answer_follows_its_thread_and_keeps_its_undo(slack):
    paste = slack.say(DOUBTFUL)
    slack.press("This is it", slack.ephemerals[0])
    slack.deliver(payloads.event(paste))
    slack.say("sorry, we're on 4.14.3", thread_ts=paste["ts"])
    (reply,) = slack.posts
    assert "4.14.3 is affected" in shown(reply)
    assert "u1 confirmed" in shown(reply)
    assert list(buttons(reply)) == ["Details", "Undo"]


def test_a_mentions_related_report_becomes_the_answer_and_back(slack):
    slack.mention(DOUBTFUL)
    before = shown(*slack.posts)
    slack.press("This is it", slack.posts[0], user="U2")
    assert "u2 confirmed" in shown(*slack.posts)
    slack.press("Undo", slack.posts[0])
    assert shown(*slack.posts) == before
    assert slack.ephemerals == []


def test_a_private_answer_has_the_button_too(slack):
    slack.press("This is it", slack.command(DOUBTFUL))
    assert "u1 confirmed" in shown(slack.responses[-1])
    assert slack.posts == []
    assert slack.thread(slack.say(DOUBTFUL)["ts"])


def test_wrong_bug_overrules_a_confirmation_until_it_is_undone(slack):
    slack.press("This is it", slack.command(DOUBTFUL))
    slack.say(DOUBTFUL)
    slack.press("Wrong bug", slack.posts[0], user="U2")
    assert not slack.thread(slack.say(DOUBTFUL)["ts"])
    slack.press("Undo", slack.posts[0], user="U2")
    assert "u1 confirmed" in shown(*slack.thread(slack.say(DOUBTFUL)["ts"]))


def test_only_editors_confirm_and_undo(slack):
    slack.configure(slack=Slack(editors=("U2",)))
    slack.mention(DOUBTFUL)
    slack.press("This is it", slack.posts[0])
    assert "No sure match" in shown(*slack.posts)
    slack.press("This is it", slack.posts[0], user="U2")
    slack.press("Undo", slack.posts[0])
    assert "u2 confirmed" in shown(*slack.posts)
    assert ["editors" in shown(response) for response in slack.responses] == [True, True]


def test_a_person_switches_suggestions_off_for_themselves_everywhere(slack):
    slack.configure(slack=Slack(editors=("U9",)))
    slack.say(DOUBTFUL)
    slack.press("No more suggestions", slack.ephemerals[0])
    slack.say(DOUBTFUL, "C2")
    slack.say(DOUBTFUL, user="U2")
    assert "on for you" in shown(slack.command("suggestions on"))
    slack.say(DOUBTFUL, "C3")
    assert [(note["user"], note["channel"]) for note in slack.ephemerals[1:]] == [("U2", "C1"), ("U1", "C3")]


def test_an_editor_switches_them_off_for_a_channel(slack):
    slack.configure(slack=Slack(editors=("U9",)))
    assert "editors" in shown(slack.command("suggestions off here"))
    assert "off in this channel" in shown(slack.command("suggestions off here", user="U9"))
    slack.say(DOUBTFUL)
    slack.say(DOUBTFUL, "C2")
    assert [note["channel"] for note in slack.ephemerals] == ["C2"]


def test_no_suggestions_for_bots_quiet_channels_unknown_errors_or_storms(slack):
    slack.say(DOUBTFUL, user=None, bot_id="B2")
    slack.say(UNKNOWN)
    slack.command("mode mention", "C2")
    slack.say(DOUBTFUL, "C2")
    assert slack.ephemerals == []
    for _ in range(5):
        slack.say(DOUBTFUL)
    assert len(slack.ephemerals) == 3


@pytest.mark.parametrize("correction", ["4.14.3", "sorry, we're on 4.14.3"])
def test_correcting_the_version_turns_a_suggestion_into_the_answer(slack, correction):
    slack.say(correction, thread_ts=slack.say(DOUBTFUL)["ts"])
    assert "4.14.3 is affected" in shown(*slack.posts)
    assert "OCPBUGS-202" not in shown(*slack.posts)


def test_a_suggestion_does_not_outlive_an_edit(slack):
    slack.edit(slack.say(DOUBTFUL), BEACON)
    slack.press("This is it", slack.ephemerals[0])
    assert "expired" in shown(slack.responses[-1])
    assert "OCPBUGS-202" in shown(*slack.posts)
