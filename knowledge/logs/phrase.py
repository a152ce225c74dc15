"""Reduces an error to a phrase that can be searched for elsewhere, without names, addresses or secrets."""

import re
from itertools import pairwise

from knowledge.logs import words
from knowledge.logs.lines import logged_lines
from knowledge.logs.symptoms import has_symptom
from knowledge.text import wordlists
from knowledge.text.redact import MASK

_MOST_WORDS = 12
_FEWEST_WORDS = 2  # besides stop words

# A quoted sentence is part of the message. A quoted word is a name.
_NAME_IN_QUOTES = re.compile(r"""\\?["'`]([^\s"'`]{1,300}?)\\?["'`](?!\w)|<([^\s<>]{1,300})>""")
_CLAUSE_END = re.compile(r"[:;,.]\s")
# Whatever has a digit, dot, slash, hyphen or the like inside may be an address or a name.
_PLAIN_WORD = re.compile(
    r"[A-Za-z]+(?:n't)?|x509|i/o|s3|(?:kube|openshift|read|non|re|un)(?:-[a-z]+)+|[45]\d\d"
)
_CLASS_PATH = re.compile(r"\b(?:[a-z]\w*\.)+(?=[A-Z]\w*(?:Exception|Error)\b)")
_LEADING_TO_A_NAME = frozenset({"in", "on", "at", "for", "from", "to", "of", "with", "by", "as", "the"})
_PUNCTUATION = "\"'`\\()[]{}:;,.!?"


def search_phrase(error: str) -> str:
    """The last clauses of a redacted error line, in plain words alone.

    Empty if a person wrote the line, or if too little is left.
    """
    message = " ".join(line.message for line in logged_lines(error)).replace(MASK, " ")
    names = _names(message)
    phrase: list[str] = []
    for clause in reversed(_CLAUSE_END.split(_CLASS_PATH.sub("", message))):
        pieces = (piece.strip(_PUNCTUATION) for piece in clause.split())
        kept = [word for word in pieces if _PLAIN_WORD.fullmatch(word) and word.lower() not in names]
        while kept and kept[-1].lower() in _LEADING_TO_A_NAME | wordlists.words("logs/named-kinds"):
            kept.pop()
        if len(phrase) + len(kept) > _MOST_WORDS and _is_enough(phrase):
            break
        phrase = kept[: _MOST_WORDS - len(phrase)] + phrase
    return " ".join(phrase) if _is_enough(phrase) else ""


def _names(message: str) -> set[str]:
    """The words that the message uses as names: in quotes, or after a word such as "namespace"."""
    quoted = {word for found in _NAME_IN_QUOTES.findall(message) for word in found}
    kinds = wordlists.words("logs/named-kinds")
    pieces = [piece.strip(_PUNCTUATION) for piece in message.split()]
    following = {
        word
        for kind, word in pairwise(pieces)
        if kind.lower().removesuffix("s") in kinds or kind.lower() in kinds
        if not (words.is_filler(words.stem(word.lower())) or word.lower() in kinds or has_symptom(word))
    }
    return {name.lower() for name in quoted | following}


def _is_enough(phrase: list[str]) -> bool:
    return sum(not words.is_filler(token) for token in words.tokens(" ".join(phrase))) >= _FEWEST_WORDS
