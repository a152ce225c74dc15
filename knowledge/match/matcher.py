"""The matcher's pipeline: read the paste, find candidates, decide, apply people's corrections, explain."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Self

from sqlite_utils import Database

from knowledge.database.connection import reading
from knowledge.logs import words
from knowledge.logs.idf import common_terms
from knowledge.logs.names import named_objects
from knowledge.logs.paste import Paste
from knowledge.match.applicability import Environment
from knowledge.match.candidates import Candidate, CandidateFinder
from knowledge.match.decision import BEYOND_DOUBT, CLAIM, KEEP, SHOW, Ranked, decide, leaves_a_line_untold
from knowledge.match.explanation import explain_verdict
from knowledge.match.features import Feature, fitted_scorer
from knowledge.match.guides import narrow_to_case
from knowledge.match.index import CachedIndex, Rarity, SearchIndex
from knowledge.match.placeholders import with_names
from knowledge.match.query import Query, read_query
from knowledge.match.retrieval import keyword_search
from knowledge.match.signature import literal_signature, signature, signatures
from knowledge.model.answer import Match, Verdict
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.model.result import Result
from knowledge.store import Store
from knowledge.store.bugs import Bugs
from knowledge.store.releases import Releases

_MOST_SUGGESTED = 3
_MOST_CAUSES = 2  # of an alert
_CACHED_BUGS = 4000


class Matcher:
    def __init__(self, store: Store, index: SearchIndex | None = None) -> None:
        self._store = store
        self._index = index or SearchIndex(store.db)

    @classmethod
    def cached(cls, store: Store) -> Self:
        """Returns a matcher for one scan, which reads each report once and sees no later changes."""
        cached = copy(store)
        cached.bugs = _CachedBugs(store.db, store.releases)
        return cls(cached, CachedIndex(store.db))

    def is_word(self, word: str) -> bool:
        """Whether reports use a word, which tells where a terminal broke a line."""
        term = words.stem(word.lower())
        return words.is_filler(term) or (
            len(term) > 2 and (term in common_terms() or bool(self._index.counts([term])))
        )

    def match(
        self,
        paste: Paste,
        environment: Environment,
        limit: int,
        *,
        explain: bool = False,
        guides: bool = True,
        given: Collection[str] = (),
    ) -> Match:
        """Returns the known faults that a paste may be, best first, and whether the first is claimed.

        Those whose `advice_key` is in `given` are left out.
        """
        with reading(self._store.db):  # which also spares each of its many queries a lock of its own
            return self._answer(self.finder(paste, environment), limit, explain, guides, given)

    def screen(self, paste: Paste, environment: Environment, *, guides: bool) -> Match | None:
        """Matches one of a dump's many errors, stopping early with None if its nearest bugs fit poorly."""
        finder = self.finder(paste, environment)
        is_promising = (
            (guides and finder.guide_messages)
            or self._confirmed(finder.query, (), set(), guides)
            or any(one.is_promising for one in decide(finder.nearest_bugs(), (), fitted_scorer()))
        )
        return self._answer(finder, 1, False, guides) if is_promising else None

    def finder(self, paste: Paste, environment: Environment) -> CandidateFinder:
        rarity = Rarity(self._index)
        query = read_query(paste, environment, self._index, rarity)
        return CandidateFinder(query, self._store, self._index, rarity)

    def search(self, text: str) -> list[int]:
        """Returns the families that hold all the keywords, best first."""
        reports = keyword_search(text, self._index)
        families = self._store.bugs.families_of(reports)
        return list(dict.fromkeys(families[report] for report in reports if report in families))

    def _answer(
        self, finder: CandidateFinder, limit: int, explain: bool, guides: bool, given: Collection[str] = ()
    ) -> Match:
        query, found = finder.query, (finder.bugs(limit), finder.guides() if guides else [])
        corrections, scorer = self._store.corrections, fitted_scorer()
        key = signature(query)
        wrong = corrections.rejected(key) | corrections.rejected(literal_signature(query))
        rejected = [one for group in found for one in group if wrong and wrong.intersection(one.bug.keys)]
        bugs, near_guides = ([one for one in group if one not in rejected] for group in found)
        ranked = decide(bugs, near_guides, scorer)
        if confirmed := self._confirmed(query, ranked, wrong, guides):
            others = (one for one in ranked if one.candidate.bug.id != confirmed.candidate.bug.id)
            ranked = [confirmed, *(replace(one, is_claimed=False) for one in others)]
        if given:  # after the decision, so that a rival gains no confidence from a leader's removal
            ranked = [one for one in ranked if _bug_of(one, given).advice_key not in given]
        causes = _causes_of_alert(ranked)
        ranked = [*ranked[:1], *causes, *(one for one in ranked[1:] if one not in causes)]

        verdict = _verdict(query, ranked)
        results = [] if verdict == Verdict.NONE else _results(query, key, ranked[:limit], causes, given)
        return Match(
            verdict,
            results=tuple(results),
            signature=key,
            symptom=query.symptom,
            candidates=tuple(one.candidate.bug.id for one in ranked[:limit]),
            explanation=explain_verdict(query, ranked, rejected, verdict, scorer) if explain else (),
            beyond_doubt=verdict == Verdict.MATCH and _is_beyond_doubt(ranked[0]),
            error_lines=query.error_lines,
            has_untold_line=bool(ranked) and leaves_a_line_untold(ranked[0].candidate.profile, query),
        )

    def _confirmed(
        self, query: Query, ranked: Sequence[Ranked], wrong: set[str], guides: bool
    ) -> Ranked | None:
        """Returns the bug that someone confirmed this error to be, even if it is no candidate."""
        for one in signatures(query) if self._store.corrections.exist() else ():
            for key, user in self._store.corrections.confirmed(one).items():
                bug = self._store.bugs.by_key(key)
                if bug and wrong.isdisjoint(bug.keys) and (guides or bug.kind is not Kind.GUIDE):
                    return Ranked(_candidate_of(bug, ranked), 1, is_claimed=True, confirmed_by=user)
        return None


class _CachedBugs(Bugs):
    def __init__(self, db: Database, releases: Releases) -> None:
        super().__init__(db, releases)
        self._get = lru_cache(maxsize=_CACHED_BUGS)(super().get)

    def get(self, family: int) -> Bug:
        return self._get(family)


def _candidate_of(bug: Bug, ranked: Sequence[Ranked]) -> Candidate:
    return next((one.candidate for one in ranked if one.candidate.bug.id == bug.id), Candidate(lambda: bug))


def _bug_of(one: Ranked, given: Collection[str]) -> Bug:
    return narrow_to_case(one.candidate.bug, one.candidate.cases, given)


def _causes_of_alert(ranked: Sequence[Ranked]) -> list[Ranked]:
    """Returns the bugs known to set off a claimed runbook's alert on the asker's version."""
    if not (ranked and ranked[0].is_claimed and ranked[0].candidate.profile.kind is Kind.RUNBOOK):
        return []

    def sets_it_off(other: Candidate) -> bool:
        is_exposed = Feature.AFFECTED_VERSION in other.vector or Feature.NEAR_VERSION in other.vector
        is_elsewhere = any(
            veto.feature not in (Feature.OTHER_ALERT, Feature.ONLY_WORDS) for veto in other.vetoes
        )
        names_it = any(map(other.profile.mentions, ranked[0].candidate.profile.names))
        return other.profile.kind.has_versions and names_it and is_exposed and not is_elsewhere

    return [one for one in ranked[1:] if sets_it_off(one.candidate)][:_MOST_CAUSES]


def _verdict(query: Query, ranked: Sequence[Ranked]) -> Verdict:
    if ranked and ranked[0].is_claimed:
        return Verdict.MATCH
    least = KEEP if query.has_symptom else SHOW
    return Verdict.RELATED if any(one.probability >= least for one in ranked) else Verdict.NONE


def _results(
    query: Query, key: str, ranked: Sequence[Ranked], causes: Sequence[Ranked], given: Collection[str]
) -> list[Result]:
    is_open = bool(key) and not any(one.is_claimed for one in ranked)
    suggested = [one for one in ranked if is_open and one.is_promising][:_MOST_SUGGESTED]
    least = SHOW if not any(one.is_claimed for one in ranked) else CLAIM / 2
    sharing = [one for one in suggested if Feature.WHOLE_LINE in one.candidate.vector]
    return [
        Result(
            _for_this_paste(_bug_of(one, given), query) if one.is_claimed else _bug_of(one, given),
            round(one.probability, 2),
            one.candidate.matched or ((query.symptom,) if one.confirmed_by else ()),
            worth_showing=one.probability >= least or one in causes,
            suggested=one in suggested,
            confirmed_by=one.confirmed_by,
            further_line=_further_line(one.candidate.bug, query) if one in sharing and sharing[1:] else "",
        )
        for one in ranked
    ]


def _for_this_paste(bug: Bug, query: Query) -> Bug:
    """Fills in a guide or a runbook. A bug's commands are quoted from its report, about its own objects."""
    return bug if bug.kind.has_versions else with_names(bug, named_objects(query.pasted))


def _further_line(bug: Bug, query: Query) -> str:
    """Returns the bug's error line that the paste has least of."""

    def unpasted(line: str) -> int:
        return len(words.terms(line) - query.term_weights.keys())

    return max(filter(unpasted, bug.facts.error_lines), key=unpasted, default="")


def _is_beyond_doubt(leader: Ranked) -> bool:
    """Whether the evidence is exact enough to skip the model.

    A quoted line is not, because one message often has several causes.
    """
    features = leader.candidate.vector
    is_exact = any(feature in features for feature in (Feature.NAME, Feature.TRACE, Feature.LISTED_ERROR))
    return bool(leader.confirmed_by) or (is_exact and leader.probability >= BEYOND_DOUBT)
