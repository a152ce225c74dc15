"""A scan's findings as one message, worst first."""

from collections.abc import Callable

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, link, shorten
from bot.render import scan_words
from bot.render.card import card
from bot.slack.views.card import name
from knowledge.model.answer import Result
from knowledge.model.findings import Finding, ScanReport, Severity

_LIGHTS = {
    Severity.CRITICAL: ":red_circle:",
    Severity.WARNING: ":large_orange_circle:",
    Severity.INFO: ":white_circle:",
}


def findings_message(report: ScanReport, button: Callable[[Result], Block] | None = None) -> Message:
    """`button` makes the one that opens a finding's bug in full.

    Naming every finding comes before detail: the last shrink to a line each before any is dropped.
    """
    summary = scan_words.summary(report)
    head = [blocks.section(f"*{escape(summary)}*")]
    if report.cluster.version:
        head.append(blocks.context(escape(shorten(scan_words.cluster_line(report.cluster), 300))))
    findings = report.findings[: blocks.TOTAL_LIMIT // 100]
    weighty = sum(one.severity is not Severity.INFO or one.result is not None for one in findings)
    detailed = [_detailed(one, button) for one in findings[: min(weighty, 20)]]
    lines = list(map(_line, findings))
    while True:
        left_out = len(report.findings) - len(lines)
        parts = [*head, *detailed, *blocks.sections(lines[len(detailed) :]), *_footer(report, left_out)]
        if blocks.fits(parts) or not lines:
            return blocks.message(" ".join([summary, *(one.title for one in findings[:1])]), parts)
        (detailed if len(detailed) > 3 or len(detailed) == len(lines) else lines).pop()


def _detailed(finding: Finding, button: Callable[[Result], Block] | None) -> Block:
    occurrence = scan_words.occurrence(finding)
    lines = [f"{_heading(finding)}{f' ({escape(occurrence)})' * bool(occurrence)}"]
    lines += [code_block(shorten(excerpt.text, 220)) for excerpt in finding.evidence[:1]]
    if finding.result:
        bug = card(finding.result)
        lines.append(link(bug.url, name(bug.id, bug.title, 140)))
        lines += [escape(shorten(bug.verdict, 300))] * (bug.verdict != finding.reason)
    lines.append(finding.reason and f"_{escape(shorten(finding.reason, 300))}_")
    opens = button(finding.result) if button and finding.result else None
    return blocks.section("\n".join(filter(None, lines)), opens)


def _line(finding: Finding) -> str:
    bug = finding.result.bug if finding.result else None
    return _heading(finding) + (f" → {link(bug.url, shorten(bug.id, 60))}" if bug else "")


def _heading(finding: Finding) -> str:
    """The colour only repeats the word."""
    return f"{_LIGHTS[finding.severity]} *{finding.severity.title()}* {escape(shorten(finding.title, 160))}"


def _footer(report: ScanReport, left_out: int) -> list[Block]:
    notes = [f"{left_out:,} more do not fit here: `knownbug scan` lists them all."] * bool(left_out)
    notes += [scan_words.omission_line(one) for one in report.skipped if one.damaged][:3]
    notes += scan_words.coverage(report)[1:]
    notes += [f"Nothing known explains: {one.evidence[0].text}" for one in report.unexplained[:2]]
    return [blocks.context("\n".join(escape(shorten(note, 240)) for note in notes))] if notes else []
