"""The profile: what the matcher keeps of a report. It is built once, at import."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice

from msgspec import Struct
from msgspec.structs import replace

from knowledge.logs import topics, words
from knowledge.logs.lines import Line, LineKind, read_lines
from knowledge.logs.symptoms import at_word_start, has_symptom
from knowledge.logs.traces import Trace, fault_kinds, frame_labels, read_traces
from knowledge.match import tags
from knowledge.match.templates import Template, anchor_terms, read_templates
from knowledge.model.facts import Case, Facts, Role
from knowledge.model.records import Kind, Report
from knowledge.sources.registry import traits
from knowledge.text import wordlists
from knowledge.versions.products import products_shown

SHORTEST_MESSAGE = 3  # tokens

_MINOR = re.compile(r"4\.(\d{1,3})\b")


# Bounds that keep a report with a whole log attached from being slow, and from matching everything.
_MOST_ERRORS = 60
_MOST_TRACES = 12
_MOST_HEALTHY_LINES = 30
_MOST_PROSE = 20_000  # characters
_LONGEST_TEXT = 12_000  # characters of a description or a comment that are read whole
_MOST_EXCERPTS = 8
_EXCERPT = 800

_TROUBLE = re.compile(
    r"(?:panic|fatal|FATAL|error|Error|ERROR|Exception|failed|Failed|\nE\d{4} )[^\n]{0,120}"
)
_IN_ANY_CONDITION = "cluster node pod update run release version installed openshift earlier later"
_NO_DIGITS = str.maketrans("", "", "0123456789")
_QUOTED = re.compile(r'`[^`]{1,600}`|"(?<!\w")[^"]{1,600}"|“[^”]{1,600}”')


class Profile(Struct, frozen=True, array_like=True, dict=True):
    """A report's searchable form. Runs of terms are space-separated strings, which load faster than lists."""

    kind: Kind
    is_curated: bool  # somebody chose its error lines, as in an entry or a guide
    names: tuple[str, ...]  # of the alert or risk, as tokens
    terms: str  # all that it can be found by
    subject: str  # the terms of its title, component and condition
    headline: str  # those of its name if it has one, else of its title
    discussion: str  # terms that stand only in its comments or its healthy output
    messages: tuple[str, ...]  # error lines, and messages that its prose puts in quotes
    passages: tuple[str, ...]  # prose and output, where a message may stand unmarked
    traces: tuple[Trace, ...]
    faults: tuple[str, ...]
    platforms: tuple[str, ...]
    components: tuple[str, ...]
    title_components: tuple[str, ...]  # the components that its title names
    # Fields are stored by position: add new ones last, with defaults, and remove one by a migration.
    scopes: tuple[str, ...] = ()  # the kinds of cluster that it is limited to
    templates: tuple[Template, ...] = ()  # a guide's messages
    role: Role | None = None
    tasks: tuple[str, ...] = ()
    products: tuple[str, ...] = ()  # the keys of those that it is about, its own first
    condition: str = ""  # the words of an update risk's condition, without its platforms

    @cached_property
    def term_set(self) -> frozenset[str]:
        return frozenset(self.terms.split())

    @cached_property
    def discussion_set(self) -> frozenset[str]:
        return frozenset(self.discussion.split())

    @cached_property
    def quotable(self) -> list[tuple[bool, str, list[str]]]:
        """Each message and passage: whether it is a message, and its tokens, joined and apart."""
        lines = [(True, line) for line in self.messages] + [(False, line) for line in self.passages]
        return [(is_message, line, line.split()) for is_message, line in lines]

    def mentions(self, term: str) -> bool:
        """Whether its description of the fault has the term, and not just its discussion."""
        return term in self.term_set and term not in self.discussion_set


NO_PROFILE = Profile(Kind.BUG, False, (), "", "", "", "", (), (), (), (), (), (), ())


def build_profile(report: Report, facts: Facts) -> Profile:
    sections = _read_sections(report, facts)
    names = _names(report)
    subject = " ".join([report.title, facts.component, facts.condition, *facts.platforms])
    errors = "\n".join(line.message for line in sections.errors.values())
    messages = _long_enough(
        [*sections.errors, *map(_run, quoted_messages(sections.account + sections.discussion))]
    )

    told = [subject, report.id if names else "", *sections.account, frame_labels(sections.traces)]
    around = [*sections.discussion, *sections.healthy, *(line.fields for line in sections.errors.values())]
    # A runbook's errors are examples: they can be quoted, but their objects are not what it is about.
    (around if report.kind is Kind.RUNBOOK else told).append(errors)
    # A thread names the platform that its reporter happened to run on, which need not limit the bug.
    limiting = report.doc_text if traits(report.source).thread else "\n".join(told)
    platforms = topics.platforms(subject) or topics.platforms(limiting)
    components = topics.components("\n".join([*told, *(trace.shown for trace in sections.traces)]))

    core = words.terms("\n".join(told)) | tags.topic_terms(platforms + components)
    core.update(map(tags.name_term, names), map(tags.fingerprint, messages))
    core.update(
        term for trace in sections.traces for frame in trace.frames for term in tags.frame_terms(frame)
    )
    templates = read_templates(facts, traits(report.source).curated) if report.kind is Kind.GUIDE else ()
    core.update(map(tags.stream_term, streams_of(facts)), anchor_terms(templates))
    if facts.tasks:
        core.add(tags.PROCEDURE)
    if report.kind in tags.OF_KIND:
        core.add(tags.OF_KIND[report.kind])
    discussion = words.terms("\n".join(around)) - core
    # Kubernetes' own alerts all begin with "Kube", which their descriptions never say.
    headline = words.canonical_words(report.id.removeprefix("Kube")) if names else _title_terms(report.title)
    return Profile(
        kind=report.kind,
        is_curated=traits(report.source).curated or _lists_its_errors(report),
        names=names,
        terms=" ".join(sorted(core | discussion)),
        subject=" ".join(sorted(words.terms(subject))),
        headline=" ".join(sorted(headline)),
        discussion=" ".join(sorted(discussion)),
        messages=messages,
        passages=_long_enough(map(_run, [report.title, *sections.account, *sections.discussion])),
        traces=tuple(map(_without_labels, sections.traces)),
        faults=tuple(sorted(fault_kinds(errors))),
        platforms=tuple(platforms),
        components=tuple(components),
        title_components=tuple(topics.components(report.title)),
        scopes=tuple(
            topics.scopes(f"{report.title} {facts.condition} {facts.impact.text if facts.impact else ''}")
        ),
        templates=templates,
        role=facts.role,
        tasks=facts.tasks,
        products=_products(report, facts),
        condition=" ".join(sorted(_condition_words(report, facts) - tags.topic_words(platforms))),
    )


def _condition_words(report: Report, facts: Facts) -> set[str]:
    if report.kind is not Kind.UPDATE_RISK:
        return set()
    return words.canonical_words(facts.condition) - words.canonical_words(_IN_ANY_CONDITION)


def _products(report: Report, facts: Facts) -> tuple[str, ...]:
    """Returns a report's product, then the others that it tells of. A runbook's is in its folder or name."""
    if report.kind is Kind.RUNBOOK:
        return tuple(sorted(products_shown(" ".join([report.component, *words.name_parts(report.id)]))))
    if not facts.product:
        return ()
    parts: list[Facts | Case] = [facts, *facts.cases]
    told = [text for one in parts for text in (*one.error_lines, one.cause.text if one.cause else "")]
    return (facts.product, *sorted(products_shown("\n".join(told)) - {facts.product}))


def _lists_its_errors(report: Report) -> bool:
    """Whether the writer of a page or thread singled out its error lines."""
    return traits(report.source).thread and bool(report.stated.error_lines)


def streams_of(facts: Facts) -> tuple[int, ...]:
    """Returns the minor numbers of the OpenShift 4 streams that a bug was seen or fixed in."""
    named = [one.version for one in facts.seen + facts.introduced] + [
        fix.version or "" for fix in facts.fixes
    ]
    named += facts.listed
    return tuple(sorted({int(found[1]) for name in named if (found := _MINOR.match(name))}))


def _names(report: Report) -> tuple[str, ...]:
    if report.kind not in (Kind.RUNBOOK, Kind.UPDATE_RISK):
        return ()
    spelled = (name for name in (report.id, report.file_name) if name.isalnum())
    return tuple(dict.fromkeys(token for name in spelled for token in words.tokens(name)))


def _title_terms(title: str) -> set[str]:
    named = topics.components(title) + topics.platforms(title)
    return words.canonical_words(title) - tags.topic_words(named) | tags.topic_terms(named)


def _without_labels(trace: Trace) -> Trace:
    return replace(trace, frames=tuple(replace(frame, label="") for frame in trace.frames), shown="")


def _run(text: str) -> str:
    return " ".join(words.tokens(text))


def _long_enough(runs: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(run for run in runs if run.count(" ") + 1 >= SHORTEST_MESSAGE))


@dataclass(frozen=True, slots=True)
class _Sections:
    """A report's text, sorted into what describes the fault and what surrounds it."""

    account: list[str]  # the paragraphs that say what the fault is
    discussion: list[str]  # those around them, which wander; the errors there are the fault's too
    errors: dict[str, Line]  # by their tokens
    traces: list[Trace]
    healthy: list[str]


def _read_sections(report: Report, facts: Facts) -> _Sections:
    is_runbook = report.kind is Kind.RUNBOOK  # whose description is mostly how to diagnose it
    told = [report.doc_text, "" if is_runbook else report.description]
    quotes = [quote.text for quote in (facts.cause, facts.impact) if quote]
    told += [quote for quote in quotes if not any(quote[:60] in text for text in told)]
    around = [report.description if is_runbook else "", *(comment.text for comment in report.comments)]

    account = [line for text in told for line in _fault_lines(text)]
    account += [_as_error(line) for text in report.stated.error_lines for line in read_lines(text)]
    discussion = [line for text in around for line in _fault_lines(text)]
    lines = account + discussion
    errors = {_run(line.message): line for line in lines if line.kind is LineKind.ERROR}
    return _Sections(
        account=_paragraphs(account),
        discussion=_paragraphs(discussion),
        errors=dict(islice(errors.items(), _MOST_ERRORS)),
        traces=read_traces(lines)[:_MOST_TRACES],
        healthy=[line.message for line in lines if line.kind == LineKind.LOG][:_MOST_HEALTHY_LINES],
    )


def quoted_messages(paragraphs: Iterable[str]) -> Iterator[str]:
    """Yields the errors that prose puts in quotes or backticks."""
    for paragraph in paragraphs:
        for found in _QUOTED.finditer(paragraph):
            if " " in (quoted := found[0][1:-1]) and has_symptom(quoted):
                yield quoted


def _fault_lines(text: str) -> Iterator[Line]:
    """Yields a text's lines, without the tracker's boilerplate and what a fixed build logs instead."""
    after_fix = False
    for line in read_lines(_abridged(text)) if text else ():
        if line.kind == LineKind.PROSE:
            after_fix = bool(at_word_start("match/after-the-fix").search(f" {line.message.lower()}"))
            yield Line(
                line.kind, line.shown, wordlists.pattern("match/boilerplate", 0).sub(" ", line.message)
            )
        elif not after_fix:
            yield line


def _abridged(text: str) -> str:
    """Shortens a text with a whole log in it to its two ends and an excerpt of each distinct error."""
    if len(text) <= _LONGEST_TEXT:
        return text
    start, end = text.find("\n", _LONGEST_TEXT // 2) + 1, text.rfind("\n", 0, -_LONGEST_TEXT // 4) + 1
    excerpts: dict[str, str] = {}
    at = start
    while len(excerpts) < _MOST_EXCERPTS and (found := _TROUBLE.search(text, at, end)):
        line, at = text.rfind("\n", 0, found.start() + 1) + 1, text.find("\n", found.end()) + 1 or end
        if (key := found[0].translate(_NO_DIGITS)) not in excerpts:
            at = max(at, text.rfind("\n", at, min(line + _EXCERPT, end)) + 1)
            excerpts[key] = text[line:at]
    return "\n".join([text[:start], *excerpts.values(), text[end:]]) if 0 < start < end else text


def _as_error(line: Line) -> Line:
    """Marks a line that an entry lists as its error as one, whatever it looks like."""
    return line if line.kind == LineKind.FRAME else replace(line, kind=LineKind.ERROR)


def _paragraphs(lines: Iterable[Line]) -> list[str]:
    """Joins runs of prose or of output, because their writers wrap lines anywhere."""
    paragraphs, room = [], _MOST_PROSE
    for kind, run in groupby(lines, lambda line: line.kind):
        if kind in (LineKind.PROSE, LineKind.OUTPUT) and room > 0:
            paragraphs.append(" ".join(line.message for line in run)[:room])
            room -= len(paragraphs[-1])
    return paragraphs
