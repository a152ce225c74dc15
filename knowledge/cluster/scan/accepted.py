"""The findings that a team has accepted, so that a pipeline fails only on others."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from knowledge.model.findings import Finding, ScanReport


def read_patterns(text: str) -> list[str]:
    """Returns the patterns of a list: one a line, with `#` before a comment."""
    lines = (f" {line}".partition(" #")[0].strip() for line in text.splitlines())
    return [line.lower() for line in lines if line]


def with_accepted(report: ScanReport, patterns: Sequence[str]) -> ScanReport:
    """Marks each finding whose bug, or whose every object, fits a pattern. Its consequences stay open."""

    def fits(name: str) -> bool:
        return any(fnmatchcase(name.lower(), pattern) for pattern in patterns)

    def is_accepted(finding: Finding) -> bool:
        bug = finding.result.bug if finding.result else None
        return (bug is not None and fits(bug.id)) or (
            bool(finding.objects) and all(map(fits, finding.objects))
        )

    return replace(report, findings=tuple(replace(one, accepted=is_accepted(one)) for one in report.findings))
