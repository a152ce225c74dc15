import json
import re
import time
from datetime import timedelta

import pytest

from bot import config
from bot.jobs import scheduler
from knowledge.formats.outcomes import Found
from knowledge.model.records import Report, Source
from knowledge.sources.linked_bugs import connector as linked_bugs
from tests.support.services.public import Csaf, Docs, UpdateService, days_ago, tarball
from tests.support.services.server import LOGIN_PAGE, Response, Server
from tests.support.services.site import members_only
from tests.support.services.trackers import EMAIL, TOKEN, Bugzilla, JiraCloud, JiraDataCenter, JiraGateway
from tests.support.slack.api import eventually

NOTE = "Previously, rollouts stalled after a controller restart. With this release, they continue."
ERROR = 'failed to renew widget ledger lease: shard "east-7" has orphaned tombstones, refusing to compact'
WORKAROUND = "Workaround: delete the stale lease with `oc delete lease widget-ledger -n openshift-widgets`."


@pytest.fixture(params=[Bugzilla, JiraCloud, JiraDataCenter])
def tracker(request, site):
    return site.start(request.param())


def only(*kinds):
    return pytest.mark.parametrize("tracker", kinds, indirect=True)


def linked(*trackers, **keys):
    urls = {"bugzilla" if isinstance(one, Bugzilla) else "jira": one.url for one in trackers}
    return {"kind": "linked-bugs", "name": "linked"} | urls | keys


def name(site, *ids):
    """Stores release notes that name these bugs."""
    site.library.ingest(
        [Found(Report(Source.RELEASE_NOTES, one, title=f"Note on {one}"), "notes") for one in ids]
    )


def fill(site, tracker, count, missing=()):
    tracker.fill(count)
    name(site, *map(tracker.id, [*tracker.tickets, *missing]))
    site.configure(linked(tracker))


def records(site):
    return {key.partition(":")[2] for key in site.library.keys_of("linked")}


def test_the_literal_error_finds_the_note_with_the_records_workaround(site):
    docs, jira = site.start(Docs()), site.start(JiraCloud())
    docs.publish("4.16.3", "RHBA-2025:0103", {1001: NOTE})
    jira.add(1001, "Widget rollout hangs", f"The operator logs:\n\nError: {ERROR}", comments=[WORKAROUND])
    site.configure(docs.source | {"name": "notes"})
    site.run("sync")
    assert json.loads(site.run("ask", "--json", ERROR))["verdict"] != "match"
    site.configure(docs.source | {"name": "notes"}, linked(jira))
    site.run("sync")
    answer = json.loads(site.run("ask", "--json", ERROR))
    assert (answer["verdict"], answer["results"][0]["id"]) == ("match", "OCPBUGS-1001")
    shown = site.run("ask", ERROR)
    assert "oc delete lease widget-ledger" in shown
    assert "RHBA-2025:0103" in shown


@pytest.mark.parametrize("serving", [False, True])
def test_it_follows_the_other_sources_and_the_refresh_from_the_first_run(site, serving):
    docs, jira, bugzilla = site.start(Docs()), site.start(JiraCloud()), site.start(Bugzilla())
    updates, csaf = site.start(UpdateService()), site.start(Csaf())
    docs.publish("4.16.3", "RHSA-2025:0103", {1001: NOTE})
    docs.fail("info/refs", lambda: time.sleep(0.5))
    updates.release("4.16.3", "RHSA-2025:0103")
    csaf.publish("RHSA-2025:0103", "4.16.3", bugs=[2002], cves=[("CVE-2025-1234", "Low")])
    jira.add(1001)
    jira.add(1002)
    bugzilla.add(2002)
    site.configure(
        linked(jira, bugzilla), docs.source, errata={"update_service": updates.url, "advisories": csaf.url}
    )
    if serving:
        started = scheduler.start(config.load(), members_only)
        try:
            eventually(lambda: len(records(site)) == 2)
        finally:
            started.shutdown()
    else:
        site.run("sync")
    assert records(site) == {"OCPBUGS-1001", "BZ#2002"}
    assert not jira.asked("CVE")


def test_missing_and_restricted_bugs_are_counted_and_not_asked_for_again(site, tracker):
    tracker.add(900, private=True)
    fill(site, tracker, 45, missing=[901])
    assert "45 added, 2 missing or restricted" in site.run("sync")
    assert len(tracker.requests) - len(tracker.asked("/comment")) < 12
    tracker.requests.clear()
    assert "sync linked: 2 missing or restricted" in site.run("sync")
    assert not tracker.asked(r"\b90[01]\b|/comment")


def test_a_missing_bug_is_tried_again_after_a_while(site, tracker, monkeypatch):
    fill(site, tracker, 1, missing=[901])
    site.run("sync")
    tracker.add(901)
    monkeypatch.setattr(linked_bugs, "_RETRY_MISSING", timedelta())
    assert "sync linked: 1 added\n" in site.run("sync")


def test_later_syncs_read_only_what_changed_or_is_newly_named(site, tracker):
    fill(site, tracker, 5)
    site.run("sync")
    tracker.change(1002, title="Renamed")
    tracker.add(7001)
    tracker.add(7002)
    name(site, tracker.id(7001))
    assert "sync linked: 1 added, 1 updated\n" in site.run("sync")


def test_it_goes_newest_first_and_resumes_after_a_rate_limit(site, tracker, monkeypatch):
    monkeypatch.setattr(linked_bugs, "BATCH", 4)
    fill(site, tracker, 14)
    tracker.quota = 4
    assert "Paused by a rate limit" in site.run("sync")
    first = records(site)
    assert first == set(sorted(map(tracker.id, tracker.tickets))[-len(first) :])
    tracker.change(1014, title="Changed meanwhile")
    tracker.change(1001)
    tracker.quota = 100
    assert f"{14 - len(first)} added, 1 updated\n" in site.run("sync")


def test_clones_are_followed_and_kept_current(site, tracker):
    fill(site, tracker, 1)
    tracker.add(802, clone_of=801)
    tracker.add(801, clone_of=1001)
    tracker.change(1001, clone_of=802)
    assert "sync linked: 3 added\n" in site.run("sync")
    tracker.change(801, title="Renamed")
    assert "sync linked: 1 updated\n" in site.run("sync")


def test_a_bug_that_became_private_is_withdrawn_and_its_note_stays(site, tracker):
    fill(site, tracker, 3)
    site.run("sync")
    tracker.change(1001, private=True)
    assert "1 withdrawn, 1 missing or restricted" in site.run("sync")
    assert site.library.bugs.find(tracker.id(1001)).source == "release-notes"


def test_a_tracker_that_is_left_out_is_not_asked_and_one_that_fails_spares_the_other(site):
    jira, bugzilla = site.start(JiraCloud()), site.start(Bugzilla())
    bugzilla.add(2002)
    name(site, "OCPBUGS-1001", "BZ#2002")
    jira.fail("")
    site.configure(linked(jira, bugzilla))
    assert "1 added" in site.run("sync", fails=True)
    jira.recover()
    site.configure(linked(bugzilla))
    site.run("sync")
    assert not jira.requests


@only(JiraCloud, JiraDataCenter)
@pytest.mark.parametrize("complaint", [None, "An issue does not exist."])
def test_jira_may_ignore_a_missing_key_or_fail_without_naming_it(site, tracker, complaint):
    tracker.unknown_key = complaint
    fill(site, tracker, 9, missing=[901])
    assert "9 added, 1 missing" in site.run("sync")


@only(JiraCloud)
def test_a_query_that_jira_always_rejects_does_not_make_bugs_missing(site, tracker):
    fill(site, tracker, 3)
    tracker.fail(r"key.in", Response({"errorMessages": ["Error in the JQL Query."]}, 400))
    assert "sync linked: 3 added\n" in site.run("sync")


@only(Bugzilla)
def test_a_bug_that_cannot_be_read_holds_up_no_other_and_is_tried_again(site, tracker):
    fill(site, tracker, 4)
    for title, outcome in ("First", "added"), ("Second", "updated"):
        for number in 1003, 1002, 1001, 1004:
            tracker.change(number, title=title)
        tracker.fail("1003/comment")
        assert f"3 {outcome}" in site.run("sync", fails=True)
        tracker.recover()
        assert f"sync linked: 1 {outcome}\n" in site.run("sync")


@only(Bugzilla)
def test_an_outage_is_not_waited_out_bug_by_bug(site, tracker):
    fill(site, tracker, 9)
    tracker.fail("/comment")
    site.run("sync", fails=True)
    assert len({request.path for request in tracker.asked("/comment")}) == 2


@only(Bugzilla)
def test_bugzilla_may_fail_a_batch_for_one_bug(site, tracker):
    fill(site, tracker, 9, missing=[9001])
    tracker.fail(r"id=[\d,]*9001", Response({"error": True, "code": 102, "message": "Denied."}, 401))
    assert "9 added, 1 missing" in site.run("sync")


@only(JiraCloud, JiraDataCenter)
@pytest.mark.parametrize(
    "refusal",
    [
        "unknown keys",
        "no results",
        Response({"errorMessages": ["Field 'key' cannot be viewed by anonymous users."]}, 400),
        Response(status=401),
        Response(status=403),
        LOGIN_PAGE,
    ],
)
def test_a_jira_that_wants_a_token_says_so_once_and_spares_the_rest(site, tracker, refusal, monkeypatch):
    bugzilla = site.start(Bugzilla())
    bugzilla.add(2002)
    fill(site, tracker, 30)
    name(site, "BZ#2002")
    tracker.anonymous_access = False
    if refusal == "no results":
        tracker.unknown_key = None
    elif isinstance(refusal, Response):
        tracker.fail("search" if refusal.status == 400 else "", refusal)
    site.configure(linked(tracker, bugzilla))
    output = site.run("sync")
    assert (output.count("jira_token_env"), records(site)) == (1, {"BZ#2002"})
    assert len(tracker.requests) < 6
    assert "token" not in site.run("sync")
    tracker.recover()
    monkeypatch.setenv("JIRA_TOKEN", TOKEN)
    site.configure(
        linked(tracker, bugzilla, jira_token_env="JIRA_TOKEN", jira_email=tracker.source.get("email", ""))
    )
    assert "sync linked: 30 added\n" in site.run("sync")


@only(JiraCloud)
def test_a_token_that_jira_ignores_is_a_failure_and_marks_nothing_missing(site, tracker, monkeypatch):
    fill(site, tracker, 2)
    tracker.anonymous_access = tracker.tells_of_failed_login = False
    site.configure(linked(tracker, jira_token_env="JIRA_TOKEN", jira_email=EMAIL))
    monkeypatch.setenv("JIRA_TOKEN", "wrong")
    assert "did not accept the credentials" in site.run("sync", fails=True)
    monkeypatch.setenv("JIRA_TOKEN", TOKEN)
    assert "2 added" in site.run("sync")


@only(JiraGateway)
@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize("site_is_told", [False, True])
def test_a_scoped_token_works_at_the_gateway_and_links_go_to_the_site(
    site, tracker, monkeypatch, is_linked, site_is_told
):
    fill(site, tracker, 1)
    if not site_is_told:
        tracker.fail("serverInfo", Response(status=401))
    source = linked(tracker, jira_token_env="JIRA_TOKEN", jira_email=EMAIL)
    site.configure(source if is_linked else tracker.source | {"token_env": "JIRA_TOKEN"})
    monkeypatch.setenv("JIRA_TOKEN", "wrong")
    assert "did not accept the credentials" in site.run("sync", fails=True)
    monkeypatch.setenv("JIRA_TOKEN", TOKEN)
    site.run("sync")
    expected = tracker.site if site_is_told else "https://redhat.atlassian.net"
    assert site.library.reports.get("jira:OCPBUGS-1001").report.url == f"{expected}/browse/OCPBUGS-1001"


@only(JiraCloud)
def test_an_issue_that_has_moved_joins_the_note_that_names_its_old_key(site, tracker):
    fill(site, tracker, 3, missing=[901])
    tracker.add(5000, "Moved")
    tracker.moved["OCPBUGS-901"] = 5000
    assert "sync linked: 4 added\n" in site.run("sync")
    assert site.library.bugs.find("OCPBUGS-901").title == "Moved"


@only(JiraCloud)
def test_a_risk_gains_its_card_and_keeps_its_name(site, tracker):
    files = site.start(Server())
    risk = "to: 4.16.3\nfrom: .*\nurl: https://issues.redhat.com/browse/WID-7\nname: WidgetsVanish\nmessage: They do.\n"
    files.files["/data"] = tarball({"blocked-edges/4.16.3-WidgetsVanish.yaml": risk})
    tracker.add(7, "Impact statement", WORKAROUND)
    tracker.id = lambda number: f"WID-{number}"
    site.configure({"kind": "update-risks", "url": f"{files.url}/data"}, linked(tracker))
    site.run("sync")
    bug = site.library.bugs.find("WID-7")
    assert (bug.id, bug.kind, len(bug.keys)) == ("WidgetsVanish", "update-risk", 2)


@only(Bugzilla)
def test_digests_get_a_new_advisorys_bugs_but_no_old_fix(site, tracker):
    updates, csaf = site.start(UpdateService()), site.start(Csaf())
    updates.release("4.16.3", "RHSA-2025:0103")
    csaf.publish("RHSA-2025:0103", "4.16.3", bugs=[1001], date=days_ago(40))
    for number in 1001, 1002, 1003:
        tracker.add(number)
    tracker.ship(1002, "RHBA-2025:0099")
    site.command("subscribe daily")
    site.configure(linked(tracker), errata={"update_service": updates.url, "advisories": csaf.url})
    site.run("sync")
    name(site, "BZ#1002")
    assert "1 added" in site.run("sync")
    site.run("refresh")
    assert site.send() == []
    updates.release("4.16.4", "RHSA-2025:0104")
    csaf.publish("RHSA-2025:0104", "4.16.4", bugs=[1003])
    site.run("refresh")
    site.run("sync")
    assert re.findall(r"BZ#\d+", *site.send()) == ["BZ#1003"]
