from datetime import UTC, datetime, timedelta

import pytest

from bot import config
from bot.jobs import scheduler
from bot.jobs.status import job_statuses
from knowledge.sources.notes import connector as release_notes
from tests.support.services.public import Docs
from tests.support.services.server import Response
from tests.support.services.site import members_only
from tests.support.services.trackers import Bugzilla, GitHub
from tests.support.slack.api import eventually


def publish(docs, minor, patch, text="it broke"):
    number = minor * 100 + patch
    docs.publish(f"4.{minor}.{patch}", f"RHBA-2025:{number}", {number: f"Previously, {text}. It now works."})


@pytest.fixture
def docs(site):
    """Twelve streams of one release each, and the newest with thirty."""
    docs = site.start(Docs())
    for minor in range(10, 22):
        publish(docs, minor, 1)
    for patch in range(1, 31):
        publish(docs, 22, patch)
    site.configure(docs.source | {"name": "notes"})
    return docs


def test_a_first_sync_goes_newest_first_and_fetches_no_file_twice(site, docs):
    docs.quota = 25
    output = site.run("sync")
    assert "the rest comes with the next run after about 20" in output
    assert "Still to be read: 4.22, 4.21, " in output
    assert "`token_env`" in output
    assert {name[:-2] for name in site.reports} == {"OCPBUGS-22"}
    assert "Still to be read" in job_statuses(site.library.db, config.load())[0].summary
    for _ in range(2):
        docs.quota = 25
        site.run("sync")
    assert len(site.reports) == 42
    fetched = [request.path for request in docs.requests if request.status == 200]
    assert len(fetched) == len(set(fetched))
    assert site.library.news.latest() == 0


def test_a_run_that_gets_nowhere_fails_but_spares_other_hosts(site, docs):
    tracker = site.start(Bugzilla())
    tracker.add(1001)
    site.configure(docs.source, tracker.source)
    docs.quota = 0
    assert "1 added" in site.run("sync", fails=True)


def test_a_token_lifts_the_limit_and_loses_no_progress(site, docs, monkeypatch):
    docs.quota = 25
    site.run("sync")
    before = len(site.reports)
    monkeypatch.setenv("GITHUB_TOKEN", "token")
    site.configure(docs.source | {"name": "notes", "token_env": "GITHUB_TOKEN"})
    site.run("sync")
    assert len(site.reports) == 42 > before
    assert [request.status for request in docs.asked("4-22-1.adoc")] == [200, 304]


def test_a_new_release_costs_two_downloads_and_old_streams_wait_a_week(site, docs, monkeypatch):
    site.run("sync")
    publish(docs, 22, 31)
    publish(docs, 12, 2)
    docs.requests.clear()
    assert "1 added" in site.run("sync")
    assert sum(request.status == 200 for request in docs.requests) == 2
    assert len(docs.requests) < 45
    assert not docs.asked(r"enterprise-4\.(\d|1[0-4])/")
    monkeypatch.setattr(release_notes, "OLD_STREAM_INTERVAL", timedelta())
    assert "1 added" in site.run("sync")


def test_every_include_has_its_turn(site, docs):
    site.run("sync")
    for minor, patch in (22, 1), (22, 30), (15, 1):
        publish(docs, minor, patch, "it was reworded")
    site.run("sync")
    site.run("sync")
    assert sum("reworded" in report.doc_text for report in site.reports.values()) == 3


def test_serve_goes_on_when_the_limit_ends(site, docs):
    reset = f"{(datetime.now(UTC) + timedelta(minutes=10)).timestamp():.0f}"
    docs.fail("4.21", Response(b"", 403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset}))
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
