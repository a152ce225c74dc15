"""Groups the passages of a procedure into steps, each of which can be shown alone."""

import re
from collections.abc import Iterable

from knowledge.model.facts import Step
from knowledge.sources.markup.text import FENCE

_WARNING = re.compile(
    r"\W{0,4}(?:\[!)?(?:warning|caution|important|danger|note)(?:[:!\]\n]|$)", re.IGNORECASE
)
_OUTPUT = re.compile(
    r"(?:Example|Sample|Expected) output|For example:|Example(?::|[^.\n]*$)|where:", re.IGNORECASE
)
_POINTS_AHEAD = re.compile(r"\b(?:following|below|next)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(
    r"\b(?:previous|preceding|above|same|earlier) command|\bcommands? (?:shown )?above", re.IGNORECASE
)
_WORD = re.compile(r"[a-z]{4,}")


def as_steps(passages: Iterable[str], source: str) -> tuple[Step, ...]:
    """A step is a passage with the lines that lead to it, the code that follows it, and its warnings."""
    steps: list[list[str]] = []
    waiting: list[str] = []
    for passage in filter(None, passages):
        if waiting and passage.startswith(FENCE):
            steps.append([*waiting, passage])
        elif steps and not waiting and _continues(steps[-1], passage):
            steps[-1].append(passage)
        elif _WARNING.match(passage):
            waiting.append(passage)
            continue
        else:
            steps.append([*waiting, passage])
        waiting = []
    if waiting:
        steps[-1:] = [[*(steps[-1] if steps else ()), *waiting]]
    return tuple(Step(text, source) for text in _with_their_commands(["\n".join(step) for step in steps]))


def _continues(step: list[str], passage: str) -> bool:
    if passage.startswith(FENCE) or step[-1].endswith(":") or _OUTPUT.match(passage):
        return True
    has_command = any("`" in each for each in step[-10:])
    return has_command and bool(_WARNING.match(passage)) and not _POINTS_AHEAD.search(passage)


def _with_their_commands(steps: list[str]) -> list[str]:
    """A step that says "the previous command" joins the step that has it, or else repeats that step.

    Writers do not always mean the last command, so it is the one whose step shares the most words.
    """
    whole: list[str] = []
    for step in steps:
        with_command = [earlier for earlier in whole[-10:] if "`" in earlier]
        if not (with_command and _POINTS_BACK.search(step)):
            whole.append(step)
            continue
        words = set(_WORD.findall(step.lower())) - {"previous", "command", "above"}
        meant = max(reversed(with_command), key=lambda one: len(words & set(_WORD.findall(one.lower()))))
        if meant is whole[-1] or FENCE in step:  # with a command of its own, it uses the last one's output
            whole[-1] += f"\n{step}"
        else:
            whole.append(f"{step}\n{meant}")
    return whole
