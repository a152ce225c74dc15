"""Recognises one release note in another stream's notes, where it has another id and nearly the same text."""

import re
import zlib

from rapidfuzz.distance import Indel

from knowledge.records import Report

_WORD = re.compile(r"[a-z][a-z0-9]*")


def twin_marks(note: Report) -> list[int]:
    words = _words(note)
    phrases = {zlib.crc32(" ".join(words[at : at + 4]).encode()) for at in range(len(words) - 3)}
    return sorted(phrases)[:8]


def are_twins(one: Report, other: Report) -> bool:
    return len(_words(one)) > 9 and Indel.normalized_similarity(_words(one), _words(other)) >= 0.95


def _words(note: Report) -> list[str]:
    return _WORD.findall(note.doc_text.lower())
