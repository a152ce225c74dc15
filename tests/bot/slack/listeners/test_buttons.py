import re

from bot.config import Slack
from bot.state.replies import Replies
from tests.support.slack import examples
from tests.support.slack.examples import LEDGER
from tests.support.slack.limits import shown
from tests.support.slack.workspace import buttons


def test_details_are_private_and_give_sources_and_reasons(slack):
    paste = slack.say(LEDGER)
    slack.press("Details", slack.posts[0], user="U2")
    (details,) = slack.responses
    assert (details["response_type"], details["replace_original"]) == ("ephemeral", False)
    assert details["thread_ts"] == paste["ts"]
    assert "flushed. _(comment 4)_" in shown(details)
    assert "*Why*" in shown(details)


def test_wrong_bug_retracts_and_is_learnt_and_can_be_undone(slack):
    paste = slack.say(LEDGER)
    slack.press("Wrong bug", slack.posts[0])
    assert "Retracted" in shown(slack.posts[0])
    assert "OCPBUGS-101" not in shown(slack.posts[0])
    assert Replies(slack.library.db).matches() == []
    slack.say("we're on 4.14.3", thread_ts=paste["ts"])
    slack.say(LEDGER.replace("03:04:05", "09:09:09"), channel="C2")
    assert "Retracted" in shown(*slack.posts)

    slack.press("Undo", slack.posts[0])
    assert "OCPBUGS-101" in shown(slack.posts[0])
    assert slack.thread(slack.say(LEDGER)["ts"])


def test_wrong_bug_on_a_private_answer_replaces_it(slack):
    slack.press("Wrong bug", slack.command(LEDGER))
    assert slack.responses[-1]["replace_original"]
    slack.say(LEDGER)
    assert slack.posts == []


def test_only_editors_correct(slack):
    slack.configure(slack=Slack(editors=("U2",)))
    slack.say(LEDGER)
    slack.press("Wrong bug", slack.posts[0])
    assert "editors" in shown(*slack.responses)
    assert "OCPBUGS-101" in shown(slack.posts[0])


def test_sharing_shows_the_answer_to_the_channel_once(slack):
    private = slack.command(LEDGER)
    slack.press("Share", private)
    slack.press("Share", private)
    (shared,) = slack.posts
    assert slack.responses[-1]["delete_original"]
    assert "Shared by <@U1>" in shown(shared)
    assert list(buttons(shared)) == ["Details", "Wrong bug"]


def test_the_lookup_shortcut_answers_privately_and_shares_in_the_thread(slack):
    slack.command("mode mention")
    paste = slack.say(LEDGER)
    slack.shortcut("look_up_known_bug", paste, user="U2")
    assert slack.responses[-1]["response_type"] == "ephemeral"
    slack.press("Share in thread", slack.responses[-1], user="U2")
    assert "OCPBUGS-101" in shown(*slack.thread(paste["ts"]))


def test_a_long_list_pages_through_every_bug_and_gives_the_total(slack, tmp_path):
    entries = "".join(
        f"- {{id: OCPBUGS-9{n:02}, title: Fault number {n}, seen: [4.16.3]}}\n" for n in range(20)
    )
    examples.load(slack.library, tmp_path, entries)
    slack.say("4.16.3")
    pages = [slack.posts[0]]
    while "Next" in buttons(pages[-1]):
        slack.press("Next", pages[-1])
        pages.append(slack.responses[-1])
    listed = [name for page in pages for name in re.findall(r"OCPBUGS-9\d\d(?=[:>])", shown(page))]
    assert sorted(listed) == [f"OCPBUGS-9{n:02}" for n in range(20)]
    assert "17 to 20 of 20" in shown(pages[2])
    assert [page["replace_original"] for page in pages[1:]] == [False, True]
    slack.press("Previous", pages[2])
    assert shown(slack.responses[-1]) == shown(pages[1])


def test_a_button_that_outlived_its_answer_says_so(slack):
    private = slack.command(LEDGER)
    slack.library.db.execute("DELETE FROM replies")
    slack.press("Details", private)
    assert "expired" in shown(slack.responses[-1])


def test_the_shortcut_answers_where_the_person_is_looking(slack):
    slack.command("mode mention")
    first = slack.say(LEDGER)
    slack.shortcut("look_up_known_bug", first | {"thread_ts": first["ts"], "reply_count": 1})
    assert "thread_ts" not in slack.responses[-1]
    slack.shortcut("look_up_known_bug", slack.say(LEDGER, thread_ts=first["ts"]))
    assert slack.responses[-1]["thread_ts"] == first["ts"]


def test_a_version_updates_a_card_that_was_shared_in_the_thread(slack):
    slack.command("mode mention")
    paste = slack.say(LEDGER)
    slack.shortcut("look_up_known_bug", paste)
    slack.press("Share in thread", slack.responses[-1])
    slack.say("we're on 4.14.3", thread_ts=paste["ts"])
    assert "4.14.3 is affected" in shown(*slack.posts)


def test_a_version_under_a_card_that_was_shared_in_the_channel_updates_it(slack):
    slack.press("Share", slack.command(LEDGER))
    slack.say("4.14.3", thread_ts=slack.posts[0]["ts"])
    assert "4.14.3 is affected" in shown(*slack.posts)


def test_sharing_works_in_a_channel_that_the_bot_is_not_in(slack):
    slack.channels["C1"] = {"is_member": False}
    slack.press("Share", slack.command(LEDGER))
    shared = slack.responses[-1]
    assert (shared["response_type"], slack.posts) == ("in_channel", [])
    slack.press("Wrong bug", shared)
    assert "Retracted" in shown(slack.responses[-1])
