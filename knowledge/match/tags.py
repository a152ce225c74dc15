"""Index terms that are not words. Each begins with a symbol, which no word can hold."""

import re
import zlib
from collections.abc import Iterable

from knowledge.logs import topics, words
from knowledge.logs.frames import Frame
from knowledge.model.records import Kind

TOPIC = "%"
CVE = "#%cve"
GUIDE = "#%guide"
PROCEDURE = "#%procedure"
OF_KIND = {Kind.CVE: CVE, Kind.GUIDE: GUIDE}

_ABBREVIATION = 4  # letters, at most
_ANCHOR = 5  # letters
_UNINDEXABLE = re.compile(r"[^\w./$<>-]")  # FTS5 would split a term there


def fingerprint(message: str) -> str:
    """Returns the term for a whole message, which finds it however common each of its words is."""
    return f"={zlib.crc32(message.encode()):x}"


def frame_terms(frame: Frame) -> list[str]:
    return ["@" + _UNINDEXABLE.sub("_", name) for name in (frame.function, frame.file) if name]


def name_term(name: str) -> str:
    """Returns the term for an alert's or a risk's name. Reports that only mention it do not have it."""
    return f"#{name}"


def stream_term(minor: int) -> str:
    """Returns the term for an OpenShift 4 stream that a report was seen or fixed in."""
    return f"#4.{minor}"


def anchor_term(word: str) -> str:
    """Returns the term for a word that a paste must have to fit one of a guide's messages."""
    return f"${word}"


def prefix_anchor_term(word: str) -> str:
    """Returns the same for a pattern, which may spell only the start of a word."""
    return anchor_term(word[:_ANCHOR])


def topic_terms(found: Iterable[str]) -> set[str]:
    return {TOPIC + topic.lower().replace(" ", "-") for topic in found}


def topic_words(found: Iterable[str]) -> set[str]:
    """Returns the words that topics' terms replace: their names and abbreviations, but not `haproxy`."""
    spellings = ((topic, spelling) for topic in found for spelling in topics.spellings_of(topic))
    own = (spelling for topic, spelling in spellings if spelling == topic or len(spelling) <= _ABBREVIATION)
    return words.terms(" ".join(own))
