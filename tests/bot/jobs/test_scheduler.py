import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot import config
from bot.jobs import scheduler
from bot.jobs.status import job_statuses
from tests.support.services.public import UpdateService
from tests.support.services.server import Response, Server
from tests.support.services.site import members_only
from tests.support.services.trackers import Bugzilla
from tests.support.slack.api import eventually


@contextmanager
def running():
    started = scheduler.start(config.load(), members_only)
    try:
        yield
    finally:
        started.shutdown()


def statuses(site, later=timedelta()):
    return {one.name: one for one in job_statuses(site.library.db, config.load(), datetime.now(UTC) + later)}


def test_jobs_run_at_once_then_again_and_their_status_is_kept(site):
    good, bad, updates = site.start(Bugzilla()), site.start(Bugzilla()), site.start(UpdateService())
    bad.fail("")
    updates.release("4.16.3", "RHBA-2025:0163")
    sources = bad.source | {"name": "bad"}, good.source | {"name": "good"}
    site.configure(*sources, errata={"update_service": updates.url}, schedule={"sync_minutes": 0.005})
    with running():
        eventually(lambda: all(one.last_success or one.failing for one in statuses(site).values()))
        good.add(1001)
        eventually(lambda: site.reports)
    assert "last success never" in statuses(site)["sync bad"].summary
    assert "503" in statuses(site)["sync bad"].summary
    assert all(one.current and one.next_run for one in statuses(site).values())
    late = statuses(site, later=timedelta(hours=2))
    assert [name for name, one in late.items() if one.current] == ["refresh"]


def test_a_restart_does_not_fetch_again_before_its_time(site):
    tracker = site.start(Bugzilla())
    site.configure(tracker.source | {"name": "bugs"})
    site.run("sync")
    tracker.requests.clear()
    with running():
        eventually(lambda: statuses(site)["digest"].last_success)
    status = statuses(site)["sync bugs"]
    assert (status.next_run - status.last_success, tracker.requests) == (timedelta(hours=1), [])


def test_a_long_retry_after_postpones_the_next_run(site):
    tracker = site.start(Bugzilla())
    tracker.fail("", Response(b"", 429, {"Retry-After": "10800"}))
    site.configure(tracker.source | {"name": "bugs"})
    with running():
        eventually(lambda: statuses(site)["sync bugs"].next_run > datetime.now(UTC) + timedelta(hours=2))


def test_a_hanging_source_holds_up_neither_digests_nor_shutdown(site):
    tracker, released = site.start(Bugzilla()), threading.Event()
    tracker.fail("", lambda: released.wait(120) and None)
    site.configure(tracker.source | {"name": "bugs"})
    with running():
        eventually(lambda: tracker.requests and statuses(site)["digest"].last_success)
    assert statuses(site)["sync bugs"].last_success is None
    released.set()
    eventually(lambda: statuses(site)["sync bugs"].last_success)


def test_sources_that_are_due_together_go_in_the_configurations_order(site, monkeypatch):
    monkeypatch.setattr(scheduler, "_FETCHING_AT_ONCE", 1)
    host, names = site.start(Server()), ["risks", "notes", "alerts"]
    site.configure(*({"kind": "hive", "name": name, "url": f"{host.url}/{name}"} for name in names))
    with running():
        eventually(lambda: len(host.requests) == len(names))
    assert [request.path[1:] for request in host.requests] == names
