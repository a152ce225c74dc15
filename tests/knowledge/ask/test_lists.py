import pytest

from bot.render.notes import group_label, heading, heading_url, notes
from bot.render.verdict import verdict_text
from knowledge.ask.service import QuestionService
from knowledge.library import Library
from knowledge.model.records import Advisory
from tests.support.asking import ERRATA, NOTED, RELEASES, REPORTS, WORLD, facts, ids, load, note


def grouped(answer):
    groups = {}
    for result in answer.results:
        groups.setdefault(group_label(answer, result.group), []).append(result.bug.id)
    return groups


def test_a_version_lists_its_serious_bugs_first_and_counts_the_rest(service):
    answer = service.ask("4.14.1", limit=10)
    assert list(grouped(answer).items()) == [
        ("Serious (1)", ["BZ#9000001"]),
        ("Less serious (3)", ["OCPBUGS-903", "OCPBUGS-901", "OCPBUGS-904"]),
    ]
    assert notes(answer) == (
        "Not listed: 3 bugs fixed only in later streams.",
        "The newest known 4.14 release is 4.14.3 (RHBA-2024:9003, 2024-03-20).",
    )


def test_the_fixes_of_a_release_that_is_not_indexed_are_not_its_open_bugs(service):
    answer = service.ask("what is fixed in 4.14.90?")
    assert (heading(answer), answer.results) == ("Fixed in 4.14.90", ())
    assert "Incomplete: release notes are not indexed for 4.14" in " ".join(notes(answer))


def test_keywords_narrow_it_and_a_sighting_on_a_nearby_release_leads(service):
    assert ids(service.ask("4.14.2 rhosp")) == ["BZ#9000001", "OCPBUGS-901"]


def test_a_bug_that_spans_the_stream_is_listed(service):
    assert ids(service.ask("4.15.0 openstack"))[-1] == "BZ#9000001"


def test_a_search_with_no_nearer_hit_shows_what_later_streams_fix(service):
    assert grouped(service.ask("4.14.1 flavours")) == {"Not known to be fixed in 4.14 (1)": ["OCPBUGS-905"]}


def test_a_risk_is_listed_only_for_the_versions_that_it_names(service):
    assert ids(service.ask("4.15.1"))[0] == "LanternDrain"
    assert "LanternDrain" not in ids(service.ask("4.15.0", limit=10))


def test_pages_add_up_to_the_whole_list(service):
    pages = [service.ask("4.14.1", limit=3, offset=offset) for offset in (0, 3)]
    assert [page.total for page in pages] == [4, 4]
    assert ids(pages[0]) + ids(pages[1]) == ids(service.ask("4.14.1", limit=10))


def test_a_page_beyond_the_end_is_the_last_one(service):
    assert ids(service.ask("4.14.1", limit=1, offset=50)) == ["OCPBUGS-904"]


@pytest.mark.parametrize(
    "text",
    [
        "4.14.1 -> 4.14.3",
        "4.14.1->4.14.3",
        "4.14.1 to 4.14.3",
        "upgrade 4.14.1 to 4.14.3",
        "what could go wrong from 4.14.1 to 4.14.3?",
        "4.14.1 → 4.14.3",
        "4.14.1 => 4.14",
        "4.14.1 vs 4.14.3",
        "4.14.1 - 4.14.3",
        "can I go from 4.14.1 to 4.14.3",
        "what changed between 4.14.1 and 4.14.3?",
        "is it safe to upgrade from v4.14.1 to v4.14.3?",
    ],
)
def test_an_update_lists_what_it_fixes(service, text):
    answer = service.ask(text)
    assert grouped(answer) == {"Fixed by this update (2)": ["OCPBUGS-903", "OCPBUGS-904"]}
    assert "The update service offers this update." in notes(answer)


def test_an_update_leads_with_the_risks_of_its_edge(service):
    answer = service.ask("4.14.2 -> 4.15.1")
    assert grouped(answer) == {
        "Risks of this update (1)": ["LanternDrain"],
        "Fixed by this update (1)": ["OCPBUGS-906"],
    }
    assert "if the cluster has lanterns" in verdict_text(answer.results[0].verdict)


def test_a_risk_on_the_way_is_judged_where_it_is_met(service):
    risk = service.ask("4.15.0 -> 4.15.2").results[0]
    assert (risk.bug.id, risk.verdict.status) == ("LanternDrain", "affected")
    assert verdict_text(risk.verdict).startswith("4.15.1 is affected")


def test_keywords_never_hide_a_risk(service):
    assert ids(service.ask("4.14.2 -> 4.15.1 etcd")) == ["LanternDrain"]


def test_an_update_to_a_stream_that_lags_loses_fixes(service):
    answer = service.ask("4.14.3 -> 4.15.0")
    assert grouped(answer) == {"Fixes that it would lose (2)": ["OCPBUGS-903", "OCPBUGS-904"]}
    assert "There is no route from 4.14.3 to 4.15.0 in the channel fast-4.16." in notes(answer)


@pytest.mark.parametrize(("fix", "is_listed"), [("4.14.0", False), ("4.14.2", True)])
def test_an_update_is_not_credited_with_a_fix_that_the_cluster_already_has(library, fix, is_listed):
    stubborn = note("OCPBUGS-1", "Wicks smoke", facts(seen=["4.14.1"], fixes=[fix]))
    answer = QuestionService(load(library, [stubborn, *WORLD])).ask("4.14.1 -> 4.14.3", limit=10)
    assert ("OCPBUGS-1" in ids(answer)) == is_listed


def test_an_update_that_is_not_offered_directly_gets_a_route(service):
    assert "The recommended route is 4.14.1 → 4.14.3 → 4.15.2." in notes(service.ask("4.14.1 -> 4.15.2"))


def test_going_back_is_no_update(service):
    answer = service.ask("4.15.1 -> 4.14.2")
    assert (ids(answer), notes(answer)) == ([], ("OpenShift cannot go back to an older version.",))


def test_an_update_says_where_its_data_is_incomplete(db):
    service = QuestionService(load(Library(db), [*RELEASES, *NOTED[:5], *REPORTS]))
    answer = service.ask("4.14.9 -> 4.15.1")
    told = " ".join(notes(answer))
    assert ids(answer)[0] == "LanternDrain"
    assert "No update graph from 4.14.9 is indexed" in told
    assert "4.14.9 is not a known release" in told
    assert "release notes are not indexed for 4.14 after 4.14.3, 4.15 after 4.15.0." in told


@pytest.mark.parametrize(
    "text",
    [
        "RHBA-2024:9002",
        "rhsa-2024:9002",
        "https://access.redhat.com/errata/RHBA-2024:9002",
        "which of our known bugs are fixed by RHBA-2024:9002?",
    ],
)
def test_an_erratum_gives_its_release_link_and_bugs(service, text):
    answer = service.ask(text)
    assert (answer.verdict, ids(answer)) == ("list", ["OCPBUGS-903"])
    assert (heading(answer), heading_url(answer)) == (
        "RHBA-2024:9002, OpenShift 4.14.2",
        "https://access.redhat.com/errata/RHBA-2024:9002",
    )
    assert "The advisory lists 1 more bug with no indexed report." in notes(answer)


def test_an_erratum_with_no_indexed_bugs_still_gives_its_release(service):
    answer = service.ask(ERRATA["4.14.0"])
    assert (heading(answer), ids(answer)) == ("RHBA-2023:9000, OpenShift 4.14.0", [])


def test_a_report_can_be_the_only_one_to_name_an_erratums_release(db):
    assert (
        heading(QuestionService(load(Library(db), REPORTS)).ask(ERRATA["4.16.0"]))
        == "RHBA-2024:9007, OpenShift 4.16.0"
    )


def test_a_version_beyond_the_known_releases_is_pointed_out(service):
    assert "4.14.30 is newer than any known release." in notes(service.ask("4.14.30"))


def test_a_bug_that_only_an_advisory_lists_is_answered_with_its_fix(service):
    answer = service.ask("is OCPBUGS-999 fixed in 4.14.3?")
    fix = f"4.14.2 ({ERRATA['4.14.2']})"
    assert heading(answer) == f"OCPBUGS-999 is not indexed, but an advisory lists it as fixed: {fix}."
    assert notes(answer) == (f"4.14.3 has the fix, which shipped in {fix}.",)


def test_the_advisory_of_a_releases_packages_is_not_credited_with_its_other_fixes(library):
    packages = Advisory("RHSA-2024:9100", "OpenShift 4.14.2 packages update", release="4.14.2")
    answer = QuestionService(load(library, [*WORLD, packages])).ask(packages.id)
    assert grouped(answer) == {"Fixed in the same release (1)": ["OCPBUGS-903"]}


def test_asking_whether_an_update_is_safe_hides_no_risk_behind_the_word(service):
    answer = service.ask("is it safe to upgrade to 4.15.1?")
    assert (heading(answer), ids(answer)[0]) == ("Known bugs in 4.15.1", "LanternDrain")


def test_asking_what_a_release_fixes_lists_that(service):
    assert grouped(service.ask("what is fixed in 4.14.2?")) == {"Bugs that it fixes (1)": ["OCPBUGS-903"]}


def test_a_jira_key_may_lack_its_hyphen(service):
    assert ids(service.ask("ocpbugs 903")) == ["OCPBUGS-903"]


def test_a_bug_of_prereleases_alone_comes_last(library):
    early = note("OCPBUGS-1", "Wicks smoke", facts(seen=["4.14.0-rc.1"]))
    answer = QuestionService(load(library, [early, *WORLD])).ask("4.14.2", limit=10)
    assert ids(answer).index("OCPBUGS-1") > ids(answer).index("OCPBUGS-901")


@pytest.mark.parametrize("name", ["etcd/etcd#12", "bugs.example.org#12"])
def test_another_trackers_id_is_not_searched_for_as_words(service, name):
    assert heading(service.ask(name)) == f"Nothing known about {name}: it is not indexed."
