"""Composes labelled sentences from the frames and fillers in `fitting/threads/templates.txt`."""

import random
import re
from collections.abc import Iterator

_EACH = 24  # sentences from a frame
_SLOT = re.compile(r"\{(\w+)\}")
_FIRST_LETTER = re.compile(r"^((?:\[\w\])*+)(.)")


def compose(lines: list[str]) -> Iterator[str]:
    listed = (line.split(" = ", 1) for line in lines if " = " in line)
    fillers = {name: choices.split(" | ") for name, choices in listed}
    actions = [action.split(" ", 1) for action in fillers.pop("action", [])]
    for form, name in enumerate(("do", "doing", "did")):
        fillers[name] = [f"{verb.split('/')[form]} {rest}" for verb, rest in actions]
    pick = random.Random(0)
    for frame in (line for line in lines if " = " not in line):
        longer = re.sub(r"(?=[.?]$)", "{tail}", frame) if "tail" in fillers else frame
        frames = [frame, frame, longer] * (_EACH // 3)
        filled = (_SLOT.sub(lambda slot: pick.choice(fillers[slot[1]]), each) for each in frames)
        for sentence in dict.fromkeys(filled):
            yield _FIRST_LETTER.sub(lambda start: start[1] + start[2].upper(), sentence)
