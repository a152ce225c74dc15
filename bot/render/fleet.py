"""The fleet's clusters and their support, as documents. Nothing here tells a Prometheus' address."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from bot.render.document import (
    Document,
    Heading,
    Item,
    Layout,
    Length,
    Link,
    Note,
    Part,
    Section,
    Strong,
    joined,
    notice,
)
from bot.render.freshness import age_note, few_doubts, unread_note
from bot.render.releases import support_clause
from knowledge.cluster.fleet.clusters import Registration, facts_age
from knowledge.cluster.fleet.spelling import traits_in_words
from knowledge.model.fleet import ClusterStatus, Urgency
from knowledge.model.lifecycle import Support
from knowledge.model.news import SupportWarning
from knowledge.text.plurals import counted
from knowledge.text.series import first_few
from knowledge.versions.version import in_order, stream_of

_MOST_NAMED = 8
_COLUMNS = ("CLUSTER", "VERSION", "BEHIND", "SUPPORT ENDS", "RISKS", "NEXT", "CHANNEL", "PLATFORM")
_BRIEF_COLUMNS = 6  # that fit a Slack message's width
_LISTS_ALL = ": `knownbug cluster list` lists them all."
_URGENCIES = {
    Urgency.UNSUPPORTED: "out of support",
    Urgency.AT_RISK: "with a known risk",
    Urgency.SUPPORT_ENDING: "running out of support",
    Urgency.BEHIND: "behind",
    Urgency.NOT_KNOWN: "not known",
    Urgency.CURRENT: "up to date",
}


def cluster_line(registration: Registration) -> str:
    """As in "prod-eu: 4.16.3 on AWS with OVNKubernetes, in stable-4.16, read from its Prometheus."."""
    cluster = registration.cluster
    updating = f"(updating to {cluster.target})" if cluster.target else ""
    facts = " ".join(filter(None, (cluster.version, updating, traits_in_words(cluster))))
    source = ", read from its Prometheus" if registration.prometheus and not registration.fault else ""
    channel = f", in {cluster.channel}" if cluster.channel else ""
    line = f"{cluster.name}: {facts}{channel}{source}."
    return " ".join(filter(None, (line, age_note(facts_age(registration)), unread_note(cluster))))


def overview_document(rows: Sequence[ClusterStatus], length: Length, notes: Sequence[str] = ()) -> Document:
    """One table of the fleet, and then the risks that it counts."""
    title = overview_heading(rows)
    if not rows:
        return notice(
            f"{title} `cluster add` registers one. Guests and shared channels are not shown the fleet."
        )
    columns = _COLUMNS[:_BRIEF_COLUMNS] if length is Length.BRIEF else _COLUMNS
    items = tuple(Item(_cells(row)[: len(columns)]) for row in rows)
    parts: list[Part] = [Heading(title), Section(columns, items, Layout.TABLE, _LISTS_ALL)]
    if risks := tuple(_risk_rows(rows)):
        parts.append(Section("Risks that apply", risks, Layout.ROWS, _LISTS_ALL))
    small_print = (*_overview_notes(rows), *notes)
    return Document(title, (*parts, Note(joined("\n", small_print))))


def overview_heading(rows: Sequence[ClusterStatus]) -> str:
    """As in "12 clusters: 1 out of support, 3 behind, 8 up to date."; each counts once, at its worst."""
    if not rows:
        return "No cluster is known here."
    counts = Counter(row.urgency for row in rows)
    states = ", ".join(
        f"{counts[urgency]:,} {words}" for urgency, words in _URGENCIES.items() if counts[urgency]
    )
    return f"{counted(len(rows), 'cluster')}: {states}."


def support_section(warnings: Sequence[SupportWarning]) -> Section:
    """A digest's line for each stream whose support is running out, with its clusters."""
    by_stream: dict[str, list[SupportWarning]] = {}
    for warning in sorted(warnings, key=lambda one: one.support.ends or date.max):
        by_stream.setdefault(warning.stream, []).append(warning)
    rows = []
    for stream, same in by_stream.items():
        support, names = same[0].support, first_few([one.cluster for one in same if one.cluster], _MOST_NAMED)
        left = (
            f"{counted((support.ends - support.day).days, 'day')} left; "
            if support.is_ending and support.ends
            else ""
        )
        rows.append(
            Item((Strong(stream), f" ({names})" if names else "", f": {left}{support_clause(support)}."))
        )
    return Section(Link("End of support", warnings[0].support.url), tuple(rows), Layout.ROWS)


def _cells(row: ClusterStatus) -> tuple[str, ...]:
    cluster, head = row.cluster, row.head
    possible = f"{len(row.possible_risks)} maybe" if row.possible_risks else ""
    return (
        cluster.name,
        cluster.version,
        str(head.behind) if head else "?",
        _support_cell(row.support),
        ", ".join(filter(None, (str(len(row.risks) or ""), possible))) or "0",
        _next_cell(row),
        cluster.channel or "?",
        ", ".join(filter(None, (cluster.platform, cluster.network))) or "?",
    )


def _support_cell(support: Support | None) -> str:
    if support is None or support.ends is None:
        return "ended" if support and support.has_ended else "?"
    return f"{support.ends}{' (ended)' if support.has_ended else ' (EUS)' if support.is_extended else ''}"


def _next_cell(row: ClusterStatus) -> str:
    if row.cluster.target:
        return f"updating to {row.cluster.target}"
    steps = ", then ".join(filter(None, (row.target, row.next_stream)))
    if row.head and row.head.behind and not row.target:
        return "see its plan"
    return steps or ("-" if row.head else "?")


def _risk_rows(rows: Sequence[ClusterStatus]) -> Iterator[Item]:
    clusters: dict[str, list[str]] = {}
    for row in rows:
        for risk in row.risks:
            clusters.setdefault(risk, []).append(row.cluster.name)
    return (Item((Strong(risk), f": {first_few(names, _MOST_NAMED)}")) for risk, names in clusters.items())


def _overview_notes(rows: Sequence[ClusterStatus]) -> Iterator[str]:
    """What the table's marks mean, what is not indexed, and whose facts are in doubt."""
    yield "BEHIND counts the newer releases of its stream in its channel. `plan NAME` gives the way to NEXT."
    if any(row.support and row.support.is_extended for row in rows):
        yield "(EUS): standard support is over, and the date holds only with that extended term."
    if possible := Counter(risk for row in rows for risk in row.possible_risks):
        commonest = first_few([risk for risk, _ in possible.most_common()], _MOST_NAMED)
        yield f"Risks that may apply: {commonest}. `exposure ID` tells how to check."
    for what, lacking in (
        ("releases", [row for row in rows if not row.head]),
        ("support dates", [row for row in rows if not row.support]),
    ):
        if streams := in_order(str(stream_of(row.cluster.version)) for row in lacking):
            named = first_few(streams, _MOST_NAMED)
            yield f"The {what} of {named} are not indexed. `knownbug sync` fetches them."
    doubts = (f"{age_note(row.age)} {unread_note(row.cluster)}".strip() for row in rows)
    yield from few_doubts(list(filter(None, doubts)))
