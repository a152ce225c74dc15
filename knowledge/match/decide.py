"""Decides whether the best report may be claimed, given the others that fit."""

from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.logs.words import terms
from knowledge.match.evidence import CLAIM, Comparison, Objection
from knowledge.match.kinds import is_alert, is_risk
from knowledge.match.profile import Profile
from knowledge.match.rarity import rarity_anywhere
from knowledge.match.tags import EXACT
from knowledge.model.answer import Verdict
from knowledge.model.bug import Bug

WORTH_A_LOOK = 0.02  # below this a report is not shown at all

_RIVAL_CONFIDENCE = 0.8  # a rival has at least these shares of the leader's confidence
_RIVAL_RELEVANCE = 0.75  # and of its relevance
_RIVAL_IDF = 0.75  # or, where both quote the paste, of what the leader quotes
_SAME_TEXT = 0.6  # of the smaller report's vocabulary
_RETOLD = 0.35  # the same for an update risk, which tells of its bug in other words


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    bug: Bug
    comparison: Comparison  # of the family's best-fitting report


def decide(candidates: Sequence[Candidate]) -> Verdict:
    """The verdict on candidates in rank order. If two different bugs fit equally, both gain an objection."""
    if not any(candidate.comparison.confidence >= WORTH_A_LOOK for candidate in candidates):
        return Verdict.NONE
    leader = candidates[0]
    rivals = [other for other in candidates[1:] if _is_rival(other.comparison, leader.comparison)]
    if rivals and leader.comparison.confidence >= CLAIM:
        for one in candidates:
            if one in rivals or one.comparison.confidence >= CLAIM:
                other = leader if one in rivals else rivals[0]
                one.comparison.objections.append(Objection(0.6, f"{other.bug.id} fits about as well"))
    return Verdict.MATCH if leader.comparison.confidence >= CLAIM else Verdict.RELATED


def _is_rival(other: Comparison, leader: Comparison) -> bool:
    if other.confidence < leader.confidence * _RIVAL_CONFIDENCE:
        return False
    if leader.exact_lines and other.exact_lines:
        if leader.exact_lines.isdisjoint(other.exact_lines):
            return False  # the paste holds two errors
        if other.exact_idf < leader.exact_idf * _RIVAL_IDF:
            return False
    elif other.relevance < leader.relevance * _RIVAL_RELEVANCE:
        return False
    return not (_is_alert_and_cause(leader, other) or same_fault(leader.profile, other.profile))


def _is_alert_and_cause(leader: Comparison, other: Comparison) -> bool:
    """A runbook, and a bug that can set its alert off, are both right."""
    if (is_alert(leader.profile.kind)) == (is_alert(other.profile.kind)):
        return False
    return bool(leader.exact_lines) or any(map(other.profile.tells_of, leader.profile.names))


def same_fault(one: Profile, other: Profile) -> bool:
    """Whether two unrelated entries tell of one fault, as a summary and the thread that it came from do."""
    if one.names and other.names:
        return not set(one.names).isdisjoint(other.names)
    if one.summary != other.summary:
        summary, original = (one, other) if one.summary else (other, one)
        tags = [term for term in summary.terms.split() if term.startswith(EXACT)]
        if tags:
            return len(set(tags).intersection(original.terms.split())) >= _SAME_TEXT * len(tags)
    ours, theirs = _story(one), _story(other)
    retold = is_risk(one.kind) != is_risk(other.kind)
    return _idf_sum(ours & theirs) >= (_RETOLD if retold else _SAME_TEXT) * min(
        _idf_sum(ours), _idf_sum(theirs)
    )


def _story(profile: Profile) -> set[str]:
    """Its words apart from its errors, which two different bugs may share."""
    worded = {term for term in profile.terms.split() if not term.startswith(EXACT)}
    return worded - terms(" ".join(profile.messages))


def _idf_sum(terms: set[str]) -> float:
    return sum(map(rarity_anywhere, sorted(terms)))
