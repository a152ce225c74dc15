"""The fixture's entries were imported, so they are private. One bug also has a public report."""

import sqlite3

import pytest

from bot.jobs.result import JobResult
from bot.jobs.work import announce
from bot.slack.catch_up import CatchUp
from bot.state.received import Received
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.formats.outcomes import Found
from knowledge.model.facts import Facts, Fix, Mention, Quote
from knowledge.model.records import Report, Source
from knowledge.sources.bugzilla import BugzillaSettings
from knowledge.sources.folder import FolderSettings
from knowledge.sources.github import GitHubSettings
from knowledge.sources.jira import JiraSettings
from knowledge.sources.linked_bugs import LinkedBugsSettings
from knowledge.sources.runbooks import RunbooksSettings
from tests.support.slack import examples, payloads
from tests.support.slack.api import GUEST, OUTSIDER, SHARED, Fault
from tests.support.slack.examples import BEACON, LEDGER, UNKNOWN
from tests.support.slack.limits import shown

CLUSTER = "bank-prod-eu"
PRIVATE = (CLUSTER, "Fleet", "Ledger operator", "sealed before", "vaultwright", "Gauge fouled", "u1", "<@U1>")
ANNEX = """
- id: OCPBUGS-303
  title: Sluice controller stalls at vaultwright
  errors: ['vaultwright bridge refused the sluice handshake: tenant ring is frozen']
  cause: {text: The vaultwright proxy drops it., source: our notes}
  fixes: [{version: 4.15.2}]
"""
SLUICE = "error: sluice controller cannot drain the spillway queue: weir token outlived its lease epoch"
CONNECT = "CSHARED"


def publish(slack, *fixes):
    facts = Facts(
        openshift=True,
        error_lines=(SLUICE.removeprefix("error: "),),
        cause=Quote("The weir token is never renewed.", "description"),
        seen=(Mention("4.14.3", "description"),),
        fixes=fixes,
    )
    report = Report(Source.JIRA, "OCPBUGS-303", title="Sluice controller stalls", stated=facts)
    slack.library.classify_feed("tracker", is_public=True)
    slack.library.ingest([Found(report, "https://tracker.example/303")], feed="tracker", news=bool(fixes))


@pytest.fixture(autouse=True)
def team(slack, tmp_path):
    examples.load(slack.library, tmp_path, ANNEX)  # first, so that the family has a private report's number
    publish(slack)
    slack.channels[CONNECT] = SHARED
    slack.command(f"cluster add {CLUSTER} 4.14.3 aws")
    for channel in ("C1", CONNECT):
        slack.command(f"version {CLUSTER}", channel)
    slack.responses.clear()


def leaks(*messages):
    """Button values and notification texts count too."""
    text = str([(message.get("text"), message["blocks"]) for message in messages])
    return [words for words in PRIVATE if words in text]


def reply(slack, text, channel="C1", user="U1"):
    (post,) = slack.thread(slack.mention(text, channel, user)["ts"])
    return post


def announced(slack):
    before = len(slack.posts)
    announce(slack.bot.config, slack.bot.directory.of_channel, slack.library, JobResult(), due_only=False)
    slack.settle()
    return slack.posts[before:]


@pytest.mark.parametrize("channel", ["C1", "D1"])
def test_a_member_among_members_gets_everything(slack, channel):
    assert {CLUSTER, "vaultwright"} <= set(leaks(reply(slack, SLUICE, channel)))


@pytest.mark.parametrize(
    ("channel", "user"),
    [(CONNECT, OUTSIDER), (CONNECT, "U1"), ("C1", GUEST), ("D1", GUEST), ("D1", OUTSIDER)],
)
def test_everyone_else_gets_the_public_part_of_a_bug_and_nothing_private(slack, channel, user):
    card = reply(slack, SLUICE, channel, user)
    assert "never renewed" in shown(card)
    slack.press("Details", card, channel, user)
    assert "never renewed" in shown(*slack.responses)
    assert "OCPBUGS-303" in shown(reply(slack, "4.14.3", channel, user))
    for question in (LEDGER, f"{LEDGER}\n{BEACON}\n{SLUICE}", "OCPBUGS-101", "ledger", "vaultwrigt", "4.14"):
        reply(slack, question, channel, user)
    reply(slack, "can we update to 4.15?", channel, user)
    assert leaks(*slack.posts, *slack.responses) == []


def test_an_alert_in_a_shared_channel_and_a_missed_paste_get_public_answers(slack):
    slack.say(SLUICE, CONNECT, None, bot_id="BALERT")
    Received(slack.library.db).write_heartbeat(1)
    with slack.unheard():
        slack.say(SLUICE, CONNECT)
    slack.bot.missed.set()
    CatchUp(slack.bot, slack.library, lambda: True).step()
    slack.settle()
    assert (len(slack.posts), leaks(*slack.posts)) == (2, [])


def test_another_workspace_of_the_enterprise_is_the_team(slack):
    slack.enterprise_id = "E1"
    slack.start(slack.library)
    slack.channels["C2"] = {"is_shared": True, "is_org_shared": True}
    for user, enterprise in (("W1", "E1"), ("W2", "E2")):
        slack.users[user] = {"team_id": "T9", "enterprise_user": {"enterprise_id": enterprise}}
    assert CLUSTER in leaks(reply(slack, SLUICE, "C2", "W1"))
    assert leaks(reply(slack, SLUICE, "C2", "W2")) == []


@pytest.mark.parametrize("fault", [Fault("user_not_found"), Fault(status=503), Fault(status=0)])
def test_whom_slack_cannot_identify_is_an_outsider(slack, fault):
    slack.fail("users.info", fault)
    assert leaks(reply(slack, SLUICE, user="U7")) == []


def test_a_missing_scope_is_named(slack):
    slack.scopes.remove("users:read")
    assert "users:read" in shown(slack.command("cluster list", user="U7"))


@pytest.mark.parametrize(
    "text",
    [
        f"cluster remove {CLUSTER}",
        "cluster add mine 4.16.1",
        "cluster",
        "exposure OCPBUGS-303",
        "status",
        "unanswered",
        "mode off",
        "version none",
        "guides off",
        "suggestions off here",
        "subscribe daily",
        "subscriptions",
        "unsubscribe",
    ],
)
def test_a_guest_neither_changes_nor_inspects_the_installation(slack, text):
    assert "Only full members" in shown(slack.command(text, user=GUEST))
    assert Fleet(slack.library).names() == [CLUSTER]


def test_a_guests_other_commands_and_home_tab_are_public(slack):
    for text in ("plan", "plan to 4.15", "plan other 4.15", "plan 4.14.3 4.15", "version", "digest", SLUICE):
        assert "went wrong" not in shown(slack.command(text, user=GUEST))
    slack.shortcut("look_up_known_bug", slack.say(LEDGER, user=GUEST), GUEST)
    slack.shortcut("save_known_issue", slack.say(UNKNOWN), GUEST)
    assert slack.views == []
    slack.deliver(payloads.event({"type": "app_home_opened", "user": GUEST, "tab": "home"}))
    assert "Jobs" not in shown(*slack.views)
    assert leaks(*slack.responses) == []


@pytest.mark.parametrize("user", [GUEST, OUTSIDER])
def test_their_buttons_and_versions_change_nothing_and_open_nothing_private(slack, user):
    for paste in (SLUICE, LEDGER):
        card = reply(slack, paste)
        slack.press("Wrong bug", card, user=user)
        slack.press("Details", card, user=user)
        before = len(slack.posts)
        for text in ("we're on 4.14.12", "why does this happen?"):
            slack.mention(text, user=user, thread_ts=card["thread_ts"])
        assert leaks(*slack.posts[before:]) == []
    assert not slack.library.corrections.exist()
    assert not slack.called("chat.update")
    assert leaks(*slack.responses) == []


def test_a_private_answer_is_made_again_before_it_is_shared_with_outsiders(slack):
    private = slack.command(SLUICE, CONNECT)
    assert CLUSTER in leaks(private)
    slack.press("Share", private, CONNECT)
    for text in (LEDGER, "plan to 4.15"):
        slack.press("Share", slack.command(text, CONNECT), CONNECT)
        assert "team's own knowledge" in shown(slack.responses[-1])
    (post,) = slack.posts
    assert leaks(post) == []
    assert "For 4.14.3" not in shown(post)


def test_the_table_of_the_fleet_is_shared_only_where_no_outsider_reads(slack):
    private = slack.command("which of our clusters need patching?", CONNECT)
    assert CLUSTER in shown(private)
    slack.press("Share", private, CONNECT)
    assert "team's own knowledge" in shown(slack.responses[-1])
    assert slack.posts == []
    slack.press("Share", slack.command("which of our clusters need patching?"))
    (post,) = slack.posts
    assert CLUSTER in shown(post)


def test_a_fact_about_releases_can_be_shared_with_outsiders(slack):
    slack.press("Share", slack.command("which kubernetes version is 4.17?", CONNECT), CONNECT)
    (post,) = slack.posts
    assert ("1.30" in shown(post), leaks(post)) == (True, [])


def test_a_channel_that_slack_does_not_describe_counts_as_shared(slack):
    slack.fail("conversations.info", Fault("channel_not_found"))
    slack.press("Share", slack.command(SLUICE))
    assert (len(slack.posts), leaks(*slack.posts)) == (1, [])


def test_a_card_is_updated_from_public_knowledge_once_its_channel_is_shared(slack):
    card = reply(slack, SLUICE)
    slack.channels["C1"] = SHARED
    slack.press("Wrong bug", card)
    slack.press("Undo", card)
    slack.say("we're on 4.14.12", thread_ts=card["thread_ts"])
    updates = slack.called("chat.update")
    assert (len(updates), leaks(*updates)) == (3, [])


def test_a_confirmation_counts_for_outsiders_without_its_name(slack):
    reply(slack, UNKNOWN)
    (signature,) = slack.library.db.execute("SELECT signature FROM unanswered").fetchone()
    slack.library.corrections.confirm(signature, slack.library.bugs.find("OCPBUGS-303").keys, "u1")
    card = reply(slack, UNKNOWN, CONNECT, OUTSIDER)
    assert "Someone confirmed" in shown(card)
    assert leaks(card) == []


def test_digests_and_follow_ups_in_a_channel_that_became_shared_are_public(slack, tmp_path):
    slack.command(f"subscribe daily {CLUSTER}")
    for paste in (SLUICE, BEACON):
        reply(slack, f"on 4.14.5: {paste}")
    slack.channels["C1"] = SHARED
    publish(slack, Fix("4.14.20", "RHBA-2026:0303"))
    examples.load(slack.library, tmp_path, f"{examples.ENTRIES}  fixes: [{{version: 4.14.21}}]\n")
    posts = announced(slack)
    assert ["4.14.20" in shown(post) for post in posts] == [True, True]
    assert leaks(*posts) == []
    assert "Beacon" not in str(posts)
    del slack.channels["C1"]
    assert "Beacon" in str(announced(slack))


def test_no_table_holds_anything_private_for_the_public(slack):
    slack.shortcut("save_known_issue", slack.say(UNKNOWN))
    slack.deliver(payloads.submission(slack.views[-1], "U1", title="Gauge fouled"))
    db = slack.library.public.db
    tables = [name for name in db.table_names() if not name.startswith("postings")]
    rows = str([db.execute(f"SELECT * FROM {table}").fetchall() for table in tables])
    assert "never renewed" in rows
    assert [words for words in PRIVATE if words in rows] == []
    with pytest.raises(sqlite3.OperationalError):
        slack.library.public.corrections.reject("signature", ["key"], "U1")


def test_a_source_that_had_a_token_stays_private(slack):
    for is_anonymous in (False, True):
        slack.library.classify_feed("tracker", is_public=is_anonymous)
        assert slack.library.public.bugs.find("OCPBUGS-303") is None


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (BugzillaSettings(url="https://bugzilla.redhat.com"), True),
        (BugzillaSettings(url="https://bugzilla.redhat.com", token_env="TOKEN"), False),
        (JiraSettings(url="https://jira.corp.example"), False),
        (GitHubSettings(repo="example/tool"), True),
        (LinkedBugsSettings(jira="https://issues.redhat.com"), True),
        (LinkedBugsSettings(jira="https://issues.redhat.com", jira_token_env="TOKEN"), False),
        (RunbooksSettings(token_env="TOKEN"), True),
        (RunbooksSettings(url="https://api.github.com/repos/example/runbooks/tarball/main"), False),
        (FolderSettings(path="notes"), False),
    ],
)
def test_which_sources_are_public(source, expected):
    assert source.is_public(include_private=False) is expected
