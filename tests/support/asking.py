"""A small invented world for questions: a few streams of releases, an update graph and some bugs."""

from knowledge.formats.outcomes import Found
from knowledge.model.facts import Facts, Fix, Hazard, Mention, Quote, Step
from knowledge.model.records import Advisory, Authority, Edge, Kind, Release, Report, Source, UpdateGraph

PANIC = """\
panic: runtime error: invalid memory address or nil pointer dereference
goroutine 88 [running]:
example.org/lantern/pkg/wick.(*Trimmer).measureFlame(0x0, 0xc000123)
\t/src/lantern/pkg/wick/trimmer.go:41 +0x2a
example.org/lantern/pkg/wick.(*Trimmer).trimAll(0xc000456)
\t/src/lantern/pkg/wick/trimmer.go:18 +0x11
example.org/lantern/pkg/keeper.(*Keeper).nightlyRound(0xc000789)
\t/src/lantern/pkg/keeper/keeper.go:77 +0x90"""

DATES = {
    "4.14.0": "2023-10-31",
    "4.14.1": "2023-11-07",
    "4.14.2": "2024-03-01",
    "4.14.3": "2024-03-20",
    "4.15.0": "2024-02-28",
    "4.15.1": "2024-03-05",
    "4.15.2": "2024-03-27",
    "4.16.0": "2024-06-27",
    "4.16.1": "2024-07-03",
}
ERRATA = {version: f"RHBA-{date[:4]}:{9000 + at}" for at, (version, date) in enumerate(DATES.items())}
RELEASES = [
    Release(version, Authority.RELEASE_TABLE, ERRATA[version], date, True) for version, date in DATES.items()
]
NOTED = [Release(version, Authority.RELEASE_NOTES) for version in DATES]
EDGES = (
    Edge("4.14.0", "4.14.1"),
    Edge("4.14.1", "4.14.2"),
    Edge("4.14.1", "4.14.3"),
    Edge("4.14.2", "4.14.3"),
    Edge("4.14.2", "4.15.1", ("LanternDrain",)),
    Edge("4.14.3", "4.15.2"),
    Edge("4.15.0", "4.15.1", ("LanternDrain",)),
    Edge("4.15.1", "4.15.2"),
    Edge("4.15.2", "4.16.1"),
)


def facts(*, seen=(), introduced=(), unaffected=(), fixes=(), **others):
    """OpenShift facts from plain version strings."""

    def mentions(versions):
        return tuple(Mention(version, "description") for version in versions)

    return Facts(
        openshift=True,
        seen=mentions(seen),
        introduced=mentions(introduced),
        unaffected=mentions(unaffected),
        fixes=tuple(fix if isinstance(fix, Fix) else Fix(fix, ERRATA.get(fix)) for fix in fixes),
        **others,
    )


def entry(bug_id, title, stated, **others):
    return Report(Source.ENTRY, bug_id, title=title, stated=stated, **others)


def note(bug_id, title, stated, **others):
    return Report(Source.RELEASE_NOTES, bug_id, title=title, doc_text=title, stated=stated, **others)


LANTERN = entry(
    "BZ#9000001",
    "Lantern controller panics on OpenStack",
    facts(
        seen=["4.14.1"],
        fixes=["4.16.0"],
        error_lines=(PANIC,),
        cause=Quote("The trimmer is never built when the wick is wet.", "comment 1"),
        steps=(
            Step(
                "Run `oc delete pod -n lantern --all`.", "comment 2", untried=True, hazards=(Hazard.DELETES,)
            ),
        ),
    ),
    aliases=("lantern-panic",),
    url="https://bugzilla.redhat.com/show_bug.cgi?id=9000001",
)
REPORTS = [
    LANTERN,
    note("OCPBUGS-901", "Octavia listeners on OpenStack linger", facts(seen=["4.14"]), kind=Kind.KNOWN_ISSUE),
    note("OCPBUGS-902", "The etcd quorum guard sulks", facts(fixes=["4.14.1"])),
    note("OCPBUGS-903", "The etcd defragmenter dawdles", facts(fixes=["4.14.2"])),
    note("OCPBUGS-904", "Console badges wobble", facts(fixes=["4.14.3", "4.15.2"])),
    note("OCPBUGS-905", "Flavours on OpenStack are misspelled", facts(fixes=["4.16.1"])),
    note("OCPBUGS-906", "Routes forget their weights", facts(fixes=["4.15.1"])),
    Report(
        Source.UPDATE_RISKS,
        "LanternDrain",
        kind=Kind.UPDATE_RISK,
        title="Nodes with lanterns drain for ever",
        stated=facts(listed=("4.15.1",), fixes=["4.15.2"], condition="the cluster has lanterns"),
    ),
    Report(
        Source.RUNBOOKS,
        "WickTooShort",
        kind=Kind.RUNBOOK,
        title="WickTooShort",
        url="https://example.org/alerts/WickTooShort.md",
    ),
]
ADVISORY = Advisory(
    ERRATA["4.14.2"],
    "OpenShift 4.14.2 bug fix update",
    "Moderate",
    "2024-03-01",
    "4.14.2",
    ("OCPBUGS-903", "OCPBUGS-999"),
)
WORLD = [*RELEASES, *NOTED, ADVISORY, UpdateGraph("fast-4.16", EDGES), *REPORTS]


def load(library, records=WORLD):
    library.ingest(Found(record, "test") for record in records)
    return library


def ids(answer):
    return [result.bug.id for result in answer.results]
