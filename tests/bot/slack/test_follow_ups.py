import pytest

from tests.support.slack.examples import BEACON, LEDGER
from tests.support.slack.limits import shown

FACTS = ("delete pod", "sealed before", "RHBA-2024:0101")


@pytest.mark.parametrize("mentions", [False, True])
@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("is there a workaround?", "delete pod"),
        ("Thanks! Does anyone know a workaround? We cannot update until Friday", "delete pod"),
        ("any workaround", "delete pod"),
        ("what's the root cause", "sealed before"),
        ("why does this happen?", "sealed before"),
        ("which erratum?", "RHBA-2024:0101"),
        ("how do I check if we are affected?", "do not state a way to check"),
    ],
)
def test_a_follow_up_gets_just_its_fact(slack, mentions, question, fact):
    paste = slack.say(LEDGER)
    (slack.mention if mentions else slack.say)(question, user="U2", thread_ts=paste["ts"])
    _, answer = map(shown, slack.thread(paste["ts"]))
    assert fact in answer
    assert not any(other in answer for other in FACTS if other != fact)


def test_two_questions_get_both_facts(slack):
    slack.say("why does this happen? any workaround?", thread_ts=slack.say(LEDGER)["ts"])
    assert all(fact in shown(slack.posts[1]) for fact in FACTS[:2])


def test_a_fact_that_the_sources_lack_is_said_to_be_missing(slack):
    paste = slack.say(BEACON)
    slack.say("any workaround?", thread_ts=paste["ts"])
    assert "do not state a workaround" in shown(slack.posts[1])


@pytest.mark.parametrize(
    "talk",
    [
        "can you check the dashboard?",
        "why?",
        "fixed",
        "why did Kim reboot it?",
        "is the demo fixed yet?",
        "Kim rebooted it. why did that happen?",
        "that is why we have the workaround",
    ],
)
def test_talk_among_colleagues_is_no_follow_up(slack, talk):
    slack.say(talk, thread_ts=slack.say(LEDGER)["ts"])
    assert len(slack.posts) == 1


def test_a_fact_is_given_once_unless_the_bot_is_mentioned(slack):
    paste = slack.say(LEDGER)
    for ask in (slack.say, slack.say, slack.mention):
        ask("is there a workaround?", thread_ts=paste["ts"])
    assert len(slack.posts) == 3


def test_in_mention_mode_a_follow_up_needs_a_mention(slack):
    slack.command("mode mention")
    slack.say("is there a workaround?", thread_ts=slack.mention(LEDGER)["ts"])
    assert len(slack.posts) == 1


def test_a_version_and_a_follow_up_in_one_message_get_both(slack):
    paste = slack.say(LEDGER)
    slack.mention("we're on 4.14.3, is there a workaround?", thread_ts=paste["ts"])
    reply, answer = map(shown, slack.posts)
    assert "4.14.3 is affected" in reply
    assert "delete pod" in answer
    assert "Update to 4.14.9" in answer


def test_a_follow_up_is_about_the_last_bug_unless_it_names_another(slack):
    paste = slack.say(LEDGER)
    slack.say(BEACON, thread_ts=paste["ts"])
    slack.mention("what is the cause?", thread_ts=paste["ts"])
    assert "OCPBUGS-202" in shown(slack.posts[-1])
    slack.mention("what is the cause of OCPBUGS-101?", thread_ts=paste["ts"])
    assert "sealed before" in shown(slack.posts[-1])


def test_a_retracted_reply_gets_no_follow_ups(slack):
    paste = slack.say(LEDGER)
    slack.press("Wrong bug", slack.posts[0])
    slack.say("is there a workaround?", thread_ts=paste["ts"])
    assert len(slack.posts) == 1


def test_a_question_about_a_release_is_not_about_the_threads_bug(slack):
    paste = slack.say(LEDGER)
    slack.mention("when does support for 4.14 end?", thread_ts=paste["ts"])
    assert "4.14" not in shown(slack.posts[0]).partition("Affected")[0]
    assert "OCPBUGS-101" not in shown(slack.posts[1])
