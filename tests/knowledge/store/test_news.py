from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from knowledge.model.records import Advisory, Authority, Kind, Report, Source
from tests.support.records import fixed, ingest, issue, note, reindex, release

ERRATUM = "RHBA-2031:0002"


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).date().isoformat()


def news(library):
    return [(event.key, event.version, event.erratum) for event in library.news.since(0)]


def test_a_first_import_makes_nothing_new(library):
    ingest(
        library,
        issue("OCPBUGS-1", partial=True),
        issue("OCPBUGS-1", stated=fixed("4.31.2")),
        release("4.31.2"),
    )
    ingest(library, note("OCPBUGS-2", "4.31.2"), origin="https://notes.example", feed="notes")
    assert news(library) == []


def test_a_stored_report_that_gains_a_fix_is_news_once_and_learns_its_release_later(library):
    ingest(library, issue("OCPBUGS-1"), origin="/a")
    ingest(library, issue("OCPBUGS-1", stated=fixed(erratum=ERRATUM)), origin="/b")
    assert news(library) == [("jira:OCPBUGS-1", None, ERRATUM)]
    ingest(library, release("4.31.2", ERRATUM), origin="/c")
    ingest(library, issue("OCPBUGS-1", title="Reworded", stated=fixed(erratum=ERRATUM)))
    ingest(library, note("OCPBUGS-1", "4.31.2"), feed="notes", news=True)
    assert news(library) == [("jira:OCPBUGS-1", "4.31.2", ERRATUM)]
    assert library.news.since(library.news.latest()) == []


def test_a_later_sync_or_a_later_import_of_the_same_file_brings_news(library):
    ingest(library, note("OCPBUGS-1", "4.31.1"), origin="/notes.adoc")
    ingest(library, note("OCPBUGS-1", "4.31.1"), note("OCPBUGS-2", "4.31.2"), origin="/notes.adoc")
    ingest(library, note("OCPBUGS-3", "4.30.9", aliases=("OCPBUGS-2",)), feed="notes", news=True)
    assert [version for _, version, _ in news(library)] == ["4.31.2", "4.30.9"]


def test_a_merge_and_a_rebuild_make_nothing_new(library):
    ingest(library, note("OCPBUGS-1", "4.31.2"), note("OCPBUGS-2", "4.30.9"), issue("OCPBUGS-3"))
    ingest(library, issue("OCPBUGS-3", aliases=("OCPBUGS-1", "OCPBUGS-2")), feed="jira", news=True)
    reindex(library)
    assert library.stats().bugs == 1
    assert news(library) == []


def test_what_shipped_over_six_months_ago_is_not_news_even_if_the_date_comes_later(library):
    ingest(library, note("OCPBUGS-1", "4.31.1"), note("OCPBUGS-2", "4.31.2"), feed="notes", news=True)
    ingest(library, release("4.31.1", date=days_ago(200)), release("4.31.2", date=days_ago(150)))
    assert [version for _, version, _ in news(library)] == ["4.31.2"]


def test_a_release_is_news_when_it_ships_and_its_fixes_when_they_arrive(library):
    sync = {"feed": "errata", "news": True}
    ingest(library, issue("OCPBUGS-1"))
    ingest(library, release("4.31.2", ERRATUM, shipped=False), **sync)
    assert news(library) == []
    ingest(library, release("4.31.2", ERRATUM), **sync)
    ingest(library, release("4.31.2", authority=Authority.RELEASE_NOTES), **sync)
    ingest(library, Advisory(ERRATUM, release="4.31.2", bugs=("OCPBUGS-1", "OCPBUGS-2")), **sync)
    ingest(library, note("OCPBUGS-1", "4.31.2"), note("OCPBUGS-2", "4.31.2"), **sync)
    assert news(library) == [
        (key, "4.31.2", ERRATUM) for key in (None, "jira:OCPBUGS-1", "release-notes:OCPBUGS-2:4.31.2")
    ]
    assert len(library.news.after(datetime.now(UTC) - timedelta(days=1))) == 3
    assert library.news.after(datetime.now(UTC) + timedelta(days=1)) == []


def test_a_note_that_comes_before_its_release_is_news_when_the_release_ships(library):
    ingest(library, release("4.31.2", ERRATUM, shipped=False))
    ingest(library, note("OCPBUGS-1", "4.31.2"), feed="notes", news=True)
    assert news(library) == []
    ingest(library, release("4.31.2"), origin="/other.csv")
    assert news(library) == [("release-notes:OCPBUGS-1:4.31.2", "4.31.2", ERRATUM)]


@pytest.mark.parametrize("feed", ["", "risks"])
def test_the_first_whole_account_of_a_risk_is_not_news(library, feed):
    risk = Report(Source.UPDATE_RISKS, "WetWick", kind=Kind.UPDATE_RISK, title="Wicks are wet", partial=True)
    ingest(library, risk, feed="errata")
    ingest(library, replace(risk, stated=fixed("4.30.9"), partial=False), origin="/risks", feed=feed)
    assert library.bugs.find("WetWick").facts.fixes
    assert not library.news.since(0)
