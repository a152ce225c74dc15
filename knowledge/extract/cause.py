"""Finds the cause that a thread settled on.

An explanation seldom fits one sentence, so posts compete: each with the sum of its likeliest sentences. The
winner is quoted with their context.
"""

from itertools import groupby

from knowledge.extract.claims import Claim, announces, standing_claims
from knowledge.extract.cues import has
from knowledge.extract.segments import Post, Segment, quote
from knowledge.model.facts import Quote, Step

_ENOUGH = 0.45  # lower gives more causes, and more wrong ones
_WORTH_QUOTING = 0.12  # the chance of a sentence, beside a likelier one
_COUNTED = 3  # sentences of a post
_LONGEST_QUOTE = 760
_ASIDES = ("cause/asides", "cause/unrelated", "remedy/named", "remedy/relapses")
_GAP = " […] "


def find_cause(posts: list[Post], title: str, openshift: bool, steps: tuple[Step, ...]) -> Quote | None:
    """What is shown among the `steps` is not repeated as the cause's context."""
    by_post = groupby(standing_claims(posts, title, openshift), key=lambda claim: id(claim.post))
    accounts = (sorted(claims, key=lambda claim: -claim.chance) for _, claims in by_post)
    ranked = sorted((each for each in accounts if _strength(each) >= _ENOUGH), key=_strength, reverse=True)
    if not ranked:
        return None
    settled = next((rival for rival in ranked if _replaces(rival[0], ranked[0][0])), ranked[0])
    advice = " ".join(step.text for step in steps).replace("`", "")
    return Quote(_quoted(settled, advice), settled[0].post.source, settled[0].is_hedged)


def _strength(account: list[Claim]) -> float:
    """An account is one post's claims, the likeliest first."""
    return sum(claim.chance for claim in account[:_COUNTED])


def _replaces(claim: Claim, earlier: Claim) -> bool:
    """A later claim does if it is sure where the other hedged, or looks at the fault afresh."""
    if claim.post.number <= earlier.post.number or claim.is_hedged:
        return False
    return earlier.is_hedged or any(
        has("cause/turns", s.lowered) for s in claim.post.sentences[: claim.at + 1]
    )


def _quoted(account: list[Claim], advice: str) -> str:
    """The likeliest sentence, and while there is room, the other likely ones and their neighbours."""
    best, sentences = account[0], account[0].sentences
    likely = [claim.at for claim in account if claim.chance >= _WORTH_QUOTING]
    around = (at + step for step in (1, -1, 2) for at in likely[:_COUNTED] if _adjoins(sentences, at, step))
    chosen, room = {best.at}, _LONGEST_QUOTE - len(best.sentence.text)
    for at in dict.fromkeys((*likely, *around)):
        length = len(sentences[at].text) + len(_GAP)
        if at not in chosen and length <= room and _belongs(at, best, advice):
            chosen.add(at)
            room -= length
    runs = groupby(enumerate(sorted(chosen)), key=lambda pair: pair[1] - pair[0])
    return _GAP.join(quote(sentences[at] for _, at in run) for _, run in runs)


def _adjoins(sentences: list[Segment], at: int, step: int) -> bool:
    if not 0 <= at + step < len(sentences):
        return False
    return sentences[at + step].paragraph == sentences[at].paragraph or sentences[at].text.endswith(":")


def _belongs(at: int, best: Claim, advice: str) -> bool:
    """Not so small talk, advice, another bug, or a guess that the writer went on to better."""
    segment = best.sentences[at]
    if segment.of_another_bug or segment.is_question or segment.text.count(" ") < 3:
        return False
    if at < best.at and has("cause/hedges", segment.lowered) and not best.is_hedged:
        return False
    is_aside = announces(segment) or any(has(name, segment.lowered) for name in _ASIDES)
    return not is_aside and segment.text.replace("`", "") not in advice
