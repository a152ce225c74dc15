import pytest

from bot.config import Slack
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.model.cluster import Cluster
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Edge, UpdateGraph
from tests.support.asking import facts, load, note
from tests.support.fleet import HAS_LANTERNS, WORLD, add, removed, risk
from tests.support.lifecycles import life_cycles
from tests.support.slack.limits import shown


@pytest.fixture
def bug(slack):
    load(slack.library, WORLD)
    return lambda text, **where: shown(slack.command(text, **where))


def test_a_cluster_is_added_changed_listed_and_removed(bug):
    assert "No cluster is registered" in bug("cluster")
    assert "Added prod-eu: 4.14.1 on bare metal with OpenShiftSDN." in bug(
        "cluster add Prod-EU 4.14.1 on bare metal with OpenShift SDN"
    )
    assert "Changed prod-eu: 4.14.3 on bare metal with OVNKubernetes." in bug(
        "cluster set prod-eu --version 4.14.3 network=ovn"
    )
    assert "prod-eu  4.14.3" in bug("cluster list")
    assert "Removed prod-eu." in bug("cluster remove prod-eu")
    assert "No cluster is registered" in bug("cluster list")


def test_removing_a_cluster_tells_what_still_names_it(bug):
    for text in "cluster add prod 4.14.1", "version prod", "subscribe daily prod":
        bug(text)
    said = bug("cluster remove prod")
    assert "default of 1 channel" in said
    assert "In 1 subscription" in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cluster add prod", "Give its version"),
        ("cluster add 4.14 4.14.1", "cannot name a cluster"),
        ("cluster add prod 4.14.1 toaster", "not a platform"),
        ("cluster add prod 4.14.1 4.14.2", "one version"),
        ("cluster add prod 4.14.1 --prometheus https://thanos.example", "only outside Slack"),
        ("cluster set prod 4.14.1", "No cluster is called"),
        ("exposure OCPBUGS-404", "No bug called 'OCPBUGS-404'"),
        ("plan", "/bug plan 4.16.3"),
        ("plan nowhere 4.15", "No cluster is called"),
    ],
)
def test_a_faulty_command_says_why_and_registers_nothing(slack, bug, text, words):
    assert words in bug(text)
    assert Fleet(slack.library).names() == []


@pytest.mark.parametrize(
    "text",
    ["cluster autoscaler", "cluster add node fails badly", "plan stuck pending", "exposure of the metrics"],
)
def test_other_words_are_a_search(bug, text):
    assert "Nothing known" in bug(text)


def test_only_editors_change_the_fleet(slack, bug):
    add(slack.library, "prod", "4.14.1")
    slack.configure(slack=Slack(editors=("U9",)))
    for text in "cluster add lab 4.14.1", "cluster set prod 4.14.2", "cluster remove prod":
        bug(text)
    listed = bug("cluster list")
    assert ("1 cluster:" in listed, "prod     4.14.1" in listed) == (True, True)
    assert "Removed" in bug("cluster remove prod", user="U9")


def test_slack_neither_shows_nor_loses_a_clusters_connection(slack, bug):
    fleet = Fleet(slack.library)
    fleet.put(Registration(Cluster("prod", version="4.14.2"), "https://thanos.example", "LANTERN_TOKEN"))
    said = "".join(
        map(bug, ("cluster", "cluster prod", "cluster set prod aws", "plan prod", "exposure LanternDrain"))
    )
    assert ("thanos.example" in said, "LANTERN_TOKEN" in said) == (False, False)
    assert fleet.registration("prod").token_env == "LANTERN_TOKEN"


def test_exposure_names_each_cluster_and_gives_the_command_once(slack, bug):
    for name, version in ("one", "4.14.2"), ("two", "4.14.2"), ("three", "4.14.3"):
        add(slack.library, name, version)
    text = bug("exposure LanternDrain")
    assert "*one, two*: likely affected." in text
    assert "Nothing to do: 1 fixed (three)." in text
    assert text.count("promtool") == 1


def test_a_large_fleet_fits_in_a_message(slack, bug):
    for number in range(400):
        add(slack.library, f"production-cluster-{number}", f"4.14.{number}", platform="AWS")
    assert "more: `knownbug cluster list`" in bug("cluster list")
    assert "Fleet of 400" in (text := bug("exposure OCPBUGS-1"))
    assert "and 389 more)." in text


@pytest.mark.parametrize(
    "text", ["plan prod 4.16", "plan from 4.14.1 to 4.16 with SDN", "plan to 4.16", "prod->4.16"]
)
def test_a_plan_leads_with_its_verdict_and_keeps_its_order(slack, bug, text):
    add(slack.library, "prod", "4.14.1", network="OpenShiftSDN")
    bug("version prod")
    said = bug(text)
    marks = [
        "Stop: 4.16 removes",
        "4.14.1 → 4.14.3 → 4.15.2 → 4.16.2",
        "*Checklist*",
        "Move off OpenShiftSDN",
        "*What it changes*",
    ]
    assert sorted(marks, key=said.index) == marks


def test_a_long_plan_fits_and_no_command_is_cut(slack, bug):
    names = [f"Risk{number}" for number in range(12)]
    query = f"{HAS_LANTERNS} or " * 14 + "end_of_query"
    notices = tuple(
        removed(f"Lamp {number} <!channel>", "It is gone & missed. " * 30) for number in range(25)
    )
    records = [
        *(risk(name, query, "4.15.1") for name in names),
        UpdateGraph("fast-4.15", (Edge("4.14.4", "4.15.1", tuple(names)),)),
        StreamNotices("4.15", notices=notices),
    ]
    load(slack.library, records)
    text = bug("plan 4.14.4 4.15.1")
    assert text.count("promtool") == text.count("end_of_query")
    assert ("Cut to fit" in text, "<!channel>" in text, "Risk0" in text) == (False, False, True)


def load_many_fixes(library):
    """Half are for AWS, and half for GCP."""
    fixes = [
        note(
            f"OCPBUGS-{100 + n}",
            f"Fault {'x' * n}y",
            facts(fixes=["4.14.3"], platforms=(["AWS"], ["GCP"])[n % 2]),
        )
        for n in range(20)
    ]
    load(library, [*WORLD, *fixes])


def test_the_next_page_of_a_plan_is_for_the_same_cluster(slack):
    load_many_fixes(slack.library)
    add(slack.library, "prod", "4.14.1", platform="AWS")
    first = slack.command("plan prod 4.14.3")
    assert "Fixed by this update (12)" in shown(first)
    slack.press("Next", first)
    assert "2 to 9 of 14" in shown(slack.responses[-1])


def test_a_plan_names_for_each_bug_the_fix_that_the_update_brings(bug):
    (row,) = (line for line in bug("plan 4.14.1 4.14.3").splitlines() if "Badges wobble" in line)
    assert row.endswith("_fixed in 4.14.3_")


@pytest.mark.parametrize("words", ["fast", "--channel fast", "channel=fast-4.16", "in the fast channel"])
def test_a_channel_is_named_in_any_usual_way(bug, words):
    assert "on AWS, in fast-4.16." in bug(f"cluster add prod 4.16.1 aws {words}")
    assert "indexed for fast-4.16" in bug(f"plan 4.16.1 4.16.2 {words}")


def test_the_next_page_of_a_list_in_a_thread_is_for_the_same_cluster(slack):
    load_many_fixes(slack.library)
    add(slack.library, "prod-eu", "4.14.1", platform="AWS")
    (reply,) = slack.thread(slack.mention("prod-eu -> 4.14.3")["ts"])
    assert "Fixed by this update (12)" in shown(reply)
    slack.press("Next", reply)
    assert "2 to 9 of 14" in shown(slack.responses[-1])


def test_the_command_a_question_and_a_mention_give_the_same_table(slack, bug):
    add(slack.library, "prod", "4.15.3")
    (reply,) = slack.thread(slack.mention("which of our clusters need patching?")["ts"])
    said = bug("cluster"), bug("which clusters need patching?"), shown(reply)
    (table,) = {text.split("```")[1] for text in said}
    assert table.splitlines()[1].split()[:2] == ["prod", "4.15.3"]


def test_a_question_about_releases_in_a_bugs_thread_gets_its_own_answer(slack, bug):
    load(slack.library, life_cycles())
    thread = slack.mention("OCPBUGS-1 on 4.14.1")["ts"]
    slack.mention("why is 4.13 out of support?", thread_ts=thread)
    card, support = map(shown, slack.thread(thread))
    assert ("4.14.1" in card, "4.13" in card) == (True, False)
    assert "OpenShift 4.13 is no longer supported" in support


@pytest.mark.parametrize("words", ["hosted", "aws HCP", "--topology hosted", "with a hosted control plane"])
def test_a_plan_can_be_asked_for_a_hosted_cluster(bug, words):
    assert "oc patch hostedcluster" in bug(f"plan 4.14.1 4.14.3 {words}")
