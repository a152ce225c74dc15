"""Tells how likely a sentence is to explain a fault. `data/extract/cause/weights.txt` lists the signs."""

import math
import re
from functools import cache

from knowledge.extract.cues import begins, count, has, topic_words
from knowledge.extract.segments import Heading, Segment
from knowledge.text import wordlists

Signs = dict[str, float]

_CODE_NAME = re.compile(r"[a-z][A-Z]|\w\(\)|[a-z]_[a-z]|`")
_CONCLUSION = re.compile(r"[,;] (?:so )?(?=(?:we|i)\b)")  # "..., so we should check for it"
_MODIFIERS = ("outcomes", "guesses", "narration")
_FEWEST_WORDS = 4


@cache
def _weights() -> Signs:
    return {name: float(weight) for name, (weight,) in wordlists.table("extract/cause/weights").items()}


def chance(signs: Signs) -> float:
    log_odds = _weights()["base"] + sum(_weights()[name] * times for name, times in signs.items())
    return 1 / (1 + math.exp(-log_odds))


def signs_in(sentence: Segment, topic: set[str], lead: Signs) -> Signs:
    """`lead` holds the signs that come from where the sentence stands. Empty if it explains nothing."""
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
    defects = min(count("cause/defects", text), 2)
    verdict = begins("cause/verdicts", text)
    if not (stated or linked or follows or lead or defects or verbs or verdict):
        return {}
    small_words = sum(map(wordlists.words("text/function-words").__contains__, words))
    return lead | {
        "stated": stated,
        "linked": linked,
        "consequences": follows,
        "defects": defects,
        "mechanisms": min(len(verbs), 2),
        "verdicts": verdict,
        "pasted": small_words < len(words) / 5,
        "symptom": sentence.section is Heading.ACTUAL,
        "code-name": bool(_CODE_NAME.search(sentence.text)),
        "on-topic": min(len(topic & topic_words(text)), 2),
        "unrelated": has("cause/unrelated", _CONCLUSION.split(text)[0] if stated or defects else text),
        **{name: has(f"cause/{name}", text) for name in _MODIFIERS},
    }
