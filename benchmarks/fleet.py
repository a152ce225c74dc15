"""Times a plan, an exposure, the fleet's table and its digest, each up to its finished Slack message.

    python -m benchmarks.fleet [--clusters N] [DATABASE]

It works on a copy of DATABASE, or else on invented releases, risks and notes as many as the public ones.
The exit status is 1 if an answer takes longer than Slack waits.
"""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.jobs.fleet_news import read_fleet_news
from bot.render.digest import digest_document
from bot.render.document import Length
from bot.render.exposure import exposure_document
from bot.render.fleet import overview_document
from bot.render.slack import message
from bot.slack.views.answer import PAGE, answer_message
from bot.state.subscriptions import Interest
from knowledge.ask.handlers.update import plan_answer
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.exposure import exposure
from knowledge.cluster.fleet.overview import overview
from knowledge.database.connection import connect, copy_to
from knowledge.formats.outcomes import Found
from knowledge.library import Library
from knowledge.model.cluster import Cluster, ConditionalUpdate, HistoryEntry, UpdateRisk
from knowledge.model.facts import Facts, Fix, RiskRule
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Authority, Edge, Kind, Record, Release, Report, Source, UpdateGraph
from knowledge.versions.version import Version

SLACK_WAITS = 3.0  # seconds

_MINORS, _PATCHES = (14, 15, 16), range(65)
_PLATFORMS = ("AWS", "Azure", "GCP", "VSphere", "BareMetal", "")
_QUERY = (
    '(group(cluster_infrastructure_provider{{type="{}"}}) or 0 * group(cluster_infrastructure_provider))'
    " * on () group_left (name) (group by (name) (lanterns > {}) or 0 * group(lanterns))"
)


def invented(chance: random.Random) -> Iterator[Record]:
    versions = [Version(4, minor, patch) for minor in _MINORS for patch in _PATCHES]
    listed = {f"Risk{n}": versions[(at := chance.randrange(len(versions))) : at + 12] for n in range(40)}
    risks = {end: tuple(name for name in listed if end in listed[name]) for end in versions}
    yield from (Release(str(version), Authority.RELEASE_NOTES, shipped=True) for version in versions)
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
    for number in range(1200):
        facts = Facts(openshift=True, fixes=(Fix(str(chance.choice(versions))),))
        yield Report(Source.ENTRY, f"OCPBUGS-{number}", title=f"Fault {number}", stated=facts)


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


def measure(label: str, path: Path, answers: list[Callable[[Library], object]]) -> bool:
    """Each answer gets a new connection, and so no cached catalogue."""
    times = []
    for answer in answers:
        began, cpu = time.perf_counter(), time.process_time()
        with Library(connect(path)) as library:
            answer(library)
        times.append((time.perf_counter() - began, time.process_time() - cpu))
    wall, cpu = max(each[0] for each in times), max(each[1] for each in times)
    print(f"{label}: the slowest of {len(times)} took {wall:.2f} s ({cpu:.2f} s of CPU)")
    return wall <= SLACK_WAITS


def _exposure(family: int, library: Library) -> object:
    return message(exposure_document(exposure(library, library.bugs.get(family)), Length.BRIEF))


def _table(library: Library) -> object:
    return message(overview_document(overview(library), Length.BRIEF))


def _digest(library: Library) -> object:
    digest = digest_document(
        [],
        read_fleet_news(library, Interest(), []),
        library.catalogue,
        period="",
        asked=(),
        has_keywords=False,
    )
    return message(digest)


def _plan(name: str, library: Library) -> object:
    cluster = Fleet(library).require(name).cluster
    return answer_message(plan_answer(library, cluster, Version(4, _MINORS[-1]), PAGE), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", nargs="?", type=Path)
    parser.add_argument("--clusters", type=int, default=200)
    given, chance = parser.parse_args(), random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "knownbug.db"
        if given.database:
            with closing(connect(given.database)) as db:
                copy_to(db, path)
        with Library(connect(path)) as library:
            if not given.database:
                library.ingest(Found(record, "invented") for record in invented(chance))
            names = [
                Fleet(library).put(Registration(each)).cluster.name
                for each in clusters(chance, given.clusters)
            ]
            kinds = (Kind.UPDATE_RISK, Kind.CVE, Kind.BUG)
            families = [family for kind in kinds for family in sorted(library.bugs.of_kind(kind))[:10]]
        in_time = [
            measure("exposure", path, [partial(_exposure, family) for family in families]),
            measure("table", path, [_table]),
            measure("digest", path, [_digest]),
            measure("plan to 4.16", path, [partial(_plan, name) for name in names[:10]]),
        ]
    sys.exit(not all(in_time))


if __name__ == "__main__":
    main()
