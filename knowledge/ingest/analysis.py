"""The slow part of an import, which needs no database and so runs outside every transaction."""

from dataclasses import dataclass

from knowledge.extract import extract
from knowledge.family.near_duplicates import phrase_hashes
from knowledge.family.summary import ReportSummary, summarise_report
from knowledge.ingest.cleaning import cleaned
from knowledge.match.profile import Profile, build_profile
from knowledge.model.records import Report
from knowledge.sources.registry import traits


@dataclass(frozen=True, slots=True)
class Analysis:
    report: Report  # redacted
    summary: ReportSummary
    profile: Profile
    hashes: list[int]  # by which a note's near-duplicates are found


def analyse(report: Report) -> Analysis:
    report = cleaned(report)
    facts = extract(report)
    hashes = phrase_hashes(report) if traits(report.source).note else []
    return Analysis(report, summarise_report(report, facts), build_profile(report, facts), hashes)


def analyse_each(reports: list[Report]) -> list[Analysis | str]:
    """Gives the fault in place of a report that cannot be analysed, so that it does not stop the others."""
    results: list[Analysis | str] = []
    for report in reports:
        try:
            results.append(analyse(report))
        except Exception as fault:
            results.append(f"{report.id} could not be analysed ({type(fault).__name__}: {fault})")
    return results
