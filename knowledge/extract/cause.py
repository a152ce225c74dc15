"""Finds the cause that a thread settled on.

Every sentence is weighed by how plainly it explains the fault. Theories that a later comment takes back are
dropped, and the best sentence is quoted with the rest of its explanation, if it is good enough.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from knowledge.extract.cues import begins, has, lower, topic_words
from knowledge.extract.explanations import Signs, signs_in, weight
from knowledge.extract.pieces import Piece, Post, Section, cited_comments, quote
from knowledge.extract.retractions import affirmed, denial_in, denied_words
from knowledge.facts import Quote

_ENOUGH = 2.8  # lower gives more causes, and more wrong ones
_ALLOWANCE = 0.8  # for a later diagnosis that would replace an earlier claim
_A_THEORY = 1.5  # enough to be what a retraction means
_MOST_CLAIMS = 400
_MOST_FROM_A_NEIGHBOUR = 4
_LONGEST_QUOTE = 700
_LONGEST_ANNOUNCEMENT = 70
_HEADINGS = {Section.CAUSE: "cause-heading", Section.FAULT: "fault-heading"}
_SILENT = (Section.REPRODUCTION, Section.EXPECTED, Section.PATCH, Section.FAILED, Section.BOILERPLATE)


@dataclass(slots=True, eq=False)
class _Claim:
    post: Post
    sentences: list[Piece]  # of the whole post
    at: int
    signs: Signs

    @property
    def sentence(self) -> Piece:
        return self.sentences[self.at]

    @property
    def place(self) -> tuple[int, int]:
        return id(self.post), self.sentence.paragraph

    @property
    def weight(self) -> float:
        return weight(self.signs)


def find_cause(posts: list[Post], title: str, openshift: bool) -> Quote | None:
    claims = _standing_claims(posts, title)
    if openshift:
        for claim in claims:
            claim.signs["diagnosis"] = _is_diagnosis(claim)
    best = _settled(claims)
    if best is None:
        return None
    text = " […] ".join(quote(passage) for passage in _passages(best, claims))
    announcement = filter(_announces, best.sentences[max(0, best.at - 1) : best.at])
    hedged = any(has("cause/hedges", piece.lowered) for piece in (best.sentence, *announcement))
    return Quote(text, best.post.source, hedged)


def _is_diagnosis(claim: _Claim) -> bool:
    text = claim.sentence.lowered
    plain = not any(claim.signs[name] for name in ("narration", "unrelated", "guesses"))
    others = (
        "cause/reports",
        "cause/asides",
        "remedy/named",
        "remedy/proven",
        "remedy/advised",
        "remedy/failures",
    )
    return plain and bool(claim.post.number) and not any(has(name, text) for name in others)


def _settled(claims: list[_Claim]) -> _Claim | None:
    """The weightiest claim, unless a later comment is surer than its hedge, or looks at the fault afresh."""
    ranked = sorted(claims, key=lambda claim: -claim.weight)
    if not ranked or ranked[0].weight < _ENOUGH:
        return None
    best = ranked[0]
    for later in ranked:
        is_rival = later.weight >= _ENOUGH - (_ALLOWANCE if later.signs.get("diagnosis") else 0)
        if is_rival and later.post.number > best.post.number and not later.signs["hedges"]:
            so_far = (sentence.lowered for sentence in later.post.sentences[: later.at + 1])
            if best.signs["hedges"] or any(has("cause/turns", text) for text in so_far):
                return later
    return best


def _standing_claims(posts: list[Post], title: str) -> list[_Claim]:
    claims: list[_Claim] = []
    topic = topic_words(lower(title))
    for post in posts:
        sentences = [piece for piece in post.sentences if piece.section not in _SILENT]
        denials: list[int] = []
        for at, sentence in enumerate(sentences):
            if post.number and denial_in(sentence):
                surviving = _surviving(claims, sentence.lowered, topic)
                if len(surviving) < len(claims) or has("cause/turns", sentence.lowered):
                    denials.append(at)
                _silence([claim for claim in claims if claim not in surviving])
                claims, sentences[at] = surviving, affirmed(sentence)
            previous = sentences[at - 1].lowered if at else ""
            if signs := signs_in(sentences[at], previous, topic, _lead(sentences, at, denials[-1:])):
                claims.append(_Claim(post, sentences, at, signs))
                claims = claims[-_MOST_CLAIMS:]
    settings = [_setting(claims, position) for position in range(len(claims))]
    for claim, setting in zip(claims, settings, strict=True):
        claim.signs |= setting
    return claims


def _silence(refuted: list[_Claim]) -> None:
    """Keeps refuted sentences from being quoted as the context of others."""
    for claim in refuted:
        claim.sentences[claim.at] = replace(claim.sentence, text="", lowered="")


def _setting(claims: list[_Claim], position: int) -> Signs:
    """An explanation runs over several sentences, so each gains from its neighbours."""
    claim = claims[position]
    neighbours = (
        near
        for near in claims[max(0, position - 1) : position + 3]
        if near.place == claim.place and near.at - claim.at in (-1, 1, 2)
    )
    opens_report = not claim.post.number and not claim.at and claim.sentence.section not in _HEADINGS
    return {
        "opening": opens_report and not (claim.signs["stated"] or claim.signs["linked"]),
        "neighbours": sum(min(max(near.weight, 0), _MOST_FROM_A_NEIGHBOUR) for near in neighbours),
        "late": min(max(claim.post.number - 4, 0), 8),
        "rivals": min(len(claims) - 1, 20),
    }


def _lead(sentences: list[Piece], at: int, denials: list[int]) -> Signs:
    sentence, previous = sentences[at], sentences[at - 1] if at else None
    if sentence.section in _HEADINGS and (previous is None or previous.section is not sentence.section):
        return {_HEADINGS[sentence.section]: 1}
    if (": " in sentence.text and has("cause/prefaces", sentence.lowered)) or (
        previous and _announces(previous) and not _announces(sentence)
    ):
        return {"announced": 1}
    if since_denial := [at - denial for denial in denials if 0 <= at - denial < 4]:
        return {"announced": 1 if since_denial[-1] < 2 else 0.5}
    return {}


def _announces(sentence: Piece) -> bool:
    short = len(sentence.text) < _LONGEST_ANNOUNCEMENT or sentence.text.endswith(":")
    return short and has("cause/announced", sentence.lowered) and not has("cause/unrelated", sentence.lowered)


def _surviving(claims: list[_Claim], denial: str, topic: set[str]) -> list[_Claim]:
    """Drops the theory that a denial is about: by its comment's number, its words, or as the last one."""
    retracts = has("cause/retractions", denial)
    named = [claim for claim in claims if retracts and claim.post.number in cited_comments(denial)]
    subject = denied_words(denial) - topic
    named = named or [claim for claim in claims if subject & topic_words(claim.sentence.lowered)]
    if not named and retracts:
        named = [claim for claim in claims if claim.weight >= _A_THEORY][-1:]
    refuted = {claim.place for claim in named}
    return [claim for claim in claims if claim.place not in refuted]


def _passages(best: _Claim, claims: list[_Claim]) -> list[list[Piece]]:
    """The best sentence in its context, and while there is room, other good ones of the same post."""
    sentences = best.sentences
    others = (claim for claim in claims if claim.post is best.post and claim.weight >= _ENOUGH - 1)
    wanted = [
        best.at,
        *_context(best),
        *(c.at for c in sorted(others, key=lambda c: -c.weight) if not _is_aside(c.sentence)),
    ]
    chosen, room = set(), _LONGEST_QUOTE
    for at in dict.fromkeys(wanted):
        if at == best.at or len(sentences[at].text) <= room:
            chosen.add(at)
            room -= len(sentences[at].text) + 1
    runs = groupby(enumerate(sorted(chosen)), key=lambda pair: pair[1] - pair[0])
    return [[sentences[at] for _, at in run] for _, run in runs]


def _context(claim: _Claim) -> Iterator[int]:
    """The sentences that lead up to the claim, and those that carry it on."""
    sentences, start, end = claim.sentences, claim.at, claim.at + 1
    while start and claim.at - start < 2 and _leads_up_to(sentences[start - 1], sentences[start]):
        start -= 1
        yield start
    while end < min(len(sentences), claim.at + 4) and _carries_on(sentences[end], sentences[end - 1]):
        yield end
        end += 1


def _leads_up_to(earlier: Piece, sentence: Piece) -> bool:
    if earlier.section is not sentence.section or _is_aside(earlier) or _announces(earlier):
        return False
    if begins("text/back-references", sentence.lowered):
        return earlier.text.count(" ") > 2
    return earlier.paragraph == sentence.paragraph and weight(signs_in(earlier, "", set(), {})) > 1


def _carries_on(piece: Piece, previous: Piece) -> bool:
    together = piece.paragraph == previous.paragraph or previous.text.endswith(":")
    return together and not _is_aside(piece) and not has("remedy/named", piece.lowered)


def _is_aside(piece: Piece) -> bool:
    asides = ("cause/unrelated", "cause/asides", "cause/guesses", "remedy/relapses")
    return not piece.text or piece.is_question or any(has(name, piece.lowered) for name in asides)
