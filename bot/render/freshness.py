"""Sentences on how far the index and a cluster's facts can be trusted: their age, and what was not read."""

from collections.abc import Sequence

from knowledge.model.answer import Answer
from knowledge.model.cluster import Cluster, FactsAge
from knowledge.model.plan import NotesGap
from knowledge.model.staleness import Staleness
from knowledge.text.series import and_the_rest

_MOST_DOUBTS = 3


def data_notes(answer: Answer) -> tuple[str, ...]:
    """The sentences on input that was not read, and on the age of the index."""
    return (*answer.notes, *staleness_notes(answer.staleness))


def staleness_notes(staleness: Staleness | None) -> tuple[str, ...]:
    """One sentence on the age of the index, or none if it is current."""
    if staleness is None:
        return ()
    if staleness.is_bundled:
        return (f"The bundled knowledge is from {staleness.as_of}. Newer bugs and fixes come with a sync.",)
    return (f"Errata data is stale: last refreshed on {staleness.as_of}, so a newer fix may exist.",)


def gap_notes(gaps: Sequence[NotesGap]) -> list[str]:
    """One sentence on the streams whose release notes end too early, or none."""
    streams = ", ".join(f"{gap.stream} after {gap.last}" if gap.last else gap.stream for gap in gaps)
    return [f"Incomplete: release notes are not indexed for {streams}."] if gaps else []


def age_note(age: FactsAge | None) -> str:
    """Empty where the age does not matter."""
    if age is None:
        return ""
    facts = f"The facts about {age.cluster or 'the cluster'}"
    if age.is_unreachable:
        return f"{facts} date from {age.observed:%Y-%m-%d %H:%M} UTC: its Prometheus could not be read since."
    return f"{facts} are {age.days:,} days old ({age.observed:%Y-%m-%d})."


def unread_note(cluster: Cluster) -> str:
    """A sentence on the part of a cluster's input that was not read; empty if all of it was."""
    if not cluster.unread:
        return ""
    more = and_the_rest(len(cluster.unread))
    return (
        f"Not all of the facts about {cluster.name or 'the cluster'} were read: {cluster.unread[0]}{more}. "
        "Add it again from a whole dump, or refresh it from its Prometheus."
    )


def few_doubts(doubts: Sequence[str]) -> list[str]:
    """The first of the sentences on several clusters' facts, and one that counts the rest."""
    rest = doubts[_MOST_DOUBTS:]
    return [*doubts[:_MOST_DOUBTS], *([f"Those about {len(rest):,} more are in doubt too."] if rest else [])]
