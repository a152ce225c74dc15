"""Terms that are not words. Each begins with a symbol, which no word can hold."""

import re
import zlib
from collections.abc import Iterable

from knowledge.logs import topics, words
from knowledge.logs.frames import Frame

TOPIC = "%"
CVE = "#%cve"
GUIDE = "#%guide"
EXACT = ("=", "@")  # a whole message, and a frame

_ABBREVIATION = 4  # letters, at most
_ANCHOR = 5  # letters, since a pattern may spell only the start of a word
_UNINDEXABLE = re.compile(r"[^\w./$<>-]")  # FTS5 would split a term there


def fingerprint(message: str) -> str:
    """The term under which a whole message is found, however common each of its words."""
    return f"={zlib.crc32(message.encode()):x}"


def frame_terms(frame: Frame) -> list[str]:
    return ["@" + _UNINDEXABLE.sub("_", name) for name in (frame.function, frame.file) if name]


def name_term(name: str) -> str:
    """Of an alert or risk. Only its own runbook or entry has it, not the reports that mention it."""
    return f"#{name}"


def stream_term(minor: int) -> str:
    """Of an OpenShift 4 stream that a report was seen or fixed in."""
    return f"#4.{minor}"


def anchor_term(word: str) -> str:
    """Of a word that a paste must have to hold one of a guide's messages."""
    return f"${word[:_ANCHOR]}"


def topic_terms(found: Iterable[str]) -> set[str]:
    return {TOPIC + topic.lower().replace(" ", "-") for topic in found}


def topic_words(found: Iterable[str]) -> set[str]:
    """The words that a topic's term stands for. A product that implies it, such as `haproxy`, tells more."""
    spellings = ((topic, spelling) for topic in found for spelling in topics.spellings_of(topic))
    own = (spelling for topic, spelling in spellings if spelling == topic or len(spelling) <= _ABBREVIATION)
    return words.terms(" ".join(own))
