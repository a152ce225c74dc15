"""Reads a release note, as published or as drafted in a tracker's field."""

import re
from functools import lru_cache
from itertools import takewhile

from knowledge.extract.cues import begins, has
from knowledge.extract.mentions import version_clauses
from knowledge.extract.posts import read_segments
from knowledge.extract.segments import Heading, Segment, quote
from knowledge.model.facts import Facts, Mention, Quote, Step

_LABEL = re.compile(
    r"""(?<!\S)(?:[*-][ ])?[*_]{0,2}(Cause|Consequence|Fix|Result|Workaround|Feature|Reason)
    (?:[ ]\(if[ ]any\))?[*_]{0,2}[ ]?[:–-][*_]{0,2}(?!\S)""",
    re.VERBOSE,
)
_BUG_LINKS = re.compile(
    r"(?:[ ]?\((?:\W{0,3}(?:BZ ?#?|[A-Z]{2,12}-)\d{1,9}\W{0,3}?){1,12}\)[.,]?){1,12}+(?=[ ]?$)", re.MULTILINE
)
_GUARD_WORDS = re.compile("upgrad|block|prevent|warn|alert|ack", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"(?:Previously|Before this (?:update|release)|As a (?:result|consequence)|Consequently),? (?=\S)"
)


def read_note(text: str, source: str, known_issue: bool) -> Facts:
    """The cause, impact and workaround in a note, and the versions in which it says that the fault began."""
    if not text or "If this bug requires documentation" in text:
        return Facts()
    _, *labelled = _LABEL.split(text)
    if {"Cause", "Consequence"} & set(labelled[::2]):
        return _from_form(dict(zip(labelled[::2], labelled[1::2], strict=True)), source)
    segments = _segments(text)
    was_fixed = any(begins("notes/past", segment.lowered) for segment in segments[:1])
    if not was_fixed and (known_issue or not any(has("notes/fix", segment.lowered) for segment in segments)):
        return _known_issue(segments, source)
    return _fixed_bug(segments, source)


@lru_cache(maxsize=256)
def fault_segments(text: str) -> list[Segment]:
    """What a note says of the fault, before its workaround and its fix. The first sentence always counts."""
    segments = _segments(text)
    return [*segments[:1], *takewhile(lambda one: not _gives_workaround(one), _before_fix(segments[1:]))]


def fault_and_outcome(text: str) -> tuple[str, str]:
    """What a note says of the fault, and what of its fix. A workaround counts only if it is to do nothing."""
    segments, fault = _segments(text), fault_segments(text)
    fix_at = 1 + len(_before_fix(segments[1:]))
    waivers = [segment for segment in segments[len(fault) : fix_at] if "ignore" in segment.lowered]
    return _prose(fault), _prose([*waivers, *segments[fix_at:]])


def _prose(segments: list[Segment]) -> str:
    return " ".join(segment.text for segment in segments if segment.is_sentence)


@lru_cache(maxsize=256)  # a batch of notes is read for its titles, and then for its facts
def _segments(text: str) -> list[Segment]:
    return read_segments(_BUG_LINKS.sub("", text))


def guard_in(text: str) -> str:
    """What a note's change does, if it only blocks an update or warns, and so leaves the fault in place."""
    if not _GUARD_WORDS.search(text):
        return ""
    segments = _segments(text)
    fault = _before_fix(segments)
    change = " ".join(segment.lowered for segment in segments[len(fault) :])
    if not fault or has("notes/repairs", change) or any(has("notes/unguarded", s.lowered) for s in fault):
        return ""
    if has("notes/blocks", change):
        return "only blocks the update"
    return "only adds a warning" if change and has("notes/warns", segments[len(fault)].lowered) else ""


def _introduced(fault: list[Segment], source: str) -> tuple[Mention, ...]:
    versions = {
        version
        for segment in fault
        for clause in version_clauses(segment.lowered)
        if has("notes/began", clause.text) and not has("notes/not-began", clause.text)
        for version in clause.versions
    }
    return tuple(Mention(str(version), source) for version in sorted(versions))


def _from_form(fields: dict[str, str], source: str) -> Facts:
    cause, impact, workaround = (
        read_segments(fields.get(name, "")) for name in ("Cause", "Consequence", "Workaround")
    )
    return Facts(
        cause=_quote(cause, source),
        impact=_quote(impact, source),
        steps=_steps(workaround, source),
        introduced=_introduced(cause + impact, source),
    )


def _fixed_bug(segments: list[Segment], source: str) -> Facts:
    """Reads the note of a fix: "Previously, cause.

    As a result, impact. With this update, fix", or only the impact.
    """
    before_fix = _before_fix(segments)
    fault = before_fix[:1] + list(takewhile(lambda p: not has("notes/named", p.lowered), before_fix[1:]))
    impact = _consequences(fault)
    if not impact and not any(_explains(segment.lowered) for segment in fault):
        impact = [segment for segment in fault if segment.is_sentence]
    cause = [segment for segment in fault if segment.is_sentence and segment not in impact]
    return Facts(
        cause=_quote(_with_messages(cause, segments), source),
        impact=_quote(_with_messages(impact, segments), source),
        steps=_steps(before_fix[len(fault) :], source),
        introduced=_introduced(fault, source),
    )


def _explains(sentence: str) -> bool:
    """Whether it gives a reason, or names a defect that users do not see as such."""
    if has("notes/reasons", sentence) or has("notes/results", sentence):
        return True
    return has("notes/defects", sentence) and not has("notes/symptoms", sentence)


def _before_fix(segments: list[Segment]) -> list[Segment]:
    return list(takewhile(lambda segment: not _turns_to_fix(segment), segments))


def _turns_to_fix(segment: Segment) -> bool:
    return has("notes/fix", segment.lowered) and not begins("notes/past", segment.lowered)


def _consequences(fault: list[Segment]) -> list[Segment]:
    return [segment for segment in fault[1:] if begins("notes/consequence", segment.lowered)]


def _known_issue(segments: list[Segment], source: str) -> Facts:
    fault = list(takewhile(lambda segment: not _gives_workaround(segment), segments))
    explained = [p for p in fault if has("notes/reasons", p.lowered) and not has("steps/absent", p.lowered)]
    impact = _consequences(fault)
    if impact and not explained:
        explained = fault[: fault.index(impact[0])]
    cause = [segment for segment in explained if segment not in impact]
    return Facts(
        cause=_quote(_with_messages(cause[:2], segments), source),
        impact=_quote(_with_messages(impact, segments), source),
        steps=_steps(segments[len(fault) :], source),
        introduced=_introduced(fault, source),
    )


def _with_messages(quoted: list[Segment], segments: list[Segment]) -> list[Segment]:
    """The sentences, each with the output or the list that it announces, as in "the following error:"."""
    kept, is_announced = [], False
    for segment in segments:
        if segment in quoted or (is_announced and (segment.bullet or not segment.is_sentence)):
            kept.append(segment)
            is_announced = segment not in quoted or segment.text.endswith(":")
        else:
            is_announced = False
    return kept


def _gives_workaround(segment: Segment) -> bool:
    is_headed = segment.section is Heading.WORKAROUND
    return (is_headed or has("notes/workaround", segment.lowered)) and not has(
        "steps/absent", segment.lowered
    )


def _steps(segments: list[Segment], source: str) -> tuple[Step, ...]:
    if not segments or has("steps/absent", segments[0].lowered):
        return ()
    return (Step(quote(segments), source),)


def _quote(segments: list[Segment], source: str) -> Quote | None:
    """Quotes sentences without "Previously,", which means nothing under the heading of a cause."""
    text = quote(segments)
    if lead_in := _LEAD_IN.match(text):
        word = text[lead_in.end() :].partition(" ")[0]
        text = (word.capitalize() if word.isalpha() and word.islower() else word) + text[
            lead_in.end() + len(word) :
        ]
    return Quote(text, source) if text.strip(" .-") else None
