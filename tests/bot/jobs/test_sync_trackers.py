from datetime import UTC, datetime, timedelta

import pytest

from tests.support.services.server import LOGIN_PAGE, Response, Server, redirect
from tests.support.services.trackers import TOKEN, Bugzilla, GitHub, JiraCloud, JiraDataCenter

SECOND_PAGE = r"offset=20|startAt=20|nextPageToken=20|[?&]page=2"
WITH_PRIVACY = [Bugzilla, JiraCloud, JiraDataCenter]


def only(*kinds):
    return pytest.mark.parametrize("tracker", kinds, indirect=True)


@pytest.fixture(params=[*WITH_PRIVACY, GitHub])
def tracker(request, site):
    tracker = site.start(request.param())
    site.configure(tracker.source)
    return tracker


@pytest.fixture
def log_in(site, tracker, monkeypatch):
    def configure(token=TOKEN, **tables):
        monkeypatch.setenv("TRACKER_TOKEN", token)
        site.configure(tracker.source | {"token_env": "TRACKER_TOKEN"}, **tables)

    return configure


def everything(tracker):
    return {tracker.id(number) for number in tracker.tickets}


def test_it_pages_to_the_end_then_asks_only_for_changes(site, tracker):
    tracker.fill(45)
    assert "45 added" in site.run("sync")
    assert site.reports.keys() == everything(tracker)
    tracker.change(1003, title="Renamed")
    assert "1 updated, 1 unchanged" in site.run("sync")
    assert site.reports[tracker.id(1003)].title == "Renamed"


def test_a_long_thread_is_read_whole(site, tracker):
    tracker.add(1001, comments=[f"Remark {number}" for number in range(45)])
    site.run("sync")
    assert [one.text for one in site.reports[tracker.id(1001)].comments] == tracker.tickets[1001].comments


def test_a_failure_in_the_middle_of_paging_loses_nothing(site, tracker):
    tracker.fill(45)
    tracker.change(1001)  # the first page by id then holds the newest change
    tracker.fail(SECOND_PAGE)
    assert "503" in site.run("sync", fails=True)
    assert len(site.reports) == 20
    tracker.recover()
    assert "25 added" in site.run("sync")
    assert site.reports.keys() == everything(tracker)
    assert len(tracker.asked("/comment")) <= 25
    assert site.library.news.latest() == 0


@only(Bugzilla, GitHub)
def test_what_was_read_before_a_failure_on_comments_is_kept(site, tracker):
    tracker.fill(5)
    tracker.fail("1003/comment")
    site.run("sync", fails=True)
    assert len(site.reports) == 2
    tracker.recover()
    assert "3 added" in site.run("sync")


def test_the_cursor_stays_when_storing_fails(site, tracker):
    tracker.fill(2)
    site.run("sync")
    tracker.add(2001)
    tracker.add(2002)
    site.library.db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON reports BEGIN SELECT raise(ABORT, 'disk full'); END"
    )
    assert "disk full" in site.run("sync", fails=True)
    site.library.db.execute("DROP TRIGGER full")
    assert "2 added" in site.run("sync")


def test_a_change_behind_the_current_page_is_found_next_time(site, tracker):
    tracker.fill(25)

    def edit():
        now = datetime.now(UTC)
        tracker.change(1010, title="Edited meanwhile", changed=now)
        tracker.change(1025, changed=now + timedelta(hours=1))

    tracker.fail(SECOND_PAGE, edit, times=1)
    site.run("sync")
    site.run("sync")
    assert site.reports[tracker.id(1010)].title == "Edited meanwhile"
    assert site.reports.keys() == everything(tracker)


@only(Bugzilla, JiraDataCenter)
@pytest.mark.parametrize("count", [21, 45])
def test_a_report_that_vanishes_behind_the_current_page_hides_no_other(site, tracker, count):
    tracker.fill(count)
    tracker.change(1001)  # so that the next sync would not look back
    tracker.fail(SECOND_PAGE, lambda: tracker.change(1005, private=True), times=1)
    site.run("sync")
    assert site.reports.keys() == everything(tracker)


def test_exactly_one_full_page(site, tracker):
    tracker.fill(20)
    assert "20 added" in site.run("sync")


def test_a_change_that_the_search_showed_late_is_found(site, tracker):
    tracker.fill(2)
    site.run("sync")
    tracker.add(2001, changed=tracker.now - timedelta(minutes=3))
    assert "1 added" in site.run("sync")


@pytest.mark.parametrize("response", [LOGIN_PAGE, Response(b""), Response({"unexpected": 1})])
def test_a_reply_that_is_not_a_result_fails_and_erases_nothing(site, tracker, response):
    tracker.fill(2)
    site.run("sync")
    tracker.fail("", response)
    assert tracker.url in site.run("sync", fails=True)
    assert len(site.reports) == 2


def test_a_bad_token_is_a_failure_and_moves_no_cursor(site, tracker, log_in):
    tracker.fill(2)
    log_in("wrong-token")
    assert "wrong-token" not in site.run("sync", fails=True)
    log_in()
    assert "2 added" in site.run("sync")


@only(JiraCloud, JiraDataCenter)
@pytest.mark.parametrize("sign", ["header", "myself"])
def test_either_sign_of_jiras_silent_refusal_is_enough(site, tracker, log_in, sign):
    tracker.tells_of_failed_login = sign == "header"
    if sign == "header":
        tracker.fail("myself", Response(status=404))
    log_in("wrong-token")
    assert "did not accept the credentials" in site.run("sync", fails=True)


def test_an_unset_token_is_not_taken_for_anonymous_access(site, tracker):
    site.configure(tracker.source | {"token_env": "NO_SUCH_VARIABLE"})
    assert "NO_SUCH_VARIABLE" in site.run("sync", fails=True)
    assert not tracker.requests


@only(*WITH_PRIVACY)
@pytest.mark.parametrize("include_private", [False, True])
def test_what_a_token_reveals_is_left_out_unless_configured(site, tracker, log_in, include_private):
    tracker.add(1001, comments=["Public."], private_comments=["Internal."])
    tracker.add(1002, private=True)
    log_in(privacy={"include_private": include_private})
    site.run("sync")
    assert len(site.reports) == len(site.reports[tracker.id(1001)].comments) == 1 + include_private


@only(*WITH_PRIVACY)
@pytest.mark.parametrize("anonymous", [False, True])
def test_a_report_that_became_private_is_withdrawn_until_it_is_public_again(site, tracker, log_in, anonymous):
    tracker.fill(3)
    if not anonymous:
        log_in()
    site.run("sync")
    tracker.change(1001, private=True)
    assert "1 withdrawn" in site.run("sync")
    assert tracker.id(1001) not in site.reports
    tracker.change(1001, private=False)
    assert "1 added" in site.run("sync")


@pytest.mark.parametrize("count", [1, 3])
def test_a_deleted_report_is_withdrawn(site, tracker, count):
    tracker.fill(count)
    site.run("sync")
    del tracker.tickets[1001]
    site.run("sync")
    assert site.reports.keys() == everything(tracker)


def test_a_proxy_that_finds_nothing_withdraws_nothing(site, tracker):
    tracker.fill(3)
    site.run("sync")
    tracker.fail(r"[/-]\d{4}(\?|$)", Response({"message": "Not Found"}, 404))
    site.run("sync")
    assert len(site.reports) == 3


@only(GitHub)
def test_every_report_has_its_turn_to_be_checked(site, tracker):
    tracker.fill(18)
    site.run("sync")
    del tracker.tickets[1015]
    tracker.requests.clear()
    site.run("sync")
    assert len(tracker.asked(r"issues/\d+$")) == 10
    site.run("sync")
    assert site.reports.keys() == everything(tracker)


@only(GitHub)
def test_github_is_asked_conditionally_and_pull_requests_are_skipped(site, tracker):
    tracker.add(1)
    tracker.add(2, pull_request=True)
    site.run("sync")
    site.run("sync")
    assert "nothing new" in site.run("sync")
    assert tracker.asked(r"issues\?")[-1].status == 304
    assert site.reports.keys() == {tracker.id(1)}


@only(*WITH_PRIVACY)
def test_the_release_note_and_the_erratum_arrive(site, tracker):
    tracker.add(1001, release_note="Cause: The lease was never renewed.")
    tracker.ship(1001, "RHBA-2025:1234")
    site.run("sync")
    assert "never renewed" in site.reports[tracker.id(1001)].doc_text
    assert site.fixes(tracker.id(1001)) == [(None, "RHBA-2025:1234")]


@only(GitHub)
def test_a_token_follows_neither_a_link_nor_a_redirect_to_another_host(site, tracker, log_in):
    elsewhere = site.start(Server())
    elsewhere.files["/more"] = []
    tracker.add(1, comments=["Seen again."])
    tracker.fail("comments", redirect(f"{elsewhere.url}/more"))
    tracker.fail(r"issues\?", Response([], headers={"Link": f'<{elsewhere.url}/more>; rel="next"'}), times=1)
    log_in()
    site.run("sync")
    site.run("sync")
    assert [request.headers["Authorization"] for request in elsewhere.requests] == [None, None]
    assert {request.headers["Authorization"] for request in tracker.requests} == {f"Bearer {TOKEN}"}


@only(Bugzilla)
def test_a_server_that_ignores_the_offset_does_not_loop(site, tracker):
    tracker.fail(r"bug\?", Response({"bugs": [{"id": 1001, "summary": "Again"}]}))
    assert "same page twice" in site.run("sync", fails=True)


@only(Bugzilla)
def test_one_malformed_report_does_not_block_the_others(site, tracker):
    tracker.fill(3)
    tracker.change(1002, title=["not", "text"])
    assert "1002" in site.run("sync", fails=True)
    assert len(site.reports) == 2


@only(Bugzilla)
def test_one_failing_source_does_not_stop_the_others(site, tracker):
    broken = site.start(Bugzilla())
    broken.fail("")
    tracker.fill(2)
    site.configure(broken.source, tracker.source)
    assert "2 added" in site.run("sync", fails=True)


@only(Bugzilla)
def test_since_limits_the_first_sync_and_changing_it_starts_over(site, tracker):
    tracker.add(1001, changed=datetime(2020, 1, 1, tzinfo=UTC))
    tracker.add(1002)
    site.configure(tracker.source | {"since": "2024-01-01"})
    assert "1 added" in site.run("sync")
    site.configure(tracker.source)
    assert "1 added" in site.run("sync")
    assert "2 unchanged" in site.run("sync", "--full")
