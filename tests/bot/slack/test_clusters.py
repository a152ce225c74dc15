"""A cluster's name works wherever a version does."""

import pytest

from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.model.cluster import Cluster
from knowledge.model.facts import RiskRule
from knowledge.model.records import Kind
from tests.support.records import ingest, issue, stated
from tests.support.slack.examples import BEACON, LEDGER
from tests.support.slack.limits import shown


def register(slack, name, version):
    Fleet(slack.library).put(Registration(Cluster(name=name, version=version)))


@pytest.fixture(autouse=True)
def fleet(slack):
    register(slack, "prod-eu", "4.14.3")
    register(slack, "lab-us", "4.14.12")


def test_a_name_alone_lists_that_clusters_bugs(slack):
    assert "4.14.3 is affected" in shown(slack.command("prod-eu"))


@pytest.mark.parametrize("paste", [LEDGER, f"{LEDGER}\n{BEACON}"])
def test_a_paste_names_its_cluster_over_the_channels(slack, paste):
    slack.command("version lab-us")
    slack.say(f"we see this on prod-eu\n{paste}")
    assert "4.14.3 is affected" in shown(*slack.posts)
    assert "assumed" not in shown(*slack.posts)


@pytest.mark.parametrize("labels", ["Labels:\n - cluster = prod-eu", 'labels: {cluster="prod-eu"}'])
def test_an_alerts_cluster_label_gives_the_version(slack, labels):
    attachment = {
        "title": "[FIRING:1] LedgerDown",
        "text": f"{LEDGER}\n{labels}".replace("<nil>", "&lt;nil&gt;"),
    }
    slack.say("", user=None, bot_id="B2", attachments=[attachment])
    assert "4.14.3 is affected" in shown(*slack.posts)


def test_a_channel_follows_its_cluster_until_that_is_removed(slack):
    assert "prod-eu, now on 4.14.3" in shown(slack.command("version PROD-EU"))
    register(slack, "prod-eu", "4.14.5")
    slack.say(LEDGER)
    assert "4.14.5 is" in shown(*slack.posts)
    assert "assumed" in shown(*slack.posts)
    Fleet(slack.library).remove("prod-eu")
    assert "no default version" in shown(slack.command("version"))


@pytest.mark.parametrize("text", ["lab-us", "this is on lab-us", "it's lab-us"])
def test_a_name_given_later_updates_the_reply(slack, text):
    slack.say(text, thread_ts=slack.say(LEDGER)["ts"])
    assert "4.14.12 has the fix" in shown(*slack.posts)


def test_a_question_about_another_cluster_leaves_the_reply(slack):
    slack.mention("is it fixed in lab-us?", thread_ts=slack.say(f"4.14.3\n{LEDGER}")["ts"])
    assert "4.14.3 is affected" in shown(slack.posts[0])
    assert "4.14.12 has the fix" in shown(slack.posts[1])


def test_details_and_updates_judge_the_cluster_and_not_only_its_version(slack):
    rule = RiskRule(
        "WetWick",
        'group(cluster_infrastructure_provider{type="VSphere"}) or 0 * group(cluster_infrastructure_provider)',
    )
    facts = stated(condition="it runs on vSphere", listed=("4.14.3",), rules=(rule,))
    ingest(slack.library, issue("WetWick", kind=Kind.UPDATE_RISK, stated=facts))
    Fleet(slack.library).put(Registration(Cluster(name="dry-dock", version="4.14.3", platform="AWS")))
    asked = slack.mention("WetWick")
    slack.say("we're on dry-dock", thread_ts=asked["ts"])
    slack.press("Details", slack.posts[0])
    assert all("green_circle" in shown(message) for message in (*slack.posts, *slack.responses))
    assert "green_circle" not in shown(slack.command("WetWick 4.14.3"))
