import pytest

from knowledge.model.facts import Mention
from knowledge.model.records import Advisory, Source
from knowledge.versions.version import Version
from tests.support.records import fixed, ingest, issue, note, release, stated

v = Version.parse


@pytest.fixture
def ids(library):
    ingest(
        library,
        issue("OCPBUGS-1", stated=stated(seen=(Mention("4.1.3", "description"),))),
        issue("OCPBUGS-2", stated=fixed(erratum="RHBA-2031:0016")),
        issue("OCPBUGS-3"),
        note("OCPBUGS-4", "4.16"),
        note("OCPBUGS-5", "4.16.2"),
        note("OCPBUGS-6", "4.1.9"),
        release("4.16.0", "RHSA-2031:0016"),
        Advisory("RHSA-2031:0016", release="4.16.0", bugs=("OCPBUGS-3", "OCPBUGS-404")),
    )
    return lambda families: sorted(library.bugs.get(family).id[-1] for family in families)


def test_bugs_are_found_by_stream(library, ids):
    assert ids(library.bugs.seen_in(v("4.1"))) == ["1"]
    assert ids(library.bugs.fixed_in(v("4.1"))) == ["6"]
    assert ids(library.bugs.fixed_in(v("4.16.7"))) == ["2", "3", "4", "5"]
    assert ids(library.bugs.fixed_after(v("4.9"))) == ["2", "3", "4", "5"]
    assert ids(library.bugs.fixed_after(v("4.16"))) == []


def test_an_erratum_fixes_what_cites_it_what_it_lists_and_what_its_release_notes_tell(library, ids):
    assert ids(library.bugs.fixed_by("RHEA-2031:16")) == ["2", "3", "4"]
    assert library.releases.bugs_of("RHSA-2031:0016") == ["OCPBUGS-3", "OCPBUGS-404"]


def test_lookups_take_any_text(library, ids):
    assert library.bugs.find("' OR 1=1 --\ud800") is None
    assert library.bugs.by_key("jira:OCPBUGS-1").id == "OCPBUGS-1"
    assert library.bugs.has_source(Source.JIRA, Source.RUNBOOKS)
    assert not library.bugs.has_source(Source.RUNBOOKS)
