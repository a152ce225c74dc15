"""The top of a digest: clusters newly exposed to a risk or a serious CVE, and fixes they can now take."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sqlite_utils import Database

from bot.blockkit import blocks
from bot.blockkit.mrkdwn import escape, link, shorten
from bot.jobs.gains import Gain
from bot.state.subscriptions import Interest
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.exposure import ExposureJudge, is_serious_cve
from knowledge.library import Library
from knowledge.model.answer import Status
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.versions.status import EXPOSED
from knowledge.versions.version import stream_of

_EXPOSURE, _FIX = "exposure", "fix"
_MOST_CHARACTERS = 1700  # of each of the two lists
_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Concern:
    topic: str
    cluster: str
    bug: Bug
    is_sure: bool
    fixed_in: str  # a release of the cluster's own stream; may be empty
    only_unflagged: bool = False  # that release is merely clear of the risk
    only_in: tuple[str, ...] = ()  # the channels that have it, where the cluster's does not

    @property
    def release(self) -> str:
        """As in "4.20.34, only in fast-4.20"."""
        return f"{self.fixed_in}, only in {' and '.join(self.only_in)}" if self.only_in else self.fixed_in


def with_streams(library: Library, interest: Interest) -> Interest:
    """A cluster's name among the keywords stands for the stream that it is in today."""
    named, keywords = _named(library, interest)
    streams = {*interest.streams, *filter(None, (stream_of(each.cluster.version) for each in named))}
    return replace(interest, streams=tuple(sorted(streams)), keywords=keywords)


def read_concerns(
    library: Library, interest: Interest, gains: Iterable[Gain], *, exposures: bool = True
) -> list[Concern]:
    """All that holds today, told or not. Without `exposures`, only the fixes among `gains`."""
    named, keywords = _named(library, interest)
    everyone = not (named or interest.streams)
    clusters = [
        each
        for each in Fleet(library).registrations()
        if everyone or each in named or stream_of(each.cluster.version) in interest.streams
    ]
    if not clusters:
        return []
    watched = _watched(library, keywords) if exposures else {}
    concerns: list[Concern] = []
    for bug in ({gain.bug.keys: gain.bug for gain in gains if gain.bug} | watched).values():
        judge = ExposureJudge(bug, library.catalogue)
        for row in (row for row in map(judge.of, clusters) if row.standing.status in EXPOSED):
            verdict = row.standing
            fixed_in = "" if verdict.streams_away else verdict.update_to or ""
            topics = [_EXPOSURE] if bug.keys in watched else []
            if fixed_in and not verdict.only_unflagged:
                topics.append(_FIX)
            is_sure = verdict.status is Status.AFFECTED
            concerns += (
                Concern(
                    topic, row.cluster.name, bug, is_sure, fixed_in, verdict.only_unflagged, verdict.only_in
                )
                for topic in topics
            )
    return concerns


class FleetAnnouncements:
    """Which concerns each subscription has been told of. A bug has several keys, and any of them counts."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def untold(self, audience: str, concerns: Iterable[Concern]) -> list[Concern]:
        told = set(
            self._db.execute(
                "SELECT cluster, subject, topic FROM cluster_announcements WHERE audience = ?", [audience]
            )
        )
        return [each for each in concerns if told.isdisjoint(_marks(each))]

    def add(self, audience: str, concerns: Iterable[Concern], post: str) -> None:
        """Call this in the transaction that queues the post."""
        rows = [(audience, *mark, post) for each in concerns for mark in _marks(each)]
        self._db.conn.executemany("INSERT OR IGNORE INTO cluster_announcements VALUES (?, ?, ?, ?, ?)", rows)

    def retract(self, post: str) -> None:
        self._db.execute("DELETE FROM cluster_announcements WHERE post = ?", [post])


def fleet_blocks(concerns: Sequence[Concern]) -> list[blocks.Block]:
    """A fix that comes with the news of the exposure is told on the same line."""
    exposures = [each for each in concerns if each.topic == _EXPOSURE]
    told = {(each.cluster, each.bug.keys) for each in exposures}
    fixes = [each for each in concerns if each.topic == _FIX and (each.cluster, each.bug.keys) not in told]
    return [
        *_list("Clusters newly exposed", list(_exposure_lines(exposures)), "/bug exposure ID"),
        *_list("Fixes that clusters can now take", list(_fix_lines(fixes)), "/bug plan NAME"),
    ]


def _marks(concern: Concern) -> Iterator[tuple[str, str, str]]:
    return ((concern.cluster, key, concern.topic) for key in concern.bug.keys)


def _named(library: Library, interest: Interest) -> tuple[list[Registration], str]:
    """The clusters that the keywords name, and the other keywords."""
    found = {word: Fleet(library).registration(word.strip(",")) for word in interest.keywords.split()}
    return list(filter(None, found.values())), " ".join(word for word, known in found.items() if not known)


def _watched(library: Library, keywords: str) -> dict[tuple[str, ...], Bug]:
    families = library.bugs.of_kind(Kind.UPDATE_RISK) | library.bugs.of_kind(Kind.CVE)
    bugs = map(
        library.bugs.get, sorted(families.intersection(library.search(keywords)) if keywords else families)
    )
    return {bug.keys: bug for bug in bugs if bug.facts.listed or is_serious_cve(bug)}


def _exposure_lines(concerns: Sequence[Concern]) -> Iterator[str]:
    by_bug: dict[tuple[tuple[str, ...], bool], list[Concern]] = {}
    for each in sorted(
        concerns, key=lambda each: (each.bug.facts.severity.lower() != "critical", not each.is_sure)
    ):
        by_bug.setdefault((each.bug.keys, each.is_sure), []).append(each)
    for (_, is_sure), same in by_bug.items():
        bug = same[0].bug
        remarks = "; ".join([bug.facts.severity.lower() or "update risk", *_remedies(same)])
        yield (
            f"• {_few(each.cluster for each in same)}{'' if is_sure else ' (likely)'}: {_link(bug)} "
            f"{escape(shorten(bug.title, 110))} ({escape(remarks)})"
        )


def _remedies(concerns: Sequence[Concern]) -> list[str]:
    """The fix in each cluster's own stream. Where they differ, each is told with its clusters."""
    clusters: dict[str, list[str]] = {}
    for each in concerns:
        mended = "no longer flagged as of" if each.only_unflagged else "fixed in"
        clusters.setdefault(f"{mended} {each.release}" if each.fixed_in else "", []).append(each.cluster)
    if len(clusters) == 1:
        return list(filter(None, clusters))
    told = [f"{_few(names)}: {remedy or 'no fix known in its stream'}" for remedy, names in clusters.items()]
    return [*told[:_MOST_NAMED], "…"] if told[_MOST_NAMED:] else told


def _fix_lines(concerns: Sequence[Concern]) -> Iterator[str]:
    by_release: dict[str, list[Concern]] = {}
    for each in sorted(concerns, key=lambda each: not is_serious_cve(each.bug)):
        by_release.setdefault(f"{each.release}," if each.only_in else each.release, []).append(each)
    for release, same in by_release.items():
        clusters, bugs = _few(each.cluster for each in same), _few(_link(each.bug) for each in same)
        yield f"• {clusters}: {escape(release)} fixes {bugs}"


def _list(heading: str, lines: list[str], command: str) -> list[blocks.Block]:
    if not lines:
        return []
    shown = lines[:1]
    while len(shown) < len(lines) and sum(map(len, lines[: len(shown) + 1])) <= _MOST_CHARACTERS:
        shown.append(lines[len(shown)])
    more = f"And {len(lines) - len(shown):,} more. " if len(shown) < len(lines) else ""
    return blocks.sections([f"*{heading}*", *shown, f"_{more}For details:_ `{command}`"])


def _link(bug: Bug) -> str:
    return link(bug.url, shorten(bug.id, 60))


def _few(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    more = f" and {len(distinct) - _MOST_NAMED:,} more" if distinct[_MOST_NAMED:] else ""
    return ", ".join(distinct[:_MOST_NAMED]) + more
