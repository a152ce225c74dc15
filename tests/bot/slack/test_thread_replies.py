import pytest

from bot.config import Slack
from tests.support.slack import examples, payloads
from tests.support.slack.api import GUEST, SHARED, Fault
from tests.support.slack.examples import BEACON, LEDGER, UNKNOWN
from tests.support.slack.limits import shown

GUIDES = """
- id: guide-sluice
  kind: guide
  title: The sluice gate does not open
  errors: ['sluice controller cannot raise gate <name>: winch did not acknowledge']
  cause: The winch is not answering.
  checks: ['Run `oc get winch`.']
  steps: [Oil the winch., Tighten the chain., Call the keeper., Lower the water., Lift by hand., Fit a new gate.]
  cases:
    - title: The winch has no power
      when: [FuseBlown]
      steps: [Replace the fuse.]
    - title: The chain is frozen
      when: [IcedOver]
      steps: [Thaw the chain.]
"""
SLUICE = "error: sluice controller cannot raise gate north: winch did not acknowledge"
TOKEN = "sha256~" + "Zk3q" * 10 + "abc"


def winch(state):
    return f"$ oc get winch\nNAME     STATE       AGE\nnorth    {state}   3d"


@pytest.fixture(autouse=True)
def _guides(slack, tmp_path):
    examples.load(slack.library, tmp_path, examples.ENTRIES + GUIDES)


def reply_to(slack, paste, text, speak=None, **fields):
    """What the bot posts in answer to a message in the paste's thread."""
    before = len(slack.posts)
    (speak or slack.mention)(text, channel=paste["channel"], thread_ts=paste["ts"], **fields)
    return "".join(map(shown, slack.posts[before:]))


def filled(view):
    return {b["block_id"]: b["element"].get("initial_value") for b in view["blocks"] if b["type"] == "input"}


@pytest.mark.parametrize("mentions", [False, True])
def test_advice_that_did_not_help_gets_the_next_until_nothing_is_left(slack, mentions):
    paste, speak = slack.say(SLUICE), slack.mention if mentions else slack.say
    steps = reply_to(slack, paste, "that didn't work, still stuck. what else?", speak)
    assert "Fit a new gate" in steps
    assert "Oil the winch" not in steps
    cases = reply_to(slack, paste, "no luck", speak)
    assert "`FuseBlown`" in cases
    assert "Replace the fuse" not in cases
    assert "nothing else" in reply_to(slack, paste, "any other ideas?", speak)
    assert ("nothing else" in reply_to(slack, paste, "still broken", speak)) is mentions


def test_steps_that_were_asked_for_are_not_given_again(slack):
    paste = slack.say(SLUICE)
    assert "Fit a new gate" in reply_to(slack, paste, "is there a workaround?")
    assert "Fit a new gate" not in reply_to(slack, paste, "that did not help")


def test_a_second_case_follows_the_first_and_the_general_steps_never_do(slack):
    paste = slack.say(f"{SLUICE}: FuseBlown, IcedOver")
    assert "Replace the fuse" in shown(*slack.posts)
    assert reply_to(slack, paste, "NAME     AGE      OWNER\nnorth    3d    keeper", slack.say) == ""
    assert "Thaw the chain" in reply_to(slack, paste, "didn't help")
    assert "nothing else" in reply_to(slack, paste, "didn't help")


def test_another_candidate_is_offered_once(slack, tmp_path):
    rival = f"- id: OCPBUGS-303\n  title: Sluice controller cannot raise gate\n  errors: ['{SLUICE[7:]}']\n"
    examples.load(slack.library, tmp_path, examples.ENTRIES + GUIDES + rival)
    paste = slack.mention(SLUICE)
    later = [reply_to(slack, paste, "what else?") for _ in range(4)]
    first = shown(slack.posts[0]).partition("See also")[0]
    for name in ("OCPBUGS-303", "The sluice gate does not open"):
        assert any(name in text for text in (first, *later))
    assert sum("OCPBUGS-303" in text for text in (first, *later)) == 1
    assert "nothing else" in later[-1]


def test_findings_are_not_given_again(slack):
    paste = slack.mention(
        "NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\n"
        "dns       4.14.3    False       False         True       3h\n"
        "console   4.14.3    True        False         False      3h"
    )
    assert "dns" in shown(*slack.posts)
    assert "nothing else beyond the findings" in reply_to(slack, paste, "what else?")


def test_an_answer_to_a_colleagues_advice_is_left_to_the_colleague(slack):
    paste = slack.say(SLUICE)
    assert reply_to(slack, paste, "still broken", slack.say, user="U2") == ""
    assert reply_to(slack, paste, "that didn't work", slack.say) == ""


def test_a_checks_output_settles_the_case_once_and_its_details_stay_with_it(slack):
    paste = slack.say(SLUICE)
    assert "Thaw the chain" in reply_to(slack, paste, winch("IcedOver"), slack.say)
    slack.press("Details", slack.posts[-1])
    assert "Thaw the chain" in shown(slack.responses[-1])
    assert "Oil the winch" not in shown(slack.responses[-1])
    assert reply_to(slack, paste, winch("IcedOver"), slack.say) == ""
    assert "Thaw the chain" in reply_to(slack, paste, "what should we do?")


def test_a_checks_output_may_be_a_file(slack):
    slack.files["out"] = winch("FuseBlown").encode()
    said = reply_to(slack, slack.say(SLUICE), "", slack.say, subtype="file_share", files=[slack.file("out")])
    assert "Replace the fuse" in said


def test_output_that_settles_nothing_and_a_guess_in_words_change_nothing(slack):
    paste = slack.say(SLUICE)
    assert reply_to(slack, paste, "maybe it is IcedOver\nI will look", slack.say, user="U2") == ""
    assert reply_to(slack, paste, winch("Turning"), slack.say) == ""
    assert "nothing new" in reply_to(slack, paste, winch("Resting"))


def test_a_new_error_gets_its_own_answer_even_after_a_complaint(slack):
    assert "OCPBUGS-202" in reply_to(slack, slack.say(LEDGER), f"that didn't work, now I get\n{BEACON}")


def test_deleting_the_output_withdraws_what_it_settled(slack):
    output = slack.say(winch("IcedOver"), thread_ts=slack.say(SLUICE)["ts"])
    slack.deliver(payloads.event(payloads.change(output, None, slack.new_ts())))
    assert "withdrawn" in shown(slack.posts[1])


def test_a_thread_that_cannot_be_read_is_not_said_to_have_nothing_left(slack):
    paste = slack.say(LEDGER)
    slack.fail("conversations.replies", Fault("missing_scope"), Fault("missing_scope"))
    assert "missing_scope" in reply_to(slack, paste, "what else?")


def test_a_guest_gets_no_more_of_the_teams_own_advice(slack):
    slack.users[GUEST] = {"is_restricted": True}
    said = reply_to(slack, slack.say(SLUICE), "what else?", user=GUEST)
    assert "Fit a new gate" not in said
    assert "sluice" not in said.lower()


@pytest.mark.parametrize("mode", ["auto", "mention"])
@pytest.mark.parametrize("text", ["can you rotate the journal for me?", "who is on call this week?"])
def test_a_sentence_that_cannot_be_answered_gets_neither_a_search_nor_the_first_answer(slack, mode, text):
    slack.command(f"mode {mode}")
    said = reply_to(slack, slack.say(LEDGER), text)
    assert "cannot answer that" in said
    assert "I can look up" in said
    assert "OCPBUGS" not in said


def solved_thread(slack, channel="C1"):
    paste = slack.say(f"We are on 4.16.3 and the gauge is failing since noon:\n{UNKNOWN}", channel)
    posts = [
        slack.say(text, channel, user, thread_ts=paste["ts"])
        for user, text in (
            ("U2", "Try restarting the tide pod."),
            ("U1", f"I restarted it with token={TOKEN}, that did not help."),
            (
                "U2",
                "The root cause is that the sensor's calibration table is stale after the node was replaced.",
            ),
            ("U2", "As a workaround, delete the table with `oc delete configmap tide-table`."),
            ("U1", "That worked, thanks!"),
        )
    ]
    return paste, posts


@pytest.mark.parametrize("way", ["remember this", "shortcut on the error", "shortcut on the fix"])
def test_the_form_has_the_threads_error_cause_and_the_fix_that_worked(slack, way):
    paste, posts = solved_thread(slack)
    if way == "remember this":
        assert "tide-table" in reply_to(slack, paste, way)
        slack.press("Save as known issue", slack.posts[-1])
    else:
        slack.shortcut("save_known_issue", posts[3] if "fix" in way else paste | {"thread_ts": paste["ts"]})
    form = filled(slack.views[-1])
    assert form["errors"].startswith("failed to calibrate harbour gauge")
    assert "calibration table is stale" in form["cause"]
    assert "oc delete configmap tide-table" in form["steps"]
    assert "restart" not in form["steps"]
    assert form["versions"] == "4.16.3"
    slack.deliver(payloads.submission(slack.views[-1], "U1"))
    assert "tide-table" in shown(*slack.thread(slack.say(UNKNOWN, "C2")["ts"]))


@pytest.mark.parametrize("is_private", [False, True])
def test_the_worklist_reads_a_thread_only_while_its_channel_is_public(slack, is_private):
    solved_thread(slack, "C2")
    slack.channels["C2"] = {"is_private": is_private}
    slack.press("Save", slack.command("unanswered"))
    assert ("tide-table" in str(slack.views[-1])) is not is_private


def test_only_an_editor_who_mentions_the_bot_has_it_remember(slack):
    slack.configure(slack=Slack(editors=("U2",)))
    paste, _ = solved_thread(slack)
    assert reply_to(slack, paste, "remember this", slack.say, user="U2") == ""
    assert "editors" in reply_to(slack, paste, "remember this")


def test_a_support_case_holds_what_was_said_and_no_secret(slack):
    paste, _ = solved_thread(slack)
    slack.say(f"and now\n{LEDGER}", thread_ts=paste["ts"])
    slack.say("we are on 4.15.1 and it is fine", user="U2", thread_ts=paste["ts"])
    draft = reply_to(slack, paste, "please write a support case")
    wanted = (
        "the gauge is failing since noon",
        "Cluster: [not said",
        "Version: 4.16.3",
        " UTC) E0102 03:04:05.678901",
        "barnacle threshold",
        "I restarted it",
        "OCPBUGS-101",
        "oc adm must-gather",
    )
    assert [words for words in wanted if words not in draft] == []
    assert TOKEN not in draft
    assert "Try restarting" not in draft
    assert "delete pod" not in draft  # the bot's advice, which nobody said was followed


def test_a_support_case_does_not_state_an_assumed_version(slack):
    slack.command("version 4.14.3")
    assert "Version: [not said" in reply_to(slack, slack.say(LEDGER), "draft a case for Red Hat")


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_support_case_names_a_registered_cluster_to_the_team_alone(slack, is_shared):
    slack.command("cluster add prod-eu 4.14.3")
    slack.channels["C2"] = SHARED if is_shared else {}
    draft = reply_to(slack, slack.say(f"on prod-eu:\n{UNKNOWN}", "C2"), "write a support case")
    assert ("Version: 4.14.3" in draft) is not is_shared


def test_a_support_case_of_a_long_thread_fits(slack):
    paste = slack.say(UNKNOWN)
    with slack.unheard():
        for word in "abcdefghijklmnopqrst":
            noise = f"the {word * 5} pod and <nil> " * 30
            slack.say(f"I restarted {noise}again.\n{UNKNOWN} {noise}", thread_ts=paste["ts"])
    draft = reply_to(slack, paste, "write a support case")
    assert "more in the thread" in draft
    assert "oc adm must-gather" in draft


@pytest.mark.parametrize(
    "output",
    [
        "Name:         north\nNamespace:    sluice\nLabels:       <none>\nAnnotations:  <none>\n"
        "API Version:  example.com/v1\nKind:         Winch\nStatus:\n  Phase:  IcedOver\nEvents:  <none>",
        "apiVersion: example.com/v1\nkind: Winch\nmetadata:\n  name: north\nstatus:\n  phase: IcedOver",
    ],
    ids=["describe", "yaml"],
)
def test_a_checks_output_may_be_an_object(slack, output):
    assert "Thaw the chain" in reply_to(slack, slack.say(SLUICE), output, slack.say)
