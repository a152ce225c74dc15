"""Finds what a thread advises its reader to do, and leaves out what was tried in vain."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile

from knowledge.extract.cues import begins, cues, has, topic_words
from knowledge.extract.pieces import Form, Piece, Post, Section, quote
from knowledge.facts import Step
from knowledge.logs.lines import LineKind, classify

_MOST_STEPS = 3
_LONGEST_STEP = 1400
_LONGEST_SNIPPET = 900
_SILENT = (Section.EXPECTED, Section.BOILERPLATE, Section.FAILED, Section.PATCH)
_COMMENT_NUMBER = re.compile(r"comment #?(\d{1,5})")


class _Standing(IntEnum):
    NONE = 0
    PROPOSED = 1
    ADVISED = 2
    PROVEN = 3
    NAMED = 4


@dataclass(slots=True)
class _Remedy:
    post: Post
    pieces: list[Piece]
    standing: _Standing
    untried: bool

    @property
    def words(self) -> set[str]:
        return topic_words(" ".join(piece.text for piece in self.pieces).lower())


def find_steps(posts: list[Post]) -> tuple[Step, ...]:
    """The best-founded remedies, best first."""
    remedies: list[_Remedy] = []
    for post in posts:
        if remedies:
            remedies = _after_reply(remedies, post)
        remedies += _remedies(post)
    ranked = sorted(remedies, key=lambda remedy: (remedy.untried, -remedy.standing))
    proven = any(remedy.standing >= _Standing.PROVEN and not remedy.untried for remedy in ranked)
    kept: list[_Remedy] = []
    for remedy in ranked:
        good_enough = remedy.standing >= (_Standing.PROVEN if proven else _Standing.ADVISED)
        if good_enough and len(kept) < _MOST_STEPS and not any(_repeats(remedy, other) for other in kept):
            kept.append(remedy)
    return tuple(Step(quote(remedy.pieces), remedy.post.source, remedy.untried) for remedy in kept)


def _remedies(post: Post) -> list[_Remedy]:
    pieces, found, done = post.pieces, [], 0
    for at, piece in enumerate(pieces):
        if at < done or not (standing := _standing(post, at)):
            continue
        start, end = _start(pieces, at, done), _end(pieces, at)
        passage = pieces[start:end]
        done = end
        if _says_what_to_do(passage) and not _failed(passage, pieces[end : end + 1]):
            around = pieces[max(0, start - 1) : end + 1]
            untried = any(has("remedy/untried", near.lowered) for near in around)
            found.append(_Remedy(post, passage, standing, untried))
    return found


def _standing(post: Post, at: int) -> _Standing:
    piece = post.pieces[at]
    text = piece.lowered
    if piece.section in _SILENT:
        return _Standing.NONE
    headed = piece.section is Section.WORKAROUND and (
        at == 0 or post.pieces[at - 1].section is not piece.section
    )
    standing = _Standing.NAMED if headed else _cued(post, at) if text else _Standing.NONE
    if not standing or has("remedy/absent", text) or has("remedy/warnings", text):
        return _Standing.NONE
    if piece.is_question and standing is not _Standing.PROPOSED:
        return _Standing.NONE
    return standing if headed or not has("remedy/unrelated", text) else _Standing.NONE


def _cued(post: Post, at: int) -> _Standing:
    piece = post.pieces[at]
    text = piece.lowered
    if has("remedy/named", text):
        return _Standing.NAMED
    if piece.section is Section.REPRODUCTION:
        return _Standing.NONE
    if has("remedy/success-words", text) and (
        has("remedy/proven", text) or _reports_success(post.pieces, at)
    ):
        return _Standing.PROVEN
    if post.number or piece.section in (Section.WORKAROUND, Section.SOLUTION):
        if has("remedy/proposed", text):
            return _Standing.PROPOSED
        if has("remedy/advised", text) or (piece.section is Section.WORKAROUND and _is_action(piece)):
            return _Standing.ADVISED
    return _Standing.NONE


def _reports_success(pieces: list[Piece], at: int) -> bool:
    """ "We deleted the lease. After that the operator recovered." """
    text = pieces[at].lowered
    if not at or not begins("text/back-references", text):
        return False
    before = pieces[at - 1]
    acted = before.form is Form.COMMAND or (
        has("remedy/done", before.lowered) and not has("remedy/unrelated", before.lowered)
    )
    return acted and (has("remedy/recoveries", text) or has("remedy/confirmations", text))


def _start(pieces: list[Piece], at: int, limit: int) -> int:
    """A sentence such as "That fixed it" needs the action or the commands before it."""
    if not begins("text/back-references", pieces[at].lowered):
        return at
    start = at
    while start > limit and pieces[start - 1].form is not Form.SENTENCE and _is_snippet(pieces[start - 1]):
        start -= 1
    before = pieces[start - 1]
    if start > limit and _is_action(before) and (start == at or before.text.endswith(":")):
        return start - 1 if not has("remedy/failures", before.lowered) else start
    return start


def _end(pieces: list[Piece], at: int) -> int:
    end, length = at + 1, len(pieces[at].text)
    while end < len(pieces) and _carries_on(pieces[at], pieces[end - 1], pieces[end]):
        length += len(pieces[end].text)
        if length > _LONGEST_STEP:
            break
        end += 1
    return end


def _carries_on(lead: Piece, previous: Piece, piece: Piece) -> bool:
    announced = previous.text.endswith(":")
    if piece.section is not lead.section and not (announced and piece.section is Section.REPRODUCTION):
        return False
    if not piece.is_sentence:
        return _is_snippet(piece) and (piece.form is not Form.OUTPUT or announced)
    text = piece.lowered
    if piece.is_question or has("remedy/failures", text) or has("cause/asides", text):
        return False
    if has("remedy/warnings", text) and not begins("remedy/sequels", text):
        return False
    if announced or (piece.bullet and (not lead.bullet or lead.section is Section.WORKAROUND)):
        return True
    if piece.paragraph != previous.paragraph and previous.is_sentence:
        return False
    if has("remedy/unrelated", text):
        return False
    return lead.section is Section.WORKAROUND or begins("remedy/sequels", text) or has("remedy/untried", text)


def _is_snippet(piece: Piece) -> bool:
    """Something to run or to write in a file, as opposed to a log."""
    if piece.form is Form.COMMAND:
        return True
    logged = (LineKind.ERROR, LineKind.LOG, LineKind.FRAME)
    first = piece.text.partition("\n")[0]
    return 0 < len(piece.text) <= _LONGEST_SNIPPET and classify(first) not in logged


def _is_action(piece: Piece) -> bool:
    return piece.is_sentence and has("remedy/acts", piece.lowered)


def _says_what_to_do(passage: list[Piece]) -> bool:
    """ "Thanks, the workaround helps" names a remedy without giving it."""
    if any(not piece.is_sentence or "`" in piece.text for piece in passage):
        return True
    text = " ".join(piece.lowered for piece in passage)
    if has("remedy/mentions", text) and len(passage) == 1:
        return False
    return not text.endswith(":") and (has("remedy/acts", text) or has("remedy/spelled-out", text))


def _failed(passage: list[Piece], following: list[Piece]) -> bool:
    if any(has("remedy/failures", piece.lowered) for piece in passage):
        return True
    return any(has("remedy/failures", p.lowered) and not _own_subject(p.lowered) for p in following)


def _own_subject(text: str) -> bool:
    """Whether a sentence names the attempt that it judges, rather than pointing back at one."""
    return has("remedy/attempts", text)


def _after_reply(remedies: list[_Remedy], reply: Post) -> list[_Remedy]:
    """Drops the remedies that a later comment found useless or harmful, and promotes those that helped."""
    for sentence in reply.sentences:
        text = sentence.lowered
        if not remedies or sentence.is_question or sentence.section is Section.BOILERPLATE:
            continue
        if has("remedy/failures", text) or has("remedy/warnings", text):
            refuted = _meant(remedies, reply, sentence)
            remedies = [remedy for remedy in remedies if remedy is not refuted]
        elif has("remedy/confirmations", text) and not has("remedy/unrelated", text):
            if confirmed := _meant(remedies, reply, sentence):
                confirmed.standing, confirmed.untried = max(confirmed.standing, _Standing.PROVEN), False
    return remedies


def _meant(remedies: list[_Remedy], reply: Post, sentence: Piece) -> _Remedy | None:
    """The remedy that a verdict is about: by its comment's number, its action, or as the one just given."""
    text = sentence.lowered
    numbers = _COMMENT_NUMBER.findall(text)
    if cited := [remedy for remedy in remedies if str(remedy.post.number) in numbers]:
        return cited[-1]
    earlier = list(takewhile(lambda piece: piece is not sentence, reply.sentences))[-1:]
    for said in (text, *(piece.lowered for piece in earlier)):
        if action := cues("remedy/attempts").search(said):
            attempt = topic_words(" ".join(said[action.start() :].split()[:6])) - topic_words(
                "tried help work"
            )
            alike = [remedy for remedy in remedies if len(attempt & remedy.words) >= min(2, len(attempt))]
            verb = topic_words(action[0]) - topic_words("tried")
            return next((remedy for remedy in reversed(alike) if verb <= remedy.words), None)
    last = remedies[-1]
    just_given = 0 <= reply.number - last.post.number <= 2 and last.standing < _Standing.PROVEN
    return (
        last
        if (just_given and sentence.section is not Section.REPRODUCTION) or "workaround" in text
        else None
    )


def _repeats(remedy: _Remedy, other: _Remedy) -> bool:
    words = remedy.words
    return len(words & other.words) >= 0.6 * len(words)
