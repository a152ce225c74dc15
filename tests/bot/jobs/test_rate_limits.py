from datetime import UTC, datetime, timedelta

import pytest

from bot import config
from bot.jobs import scheduler
from bot.jobs.status import job_statuses
from tests.support.services.public import Docs
from tests.support.services.server import Response
from tests.support.services.site import members_only
from tests.support.services.trackers import Bugzilla, GitHub
from tests.support.slack.api import eventually


@pytest.fixture
def docs(site):
    docs = site.start(Docs())
    for minor in range(13, 23):
        docs.publish(f"4.{minor}.1", f"RHBA-2025:{minor}01", {minor: "Previously, it broke. It now works."})
    site.configure(docs.source | {"name": "notes"})
    return docs


def test_a_first_sync_keeps_the_newest_streams_and_goes_on_with_the_rest(site, docs):
    docs.quota = 7
    output = site.run("sync")
    assert "the rest comes with the next run after about 20" in output
    assert "`token_env`" in output
    assert site.reports.keys() == {f"OCPBUGS-{minor}" for minor in range(15, 23)}
    assert "Paused" in job_statuses(site.library.db, config.load())[0].summary
    docs.quota = 7
    assert "2 added" in site.run("sync")
    assert site.library.news.latest() == 0


def test_a_run_that_gets_nowhere_fails_but_spares_other_hosts(site, docs):
    tracker = site.start(Bugzilla())
    tracker.add(1001)
    site.configure(docs.source, tracker.source)
    docs.quota = 0
    assert "1 added" in site.run("sync", fails=True)


def test_a_token_lifts_the_limit_and_loses_no_progress(site, docs, monkeypatch):
    docs.quota = 7
    site.run("sync")
    monkeypatch.setenv("GITHUB_TOKEN", "token")
    site.configure(docs.source | {"name": "notes", "token_env": "GITHUB_TOKEN"})
    assert "notes: 2 added, 2 releases read" in site.run("sync")


def test_serve_goes_on_when_the_limit_ends(site, docs):
    reset = f"{(datetime.now(UTC) + timedelta(minutes=10)).timestamp():.0f}"
    limit = Response(b"", 403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset})
    docs.fail("", lambda: limit if len(docs.requests) > 7 else None)
    started = scheduler.start(config.load(), members_only)

    def is_brought_forward():
        status = job_statuses(site.library.db, config.load())[0]
        return 0 < status.next_run.timestamp() - int(reset) < 5

    try:
        eventually(is_brought_forward)
    finally:
        started.shutdown()


def test_github_resumes_even_where_listing_alone_exceeds_the_quota(site):
    github = site.start(GitHub())
    for number in range(1, 161):
        github.add(number, comments=["Seen again."] * (number % 20 == 1), pull_request=number % 2 == 0)
    site.configure(github.source)
    for run in range(7):
        github.quota = 4
        site.run("sync")
        if run == 0:
            github.change(159, title="Edited after it was read")
            github.change(3, title="Edited before it was read")
    assert len(site.reports) == 80
    assert [site.reports[github.id(number)].title[:6] for number in (159, 3)] == ["Edited"] * 2
    assert len(github.asked("/comments")) < 20
