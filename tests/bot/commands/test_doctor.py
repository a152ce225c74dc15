import pytest

from tests.support.services.public import Csaf, Docs, UpdateService, Vex
from tests.support.services.server import LOGIN_PAGE
from tests.support.services.site import site
from tests.support.services.trackers import Bugzilla, JiraCloud
from tests.support.slack.api import APP_TOKEN

__all__ = ["site"]


@pytest.fixture(autouse=True)
def jira(site, monkeypatch):
    monkeypatch.setenv("SLACK_APP_TOKEN", APP_TOKEN)
    tracker = site.start(JiraCloud())
    tracker.add(1001)
    return tracker


def faults(site):
    return [line for line in site.run("doctor", fails=True).splitlines() if line.startswith("FAULT")]


def test_a_healthy_site_passes_and_nothing_is_stored(site, jira):
    docs, updates, csaf = site.start(Docs()), site.start(UpdateService()), site.start(Csaf())
    docs.publish("4.2.3", "RHBA-2025:0103", {1: "Previously, pruning stalled."})
    updates.release("4.2.3", "RHBA-2025:0103")
    site.configure(jira.source, docs.source, errata={"update_service": updates.url, "advisories": csaf.url})
    assert [line.split()[0] for line in site.run("doctor").splitlines()] == ["ok"] * 8
    assert not site.reports


@pytest.mark.parametrize(
    ("variable", "value", "advice"),
    [
        ("SLACK_BOT_TOKEN", "xoxb-wrong", "Bot User OAuth Token"),
        ("SLACK_APP_TOKEN", "xapp-wrong", "App-Level Tokens"),
        ("SLACK_APP_TOKEN", "", "App-Level Tokens"),
        ("KNOWNBUG_DB", "{}/config.toml/under-a-file.db", "KNOWNBUG_DB"),
        ("KNOWNBUG_CONFIG", "{}/missing.toml", "knownbug init"),
    ],
)
def test_a_wrong_variable_is_named_with_its_remedy(site, monkeypatch, variable, value, advice):
    monkeypatch.setenv(variable, value.format(site.folder))
    assert advice in faults(site)[0]


def test_every_fault_is_reported_not_just_the_first(site, monkeypatch):
    (site.folder / "damaged.db").write_bytes(b"not a database" * 100)
    monkeypatch.setenv("KNOWNBUG_DB", str(site.folder / "damaged.db"))
    site.configure(slack={"mdoe": "off"})
    site.slack.scopes.remove("files:read")
    configuration, database, scopes = faults(site)
    assert "`mode`" in configuration
    assert "Restore a backup" in database
    assert "files:read" in scopes


def test_each_broken_source_is_told_apart(site, jira, monkeypatch):
    monkeypatch.setenv("JIRA_TOKEN", "wrong-token")
    updates = site.start(UpdateService())
    updates.fail("", LOGIN_PAGE)
    site.configure(
        jira.source | {"name": "token", "token_env": "JIRA_TOKEN"},
        jira.source | {"project": "OCPBUSG"},
        {"kind": "path", "path": "nowhere"},
        errata={"update_service": updates.url},
    )
    expected = ("did not accept the credentials", "shows no reports", "does not exist", "login page")
    assert [words in line for words, line in zip(expected, faults(site), strict=True)] == [True] * 4


def test_linked_bugs_and_vex_are_checked_and_a_closed_jira_gets_advice(site, jira):
    bugzilla, vex = site.start(Bugzilla()), site.start(Vex())
    vex.publish("CVE-2025-1111", "None.")
    site.configure(
        {"kind": "linked-bugs", "jira": jira.url, "bugzilla": bugzilla.url}, errata={"vex": vex.url}
    )
    assert "jira_token_env" not in site.run("doctor")
    jira.anonymous_access = False
    assert "jira_token_env" in site.run("doctor")
    bugzilla.fail("", LOGIN_PAGE)
    vex.files.clear()
    assert ["`bugzilla`" in line for line in faults(site)] == [True, False]


def test_a_rate_limit_is_no_fault_and_the_notes_are_not_downloaded_whole(site):
    docs = site.start(Docs())
    docs.publish("4.22.3", "RHBA-2025:0103", {1: "Previously, pruning stalled."})
    site.configure(docs.source)
    site.run("doctor")
    assert not docs.fetches
    docs.quota = 0
    assert "rate limit" in site.run("doctor")
