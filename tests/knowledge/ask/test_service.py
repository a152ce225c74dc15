from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.notes import notes
from knowledge.ask.input import LARGEST_QUESTION
from knowledge.ask.service import QuestionService
from knowledge.library import Library
from knowledge.model.answer import Verdict
from knowledge.model.errors import KnownbugError
from knowledge.versions.version import Version
from tests.support.asking import ERRATA, PANIC, ids, load

TOKEN = "sha256~" + "Ab3_" * 11


def test_a_match_gets_the_verdict_and_the_route_for_the_version_in_the_message(service):
    answer = service.ask(f"on 4.14.1 we get\n{PANIC}")
    first = answer.results[0]
    assert (answer.verdict, answer.version, first.verdict.status) == ("match", "4.14.1", "affected")
    assert [edge.end for edge in first.route] == ["4.14.3", "4.15.2", "4.16.1"]


def test_without_a_version_there_is_no_verdict(service):
    answer = service.ask(PANIC)
    assert (answer.version, answer.results[0].verdict) == (None, None)


@pytest.mark.parametrize(
    ("text", "given_version", "expected"),
    [
        (PANIC, None, ("4.15.0", True)),
        (f"OCP 4.14.1\n{PANIC}", None, ("4.14.1", False)),
        (f"OCP 4.14.1\n{PANIC}", "4.14.2", ("4.14.2", False)),
    ],
)
def test_a_given_version_beats_the_messages_which_beats_the_default(service, text, given_version, expected):
    answer = service.ask(text, default_version=Version(4, 15, 0), version=Version.parse(given_version or ""))
    assert (answer.version, answer.version_assumed) == expected


def test_an_assumed_version_with_the_fix_does_not_silence_a_match(service):
    answer = service.ask(PANIC, default_version=Version(4, 16, 1))
    assert (answer.verdict, answer.results[0].verdict.status) == ("match", "fixed")


def test_a_runbook_gets_no_verdict(service):
    assert service.show("WickTooShort", Version(4, 14, 1)).verdict is None


@pytest.mark.parametrize(
    "name", ["bz#9000001", "9000001", " lantern-panic ", "https://bugzilla.redhat.com/9000001"]
)
def test_show_takes_any_name_of_a_bug(service, name):
    assert service.show(name).bug.id == "BZ#9000001"


def test_nothing_known_says_what_would_help(service):
    assert "the cluster's version" in notes(service.ask("fatal: kettle lacks spout"))[0]
    assert "version" not in notes(service.ask("OCP 4.14.1\nfatal: kettle lacks spout"))[0]


def test_no_part_of_an_answer_repeats_a_secret(service):
    paste = PANIC.replace("dereference", f"dereference token={TOKEN}")
    for text in (paste, f"4.14.1 {TOKEN}", f"any bugs in 4.14.1 about {TOKEN}?"):
        assert TOKEN[7:] not in repr(service.ask(text, explain=True))


@pytest.mark.parametrize(
    "text", ["x" * (LARGEST_QUESTION + 1), "é" * (LARGEST_QUESTION // 2 + 1)], ids=["ascii", "wide"]
)
def test_a_question_over_the_limit_is_refused(service, text):
    with pytest.raises(KnownbugError, match="10 MB"):
        service.ask(text)


@pytest.mark.parametrize(("days", "is_stale"), [(None, False), (6, False), (8, True)])
def test_answers_say_when_errata_data_is_over_a_week_old(db, days, is_stale):
    library = load(Library(db))
    if days is not None:
        library.releases.confirm(ERRATA.values(), datetime.now(UTC) - timedelta(days=days))
    for text in (PANIC, "BZ#9000001", "4.14.1", ERRATA["4.14.2"], "4.14.1 -> 4.14.3"):
        assert any("stale" in note for note in notes(QuestionService(library).ask(text))) == is_stale


def test_an_empty_index_answers_every_kind_of_question(db):
    for text in (PANIC, "BZ#9000001", "4.14.1", "4.14 etcd", "RHBA-2024:0001", "4.14 -> 4.15", "etcd", ""):
        assert ids(QuestionService(Library(db)).ask(text)) == []


PIECES = [
    "4.14.1",
    "4.15",
    "4.16.0-rc.1",
    "5.0",
    "->",
    "to",
    "BZ#9000001",
    "RHBA-2024:9002",
    "etcd",
    "panic:",
    "https://[",
    '"',
    "*",
    "NEAR(",
    "\0",
    "\n",
    "```",
    "\ud800",
    "İ",
    "٤.١٤",
]


@given(st.text() | st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map(" ".join))
def test_any_text_gives_an_answer(service, text):
    answer = service.ask(text, explain=True)
    assert len(answer.results) <= 3
    assert answer.verdict is Verdict.LIST or bool(answer.results) == (answer.verdict is not Verdict.NONE)
