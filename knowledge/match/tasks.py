"""Finds the procedure that "How do I ..." asks for, by the guides' tasks."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from knowledge.logs import words
from knowledge.logs.idf import public_rarity
from knowledge.logs.lines import Line, LineKind
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.templates import plain_words
from knowledge.text import wordlists

_LONGEST_QUESTION = 400  # characters
_OF_TASK = 0.75  # the share of a task's IDF that the question must have
_OF_QUESTION = 0.6  # and of the question's that the guide must have
_LEAST_IDF = 0.3

_HOW = re.compile(
    r"""\b(?: how[ ](?:(?:do|can|should|would|does)[ ](?:i|we|you|one)|to)
            | (?:way|steps|procedure|process|instructions|guide|docs?|runbook|command)[ ](?:to|for|on)
            | (?:can|could)[ ](?:i|we) | is[ ]it[ ]possible[ ]to | (?:i|we)[ ](?:need|want)[ ]to(?=.*\?)
        )[ ](?P<task>(?:[^.?!,;(]|\.(?=\w))++)""",
    re.IGNORECASE | re.VERBOSE,
)
# They go without saying.
_IMPLIED = "openshift ocp okd cluster default new safely properly manually existing running prod production"


def asked_task(lines: Sequence[Line]) -> str:
    """Returns what a short message asks how to do, or nothing."""
    text = " ".join(line.message for line in lines)
    if len(text) > _LONGEST_QUESTION or any(line.kind is not LineKind.PROSE for line in lines):
        return ""
    found = _HOW.search(text)
    return found["task"].strip() if found else ""


def compare_tasks(asked: str, tasks: Sequence[str], subject: str) -> FeatureValue | None:
    """Returns the guide's task that is the one `asked`. `subject` has the other terms of its title."""
    wanted = _task_words(asked)
    known = {*subject.split(), *(word for task in tasks for word in _task_words(task))}
    verbs = {word for task in tasks for word in _task_words(task)[:1]}
    if not wanted or (of_question := _share(wanted, known)) < _OF_QUESTION:
        return None

    def fit(task: str) -> float:
        verb, *rest = _task_words(task) or [""]
        if verb not in wanted and wanted[0] not in verbs:
            return 0
        return (
            _share(rest, wanted) * (1 if verb in wanted else _OF_TASK) if rest else float(wanted == (verb,))
        )

    of_task, task = max((fit(task), task) for task in tasks)
    if of_task < _OF_TASK:
        return None
    specificity = of_task * of_question * (1 + _share(wanted, _task_words(task)))
    return FeatureValue(Feature.GUIDE_MESSAGE, f"it tells how to {task}", 1, (), specificity)


def _share(of: Iterable[str], among: Iterable[str]) -> float:
    weights = {word: max(public_rarity(word), _LEAST_IDF) for word in of}
    return sum(weights[word] for word in sorted(weights.keys() & among)) / sum(weights.values())


@lru_cache(maxsize=2000)
def _task_words(task: str) -> tuple[str, ...]:
    """Returns a task's telling words, each in its usual form. The verb comes first."""
    usual, pattern = _usual_forms()
    run = pattern.sub(lambda found: usual[found[0]], " ".join(plain_words(task)))
    implied = plain_words(_IMPLIED)
    return tuple(
        word
        for word in run.split()
        if word in usual.values()
        or not (words.is_filler(word) or word in implied or word.isdigit() or len(word) < 2)
    )


@cache
def _usual_forms() -> tuple[dict[str, str], re.Pattern[str]]:
    usual = {
        " ".join(plain_words(other)): words.stem(word)
        for word, others in wordlists.table("match/task-words").items()
        for other in others
    }
    return usual, re.compile(rf"\b(?:{'|'.join(sorted(usual, key=len, reverse=True))})\b")
