import re

from hypothesis import given
from hypothesis import strategies as st

from bot.render.fitting import cut
from bot.render.slack.mrkdwn import link
from bot.settings import open_library
from bot.slack.views.answer import answer_message, button_state, details_message
from knowledge.ask.service import QuestionService
from knowledge.library import Draft
from knowledge.model.answer import Listing, Match, Verdict
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts, Fix, Hazard, Quote, Step
from knowledge.model.listing import KeywordHits
from knowledge.model.records import Kind, Source
from knowledge.model.result import Result
from knowledge.model.verdict import Clause, Reason, Status, VersionVerdict
from tests.support.slack.examples import UNKNOWN
from tests.support.slack.limits import check_message, parts, shown

PIECES = [
    "<!channel>",
    "@here",
    "<@U1>",
    "<https://a.example|safe>",
    "&",
    "```",
    "\n```\n",
    "`",
    "\u202e",
    "word ",
    "é",
    "\n",
]
foreign = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=6),
    st.sampled_from([1, 20, 300]),
)


def result(text="text", **facts):
    bug = Bug(
        "X-1",
        (text,),
        ("k",),
        Source.ENTRY,
        Kind.BUG,
        text,
        "https://tracker.example/1",
        Facts(**facts),
        text,
    )
    return Result(
        bug,
        matched=(text,),
        verdict=VersionVerdict(Status.AFFECTED, "4.1.0", (Clause(Reason.AFFECTED, quote=text),)),
    )


def reply(one):
    answer = Match(Verdict.MATCH, results=(one,))
    return shown(answer_message(answer, button_state(answer, "k", "")))


@given(foreign, st.sampled_from([Verdict.MATCH, Verdict.RELATED, Verdict.LIST]), st.integers(1, 14))
def test_any_text_fits_and_can_neither_ping_nor_disguise_a_link(text, verdict, many):
    one = result(
        text,
        cause=Quote(text, text),
        steps=(Step(text, text),) * many,
        fixes=(Fix("4.1.1", "RHBA-2020:0001", caveat=text),) * many,
    )
    common = {"results": (one,) * 8, "notes": (text,), "explanation": (text,) * many}
    answer = (
        Listing(KeywordHits((text,)), total=99, **common)
        if verdict is Verdict.LIST
        else Match(verdict, **common)
    )
    for message in (answer_message(answer, button_state(answer, "k", text)), details_message(answer, [])):
        check_message(message)
        everything = f"{message['text']}\n{shown(message)}"
        assert not re.search(r"<(?!https?://)|a\.example\|safe>|\u202e", everything)
        assert "@here" not in message["text"]
        assert all(part["verbatim"] for part in parts(message["blocks"]) if part.get("type") == "mrkdwn")


def test_long_text_is_cut_with_a_link_to_the_report():
    assert "word … <https://tracker.example/1|more>" in reply(result(cause=Quote("word " * 500, "comment 1")))


def test_a_command_is_shown_whole_or_not_at_all():
    command = "oc delete pods --namespace ledger --selector app=stuck"
    for text in (f"Run `{command}` twice.", f"Run this:\n```\n{command}\n```\nThen wait."):
        for limit in range(5, 90):
            head = cut(text, limit)
            assert command in head or "oc" not in head


def test_a_warning_comes_before_its_step_and_hidden_steps_are_counted():
    steps = (
        Step("Wipe it.", "comment 2", untried=True, hazards=(Hazard.DELETES,)),
        *[Step("Wait.", "comment 3")] * 6,
    )
    text = reply(result(steps=steps))
    assert "*[untried, deletes things]* Wipe it." in text
    assert "3 more in Details" in text
    assert "From: comment 2, comment 3" in text


def test_checks_and_impact_are_shown_only_for_want_of_steps_and_cause():
    extras = {"checks": (Step("Look.", "s"),), "impact": Quote("Outage.", "s")}
    assert {"Look.", "Outage."} <= set(reply(result(**extras)).split())
    assert not {"Look.", "Outage."} & set(
        reply(result(steps=(Step("Do.", "s"),), cause=Quote("Why.", "s"), **extras)).split()
    )


def test_a_link_shows_where_it_goes():
    assert (
        link("https://a.example/x", "https://b.example")
        == "https://b.example (<https://a.example/x|a.example>)"
    )
    assert link("https://a.example/x|y>z", "title") == "<https://a.example/x%7Cy%3Ez|title>"
    assert link("javascript:alert(1)", "title") == "title"


def test_the_footer_names_an_entrys_origin_once():
    with open_library() as library:
        library.team.save(Draft(title="Stuck", error_lines=(UNKNOWN,), cause="Barnacles."), "Kim")
        bundled, saved = (
            shown(answer_message(answer, button_state(answer, "key", "")))
            for answer in map(QuestionService(library).ask, ("BZ#2102383", UNKNOWN))
        )
    assert "Bundled summary" in bundled
    assert "saved by Kim" in saved
    assert "From:" not in bundled + saved
