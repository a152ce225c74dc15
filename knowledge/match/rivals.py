"""Tells whether two candidates exclude each other. If both can be right, neither lowers the other."""

from functools import lru_cache
from math import fsum

from knowledge.logs import words
from knowledge.match.candidate import Candidate
from knowledge.match.common import rarity_anywhere
from knowledge.match.features import Feature
from knowledge.match.kinds import is_alert, is_risk
from knowledge.match.profile import Profile

# Shares of the IDF sum of the smaller report's words.
_SAME_TEXT = 0.6
_RETOLD = 0.35  # an update risk or a summary tells of its bug in other words
_SAME_ERRORS = 0.8

_AS_MUCH = 0.85
_TIE_BREAKERS = (Feature.WORDS, Feature.NAME, Feature.TRACE, Feature.LISTED_ERROR, Feature.NEAR_VERSION)


def are_rivals(one: Candidate, other: Candidate) -> bool:
    if Feature.GUIDE_MESSAGE in one.vector and Feature.GUIDE_MESSAGE in other.vector:
        return False  # a general guide and a narrower one
    if one.exact_lines and other.exact_lines and one.exact_lines.isdisjoint(other.exact_lines):
        return False  # the paste holds two errors
    if _is_alert_and_cause(one, other) or _is_same_fault(one.profile, other.profile):
        return False
    return all(backport.id != other.bug.id for backport in one.bug.probably_same)


def is_tied(leader: Candidate, rival: Candidate) -> bool:
    """Whether a rival quotes as much of the paste, and nothing but its length sets it behind the leader."""
    if not (leader.exact and rival.exact) or rival.vetoes:
        return False
    amounts = [(rival.exact[0].idf, leader.exact[0].idf)]
    amounts += [(rival.vector.get(one, 0), leader.vector.get(one, 0)) for one in _TIE_BREAKERS]
    return all(theirs >= _AS_MUCH * ours for theirs, ours in amounts)


def _is_alert_and_cause(one: Candidate, other: Candidate) -> bool:
    """A runbook, and a bug that can set its alert off."""
    if is_alert(one.profile.kind) == is_alert(other.profile.kind):
        return False
    return bool(one.exact_lines) or any(map(other.profile.tells_of, one.profile.names))


def _is_same_fault(one: Profile, other: Profile) -> bool:
    """Whether two reports that nothing links tell of one fault, as a summary and its thread do."""
    if one.names and other.names:
        return not set(one.names).isdisjoint(other.names)
    errors, stories = zip(_errors_and_story(one), _errors_and_story(other), strict=True)
    is_summary = one.summary or other.summary
    if is_summary and all(errors) and _overlap(*errors) >= _SAME_ERRORS and not _crash_apart(one, other):
        return True
    is_retold = is_summary or is_risk(one.kind) != is_risk(other.kind)
    return _overlap(*stories) >= (_RETOLD if is_retold else _SAME_TEXT)


def _crash_apart(one: Profile, other: Profile) -> bool:
    ours, theirs = ([trace.frames[0] for trace in profile.traces] for profile in (one, other))
    return bool(ours and theirs) and not any(frame.same_as(top) for frame in ours for top in theirs)


@lru_cache(maxsize=4)  # the leader is compared with each of the others
def _errors_and_story(profile: Profile) -> tuple[set[str], set[str]]:
    """The words of its errors, which two different bugs may share, and the rest of its words."""
    messages = " ".join(profile.messages)
    errors = {*messages.split(), *words.apart(messages).split()}
    return errors, {term for term in profile.terms.split() if term[0].isalnum()} - errors


def _overlap(ours: set[str], theirs: set[str]) -> float:
    shared, smaller = (
        fsum(map(rarity_anywhere, some)) for some in (ours & theirs, min(ours, theirs, key=len))
    )
    return shared / smaller if shared else 0
