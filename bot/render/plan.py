"""An update's plan in words: verdict, route, what to do before, risks and changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.render.document import Code, Item, Paragraph, Prose, Section
from bot.render.freshness import age_note, unread_note
from bot.render.verdict import channel_gap, channels_in_turn, removal_clause, risk_reason
from knowledge.cluster.fleet.exposure import is_serious_cve
from knowledge.cluster.fleet.risks import query_command
from knowledge.cluster.fleet.spelling import traits_in_words
from knowledge.model.bug import Bug
from knowledge.model.cluster import (
    OVERRIDES_SET,
    BlockedDrain,
    Cluster,
    FiringAlert,
    HealthCheck,
    HealthFault,
    UpgradeBlocker,
)
from knowledge.model.plan import (
    Applies,
    BugChanges,
    NotesGap,
    Plan,
    PlannedRisk,
    PlanReason,
    Preparation,
    StreamNotice,
    UpdateState,
)
from knowledge.text.plurals import counted
from knowledge.versions.channels import tier_of
from knowledge.versions.version import stream_of

_REASONS = {
    PlanReason.DOWNGRADE: "OpenShift cannot go back to an older version.",
    PlanReason.SIBLING_STREAMS: (
        "No update leads from {stream} to {target_stream}: both follow 4.22 and lead to 5.1."
    ),
    PlanReason.OVERRIDES: (
        f"The cluster reports Upgradeable=False ({OVERRIDES_SET}). Remove the overrides first."
    ),
    PlanReason.NOT_UPGRADEABLE: "The cluster reports Upgradeable=False, which holds up a minor update.",
    PlanReason.NO_RELEASE_NOTES: (
        "No release notes are indexed for {unread}: what changes there is not known."
    ),
    PlanReason.NO_NOTICES: (
        "What {unread} removes or asks to acknowledge is not indexed. "
        "The next sync or import of the release notes brings it."
    ),
    PlanReason.PROMETHEUS_UNREAD: "The cluster's Prometheus could not be read, so its state is not known.",
    PlanReason.SAME_VERSION: "Nothing would change.",
    PlanReason.UP_TO_DATE: "{start} is the newest known release of {stream} in {channel}.",
    PlanReason.NOTHING_NEWER: "{channel} has no release of {stream} after {start}.",
}
_CLEAR = "No known update risk applies, and nothing is known that must be done first."
_MOST_NAMED = 3
_MOST_ISSUES = 5
_MOST_IDS = 5


def plan_heading(plan: Plan) -> str:
    return f"{plan.verdict.capitalize()}: {plan_reason(plan)}"


def plan_reason(plan: Plan) -> str:
    """Why the plan has its verdict."""
    match plan.reason:
        case PlanReason.REMOVAL:
            removal = next(one.removal for one in plan.before if one.removal and one.blocks)
            return f"{removal_clause(removal)}, which the cluster uses. Move off it first."
        case PlanReason.UNHEALTHY:
            faults = [one.about for one in plan.before if one.blocks and isinstance(one.about, HealthFault)]
            named = _first([f"{fault.heading.lower()} {fault.name}" for fault in faults], _MOST_NAMED)
            return f"The cluster is not healthy: {named}. Repair it first."
        case PlanReason.NO_GRAPH | PlanReason.NO_ROUTE:
            return _no_route(plan)
        case PlanReason.PARTLY_READ:
            return unread_note(plan.cluster)
        case PlanReason.CONCERNS:
            return " ".join(_concerns(plan))
        case PlanReason.CLEAR:
            return f"{_CLEAR} {_unchecked(plan.cluster)}".rstrip()
    return _REASONS[plan.reason].format(
        start=plan.start,
        stream=stream_of(plan.start),
        target_stream=stream_of(plan.target),
        channel=next(iter(plan.channels), ""),
        unread=", ".join(plan.gaps.unread_streams),
    )


def plan_sections(plan: Plan) -> tuple[Section, ...]:
    """What is shown under the plan's heading."""
    cluster, has_steps = plan.cluster, len(plan.route) > 1
    label = " ".join(
        filter(None, ("Route", cluster.name and f"for {cluster.name}", traits_in_words(cluster)))
    )
    route = list(route_notes(plan))[1 if plan.is_about_the_route and plan.advice.is_missing else 0 :]
    if len(plan.route) == 2:  # the first note spells out only a route of several steps
        route[0] = f"{' → '.join(plan.route)}. {route[0]}"
    before = (
        Item(
            Prose(preparation_text(one, cluster)),
            preparation_source(one, cluster),
            "blocks the update" if one.blocks else "",
        )
        for one in plan.before
    )
    risks, changes = _risks(plan.risks), tuple(_changes(plan.changes))
    if has_steps:
        risks = risks or (Item("The update graph declares none on this route."),)
        changes = changes or (Item("No indexed bug is known to be fixed by it."),)
    sections = (
        Section(label, tuple(Item(Prose(note)) for note in route)),
        Section("Before the update", tuple(before)),
        Section("Risks", risks),
        Section(f"Known issues in {plan.target}", tuple(_known_issues(plan.changes))),
        Section("What it changes", changes),
    )
    return tuple(replace(one, rest=": `knownbug plan` has them all.") for one in sections if one.items)


def route_notes(plan: Plan) -> Iterator[str]:
    """The route or why there is none, and what else the update graph shows."""
    advice = plan.advice
    if advice.is_missing:
        yield _no_route(plan)
    elif len(plan.route) > 1:
        yield from _route(plan)
    if advice.nearest:
        yield f"The nearest release of {stream_of(plan.target)} with a route is {advice.nearest}."
    if advice.other_tier:
        channels = channels_in_turn(advice.other_channels)
        yield f"There is a route in {channels}: ask for the plan in {advice.other_tier}."
    if advice.held_back:
        yield channel_gap(advice.held_back)
    if advice.passed_over:
        yield f"{advice.passed_over} is newer, but is passed over for {', '.join(advice.passed_over_for)}."
    if advice.last_offered:
        yield (
            f"The cluster was offered nothing after {advice.last_offered}. "
            f"The indexed graph goes on to {advice.last_indexed}."
        )
    if advice.safest:
        yield f"The newest release that can be reached with no risk is {advice.safest}."
    if advice.is_unoffered:
        yield f"The cluster had not been offered {plan.route[1]} when its facts were read."
    if eus := advice.control_plane_only:
        how = (
            f": choose the channel {eus.channel} and pause the worker pools, which then reboot only once."
            if eus.channel
            else ", but its route may differ: ask for the plan in eus."
        )
        pair = f"{eus.first} and {eus.second}"
        yield f"{pair} are EUS releases, so a control-plane-only update is possible{how}"


def plan_notes(plan: Plan) -> Iterator[str]:
    """What was assumed, and the gaps in the data, unless the plan's reason tells them."""
    gaps, cluster = plan.gaps, plan.cluster
    if gaps.start_stream:
        yield f"{gaps.start_stream} is taken as its newest known release, {plan.start}."
    if gaps.age:
        yield age_note(gaps.age)
    if plan.reason in (PlanReason.DOWNGRADE, PlanReason.SIBLING_STREAMS):
        return
    if names := [risk.name for risk in plan.risks if risk.is_of_concern and not (risk.bug or risk.message)]:
        yield f"Risks that are not indexed: {', '.join(names)}."
    yield from (
        f"{one} is not a known release, so the comparison is incomplete." for one in gaps.unknown_releases
    )
    if gaps.graph:
        yield "`knownbug sync` fetches the update graphs and the release notes."
    blockers, is_patch = cluster.upgrade_blockers, stream_of(plan.start) == stream_of(plan.target)
    if blockers and is_patch and not any(blocker.is_of_overrides for blocker in blockers):
        yield "The cluster reports Upgradeable=False, which does not hold up a patch update."
    if cluster.unread and plan.reason is not PlanReason.PARTLY_READ:
        yield unread_note(cluster)
    if plan.reason is not PlanReason.CLEAR and (unchecked := _unchecked(cluster)):
        yield unchecked
    yield from notes_gaps(gaps.release_notes)


def notes_gaps(gaps: Sequence[NotesGap]) -> list[str]:
    streams = ", ".join(f"{gap.stream} after {gap.last}" if gap.last else gap.stream for gap in gaps)
    return [f"Incomplete: release notes are not indexed for {streams}."] if gaps else []


def preparation_text(preparation: Preparation, cluster: Cluster) -> str:
    match preparation.about:
        case HealthFault() as fault:
            text = f"{fault.heading} {fault.name}. {fault.message}"
        case UpgradeBlocker(awaits_acknowledgment=True) as blocker:
            text = f"An administrator's acknowledgment is pending. {blocker.message}"
        case UpgradeBlocker() as blocker:
            who = "The ClusterVersion" if blocker.operator == "version" else f"Operator {blocker.operator}"
            reason = f" ({blocker.reason})" if blocker.reason else ""
            text = f"{who} reports Upgradeable=False{reason}. {blocker.message}"
        case UpdateState.UNDER_WAY:
            text = f"Let the update to {cluster.target} finish."
        case UpdateState.FAILING:
            text = f"The ClusterVersion is failing: {cluster.failing}"
        case FiringAlert() as alert:
            where = f" in {alert.namespace}" if alert.namespace else ""
            text = f"The critical alert {alert.name} is firing{where}. {alert.summary}"
        case BlockedDrain() as drain:
            text = f"{drain.subject} can hold up a node's drain. {drain.message}"
        case StreamNotice(notice):
            text = f"{notice.title}: {notice.text}" if notice.text else f"{notice.title}."
            text += f" Removed: {', '.join(notice.apis)}." if notice.apis else ""
    return text.strip()


def preparation_source(preparation: Preparation, cluster: Cluster) -> str:
    """As in "4.17 release notes" or "the cluster, 2025-03-01"."""
    if isinstance(preparation.about, StreamNotice):
        return f"{preparation.about.stream} release notes"
    return ", ".join(filter(None, (cluster.name or "the cluster", cluster.observed[:10])))


def _concerns(plan: Plan) -> Iterator[str]:
    yield from (
        f"{removal_clause(one.removal)}: stop if the cluster uses it." for one in plan.before if one.removal
    )
    if applying := [risk for risk in plan.risks if risk.evaluation.applies is Applies.YES]:
        yield f"{_named(applying)} {'apply' if applying[1:] else 'applies'}."
    if undecided := [risk for risk in plan.risks if risk.evaluation.applies is Applies.UNKNOWN]:
        yield f"{_named(undecided)} may apply."
    if plan.before:
        yield f"{counted(len(plan.before), 'thing')} must be done or checked first."


def _unchecked(cluster: Cluster) -> str:
    """A sentence on the parts of a registered cluster whose health nothing has told; may be empty."""
    unchecked = [part for part in HealthCheck if part not in cluster.checked]
    if not (cluster.name and unchecked):
        return ""
    parts = " and ".join(filter(None, (", ".join(unchecked[:-1]), unchecked[-1])))
    return f"Nothing is known of {cluster.name}'s {parts}: check them before you start."


def _no_route(plan: Plan) -> str:
    if graph := plan.gaps.graph:
        way = f"to {graph.stream}" if graph.stream else f"from {plan.start}"
        return f"No update graph {way} is indexed for {graph.channel}: the route and its risks are not known."
    text = f"There is no route from {plan.start} to {plan.target} in {channels_in_turn(plan.channels)}."
    return f"{text} {channel_gap(gap)}" if (gap := plan.advice.end_elsewhere) else text


def _route(plan: Plan) -> Iterator[str]:
    if len(plan.route) > 2:
        kind = "least risky" if plan.advice.is_risky else "recommended"
        yield f"The {kind} route is {' → '.join(plan.route)}."
    elif plan.advice.is_risky:
        yield "The update service recommends this update only where its risks do not apply."
    else:
        yield "The update service offers this update."
    if plan.avoided:
        yield f"It avoids the direct update, which has {_named(plan.avoided)}."
    first, own = plan.channels[0], plan.cluster.channel
    note = f"The route is in {channels_in_turn(plan.channels)}."
    if tier_of(own) == "candidate":
        note += f" The other releases of {own} are not supported."
    if first != own:
        note += f" Choose it with `oc adm upgrade channel {first}`."
    yield note + (" Choose each later one on reaching the version before it." if plan.channels[1:] else "")


def _risks(risks: Sequence[PlannedRisk]) -> tuple[Item, ...]:
    items = [_risk(risk) for risk in risks if risk.is_of_concern]
    if ruled_out := len(risks) - len(items):
        items.append(
            Item(f"{counted(ruled_out, 'other risk' if items else 'risk')} cannot apply to this cluster.")
        )
    return tuple(items)


def _risk(risk: PlannedRisk) -> Item:
    evaluation = risk.evaluation
    said = " ".join(
        filter(None, (f"{risk.name}, in {risk.release} ({risk_reason(evaluation)}):", risk.message, risk.url))
    )
    item = Item(
        Prose(said.rstrip(":")), warning="applies" if evaluation.applies is Applies.YES else "may apply"
    )
    if not evaluation.query:
        return item
    check = Paragraph(("It applies if this gives 1:\n", Code(query_command(evaluation.query))))
    return replace(
        item, details=(check,), without_details=" The terminal's answer has the command that decides it."
    )


def _known_issues(changes: BugChanges) -> Iterator[Item]:
    issues, rest = changes.known_issues, []
    yield from (Item(Prose(f"{bug.id}: {bug.title}")) for bug in issues[:_MOST_ISSUES])
    if len(issues) > _MOST_ISSUES:
        rest.append(f"{len(issues) - _MOST_ISSUES:,} more may apply.")
    if changes.issues_left_out:
        rest.append(f"Left out: {changes.issues_left_out:,} of installation or of other platforms.")
    if rest:
        yield Item(" ".join(rest))


def _changes(changes: BugChanges) -> Iterator[Item]:
    kinds = ((changes.fixed, "known bug"), (changes.cves, "CVE"))
    sentences = []
    if fixes := [counted(len(bugs), noun) for bugs, noun in kinds if bugs]:
        sentences.append(f"It fixes {' and '.join(fixes)}.")
    if changes.fixes_left_out:
        sentences.append(
            f"Left out: {counted(changes.fixes_left_out, 'fix')} to installation or for other platforms."
        )
    if sentences:
        yield Item(" ".join(sentences))
    if serious := list(filter(is_serious_cve, changes.cves)):
        yield Item(f"Critical or important: {_ids(serious)}.")
    if changes.lost:
        yield Item(f"It loses {counted(len(changes.lost), 'fix')}: {_ids(changes.lost)}.")


def _ids(bugs: Sequence[Bug]) -> str:
    return _first([bug.id for bug in bugs], _MOST_IDS)


def _first(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")


def _named(risks: Sequence[PlannedRisk]) -> str:
    """As in "2 risks (One, Other)"."""
    names = ", ".join(risk.name for risk in risks[:_MOST_NAMED]) + (", …" if risks[_MOST_NAMED:] else "")
    return f"{counted(len(risks), 'risk')} ({names})"
