"""A scan's report as text for a terminal or a pipe."""

import textwrap
from collections.abc import Iterator

import click

from bot.render import scan_words
from bot.render.card import card
from bot.render.terminal import card_lines, clean
from knowledge.model.findings import Excerpt, Finding, ScanReport, Severity

_COLOURS = {Severity.CRITICAL: "red", Severity.WARNING: "yellow", Severity.INFO: "blue"}
# How much the short report shows.
_MOST_INFO = 8
_MOST_UNEXPLAINED = 3
_MOST_EXCERPTS = 2
_MOST_LINES = 4  # of an excerpt
_LONGEST_LINE = 240


def render_scan(report: ScanReport, width: int, *, in_full: bool) -> str:
    """Styled with ANSI codes, which `click.echo` drops when the output is not a terminal."""
    spelled_out = [one for one in report.findings if in_full or one.severity is not Severity.INFO]
    parts = [
        [click.style(clean(scan_words.cluster_line(report.cluster)), bold=True), scan_words.summary(report)],
        *(list(_finding(finding, width, in_full)) for finding in spelled_out),
        list(_minor(report.findings[len(spelled_out) :])),
        list(_unexplained(report, in_full)),
        [click.style("Skipped", bold=True)] * bool(report.skipped)
        + [f"  {_one_line(scan_words.omission_line(one), 600)}" for one in report.skipped],
        scan_words.coverage(report)
        + ["For what to do about each finding, add --full or --html FILE."]
        * (not in_full and any(finding.result for finding in report.findings)),
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


def _finding(finding: Finding, width: int, in_full: bool) -> Iterator[str]:
    label = click.style(finding.severity.upper(), fg=_COLOURS[finding.severity], bold=True)
    yield f"{label} {click.style(_one_line(finding.title), bold=True)}"
    yield from (f"  {_one_line(line)}" for line in (scan_words.occurrence(finding), finding.reason) if line)
    for excerpt in finding.evidence[: None if in_full else _MOST_EXCERPTS]:
        yield from _excerpt(excerpt, in_full)
    if not finding.result:
        return
    bug = card(finding.result)
    if in_full:
        yield textwrap.indent("\n".join(["", *card_lines(bug, width - 2)]), "  ")
    else:
        yield click.style(f"  -> {_one_line(f'{bug.id}: {bug.title}')}", fg="cyan")
        yield from (f"     {_one_line(line)}" for line in (bug.verdict, bug.url) if line)


def _excerpt(excerpt: Excerpt, in_full: bool) -> Iterator[str]:
    lines = [line for line in clean(excerpt.text).split("\n") if line.strip()]
    yield click.style(f"  {_one_line(scan_words.place(excerpt), 1000)}", dim=True)
    yield from (
        f"    {line if in_full else _one_line(line)}" for line in lines[: None if in_full else _MOST_LINES]
    )


def _minor(findings: tuple[Finding, ...]) -> Iterator[str]:
    if findings:
        yield click.style("INFO", fg=_COLOURS[Severity.INFO], bold=True)
    for finding in findings[:_MOST_INFO]:
        bug = finding.result.bug if finding.result and finding.is_logged else None
        what = textwrap.shorten(
            clean(f"{bug.id}: {bug.title}" if bug else finding.title), 110, placeholder="…"
        )
        yield f"  {what}" + click.style(f" [{_one_line(finding.reason)}]", dim=True) * bool(finding.reason)
    if len(findings) > _MOST_INFO:
        yield f"  and {len(findings) - _MOST_INFO:,} more, which --full lists"


def _unexplained(report: ScanReport, in_full: bool) -> Iterator[str]:
    if report.unexplained:
        yield click.style("Errors that nothing known explains", bold=True)
    for error in report.unexplained[: None if in_full else _MOST_UNEXPLAINED]:
        yield f"  {_one_line(error.title, 120)} ({scan_words.occurrence(error) or 'once'})"
        yield from (f"  {line}" for line in _excerpt(error.evidence[0], in_full))


def _one_line(text: str, limit: int = _LONGEST_LINE) -> str:
    """An error's cause comes last, so the cut is in the middle."""
    line = " ".join(clean(text).split())
    return line if len(line) <= limit else f"{line[: limit * 2 // 3]} … {line[-limit // 3 :]}"
