"""Finds the cause that a thread settled on.

An explanation seldom fits one sentence, so posts compete: each with its likeliest sentences. The winner
is quoted with their context.
"""

import math
from itertools import groupby

from knowledge.extract.cues import begins, has
from knowledge.extract.segments import Heading, quote
from knowledge.extract.sentences import Sentence
from knowledge.model.facts import Quote

# Lower gives more causes, and more wrong ones. Many are from code review, which OpenShift does elsewhere.
_ENOUGH = 0.55
_ENOUGH_IN_OPENSHIFT = 0.42
_WORTH_QUOTING = 0.1  # the chance of a sentence, beside a likelier one
_DENIED = 0.6
_COUNTED = 3  # sentences of a post
_LONGEST_QUOTE = 760
_NO_CAUSE = (Heading.REPRODUCTION, Heading.PATCH, Heading.FAILED, Heading.WORKAROUND)
_GAP = " […] "


def find_cause(sentences: list[Sentence], openshift: bool) -> Quote | None:
    quotable = (each for each in sentences if each.segment.section not in _NO_CAUSE)
    posts = [list(group) for _, group in groupby(quotable, key=lambda sentence: id(sentence.post))]
    enough = _ENOUGH_IN_OPENSHIFT if openshift else _ENOUGH
    post = max(reversed(posts), key=_strength, default=[])  # of two that are certain, the later
    if _strength(post) < enough:
        return None
    best = max(post, key=_chance)
    return Quote(_quoted(post, post.index(best)), best.post.source, "hedge" in best.wording.classes)


def _chance(sentence: Sentence) -> float:
    """The chance that a sentence is the cause. It is certain under "Root cause:", unless none is known."""
    segment = sentence.segment
    if segment.section is Heading.CAUSE and not segment.is_question and sentence.denied_later < _DENIED:
        return 0 if begins("text/unknown", segment.lowered) else 1
    is_at_a_loss = sentence.chances.cause >= _WORTH_QUOTING and has("text/ignorance", segment.lowered)
    is_no_statement = segment.is_question or segment.section is Heading.ACTUAL
    if is_at_a_loss or is_no_statement or sentence.denied_later >= _DENIED:
        return sentence.chances.cause / 4
    return sentence.chances.cause


def _strength(post: list[Sentence]) -> float:
    """The chance that one of its likeliest sentences is the cause. Many poor ones are no explanation."""
    return 1 - math.prod(1 - chance for chance in sorted(map(_chance, post), reverse=True)[:_COUNTED])


def _quoted(post: list[Sentence], best: int) -> str:
    """The likeliest sentence, and while there is room, the other likely ones and their neighbours."""
    ranked = sorted(range(len(post)), key=lambda at: -_chance(post[at]))
    likely = [at for at in ranked if _chance(post[at]) >= _WORTH_QUOTING]
    # A long explanation usually opens with its conclusion.
    likely.insert(0, min(at for at in likely if post[at].segment.section is post[best].segment.section))
    around = (at + step for step in (1, -1, 2) for at in likely[:_COUNTED] if _adjoins(post, at, step))
    chosen, room = {best}, _LONGEST_QUOTE - len(post[best].segment.text)
    for at in dict.fromkeys((*likely, *around)):
        length = len(post[at].segment.text) + len(_GAP)
        if at not in chosen and length <= room and _belongs(post[at]):
            chosen.add(at)
            room -= length
    runs = groupby(enumerate(sorted(chosen)), key=lambda pair: pair[1] - pair[0])
    return _GAP.join(quote(post[at].segment for _, at in run) for _, run in runs)


def _adjoins(post: list[Sentence], at: int, step: int) -> bool:
    if not 0 <= at + step < len(post):
        return False
    segment = post[at].segment
    return post[at + step].segment.paragraph == segment.paragraph or segment.text.endswith(":")


def _belongs(sentence: Sentence) -> bool:
    """Whether a sentence may be quoted with the cause.

    Small talk, advice, another bug and a dropped theory may not.
    """
    segment, acts = sentence.segment, sentence.acts
    if acts.failed > _DENIED or segment.of_another_bug or segment.is_question or segment.text.count(" ") < 3:
        return False
    if max(acts.denies, sentence.chances.remedy) > max(0.4, sentence.chances.cause):
        return False
    if _chance(sentence) >= _WORTH_QUOTING:
        return True
    is_aside = not sentence.wording.classes.isdisjoint(
        ("thanks", "triage", "patch", "hedge", "act", "danger", "not")
    )
    return not is_aside and sentence.denied_later < 0.4
