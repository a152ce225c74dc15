"""How likely two release notes, or a note and an update risk, are to be about one fault.

A backport's note has another id and is often rewritten, while two bugs can share a template. So wording is
weighed with the traces that a backport leaves: it is filed soon after its original, for a slightly older
stream. `fitting/backports.py` fits the weights.
"""

import math
import re
from functools import cache

from knowledge.family.wording import NEIGHBOURING_IDS, Wording, cosine, rarity
from knowledge.logs.topics import differ
from knowledge.model.records import Kind
from knowledge.text import wordlists

SAME_TEXT = 1.0  # the likelihood of two notes that differ in hardly a word
JOINED = 0.8
PROBABLE = 0.6

_SAME_TEXT_COSINE = 0.95
_LEAST_COSINE = 0.35  # the weights are not fitted below this
_LEAST_SHARED_RARITY = 15  # "An issue caused the Operator to crash" could be any bug

_DESPITE_A_CONFLICT = 0.95
_COSINE_DESPITE_A_CONFLICT = 0.5

_LATEST_REPEAT = 3  # streams after its own in which the note of a fix may still be rewritten

_NUMBERED = re.compile(r"(.*\D)(\d{1,9})")
_MOST_IDS_APART = 30_000
_BUGZILLA_IDS_A_JIRA_ID = 7  # Bugzilla numbers all of Red Hat's products

# A fix's backports are often filed in one go. Fewer words need to agree between such neighbours.
_NEIGHBOURS_JOINED = 0.27
_NEIGHBOURS_PROBABLE = 0.2

# A risk's message is one sentence. Where a note is in the release that fixes it, few words need to agree.
_RISK_JOINED_IN_ITS_RELEASE = 0.22
_RISK_PROBABLE_IN_ITS_RELEASE = 0.17
_RISK_JOINED_IN_ITS_STREAMS = 0.6

_LEAST_COSINE_OF_ONE_BUG = 0.05
_LEAST_COSINE_OF_ONE_FIX = 0.15


def likelihood(one: Wording, other: Wording) -> float:
    """Returns how likely two wordings are to be about one fault, from 0 to 1. It is symmetric."""
    if one.product != other.product:
        return 0
    similarity = cosine(one, other)
    if one.is_risk or other.is_risk:
        risk, note = (one, other) if one.is_risk else (other, one)
        return (
            0
            if note.is_risk or differ(one.platforms, other.platforms)
            else _of_a_risk(risk, note, similarity)
        )
    if differ(one.platforms, other.platforms):
        return 0
    rating = (_of_neighbours if similarity < _LEAST_COSINE else _of_similar_notes)(one, other, similarity)
    return rating if rating and _shared_rarity(one, other) >= _LEAST_SHARED_RARITY else 0


def _of_similar_notes(one: Wording, other: Wording, similarity: float) -> float:
    if similarity >= _SAME_TEXT_COSINE:
        return SAME_TEXT
    if are_siblings(one, other) or _is_long_inherited(one, other):
        return 0
    weights = _weights()
    logit = weights["bias"] + sum(weights[name] * value for name, value in features(one, other).items())
    return min(0.999, 1 / (1 + math.exp(-logit)))


def outweighs_a_conflict(one: Wording, other: Wording) -> bool:
    """Whether two notes are alike enough to be one fix, made twice in a stream under two ids."""
    is_alike = cosine(one, other) >= _COSINE_DESPITE_A_CONFLICT
    return is_alike and likelihood(one, other) >= _DESPITE_A_CONFLICT


def are_siblings(one: Wording, other: Wording) -> bool:
    """Whether two notes are of one kind and stream, and so two bugs: a backport goes to another stream."""
    return one.kind == other.kind and one.streams == other.streams


def features(one: Wording, other: Wording) -> dict[str, float]:
    """Returns the inputs of the logistic regression."""
    ids, streams = _ids_apart(one.id, other.id), _streams_apart(one, other)
    return {
        "similarity": 10 * cosine(one, other),
        "shared-rarity": math.log(max(1, _shared_rarity(one, other))),
        "own-subjects": 10 * min(_heaviest_own_word(one, other), _heaviest_own_word(other, one)),
        "other-components": differ(one.components, other.components),
        "ids-apart": math.log1p(min(abs(ids or _MOST_IDS_APART), _MOST_IDS_APART)),
        "streams-apart": math.log(max(1, abs(streams))),
        "older-stream-filed-later": ids * streams < 0,
        "known-issue-and-fix": one.kind != other.kind,
    }


def are_unrelated(one: Wording, other: Wording) -> bool:
    """Whether two notes that name one bug cannot both be about it.

    A known issue tells of a symptom and its fix of a cause, so those two may share very little.
    """
    may_differ = one.kind != other.kind or not set(one.components).isdisjoint(other.components)
    return cosine(one, other) < (_LEAST_COSINE_OF_ONE_BUG if may_differ else _LEAST_COSINE_OF_ONE_FIX)


def _is_long_inherited(one: Wording, other: Wording) -> bool:
    """Whether one is a fix that opened its stream, and the other is of a much later stream."""
    if not (one.kind is other.kind is Kind.BUG and one.version and other.version):
        return False
    return not min(one.version, other.version).patch and abs(_streams_apart(one, other)) > _LATEST_REPEAT


def _of_neighbours(one: Wording, other: Wording, similarity: float) -> float:
    """Returns the likelihood for notes with little in common, which neighbouring ids can make up for."""
    are_fixes = one.kind is Kind.BUG and other.kind is Kind.BUG and not are_siblings(one, other)
    if not (are_fixes and one.jira_number and other.jira_number):
        return 0
    if abs(one.jira_number - other.jira_number) > NEIGHBOURING_IDS or similarity < _NEIGHBOURS_PROBABLE:
        return 0
    return JOINED if similarity >= _NEIGHBOURS_JOINED else PROBABLE


def _of_a_risk(risk: Wording, note: Wording, similarity: float) -> float:
    """Returns how likely a note is to be about an update risk's bug. A more similar note rates higher."""
    if risk.releases & note.releases:
        # A release has few fixes that could be the risk's, but repeats the known issues of any age.
        weighed = similarity if note.kind is Kind.BUG else similarity / 2
        if weighed >= _RISK_JOINED_IN_ITS_RELEASE:
            return JOINED + similarity / 10
        # A risk of one platform names it, and few words cannot make up for that.
        if weighed >= _RISK_PROBABLE_IN_ITS_RELEASE and (risk.platforms or not note.platforms):
            return PROBABLE
    in_its_streams = not set(note.streams).isdisjoint(risk.streams)
    return JOINED + similarity / 10 if in_its_streams and similarity >= _RISK_JOINED_IN_ITS_STREAMS else 0


def _shared_rarity(one: Wording, other: Wording) -> float:
    return math.fsum(map(rarity, one.weights.keys() & other.weights.keys()))


def _heaviest_own_word(one: Wording, other: Wording) -> float:
    return max((weight for stem, weight in one.weights.items() if stem not in other.weights), default=0)


def _ids_apart(one: str, other: str) -> float:
    """Returns the difference of two ids of one tracker and project, or else 0."""
    ours, theirs = _NUMBERED.fullmatch(one), _NUMBERED.fullmatch(other)
    if not (ours and theirs and ours[1] == theirs[1] and ours[1].isupper()):
        return 0
    return (int(ours[2]) - int(theirs[2])) / (_BUGZILLA_IDS_A_JIRA_ID if ours[1] == "BZ#" else 1)


def _streams_apart(one: Wording, other: Wording) -> int:
    ours, theirs = one.version, other.version
    if not (ours and theirs):
        return 0
    return ours.minor - theirs.minor if ours.major == theirs.major else ours.major - theirs.major


@cache
def _weights() -> dict[str, float]:
    return {name: float(value) for name, (value,) in wordlists.table("family/weights").items()}
