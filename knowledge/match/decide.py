"""From the candidates' features to their probabilities, their order and the verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from knowledge.match.candidate import Candidate
from knowledge.match.features import Feature
from knowledge.match.kinds import is_alert, is_guide
from knowledge.match.rivals import are_rivals, is_tied
from knowledge.match.scorer import Scorer

# The probabilities from which a candidate is:
BEYOND_DOUBT = 0.95  # spared a second opinion, if its evidence is exact
CLAIM = 0.7  # claimed
SUGGEST = 0.3  # put to the poster unasked
SUGGEST_A_GUIDE = 0.5  # the same for a guide, of which one is near to almost any paste
SHOW = 0.12  # shown to someone who asked
KEEP = 0.001  # kept in the results, if it is the first

_CONTENDING = 4  # a candidate whose score is further behind the leader's takes next to nothing from it
# These vetoes leave a doubt that the poster can settle. The others contradict the candidate.
_DOUBTS = (Feature.FIXED_VERSION, Feature.NARROW_SCOPE, Feature.ONLY_WORDS)
_FIRST_PAGE = 3
_AS_SPECIFIC = 0.8
_MINED = 0.4


@dataclass(frozen=True, slots=True)
class Ranked:
    candidate: Candidate
    probability: float
    is_claimed: bool = False
    confirmed_by: str = ""

    @property
    def is_promising(self) -> bool:
        return self.probability >= (SUGGEST_A_GUIDE if is_guide(self.candidate.profile.kind) else SUGGEST)


def decide(bugs: Sequence[Candidate], guides: Sequence[Candidate], scorer: Scorer) -> list[Ranked]:
    """All the candidates, best first. Only the first can be claimed.

    An everyday fault's message is often part of a bug's, so guides and bugs do not compete for probability.
    """
    ranked_bugs, ranked_guides = _rank(bugs, scorer), _rank(guides, scorer)
    bug = [one for one in ranked_bugs[:1] if one.probability >= CLAIM]
    guide = _most_specific(ranked_guides)
    leaders = [*bug, *guide]
    if bug and guide and not _outranks(bug[0].candidate, guide[0].candidate):
        leaders.reverse()
    rest = [one for one in (*ranked_bugs, *ranked_guides) if one not in leaders]
    claimed = [replace(one, probability=max(one.probability, CLAIM), is_claimed=True) for one in leaders[:1]]
    return _with_a_guide([*claimed, *leaders[1:], *sorted(rest, key=lambda one: -one.probability)])


def _rank(candidates: Iterable[Candidate], scorer: Scorer) -> list[Ranked]:
    scores = {one: scorer.score(one.vector) for one in candidates}
    order = sorted(scores, key=lambda one: -scores[one])
    close = [one for one in order[1:] if scores[order[0]] - scores[one] < _CONTENDING or one.exact]
    if order and scorer.probability(scores[order[0]], ()) < SHOW:
        close = []  # telling rivals from allies is slow, and here it would change nothing
    allies = {*order[:1], *(one for one in close if not are_rivals(order[0], one))}
    scores |= {one: scores[order[0]] for one in close if one not in allies and is_tied(order[0], one)}
    ranked = []
    for one in order:
        rivals = (other for other in order if other is not one and not {one, other} <= allies)
        probability = scorer.probability(scores[one], map(scores.__getitem__, rivals))
        ranked.append(Ranked(one, min(probability, _ceiling(one))))
    return sorted(ranked, key=lambda one: -round(one.probability, 9))


def _ceiling(one: Candidate) -> float:
    if any(veto.feature not in _DOUBTS for veto in one.vetoes):
        return SUGGEST - 0.01
    is_only_near = is_guide(one.profile.kind) and not _specificity(one)
    return CLAIM - 0.01 if one.vetoes or is_only_near else 1


def _outranks(bug: Candidate, guide: Candidate) -> bool:
    """A bug comes before a guide that fits only on more than its words."""
    if not bug.exact:
        return Feature.NEAR_VERSION in bug.vector and not guide.profile.summary
    is_only_quoted = all(one.feature == Feature.QUOTE for one in bug.exact) and not is_alert(bug.profile.kind)
    return not is_only_quoted or bug.exact[0].idf >= _AS_SPECIFIC * _idf(guide, Feature.QUOTE)


def _idf(one: Candidate, feature: Feature) -> float:
    return next((found.idf for found in one.features if found.feature == feature), 0)


def _most_specific(guides: Sequence[Ranked]) -> list[Ranked]:
    """The guide with the most specific message in the paste, if any. Of near equals, the most probable."""
    fitting = [one for one in guides if _specificity(one.candidate) and not one.candidate.vetoes]
    most = max((_specificity(one.candidate) for one in fitting), default=0)
    return [one for one in fitting if _specificity(one.candidate) >= _AS_SPECIFIC * most][:1]


def _specificity(guide: Candidate) -> float:
    """A guide that was written as one has causes and checks, and so wins over one that was mined."""
    idf = _idf(guide, Feature.GUIDE_MESSAGE)
    return idf if guide.profile.summary else idf * _MINED


def _with_a_guide(ranked: list[Ranked]) -> list[Ranked]:
    """Most pastes are of everyday faults, so the nearest guide stays in sight unless a bug is claimed."""
    at = next((at for at, one in enumerate(ranked) if is_guide(one.candidate.profile.kind)), 0)
    if at >= _FIRST_PAGE and not ranked[0].is_claimed:
        ranked.insert(_FIRST_PAGE - 1, ranked.pop(at))
    return ranked
