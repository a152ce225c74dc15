import re

import pytest
from msgspec.structs import replace

from knowledge.cluster.fleet.clusters import Fleet
from knowledge.formats.outcomes import Found
from knowledge.model.facts import Fix
from knowledge.model.lifecycle import OPENSHIFT
from knowledge.model.records import Authority, Edge, Release, UpdateGraph
from knowledge.sources.lifecycle.reader import read_life_cycles
from tests.support import lifecycles
from tests.support.asking import facts, note
from tests.support.fleet import HAS_LANTERNS, ON_AWS, RELEASES, add, cve, risk
from tests.support.lifecycles import day
from tests.support.services.prometheus import Prometheus
from tests.support.slack.api import Fault


@pytest.fixture(autouse=True)
def releases(site):
    store(site, *RELEASES, news=False)


def store(site, *records, news=True):
    site.library.ingest([Found(record, "test") for record in records], feed="test", news=news)


def sent(site):
    return [re.sub(r"<https[^|]*\|([^>]*)>", r"\1", digest).splitlines() for digest in site.send()]


def test_refresh_reads_each_cluster_with_no_configuration_and_names_one_that_fails(site):
    alive, broken = site.start(Prometheus()), site.start(Prometheus())
    site.run("cluster", "add", "prod", "--prometheus", alive.url)
    site.run("cluster", "add", "lab", "--prometheus", broken.url)
    store(site, risk("LanternDrain", HAS_LANTERNS, "4.14.3"))
    alive.move_to("4.14.3")
    alive.results[HAS_LANTERNS] = [1]
    broken.fail("")
    output = site.run("refresh", fails=True)
    assert ("1 cluster read" in output, "lab: its Prometheus answered 503" in output) == (True, True)
    assert "prod (4.14.3): affected." in site.run("exposure", "LanternDrain")


def test_a_digest_leads_with_new_exposures_and_tells_each_once(site):
    add(site.library, "amazon", "4.14.2", platform="AWS")
    add(site.library, "google", "4.14.2", platform="GCP")
    site.command("subscribe daily 09:00 UTC")
    store(
        site, risk("CloudSulk", ON_AWS, "4.14.2"), cve(1001, "Low", "4.15.1"), cve(1002, "Critical", "4.15.1")
    )
    [digest] = sent(site)
    assert digest[:3] == [
        "*Clusters newly exposed*",
        "• amazon, google (likely): CVE-2031-1002 Wicks leak (critical)",
        "• amazon: CloudSulk CloudSulk hurts (update risk)",
    ]
    assert sent(site) == []
    add(site.library, "google", "4.14.2", platform="AWS")
    assert sent(site)[0][1] == "• google: CloudSulk CloudSulk hurts (update risk)"


def test_a_fix_in_a_clusters_own_stream_is_told_once(site):
    add(site.library, "old", "4.14.1")
    add(site.library, "other", "4.16.1")
    store(site, cve(1002, "Important", "4.15.1"), news=False)
    site.command("subscribe daily 09:00 UTC")
    sent(site)
    store(
        site,
        cve(1002, "Important", "4.14.4", "4.15.1"),
        note("OCPBUGS-1", "Badges wobble", facts(fixes=["4.14.4"])),
    )
    assert sent(site)[0][:2] == [
        "*Fixes that clusters can now take*",
        "• old: 4.14.4 fixes CVE-2031-1002, OCPBUGS-1",
    ]
    assert sent(site) == []


def test_a_subscription_follows_the_cluster_that_it_names(site):
    add(site.library, "prod", "4.14.1")
    add(site.library, "lab", "4.14.1")
    site.command("subscribe daily 09:00 UTC prod")
    store(
        site,
        note("OCPBUGS-1", "Badges wobble", facts(fixes=["4.14.4"])),
        note("OCPBUGS-2", "Gauges lie", facts(fixes=["4.15.4"])),
    )
    [digest] = site.send()
    assert [word in digest for word in ("prod:", "lab", "OCPBUGS-1", "OCPBUGS-2")] == [
        True,
        False,
        True,
        False,
    ]
    add(site.library, "prod", "4.16.1")
    store(site, Release("4.14.5", Authority.UPDATE_SERVICE, shipped=True))
    assert site.send() == []


def test_what_slack_refused_is_told_again(site):
    add(site.library, "prod", "4.14.2")
    site.command("subscribe daily 09:00 UTC")
    store(site, risk("WickFire", "", "4.14.2"))
    site.slack.fail("chat.postMessage", Fault("not_in_channel"))
    site.run("digest", "--send", fails=True)
    site.command("subscribe daily 09:00 UTC")
    assert "WickFire" in site.send()[0]


def test_many_exposures_fit_in_one_digest(site):
    for number in range(30):
        add(site.library, f"production-cluster-{number}", "4.14.1")
    site.command("subscribe daily 09:00 UTC")
    store(site, *(cve(2000 + number, "Important", "4.14.4") for number in range(60)))
    [digest] = site.send()
    assert ("and 25 more" in digest, "Cut to fit" in digest, len(Fleet(site.library).names())) == (
        True,
        False,
        30,
    )


def test_a_digest_gives_each_cluster_the_fix_of_its_own_stream(site):
    for name, version in ("a", "4.14.2"), ("b", "4.15.2"), ("c", "4.16.4"):
        add(site.library, name, version)
    site.command("subscribe daily 09:00 UTC")
    report = risk("WickFire", "", "4.14.2", "4.15.2", "4.16.4")
    stated = replace(report.stated, fixes=(Fix("4.14.3"), Fix("4.15.3", unflags=True)))
    store(site, replace(report, stated=stated))
    assert sent(site)[0][1].endswith(
        "(update risk; a: fixed in 4.14.3; b: no longer flagged as of 4.15.3; c: no fix known in its stream)"
    )


def test_a_digest_says_that_a_fix_has_not_reached_the_clusters_channel(site):
    add(site.library, "a", "4.14.2", channel="stable-4.14")
    site.command("subscribe daily 09:00 UTC")
    stable = UpdateGraph("stable-4.14", (Edge("4.14.1", "4.14.2"),))
    fast = UpdateGraph("fast-4.14", (Edge("4.14.2", "4.14.3"),))
    store(site, stable, fast, note("OCPBUGS-1", "Badges wobble", facts(fixes=["4.14.3"])))
    assert "• a: 4.14.3, only in fast-4.14, fixes OCPBUGS-1" in sent(site)[0]


def support_ends_in(site, days):
    openshift = lifecycles.product(OPENSHIFT, lifecycles.version("4.14", -500, -300, days))
    store(site, *read_life_cycles({"data": [openshift]}))


def test_a_digest_warns_once_at_each_stage_as_support_runs_out(site):
    add(site.library, "prod", "4.14.4")
    add(site.library, "lab", "4.15.1")
    site.command("subscribe daily 09:00 UTC")
    told = []
    for days in 91, 90, 30, -1:
        support_ends_in(site, days)
        told.append([digest[1] for digest in sent(site)])
        assert sent(site) == []
    assert told == [
        [],
        [f"• *4.14* (prod): 90 days left; maintenance support ends on {day(90)}."],
        [f"• *4.14* (prod): 30 days left; maintenance support ends on {day(30)}."],
        [f"• *4.14* (prod): support ended on {day(-1)}."],
    ]


def test_a_subscription_to_a_stream_is_warned_without_a_fleet(site):
    site.command("subscribe daily 09:00 UTC 4.14")
    support_ends_in(site, 10)
    assert sent(site)[0][1].startswith("• *4.14*: 10 days left; maintenance support ends")
