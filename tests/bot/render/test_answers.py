from dataclasses import replace

from bot.render.answers import answer_document
from bot.render.card import card
from bot.render.document import Heading, Layout, Section, plain
from knowledge.model.answer import Listing, Match, Verdict
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts, Quote
from knowledge.model.listing import NamedBugs
from knowledge.model.records import Kind, Source
from knowledge.model.result import Result
from knowledge.model.verdict import Clause, Reason, Status, VersionVerdict
from tests.support.asking import facts

LIKELY = VersionVerdict(Status.LIKELY_AFFECTED, "4.14.1", (Clause(Reason.LIKELY_AFFECTED),), "4.16.0", 2)


def result(known, verdict=None, **changes):
    bug = Bug("BZ#1", (), (), Source.BUGZILLA, Kind.BUG, "A title", None, known)
    return Result(replace(bug, **changes), verdict=verdict)


def texts(shown):
    return {section.label: [plain(item.text) for item in section.items] for _, section in shown.sections}


def headings(answer):
    return [part for part in answer_document(answer).parts if isinstance(part, Heading)]


def rows(answer):
    sections = [part for part in answer_document(answer).parts if isinstance(part, Section)]
    return [plain(item.text) for one in sections if one.layout is Layout.ROWS for item in one.items]


def notes(answer):
    return plain(answer_document(answer).parts[-1].text)


def test_what_is_not_stated_shares_one_line():
    assert (
        card(result(facts())).not_stated == "Not stated: cause, workaround, affected versions, fix, erratum."
    )


def test_another_products_bug_is_not_expected_to_have_errata():
    assert card(result(Facts())).not_stated == "Not stated: cause, workaround."


def test_a_hedged_cause_is_shown_as_suspected():
    assert texts(card(result(facts(cause=Quote("A race.", "comment 1", suspected=True))))) == {
        "Suspected cause": ["A race."]
    }


def test_first_fixed_in_is_not_passed_off_as_a_direct_update():
    assert texts(card(result(facts(), LIKELY)))["What to do"] == [
        "Update to 4.16.0 or later to get the fix, one minor version at a time."
    ]


def test_a_long_list_of_versions_becomes_a_range():
    listed = ("4.15.1", *(f"4.14.{patch}" for patch in range(12)))
    assert texts(card(result(facts(listed=listed))))["Affected"] == [
        "4.14.0 to 4.14.11 (12 versions), 4.15.1"
    ]


def test_a_condition_and_a_dismissal_are_said_even_without_a_version():
    assert (
        card(result(facts(condition="the cluster is on AWS"))).heading.verdict
        == "Applies if the cluster is on AWS."
    )
    assert "not a bug" in card(result(facts(dismissed="NOTABUG"))).heading.verdict


def test_summaries_and_team_knowledge_say_what_they_are():
    assert card(result(facts(), source=Source.STARTER)).heading.origin == "bundled summary"
    assert (
        card(result(facts(), kind=Kind.KNOWN_ISSUE, author="U123")).heading.origin
        == "known issue, saved by U123"
    )


def test_an_assumed_version_is_named_as_such():
    answer = Match(Verdict.MATCH, version="4.14.1", version_assumed=True, results=(result(facts(), LIKELY),))
    assert "assumed" in headings(answer)[0].verdict
    assert "4.14.1 is assumed" in notes(replace(answer, verdict=Verdict.RELATED))


def test_a_related_report_is_never_shown_as_if_it_were_the_answer():
    shown = Match(
        Verdict.RELATED,
        version="4.14.1",
        results=(result(facts(fixes=["4.13.9", "4.14.3", "4.15.2"]), LIKELY),),
    )
    assert not headings(shown)
    assert rows(shown) == ["BZ#1: A title likely affected, fixed in 4.14.3"]


def test_a_match_mentions_only_what_is_worth_showing():
    near, far = result(facts(), id="near"), replace(result(facts(), id="far"), worth_showing=False)
    shown = Match(Verdict.MATCH, results=(result(facts()), near, far))
    assert rows(shown) == ["near: A title"]


def test_only_the_first_page_of_a_list_shows_a_bug_in_full():
    first = Listing(NamedBugs(), results=(result(facts()),) * 3, total=7)
    pages = [first, replace(first, offset=3)]
    assert [(len(headings(page)) == 2, len(rows(page)), notes(page)) for page in pages] == [
        (True, 2, "Showing 1 to 3 of 7."),
        (False, 3, "Showing 4 to 6 of 7."),
    ]
