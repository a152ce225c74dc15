"""Tells how a verdict was reached, from the very objects that reached it."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from knowledge.match.decide import WORTH_A_LOOK, Candidate
from knowledge.match.evidence import CLAIM
from knowledge.match.query import Query
from knowledge.model.answer import Verdict

_MOST_LISTED = 5
_WIDTH = 160


def explain(query: Query, candidates: Sequence[Candidate], verdict: Verdict) -> tuple[str, ...]:
    lines = [*_section("Read", _read(query)), *_section("Ignored", _ignored(query))]
    contenders = [
        *candidates[:2],
        *(one for one in candidates[2:3] if one.comparison.confidence >= WORTH_A_LOOK),
    ]
    for rank, candidate in enumerate(contenders):
        heading = f"{rank + 1}. {candidate.bug.id}, confidence {candidate.comparison.confidence:.2f}"
        lines += _section(heading, _findings(candidate, candidates[0] if rank else None))
    return (*lines, f"Verdict: {verdict}. {_why(verdict, candidates)}")


def _section(heading: str, lines: Iterator[str]) -> list[str]:
    body = [f"  {shorten(line[: 4 * _WIDTH], _WIDTH, placeholder=' ...')}" for line in lines]
    return [heading, *body] if body else []


def _read(query: Query) -> Iterator[str]:
    for statement in query.statements[:_MOST_LISTED]:
        yield f"{'error' if statement.is_error else 'prose'}: {query.spell(statement.tokens)}"
    if len(query.statements) > _MOST_LISTED:
        yield f"and {len(query.statements) - _MOST_LISTED} more lines"
    for trace in query.traces:
        frames = " < ".join(frame.name for frame in trace.frames[:_MOST_LISTED])
        yield f"{'trace' if trace.whole else 'trace without its top'}: {frames}"
    for label, values in (
        ("alert", sorted(query.names[alert] for alert in query.alerts)),
        ("component", query.components),
        ("platform", query.platforms),
        ("mended", [query.spell([typo]) for typo in query.typos]),
    ):
        if values:
            yield f"{label}: {', '.join(values)}"
    if not query.has_symptom:
        yield "no symptom"


def _ignored(query: Query) -> Iterator[str]:
    for reason, count in query.ignored.items():
        yield f"{reason}: {count}"
    stock = (
        query.spell(line.tokens[at] for at in sorted(line.stock)) for line in query.statements if line.stock
    )
    for phrase in list(dict.fromkeys(stock))[:_MOST_LISTED]:
        yield f"said of many unrelated faults: {phrase}"


def _findings(candidate: Candidate, leader: Candidate | None) -> Iterator[str]:
    ours = candidate.comparison
    for support in sorted(ours.supports, key=lambda support: -support.strength):
        yield f"for ({support.strength:.2f}): {support.reason}"
    for objection in ours.objections:
        yield f"against (x{objection.multiplier:.2f}): {objection.reason}"
    if leader:
        theirs = leader.comparison
        evidence = f"{ours.relevance / theirs.relevance:.0%} as much in common with the paste"
        yield f"behind {leader.bug.id}: confidence {ours.confidence - theirs.confidence:+.2f}, {evidence}"


def _why(verdict: Verdict, candidates: Sequence[Candidate]) -> str:
    if not candidates:
        return "No report shares a telling word with the paste."
    if verdict == Verdict.NONE:
        return "No report has enough in common with the paste to be worth a look."
    reach = "reaches" if verdict == Verdict.MATCH else "is short of"
    return f"{candidates[0].bug.id} {reach} the confidence of {CLAIM:.2f} that a claim needs."
