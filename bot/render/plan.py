"""An update's plan in words: verdict, route, what to do before, risks and changes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.document import Code, Item, Paragraph, Prose, Section
from knowledge.cluster.fleet.exposure import is_serious_cve
from knowledge.cluster.fleet.risks import query_command
from knowledge.cluster.fleet.spelling import traits_in_words
from knowledge.model.answer import Answer, Result
from knowledge.model.bug import Bug
from knowledge.model.plan import Applies, BugChanges, Plan, PlannedRisk, Preparation
from knowledge.text.plurals import counted

_MOST_ISSUES = 5
_MOST_IDS = 5
_NO_FIX = (Item("No indexed bug is known to be fixed by it."),)
_NO_RISK = (Item("The update graph declares none on this route."),)


def plan_heading(plan: Plan) -> str:
    return f"{plan.verdict.capitalize()}: {plan.reason}"


def plan_sections(plan: Plan) -> tuple[Section, ...]:
    whose = " ".join(filter(None, (plan.cluster.name, traits_in_words(plan.cluster))))
    sections = (
        Section(f"Route{' for' * bool(plan.cluster.name)} {whose}".strip(), _route(plan)),
        Section("Before the update", tuple(map(_preparation, plan.before))),
        Section("Risks", _risks(plan.risks) or _NO_RISK * bool(plan.route[1:])),
        Section(f"Known issues in {plan.target}", _known_issues(plan.changes)),
        Section("What it changes", _changes(plan.changes) or _NO_FIX * bool(plan.route[1:])),
    )
    return tuple(replace(one, rest="are in `knownbug plan`") for one in sections if one.items)


def beside_plan(answer: Answer, plan: Plan) -> tuple[tuple[Result, ...], tuple[str, ...]]:
    """The results and the notes of an answer that its plan's sections have not told already."""
    risks = {risk.bug.id for risk in plan.risks if risk.bug}
    told = (*plan.route_notes, plan.reason, plan_heading(plan))
    results = tuple(result for result in answer.results if result.bug.id not in risks)
    return results, tuple(note for note in answer.notes if note not in told)


def _route(plan: Plan) -> tuple[Item, ...]:
    """The first note spells out a route of several steps."""
    notes = [note for note in plan.route_notes if note != plan.reason]
    if len(plan.route) == 2:
        notes[0] = f"{' → '.join(plan.route)}. {notes[0]}"
    return tuple(Item(Prose(note)) for note in notes)


def _preparation(preparation: Preparation) -> Item:
    return Item(
        Prose(preparation.text), preparation.source, "blocks the update" if preparation.blocks else ""
    )


def _risks(risks: Sequence[PlannedRisk]) -> tuple[Item, ...]:
    items = [_risk(risk) for risk in risks if risk.evaluation.applies is not Applies.NO]
    if ruled_out := len(risks) - len(items):
        items.append(
            Item(f"{counted(ruled_out, 'other risk' if items else 'risk')} cannot apply to this cluster.")
        )
    return tuple(items)


def _risk(risk: PlannedRisk) -> Item:
    evaluation = risk.evaluation
    said = " ".join(
        filter(None, (f"{risk.name}, in {risk.release} ({evaluation.reason}):", risk.message, risk.url))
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


def _known_issues(changes: BugChanges) -> tuple[Item, ...]:
    issues = changes.known_issues
    items = [Item(Prose(f"{bug.id}: {bug.title}")) for bug in issues[:_MOST_ISSUES]]
    rest = [f"{len(issues) - _MOST_ISSUES:,} more may apply."] * (len(issues) > _MOST_ISSUES)
    if changes.issues_left_out:
        rest.append(f"Left out: {changes.issues_left_out:,} of installation or of other platforms.")
    return (*items, *([Item(" ".join(rest))] if rest else []))


def _changes(changes: BugChanges) -> tuple[Item, ...]:
    fixes = [counted(len(changes.fixed), "known bug")] * bool(changes.fixed)
    fixes += [counted(len(changes.cves), "CVE")] * bool(changes.cves)
    lines = [f"It fixes {' and '.join(fixes)}."] * bool(fixes)
    if changes.fixes_left_out:
        lines.append(
            f"Left out: {counted(changes.fixes_left_out, 'fix')} to installation or for other platforms."
        )
    items = [Item(" ".join(lines))] * bool(lines)
    if serious := list(filter(is_serious_cve, changes.cves)):
        items.append(Item(f"Critical or important: {_ids(serious)}"))
    if changes.lost:
        items.append(Item(f"It loses {counted(len(changes.lost), 'fix')}: {_ids(changes.lost)}"))
    return tuple(items)


def _ids(bugs: Sequence[Bug]) -> str:
    more = f" and {len(bugs) - _MOST_IDS:,} more" if bugs[_MOST_IDS:] else ""
    return f"{', '.join(bug.id for bug in bugs[:_MOST_IDS])}{more}."
