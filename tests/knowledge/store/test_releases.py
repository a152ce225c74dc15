from datetime import UTC, datetime

from knowledge.model.records import Advisory, Edge, UpdateGraph
from knowledge.versions.version import Version
from tests.support.records import ingest, library_at, release

v = Version.parse


def test_the_catalogue_is_cached_until_any_connection_changes_it(library, tmp_path):
    before = library.catalogue
    assert library.catalogue is before
    with library_at(tmp_path / "knownbug.db") as other:
        ingest(other, release("4.31.2"))
    assert library.catalogue.newest(v("4.31")) == v("4.31.2")


def test_a_later_reply_that_says_less_erases_nothing(library):
    graph = UpdateGraph("fast-4.31", (Edge("4.31.1", "4.31.2"),))
    ingest(
        library,
        release("4.31.2", "RHBA-2031:0002"),
        Advisory("RHBA-2031:0002", "Title", bugs=("OCPBUGS-1",)),
        graph,
    )
    ingest(
        library, release("4.31.2", shipped=False), Advisory("RHBA-2031:0002"), UpdateGraph("fast-4.31", ())
    )
    known = library.catalogue.release(v("4.31.2"))
    assert (known.erratum, known.shipped) == ("RHBA-2031:0002", True)
    assert library.releases.bugs_of("RHBA-2031:0002") == ["OCPBUGS-1"]
    assert list(library.catalogue.offers_from(v("4.31.1"))) == list(graph.edges)


def test_a_graph_replaces_its_channel_and_candidate_channels_offer_nothing(library):
    ingest(
        library,
        UpdateGraph("fast-4.31", (Edge("4.31.1", "4.31.2"),)),
        UpdateGraph("fast-4.31", (Edge("4.31.1", "4.31.3", ("SlowDrain",)),)),
        UpdateGraph("stable-4.31", (Edge("4.31.1", "4.31.3"),)),
        UpdateGraph("candidate-4.31", (Edge("4.31.1", "4.31.4"),)),
    )
    assert library.catalogue.offers_from(v("4.31.1")) == {
        Edge("4.31.1", "4.31.3", ("SlowDrain",)): {"fast-4.31", "stable-4.31"}
    }


def test_confirmations_are_kept_for_each_erratum(library):
    assert library.releases.confirmed() is None
    early, late = datetime(2031, 1, 1, tzinfo=UTC), datetime(2031, 2, 1, tzinfo=UTC)
    library.releases.confirm(["RHBA-2031:0001"], early)
    library.releases.confirm(["RHBA-2031:0002"], late)
    assert (library.releases.confirmed("RHSA-2031:1"), library.releases.confirmed()) == (early, late)
