"""Recognises a theory being taken back, and tells which one."""

import re

from knowledge.extract.cues import cues, has, lower, topic_words
from knowledge.extract.segments import Segment
from knowledge.text import wordlists

_CLAUSE_BREAK = re.compile(r"[,;:] (?!since |because )(?:but |and )?| [-–—]++ | but ")


def denial_in(sentence: Segment) -> re.Match[str] | None:
    if sentence.is_question:
        return None
    return cues("cause/retractions").search(sentence.lowered) or cues("cause/denials").search(
        sentence.lowered
    )


def affirmed(sentence: Segment) -> Segment:
    """What is left of a sentence without its denials: "It is not DNS, the kubelet drops the lease"."""
    while denial := denial_in(sentence):
        clause = _CLAUSE_BREAK.search(sentence.text, denial.end() - 1)
        rest = sentence.text[clause.end() :] if clause else ""
        head = sentence.text[: denial.start()]
        if head.endswith((", ", ", and ", "; ")) and has("cause/stated", lower(head)):
            rest = head.removesuffix("and ").rstrip(",; ")  # "The cause is the lease, not related to DNS"
        sentence = Segment(sentence.form, rest, lower(rest), sentence.section, sentence.paragraph)
    return sentence


def denied_words(denial: str) -> set[str]:
    """The words of the clauses that deny something, less the denial's own and those for any fault."""
    clauses = [
        c for c in _CLAUSE_BREAK.split(denial) if has("cause/denials", f"{c}.") or has("cause/retractions", c)
    ]
    named = topic_words(cues("cause/outcomes").sub("", " ".join(clauses)))
    return named - topic_words(" ".join(wordlists.entries("extract/cause/denial-words")))
