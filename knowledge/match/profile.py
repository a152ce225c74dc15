"""What the matcher keeps of a report. It is worked out once, at import."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from knowledge import wordlists
from knowledge.facts import Facts
from knowledge.logs import topics, words
from knowledge.logs.frames import Frame
from knowledge.logs.lines import Line, LineKind, read_lines
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.traces import Trace, fault_kinds, read_traces
from knowledge.records import Kind, Report, Source

# Bounds that keep a report with a whole log attached from being slow, and from matching everything.
_MOST_MESSAGES = 60
_MOST_TRACES = 12
_MOST_HEALTHY_LINES = 30
_MOST_PROSE = 20_000  # characters

DESCRIBED_FRAMES = 4  # so many frames of a trace lend their words to the description of the fault
SHORTEST_MESSAGE = 3  # tokens

_ABBREVIATION = 4  # letters, at most

_UNINDEXABLE = re.compile(r"[^\w./$<>-]")  # FTS5 would split a term there
_QUOTED = re.compile(r'`[^`]{1,600}`|(?<!\w)"[^"]{1,600}"|“[^”]{1,600}”')
_SUMMARIES = (Source.ENTRY, Source.STARTER, Source.TEAM)


class Profile(Struct, frozen=True, array_like=True):
    """Runs of terms and tokens are strings with spaces between, which load far faster than lists."""

    kind: Kind
    summary: bool  # somebody wrote it down on purpose
    names: tuple[str, ...]  # of the alert or risk, as tokens
    terms: str  # all that it can be found by
    subject: str  # the terms of its title, component and condition
    headline: str  # those of its name if it has one, else of its title
    aside: str  # terms that stand only in its discussion or its healthy output
    messages: tuple[str, ...]  # error lines, and messages that its prose puts in quotes
    shows_errors: bool  # some of those are whole error lines
    passages: tuple[str, ...]  # prose and output, where a message may stand unmarked
    traces: tuple[Trace, ...]
    faults: tuple[str, ...]
    platforms: tuple[str, ...]
    components: tuple[str, ...]
    culprits: tuple[str, ...]  # the components that its title names

    def tells_of(self, term: str) -> bool:
        """Whether its account of the fault has the term, rather than just the discussion."""
        return f" {term} " in f" {self.terms} " and f" {term} " not in f" {self.aside} "


def build_profile(report: Report, facts: Facts) -> Profile:
    names = _names(report)
    subject = " ".join([report.title, facts.component, facts.condition, *facts.platforms])
    account = [line for text in _account(report, facts) for line in _signature_lines(text)]
    account += [_as_error(line) for text in report.stated.error_lines for line in read_lines(text)]
    discussion = [line for text in _discussion(report) for line in _signature_lines(text)]
    lines = account + discussion

    errors = [line for line in lines if line.kind == LineKind.ERROR]
    errors = list({tuple(words.tokens(line.message)): line for line in errors}.values())[:_MOST_MESSAGES]
    error_text = "\n".join(line.message for line in errors)
    prose, talk = _paragraphs(account), _paragraphs(discussion)
    messages = _token_runs([*error_text.split("\n"), *quoted_messages(prose + talk)])
    traces = read_traces(lines)[:_MOST_TRACES]
    labels = frame_labels(traces)
    examples = (
        report.kind == Kind.RUNBOOK
    )  # its messages are quoted, but their objects are not what it is about
    told = "\n".join([subject, *prose, "" if examples else error_text, labels])
    platforms = topics.platforms(subject) or topics.platforms(told)
    components = topics.components("\n".join([told, *(trace.shown for trace in traces)]))

    core = words.terms(told) | topic_terms(platforms + components) | set(map(name_term, names))
    core |= {term for trace in traces for frame in trace.frames for term in frame_terms(frame)}
    core |= set(map(fingerprint, messages))
    healthy = [line.message for line in lines if line.kind == LineKind.LOG][:_MOST_HEALTHY_LINES]
    aside = (
        words.terms(
            "\n".join([*talk, error_text if examples else "", *healthy, *(line.fields for line in errors)])
        )
        - core
    )
    return Profile(
        kind=report.kind,
        summary=report.source in _SUMMARIES,
        names=names,
        terms=" ".join(sorted(core | aside)),
        subject=" ".join(sorted(words.terms(subject))),
        headline=" ".join(
            sorted(words.gist(report.id.removeprefix("Kube")) if names else _title_terms(report.title))
        ),
        aside=" ".join(sorted(aside)),
        messages=messages,
        shows_errors=bool(errors),
        passages=_token_runs([report.title, *prose, *talk]),
        traces=tuple(
            Trace(tuple(frame._replace(label="") for frame in t.frames), t.whole, t.wraps) for t in traces
        ),
        faults=tuple(sorted(fault_kinds(error_text))),
        platforms=tuple(platforms),
        components=tuple(components),
        culprits=tuple(topics.components(report.title)),
    )


# Terms that are not words begin with a mark, which no word can hold.


def fingerprint(message: str) -> str:
    """The term under which a whole message is found, however common each of its words."""
    return f"={zlib.crc32(message.encode()):x}"


def frame_terms(frame: Frame) -> list[str]:
    return ["@" + _UNINDEXABLE.sub("_", name) for name in (frame.function, frame.file) if name]


def name_term(name: str) -> str:
    return f"#{name}"


def topic_terms(found: Iterable[str]) -> set[str]:
    return {"%" + topic.lower().replace(" ", "-") for topic in found}


def frame_labels(traces: Iterable[Trace]) -> str:
    return " ".join(frame.label for trace in traces for frame in trace.frames[:DESCRIBED_FRAMES])


def topic_words(found: Iterable[str]) -> set[str]:
    """A topic's own words and abbreviations. A product that implies it, such as `haproxy`, tells more."""
    return words.terms(
        " ".join(
            spelling
            for topic in found
            for spelling in topics.spellings_of(topic)
            if spelling == topic or len(spelling) <= _ABBREVIATION
        )
    )


def _title_terms(title: str) -> set[str]:
    named = topics.components(title) + topics.platforms(title)
    return words.gist(title) - topic_words(named) | topic_terms(named)


def _names(report: Report) -> tuple[str, ...]:
    if report.kind not in (Kind.RUNBOOK, Kind.UPDATE_RISK):
        return ()
    spelled = (name for name in (report.id, report.file_name) if name.isalnum())
    return tuple(dict.fromkeys(token for name in spelled for token in words.tokens(name)))


def _account(report: Report, facts: Facts) -> Iterator[str]:
    """The texts that say what the fault is."""
    if _names(report):
        yield report.id
    yield report.doc_text
    if report.kind != Kind.RUNBOOK:
        yield report.description
    told = report.doc_text + report.description if report.kind != Kind.RUNBOOK else ""
    yield from (quote.text for quote in (facts.cause, facts.impact) if quote and quote.text[:60] not in told)


def _discussion(report: Report) -> Iterator[str]:
    """The texts around that: their errors are the fault's too, but their prose wanders."""
    if report.kind == Kind.RUNBOOK:
        yield report.description
    yield from (comment.text for comment in report.comments)


def _signature_lines(text: str) -> Iterator[Line]:
    """The lines of a text, less the tracker's boilerplate and what a fixed build logs instead."""
    after_fix = False
    for line in read_lines(text) if text else ():
        if line.kind == LineKind.PROSE:
            after_fix = bool(wordlists.pattern("match/after-the-fix", 0).search(line.message.lower()))
            yield line._replace(message=wordlists.pattern("match/boilerplate", 0).sub(" ", line.message))
        elif not after_fix:
            yield line


def _as_error(line: Line) -> Line:
    """A line that an entry lists as its error is one, whatever it looks like."""
    return line if line.kind == LineKind.FRAME else line._replace(kind=LineKind.ERROR)


def _paragraphs(lines: Iterable[Line]) -> list[str]:
    """Runs of prose or of output, joined, because their writers wrap lines anywhere."""
    paragraphs, room = [], _MOST_PROSE
    for kind, run in groupby(lines, lambda line: line.kind):
        if kind in (LineKind.PROSE, LineKind.OUTPUT) and room > 0:
            paragraphs.append(" ".join(line.message for line in run)[:room])
            room -= len(paragraphs[-1])
    return paragraphs


def quoted_messages(paragraphs: Sequence[str]) -> Iterator[str]:
    for paragraph in paragraphs:
        for found in _QUOTED.finditer(paragraph):
            if " " in (quoted := found[0][1:-1]) and has_symptom(quoted):
                yield quoted


def _token_runs(texts: Iterable[str]) -> tuple[str, ...]:
    runs = (words.tokens(text) for text in texts)
    return tuple(dict.fromkeys(" ".join(run) for run in runs if len(run) >= SHORTEST_MESSAGE))
