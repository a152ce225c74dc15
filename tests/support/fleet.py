"""An invented world for plans: three streams, their graph, risks and notices."""

from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.model.cluster import Cluster
from knowledge.model.facts import RiskRule
from knowledge.model.notices import Notice, NoticeKind, StreamNotices
from knowledge.model.records import Authority, Edge, Kind, Release, Report, Source, UpdateGraph
from tests.support.asking import facts, note

ON_AWS = 'group(cluster_infrastructure_provider{type="AWS"})\nor\n0 * group(cluster_infrastructure_provider)'
HAS_LANTERNS = "group(lanterns_lit > 0) or 0 * group(lanterns_lit)"
VERSIONS = [f"4.{minor}.{patch}" for minor in (14, 15, 16) for patch in range(1, 5)]


def risk(name, query, *listed, fixes=()):
    condition = "the cluster is exposed" if query else ""
    stated = facts(listed=listed, rules=(RiskRule(name, query),), condition=condition, fixes=fixes)
    return Report(Source.UPDATE_RISKS, name, kind=Kind.UPDATE_RISK, title=f"{name} hurts", stated=stated)


def removed(title, text="It is gone."):
    return Notice(NoticeKind.REMOVED_FEATURE, title, text)


ACKNOWLEDGMENT = Notice(NoticeKind.ACKNOWLEDGMENT, "Required acknowledgment", "Some APIs are gone.")
RELEASES = [Release(version, Authority.RELEASE_NOTES, shipped=True) for version in VERSIONS]
GRAPH = UpdateGraph(
    "stable-4.16",
    (
        Edge("4.14.1", "4.14.2", ("LanternDrain",)),
        Edge("4.14.1", "4.14.3"),
        Edge("4.14.1", "4.14.4", ("CloudSulk",)),
        Edge("4.14.2", "4.14.3"),
        Edge("4.14.3", "4.14.4", ("CloudSulk",)),
        Edge("4.14.3", "4.15.2"),
        Edge("4.14.3", "4.15.3", ("WickFire",)),
        Edge("4.15.1", "4.15.2"),
        Edge("4.15.2", "4.16.2"),
        Edge("4.16.1", "4.16.2"),
    ),
)
RISKS = [
    risk("LanternDrain", HAS_LANTERNS, "4.14.2", fixes=["4.14.3"]),
    risk("CloudSulk", ON_AWS, "4.14.4"),
    risk("WickFire", "", "4.15.3"),
]
NOTICES = [
    StreamNotices("4.14"),
    StreamNotices("4.15"),
    StreamNotices("4.16", notices=(removed("OpenShift SDN network plugin (Removed)"), ACKNOWLEDGMENT)),
]


def cve(number, severity, *fixes):
    stated = facts(severity=severity, fixes=fixes)
    return Report(Source.ENTRY, f"CVE-2031-{number}", kind=Kind.CVE, title="Wicks leak", stated=stated)


BUGS = [
    note("OCPBUGS-1", "Badges wobble", facts(fixes=["4.14.3", "4.15.1"])),
    note("OCPBUGS-2", "The installation program pouts", facts(fixes=["4.14.3", "4.15.1"])),
    note("OCPBUGS-3", "On Azure, disks dawdle", facts(fixes=["4.14.3", "4.15.1"], platforms=("Azure",))),
    note("OCPBUGS-4", "Routes forget", facts(fixes=["4.14.3", "4.15.4"])),
    note("OCPBUGS-5", "Gauges lie", facts(seen=["4.15"]), kind=Kind.KNOWN_ISSUE),
    note("OCPBUGS-6", "On AWS, volumes hum", facts(seen=["4.15"], platforms=("AWS",)), kind=Kind.KNOWN_ISSUE),
    note("OCPBUGS-7", "Installing a cluster takes long", facts(seen=["4.15"]), kind=Kind.KNOWN_ISSUE),
    cve(1001, "Low", "4.14.3", "4.15.1"),
    cve(1002, "Critical", "4.14.3", "4.15.1"),
]
WORLD = [*RELEASES, GRAPH, *RISKS, *NOTICES, *BUGS]


def add(library, name, version, **known):
    return Fleet(library).put(Registration(Cluster(name, version=version, **known))).cluster
