"""Groups the passages of a procedure into steps, each of which can be shown alone."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from knowledge.formats.markup.text import FENCE
from knowledge.model.facts import Step

_WARNING = re.compile(
    r"\W{0,4}(?:\[!)?(?:warning|caution|important|danger|note)(?:[:!\]\n]|$)", re.IGNORECASE
)
_OUTPUT = re.compile(
    r"(?:Example|Sample|Expected) output|For example:|Example(?::|[^.\n]*$)|where:", re.IGNORECASE
)
_POINTS_AHEAD = re.compile(r"\b(?:following|below|next)\b", re.IGNORECASE)
_PROMISES = re.compile(r"\bfollowing\s+commands?\b(?!:? *`)")
_POINTS_BACK = re.compile(
    r"\b(?:previous|preceding|above|same|earlier) command|\bcommands? (?:shown )?above", re.IGNORECASE
)
_WORD = re.compile(r"[a-z]{4,}")


def as_steps(passages: Iterable[str], source: str) -> tuple[Step, ...]:
    """Makes a step of each passage, with the lines that lead to it, its code and its warnings."""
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
    return _with_their_commands(Step("\n".join(step), source) for step in steps)


def _continues(step: list[str], passage: str) -> bool:
    if passage.startswith(FENCE) or step[-1].endswith(":") or _OUTPUT.match(passage):
        return True
    if _PROMISES.search(step[-1]) and FENCE not in step[-1]:
        return True
    has_command = any("`" in each for each in step[-10:])
    return has_command and bool(_WARNING.match(passage)) and not _POINTS_AHEAD.search(passage)


def _with_their_commands(steps: Iterable[Step]) -> tuple[Step, ...]:
    """Joins a step that says "the previous command" to the step that has it, or repeats that step in it.

    Writers do not always mean the last command, so it is the one whose step shares the most words.
    """
    whole: list[Step] = []
    for step in steps:
        text = step.text
        earlier = [one.text for one in whole[-10:] if "`" in one.text]
        back = _POINTS_BACK.search(text)
        if not (earlier and back) or "`" in text[: back.start()] or text.endswith(tuple(earlier)):
            whole.append(step)
            continue
        words = set(_WORD.findall(text.lower())) - {"previous", "command", "above"}
        meant = max(reversed(earlier), key=lambda one: len(words & set(_WORD.findall(one.lower()))))
        if meant == whole[-1].text or FENCE in text:  # with a command of its own, it uses the last output
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text}\n{text}")
        else:
            whole.append(replace(step, text=f"{text}\n{meant}"))
    return tuple(whole)
