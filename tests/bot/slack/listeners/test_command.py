import pytest

from bot.commands.slash import subcommands
from bot.config import Slack
from knowledge.text import wordlists
from tests.support.slack import examples, payloads
from tests.support.slack.api import Fault
from tests.support.slack.examples import LEDGER, UNKNOWN
from tests.support.slack.limits import shown


def test_the_answer_is_private(slack):
    response = slack.command(LEDGER)
    assert response["response_type"] == "ephemeral"
    assert "OCPBUGS-101" in shown(response)
    assert slack.posts == []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("", "/bug mode auto|mention|off"),
        ("HELP", "/bug subscribe"),
        ("status", "2 bugs from 2 reports"),
        ("status", "last success never"),
        ("mode", "`auto`"),
        ("version", "no default version"),
        ("subscriptions", "subscri"),
        ("RHBA-2024:0101", "OCPBUGS-101"),
        ("4.14.3 -> 4.14.9", "OCPBUGS-101"),
        ("stauts", "Did you mean `/bug status`?"),
        ("mdoe off", "Did you mean `/bug mode off`?"),
        ("subscibe daily", "Did you mean `/bug subscribe daily`?"),
        ("mode loud", "Did you mean `/bug mode auto|mention|off`?"),
    ],
)
def test_responses(slack, text, wanted):
    assert wanted in shown(slack.command(text))


@pytest.mark.parametrize(
    "text",
    [
        "status code 503",
        "version skew after reboot",
        "digest mismatch",
        "node",
        "node off line",
        "help with zebras",
    ],
)
def test_a_search_that_begins_like_a_subcommand_is_a_search(slack, text):
    response = shown(slack.command(text))
    assert "Nothing known" in response
    assert "Did you mean" not in response


def test_a_slip_that_finds_nothing_gets_just_the_suggestion(slack):
    assert "Nothing known" not in shown(slack.command("subscibe daily"))


def test_only_editors_change_a_channel(slack):
    slack.configure(slack=Slack(editors=("U2",)))
    assert "editors" in shown(slack.command("mode off"))
    assert "editors" in shown(slack.command("version 4.14.3"))
    assert "editors" in shown(slack.command("guides off"))
    assert "`auto`" in shown(slack.command("mode"))
    assert "`off`" in shown(slack.command("mode off", user="U2"))


def test_a_channels_version_can_be_cleared_and_leaves_its_mode(slack):
    for text in ("mode mention", "version 4.14.3", "version none"):
        slack.command(text)
    assert "assumed" not in shown(slack.command(LEDGER))
    assert "`mention`" in shown(slack.command("mode"))


def test_the_worklist_groups_errors_of_public_channels_only(slack):
    other = "error: failed to thaw glacier volume: permafrost controller rejected the lease"
    slack.say(other)
    slack.mention(UNKNOWN)
    slack.say(UNKNOWN.replace("03:04:05", "11:12:13"), channel="C2")
    for channel in ("G1", "D1"):
        slack.mention("error: failed to open the secret squirrel vault: acorn missing", channel)
    slack.command("error: failed to open the secret squirrel vault: acorn missing")
    listed = shown(slack.command("unanswered"))
    assert listed.index("2 times") < listed.index("barnacle") < listed.index("Once") < listed.index("glacier")
    assert "squirrel" not in listed


def test_a_secret_in_a_command_is_not_echoed(slack):
    secret = "ghp_" + "a1B2" * 9
    response = slack.command(f"ledger {secret}")
    assert "live secret" in shown(response)
    assert secret not in str(response)


def test_a_dead_response_url_is_not_the_end(slack):
    slack.fail("/respond/dead", Fault("expired_url", 404))
    slack.deliver(payloads.command("4.14.3", "C1", "U1", f"{slack.url}/respond/dead"))
    assert "OCPBUGS-101" in shown(*slack.ephemerals)


def test_app_home_shows_help_and_status(slack):
    for tab in ("messages", "home"):
        slack.deliver(payloads.event({"type": "app_home_opened", "user": "U1", "channel": "D1", "tab": tab}))
    (home,) = slack.views
    assert "/bug unanswered" in shown(home)
    assert "2 bugs" in shown(home)


def test_a_channel_switches_guides_off(slack, tmp_path):
    error = 'error: pods "zebra" is forbidden: the paddock quota of this namespace is used up'
    guide = "- {id: paddock-quota, kind: guide, title: The paddock is full, errors: ['%s']}"
    examples.load(slack.library, tmp_path, guide % error.replace("zebra", "<name>").removeprefix("error: "))
    assert "are off" in shown(slack.command("guides off", channel="C2"))
    for channel in ("C1", "C2"):
        slack.say(error, channel)
    assert [post["channel"] for post in slack.posts] == ["C1"]
    assert "paddock-quota" not in shown(slack.command(error, channel="C2"))
    slack.command("guides on", channel="C2")
    assert slack.thread(slack.say(error, "C2")["ts"])


def test_every_subcommand_is_in_the_help_and_cannot_name_a_cluster(slack):
    help_text = shown(slack.command("help"))
    assert [name for name in subcommands() if f"/bug {name}" not in help_text] == ["help"]
    assert wordlists.words("fleet/reserved-names") >= subcommands().keys()
