"""Weighs how plainly a sentence explains a fault. `data/extract/cause/weights.txt` lists the signs."""

import re
from functools import cache

from knowledge import wordlists
from knowledge.extract.cues import begins, count, has, topic_words
from knowledge.extract.pieces import Piece, Section

Signs = dict[str, float]

_CODE_NAME = re.compile(r"[a-z][A-Z]|\w\(\)|[a-z]_[a-z]|`")
_CONCLUSION = re.compile(r"[,;] (?:so )?(?=(?:we|i)\b)")  # "..., so we should check for it"
_MODIFIERS = ("settled", "findings", "outcomes", "hedges", "guesses", "narration")
_FEWEST_WORDS = 4


@cache
def _weights() -> Signs:
    return {name: float(weight) for name, (weight,) in wordlists.table("extract/cause/weights").items()}


def weight(signs: Signs) -> float:
    return sum(_weights()[name] * times for name, times in signs.items())


def signs_in(sentence: Piece, previous: str, topic: set[str], lead: Signs) -> Signs:
    """`lead` holds the signs that come from what stands before it. Empty if it explains nothing."""
    text = sentence.lowered
    words = text.split()
    if len(words) < _FEWEST_WORDS or sentence.is_question or (lead and begins("cause/unknown", text)):
        return {}
    stated = has("cause/stated", text)
    linked = not stated and has("cause/linked", text)
    follows = has("cause/consequences", text)
    if (stated or linked or follows) and has("cause/symptom-only", text):
        stated = linked = follows = False
    verbs = wordlists.words("extract/cause/mechanisms").intersection(words)
    defects = min(count("cause/defects", text), 3)
    if not (stated or linked or follows or lead or defects or verbs):
        return {}
    mechanisms = min(len(verbs) + has("cause/workings", text), 2)
    small_words = sum(map(wordlists.words("extract/text/function-words").__contains__, words))
    return lead | {
        "bare": not (stated or defects or mechanisms or linked),
        "pasted": small_words < len(words) / 5,
        "stated": stated,
        "linked": linked,
        "chain": (linked or follows) and bool(mechanisms),
        "defects": defects,
        "mechanisms": mechanisms,
        "consequences": follows,
        "verdicts": begins("cause/verdicts", text),
        "symptom": sentence.section is Section.ACTUAL,
        "part": bool(_CODE_NAME.search(sentence.text)) or has("cause/parts", text),
        "after-finding": has("cause/findings", previous),
        "on-topic": min(len(topic & topic_words(text)), 2),
        "unrelated": has("cause/unrelated", _CONCLUSION.split(text)[0] if stated or defects else text),
        **{name: has(f"cause/{name}", text) for name in _MODIFIERS},
    }
