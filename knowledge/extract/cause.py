"""Finds the cause that a thread settled on.

Every sentence is weighed by how plainly it explains the fault. Theories that a later comment takes back are
dropped, and the best sentence is quoted with the rest of its explanation, if it is good enough.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from knowledge.extract.cues import begins, has, lower, topic_words
from knowledge.extract.explanations import Signs, signs_in, weight
from knowledge.extract.pieces import Piece, Post, Section, cited_comments, quote
from knowledge.extract.retractions import affirmed, denial_in, denied_words
from knowledge.facts import Quote

_ENOUGH = 3.3
_MOST_FROM_A_NEIGHBOUR = 4
_LONGEST_QUOTE = 700
_LONGEST_ANNOUNCEMENT = 70
_HEADINGS = {Section.CAUSE: "cause-heading", Section.FAULT: "fault-heading"}
_SILENT = (Section.REPRODUCTION, Section.EXPECTED, Section.PATCH, Section.FAILED, Section.BOILERPLATE)


@dataclass(slots=True)
class _Claim:
    post: Post
    sentences: list[Piece]  # of the whole post
    at: int
    signs: Signs

    @property
    def sentence(self) -> Piece:
        return self.sentences[self.at]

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
    text = " […] ".join(quote(passage).removeprefix("- ") for passage in _passages(best, claims))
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
    """The weightiest claim, unless it is hedged and a later comment is sure of its own."""
    good = sorted((claim for claim in claims if claim.weight >= _ENOUGH), key=lambda claim: -claim.weight)
    if good and good[0].signs["hedges"]:
        sure = (c for c in good if c.post.number > good[0].post.number and not c.signs["hedges"])
        return next(sure, good[0])
    return good[0] if good else None


def _standing_claims(posts: list[Post], title: str) -> list[_Claim]:
    claims: list[_Claim] = []
    topic = topic_words(lower(title))
    for post in posts:
        sentences = [piece for piece in post.sentences if piece.section not in _SILENT]
        denials = []
        for at, sentence in enumerate(sentences):
            if post.number and denial_in(sentence):
                surviving = _surviving(claims, sentence.lowered, topic)
                denials += (
                    [at] if len(surviving) < len(claims) or has("cause/retractions", sentence.lowered) else []
                )
                claims, sentences[at] = surviving, affirmed(sentence)
        signs = [
            signs_in(sentence, topic, _lead(sentences, at, denials)) for at, sentence in enumerate(sentences)
        ]
        late = min(max(post.number - 4, 0), 8)
        claims += [
            _Claim(post, sentences, at, own | {"neighbours": _support(sentences, signs, at), "late": late})
            for at, own in enumerate(signs)
            if own
        ]
    for claim in claims:
        claim.signs["rivals"] = min(len(claims) - 1, 20)
    return claims


def _lead(sentences: list[Piece], at: int, denials: list[int]) -> Signs:
    sentence, previous = sentences[at], sentences[at - 1] if at else None
    if sentence.section in _HEADINGS and (previous is None or previous.section is not sentence.section):
        return {_HEADINGS[sentence.section]: 1}
    if has("cause/prefaces", sentence.lowered) or (
        previous and _announces(previous) and not _announces(sentence)
    ):
        return {"announced": 1}
    if since_denial := [at - denial for denial in denials if 0 <= at - denial < 4]:
        return {"announced": 1 if since_denial[-1] < 2 else 0.5}
    return {"after-finding": 1} if previous and has("cause/findings", previous.lowered) else {}


def _announces(sentence: Piece) -> bool:
    short = len(sentence.text) < _LONGEST_ANNOUNCEMENT or sentence.text.endswith(":")
    return short and has("cause/announced", sentence.lowered) and not has("cause/unrelated", sentence.lowered)


def _support(sentences: list[Piece], signs: list[Signs], at: int) -> float:
    """An explanation runs over several sentences, so each gains from its neighbours."""
    near = (n for n in range(max(0, at - 1), min(len(signs), at + 3)) if n != at)
    weights = (weight(signs[n]) for n in near if sentences[n].paragraph == sentences[at].paragraph)
    return sum(min(max(each, 0), _MOST_FROM_A_NEIGHBOUR) for each in weights)


def _surviving(claims: list[_Claim], denial: str, topic: set[str]) -> list[_Claim]:
    """Drops the theory that a denial is about: by its comment's number, its words, or as the last one."""
    retracts = has("cause/retractions", denial)
    named = [claim for claim in claims if retracts and claim.post.number in cited_comments(denial)]
    subject = denied_words(denial) - topic
    named = named or [claim for claim in claims if subject & topic_words(claim.sentence.lowered)]
    if not named and retracts:
        named = [claim for claim in claims if claim.weight >= _ENOUGH - 1][-1:]
    refuted = {(id(claim.post), claim.sentence.paragraph) for claim in named}
    return [claim for claim in claims if (id(claim.post), claim.sentence.paragraph) not in refuted]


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
    return earlier.paragraph == sentence.paragraph and weight(signs_in(earlier, set(), {})) > 1


def _carries_on(piece: Piece, previous: Piece) -> bool:
    together = piece.paragraph == previous.paragraph or previous.text.endswith(":")
    return together and not _is_aside(piece) and not has("remedy/named", piece.lowered)


def _is_aside(piece: Piece) -> bool:
    asides = ("cause/unrelated", "cause/asides", "cause/guesses")
    return not piece.text or piece.is_question or any(has(name, piece.lowered) for name in asides)
