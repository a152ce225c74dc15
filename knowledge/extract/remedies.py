"""Chooses what a thread advises. The classifier proposes, and the rules in `vetoes` have the last word."""

from itertools import groupby

from knowledge.extract import vetoes
from knowledge.extract.passages import Passage, passage_around
from knowledge.extract.segments import Heading, Post
from knowledge.extract.sentences import Sentence
from knowledge.model.facts import Step

# Lower gives more remedies, and more wrong ones. Many are patches, which OpenShift discusses elsewhere.
_ENOUGH = 0.32
_ENOUGH_IN_OPENSHIFT = 0.25
_ENOUGH_BESIDE_ANOTHER = 0.45
_DOUBTED = 0.25
_MOST_STEPS = 3
_MOST_CANDIDATES = 20
_SAME_WORDS = 0.6


def find_steps(posts: list[Post], sentences: list[Sentence], openshift: bool) -> tuple[Step, ...]:
    """The likeliest remedies, best first."""
    candidates = [
        (each.chances.remedy, each.post, each.at) for each in sentences if _is_likely(each, openshift)
    ]
    candidates += [(1, post, at) for post in posts for at in _under_workaround_heading(post)]
    if not candidates:
        return ()
    by_post = {key: {s.at: s for s in group} for key, group in groupby(sentences, key=lambda s: id(s.post))}
    proposed: list[Passage] = []
    kept: list[Passage] = []
    for chance, post, at in sorted(candidates, key=lambda each: -each[0])[:_MOST_CANDIDATES]:
        if kept and chance < _ENOUGH_BESIDE_ANOTHER:
            break
        passage = passage_around(post, at, by_post.get(id(post), {}))
        if not passage or _repeats(passage, kept):
            continue
        proposed.append(passage)
        is_vetoed = (
            vetoes.is_from_a_test(passage, openshift)
            or vetoes.is_an_experiment(passage)
            or vetoes.is_said_to_fail(passage, sentences)
            or vetoes.is_destructive_without_plain_advice(passage, chance)
        )
        kept += [] if is_vetoed else [passage]
    advising = [passage.post for passage in proposed]
    kept = [passage for passage in kept if not vetoes.is_retracted(passage, posts, advising)]
    steps = [passage.step for passage in kept if not _is_superseded(passage, kept)]
    return tuple(sorted(steps[:_MOST_STEPS], key=lambda step: step.untried))


def _is_likely(sentence: Sentence, openshift: bool) -> bool:
    if sentence.segment.is_question and "act" in sentence.wording.classes and sentence.worked_later > 0.8:
        return True  # "Could you restart it?" "Done, it is up."
    cause, remedy = sentence.chances
    return remedy >= max(_ENOUGH_IN_OPENSHIFT if openshift else _ENOUGH, cause)


def _under_workaround_heading(post: Post) -> list[int]:
    sections = [None, *(segment.section for segment in post.segments)]
    return [
        at for at, now in enumerate(sections[1:]) if now is Heading.WORKAROUND and sections[at] is not now
    ]


def _is_superseded(passage: Passage, kept: list[Passage]) -> bool:
    """Whether the passage is an unconfirmed trial, after which the thread went on to other advice."""
    if not passage.sentences or not any(other.post.number > passage.post.number for other in kept):
        return False
    is_trial = "try" in passage.sentences[0].wording.classes or passage.sentences[-1].failed_later >= _DOUBTED
    return is_trial and not passage.is_confirmed


def _repeats(passage: Passage, kept: list[Passage]) -> bool:
    topics = passage.topics
    return any(
        passage.overlaps(other) or len(topics & other.topics) >= _SAME_WORDS * len(topics) for other in kept
    )
