"""Finds the passages of one post that say what to do, each with how well founded it is."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile

from knowledge.extract.cues import begins, has, lower, topic_words
from knowledge.extract.segments import Form, Heading, Post, Segment, quote
from knowledge.logs.lines import LineKind, classify
from knowledge.model.facts import Step

_LONGEST_STEP = 1400
_LONGEST_SNIPPET = 900
_AFTERTHOUGHT = re.compile(r", (?:so|but) ")
_SPECIFIC = re.compile(r"\b(?:try|your|sudo)\b|\w=\w")
_SILENT = (Heading.EXPECTED, Heading.BOILERPLATE, Heading.FAILED, Heading.PATCH)
_ADVISING = (Heading.WORKAROUND, Heading.SOLUTION)
_RUNNABLE = (Form.COMMAND, Form.BLOCK)
_LOGGED = (LineKind.ERROR, LineKind.LOG, LineKind.FRAME)


class Backing(IntEnum):
    NONE = 0
    PROPOSED = 1  # "can you try ...?"
    ADVISED = 2
    PROVEN = 3  # someone says that it helped
    NAMED = 4  # it is called a workaround


@dataclass(slots=True)
class Advice:
    post: Post
    segments: list[Segment]
    standing: Backing
    untried: bool
    is_cut: bool  # the post goes on with more of it

    @property
    def step(self) -> Step:
        text = quote(self.segments) + ("\n[…]" if self.is_cut else "")
        return Step(text, self.post.source, self.untried)

    @property
    def words(self) -> set[str]:
        return topic_words(lower(" ".join(segment.text for segment in self.segments)))


def advice_in(post: Post, openshift: bool) -> list[Advice]:
    segments, found, done = post.segments, [], 0
    for at in range(len(segments)):
        if at < done or not (standing := _standing(post, at, openshift)):
            continue
        start, done = _start(segments, at, done), _end(segments, at)
        passage = segments[start:done]
        for_users = openshift or _is_for_users(passage, standing)
        if for_users and _says_what_to_do(passage) and not _failed(passage, segments[done : done + 2]):
            untried = any(
                has("remedy/untried", near.lowered) for near in segments[max(0, start - 1) : done + 1]
            )
            is_cut = done < len(segments) and _carries_on(segments[at], passage[-1], segments[done])
            found.append(Advice(post, passage, standing, untried, is_cut))
    return found


def _standing(post: Post, at: int, openshift: bool) -> Backing:
    segment = post.segments[at]
    text = segment.lowered
    if segment.section in _SILENT:
        return Backing.NONE
    opens = at == 0 or post.segments[at - 1].section is not segment.section
    headed = opens and segment.section is Heading.WORKAROUND
    standing = Backing.NAMED if headed else _cued(post, at, openshift)
    if not standing or has("remedy/absent", text) or has("remedy/warnings", text):
        return Backing.NONE
    if segment.is_question and standing is not Backing.PROPOSED:
        return Backing.NONE
    advice = _AFTERTHOUGHT.split(text)[0] if standing >= Backing.PROVEN else text
    return standing if headed or not has("remedy/unrelated", advice) else Backing.NONE


def _cued(post: Post, at: int, openshift: bool) -> Backing:
    segment = post.segments[at]
    text = segment.lowered
    if has("remedy/named", text):
        return Backing.NAMED
    if segment.section is Heading.REPRODUCTION or not (text or (openshift and segment.form in _RUNNABLE)):
        return Backing.NONE
    if (has("remedy/cures", text) and has("remedy/doings", text)) or _tells_success(post.segments, at):
        return Backing.PROVEN
    if segment.section in _ADVISING and has("remedy/acts", text):
        return Backing.ADVISED
    if not post.number or segment.bullet[:1].isdigit():  # steps with no word on their purpose are a test's
        return Backing.NONE
    if has("remedy/proposed", text):
        return Backing.PROPOSED
    is_order = _has_command(post.segments, at) or (openshift and has("remedy/orders", text))
    around = (near for near in post.segments[max(0, at - 1) : at + 4] if near.section is segment.section)
    if is_order and not any(has("remedy/experiments", near.lowered) for near in around):
        return Backing.ADVISED
    return Backing.ADVISED if has("remedy/advised", text) else Backing.NONE


def _tells_success(segments: list[Segment], at: int) -> bool:
    """As in "We deleted the lease. The operator recovered"."""
    text, before = segments[at].lowered, segments[at - 1]
    if not at or before.form is Form.OUTPUT:
        return False
    if not (has("remedy/recoveries", text) or has("remedy/confirmations", text)):
        return False
    if before.form in _RUNNABLE:
        return has("remedy/changes", lower(before.text))
    is_next = before.paragraph == segments[at].paragraph
    return is_next and has("remedy/done", before.lowered) and not has("remedy/unrelated", before.lowered)


def _has_command(segments: list[Segment], at: int) -> bool:
    """Whether a segment is, holds or introduces a command that changes a cluster."""
    introduced = takewhile(
        lambda segment: segment.form in _RUNNABLE or segment.bullet, segments[at + 1 : at + 6]
    )
    return any(
        _is_snippet(segment) and has("remedy/changes", lower(segment.text))
        for segment in (segments[at], *introduced)
    )


def _start(segments: list[Segment], at: int, limit: int) -> int:
    """A sentence such as "That fixed it" needs the action or the commands before it."""
    text = segments[at].lowered
    if not begins("text/back-references", text) and has("remedy/attempts", text):
        return at
    if not (begins("text/back-references", text) or _tells_success(segments, at)):
        return at
    start = at
    while start > limit and segments[start - 1].form in _RUNNABLE and _is_snippet(segments[start - 1]):
        start -= 1
    before = segments[start - 1].lowered if start > limit else ""
    belongs = has("remedy/acts", before) and (start == at or not before.endswith("."))
    is_bad = has("remedy/failures", before) or has("remedy/warnings", before)
    return start - 1 if belongs and not is_bad else start


def _end(segments: list[Segment], at: int) -> int:
    end, length = at + 1, len(segments[at].text)
    while end < len(segments) and _carries_on(segments[at], segments[end - 1], segments[end]):
        length += len(segments[end].text)
        if length > _LONGEST_STEP:
            break
        end += 1
    return end


def _carries_on(lead: Segment, previous: Segment, segment: Segment) -> bool:
    text, announced = segment.lowered, previous.text.endswith(":")
    if segment.section is not lead.section and not (announced and segment.section is Heading.REPRODUCTION):
        return False
    if not segment.is_sentence:
        return _is_snippet(segment) and (segment.form is not Form.OUTPUT or announced)
    if segment.is_question or has("remedy/failures", text) or has("cause/asides", text):
        return False
    is_sequel = begins("remedy/sequels", text)
    if has("remedy/warnings", text) and not is_sequel:
        return False
    if announced or (segment.bullet and (not lead.bullet or lead.section is Heading.WORKAROUND)):
        return True
    after_list = bool(previous.bullet) and is_sequel
    if (segment.paragraph != previous.paragraph and previous.is_sentence and not after_list) or has(
        "remedy/unrelated", text
    ):
        return False
    return is_sequel or lead.section is Heading.WORKAROUND or has("remedy/untried", text)


def _is_snippet(segment: Segment) -> bool:
    """Something to run or to write in a file, as opposed to a log."""
    if segment.form in (Form.COMMAND, Form.SENTENCE):
        return True
    return (
        0 < len(segment.text) <= _LONGEST_SNIPPET and classify(segment.text.partition("\n")[0]) not in _LOGGED
    )


def _says_what_to_do(passage: list[Segment]) -> bool:
    """Not so "There is a workaround", nor one whose details were lost."""
    if any(not segment.is_sentence or "`" in segment.text for segment in passage):
        return True
    text = " ".join(segment.lowered for segment in passage)
    tellings = ("remedy/acts", "remedy/orders", "remedy/done", "remedy/spelled-out")
    return not text.endswith(":") and any(has(name, text) for name in tellings)


def _is_for_users(passage: list[Segment], standing: Backing) -> bool:
    """Other products' threads are mostly about the code, so the less founded advice is, the more it needs."""
    said = " ".join(segment.lowered for segment in passage)
    if passage[0].section is Heading.WORKAROUND:
        return True
    if standing is Backing.NAMED and "around" in said:
        return not has("remedy/code-talk", passage[0].lowered)
    whole = lower(" ".join(segment.text for segment in passage))
    if standing is Backing.ADVISED and not (said and _SPECIFIC.search(whole)):
        return False
    return has("remedy/operations", whole) and not has("remedy/code-talk", said)


def _failed(passage: list[Segment], rest: list[Segment]) -> bool:
    """The next sentence judges the passage, unless it names an attempt of its own."""
    verdict = next((segment.lowered for segment in rest if segment.is_sentence), "")
    if has("remedy/failures", verdict) and not has("remedy/attempts", verdict):
        return True
    return any(has("remedy/failures", segment.lowered) for segment in passage)
