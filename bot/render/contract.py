"""Answers as JSON. Programs depend on these keys: add to them, but never rename or remove one."""

from bot.render.plan import plan_json
from knowledge.model.answer import Answer, Findings, Listing, Match, NothingKnown, Result, UpdatePlan
from knowledge.model.facts import Facts, Fix, Quote, Step
from knowledge.text.ids import erratum_url
from knowledge.versions.version import Version

Json = dict[str, object]


def answer_json(answer: Answer) -> Json:
    document: Json = {
        "verdict": answer.verdict,
        "version": answer.version,
        "cluster": answer.cluster or None,
        "results": [result_json(result) for result in answer.results],
        "candidates": _candidates(answer),
        "updating_from": answer.plan.start if isinstance(answer, UpdatePlan) else None,
        "total": answer.total if isinstance(answer, Listing) else len(answer.results),
        "heading": answer.heading or None if isinstance(answer, Listing | NothingKnown) else None,
        "url": answer.url if isinstance(answer, Listing | NothingKnown) else None,
        "notes": answer.notes,
    }
    if isinstance(answer, UpdatePlan):
        document["plan"] = plan_json(answer.plan)
    if answer.explanation:
        document["explanation"] = answer.explanation
    return document


def _candidates(answer: Answer) -> tuple[str, ...]:
    if isinstance(answer, Match | Findings):
        return answer.candidates
    return tuple(result.bug.id for result in answer.results)


def result_json(result: Result) -> Json:
    bug, facts, standing = result.bug, result.bug.facts, result.standing
    return {
        "id": bug.id,
        "aliases": bug.aliases,
        "kind": bug.kind,
        "title": bug.title,
        "url": bug.url,
        "confidence": round(result.confidence, 3),
        "matched": result.matched,
        "root_cause": _quote(facts.cause),
        "remediation": [_step(step) for step in facts.steps],
        "affected": _affected(facts),
        "fixes": [_fix(fix) for fix in facts.fixes],
        "status": standing.status if standing else None,
        "status_text": standing.text if standing else None,
        "other_statuses": [
            {"version": version, "status": verdict.status, "status_text": verdict.text}
            for version, verdict in result.other_verdicts
        ],
        "guards": [_fix(guard) for guard in facts.guards],
        "probably_same": [
            {
                "id": other.id,
                "title": other.title,
                "url": other.url,
                "fixes": [_fix(fix) for fix in other.fixes],
            }
            for other in bug.probably_same
        ],
        "fleet": result.fleet or None,
        "severity": facts.severity or None,
        "suggested": result.suggested,
        "confirmed_by": result.confirmed_by or None,
        "chosen_by_model": result.chosen_by_model,
        "condition": facts.condition or None,
        "impact": _quote(facts.impact),
        "checks": [_step(step) for step in facts.checks],
        "component": facts.component or None,
        "platforms": facts.platforms,
        "dismissed": facts.dismissed or None,
        "author": bug.author or None,
        "route": [{"from": edge.start, "to": edge.end, "risks": edge.risks} for edge in result.route],
        "channels": result.channels if result.route else (),
        "group": result.group or None,
    }


def _quote(quote: Quote | None) -> Json | None:
    return {"text": quote.text, "source": quote.source, "suspected": quote.suspected} if quote else None


def _step(step: Step) -> Json:
    return {
        "text": step.text,
        "source": step.source,
        "untried": step.untried,
        "inferred": step.inferred,
        "hazards": step.hazards,
    }


def _affected(facts: Facts) -> list[str]:
    names = {mention.version for mention in facts.seen + facts.introduced}.union(facts.listed)
    return [str(version) for version in sorted(set(filter(None, map(Version.parse, names))))]


def _fix(fix: Fix) -> Json:
    return {
        "version": fix.version,
        "erratum": fix.erratum,
        "url": erratum_url(fix.erratum) if fix.erratum else None,
        "source": fix.source or None,
        "caveat": fix.caveat or None,
        "only_unflagged": fix.unflags,
    }
