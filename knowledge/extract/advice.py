"""Finds the passages of one post that say what to do, each with how well founded it is."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile

from knowledge.extract.cues import begins, has, lower, topic_words
from knowledge.extract.pieces import Form, Piece, Post, Section, quote
from knowledge.logs.lines import LineKind, classify
from knowledge.model.facts import Step

_LONGEST_STEP = 1400
_LONGEST_SNIPPET = 900
_AFTERTHOUGHT = re.compile(r", (?:so|but) ")
_SPECIFIC = re.compile(r"\b(?:try|your|sudo)\b|\w=\w")
_SILENT = (Section.EXPECTED, Section.BOILERPLATE, Section.FAILED, Section.PATCH)
_ADVISING = (Section.WORKAROUND, Section.SOLUTION)
_RUNNABLE = (Form.COMMAND, Form.BLOCK)
_LOGGED = (LineKind.ERROR, LineKind.LOG, LineKind.FRAME)


class Standing(IntEnum):
    NONE = 0
    PROPOSED = 1  # "can you try ...?"
    ADVISED = 2
    PROVEN = 3  # someone says that it helped
    NAMED = 4  # it is called a workaround


@dataclass(slots=True)
class Advice:
    post: Post
    pieces: list[Piece]
    standing: Standing
    untried: bool
    is_cut: bool  # the post goes on with more of it

    @property
    def step(self) -> Step:
        text = quote(self.pieces) + ("\n[…]" if self.is_cut else "")
        return Step(text, self.post.source, self.untried)

    @property
    def words(self) -> set[str]:
        return topic_words(lower(" ".join(piece.text for piece in self.pieces)))


def advice_in(post: Post, openshift: bool) -> list[Advice]:
    pieces, found, done = post.pieces, [], 0
    for at in range(len(pieces)):
        if at < done or not (standing := _standing(post, at, openshift)):
            continue
        start, done = _start(pieces, at, done), _end(pieces, at)
        passage = pieces[start:done]
        for_users = openshift or _is_for_users(passage, standing)
        if for_users and _says_what_to_do(passage) and not _failed(passage, pieces[done : done + 2]):
            untried = any(
                has("remedy/untried", near.lowered) for near in pieces[max(0, start - 1) : done + 1]
            )
            is_cut = done < len(pieces) and _carries_on(pieces[at], passage[-1], pieces[done])
            found.append(Advice(post, passage, standing, untried, is_cut))
    return found


def _standing(post: Post, at: int, openshift: bool) -> Standing:
    piece = post.pieces[at]
    text = piece.lowered
    if piece.section in _SILENT:
        return Standing.NONE
    opens = at == 0 or post.pieces[at - 1].section is not piece.section
    headed = opens and piece.section is Section.WORKAROUND
    standing = Standing.NAMED if headed else _cued(post, at, openshift)
    if not standing or has("remedy/absent", text) or has("remedy/warnings", text):
        return Standing.NONE
    if piece.is_question and standing is not Standing.PROPOSED:
        return Standing.NONE
    advice = _AFTERTHOUGHT.split(text)[0] if standing >= Standing.PROVEN else text
    return standing if headed or not has("remedy/unrelated", advice) else Standing.NONE


def _cued(post: Post, at: int, openshift: bool) -> Standing:
    piece = post.pieces[at]
    text = piece.lowered
    if has("remedy/named", text):
        return Standing.NAMED
    if piece.section is Section.REPRODUCTION or not (text or (openshift and piece.form in _RUNNABLE)):
        return Standing.NONE
    if (has("remedy/cures", text) and has("remedy/doings", text)) or _tells_success(post.pieces, at):
        return Standing.PROVEN
    if piece.section in _ADVISING and has("remedy/acts", text):
        return Standing.ADVISED
    if not post.number or piece.bullet[:1].isdigit():  # steps with no word on their purpose are a test's
        return Standing.NONE
    if has("remedy/proposed", text):
        return Standing.PROPOSED
    is_order = _has_command(post.pieces, at) or (openshift and has("remedy/orders", text))
    around = (near for near in post.pieces[max(0, at - 1) : at + 4] if near.section is piece.section)
    if is_order and not any(has("remedy/experiments", near.lowered) for near in around):
        return Standing.ADVISED
    return Standing.ADVISED if has("remedy/advised", text) else Standing.NONE


def _tells_success(pieces: list[Piece], at: int) -> bool:
    """As in "We deleted the lease. The operator recovered"."""
    text, before = pieces[at].lowered, pieces[at - 1]
    if not at or before.form is Form.OUTPUT:
        return False
    if not (has("remedy/recoveries", text) or has("remedy/confirmations", text)):
        return False
    if before.form in _RUNNABLE:
        return has("remedy/changes", lower(before.text))
    is_next = before.paragraph == pieces[at].paragraph
    return is_next and has("remedy/done", before.lowered) and not has("remedy/unrelated", before.lowered)


def _has_command(pieces: list[Piece], at: int) -> bool:
    """Whether a piece is, holds or introduces a command that changes a cluster."""
    introduced = takewhile(lambda piece: piece.form in _RUNNABLE or piece.bullet, pieces[at + 1 : at + 6])
    return any(
        _is_snippet(piece) and has("remedy/changes", lower(piece.text)) for piece in (pieces[at], *introduced)
    )


def _start(pieces: list[Piece], at: int, limit: int) -> int:
    """A sentence such as "That fixed it" needs the action or the commands before it."""
    text = pieces[at].lowered
    if not begins("text/back-references", text) and has("remedy/attempts", text):
        return at
    if not (begins("text/back-references", text) or _tells_success(pieces, at)):
        return at
    start = at
    while start > limit and pieces[start - 1].form in _RUNNABLE and _is_snippet(pieces[start - 1]):
        start -= 1
    before = pieces[start - 1].lowered if start > limit else ""
    belongs = has("remedy/acts", before) and (start == at or not before.endswith("."))
    is_bad = has("remedy/failures", before) or has("remedy/warnings", before)
    return start - 1 if belongs and not is_bad else start


def _end(pieces: list[Piece], at: int) -> int:
    end, length = at + 1, len(pieces[at].text)
    while end < len(pieces) and _carries_on(pieces[at], pieces[end - 1], pieces[end]):
        length += len(pieces[end].text)
        if length > _LONGEST_STEP:
            break
        end += 1
    return end


def _carries_on(lead: Piece, previous: Piece, piece: Piece) -> bool:
    text, announced = piece.lowered, previous.text.endswith(":")
    if piece.section is not lead.section and not (announced and piece.section is Section.REPRODUCTION):
        return False
    if not piece.is_sentence:
        return _is_snippet(piece) and (piece.form is not Form.OUTPUT or announced)
    if piece.is_question or has("remedy/failures", text) or has("cause/asides", text):
        return False
    is_sequel = begins("remedy/sequels", text)
    if has("remedy/warnings", text) and not is_sequel:
        return False
    if announced or (piece.bullet and (not lead.bullet or lead.section is Section.WORKAROUND)):
        return True
    after_list = bool(previous.bullet) and is_sequel
    if (piece.paragraph != previous.paragraph and previous.is_sentence and not after_list) or has(
        "remedy/unrelated", text
    ):
        return False
    return is_sequel or lead.section is Section.WORKAROUND or has("remedy/untried", text)


def _is_snippet(piece: Piece) -> bool:
    """Something to run or to write in a file, as opposed to a log."""
    if piece.form in (Form.COMMAND, Form.SENTENCE):
        return True
    return 0 < len(piece.text) <= _LONGEST_SNIPPET and classify(piece.text.partition("\n")[0]) not in _LOGGED


def _says_what_to_do(passage: list[Piece]) -> bool:
    """Not so "There is a workaround", nor one whose details were lost."""
    if any(not piece.is_sentence or "`" in piece.text for piece in passage):
        return True
    text = " ".join(piece.lowered for piece in passage)
    tellings = ("remedy/acts", "remedy/orders", "remedy/done", "remedy/spelled-out")
    return not text.endswith(":") and any(has(name, text) for name in tellings)


def _is_for_users(passage: list[Piece], standing: Standing) -> bool:
    """Other products' threads are mostly about the code, so the less founded advice is, the more it needs."""
    said = " ".join(piece.lowered for piece in passage)
    if passage[0].section is Section.WORKAROUND:
        return True
    if standing is Standing.NAMED and "around" in said:
        return not has("remedy/code-talk", passage[0].lowered)
    whole = lower(" ".join(piece.text for piece in passage))
    if standing is Standing.ADVISED and not (said and _SPECIFIC.search(whole)):
        return False
    return has("remedy/operations", whole) and not has("remedy/code-talk", said)


def _failed(passage: list[Piece], rest: list[Piece]) -> bool:
    """The next sentence judges the passage, unless it names an attempt of its own."""
    verdict = next((piece.lowered for piece in rest if piece.is_sentence), "")
    if has("remedy/failures", verdict) and not has("remedy/attempts", verdict):
        return True
    return any(has("remedy/failures", piece.lowered) for piece in passage)
