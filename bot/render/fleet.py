"""The fleet, and its exposure to a bug, as documents. Nothing here tells a Prometheus' address."""

from collections.abc import Sequence

from bot.render.card import TONES, bug_name, risk_command
from bot.render.document import (
    Document,
    Heading,
    Item,
    Layout,
    Length,
    Note,
    Part,
    Prose,
    Section,
    Strong,
    Tone,
    joined,
)
from bot.render.fitting import shorten
from bot.render.freshness import age_note, unread_note
from bot.render.verdict import fleet_summary, status_words, verdict_text
from knowledge.cluster.fleet.clusters import Registration, facts_age
from knowledge.cluster.fleet.spelling import traits_in_words
from knowledge.model.verdict import ClusterExposure, FleetExposure
from knowledge.text.plurals import counted

_MOST_OLD = 3
_LARGE_FLEET = 80  # clusters
_LONGEST_NAMES = 600  # characters, of the clusters that share a row


def cluster_line(registration: Registration) -> str:
    """As in "prod-eu: 4.16.3 on AWS with OVNKubernetes, in stable-4.16, read from its Prometheus."."""
    cluster = registration.cluster
    updating = f"(updating to {cluster.target})" if cluster.target else ""
    facts = " ".join(filter(None, (cluster.version, updating, traits_in_words(cluster))))
    source = ", read from its Prometheus" if registration.prometheus and not registration.fault else ""
    channel = f", in {cluster.channel}" if cluster.channel else ""
    line = f"{cluster.name}: {facts}{channel}{source}."
    return " ".join(filter(None, (line, age_note(facts_age(registration)), unread_note(cluster))))


def clusters_document(registrations: Sequence[Registration], length: Length = Length.NORMAL) -> Document:
    """A line for each cluster. In brief, a large fleet is listed by name and version alone."""
    title = counted(len(registrations), "cluster")
    if length is Length.BRIEF and len(registrations) > _LARGE_FLEET:
        rows = tuple(Item(f"{each.cluster.name}: {each.cluster.version}") for each in registrations)
    else:
        rows = tuple(Item(Prose(cluster_line(each))) for each in registrations)
    return Document(title, (Section(title, rows, Layout.ROWS, ": `knownbug cluster list` lists them all."),))


def exposure_document(found: FleetExposure, length: Length = Length.NORMAL) -> Document:
    """A row for each cluster. In brief, clusters of which the same is to be said share one."""
    alike: dict[str, list[ClusterExposure]] = {}
    for row in found.clusters:
        alike.setdefault(_exposure_line(row) if length is Length.BRIEF else row.cluster.name, []).append(row)
    rows = tuple(_exposure_row(same, length) for same in alike.values())
    title, total = bug_name(found.bug), fleet_summary(found.clusters)
    parts: list[Part] = [
        Heading(title, found.bug.url),
        Section(total, rows, rest=": `knownbug exposure` lists them all."),
    ]
    if queries := dict.fromkeys(row.query for row in found.clusters if row.query):
        commands = tuple(Item(risk_command(query)) for query in queries)
        parts.append(Section("To decide", commands, Layout.STEPS, " in `knownbug exposure`"))
    if notes := _exposure_notes(found):
        parts.append(Note(joined("\n", notes)))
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


def _exposure_notes(found: FleetExposure) -> list[str]:
    ages = [age_note(row.age) for row in found.clusters if row.age]
    notes = ages[:_MOST_OLD]
    if len(ages) > _MOST_OLD:
        notes.append(f"Those about {len(ages) - _MOST_OLD:,} more are old too.")
    return notes
