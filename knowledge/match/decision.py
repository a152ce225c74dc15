"""Ranks candidates by probability, and decides whether the first is claimed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import fsum

from knowledge.logs import words
from knowledge.logs.idf import public_rarity
from knowledge.match.candidates import Candidate
from knowledge.match.features import Feature, Scorer
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.model.facts import Role
from knowledge.model.records import Kind

# The probabilities from which a candidate is:
BEYOND_DOUBT = 0.95  # spared a second opinion, if its evidence is exact
CLAIM = 0.7  # claimed
SUGGEST = 0.3  # put to the poster unasked
SUGGEST_A_GUIDE = 0.5  # the same for a guide, of which one is near to almost any paste
SHOW = 0.12  # shown to someone who asked
KEEP = 0.001  # kept in the results, if it is the first

_CONTENDING = 4  # a candidate whose score is further behind the leader's takes next to nothing from it
# These vetoes leave a doubt that the poster can settle. The others contradict the candidate.
_DOUBTS = (Feature.FIXED_VERSION, Feature.NARROW_SCOPE, Feature.ONLY_WORDS, Feature.WRAPPER)
_FIRST_PAGE = 3
_AS_SPECIFIC = 0.8  # the share of the longest message from which another is as specific
_AS_FITTING = 0.87  # the same for two guides
_MORE_SPECIFIC = 1.2  # times a guide's quote, from which a bug's tells of more than the everyday fault
_SURE_MESSAGE = 2.5  # the specificity from which a guide's message leaves little doubt of its fault
_FAR_MORE_SPECIFIC = 1.5  # the same against such a sure message


# Shares of the IDF sum of the smaller report's words.
_SAME_STORY = 0.6
_RETOLD = 0.35  # an update risk or a summary tells of its bug in other words
_SAME_ERRORS = 0.8

_TELLING_LINE = 2  # its IDF sum
_TOLD = 0.5  # the share of that from which a report tells of the line

_AS_MUCH = 0.85  # the share of the leader's evidence from which a rival is tied with it
_TIE_BREAKERS = (Feature.WORDS, Feature.NAME, Feature.TRACE, Feature.LISTED_ERROR, Feature.NEAR_VERSION)


@dataclass(frozen=True, slots=True)
class Ranked:
    """A candidate with its probability."""

    candidate: Candidate
    probability: float
    is_claimed: bool = False
    confirmed_by: str = ""

    @property
    def is_promising(self) -> bool:
        return self.probability >= (SUGGEST_A_GUIDE if self.candidate.profile.kind is Kind.GUIDE else SUGGEST)


def decide(bugs: Sequence[Candidate], guides: Sequence[Candidate], scorer: Scorer) -> list[Ranked]:
    """Returns all the candidates, best first. Only the first can be claimed.

    An everyday fault's message is often part of a bug's, so guides and bugs do not compete for probability.
    """
    ranked_bugs, ranked_guides = _rank(bugs, scorer), _rank(guides, scorer)
    bug = [one for one in ranked_bugs[:1] if one.probability >= CLAIM]
    guide = _most_specific(ranked_guides)
    leaders = [*bug, *guide]
    if bug and guide and not _outranks(bug[0], guide[0].candidate):
        leaders.reverse()
    rest = [one for one in (*ranked_bugs, *ranked_guides) if one not in leaders]
    claimed = [replace(one, probability=max(one.probability, CLAIM), is_claimed=True) for one in leaders[:1]]
    return _with_a_guide([*claimed, *leaders[1:], *sorted(rest, key=lambda one: -one.probability)])


def leaves_a_line_untold(leader: Profile, query: Query) -> bool:
    """Whether a pasted line says much that a report does not, and so may be a second fault.

    The errors of one incident stand together in its report. The lines around a Java exception are taken for
    one incident too, since each layer that it passes logs it again in other words.
    """
    if any(trace.is_java for trace in query.traces):
        return False
    for terms in (words.terms(one.message) for one in query.statements):
        idf = fsum(map(public_rarity, terms))
        if idf >= _TELLING_LINE and fsum(map(public_rarity, terms & leader.term_set)) < _TOLD * idf:
            return True
    return False


def _rank(candidates: Iterable[Candidate], scorer: Scorer) -> list[Ranked]:
    """Gives each candidate its probability against its rivals and "none of these"."""
    scores = {one: scorer.score(one.vector) for one in candidates}
    order = sorted(scores, key=lambda one: -scores[one])
    close = [one for one in order[1:] if scores[order[0]] - scores[one] < _CONTENDING or one.exact]
    if order and scorer.probability(scores[order[0]], ()) < SHOW:
        close = []  # telling rivals from allies is slow, and here it would change nothing
    allies = {*order[:1], *(one for one in close if not _are_rivals(order[0], one))}
    scores |= {one: scores[order[0]] for one in close if one not in allies and _is_tied(order[0], one)}
    ranked = []
    for one in order:
        rivals = (other for other in order if other is not one and not {one, other} <= allies)
        probability = scorer.probability(scores[one], map(scores.__getitem__, rivals))
        ranked.append(Ranked(one, min(max(probability, _floor(one)), _ceiling(one))))
    return sorted(ranked, key=lambda one: -round(one.probability, 9))


def _floor(one: Candidate) -> float:
    """Returns the least probability. A report that has a whole pasted line is always worth suggesting."""
    return SUGGEST if Feature.WHOLE_LINE in one.vector else 0


def _ceiling(one: Candidate) -> float:
    """Returns the highest probability that a candidate's vetoes allow."""
    if any(veto.feature not in _DOUBTS for veto in one.vetoes):
        return SUGGEST - 0.01
    return CLAIM - 0.01 if one.vetoes else 1


def _outranks(ranked: Ranked, guide: Candidate) -> bool:
    """Whether a bug or a runbook comes before a guide when both could be claimed."""
    bug = ranked.candidate
    is_runbook, is_mined = bug.profile.kind is Kind.RUNBOOK, not guide.profile.is_curated
    if is_runbook and _specificity(guide) and any(map(guide.profile.mentions, bug.profile.names)):
        # Both are for one alert. A case or a product's guide says more, unless the runbook quotes the error.
        is_quoted = any(one.feature == Feature.QUOTE for one in bug.exact)
        return is_quoted or not (guide.cases or guide.profile.products)
    if not _specificity(guide) or any(one.feature != Feature.QUOTE for one in bug.exact):
        return True  # the guide is only near, or the bug has a name, a trace or a listed error
    is_current = Feature.AFFECTED_VERSION in bug.vector or Feature.NEAR_VERSION in bug.vector
    if not bug.exact:
        return is_mined or (is_current and ranked.probability >= BEYOND_DOUBT)
    names_no_cause = is_mined or (guide.profile.role is Role.WRAPPER and not guide.cases)
    if is_current or names_no_cause or bug.profile.is_curated:
        return bug.exact[0].idf >= _AS_SPECIFIC * _idf(guide, Feature.QUOTE)
    # Nothing says that the bug is on this cluster, and a guide's fault is far more common.
    is_everyday = _specificity(guide) >= _SURE_MESSAGE and not is_runbook
    times = _FAR_MORE_SPECIFIC if is_everyday else _MORE_SPECIFIC
    return bug.exact[0].idf >= times * max(
        _idf(guide, Feature.QUOTE), _specificity(guide) if is_everyday else 0
    )


def _idf(one: Candidate, feature: Feature) -> float:
    return next((found.idf for found in one.features if found.feature == feature), 0)


def _most_specific(guides: Sequence[Ranked]) -> list[Ranked]:
    """Returns the guide with the most specific message in the paste; of near equals, the most probable.

    A written guide comes before a mined one, which has no remedy. Where the paste has no guide's message,
    the nearest guide is claimed as a bug would be.
    """
    if not any(_specificity(one.candidate) for one in guides):
        return [one for one in guides[:1] if one.probability >= CLAIM]
    fitting = [one for one in guides if _specificity(one.candidate) and not one.candidate.vetoes]
    fitting = [one for one in fitting if one.candidate.profile.is_curated] or fitting
    most = max((_specificity(one.candidate) for one in fitting), default=0)
    return [one for one in fitting if _specificity(one.candidate) >= _AS_FITTING * most][:1]


def _specificity(guide: Candidate) -> float:
    return _idf(guide, Feature.GUIDE_MESSAGE)


def _with_a_guide(ranked: list[Ranked]) -> list[Ranked]:
    """Moves the nearest guide into the first three unless a bug is claimed, as most faults are everyday."""
    at = next((at for at, one in enumerate(ranked) if one.candidate.profile.kind is Kind.GUIDE), 0)
    if at >= _FIRST_PAGE and not ranked[0].is_claimed:
        ranked.insert(_FIRST_PAGE - 1, ranked.pop(at))
    return ranked


def _are_rivals(one: Candidate, other: Candidate) -> bool:
    """Whether two candidates exclude each other. If both can be right, neither lowers the other."""
    if Feature.GUIDE_MESSAGE in one.vector and Feature.GUIDE_MESSAGE in other.vector:
        return False  # a general guide and a narrower one
    if one.exact_lines and other.exact_lines and one.exact_lines.isdisjoint(other.exact_lines):
        return False  # the paste holds two errors
    if _is_alert_and_cause(one, other) or _is_same_fault(one.profile, other.profile):
        return False
    return all(backport.id != other.bug.id for backport in one.bug.probably_same)


def _is_tied(leader: Candidate, rival: Candidate) -> bool:
    """Whether a rival quotes as much of the paste, and nothing but its length sets it behind the leader."""
    if not (leader.exact and rival.exact) or rival.vetoes:
        return False
    amounts = [(rival.exact[0].idf, leader.exact[0].idf)]
    amounts += [(rival.vector.get(one, 0), leader.vector.get(one, 0)) for one in _TIE_BREAKERS]
    return all(theirs >= _AS_MUCH * ours for theirs, ours in amounts)


def _is_alert_and_cause(one: Candidate, other: Candidate) -> bool:
    """Whether one is a runbook and the other a bug that can set off its alert."""
    if (one.profile.kind is Kind.RUNBOOK) == (other.profile.kind is Kind.RUNBOOK):
        return False
    return bool(one.exact_lines) or any(map(other.profile.mentions, one.profile.names))


def _is_same_fault(one: Profile, other: Profile) -> bool:
    """Whether two unlinked reports describe one fault, as an entry and its thread do."""
    if one.names and other.names:
        return not set(one.names).isdisjoint(other.names)
    errors, stories = zip(_errors_and_story(one), _errors_and_story(other), strict=True)
    is_curated = one.is_curated or other.is_curated
    if (
        is_curated
        and all(errors)
        and _overlap(*errors) >= _SAME_ERRORS
        and not _crash_differently(one, other)
    ):
        return True
    is_retold = is_curated or (one.kind is Kind.UPDATE_RISK) != (other.kind is Kind.UPDATE_RISK)
    return _overlap(*stories) >= (_RETOLD if is_retold else _SAME_STORY)


def _crash_differently(one: Profile, other: Profile) -> bool:
    ours, theirs = ([trace.frames[0] for trace in profile.traces] for profile in (one, other))
    return bool(ours and theirs) and not any(frame.same_as(top) for frame in ours for top in theirs)


@lru_cache(maxsize=4)  # the leader is compared with each of the others
def _errors_and_story(profile: Profile) -> tuple[set[str], set[str]]:
    """Returns the words of a report's errors, which two different bugs may share, and its other words."""
    messages = " ".join(profile.messages)
    errors = {*messages.split(), *words.split_names(messages).split()}
    return errors, {term for term in profile.terms.split() if term[0].isalnum()} - errors


def _overlap(ours: set[str], theirs: set[str]) -> float:
    shared, smaller = (fsum(map(public_rarity, some)) for some in (ours & theirs, min(ours, theirs, key=len)))
    return shared / smaller if shared else 0
