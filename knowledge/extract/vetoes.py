"""The kinds of passage that are never offered as a remedy, however much they sound like one."""

import math
from collections.abc import Iterable

from knowledge.extract.cues import has, lower
from knowledge.extract.passages import Passage
from knowledge.extract.replies import cited_comments
from knowledge.extract.segments import Form, Heading, Post
from knowledge.extract.sentences import Sentence, is_caution, says_failed

_LIKELY = 0.5
_PLAIN = 0.6


def is_from_a_test(passage: Passage, openshift: bool) -> bool:
    """Whether the passage reproduces the fault or verifies its fix.

    Such steps often break a cluster on purpose.
    """
    lead = passage.lead_sentence
    if passage.lead.section is Heading.WORKAROUND or (lead and "workaround" in lead.wording.classes):
        return False
    # Only OpenShift's testers are among the labelled threads.
    return passage.lead.section is Heading.REPRODUCTION or bool(
        openshift and lead and lead.in_test >= _LIKELY
    )


def is_an_experiment(passage: Passage) -> bool:
    """Whether the writer says, in the passage or in the sentence beside it, that it was only a trial."""
    near = passage.post.segments[max(0, passage.span.start - 1) : passage.span.stop + 1]
    paragraphs = {segment.paragraph for segment in passage.segments}
    return any(has("steps/experiments", each.lowered) for each in near if each.paragraph in paragraphs)


def is_retracted(passage: Passage, posts: list[Post], others: Iterable[Post]) -> bool:
    """Whether anyone takes the advice back later, even after it was said to work.

    A retraction that cites no comment is about the last advice before it. `others` give other advice.
    """
    own = passage.post
    next_advice = min((post.number for post in others if post.number > own.number), default=math.inf)
    for post in (post for post in posts if post.number >= own.number):
        # "Warning: ..." reads as a program's output, so more than the sentences are searched.
        for segment in post.segments[passage.span.stop if post is own else 0 :]:
            text = lower(segment.text)
            if segment.form is not Form.BLOCK and not segment.is_question and has("steps/retractions", text):
                cited = cited_comments(text)
                if own.number in cited if cited else post.number <= next_advice:
                    return True
    return False


def is_said_to_fail(passage: Passage, thread: list[Sentence]) -> bool:
    """Whether the passage, or what follows it, says that it failed.

    So does an unconfirmed "Could you try ...?".
    """
    if passage.lead.section is Heading.FAILED or (passage.lead.is_question and not passage.is_confirmed):
        return True
    if not passage.sentences:
        return False
    if any(_tells_failure(sentence) for sentence in passage.sentences if not is_caution(sentence)):
        return True
    last = passage.sentences[-1]
    following = thread[thread.index(last) + 1 :][:1]
    if any(
        each.post is last.post and _tells_failure(each) and each.acts.advises < _LIKELY for each in following
    ):
        return True
    return last.failed_later >= max(_LIKELY, last.worked_later)


def is_destructive_without_plain_advice(passage: Passage, chance: float) -> bool:
    """Whether the passage destroys data, and is neither plainly advised nor said to have helped."""
    is_plain = chance >= _PLAIN or passage.is_confirmed
    return not is_plain and has("steps/destructive", lower(passage.step.text))


def _tells_failure(sentence: Sentence) -> bool:
    return sentence.acts.failed >= _PLAIN or says_failed(sentence.segment)
