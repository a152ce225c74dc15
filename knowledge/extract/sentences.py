"""A sentence of a thread, with what the classifier makes of it."""

import re
from dataclasses import dataclass

from knowledge.extract.classifier import Chances, DialogueActs
from knowledge.extract.cues import has
from knowledge.extract.segments import Post, Segment
from knowledge.extract.wording import WordFeatures

_REMARK = re.compile(r"(?<=\w) \([^()]{1,200}+\)")


@dataclass(slots=True, eq=False)
class Sentence:
    post: Post
    at: int  # in the post's segments
    wording: WordFeatures
    acts: DialogueActs
    # The chance that what follows says this of it:
    failed_later: float = 0
    worked_later: float = 0
    denied_later: float = 0
    in_test: float = 0  # the chance that it stands in an account of a test
    chances: Chances = Chances()  # noqa: RUF009 (immutable)

    @property
    def segment(self) -> Segment:
        return self.post.segments[self.at]


def is_caution(sentence: Sentence) -> bool:
    """Whether a sentence is a warning that belongs to the advice before it: "Do not do this on all nodes at
    once".
    """
    return bool(sentence.at) and has("steps/cautions", sentence.segment.lowered)


def says_failed(sentence: Segment) -> bool:
    """Whether a sentence plainly says that an attempt failed.

    A remark such as "(no luck on Alpine)" does not count.
    """
    return has("steps/failures", _REMARK.sub("", sentence.lowered))
