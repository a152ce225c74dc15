"""Reads which facts a follow-up question asks for."""

import re

from knowledge.model.answer import Topic
from knowledge.text import wordlists

_LONGEST = 200  # characters; a longer message tells more than it asks
_ASKS = re.compile(r"\?|^\W*(?:whats?|which|why|how|when|where|is|are|was|does|do|can|any|show|tell)\b")
_MOST_BARE_WORDS = 2  # "workaround please" asks without being a question


def asked_topics(text: str) -> tuple[Topic, ...]:
    text = text.lower().strip()
    if len(text) > _LONGEST or not (_ASKS.search(text) or len(text.split()) <= _MOST_BARE_WORDS):
        return ()
    cues = wordlists.table("questions/follow-ups")
    return tuple(topic for topic in Topic if any(re.search(cue, text) for cue in cues[topic]))
