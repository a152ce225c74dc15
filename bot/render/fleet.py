"""The fleet, and its exposure to a bug, in words and as JSON. Nothing here tells a Prometheus' address."""

from bot.render.card import Item, Section
from bot.render.outline import Outline
from knowledge.cluster.fleet.clusters import Registration, age_note, unread_note
from knowledge.cluster.fleet.exposure import summary
from knowledge.cluster.fleet.risks import query_command
from knowledge.cluster.fleet.spelling import traits_in_words
from knowledge.model.exposure import ClusterExposure, FleetExposure

Json = dict[str, object]

_MOST_OLD = 3


def cluster_line(registration: Registration) -> str:
    """As in "prod-eu: 4.16.3 on AWS with OVNKubernetes, in stable-4.16, read from its Prometheus."."""
    cluster = registration.cluster
    updating = f"(updating to {cluster.target})" if cluster.target else ""
    facts = " ".join(filter(None, (cluster.version, updating, traits_in_words(cluster))))
    source = ", read from its Prometheus" if registration.prometheus and not registration.fault else ""
    channel = f", in {cluster.channel}" if cluster.channel else ""
    line = f"{cluster.name}: {facts}{channel}{source}."
    return " ".join(filter(None, (line, age_note(registration), unread_note(cluster))))


def cluster_json(registration: Registration) -> Json:
    cluster = registration.cluster
    return {
        "name": cluster.name,
        "version": cluster.version,
        "updating_to": cluster.target or None,
        "platform": cluster.platform or None,
        "network": cluster.network or None,
        "channel": cluster.channel or None,
        "observed": cluster.observed or None,
        "error": registration.fault or None,
        "unread": cluster.unread,
    }


def exposure_outline(found: FleetExposure) -> Outline:
    bug = found.bug
    rows = (
        Item(f"{row.cluster.name} ({row.cluster.version}): {exposure_line(row)}") for row in found.clusters
    )
    sections = tuple(each for each in (Section(summary(found), tuple(rows)), undecided(found)) if each.items)
    return Outline(f"{bug.id}: {bug.title}", bug.url, "", None, (), exposure_notes(found), "", sections)


def exposure_line(row: ClusterExposure) -> str:
    verdict = row.standing
    has_way = verdict.update_to and not verdict.only_unflagged and verdict.update_to not in verdict.text
    said = f"{verdict.in_brief}. {verdict.text}"
    return said + (f" The nearest release with the fix is {verdict.update_to}." if has_way else "")


def undecided(found: FleetExposure) -> Section:
    """The commands that would decide a risk on the clusters where it is open."""
    queries = dict.fromkeys(row.query for row in found.clusters if row.query)
    items = (
        Item(f"The risk applies where this gives 1:\n```\n{query_command(query)}\n```") for query in queries
    )
    return Section("To decide", tuple(items))


def exposure_notes(found: FleetExposure) -> tuple[str, ...]:
    notes = [row.age_note for row in found.clusters if row.age_note]
    more = [f"Those about {len(notes) - _MOST_OLD:,} more are old too."] * (len(notes) > _MOST_OLD)
    return (*found.notes, *notes[:_MOST_OLD], *more)


def exposure_json(found: FleetExposure) -> Json:
    rows = [
        {
            "name": row.cluster.name,
            "version": row.cluster.version,
            "status": row.standing.status,
            "reason": row.standing.text,
            "fixed_in": row.standing.update_to,
            "only_unflagged": row.standing.only_unflagged,
            "query": row.query or None,
            "command": query_command(row.query) if row.query else None,
            "observed": row.cluster.observed or None,
            "note": row.age_note or None,
        }
        for row in found.clusters
    ]
    return {
        "id": found.bug.id,
        "title": found.bug.title,
        "url": found.bug.url,
        "clusters": rows,
        "notes": found.notes,
    }
