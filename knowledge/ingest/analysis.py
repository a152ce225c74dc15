"""The slow part of an import, which needs no database and so runs outside every transaction."""

from dataclasses import dataclass

from knowledge.extract import extract
from knowledge.family.summary import ReportSummary, summarise_report
from knowledge.family.wording import Wording, read_wording
from knowledge.ingest.cleaning import cleaned
from knowledge.match.profile import Profile, build_profile
from knowledge.model.records import Report
from knowledge.sources.registry import restated


@dataclass(frozen=True, slots=True)
class Analysis:
    report: Report  # redacted
    summary: ReportSummary
    profile: Profile
    wording: Wording | None


def analyse(report: Report) -> Analysis:
    return _analyse_all([report])[0]


def analyse_each(reports: list[Report]) -> list[Analysis | str]:
    """Gives the fault in place of a report that cannot be analysed, so that it does not stop the others."""
    try:
        return [*_analyse_all(reports)]
    except Exception as fault:
        if len(reports) > 1:
            return [result for report in reports for result in analyse_each([report])]
        return [f"{reports[0].id} could not be analysed ({type(fault).__name__}: {fault})"]


def _analyse_all(reports: list[Report]) -> list[Analysis]:
    """Each step is done for all before the next, which keeps its patterns in the processor's cache."""
    reports = [cleaned(report) for report in reports]
    # An earlier release may have read less from the same text.
    facts = [extract(restated(report)) for report in reports]
    return [
        Analysis(report, summarise_report(report, own), build_profile(report, own), read_wording(report))
        for report, own in zip(reports, facts, strict=True)
    ]
