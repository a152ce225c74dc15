"""Where each cluster stands with one bug, as a document."""

from collections.abc import Sequence

from bot.render.card import TONES, bug_name, risk_command
from bot.render.document import (
    Document,
    Heading,
    Item,
    Layout,
    Length,
    Note,
    Paragraph,
    Part,
    Prose,
    Section,
    Strong,
    Tone,
    joined,
)
from bot.render.fitting import shorten
from bot.render.freshness import age_note, few_doubts
from bot.render.verdict import fleet_summary, status_words, verdict_text
from knowledge.model.verdict import ClusterExposure, FleetExposure, RiskAhead
from knowledge.text.series import first_few

_MOST_NAMED = 8
_LONGEST_NAMES = 600  # characters, of the clusters that share a row


def exposure_document(
    found: FleetExposure, length: Length = Length.NORMAL, notes: Sequence[str] = ()
) -> Document:
    """A row for each cluster at risk, and a line for the rest. In brief, like clusters share a row."""
    alike: dict[str, list[ClusterExposure]] = {}
    for row in filter(_needs_a_row, found.clusters):
        alike.setdefault(_exposure_line(row) if length is Length.BRIEF else row.cluster.name, []).append(row)
    rows = tuple(_exposure_row(same, length) for same in alike.values())
    title, total = bug_name(found.bug), fleet_summary(found.clusters)
    parts: list[Part] = [
        Heading(title, found.bug.url),
        Section(total, rows, rest=": `knownbug exposure` lists them all."),
    ]
    if clear := [row for row in found.clusters if not _needs_a_row(row)]:
        parts.append(Paragraph(_clear_line(clear)))
    if queries := dict.fromkeys(row.query for row in found.clusters if row.query):
        commands = tuple(Item(risk_command(query)) for query in queries)
        parts.append(Section("To decide", commands, Layout.STEPS, " in `knownbug exposure`"))
    if closing := [*few_doubts([age_note(row.age) for row in found.clusters if row.age]), *notes]:
        parts.append(Note(joined("\n", closing)))
    return Document(f"{title} {total}", tuple(parts))


def _exposure_row(same: Sequence[ClusterExposure], length: Length) -> Item:
    first = same[0]
    names = Strong(shorten(", ".join(row.cluster.name for row in same), _LONGEST_NAMES))
    version = "" if length is Length.BRIEF else f" ({first.cluster.version})"
    tone = TONES.get(first.verdict.status, Tone.NEUTRAL)
    return Item((names, version, ": ", Prose(_exposure_line(first))), tone=tone)


def _exposure_line(row: ClusterExposure) -> str:
    verdict = row.verdict
    is_named = verdict.only_in or any(clause.release == verdict.update_to for clause in verdict.clauses)
    has_way = verdict.update_to and not (verdict.only_unflagged or is_named)
    said = f"{status_words(verdict)}. {verdict_text(verdict)}"
    return said + (f" The nearest release with the fix is {verdict.update_to}." if has_way else "")


def _clear_line(rows: Sequence[ClusterExposure]) -> str:
    """The clusters that need nothing, as in "3 not affected (a, b, c); 1 fixed (d)."."""
    groups: dict[str, list[str]] = {}
    for row in rows:
        groups.setdefault(status_words(row.verdict), []).append(row.cluster.name)
    counts = "; ".join(
        f"{len(names):,} {words} ({first_few(names, _MOST_NAMED)})" for words, names in groups.items()
    )
    return f"Nothing to do: {counts}."


def _needs_a_row(row: ClusterExposure) -> bool:
    """Whether the cluster is exposed, may be, or would be after an update."""
    return not row.verdict.status.is_clear or any(
        isinstance(reason, RiskAhead) for reason in row.verdict.for_cluster
    )
