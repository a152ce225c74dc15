"""Finds the cause that a thread settled on.

Every sentence is weighed by how plainly it explains the fault. Theories that a later comment takes back are
dropped, and the best sentence is quoted with the rest of its explanation, if it is good enough.
"""

import re
from dataclasses import dataclass
from itertools import takewhile

from knowledge import wordlists
from knowledge.extract.cues import begins, count, cues, has, lower, topic_words
from knowledge.extract.pieces import Piece, Post, Section, quote
from knowledge.facts import Quote

_STATED = 4.0
_LINKED = 2.0
_INTRODUCED = 2.5  # by a heading, an announcement or a retraction just before
_DEFECT = 0.7
_SIGN = 0.5  # a finding, an outcome, a name from the code
_HEDGE = 0.5
_GUESS = 2.0
_NEIGHBOURS = 0.25
_ENOUGH = 3.6
_LONGEST_QUOTE = 620

_SILENT = frozenset(Section) - {
    Section.NONE,
    Section.PROBLEM,
    Section.FAULT,
    Section.CAUSE,
    Section.ACTUAL,
    Section.OTHER,
    Section.AUDIENCE,
    Section.IMPACT,
    Section.REGRESSION,
    Section.WORKAROUND,
    Section.VERSION,
    Section.FREQUENCY,
}
_CODE_NAME = re.compile(r"[a-z][A-Z]|\w\(\)|[a-z]_[a-z]|`")
_CLAUSE_BREAK = re.compile(r"[,;:] (?:but |and )?| [-–—]++ | but ")
_COMMENT_NUMBER = re.compile(r"comment #?(\d{1,5})")


@dataclass(slots=True)
class _Claim:
    post: Post
    sentences: list[Piece]  # of the whole post
    at: int
    weight: float

    @property
    def sentence(self) -> Piece:
        return self.sentences[self.at]


def find_cause(posts: list[Post], title: str) -> Quote | None:
    claims: list[_Claim] = []
    for post in posts:
        sentences = [piece for piece in post.sentences if piece.section not in _SILENT]
        weights = []
        lead = 0.0
        for at, sentence in enumerate(sentences):
            if post.number and (denial := _denial(sentence)):
                claims = _surviving(claims, sentence.lowered, title)
                sentences[at], lead = _after(sentence, denial), _INTRODUCED
            opens = at == 0 or sentences[at - 1].section is not sentence.section
            weights.append(_weight(sentences[at], lead, opens))
            if sentences[at].text:
                lead = _INTRODUCED if _announces(sentence) else lead / 2 if not weights[-1] else 0
        claims += _claims(post, sentences, weights)
    best = max(claims, key=lambda claim: claim.weight, default=None)
    if best is None or best.weight < _ENOUGH:
        return None
    passage = _passage(best)
    lead_in = [piece for piece in best.sentences[max(0, best.at - 1) : best.at] if _announces(piece)]
    hedged = any(has("cause/hedges", piece.lowered) for piece in (best.sentence, passage[0], *lead_in))
    return Quote(quote(passage).removeprefix("- "), best.post.source, hedged)


def _announces(sentence: Piece) -> bool:
    return len(sentence.text) < 90 and has("cause/announced", sentence.lowered) and not _is_aside(sentence)


def _weight(sentence: Piece, lead: float, opens_section: bool) -> float:
    text = sentence.lowered
    if text.count(" ") < 3:
        return 0
    if opens_section:
        lead += {Section.CAUSE: _STATED + _INTRODUCED, Section.FAULT: _LINKED}.get(sentence.section, 0)
    link = _STATED if has("cause/stated", text) else _LINKED if has("cause/linked", text) else 0
    if link and has("cause/symptom-only", text):
        link = 0
    weight = link + lead + _DEFECT * min(count("cause/defects", text), 4)
    if not weight or sentence.is_question or (link < _STATED and _announces(sentence) and len(text) < 60):
        return 0
    if has("cause/unrelated", text) and (sentence.section is not Section.CAUSE or not opens_section):
        return 0
    signs = has("cause/findings", text) + has("cause/outcomes", text) + bool(_CODE_NAME.search(sentence.text))
    doubt = (_GUESS if has("cause/guesses", text) else _HEDGE) if has("cause/hedges", text) else 0
    return max(weight + _SIGN * signs - doubt, 0)


def _claims(post: Post, sentences: list[Piece], weights: list[float]) -> list[_Claim]:
    """An explanation runs over several sentences, so each gains from its neighbours."""
    claims = []
    for at, weight in enumerate(weights):
        if weight:
            near = range(max(0, at - 1), min(len(weights), at + 3))
            same = [n for n in near if n != at and sentences[n].paragraph == sentences[at].paragraph]
            support = sum(min(weights[n], _STATED) for n in same)
            claims.append(_Claim(post, sentences, at, weight + _NEIGHBOURS * support))
    return claims


def _denial(sentence: Piece) -> re.Match[str] | None:
    if sentence.is_question:
        return None
    return cues("cause/retractions").search(sentence.lowered) or cues("cause/denials").search(
        sentence.lowered
    )


def _after(sentence: Piece, denial: re.Match[str]) -> Piece:
    """What a sentence goes on to say: "It is not DNS, the kubelet drops the lease"."""
    clause = _CLAUSE_BREAK.search(sentence.text, denial.end() - 1)
    rest = sentence.text[clause.end() :] if clause else ""
    head = sentence.text[: denial.start()]
    if head.endswith((", ", ", and ", "; ")) and has("cause/stated", lower(head)):
        rest = head.removesuffix("and ").rstrip(",; ")  # "The cause is the lease, not the DNS"
    piece = Piece(sentence.form, rest, lower(rest), sentence.section, sentence.paragraph)
    return _after(piece, again) if clause and (again := _denial(piece)) else piece


def _surviving(claims: list[_Claim], denial: str, title: str) -> list[_Claim]:
    """Drops the theory that a denial is about: by its comment's number, its words, or as the last one."""
    retracts = has("cause/retractions", denial)
    if retracts and (numbers := _COMMENT_NUMBER.findall(denial)):
        cited = [claim for claim in claims if str(claim.post.number) in numbers]
        if cited:
            return [claim for claim in claims if claim.post is not cited[0].post]
    subject = _subject(denial) - topic_words(lower(title))
    named = [claim for claim in claims if subject & topic_words(claim.sentence.lowered)]
    if not named and retracts:
        named = [claim for claim in claims if claim.weight >= _LINKED][-1:]
    refuted = {(id(claim.post), claim.sentence.paragraph) for claim in named}
    return [claim for claim in claims if (id(claim.post), claim.sentence.paragraph) not in refuted]


def _subject(denial: str) -> set[str]:
    """The words of the clauses that deny something, less the denial's own and those for any fault."""
    clauses = [
        c for c in _CLAUSE_BREAK.split(denial) if has("cause/denials", f"{c}.") or has("cause/retractions", c)
    ]
    named = topic_words(cues("cause/outcomes").sub("", " ".join(clauses)))
    return named - topic_words(" ".join(wordlists.entries("extract/cause/denial-words")))


def _passage(claim: _Claim) -> list[Piece]:
    """The sentence, with the one that it leans on and those that carry it on."""
    sentences, start = claim.sentences, claim.at
    while start and claim.at - start < 2 and _leads_up_to(sentences[start - 1], sentences[start]):
        start -= 1
    passage = sentences[start : claim.at + 1]
    if sum(len(piece.text) for piece in passage) > _LONGEST_QUOTE:
        passage = [claim.sentence]
    room = _LONGEST_QUOTE - sum(len(piece.text) for piece in passage)
    for piece in takewhile(lambda piece: _carries_on(piece, passage[-1]), sentences[claim.at + 1 :]):
        room -= len(piece.text)
        if room < 0:
            break
        passage.append(piece)
    return passage


def _leads_up_to(earlier: Piece, sentence: Piece) -> bool:
    if earlier.paragraph != sentence.paragraph or _is_aside(earlier) or _announces(earlier):
        return False
    if has("cause/guesses", earlier.lowered) or earlier.text.count(" ") < 3:
        return False
    return begins("text/back-references", sentence.lowered) or (
        not has("cause/stated", sentence.lowered) and _weight(earlier, 0, False) > _DEFECT
    )


def _carries_on(piece: Piece, previous: Piece) -> bool:
    together = piece.paragraph == previous.paragraph or (previous.text.endswith(":") and bool(piece.bullet))
    return together and not _is_aside(piece) and not has("cause/guesses", piece.lowered)


def _is_aside(piece: Piece) -> bool:
    text = piece.lowered
    return (
        not text
        or piece.is_question
        or has("cause/unrelated", text)
        or has("cause/asides", text)
        or bool(_denial(piece))
    )
