"""Links what a thread says later, such as "No change" or "I was wrong", to the sentences that it is about."""

import re
from itertools import groupby

from knowledge.extract.classifier import DialogueActs
from knowledge.extract.cues import begins
from knowledge.extract.segments import Segment
from knowledge.extract.sentences import Sentence, is_caution, says_failed
from knowledge.extract.wording import WordFeatures

_CITED = re.compile(r"(?:comment #?|\bc#)(\d{1,5})")
_FADING = 0.85  # of a reply's bearing, for each comment in between
_CERTAIN = 0.9


def with_plain_verdicts(acts: DialogueActs, wording: WordFeatures, sentence: Segment) -> DialogueActs:
    """Overrules the classifier where a sentence plainly tells of a failure or a retraction."""
    if sentence.is_question:
        return acts
    if "retract" in wording.classes:
        acts = acts._replace(denies=max(acts.denies, _CERTAIN))
    if not wording.classes.isdisjoint(("not", "effect", "persists", "danger", "also", "try")):
        is_no_better = (
            "GOOD" not in wording.outline and acts.worked < 0.3 and begins("steps/attempts", sentence.lowered)
        )
        if is_no_better or says_failed(sentence):
            acts = acts._replace(failed=max(acts.failed, _CERTAIN))
    return acts


def pass_verdicts_back(sentences: list[Sentence]) -> None:
    """Gives a verdict such as "No change" to the last advice before it, and a denial to the last theory."""
    verdicts = DialogueActs()  # of the posts that follow
    rejected: set[int] = set()  # the numbers of comments
    for _, group in groupby(reversed(sentences), key=lambda sentence: id(sentence.post)):
        post = list(group)[::-1]
        reply = DialogueActs(failed=1, denies=1) if post[0].post.number in rejected else verdicts
        own = _within_post(post, reply)
        # A post's own advice or theory draws a later verdict to itself.
        advises = max(sentence.acts.advises * (1 - sentence.acts.failed) for sentence in post)
        explains = max(sentence.acts.explains for sentence in post)
        verdicts = DialogueActs(
            failed=max(own.failed, _opening_failure(post), reply.failed * (1 - advises) * _FADING),
            worked=max(own.worked, reply.worked * (1 - advises) * _FADING),
            denies=max(own.denies, reply.denies * (1 - explains) * _FADING),
        )
        rejections = (each.segment.lowered for each in post if max(each.acts.failed, each.acts.denies) > 0.5)
        rejected.update(*map(cited_comments, rejections))


def cited_comments(lowered: str) -> set[int]:
    return set(map(int, _CITED.findall(lowered)))


def _within_post(post: list[Sentence], reply: DialogueActs) -> DialogueActs:
    """Gives each sentence the verdicts that follow it. Returns what is left of the post's own."""
    failed = worked = denies = 0.0
    for sentence in reversed(post):
        acts = sentence.acts
        sentence.failed_later, sentence.worked_later = max(failed, reply.failed), max(worked, reply.worked)
        sentence.denied_later = reply.denies  # a writer who denies a theory means someone else's
        failure = _failure(sentence)
        failed = max(failed * (1 - acts.advises / 2), 0 if failure < 0.1 or is_caution(sentence) else failure)
        worked = max(worked * (1 - acts.advises / 2), acts.worked)
        denies = max(denies * (1 - acts.explains / 2), acts.denies)
    return DialogueActs(failed=failed, worked=worked, denies=denies)


def _opening_failure(post: list[Sentence]) -> float:
    """The chance that a reply opens by rejecting earlier advice, before it gives its own."""
    failure = 0.0
    for sentence in post[:3]:
        failure = max(failure, _failure(sentence))
        if sentence.acts.advises >= 0.3:
            break
    return failure


def _failure(sentence: Sentence) -> float:
    """The chance that a sentence says a workaround failed. It is lower in talk of a patch or of triage."""
    classes = sentence.wording.classes
    is_aside = classes & {"patch", "triage"} and classes.isdisjoint(("workaround", "danger"))
    return sentence.acts.failed * (0.45 if is_aside else 1)
