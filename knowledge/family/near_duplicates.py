"""Recognises a release note in another stream's notes, where it has another id and has been reworded.

Likeness alone cannot tell a backport from another bug written to the same template: in the published notes,
backports can share half their words, and two bugs all but one. What differs is the kind of change. An editor
swaps plain words, or adds a few. A template has one subject where the other note has another.
"""

import re
import zlib
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache

from rapidfuzz.distance import OSA, Indel

from knowledge.logs.topics import platforms
from knowledge.logs.words import stem
from knowledge.model.records import Report
from knowledge.text import wordlists
from knowledge.text.similarity import LONGEST_TEXT, VARIES_BY_STREAM
from knowledge.versions.version import Version, stream_of

_TELLS_OF_THE_FIX = re.compile(r"\b(?:With|In) this (?:update|release|fix)\b")
_WORD = re.compile(r"\d{1,9}(?:\.\d{1,9}){1,4}|[^\W_]+")

_FEWEST_SUBJECT_WORDS = 3  # "An issue caused the Operator to crash" could be any bug
_LEAST_LIKENESS_OF_ALL_WORDS = 0.5
_LEAST_LIKENESS_OF_SUBJECT_WORDS = 0.7
_LEAST_LIKENESS_OF_ONE_FAULT = 0.85
_FEWEST_WORDS_OF_A_WHOLE_FAULT = 8
_SHORTEST_WORD_WITH_A_TYPO = 7
_ENDING = re.compile(r"(?<=[a-z]{4})(?:al|abl|ion|enc|anc|er|ic)$")  # that `stem` leaves on
_HASHES = 20
HASHES_IN_COMMON = 2  # of two notes that are worth comparing

_stem = lru_cache(maxsize=16_384)(stem)


def phrase_hashes(note: Report) -> list[int]:
    """A sample of a note's phrases, chosen so that its near-duplicates are likely to share some."""
    words = _subject_words(_words(note.doc_text))
    if len(set(words)) < _FEWEST_SUBJECT_WORDS:
        return []
    phrases = [*zip(words, words[1:], words[2:], strict=False), sorted(set(words))]  # a short note has two
    return sorted({zlib.crc32(" ".join(phrase).encode()) for phrase in phrases})[:_HASHES]


def are_near_duplicates(one: Report, other: Report) -> bool:
    """The same whichever is given first."""
    ours, theirs = _words(one.doc_text), _words(other.doc_text)
    if Indel.normalized_similarity(ours, theirs) < _LEAST_LIKENESS_OF_ALL_WORDS:
        return False
    first, second = _subjects(ours, theirs)
    if min(len(set(first)), len(set(second))) < _FEWEST_SUBJECT_WORDS:
        return False
    if first == second:
        return True
    if one.kind == other.kind and _stream(one) == _stream(other):
        return False  # a backport goes to another stream, so these are siblings
    return (
        Indel.normalized_similarity(first, second) >= _LEAST_LIKENESS_OF_SUBJECT_WORDS
        and (not _swaps_a_subject(first, second) or _tell_the_same_fault(one, other))
        and not _on_other_platforms(one, other)
    )


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    """In lower case, with one name for each thing."""
    names, pattern = _other_names()
    text = VARIES_BY_STREAM.sub(" ", " ".join(text[:LONGEST_TEXT].lower().split()))
    return tuple(_WORD.findall(pattern.sub(lambda found: names[found[0]], text)))


def _subjects(ours: Sequence[str], theirs: Sequence[str]) -> list[list[str]]:
    """The subject words of both, in an order that does not depend on which is given first."""
    return sorted((_subject_words(_joined(ours, theirs)), _subject_words(_joined(theirs, ours))))


def _tell_the_same_fault(one: Report, other: Report) -> bool:
    """After one fault, told in full, the account of the fix may be reworded at will."""
    faults = (_TELLS_OF_THE_FIX.split(note.doc_text[:LONGEST_TEXT])[0] for note in (one, other))
    first, second = _subjects(*map(_words, faults))
    return (
        len(set(first) & set(second)) >= _FEWEST_WORDS_OF_A_WHOLE_FAULT
        and Indel.normalized_similarity(first, second) >= _LEAST_LIKENESS_OF_ONE_FAULT
        and not _swaps_a_subject(first, second)
    )


def _joined(words: Sequence[str], others: Sequence[str]) -> list[str]:
    """Writes `config map` as one word if the other note does."""
    compounds = set(map(_stem, others)) - set(map(_stem, words))
    joined, at = [], 0
    while at < len(words):
        length = next((each for each in (3, 2) if _stem("".join(words[at : at + each])) in compounds), 1)
        joined.append("".join(words[at : at + length]))
        at += length
    return joined


def _subject_words(words: Sequence[str]) -> list[str]:
    plain = _plain_words()
    return [word for word in map(_stem, words) if word not in plain]


@cache
def _other_names() -> tuple[dict[str, str], re.Pattern[str]]:
    names = {
        other: name for name, others in wordlists.table("family/other-names").items() for other in others
    }
    return names, re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")


@cache
def _plain_words() -> frozenset[str]:
    return frozenset(map(stem, wordlists.words("family/plain-words")))


def _swaps_a_subject(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether, at one place, each note has a word of its own: "image stream" here and "template" there."""
    for change, start, end, other_start, other_end in SequenceMatcher(
        None, first, second, False
    ).get_opcodes():
        ours, theirs = first[start:end], second[other_start:other_end]
        if change != "replace" or _spelled_alike(ours, theirs):
            continue
        if len(ours) == len(theirs) == 1 or (set(ours) - set(second) and set(theirs) - set(first)):
            return True
    return False


def _spelled_alike(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """A typo, a verb and its noun, or a name and its initials."""
    if _initials(ours) in theirs or _initials(theirs) in ours:
        return True
    shorter, longer = sorted((_ENDING.sub("", "".join(words)) for words in (ours, theirs)), key=len)
    may_differ = len(shorter) >= _SHORTEST_WORD_WITH_A_TYPO and (shorter + longer).isalpha()
    return OSA.distance(shorter, longer) <= may_differ


def _initials(words: Sequence[str]) -> str:
    return "".join(word[0] for word in words) if len(words) > 1 else ""


def _on_other_platforms(one: Report, other: Report) -> bool:
    ours, theirs = set(platforms(one.doc_text)), set(platforms(other.doc_text))
    return bool(ours - theirs and theirs - ours)


def _stream(note: Report) -> Version | None:
    named = [*(fix.version for fix in note.stated.fixes), *(seen.version for seen in note.stated.seen)]
    return stream_of(next(filter(None, named), None))
