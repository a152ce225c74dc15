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
    report = cleaned(report)
    facts = extract(restated(report))  # an earlier release may have read less from the same text
    return Analysis(
        report, summarise_report(report, facts), build_profile(report, facts), read_wording(report)
    )


def analyse_each(reports: list[Report]) -> list[Analysis | str]:
    """Gives the fault in place of a report that cannot be analysed, so that it does not stop the others."""
    results: list[Analysis | str] = []
    for report in reports:
        try:
            results.append(analyse(report))
        except Exception as fault:
            results.append(f"{report.id} could not be analysed ({type(fault).__name__}: {fault})")
    return results
