import pytest

from bot.render.notes import heading, notes
from knowledge.ask.question import read_question
from knowledge.model.answer import Listing, UpdatePlan
from tests.support.asking import PANIC, ids


@pytest.mark.parametrize(
    "text",
    [
        "BZ#9000001",
        "bz 9000001",
        "rhbz#9000001",
        "9000001",
        "bug 9000001",
        "`BZ#9000001`",
        "lantern-panic",
        "what is lantern-panic?",
        "https://bugzilla.redhat.com/show_bug.cgi?id=9000001#c3",
        "has anyone looked at BZ#9000001 lately?",
        "is BZ#9000001 the crash we had?",
    ],
)
def test_a_lookup_of_one_bug_is_a_match(service, text):
    answer = service.ask(text)
    assert (answer.verdict, ids(answer)) == ("match", ["BZ#9000001"])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ocpbugs-903", "OCPBUGS-903"),
        ("https://issues.redhat.com/browse/OCPBUGS-903", "OCPBUGS-903"),
        ("lanterndrain", "LanternDrain"),
        ("https://example.org/alerts/WickTooShort.md", "WickTooShort"),
    ],
)
def test_keys_risks_and_runbooks_are_looked_up(service, text, found):
    assert ids(service.ask(text)) == [found]


def test_a_remark_that_names_a_bug_is_no_claim(service):
    answer = service.ask("I closed BZ#9000001 yesterday")
    assert (answer.verdict, ids(answer)) == ("related", ["BZ#9000001"])


def test_a_lookup_is_judged_for_the_version_that_it_asks_about(service):
    answer = service.ask("is BZ#9000001 fixed in 4.16.1?")
    assert (answer.version, answer.results[0].verdict.status) == ("4.16.1", "fixed")


def test_a_description_is_judged_for_the_fix_that_it_asks_about(service):
    answer = service.ask("is the lantern controller panic fixed in 4.16.1?")
    assert (ids(answer)[0], answer.results[0].verdict.status) == ("BZ#9000001", "fixed")


def test_several_ids_are_a_list_that_names_the_unknown_ones(service):
    answer = service.ask("OCPBUGS-903, BZ#9000001 and OCPBUGS-1")
    assert (answer.verdict, ids(answer)) == ("list", ["OCPBUGS-903", "BZ#9000001"])
    assert notes(answer) == ("Not indexed: OCPBUGS-1.",)


@pytest.mark.parametrize("name", ["BZ#1234567", "RHSA-2020:0001"])
def test_an_unknown_id_is_said_to_be_so_with_its_link(service, name):
    answer = service.ask(name)
    assert answer.verdict == "none"
    assert name in heading(answer)
    assert answer.url.endswith(name.removeprefix("BZ#"))


@pytest.mark.parametrize("extra", ["see OCPBUGS-903", "https://access.redhat.com/errata/RHBA-2024:9002"])
def test_a_paste_that_holds_an_id_is_still_matched(service, extra):
    assert ids(service.ask(f"{PANIC}\n{extra}"))[0] == "BZ#9000001"


def test_an_unknown_error_that_links_to_a_bug_does_not_claim_it(service):
    answer = service.ask("E0611 08:14:02.118220 1 tea.go:7] kettle failed, see OCPBUGS-903")
    assert (answer.verdict, ids(answer)) == ("related", ["OCPBUGS-903"])


@pytest.mark.parametrize(
    "text",
    [
        "4.14.1",
        "4.14",
        "v4.14.1",
        "4.14.1?",
        "OCP 4.14.1",
        "OpenShift Container Platform 4.14.1",
        "`4.14.1`",
        "4.14.1 openstack",
        "openstack 4.14.1",
        "4.14.2 rhosp",
        "4.14.1 openstak",
        "4.14.1 etcd defragmenter",
    ],
)
def test_just_a_version_may_be_answered_unasked(service, text):
    answer = service.ask(text)
    assert (answer.verdict, answer.bare_version) == ("list", True)


@pytest.mark.parametrize(
    "text",
    [
        "4.14.1 looks good",
        "upgrading to 4.14",
        "we are on 4.14.1",
        "4.14.1 is out",
        "4.14.1 🎉",
        "4.14.1!",
        "4.14.1 :tada:",
        "4.14.1 etcd looks fine",
        "4.14.1 openstack done",
        "4.14.1 linger",
        "4.14.1 openstack misspelled",
        "thanks, 4.14.1",
        "4.14.1 or 4.14.2",
        "4.14.1 -> 4.14.3",
        "bash 4.14.1",
        "4.14.1 vsphere",
        "4.19.1",
        "Server Version: 4.14.1",
    ],
)
def test_talk_and_empty_lists_are_not(service, text):
    answer = service.ask(text)
    assert answer.verdict != "match"
    assert not (isinstance(answer, Listing) and answer.bare_version)


@pytest.mark.parametrize(
    "text",
    [
        "are there any known bugs in 4.14.1?",
        "my customer wonders about 4.14.1",
        "Client Version: 4.16.1\nServer Version: 4.14.1\nKubernetes Version: v1.27.6",
    ],
)
def test_a_version_in_a_sentence_or_in_output_gets_its_list(service, text):
    assert ids(service.ask(text)) == ids(service.ask("4.14.1"))


def test_a_few_words_are_a_keyword_search(service):
    answer = service.ask("etcd")
    assert (answer.verdict, set(ids(answer)), answer.bare_version) == (
        "list",
        {"OCPBUGS-902", "OCPBUGS-903"},
        False,
    )


def test_a_keyword_search_pages(service):
    pages = [service.ask("openstack", limit=2, offset=offset) for offset in (0, 2)]
    assert [(page.total, page.offset) for page in pages] == [(3, 0), (3, 2)]
    assert sorted(ids(pages[0]) + ids(pages[1])) == ["BZ#9000001", "OCPBUGS-901", "OCPBUGS-905"]


@pytest.mark.parametrize("text", ["thanks", "hello there", "teapots", ""])
def test_small_talk_finds_nothing(service, text):
    assert service.ask(text).verdict == "none"


def test_an_unknown_ticket_is_not_searched_for_by_its_letters(service):
    assert "ETCD-1234: it is not indexed" in heading(service.ask("ETCD-1234"))


def test_explain_tells_how_a_question_was_read(service):
    assert "a version" in service.ask("4.14.1", explain=True).explanation[0]


def test_an_update_that_is_stuck_gets_no_plan(service):
    assert not isinstance(service.ask("the upgrade from 4.14.1 to 4.14.3 is stuck"), UpdatePlan)
    assert service.ask("what fails from 4.14.1 to 4.14.3?").plan


def test_a_redacted_value_is_no_keyword():
    assert read_question("etcd password [redacted]").keywords == ("etcd", "password")
