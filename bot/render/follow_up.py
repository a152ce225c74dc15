"""The part of a card that answers a follow-up question."""

from dataclasses import replace

from bot.render.card import Card, Item, Section, card
from knowledge.cluster.fleet.risks import query_command
from knowledge.model.answer import Result, Topic
from knowledge.model.bug import Bug

_NAMES = {
    Topic.WORKAROUND: "a workaround",
    Topic.CAUSE: "the cause",
    Topic.CHECK: "a way to check",
    Topic.FIX: "a fix",
    Topic.AFFECTED: "which versions are affected",
    Topic.IMPACT: "the impact",
}
# What is the next best answer where the sources do not state the fact itself.
_INSTEAD = {Topic.CHECK: Topic.AFFECTED, Topic.WORKAROUND: Topic.FIX}


def follow_up_card(result: Result, topics: tuple[Topic, ...], *, assumed: bool) -> Card:
    """The line that usually holds the verdict says what is not stated."""
    whole, bug = card(result, assumed=assumed), result.bug
    whole = replace(whole, sections=(*whole.sections, *_risk_queries(bug)))
    missing = [topic for topic in topics if not _is_stated(bug, topic)]
    shown = {*topics, *(_INSTEAD[topic] for topic in missing if topic in _INSTEAD)}
    lines = [f"The sources do not state {' or '.join(_NAMES[topic] for topic in missing)}."] * bool(missing)
    if Topic.FIX in topics and bug.facts.fixes and not any(fix.erratum for fix in bug.facts.fixes):
        lines.append("The sources do not state an erratum.")
    if Topic.CHECK in topics and bug.facts.condition:
        lines.append(f"It applies if {bug.facts.condition.rstrip('.')}.")
    sections = tuple(section for section in whole.sections if section.topic in shown)
    return replace(
        whole, status=None, verdict=" ".join(lines), sections=sections, matched=(), not_stated="", remarks=()
    )


def _risk_queries(bug: Bug) -> tuple[Section, ...]:
    commands = map(query_command, dict.fromkeys(rule.promql for rule in bug.facts.rules if rule.promql))
    items = tuple(
        Item(f"The risk applies where this gives 1:\n```\n{one}\n```", "update risk") for one in commands
    )
    return (Section("To confirm", items, topic=Topic.CHECK),) if items else ()


def _is_stated(bug: Bug, topic: Topic) -> bool:
    facts = bug.facts
    stated = {
        Topic.WORKAROUND: facts.steps,
        Topic.CAUSE: facts.cause,
        Topic.CHECK: facts.checks or _risk_queries(bug),
        Topic.FIX: facts.fixes,
        Topic.AFFECTED: facts.seen or facts.introduced or facts.listed,
        Topic.IMPACT: facts.impact,
    }
    return bool(stated[topic])
