from pathlib import Path

from bot.render.notes import notes
from bot.settings import open_library
from knowledge.ask.service import QuestionService
from knowledge.formats.outcomes import Found
from knowledge.model.records import Kind, Report, Source
from knowledge.store import RISKS_AS_OF

ABOUT_RELEASES = ("4.18.15", "4.20.99", "4.18.15 to 4.18.20", "BZ#2102383", "OCPBUGS-999999")


def dated(library, questions):
    service = QuestionService(library)
    return tuple(text for text in questions if str(RISKS_AS_OF) in " ".join(notes(service.ask(text))))


def test_replies_about_releases_date_the_bundled_knowledge_until_the_risks_are_synced():
    with open_library() as library:
        assert dated(library, (*ABOUT_RELEASES, "guide-quota-exceeded", "good morning")) == ABOUT_RELEASES
        risk = Report(Source.UPDATE_RISKS, "WidgetsVanish", kind=Kind.UPDATE_RISK, title="Widgets vanish")
        library.ingest([Found(risk, "graph-data")], feed="update risks")
        assert dated(library, ABOUT_RELEASES) == ()


def test_without_the_bundled_knowledge_nothing_is_dated(monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with open_library() as library:
        assert dated(library, ABOUT_RELEASES) == ()


def test_a_scan_that_finds_a_bundled_bug_is_dated():
    with open_library() as library:
        answer = QuestionService(library).scan([Path(__file__).parents[3] / "docs/examples/cluster.yaml"])
    assert str(RISKS_AS_OF) in " ".join(notes(answer))
