"""Reads the facts out of a report. Pure functions, so that facts can be rebuilt from stored reports."""

from msgspec.structs import replace

from knowledge.extract.hazards import with_hazards
from knowledge.facts import Facts
from knowledge.records import Report


def extract(report: Report) -> Facts:
    stated = report.stated
    return replace(
        stated,
        component=stated.component or report.component,
        checks=tuple(map(with_hazards, stated.checks)),
        steps=tuple(map(with_hazards, stated.steps)),
    )
