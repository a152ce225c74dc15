"""The slow part of an import, which needs no database and so runs outside every transaction."""

from dataclasses import dataclass

from knowledge.extract import extract
from knowledge.family.summary import ReportSummary, summarise_report
from knowledge.family.twins import twin_marks
from knowledge.match.profile import Profile, build_profile
from knowledge.model.records import Report, Source


@dataclass(frozen=True, slots=True)
class Analysis:
    card: ReportSummary
    profile: Profile
    twin_marks: list[int]


def analyse(report: Report) -> Analysis:
    facts = extract(report)
    marks = twin_marks(report) if report.source == Source.RELEASE_NOTES else []
    return Analysis(summarise_report(report, facts), build_profile(report, facts), marks)


def analyse_each(reports: list[Report]) -> list[Analysis | str]:
    """Gives the fault in place of a report that cannot be analysed, so that it does not stop the others."""
    results: list[Analysis | str] = []
    for report in reports:
        try:
            results.append(analyse(report))
        except Exception as fault:
            results.append(f"{report.id} could not be analysed ({type(fault).__name__}: {fault})")
    return results
