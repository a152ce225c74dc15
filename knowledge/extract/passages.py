"""Widens a sentence of advice to all that it leans on: its commands, its list, and its warnings."""

from dataclasses import dataclass

from knowledge.extract.cues import begins, has
from knowledge.extract.segments import Form, Heading, Post, Segment, quote
from knowledge.extract.sentences import Sentence, is_caution, says_failed
from knowledge.extract.wording import topics_of
from knowledge.logs.lines import LineKind, classify
from knowledge.model.facts import Step

_LONGEST_STEP = 1400
_LONGEST_SNIPPET = 900
_MAY_BE_ADVICE = 0.15  # the chance of a sentence, beside one that is
_LOGGED = (LineKind.ERROR, LineKind.LOG, LineKind.FRAME)


@dataclass(slots=True)
class Passage:
    post: Post
    span: range  # of the post's segments
    lead: Segment  # the one that was taken for advice
    sentences: list[Sentence]
    is_cut: bool  # the post goes on with more of it

    @property
    def segments(self) -> list[Segment]:
        return self.post.segments[self.span.start : self.span.stop]

    @property
    def lead_sentence(self) -> Sentence | None:
        return next((sentence for sentence in self.sentences if sentence.segment is self.lead), None)

    @property
    def is_confirmed(self) -> bool:
        return any(sentence.worked_later >= 0.45 for sentence in self.sentences)

    @property
    def step(self) -> Step:
        near = self.post.segments[max(0, self.span.start - 1) : self.span.stop + 1]
        untried = not self.is_confirmed and any(has("steps/untried", segment.lowered) for segment in near)
        return Step(quote(self.segments) + ("\n[…]" if self.is_cut else ""), self.post.source, untried)

    @property
    def topics(self) -> set[str]:
        return topics_of(" ".join(segment.text for segment in self.segments))

    def overlaps(self, other: "Passage") -> bool:
        return self.post is other.post and not set(self.span).isdisjoint(other.span)


def passage_around(post: Post, at: int, sentences: dict[int, Sentence]) -> Passage | None:
    """The passage around a segment, or None if it does not say what to do.

    `sentences` are the post's, by position.
    """
    segments = post.segments
    start, end, length = _start(segments, at, sentences), at + 1, len(segments[at].text)
    if sum(len(segment.text) for segment in segments[start:at]) > _LONGEST_STEP:
        return passage_around(post, start, sentences)  # a long procedure is quoted from its beginning
    is_cut = False
    while end < len(segments) and _carries_on(
        segments[at], segments[end - 1], segments[end], sentences.get(end)
    ):
        length += len(segments[end].text)
        if is_cut := length > _LONGEST_STEP:
            break
        end += 1
    span = range(start, end)
    passage = Passage(post, span, segments[at], [sentences[n] for n in span if n in sentences], is_cut)
    return passage if _says_what_to_do(passage) else None


def _start(segments: list[Segment], at: int, sentences: dict[int, Sentence]) -> int:
    """Where the passage begins.

    A list's item needs the items before it, and "That fixed it" the action or the commands.
    """
    start = at
    while start and _leans_back(segments[start - 1], segments[start], sentences, start):
        start -= 1
    return start


def _leans_back(before: Segment, segment: Segment, sentences: dict[int, Sentence], at: int) -> bool:
    if before.section is not segment.section:
        return False
    previous = sentences.get(at - 1)
    if not segment.is_sentence:
        return before.form is Form.COMMAND or before.text.endswith(":") or bool(before.bullet)
    if segment.bullet:
        return bool(before.bullet) or before.text.endswith(":") or before.form is Form.COMMAND
    refers_back = begins("steps/back-references", segment.lowered) or has("steps/pointers", segment.lowered)
    if not before.is_sentence:
        is_fragment = segment.text[0].islower()
        return (refers_back or is_fragment) and before.form is not Form.OUTPUT and _is_snippet(before)
    if (
        not previous
        or before.paragraph != segment.paragraph
        or before.is_question
        or previous.acts.failed > 0.4
    ):
        return False
    names_action = not previous.wording.classes.isdisjoint(("act", "do")) and previous.acts.explains < 0.3
    return previous.chances.remedy >= 2 * _MAY_BE_ADVICE or (refers_back and names_action)


def _carries_on(lead: Segment, previous: Segment, segment: Segment, sentence: Sentence | None) -> bool:
    announced = previous.text.endswith(":")
    if segment.section is not lead.section and not (announced and segment.section is Heading.REPRODUCTION):
        return False
    if not sentence:
        return (
            not segment.is_sentence
            and _is_snippet(segment)
            and (segment.form is not Form.OUTPUT or announced)
        )
    if is_caution(sentence):
        return True
    if segment.is_question or sentence.acts.failed > 0.5 or says_failed(segment):
        return False
    if announced or segment.bullet or sentence.chances.remedy >= 2 * _MAY_BE_ADVICE:
        return True
    goes_on = begins("steps/sequels", segment.lowered) or has("steps/untried", segment.lowered)
    if segment.paragraph != previous.paragraph and previous.is_sentence and not previous.bullet:
        return False
    is_aside = not sentence.wording.classes.isdisjoint(("thanks", "triage", "patch"))
    is_advice = lead.section is Heading.WORKAROUND or sentence.chances.remedy >= _MAY_BE_ADVICE
    return not is_aside and (goes_on or is_advice)


def _is_snippet(segment: Segment) -> bool:
    """Whether a segment is something to run or to write in a file, and no log."""
    if segment.form is Form.COMMAND:
        return True
    first_line = segment.text.partition("\n")[0]
    return 0 < len(segment.text) <= _LONGEST_SNIPPET and classify(first_line) not in _LOGGED


def _says_what_to_do(passage: Passage) -> bool:
    """Whether the passage names an action.

    "No workaround is known" and "Thanks for the workaround" do not.
    """
    lead = passage.lead_sentence
    names_action = lead and "act" in lead.wording.classes and lead.chances.remedy > 0.7
    if not names_action and has("steps/absent", passage.lead.lowered):
        return False
    if any(not segment.is_sentence or "`" in segment.text for segment in passage.segments):
        return True
    if passage.segments[-1].text.endswith(":"):
        return False
    classes = {name for sentence in passage.sentences for name in sentence.wording.classes}
    return not classes.isdisjoint(("act", "do")) or len(passage.topics) > 4
