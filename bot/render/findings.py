"""A scan's findings as a document: each root cause, with its consequences under it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.render.card import bug_name, card
from bot.render.document import (
    Button,
    Code,
    Document,
    Heading,
    Item,
    Layout,
    Length,
    Link,
    Note,
    Paragraph,
    Part,
    Section,
    Tone,
    joined,
)
from bot.render.fitting import Size, at_size, shorten
from bot.render.verdict import verdict_text
from knowledge.model.answer import Topic
from knowledge.model.cluster import Cluster, HistoryEntry
from knowledge.model.findings import Excerpt, Finding, ScanReport, Severity, SkippedInput
from knowledge.model.records import Kind
from knowledge.model.result import Result
from knowledge.model.verdict import Status
from knowledge.text.plurals import counted
from knowledge.text.series import and_the_rest

_TOPOLOGIES = {"SingleReplica": "single node", "External": "hosted control plane"}
_TONES = {Severity.CRITICAL: Tone.DANGER, Severity.WARNING: Tone.WARNING, Severity.INFO: Tone.NEUTRAL}
FROM_IMAGE = "Read from an image, so a character here and there may be wrong."

_FIRST_STEP = Size(420, 1)
_FEW = 3  # findings
_MOST_RELATIVES = 8
_AT_ONCE = (Topic.CAUSE, Topic.CHECK, Topic.WORKAROUND)
_LONGEST_PLACE = 150  # characters
_LONGEST_LINE = 240


@dataclass(frozen=True, slots=True)
class _Evidence:
    """How much of the input is quoted. None means all of it."""

    excerpts: int | None  # of a finding
    lines: int | None  # of an excerpt
    unexplained: int | None


_EVIDENCE = {
    Length.BRIEF: _Evidence(1, None, 2),
    Length.NORMAL: _Evidence(2, 4, 3),
    Length.FULL: _Evidence(None, None, None),
}


def findings_document(
    report: ScanReport,
    length: Length,
    *,
    notes: Sequence[str] = (),
    button: Callable[[Result], Button] | None = None,
) -> Document:
    """The report. `button` makes the one that opens a finding's bug in full."""
    cluster = report.cluster
    about = (_cluster_line(cluster),) if cluster.version or length is not Length.BRIEF else ()
    items = tuple(_items(report.findings, length, button))
    sections = (
        Section("", items, Layout.ROWS, " do not fit here: `knownbug scan` lists them all."),
        _unexplained(report, length),
        Section("Update history", tuple(map(_update, cluster.history if length is Length.FULL else ()))),
        _skipped(report, length),
    )
    closing = [*_coverage(report, length), *notes]
    if report.from_image:
        closing.append(FROM_IMAGE)
    if length is Length.NORMAL and sum(bool(one.result) for one in report.findings if _is_open(one)) > 1:
        closing.append("For what to do about each finding, use `knownbug scan` with --full or --html FILE.")
    parts: list[Part] = [Heading(_summary(report), remarks=about), *(one for one in sections if one.items)]
    if closing:
        parts.append(Note(joined("\n", closing)))
    worst = [finding.title for finding in report.findings[:1]]
    return Document(" ".join([_summary(report), *worst]), tuple(parts))


def finding_reason(finding: Finding) -> str:
    """Why a finding is less severe than it looks. If the version is clear of its bug, that is the verdict."""
    result = finding.result
    if not (finding.reason and result and result.verdict):
        return finding.reason
    is_spared = result.verdict.status is Status.NOT_AFFECTED and result.bug.kind is not Kind.UPDATE_RISK
    return (
        verdict_text(result.verdict) if is_spared or result.verdict.status is Status.FIXED else finding.reason
    )


def _is_open(finding: Finding) -> bool:
    return finding.severity is not Severity.INFO and not finding.accepted


def _items(
    findings: Sequence[Finding], length: Length, button: Callable[[Result], Button] | None
) -> Iterator[Item]:
    """An item for each finding that is listed. Short of the full report, consequences are one line.

    One that is a known bug is listed too, since it has a fix of its own.
    """
    consequences: dict[int | None, list[Finding]] = {}
    for finding in findings:
        consequences.setdefault(finding.follows_from, []).append(finding)
    is_first = True
    for at, finding in enumerate(findings):
        following = consequences.get(at, [])
        has_own_bug = _is_open(finding) and finding.result and finding.result.bug.kind.has_versions
        if length is Length.FULL or (has_own_bug and finding.follows_from is not None):
            cause = [] if finding.follows_from is None else [findings[finding.follows_from]]
            yield _finding(
                finding,
                length,
                button,
                _relatives("Follows from", cause) or _relatives("Leads to", following),
            )
        elif finding.follows_from is None and (_is_open(finding) or following or _has_few(findings)):
            yield _finding(
                finding,
                length,
                button,
                _relatives("Leads to", following),
                leads=is_first and _is_open(finding),
            )
            is_first = False


def _has_few(findings: Sequence[Finding]) -> bool:
    """Whether even those that are only information are listed in a short report."""
    return len(findings) <= _FEW


def _relatives(label: str, findings: Sequence[Finding]) -> str:
    titles = [shorten(one.title, 90) for one in findings[:_MOST_RELATIVES]]
    more = [f"and {len(findings) - len(titles):,} more"] if len(findings) > len(titles) else []
    return f"{label}: {'; '.join(titles + more)}" if titles else ""


def _finding(
    finding: Finding,
    length: Length,
    button: Callable[[Result], Button] | None,
    relatives: str,
    *,
    leads: bool = False,
) -> Item:
    result, title = finding.result, _one_line(finding.title, 160 if length is Length.BRIEF else _LONGEST_LINE)
    item = Item(
        title, tone=_TONES[finding.severity], badge="accepted" if finding.accepted else finding.severity
    )
    if length is Length.BRIEF and finding.severity is Severity.INFO and not result and not relatives:
        return item
    reason = finding_reason(finding)
    details: list[Part] = [Note(_one_line(line)) for line in (_occurrence(finding), reason) if line]
    details += (
        _excerpt(excerpt, length, is_cause=leads)
        for excerpt in finding.evidence[: _EVIDENCE[length].excerpts]
    )
    if relatives:
        details.append(Paragraph(relatives))
    if result is None:
        return replace(item, details=tuple(details))
    return replace(
        item,
        details=(*details, *_explanation(result, reason, length, leads=leads)),
        without_details=(" → ", Link(shorten(result.bug.id, 60), result.bug.url)),
        button=button(result) if button else None,
    )


def _explanation(result: Result, reason: str, length: Length, *, leads: bool) -> Iterator[Part]:
    """The bug that explains a finding: its whole card, or its name and verdict.

    The first root cause also gets what to do.
    """
    shown = card(result)
    if length is Length.FULL:
        yield from replace(shown, matched=()).in_full()
        return
    yield Paragraph(("→ ", Link(bug_name(result.bug, 140), result.bug.url)))
    if shown.heading.verdict not in ("", reason):
        yield Paragraph(shorten(shown.heading.verdict, 300))
    if result.bug.url and length is Length.NORMAL:
        yield Note(result.bug.url)
    if leads and length is Length.NORMAL:
        yield from (section for topic, section in shown.sections if topic in _AT_ONCE)
    elif leads and length is Length.BRIEF:
        actions = [section for topic, section in shown.sections if topic in (Topic.CHECK, Topic.WORKAROUND)]
        yield from (at_size(replace(one, rest=" in Details"), _FIRST_STEP) for one in actions[:1])


def _excerpt(excerpt: Excerpt, length: Length, *, is_cause: bool = False) -> Note:
    """A quote. That of the first root cause is given room, and no other loses its end, where a cause is."""
    if length is Length.BRIEF:
        return Note(Code(_one_line(excerpt.text, 500 if is_cause else 220)))
    lines = [line for line in excerpt.text.split("\n") if line.strip()]
    if (most := _EVIDENCE[length].lines) and not is_cause:
        lines = lines if len(lines) <= most else [*lines[: most // 2], "…", *lines[-most // 2 :]]
        lines = list(map(_one_line, lines))
    return Note((_one_line(_place(excerpt), 1000), Code("\n".join(lines))))


def _unexplained(report: ScanReport, length: Length) -> Section:
    is_quiet = report.knows_health and not any(map(_is_open, report.findings))
    items = (
        Item(
            f"{_one_line(error.title, 120)} ({_occurrence(error) or 'once'})",
            details=(_excerpt(error.evidence[0], length),),
        )
        for error in report.unexplained[
            : 0 if is_quiet and length is not Length.FULL else _EVIDENCE[length].unexplained
        ]
    )
    return Section("Errors that nothing known explains", tuple(items))


def _update(entry: HistoryEntry) -> Item:
    times = " to ".join(filter(None, (entry.started, entry.finished)))
    return Item(joined(", ", (entry.version, "completed" if entry.completed else "partial", times)))


def _skipped(report: ScanReport, length: Length) -> Section:
    """In a channel, only what should have been readable is worth the room."""
    skipped = [one for one in report.skipped if one.damaged or length is not Length.BRIEF]
    return Section("Skipped", tuple(Item(_one_line(skipped_line(one), 600)) for one in skipped))


def _one_line(text: str, limit: int = _LONGEST_LINE) -> str:
    """The text on one line. An error's cause comes last, so any cut is in the middle."""
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit // 3]} … {line[-limit * 2 // 3 :]}"


def _summary(report: ScanReport) -> str:
    """The count of findings. It never calls a cluster healthy, for the input may not tell."""
    counts = Counter(finding.severity for finding in report.findings)
    caveat = " Some of the input could not be read." if any(one.damaged for one in report.skipped) else ""
    if not counts:
        return f"No fault found in what was read.{caveat}"
    parts = ", ".join(f"{counts[severity]:,} {severity}" for severity in Severity if counts[severity])
    return f"{counted(len(report.findings), 'finding')}: {parts}.{caveat}"


def _cluster_line(cluster: Cluster) -> str:
    version = f"OpenShift {cluster.version}" if cluster.version else "Version not known"
    parts = (
        cluster.name,
        f"{version}, updating to {cluster.target}" if cluster.target else version,
        "no platform integration" if cluster.platform == "None" else cluster.platform,
        cluster.network,
        _TOPOLOGIES.get(cluster.topology),
        counted(cluster.nodes, "node") if cluster.nodes else "",
        cluster.observed and f"as of {_moment(cluster.observed)} UTC",
    )
    return shorten(" · ".join(filter(None, parts)), 300)


def _occurrence(finding: Finding) -> str:
    """How often and when; may be empty."""
    first, last = _moment(finding.first), _moment(finding.last)
    if first != last:
        when = f"{first} to {last[-5:] if first[:-5] == last[:-5] else last} UTC"
    else:
        when = first and f"{'at' if finding.is_logged else 'since'} {first} UTC"
    return ", ".join(filter(None, (f"{finding.count:,} occurrences" if finding.count > 1 else "", when)))


def _place(excerpt: Excerpt) -> str:
    """The file and line, without the folders that every file of a must-gather is under."""
    file = excerpt.file
    if len(file) > _LONGEST_PLACE / 2:
        roots = (
            file.rfind(root) for root in ("/namespaces/", "/cluster-scoped-resources/", "/host_service_")
        )
        file = f"…{file[start:]}" if (start := max(roots)) > 0 else file
    return f"{file}:{excerpt.line}"


def _coverage(report: ScanReport, length: Length) -> list[str]:
    """What was examined, and what the report therefore cannot say."""
    read = f"Read {counted(report.files, 'file')}"
    if report.error_lines:
        read += (
            f", with {counted(report.error_lines, 'logged error')} of {counted(report.error_forms, 'form')}"
        )
    lines = [] if length is Length.BRIEF else [f"{read}."]
    if report.checked and not any(_is_open(one) or one.follows_from is not None for one in report.findings):
        lines.append(f"Checked: {', '.join(report.checked)}.")
    rest = sum(not _is_open(one) for one in report.findings)
    if rest and length is not Length.FULL and not _has_few(report.findings):
        lines.append(f"`knownbug scan --full` lists the {rest:,} that are only information or accepted.")
    if open_ones := sum(
        not one.result and _is_open(one) and one.follows_from is None for one in report.findings
    ):
        lines.append(f"No known bug or guide explains {counted(open_ones, 'critical or warning finding')}.")
    if report.error_lines and not report.knows_health:
        lines.append("The input does not tell what is healthy now, so an error that has passed counts too.")
    return lines


def skipped_line(omission: SkippedInput) -> str:
    """What was not read, and why."""
    if not omission.damaged:
        return f"{omission.reason[:1].upper()}{omission.reason[1:]}: {omission.count:,}"
    others = and_the_rest(omission.count)
    return f"Not read in full: {omission.example}{others}: {omission.reason}"


def _moment(time: str) -> str:
    return time.removeprefix("--").replace("T", " ")[:-4]
