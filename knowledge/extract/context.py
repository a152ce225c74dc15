"""The features of a sentence's place in its thread, for the classifier's second model."""

import math
from itertools import groupby

from knowledge.extract.classifier import DialogueActs
from knowledge.extract.cues import has, lower
from knowledge.extract.segments import Form, Heading
from knowledge.extract.sentences import Sentence
from knowledge.extract.wording import WordFeatures, topics_of

_CANDIDATE = 0.03  # by its wording; a sentence that is less likely is not weighed further
_MOST_REBUTTALS = 30
_NEEDED = ("need to", "have to", "had to", "needs to", "must")
_NO_ACTS = DialogueActs()


def context_features(sentences: list[Sentence], title: str) -> list[tuple[Sentence, dict[str, float]]]:
    """The features of each sentence that may be a cause or a remedy."""
    if not any(map(_is_candidate, sentences)):
        return []
    posts = [list(group) for _, group in groupby(sentences, key=lambda sentence: id(sentence.post))]
    explaining = [max(sentence.acts.explains for sentence in post) for post in posts]
    advising = [max(sentence.acts.advises for sentence in post) for post in posts]
    topics = topics_of(title)
    on_code = _share_on_code(sentences)
    rebuttals = [(n, s) for n, post in enumerate(posts) for s in post if s.acts.failed + s.acts.denies > 0.5]
    weighed = []
    for n, post in enumerate(posts):
        of_post = {
            "in description": not post[0].post.number,
            "description of a discussion": not post[0].post.number and len(posts) > 1,
            "post number": math.log1p(n),
            "post length": math.log(len(post)),
            "thread length": math.log(len(sentences)),
            "post explains": explaining[n],
            "post advises": advising[n],
            "post tests": sum(sentence.acts.tests for sentence in post) / len(post),
            "post on patch": sum("patch" in sentence.wording.classes for sentence in post) / len(post),
            "post on code": _share_on_code(post),
            "thread on code": on_code,
            "earlier advises": max(advising[max(0, n - 20) : n], default=0),
            "earlier explains": max(explaining[max(0, n - 20) : n], default=0),
            "later explains": max(explaining[n + 1 : n + 20], default=0),
            "later advises": max(advising[n + 1 : n + 20], default=0),
            "answers a question": n > 0 and any(sentence.segment.is_question for sentence in posts[n - 1]),
            "asked for remedy": n > 0 and any(map(_asks_for_remedy, posts[n - 1][-2:])),
        }
        later = [sentence for position, sentence in rebuttals if position > n][:_MOST_REBUTTALS]
        in_test = 0.0
        for at, sentence in enumerate(post):
            # Just before the sentence that shows a test, only advice to the reader is no part of it.
            in_test = max(in_test, sentence.acts.tests)
            is_test = max(each.acts.tests for each in post[at : at + 4]) if sentence.post.number else 0
            is_for_reader = not sentence.wording.classes.isdisjoint(("modal", "meanwhile", "cure"))
            sentence.in_test = in_test if is_for_reader else max(in_test, is_test * 0.75)
            if _is_candidate(sentence):
                features = of_post | _of_sentence(post, at, topics) | _rebutted(sentence, later, topics)
                weighed.append((sentence, features))
    return weighed


def _share_on_code(sentences: list[Sentence]) -> float:
    """The share of the sentences that name code.

    Among developers, "remove the lock" is a patch. Among users, it is a remedy.
    """
    return sum(sentence.wording.names_code for sentence in sentences) / len(sentences)


def _is_candidate(sentence: Sentence) -> bool:
    is_headed = sentence.segment.section in (Heading.CAUSE, Heading.WORKAROUND)
    return is_headed or sentence.acts.explains + sentence.acts.advises >= _CANDIDATE


def _of_sentence(post: list[Sentence], at: int, title: set[str]) -> dict[str, float]:
    sentence = post[at]
    acts, segment = sentence.acts, sentence.segment
    before = post[at - 1].acts if at else _NO_ACTS
    after = post[at + 1].acts if at + 1 < len(post) else _NO_ACTS
    following = sentence.post.segments[sentence.at + 1 : sentence.at + 2]
    commands = [each.text for each in (segment, *following) if each.form is Form.COMMAND or "`" in each.text]
    success = max(acts.worked, sentence.worked_later, "GOOD" in sentence.wording.outline)
    is_done = "ACTIONed" in sentence.wording.outline[:2]
    return {
        "explains": _log_odds(acts.explains),
        "advises": _log_odds(acts.advises),
        "attempts": _log_odds(acts.attempts),
        "attempt unconfirmed": acts.attempts * (1 - success),
        "done, with no word of success": is_done * (1 - success),
        "says failed": acts.failed,
        "says worked": acts.worked,
        "says denied": acts.denies,
        "in test": sentence.in_test,
        "failed later": sentence.failed_later,
        "worked later": sentence.worked_later,
        "denied later": sentence.denied_later,
        "previous explains": before.explains,
        "previous advises": before.advises,
        "previous denies": before.denies,
        "previous failed": before.failed,
        "next explains": after.explains,
        "next advises": after.advises,
        "next worked": after.worked,
        "next failed": after.failed,
        "next attempts": after.advises * after.attempts,
        "next on patch": any("patch" in each.wording.classes for each in post[at + 1 : at + 3]),
        "position": math.log1p(at),
        "last": at == len(post) - 1,
        "question": segment.is_question,
        "list item": bool(segment.bullet),
        "another bug": segment.of_another_bug,
        "title words": min(len(title & sentence.wording.topics), 3),
        "topic words": math.log1p(len(sentence.wording.topics)),
        "before code": any(not each.is_sentence for each in following),
        "changing command": any(has("steps/changes", lower(command)) for command in commands),
        f"under {segment.section}": 1,
        **_of_outline(sentence.wording),
    }


def _of_outline(wording: WordFeatures) -> dict[str, float]:
    """A few broad features, which are better estimated than the many of the first model."""
    groups = set(wording.outline)
    has_action = any(group.startswith("ACTION") for group in groups)
    is_plain = has_action and groups.isdisjoint(("HOPE", "PATCH", "WOULD", "QUESTION"))
    return {
        "action": has_action,
        "action and success": is_plain and "GOOD" in groups and "NOT" not in groups,
        "action for the reader": is_plain and "YOU" in groups and "modal" in wording.classes,
        "action that the reader needs": is_plain and not wording.features.isdisjoint(_NEEDED),
        "opens with an order": is_plain and not wording.features.isdisjoint(("^+ACT", "^+DO")),
        "has an order": is_plain and "clause=ACTION" in wording.features,
        "has an action as its subject": is_plain and "clause=ACTIONing" in wording.features,
        "action as a workaround": has_action and "workaround" in wording.classes,
        "symptom alone": "BAD" in groups and groups.isdisjoint(("REASON", "DEFECT", "MECHANISM")),
        "reason and defect": {"REASON", "DEFECT"} <= groups,
        **{f"has {name}": 1 for name in wording.classes},
    }


def _rebutted(sentence: Sentence, later: list[Sentence], title: set[str]) -> dict[str, float]:
    """Features for a later comment that names what it rejects."""
    topics = sentence.wording.topics - title
    shared = [(min(len(topics & other.wording.topics), 2) / 2, other.acts) for other in later]
    return {
        "failed by name": max((share * acts.failed for share, acts in shared), default=0),
        "denied by name": max((share * acts.denies for share, acts in shared), default=0),
    }


def _asks_for_remedy(sentence: Sentence) -> bool:
    return sentence.segment.is_question and not sentence.wording.classes.isdisjoint(
        ("workaround", "meanwhile", "people", "cure")
    )


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, 0.002), 0.998)
    return math.log(bounded / (1 - bounded))
