"""Invents three streams of releases, with their risks and fixes, and clusters that run them."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from knowledge.model.cluster import Cluster, ConditionalUpdate, HistoryEntry, UpdateRisk
from knowledge.model.facts import Facts, Fix, RiskRule
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Authority, Edge, Kind, Record, Release, Report, Source, UpdateGraph
from knowledge.versions.version import Version

_MINORS, _PATCHES = (14, 15, 16), range(65)
_PLATFORMS = ("AWS", "Azure", "GCP", "VSphere", "BareMetal", "")
_QUERY = (
    '(group(cluster_infrastructure_provider{{type="{}"}}) or 0 * group(cluster_infrastructure_provider))'
    " * on () group_left (name) (group by (name) (lanterns > {}) or 0 * group(lanterns))"
)


def records(chance: random.Random, bugs: int) -> Iterator[Record]:
    """Releases, graphs and risks as many as the public ones. The last release of each stream is today's."""
    versions = [Version(4, minor, patch) for minor in _MINORS for patch in _PATCHES]
    listed = {f"Risk{n}": versions[(at := chance.randrange(len(versions))) : at + 12] for n in range(40)}
    risks = {end: tuple(name for name in listed if end in listed[name]) for end in versions}
    for version in versions:
        day = datetime.now(UTC).date() - timedelta(weeks=_PATCHES[-1] - (version.patch or 0))
        yield Release(str(version), Authority.RELEASE_NOTES, _erratum(version), day.isoformat(), shipped=True)
    yield from (StreamNotices(f"4.{minor}") for minor in _MINORS)
    edges = tuple(
        Edge(str(start), str(end), risks[end])
        for start in versions
        for end in versions
        if start < end and end.minor - start.minor <= 1 and (start.patch or 0) <= (end.patch or 0)
    )
    yield from (UpdateGraph(f"{kind}-4.16", edges) for kind in ("fast", "stable", "eus"))
    for number, (name, ends) in enumerate(listed.items()):
        rule = RiskRule(name, _QUERY.format(chance.choice(_PLATFORMS), number))
        facts = Facts(openshift=True, listed=tuple(map(str, ends)), rules=(rule,))
        yield Report(Source.UPDATE_RISKS, name, kind=Kind.UPDATE_RISK, title=name, stated=facts)
    for number in range(bugs):
        version = versions[-1 - number % len(versions)]
        facts = Facts(openshift=True, fixes=(Fix(str(version), _erratum(version)),))
        yield Report(Source.ENTRY, f"OCPBUGS-{1000 + number}", title=f"Fault {number}", stated=facts)


def _erratum(version: Version) -> str:
    return f"RHBA-2025:{version.minor}{version.patch:02}"


def clusters(chance: random.Random, count: int) -> Iterator[Cluster]:
    """Every other one is as large as a real dump makes it, with 50 conditional updates."""
    risk = UpdateRisk("Saved", "A risk's message. " * 15, rules=(RiskRule("Saved", _QUERY),))
    for number in range(count):
        minor, patch = chance.choice(_MINORS), chance.choice(_PATCHES[:40])
        saved = (ConditionalUpdate(f"4.{minor}.{later}", True, risks=(risk,) * 3) for later in _PATCHES[15:])
        yield Cluster(
            f"cluster-{number}",
            version=f"4.{minor}.{patch}",
            history=(HistoryEntry(f"4.{chance.randrange(6, 14)}.1"),),
            platform=chance.choice(_PLATFORMS),
            network="OVNKubernetes",
            conditional_updates=tuple(saved) if number % 2 else (),
        )
