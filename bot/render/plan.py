"""An update's plan in words: verdict, route, known issues and changes."""

from collections.abc import Iterator, Sequence

from bot.render.checklist import checklist_section
from bot.render.document import Heading, Item, Length, Link, Prose, Section
from bot.render.freshness import age_note, gap_notes, unread_note
from bot.render.releases import support_clause
from bot.render.verdict import channel_gap, channels_in_turn, other_tier_advice, removal_clause
from knowledge.cluster.fleet.spelling import traits_in_words
from knowledge.model.answer import UpdatePlan
from knowledge.model.checklist import ControlPlaneOnly
from knowledge.model.cluster import (
    OVERRIDES_SET,
    BlockedDrain,
    FiringAlert,
    HealthFault,
    UpgradeBlocker,
)
from knowledge.model.listing import Group, UpdateBugs
from knowledge.model.notices import Notice, NoticeKind
from knowledge.model.plan import BugChanges, Plan, PlanReason, PlanVerdict
from knowledge.model.preparations import OperatorUpdate, Preparation, RemovalCheck, StreamNotice, UpdateState
from knowledge.model.result import Result
from knowledge.model.risks import Applies, PlannedRisk
from knowledge.text.plurals import counted
from knowledge.text.series import in_a_series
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
_CLEAR = "No known update risk applies, and nothing known stands in the way."
_MOST_NAMED = 3
_MOST_SUBJECTS = 5
_MOST_ISSUES = 3
_MOST_FIXES = 4
_MOST_IDS = 5


def plan_heading(plan: Plan) -> str:
    return f"{verdict_words(plan).capitalize()}: {plan_reason(plan)}"


def verdict_words(plan: Plan) -> str:
    """The verdict. It is a plain "go" only for a cluster that is known to be healthy."""
    is_conditional = plan.verdict is PlanVerdict.GO and plan.unchecked
    return f"{plan.verdict}, if the cluster is healthy" if is_conditional else plan.verdict


def plan_reason(plan: Plan) -> str:
    """Why the plan has its verdict."""
    match plan.reason:
        case PlanReason.REMOVAL:
            removal = next(one.removal for one in plan.before if one.removal and one.blocks)
            return f"{removal_clause(removal)}, which the cluster uses. Move off it first."
        case PlanReason.UNHEALTHY:
            faults = [one.about for one in plan.before if one.blocks and isinstance(one.about, HealthFault)]
            named = in_a_series([f"{fault.heading.lower()} {fault.name}" for fault in faults], _MOST_NAMED)
            return f"The cluster is not healthy: {named}. Repair it first."
        case PlanReason.NO_GRAPH | PlanReason.NO_ROUTE:
            return _no_route(plan)
        case PlanReason.PARTLY_READ:
            return unread_note(plan.cluster)
        case PlanReason.CONCERNS:
            return " ".join(_concerns(plan))
        case PlanReason.CLEAR:
            return f"{_CLEAR} {_unchecked(plan)}".rstrip()
    return _REASONS[plan.reason].format(
        start=plan.start,
        stream=stream_of(plan.start),
        target_stream=stream_of(plan.target),
        channel=next(iter(plan.channels), ""),
        unread=", ".join(plan.gaps.unread_streams),
    )


def plan_parts(plan: Plan, length: Length) -> tuple[Heading | Section, ...]:
    """The verdict with the route, then the checklist, and then what is good to know."""
    cluster, has_hops = plan.cluster, len(plan.route) > 1
    whose = " ".join(filter(None, (cluster.name and f"for {cluster.name}", traits_in_words(cluster))))
    route = f"{' → '.join(plan.route)} {whose}".strip()
    remarks = (f"Route: {route}, in {channels_in_turn(plan.channels)}.",) if has_hops else ()
    changes = tuple(_changes(plan.changes))
    if has_hops and not changes:
        changes = (Item("No indexed bug is known to be fixed by it."),)
    sections = (
        checklist_section(plan, length),
        Section("About the route", tuple(Item(Prose(note)) for note in _route_remarks(plan))),
        Section(f"Known issues in {plan.target}", tuple(_known_issues(plan.changes))),
        Section("What it changes", changes),
    )
    return (Heading(plan_heading(plan), remarks=remarks), *(one for one in sections if one.items))


def shown_results(answer: UpdatePlan) -> tuple[Result, ...]:
    """The part of the first page that goes with a checklist: risks, lost fixes and the worst fixed bugs."""
    is_narrowed = isinstance(answer.subject, UpdateBugs) and answer.subject.keywords
    if answer.offset or is_narrowed or not answer.plan.steps:
        return answer.results
    fixes = [one for one in answer.results if one.group not in (Group.RISKS, Group.LOST)]
    serious = sum(one.bug.id in answer.plan.changes.serious for one in fixes[:_MOST_FIXES])
    return answer.results[: len(answer.results) - len(fixes) + max(serious, 1)]


def route_notes(plan: Plan) -> Iterator[str]:
    """The route or why there is none, and what else the update graph shows."""
    if plan.advice.is_missing:
        yield _no_route(plan)
    elif len(plan.route) > 1:
        yield from _route(plan)
    yield from (*_other_routes(plan), *_graph_notes(plan), *_control_plane_only(plan))


def _other_routes(plan: Plan) -> Iterator[str]:
    advice = plan.advice
    if advice.nearest:
        yield f"The nearest release of {stream_of(plan.target)} with a route is {advice.nearest}."
    if advice.other_tier:
        yield other_tier_advice(advice)


def _graph_notes(plan: Plan) -> Iterator[str]:
    advice = plan.advice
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


def _control_plane_only(plan: Plan) -> Iterator[str]:
    if eus := plan.advice.control_plane_only:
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
    may_start = plan.verdict in (PlanVerdict.CAUTION, PlanVerdict.UNKNOWN)  # "go" tells it in its reason
    if may_start and (unchecked := _unchecked(plan)):
        yield unchecked
    if plan.harmless_removals:
        yield f"Left out: {counted(plan.harmless_removals, 'removal')} of no effect on a running cluster."
    yield from gap_notes(gaps.release_notes)


def _concerns(plan: Plan) -> Iterator[str]:
    yield from (
        f"{removal_clause(one.removal)}: stop if the cluster uses it." for one in plan.before if one.removal
    )
    if applying := [risk for risk in plan.risks if risk.evaluation.applies is Applies.YES]:
        yield f"{_named(applying)} {'apply' if applying[1:] else 'applies'}."
    if undecided := [risk for risk in plan.risks if risk.evaluation.applies is Applies.UNKNOWN]:
        yield f"{_named(undecided)} may apply."
    if subjects := list(dict.fromkeys(_subject(one) for one in plan.before if not one.removal)):
        yield f"First see to {in_a_series(subjects, _MOST_SUBJECTS)}."


def _subject(preparation: Preparation) -> str:
    """What a preparation is about, in a few words."""
    match preparation.about:
        case HealthFault(heading, name):
            return f"{heading.lower()} {name}"
        case FiringAlert(name):
            return f"the alert {name}"
        case BlockedDrain():
            return "blocked drains"
        case UpdateState() as state:
            return "the update under way" if state is UpdateState.UNDER_WAY else "the failing ClusterVersion"
        case OperatorUpdate(operator):
            return f"the version of {operator}"
        case StreamNotice(check=RemovalCheck(name=name)):
            return name
        case StreamNotice(Notice(kind)) if kind is not NoticeKind.ACKNOWLEDGMENT:
            return "removed APIs" if kind is NoticeKind.REMOVED_API else "removed features"
        case UpgradeBlocker(is_of_overrides=True):
            return "the ClusterVersion's overrides"
    return "acknowledgments"


def _unchecked(plan: Plan) -> str:
    """A sentence on the parts of the cluster whose health nothing has told; may be empty."""
    whose, parts = plan.cluster.name or "the cluster", in_a_series(plan.unchecked)
    return f"Nothing is known of {whose}'s {parts}: check them before you start." if parts else ""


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
    yield from _detour(plan)
    yield " ".join((f"The route is in {channels_in_turn(plan.channels)}.", *_candidates(plan)))


def _detour(plan: Plan) -> Iterator[str]:
    if plan.avoided:
        yield f"It avoids the direct update, which has {_named(plan.avoided)}."


def _candidates(plan: Plan) -> Iterator[str]:
    if tier_of(own := plan.cluster.channel) == "candidate":
        yield f"The other releases of {own} are not supported."


def _route_remarks(plan: Plan) -> Iterator[str]:
    """What the heading and the checklist do not tell of the route."""
    advice = plan.advice
    if advice.is_missing and not plan.is_about_the_route:
        yield _no_route(plan)
    if plan.reason is not PlanReason.NO_ROUTE or not plan.steps:
        yield from _other_routes(plan)
    if len(plan.route) > 1:
        yield from (*_detour(plan), *_candidates(plan))
        ruled_out = sum(not risk.is_of_concern for risk in plan.risks)
        if not plan.risks:
            yield "The update graph declares no risk on it."
        elif ruled_out:
            kind = "other risk" if ruled_out < len(plan.risks) else "risk"
            yield f"{counted(ruled_out, kind)} cannot apply to this cluster."
    yield from _graph_notes(plan)
    if plan.support:
        yield f"For {stream_of(plan.target)}, {support_clause(plan.support)}."
    if not any(isinstance(step.action, ControlPlaneOnly) for step in plan.steps):
        yield from _control_plane_only(plan)


def _known_issues(changes: BugChanges) -> Iterator[Item]:
    serious = [bug for bug in changes.known_issues if bug.id in changes.serious]
    shown = serious[:_MOST_ISSUES]
    yield from (Item((Link(bug.id, bug.url), ": ", Prose(bug.title))) for bug in shown)
    lesser, rest = len(changes.known_issues) - len(serious), []
    if serious[_MOST_ISSUES:]:
        rest.append(
            f"{len(serious) - len(shown):,} more {'are' if serious[_MOST_ISSUES + 1 :] else 'is'} serious."
        )
    if lesser:
        rest.append(f"{'' if serious else 'None is serious. '}{counted(lesser, 'lesser issue')} may apply.")
    if changes.issues_left_out:
        rest.append(_left_out(changes.issues_left_out))
    if rest:
        yield Item(" ".join(rest))


def _changes(changes: BugChanges) -> Iterator[Item]:
    kinds = ((changes.fixed, "known bug"), (changes.cves, "CVE"))
    sentences = []
    if fixes := [counted(len(bugs), noun) for bugs, noun in kinds if bugs]:
        sentences.append(f"It fixes {' and '.join(fixes)}.")
    if changes.fixed:
        serious = sum(bug.id in changes.serious for bug in changes.fixed)
        sentences.append(f"{serious or 'None'} of the bugs {'are' if serious > 1 else 'is'} serious.")
    if changes.fixes_left_out:
        sentences.append(_left_out(changes.fixes_left_out))
    if sentences:
        yield Item(" ".join(sentences))
    if cves := [bug.id for bug in changes.cves if bug.id in changes.serious]:
        yield Item(f"Critical or important: {in_a_series(cves, _MOST_IDS)}.")
    if lost := [bug.id for bug in changes.lost]:
        yield Item(f"It loses {counted(len(lost), 'fix')}: {in_a_series(lost, _MOST_IDS)}.")


def _left_out(count: int) -> str:
    return f"Left out: {count:,} of installation, of other setups or of no harm."


def _named(risks: Sequence[PlannedRisk]) -> str:
    """As in "2 risks (One, Other)"."""
    names = ", ".join(risk.name for risk in risks[:_MOST_NAMED]) + (", …" if risks[_MOST_NAMED:] else "")
    return f"{counted(len(risks), 'risk')} ({names})"
