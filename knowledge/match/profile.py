"""What the matcher keeps of a report. It is worked out once, at import."""

import re
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from knowledge.logs import topics, words
from knowledge.logs.traces import Trace, fault_kinds, frame_labels
from knowledge.match import tags
from knowledge.match.kinds import is_alert, is_guide, is_matched, is_risk
from knowledge.match.sections import quoted_messages, read_sections
from knowledge.match.templates import Template, anchors, read_templates
from knowledge.model.facts import Facts
from knowledge.model.records import Kind, Report
from knowledge.sources.registry import traits

SHORTEST_MESSAGE = 3  # tokens

_MINOR = re.compile(r"4\.(\d{1,3})\b")


class Profile(Struct, frozen=True, array_like=True, dict=True):
    """Runs of terms and tokens are strings with spaces between, which load far faster than lists."""

    kind: Kind
    summary: bool  # somebody wrote it down on purpose
    names: tuple[str, ...]  # of the alert or risk, as tokens
    terms: str  # all that it can be found by
    subject: str  # the terms of its title, component and condition
    headline: str  # those of its name if it has one, else of its title
    aside: str  # terms that stand only in its discussion or its healthy output
    messages: tuple[str, ...]  # error lines, and messages that its prose puts in quotes
    passages: tuple[str, ...]  # prose and output, where a message may stand unmarked
    traces: tuple[Trace, ...]
    faults: tuple[str, ...]
    platforms: tuple[str, ...]
    components: tuple[str, ...]
    culprits: tuple[str, ...]  # the components that its title names
    # Fields are stored by position. New ones go last, with defaults, so that old profiles still load.
    scopes: tuple[str, ...] = ()  # the kinds of cluster that it is limited to
    templates: tuple[Template, ...] = ()  # a guide's messages

    @cached_property
    def term_set(self) -> frozenset[str]:
        return frozenset(self.terms.split())

    @cached_property
    def aside_set(self) -> frozenset[str]:
        return frozenset(self.aside.split())

    @cached_property
    def quotable(self) -> list[tuple[bool, str, list[str]]]:
        """Each message and passage: whether it is a message, and its tokens, joined and apart."""
        lines = [(True, line) for line in self.messages] + [(False, line) for line in self.passages]
        return [(is_message, line, line.split()) for is_message, line in lines]

    def tells_of(self, term: str) -> bool:
        """Whether its account of the fault has the term, rather than just the discussion."""
        return term in self.term_set and term not in self.aside_set


NO_PROFILE = Profile(Kind.BUG, False, (), "", "", "", "", (), (), (), (), (), (), ())


def build_profile(report: Report, facts: Facts) -> Profile:
    said = read_sections(report, facts)
    names = _names(report)
    subject = " ".join([report.title, facts.component, facts.condition, *facts.platforms])
    errors = "\n".join(line.message for line in said.errors.values())
    messages = _long_enough([*said.errors, *map(_run, quoted_messages(said.account + said.discussion))])

    told = [subject, report.id if names else "", *said.account, frame_labels(said.traces)]
    around = [*said.discussion, *said.healthy, *(line.fields for line in said.errors.values())]
    # A runbook's errors are examples: they can be quoted, but their objects are not what it is about.
    (around if is_alert(report.kind) else told).append(errors)
    # A thread names the platform that its reporter happened to run on, which need not limit the bug.
    limiting = report.doc_text if traits(report.source).thread else "\n".join(told)
    platforms = topics.platforms(subject) or topics.platforms(limiting)
    components = topics.components("\n".join([*told, *(trace.shown for trace in said.traces)]))

    core = words.terms("\n".join(told)) | tags.topic_terms(platforms + components)
    core.update(map(tags.name_term, names), map(tags.fingerprint, messages))
    core.update(term for trace in said.traces for frame in trace.frames for term in tags.frame_terms(frame))
    templates = read_templates(facts, traits(report.source).curated) if is_guide(report.kind) else ()
    core.update(map(tags.stream_term, streams_of(facts)), map(tags.anchor_term, anchors(templates)))
    core.update([tags.GUIDE] * is_guide(report.kind), [tags.CVE] * (not is_matched(report.kind)))
    aside = words.terms("\n".join(around)) - core
    # Kubernetes' own alerts all begin with "Kube", which their descriptions never say.
    headline = words.gist(report.id.removeprefix("Kube")) if names else _title_terms(report.title)
    return Profile(
        kind=report.kind,
        summary=traits(report.source).curated or _lists_its_errors(report),
        names=names,
        terms=" ".join(sorted(core | aside)),
        subject=" ".join(sorted(words.terms(subject))),
        headline=" ".join(sorted(headline)),
        aside=" ".join(sorted(aside)),
        messages=messages,
        passages=_long_enough(map(_run, [report.title, *said.account, *said.discussion])),
        traces=tuple(map(_without_wording, said.traces)),
        faults=tuple(sorted(fault_kinds(errors))),
        platforms=tuple(platforms),
        components=tuple(components),
        culprits=tuple(topics.components(report.title)),
        scopes=tuple(
            topics.scopes(f"{report.title} {facts.condition} {facts.impact.text if facts.impact else ''}")
        ),
        templates=templates,
    )


def _lists_its_errors(report: Report) -> bool:
    """A team's page is mined like a thread, but its writer has singled out the symptom."""
    return traits(report.source).thread and bool(report.stated.error_lines)


def streams_of(facts: Facts) -> tuple[int, ...]:
    """The minor numbers of the OpenShift 4 streams that a bug was seen or fixed in."""
    named = [one.version for one in facts.seen + facts.introduced] + [
        fix.version or "" for fix in facts.fixes
    ]
    named += facts.listed
    return tuple(sorted({int(found[1]) for name in named if (found := _MINOR.match(name))}))


def _names(report: Report) -> tuple[str, ...]:
    if not (is_alert(report.kind) or is_risk(report.kind)):
        return ()
    spelled = (name for name in (report.id, report.file_name) if name.isalnum())
    return tuple(dict.fromkeys(token for name in spelled for token in words.tokens(name)))


def _title_terms(title: str) -> set[str]:
    named = topics.components(title) + topics.platforms(title)
    return words.gist(title) - tags.topic_words(named) | tags.topic_terms(named)


def _without_wording(trace: Trace) -> Trace:
    return replace(trace, frames=tuple(replace(frame, label="") for frame in trace.frames), shown="")


def _run(text: str) -> str:
    return " ".join(words.tokens(text))


def _long_enough(runs: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(run for run in runs if run.count(" ") + 1 >= SHORTEST_MESSAGE))
