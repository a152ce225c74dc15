"""Completes a result with its verdict for a version, and the route to its fix."""

from dataclasses import replace

from knowledge.model.answer import Result
from knowledge.model.records import Kind
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.routes import route_to_fix
from knowledge.versions.verdict import standing
from knowledge.versions.version import Version


def judge(result: Result, version: Version | None, catalogue: Catalogue, with_route: bool = False) -> Result:
    """A runbook is about an alert, whatever the version, and so gets no verdict."""
    if version is None or result.standing or result.bug.kind is Kind.RUNBOOK:
        return result
    verdict = standing(result.bug.facts, version, catalogue)
    cure = Version.parse(verdict.update_to or "") if with_route else None
    route = route_to_fix(result.bug.facts, version, cure, catalogue) if cure else ()
    return replace(result, standing=verdict, route=route)
