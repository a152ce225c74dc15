"""Explains a verdict, from the features that decided it."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from knowledge.match.candidates import Candidate
from knowledge.match.decision import CLAIM, SHOW, Ranked
from knowledge.match.features import Feature, Scorer
from knowledge.match.query import Query
from knowledge.model.answer import Verdict

_MOST_LISTED = 5
_WIDTH = 160
_NOTICEABLE = 0.05  # points


def explain_verdict(
    query: Query, ranked: Sequence[Ranked], rejected: Sequence[Candidate], verdict: Verdict, scorer: Scorer
) -> tuple[str, ...]:
    """Returns the lines of `ask --explain`: what was read and ignored, the leaders, and the verdict."""
    lines = [*_section("Read", _read(query)), *_section("Ignored", _ignored(query, rejected))]
    contenders = [*ranked[:2], *(one for one in ranked[2:3] if one.probability >= SHOW)]
    for place, one in enumerate(contenders, start=1):
        heading = f"{place}. {one.candidate.bug.id}, confidence {one.probability:.2f}"
        lines += _section(heading, _reasons(one, scorer))
    return (*lines, f"Verdict: {verdict}. {_why(verdict, ranked, scorer)}")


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
        ("platform", query.environment.platforms),
    ):
        if values:
            yield f"{label}: {', '.join(values)}"
    if not query.has_symptom:
        yield "no symptom"


def _ignored(query: Query, rejected: Sequence[Candidate]) -> Iterator[str]:
    for one in rejected:
        yield f"{one.bug.id}: someone marked it as the wrong bug for this error"
    for reason, count in query.ignored.items():
        yield f"{reason}: {count}"
    stock = (
        query.spell(line.tokens[at] for at in sorted(line.stock)) for line in query.statements if line.stock
    )
    for phrase in list(dict.fromkeys(stock))[:_MOST_LISTED]:
        yield f"said of many unrelated faults: {phrase}"


def _reasons(one: Ranked, scorer: Scorer) -> Iterator[str]:
    """Yields each feature with the points that it adds to the score."""
    if one.confirmed_by:
        yield "for: someone confirmed that this error is this bug"
    scored = [(scorer.score({found.feature: found.value}), found) for found in one.candidate.features]
    for points, found in sorted(scored, key=lambda pair: (pair[1].feature.is_against, -abs(pair[0]))):
        if found.feature.is_veto:
            yield f"rules out a claim: {found.reason}"
        elif abs(points) >= _NOTICEABLE:
            yield f"{'against' if found.feature.is_against else 'for'} ({points:+.1f}): {found.reason}"


def _why(verdict: Verdict, ranked: Sequence[Ranked], scorer: Scorer) -> str:
    if not ranked:
        return "No report shares a telling word with the paste."
    if verdict == Verdict.NONE:
        return "No report has enough in common with the paste to be worth a look."
    leader = ranked[0].candidate
    if ranked[0].confirmed_by:
        return f"{leader.bug.id} was confirmed for this error."
    if verdict == Verdict.MATCH and Feature.GUIDE_MESSAGE in leader.vector:
        return f"Of the guides, {leader.bug.id} has the most specific message that is in the paste."
    if verdict == Verdict.MATCH:
        return f"{leader.bug.id} reaches the confidence of {CLAIM:.2f} that a claim needs."
    if leader.vetoes:
        return f"{leader.bug.id} is not claimed: {leader.vetoes[0].reason}."
    if len(ranked) > 1 and scorer.probability(scorer.score(leader.vector), ()) >= CLAIM:
        return f"{leader.bug.id} is not claimed: other reports fit about as well."
    return f"{leader.bug.id} is short of the confidence of {CLAIM:.2f} that a claim needs."
