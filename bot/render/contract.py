"""Answers as JSON. Programs depend on these keys: add to them, but never rename or remove one."""

from dataclasses import asdict

import msgspec

from bot.render.checklist import Instruction, instructions
from bot.render.document import plain
from bot.render.findings import finding_reason
from bot.render.freshness import age_note
from bot.render.notes import group_label, heading, heading_url, notes, outlook
from bot.render.plan import plan_notes, plan_reason, route_notes
from bot.render.preparations import preparation_source, preparation_text
from bot.render.verdict import fleet_summary, risk_reason, verdict_text
from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.risks import query_command
from knowledge.model.answer import Answer, Findings, FleetOverview, Listing, Match, UpdatePlan
from knowledge.model.checklist import ChecklistStep
from knowledge.model.cluster import Cluster
from knowledge.model.facts import Facts, Fix, Quote, Step
from knowledge.model.findings import Finding, ScanReport
from knowledge.model.fleet import ClusterStatus
from knowledge.model.listing import VersionBugs
from knowledge.model.plan import Plan
from knowledge.model.preparations import Preparation, StreamNotice
from knowledge.model.result import Result
from knowledge.model.risks import PlannedRisk
from knowledge.model.verdict import FleetExposure
from knowledge.text.ids import erratum_url
from knowledge.versions.version import Version

Json = dict[str, object]


def answer_json(answer: Answer) -> Json:
    document: Json = {
        "verdict": answer.verdict,
        "version": answer.version,
        "cluster": answer.cluster or None,
        "results": [result_json(result, group_label(answer, result.group)) for result in answer.results],
        "candidates": _candidates(answer),
        "updating_from": answer.plan.start if isinstance(answer, UpdatePlan) else None,
        "total": answer.total if isinstance(answer, Listing) else len(answer.results),
        "heading": heading(answer) or None,
        "url": heading_url(answer),
        "notes": notes(answer),
        "phrase": answer.phrase or None,
        "articles": [{"title": article.title, "url": article.url} for article in answer.articles],
        "from_image": answer.report.from_image if isinstance(answer, Findings) else answer.from_image,
    }
    if isinstance(answer, Listing) and isinstance(answer.subject, VersionBugs):
        document |= {"outlook": outlook(answer), "serious": len(answer.subject.serious)}
    if isinstance(answer, UpdatePlan):
        document["plan"] = plan_json(answer.plan)
    if isinstance(answer, Match | Findings) and answer.report:
        document["findings"] = list(map(_finding, answer.report.findings))
    if isinstance(answer, FleetOverview):
        document["clusters"] = [_cluster(row.cluster) | status_json(row) for row in answer.clusters]
    if answer.explanation:
        document["explanation"] = answer.explanation
    return document


def _candidates(answer: Answer) -> tuple[str, ...]:
    if isinstance(answer, Match | Findings):
        return answer.candidates
    return tuple(result.bug.id for result in answer.results)


def result_json(result: Result, group: str = "") -> Json:
    bug, facts, verdict = result.bug, result.bug.facts, result.verdict
    return {
        "id": bug.id,
        "aliases": bug.aliases,
        "kind": bug.kind,
        "product": facts.product or None,
        "title": bug.title,
        "url": bug.url,
        "confidence": round(result.confidence, 3),
        "matched": result.matched,
        "root_cause": _quote(facts.cause),
        "remediation": [_step(step) for step in facts.steps],
        "affected": _affected(facts),
        "fixes": [_fix(fix) for fix in facts.fixes],
        "status": verdict.status if verdict else None,
        "status_text": verdict_text(verdict) if verdict else None,
        "other_statuses": [
            {"version": version, "status": verdict.status, "status_text": verdict_text(verdict)}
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
        "fleet": fleet_summary(result.fleet) or None,
        "severity": facts.severity or None,
        "suggested": result.suggested,
        "confirmed_by": result.confirmed_by or None,
        "chosen_by_model": result.chosen_by_model,
        "condition": facts.condition or None,
        "impact": _quote(facts.impact),
        "checks": [_step(step) for step in facts.checks],
        "component": facts.component or None,
        "harms": facts.harms,
        "platforms": facts.platforms,
        "dismissed": facts.dismissed or None,
        "author": bug.author or None,
        "route": [{"from": edge.start, "to": edge.end, "risks": edge.risks} for edge in result.route],
        "channels": result.channels if result.route else (),
        "group": group or None,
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
    return [version.number for version in sorted(set(filter(None, map(Version.parse, names))))]


def _fix(fix: Fix) -> Json:
    version = Version.parse(fix.version or "")
    return {
        "version": version.number if version else None,
        "erratum": fix.erratum,
        "url": erratum_url(fix.erratum) if fix.erratum else None,
        "source": fix.source or None,
        "caveat": fix.caveat or None,
        "bug": fix.bug or None,
        "only_unflagged": fix.unflags,
    }


def scan_json(report: ScanReport) -> Json:
    return {
        "cluster": _scanned_cluster(report.cluster),
        "findings": list(map(_finding, report.findings)),
        "unexplained": list(map(_finding, report.unexplained)),
        "skipped": list(map(asdict, report.skipped)),
        "read": {
            "files": report.files,
            "error_lines": report.error_lines,
            "error_forms": report.error_forms,
            "kinds": list(report.checked),
        },
    }


def _scanned_cluster(cluster: Cluster) -> Json:
    return {
        "version": cluster.version or None,
        "target": cluster.target or None,
        "platform": cluster.platform.lower() or None,
        "network": cluster.network or None,
        "topology": cluster.topology or None,
        "architecture": cluster.architecture or None,
        "channel": cluster.channel or None,
        "nodes": cluster.nodes or None,
        "observed": cluster.observed or None,
        "history": list(map(msgspec.structs.asdict, cluster.history)),
    }


def _finding(finding: Finding) -> Json:
    return {
        "severity": finding.severity,
        "title": finding.title,
        "objects": list(finding.objects),
        "follows_from": finding.follows_from,
        "accepted": finding.accepted,
        "count": finding.count,
        "first": finding.first or None,
        "last": finding.last or None,
        "reason": finding_reason(finding) or None,
        "evidence": list(map(asdict, finding.evidence)),
        "result": result_json(finding.result) if finding.result else None,
    }


def plan_json(plan: Plan) -> Json:
    changes = plan.changes
    lists = {
        "known_issues": changes.known_issues,
        "fixes": changes.fixed,
        "cves": changes.cves,
        "loses": changes.lost,
    }
    return {
        "verdict": plan.verdict,
        "reason": plan_reason(plan),
        "cluster": plan.cluster.name or None,
        "platform": plan.cluster.platform or None,
        "network": plan.cluster.network or None,
        "from": plan.start,
        "to": plan.target,
        "route": plan.route,
        "channel": plan.channels[-1] if plan.channels else plan.cluster.channel or None,
        "channels": plan.channels,
        "before": [_preparation(each, plan.cluster) for each in plan.before],
        "steps": list(map(_checklist_step, plan.steps, instructions(plan))),
        "unchecked": plan.unchecked,
        "risks": [_risk(risk) for risk in plan.risks],
        "avoided_risks": [_risk(risk) for risk in plan.avoided],
        **{
            key: [{"id": bug.id, "title": bug.title, "serious": bug.id in changes.serious} for bug in bugs]
            for key, bugs in lists.items()
        },
        "notes": (*route_notes(plan), *plan_notes(plan)),
    }


def _checklist_step(step: ChecklistStep, said: Instruction) -> Json:
    procedure = (*step.guide.facts.checks, *step.guide.facts.steps) if step.guide and said.needs_guide else ()
    return {
        "title": said.title or None,
        "text": "\n".join(plain(line) for line in said.lines if line),
        "commands": said.commands,
        "warning": said.warning or None,
        "hazards": said.hazards,
        "guide": step.guide.id if step.guide else None,
        "procedure": list(map(_step, procedure)),
    }


def _preparation(preparation: Preparation, cluster: Cluster) -> Json:
    return {
        "text": preparation_text(preparation, cluster),
        "source": preparation_source(preparation, cluster),
        "url": preparation.about.url if isinstance(preparation.about, StreamNotice) else None,
        "blocks": preparation.blocks,
    }


def _risk(risk: PlannedRisk) -> Json:
    query = risk.evaluation.query
    return {
        "id": risk.name,
        "applies": risk.evaluation.applies,
        "reason": risk_reason(risk.evaluation),
        "release": risk.release,
        "message": risk.message or None,
        "url": risk.url,
        "query": query or None,
        "command": query_command(query) if query else None,
    }


def cluster_json(registration: Registration) -> Json:
    return _cluster(registration.cluster) | {"error": registration.fault or None}


def status_json(row: ClusterStatus) -> Json:
    head, support = row.head, row.support
    phases = support.version.phases if support else ()
    return {
        "latest": head.release if head else None,
        "behind": head.behind if head else None,
        "support_ends": str(support.ends) if support and support.ends else None,
        "support": [{"phase": phase.name, "ends": str(phase.ends or phase.event)} for phase in phases],
        "risks": row.risks,
        "possible_risks": row.possible_risks,
        "target": row.target or None,
        "next_stream": row.next_stream or None,
        "urgency": row.urgency.name.lower().replace("_", "-"),
    }


def _cluster(cluster: Cluster) -> Json:
    return {
        "name": cluster.name,
        "version": cluster.version,
        "updating_to": cluster.target or None,
        "platform": cluster.platform or None,
        "network": cluster.network or None,
        "channel": cluster.channel or None,
        "observed": cluster.observed or None,
        "unread": cluster.unread,
    }


def exposure_json(found: FleetExposure) -> Json:
    rows = [
        {
            "name": row.cluster.name,
            "version": row.cluster.version,
            "status": row.verdict.status,
            "reason": verdict_text(row.verdict),
            "fixed_in": row.verdict.update_to,
            "only_unflagged": row.verdict.only_unflagged,
            "query": row.query or None,
            "command": query_command(row.query) if row.query else None,
            "observed": row.cluster.observed or None,
            "note": age_note(row.age) or None,
        }
        for row in found.clusters
    ]
    return {
        "id": found.bug.id,
        "title": found.bug.title,
        "url": found.bug.url,
        "clusters": rows,
        "notes": (),
    }
