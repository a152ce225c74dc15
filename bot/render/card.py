"""One bug in full, worded for a reader who is about to act: verdict, what to do, why, then the record."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from bot.render.document import Code, Heading, Item, Layout, Link, Note, Part, Prose, Section, Tone, joined
from bot.render.fitting import FENCE, Size, at_size, shorten
from bot.render.verdict import channels_in_turn, fleet_summary, sentence, verdict_text
from knowledge.cluster.fleet.risks import query_command
from knowledge.model.answer import Topic
from knowledge.model.bug import Bug, ProbablySame
from knowledge.model.facts import Facts, Fix, Hazard, Quote, Step
from knowledge.model.records import Edge, Kind
from knowledge.model.result import Result
from knowledge.model.verdict import Clause, Reason, Status
from knowledge.sources.registry import traits
from knowledge.text.ids import erratum_url
from knowledge.versions.version import Version

TONES = {
    Status.AFFECTED: Tone.DANGER,
    Status.LIKELY_AFFECTED: Tone.WARNING,
    Status.FIXED: Tone.GOOD,
    Status.NOT_AFFECTED: Tone.GOOD,
}

_HAZARDS = {
    Hazard.DELETES: "deletes things",
    Hazard.RESTARTS: "interrupts or restarts things",
    Hazard.PRINTS_SECRET: "prints a secret",
}
_KINDS = {
    Kind.KNOWN_ISSUE: "known issue",
    Kind.UPDATE_RISK: "update risk",
    Kind.RUNBOOK: "runbook",
    Kind.GUIDE: "guide",
    Kind.CVE: "CVE",
}
_TOPICS = {
    Topic.WORKAROUND: "a workaround",
    Topic.CAUSE: "the cause",
    Topic.CHECK: "a way to check",
    Topic.FIX: "a fix",
    Topic.AFFECTED: "which versions are affected",
    Topic.IMPACT: "the impact",
}
# What is shown where the sources do not state the fact that was asked for.
_NEXT_BEST = {Topic.CHECK: Topic.AFFECTED, Topic.WORKAROUND: Topic.FIX}
# Sources that add nothing to an origin with these words.
_IMPLIED_BY = {"summary of the report": "bundled summary", "team entry": "saved by"}

_ANNOUNCES_NEXT = re.compile(r"\b(?:following|next) (?:command|step)|:\s*$", re.IGNORECASE)
_COMPLETES_PREVIOUS = re.compile(r"\W*(?:warning|caution|danger|important|note)\b|\s*```", re.IGNORECASE)

_BRIEF = Size(420, 4)
_BRIEF_CHECKS = Size(140, 4)  # so that the steps are still on the first screen
_LONGEST_TITLE = 400  # characters
_LONGEST_MATCHED = 400
_MOST_VERSIONS = 3  # of one stream; more are shown as a range


@dataclass(frozen=True, slots=True)
class Card:
    """The parts that one bug is shown with."""

    heading: Heading
    sections: tuple[tuple[Topic, Section], ...]
    matched: tuple[str, ...] = ()  # pasted lines
    not_stated: str = ""

    def in_full(self) -> tuple[Part, ...]:
        """Every section, with the source beside each quote unless it is that of the whole card."""
        sections = (_without_source(section, {self.heading.origin}) for _, section in self.sections)
        matched = [shorten(line, _LONGEST_MATCHED) for line in self.matched]
        return (self.heading, *sections, *_matched(matched), *_small_print(self.not_stated))

    def in_brief(self) -> tuple[Part, ...]:
        """What is needed at once, with the sources on one line at the end."""
        parts: list[Part] = []
        sources: dict[str, None] = {}
        for topic, section in self.sections:
            if self._is_needed_at_once(topic):
                own = dict.fromkeys(item.source for item in section.items if item.source)
                sources |= own
                section = replace(_without_source(section, own), rest=" in Details")
                parts.append(at_size(section, _BRIEF_CHECKS if topic is Topic.CHECK else _BRIEF))
        origin = self.heading.origin
        cited = ", ".join(source for source in sources if _IMPLIED_BY.get(source, source) not in origin)
        provenance = (
            self.not_stated.rstrip("."),
            origin[:1].upper() + origin[1:],
            cited and f"From: {shorten(cited, 120)}",
        )
        return (
            self.headline,
            *parts,
            *_matched([shorten(line, _BRIEF.characters // 2) for line in self.matched[:1]]),
            *_small_print(" · ".join(filter(None, provenance))),
        )

    @property
    def headline(self) -> Heading:
        """The heading without its origin."""
        return replace(self.heading, origin="")

    def _is_needed_at_once(self, topic: Topic) -> bool:
        """Checks wait in "Details" if steps come before them, and the impact if there is a cause."""
        topics = [other for other, _ in self.sections]
        if topic is Topic.CHECK:
            return Topic.WORKAROUND not in topics[: topics.index(Topic.CHECK)]
        return topic is not Topic.IMPACT or Topic.CAUSE not in topics


def card(result: Result, *, assumed: bool = False) -> Card:
    """The card of a result. `assumed` says that the version is a default, which the asker did not name."""
    bug, facts = result.bug, result.bug.facts
    steps = Topic.WORKAROUND, _steps("What to do", bug, facts.steps, *_update(result))
    checks = Topic.CHECK, _steps("To confirm", bug, facts.checks)
    cause = Topic.CAUSE, _quote("Meaning" if bug.kind is Kind.RUNBOOK else "Cause", bug, facts.cause)
    same = tuple(map(_probably_same, bug.probably_same))
    sections = (
        # An alert or an everyday fault has several causes, so its diagnosis comes before any remedy.
        *((steps, checks, cause) if bug.kind.has_versions else (cause, checks, steps)),
        (Topic.IMPACT, _quote("Impact", bug, None if _repeats(facts.impact, bug.title) else facts.impact)),
        (Topic.AFFECTED, Section("Affected", _affected(facts), Layout.INLINE)),
        (Topic.FIX, _fixes("Fixed in", (fix for fix in facts.fixes if not fix.unflags))),
        (Topic.FIX, _fixes("No longer flagged from", (fix for fix in facts.fixes if fix.unflags))),
        (Topic.FIX, _fixes("Guarded against, not fixed, in", facts.guards)),
        (Topic.FIX, Section("Probably the same fault", same, Layout.INLINE)),
    )
    heading = Heading(
        bug_name(bug),
        bug.url,
        _origin(bug),
        _verdict(result, assumed),
        TONES.get(result.verdict.status) if result.verdict else None,
        _remarks(result),
    )
    stated = tuple((topic, section) for topic, section in sections if section.items)
    return Card(heading, stated, result.matched, _not_stated(bug))


def follow_up_card(result: Result, topics: tuple[Topic, ...]) -> Card:
    """The part of a card that a follow-up asks for. In place of the verdict, it says what is not stated."""
    whole, facts = card(result), result.bug.facts
    sections = whole.sections
    if queries := dict.fromkeys(rule.promql for rule in facts.rules if rule.promql):
        items = tuple(Item(risk_command(query), "update risk") for query in queries)
        sections += ((Topic.CHECK, Section("To confirm", items, Layout.STEPS)),)
    stated = {
        Topic.WORKAROUND: facts.steps,
        Topic.CAUSE: facts.cause,
        Topic.CHECK: facts.checks or queries,
        Topic.FIX: facts.fixes,
        Topic.AFFECTED: facts.seen or facts.introduced or facts.listed,
        Topic.IMPACT: facts.impact,
    }
    missing = [topic for topic in topics if not stated[topic]]
    lines = []
    if missing:
        lines.append(f"The sources do not state {' or '.join(_TOPICS[topic] for topic in missing)}.")
    if Topic.FIX in topics and facts.fixes and not any(fix.erratum for fix in facts.fixes):
        lines.append("The sources do not state an erratum.")
    if Topic.CHECK in topics and facts.condition:
        lines.append(f"It applies if {facts.condition.rstrip('.')}.")
    shown = {*topics, *(_NEXT_BEST[topic] for topic in missing if topic in _NEXT_BEST)}
    heading = replace(whole.heading, verdict=" ".join(lines), tone=None, remarks=())
    return Card(heading, tuple((topic, section) for topic, section in sections if topic in shown))


def bug_name(bug: Bug, limit: int = _LONGEST_TITLE) -> str:
    """The id and the title, of which `limit` characters are kept. A title that starts with the id is both."""
    name = bug.title if bug.title.startswith(bug.id) else f"{bug.id}: {bug.title}".removesuffix(": ")
    return shorten(name, len(bug.id) + 2 + limit)


def risk_command(query: str) -> Prose:
    """The command that tells whether an update risk applies."""
    return Prose(f"The risk applies where this gives 1:\n{FENCE}\n{query_command(query)}\n{FENCE}")


def _without_source(section: Section, sources: Container[str]) -> Section:
    items = (replace(item, source="") if item.source in sources else item for item in section.items)
    return replace(section, items=tuple(items))


def _matched(lines: list[str]) -> tuple[Note, ...]:
    return (Note(("Matched ", Code("\n".join(lines)))),) if lines else ()


def _small_print(text: str) -> tuple[Note, ...]:
    return (Note(text),) if text else ()


def _origin(bug: Bug) -> str:
    kind, label = _KINDS.get(bug.kind, ""), traits(bug.source).label
    if bug.kind is Kind.GUIDE and traits(bug.source).curated and label:
        return "bundled guide"
    severity = f"severity {bug.facts.severity}" if bug.facts.severity else ""
    author = f"saved by {bug.author}" if bug.author else ""
    return ", ".join(filter(None, ("" if kind in label else kind, severity, label, author)))


def _remarks(result: Result) -> tuple[str, ...]:
    remarks = (
        fleet_summary(result.fleet),
        result.confirmed_by and f"{result.confirmed_by} confirmed that this error is this bug.",
        result.chosen_by_model and "A language model chose this among the known bugs. It wrote none of this.",
    )
    return tuple(shorten(remark, 300) for remark in remarks if isinstance(remark, str) and remark)


def _verdict(result: Result, assumed: bool) -> str:
    facts = result.bug.facts
    if facts.dismissed:
        return sentence([Clause(Reason.DISMISSED, quote=facts.dismissed)])
    if result.verdict:
        assumption = " (This version is assumed: name yours if it differs.)" if assumed else ""
        others = (verdict_text(verdict) for _, verdict in result.other_verdicts)
        return "\n".join((verdict_text(result.verdict) + assumption, *others))
    return f"Applies if {facts.condition.rstrip('.')}." if facts.condition else ""


def _steps(label: str, bug: Bug, steps: Sequence[Step], *last: Item) -> Section:
    items = (_step(step, following) for step, following in zip_longest(steps, steps[1:]))
    return Section(label, (*items, *last), Layout.STEPS, (" in ", Link("the report", bug.url)))


def _step(step: Step, following: Step | None) -> Item:
    flags = {"untried": step.untried, "inferred": step.inferred}
    warnings = [*(word for word, is_set in flags.items() if is_set), *(_HAZARDS[one] for one in step.hazards)]
    announces_next = FENCE not in step.text and _ANNOUNCES_NEXT.search(step.text)
    needs_next = following is not None and bool(announces_next or _COMPLETES_PREVIOUS.match(following.text))
    return Item(Prose(step.text), step.source, ", ".join(warnings), needs_next=needs_next)


def _update(result: Result) -> tuple[Item, ...]:
    """The advice to update, which needs none of the steps before it."""
    verdict = result.verdict
    if not verdict or not verdict.update_to:
        return ()
    aim = "a release that is not flagged" if verdict.only_unflagged else "the fix"
    if result.route:
        route = f"{describe_route(result.route)}, in {channels_in_turn(result.channels)}"
        return (Item(f"Update to get {aim}: {route}.", "update graph", pinned=True),)
    way = ", one minor version at a time" if verdict.streams_away > 1 else ""
    channel = f" That takes the channel {' or '.join(verdict.only_in)}." if verdict.only_in else ""
    return (Item(f"Update to {verdict.update_to} or later to get {aim}{way}.{channel}", pinned=True),)


def describe_route(route: Sequence[Edge]) -> str:
    """As in "4.9.31 → 4.9.59 → 4.10.67 (risk: SomeName)"."""
    stops = [route[0].start]
    for edge in route:
        risks = f" ({'risks' if edge.risks[1:] else 'risk'}: {', '.join(edge.risks)})" if edge.risks else ""
        stops.append(edge.end + risks)
    return " → ".join(stops)


def _quote(label: str, bug: Bug, quote: Quote | None) -> Section:
    if not quote:
        return Section(label, ())
    label = f"Suspected {label.lower()}" if quote.suspected else label
    return Section(label, (Item(Prose(quote.text, bug.url), quote.source),))


def _repeats(quote: Quote | None, title: str) -> bool:
    return quote is not None and quote.text.rstrip(".") == title.rstrip(".")


def _affected(facts: Facts) -> tuple[Item, ...]:
    parts = (
        ("introduced in ", [mention.version for mention in facts.introduced]),
        ("seen on ", [mention.version for mention in facts.seen]),
        ("", list(facts.listed)),
    )
    return tuple(Item(lead + _ranges(names)) for lead, names in parts if names)


def _ranges(names: Iterable[str]) -> str:
    """Versions in order, with a long run in one stream as its ends and their number."""
    streams: dict[Version, list[Version]] = {}
    for version in sorted(filter(None, map(Version.parse, set(names)))):
        streams.setdefault(version.stream, []).append(version)
    return ", ".join(
        f"{run[0]} to {run[-1]} ({len(run)} versions)"
        if len(run) > _MOST_VERSIONS
        else ", ".join(map(str, run))
        for run in streams.values()
    )


def _fixes(label: str, fixes: Iterable[Fix]) -> Section:
    return Section(label, tuple(map(_fix, fixes)), Layout.INLINE)


def _fix(fix: Fix) -> Item:
    erratum = Link(fix.erratum, erratum_url(fix.erratum), spelled_out=True) if fix.erratum else None
    return Item(
        joined(" ", (fix.version, fix.bug and f"as {fix.bug}", fix.caveat and f"({fix.caveat})", erratum))
    )


def _probably_same(other: ProbablySame) -> Item:
    versions = ", ".join(fix.version for fix in other.fixes if fix.version)
    return Item(
        (f"fixed in {versions} as " if versions else "see ", Link(other.id, other.url, spelled_out=True))
    )


def _not_stated(bug: Bug) -> str:
    facts = bug.facts
    if not bug.kind.has_versions or facts.dismissed:
        return ""
    if bug.kind is Kind.CVE:
        return "" if facts.steps else "Not stated: mitigation."
    stated: dict[str, object] = {"cause": facts.cause, "workaround": facts.steps}
    if facts.openshift:
        stated["affected versions"] = facts.seen or facts.introduced or facts.listed
        stated["fix"] = facts.fixes
        stated["erratum"] = any(fix.erratum for fix in facts.fixes)
    missing = [name for name, value in stated.items() if not value]
    return f"Not stated: {', '.join(missing)}." if missing else ""
