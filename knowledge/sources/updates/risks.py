"""Update risks. Sources give them in pieces, one for each release that has the risk."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from msgspec import Struct

from knowledge.formats.markup.text import as_title, one_line, sentences
from knowledge.formats.outcomes import Fragment
from knowledge.model.facts import Facts, Fix, Mention, Quote, RiskRule, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.text.ids import bug_url, find_bug_ids
from knowledge.versions.version import Version

_SOURCE = "update risk"
_BLOCK = "blocked update"
_EXPOSED = re.compile(
    r"""
      ^(?:On|In)\ (?P<setting>.{0,80}?\bclusters\b[^,]{0,120}+),(?!\ or\b)
    | ^(?P<subject>(?:(?!\b(?:in|on|to|of|for)\b).){0,80}?\b[Cc]lusters\b[^,]{0,120}?)
      ,?\ (?:may|might|can|could|will|would|are\ unable)\b
    | \b(?:on|in|for)\ (?P<tail>(?:[\w/-]{1,20}\ )?clusters\ (?:(?!\b(?:may|can|will)\b)[^,]){1,120})\.$
    """,
    re.VERBOSE,
)
_ADVICE = re.compile(
    r"""
      ^(?:Please|Avoid|Remove|Disable|Enable|Ensure|Make\ sure|Wait|Do\ not)\b
    | ^(?:Update|Upgrade)\ (?![^,]{0,60}\b(?:will|would|can|could|may|might|is|fails)\b)  # not the noun
    | ^Before\ (?:updating|upgrading|you)\b
    | \b(?:we|it\ is|Red\ Hat(?:\ does\ not)?)\ (?:recommend|suggest|advise)
    | \b(?:should|must)\ (?!be\b|have\b|not\ be\b)
    | \byou\ can\ (?!see\b|experience\b)
    | \bto\ (?:avoid|work\ around|mitigate|recover)\b
    | \bworkaround\ is\ to\b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FIXED_IN = re.compile(r"\bfixed in ([3-9]\.\d{1,2}\.\d{1,3})\b(?!-)")
_LINK = re.compile(r"(?:Reference: )?https?://\S+(?: \([^()]{1,20}\))?")


class _PromQL(Struct, frozen=True):
    promql: str = ""


class _MatchingRule(Struct, frozen=True):
    type: str = ""
    promql: _PromQL | None = None


class Risk(Struct, frozen=True, rename="camel"):
    """A risk as both the graph and its source data give it."""

    name: str = ""
    message: str = ""
    url: str = ""
    fixed_in: str = ""
    matching_rules: tuple[_MatchingRule, ...] = ()

    @property
    def is_conditional(self) -> bool:
        """Whether only some clusters are exposed. A cluster follows the first rule that it can evaluate."""
        return bool(self.matching_rules) and self.matching_rules[0].type != "Always"


@dataclass(frozen=True, slots=True)
class RiskyRelease:
    """One release that has a risk. A nameless risk is an old, plain block, with its reason as the message."""

    version: Version
    risk: Risk
    partial: bool = False  # it comes from one channel, and others may list more releases


def identity(risk: Risk) -> str:
    """Its name, or else the bug that its reason links to. A block with neither was mere housekeeping."""
    return one_line(risk.name) or next(iter(find_bug_ids(risk.message)), "")


def as_fragment(release: RiskyRelease) -> Fragment:
    return Fragment(release, _join)


def _join(held: list[tuple[RiskyRelease, str]]) -> Iterator[tuple[Report, str]]:
    origins = {identity(release.risk): origin for release, origin in reversed(held)}
    return ((report, origins[report.id]) for report in risk_reports(release for release, _ in held))


def risk_reports(risky: Iterable[RiskyRelease]) -> Iterator[Report]:
    """One report for each risk, in the words that its newest release has."""
    ordered = sorted(risky, key=lambda each: (identity(each.risk), each.version, each.risk.message))
    for name, group in groupby(ordered, key=lambda each: identity(each.risk)):
        same = list(group)
        yield _named_risk(name, same) if same[-1].risk.name else _plain_block(name, same)


def _named_risk(name: str, same: list[RiskyRelease]) -> Report:
    message, url = one_line(same[-1].risk.message), one_line(same[-1].risk.url)
    fixed_in = {version for each in same if (version := Version.parse(each.risk.fixed_in))}
    bugs = [bug for each in same for bug in find_bug_ids(each.risk.url) if bug_url(bug)]
    card = next((card for card in find_bug_ids(url) if card not in bugs), "")
    return Report(
        Source.UPDATE_RISKS,
        name,
        kind=Kind.UPDATE_RISK,
        title=as_title(sentences(message)[0]) or name,
        url=url or None,
        aliases=tuple(dict.fromkeys(bugs)),
        file_name=card,  # a team's card finds the risk, but several risks may share one, so it joins nothing
        description=message,
        stated=Facts(
            impact=Quote(message, _SOURCE) if message else None,
            condition=_condition(message) if any(each.risk.is_conditional for each in same) else "",
            steps=_advice(message),
            openshift=True,
            rules=_rules(name, same[-1].risk),
            listed=_versions(same),
            fixes=tuple(Fix(str(version), source=_SOURCE, unflags=True) for version in sorted(fixed_in)),
        ),
        partial=all(each.partial for each in same),
    )


def _advice(message: str) -> tuple[Step, ...]:
    return tuple(Step(said, _SOURCE) for said in sentences(message) if _ADVICE.search(said))


def _rules(name: str, risk: Risk) -> tuple[RiskRule, ...]:
    """A risk's rules of the known types. A risk with no rules applies to every cluster."""
    if not risk.matching_rules:
        return (RiskRule(name),)
    queries = ((rule.type, rule.promql.promql.strip() if rule.promql else "") for rule in risk.matching_rules)
    return tuple(
        RiskRule(name, "" if kind == "Always" else query)
        for kind, query in queries
        if kind == "Always" or (kind == "PromQL" and query)
    )


def _condition(message: str) -> str:
    """The condition of a risk in words, with who is exposed if its message says so."""
    found = _EXPOSED.search(sentences(message[:1000])[0])
    who = next(filter(None, found.groups())) if found else ""
    if who.lower() in ("", "clusters", "some clusters"):
        return "the cluster is exposed, as only some clusters are"
    who = re.sub(r"^(?:Clusters|Some|Large|Standalone)\b", lambda word: word[0].lower(), who)
    return f"the cluster is exposed, as only some clusters are ({who})"


def _plain_block(name: str, same: list[RiskyRelease]) -> Report:
    """A nameless block as a known issue. Unlike a risk, it does not list every affected release."""
    reason = one_line(same[-1].risk.message)
    return Report(
        Source.UPDATE_RISKS,
        name,
        kind=Kind.KNOWN_ISSUE,
        title=as_title(sentences(_LINK.sub("", reason))[0]) or name,
        url=bug_url(name),
        description=reason,
        stated=Facts(
            openshift=True,
            seen=tuple(Mention(version, _BLOCK) for version in _versions(same)),
            fixes=tuple(Fix(version, source=_BLOCK) for version in _FIXED_IN.findall(reason)),
        ),
    )


def _versions(same: list[RiskyRelease]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(each.version) for each in same))
