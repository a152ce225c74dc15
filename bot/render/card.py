"""One bug in full, worded for a reader who is about to act: verdict, what to do, why, then the record."""

from collections.abc import Iterable
from dataclasses import dataclass

from knowledge.model.answer import Result, Status, Topic
from knowledge.model.bug import Bug, ProbablySame
from knowledge.model.facts import Facts, Fix, Hazard, Quote, Step
from knowledge.model.records import Kind
from knowledge.sources.registry import traits
from knowledge.text.ids import erratum_url
from knowledge.versions.routes import describe_channels, describe_route
from knowledge.versions.verdict import dismissal
from knowledge.versions.version import Version

_HAZARDS = {
    Hazard.DELETES: "deletes things",
    Hazard.RESTARTS: "restarts things",
    Hazard.PRINTS_SECRET: "prints a secret",
}
_KINDS = {
    Kind.KNOWN_ISSUE: "known issue",
    Kind.UPDATE_RISK: "update risk",
    Kind.RUNBOOK: "runbook",
    Kind.GUIDE: "guide",
    Kind.CVE: "CVE",
}
_MOST_VERSIONS = 3  # of one stream; more are shown as a range


@dataclass(frozen=True, slots=True)
class Item:
    text: str  # plain, apart from `inline code` and ``` blocks
    source: str = ""  # where it was stated: "comment 2"
    warning: str = ""  # to be read before the text: "untried, deletes things"
    link: str = ""  # a label to show after the text, linked to `url`
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Section:
    label: str
    items: tuple[Item, ...]
    inline: bool = False  # the items are short enough to share the label's line
    topic: Topic | None = None


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    title: str
    url: str | None
    origin: str  # "update risk", "bundled summary", "saved by Kim"; may be empty
    status: Status | None
    verdict: str  # a line for each version that was asked about; may be empty
    sections: tuple[Section, ...]
    matched: tuple[str, ...]  # pasted lines, to be shown as code
    not_stated: str  # one short line; may be empty
    remarks: tuple[str, ...] = ()  # lines under the verdict: who chose this bug, how the fleet stands


def card(result: Result, *, assumed: bool = False) -> Card:
    """`assumed` says that the version is a default, which the asker did not name."""
    bug, facts = result.bug, result.bug.facts
    cause_label = "Meaning" if bug.kind is Kind.RUNBOOK else "Cause"
    steps = Section("What to do", (*map(_step, facts.steps), *_update(result)), topic=Topic.WORKAROUND)
    checks = Section("To confirm", tuple(map(_step, facts.checks)), topic=Topic.CHECK)
    cause = _quote(cause_label, facts.cause, Topic.CAUSE)
    sections = (
        # An alert or an everyday fault has several causes, so its diagnosis comes before any remedy.
        *((steps, checks, cause) if bug.kind.has_versions else (cause, checks, steps)),
        _quote("Impact", None if _repeats(facts.impact, bug.title) else facts.impact, Topic.IMPACT),
        Section("Affected", _affected(facts), inline=True, topic=Topic.AFFECTED),
        _fixes("Fixed in", (fix for fix in facts.fixes if not fix.unflags)),
        _fixes("No longer flagged from", (fix for fix in facts.fixes if fix.unflags)),
        _fixes("Guarded against, not fixed, in", facts.guards),
        Section("Probably the same fault", tuple(map(_probably_same, bug.probably_same)), True, Topic.FIX),
    )
    return Card(
        id=bug.id,
        title=bug.title,
        url=bug.url,
        origin=_origin(bug),
        status=result.standing.status if result.standing else None,
        verdict=_verdict(result, assumed),
        sections=tuple(section for section in sections if section.items),
        matched=result.matched,
        not_stated=_not_stated(bug),
        remarks=_remarks(result),
    )


def _origin(bug: Bug) -> str:
    kind, label = _KINDS.get(bug.kind, ""), traits(bug.source).label
    if bug.kind is Kind.GUIDE and traits(bug.source).curated and label:
        return "bundled guide"
    severity = f"severity {bug.facts.severity}" if bug.facts.severity else ""
    author = f"saved by {bug.author}" if bug.author else ""
    return ", ".join(filter(None, ("" if kind in label else kind, severity, label, author)))


def _remarks(result: Result) -> tuple[str, ...]:
    remarks = (
        result.fleet,
        result.confirmed_by and f"{result.confirmed_by} confirmed that this error is this bug.",
        result.chosen_by_model and "A language model chose this among the known bugs. It wrote none of this.",
    )
    return tuple(remark for remark in remarks if isinstance(remark, str) and remark)


def _verdict(result: Result, assumed: bool) -> str:
    facts = result.bug.facts
    if facts.dismissed:
        return dismissal(facts)
    if result.standing:
        assumption = " (This version is assumed: name yours if it differs.)" if assumed else ""
        others = (verdict.text for _, verdict in result.other_verdicts)
        return "\n".join((result.standing.text + assumption, *others))
    return f"Applies if {facts.condition.rstrip('.')}." if facts.condition else ""


def _step(step: Step) -> Item:
    warnings = ["untried"] * step.untried + ["inferred"] * step.inferred
    return Item(step.text, step.source, ", ".join(warnings + [_HAZARDS[hazard] for hazard in step.hazards]))


def _update(result: Result) -> tuple[Item, ...]:
    verdict = result.standing
    if not verdict or not verdict.update_to:
        return ()
    aim = "a release that is not flagged" if verdict.only_unflagged else "the fix"
    if result.route:
        route = f"{describe_route(result.route)}, in {describe_channels(result.channels)}"
        return (Item(f"Update to get {aim}: {route}.", "update graph"),)
    way = ", one minor version at a time" if verdict.streams_away > 1 else ""
    channel = f" That takes the channel {' or '.join(verdict.only_in)}." if verdict.only_in else ""
    return (Item(f"Update to {verdict.update_to} or later to get {aim}{way}.{channel}"),)


def _quote(label: str, quote: Quote | None, topic: Topic) -> Section:
    if not quote:
        return Section(label, ())
    label = f"Suspected {label.lower()}" if quote.suspected else label
    return Section(label, (Item(quote.text, quote.source),), topic=topic)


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
    return Section(label, tuple(map(_fix, fixes)), inline=True, topic=Topic.FIX)


def _fix(fix: Fix) -> Item:
    text = " ".join(filter(None, (fix.version, fix.caveat and f"({fix.caveat})")))
    return Item(text, link=fix.erratum or "", url=erratum_url(fix.erratum) if fix.erratum else None)


def _probably_same(other: ProbablySame) -> Item:
    versions = ", ".join(fix.version for fix in other.fixes if fix.version)
    return Item(f"fixed in {versions} as" if versions else "see", link=other.id, url=other.url)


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
