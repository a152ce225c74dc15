"""Finds the candidates for a paste: ranks the shortlist by shared words, and compares the best in full."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

from knowledge.match import tags
from knowledge.match.comparison import Comparer, compare_environment, is_named
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.guides import GuideFit, fit_guide, weigh_guides
from knowledge.match.index import FEW_REPORTS, Rarity, SearchIndex
from knowledge.match.profile import NO_PROFILE, Profile
from knowledge.match.query import Query
from knowledge.match.retrieval import shortlist
from knowledge.match.tasks import compare_tasks
from knowledge.match.templates import MessageFinder
from knowledge.model.bug import Bug
from knowledge.model.records import Kind
from knowledge.store import Store

_COMPARED_FOR_A_TRACE = 11
_COMPARED_BUGS = 18  # of the shortlist, those that are compared line by line
_SCREENED_BUGS = 4
_REPORTS_PER_BUG = 2  # a thread and its note differ, but a note's many backports do not
_COMPARED_GUIDES = 4
_EXACT_IN_RELEVANCE = 0.5
_UPDATE_RISK = FeatureValue(Feature.UPDATE_RISK, "it is a declared update risk, which many clusters meet")


@dataclass(frozen=True, eq=False)
class Candidate:
    """A bug that the paste may be, with the features for and against it."""

    read_bug: Callable[[], Bug]  # slow, and of most candidates never needed
    profile: Profile = NO_PROFILE  # of the family's best-fitting report
    features: tuple[FeatureValue, ...] = ()
    cases: Sequence[str] = ()  # the titles of a guide's cases that the paste shows, best first

    @cached_property
    def bug(self) -> Bug:
        return self.read_bug()

    @cached_property
    def vector(self) -> dict[Feature, float]:
        return {one.feature: one.value for one in self.features}

    @cached_property
    def vetoes(self) -> list[FeatureValue]:
        return [one for one in self.features if one.feature.is_veto]

    @cached_property
    def exact(self) -> list[FeatureValue]:
        """Its names, traces and long quotes, the longest first."""
        found = (one for one in self.features if one.is_exact)
        return sorted(found, key=lambda one: -one.idf)

    @cached_property
    def exact_lines(self) -> set[str]:
        return {line for one in self.exact for line in one.lines}

    @property
    def matched(self) -> tuple[str, ...]:
        """The pasted line that is its best evidence."""
        return next((one.lines for one in (*self.exact, *self.features) if one.lines), ())


class _Compared(NamedTuple):
    relevance: float  # ranks reports by what they share with the paste, and means nothing on its own
    report: int
    features: list[FeatureValue]


class _Ranking(NamedTuple):
    profiles: dict[int, Profile]
    relevance: dict[int, float]
    families: list[list[int]]  # each with its reports, best first


class CandidateFinder:
    """Finds the candidates for one query."""

    def __init__(self, query: Query, store: Store, index: SearchIndex, rarity: Rarity) -> None:
        self.query, self._store, self._index, self._rarity = query, store, index, rarity
        self._comparer = Comparer(query, rarity)
        self._boosts, self._near_guides = shortlist(query, index, rarity)
        self._fits: dict[int, GuideFit] = {}

    def bugs(self, least: int) -> list[Candidate]:
        """Returns bugs, update risks and runbooks: at least `least`, if the shortlist has so many."""
        return self.nearest_bugs(max(least, _COMPARED_FOR_A_TRACE if self.query.traces else _COMPARED_BUGS))

    def nearest_bugs(self, count: int = _SCREENED_BUGS) -> list[Candidate]:
        """Compares the first few families of the shortlist in full, each by its best report."""
        profiles, relevance, families = self._ranking
        compared = []
        for reports in families[:count]:
            each = (self._compare(one, profiles[one], relevance[one]) for one in reports[:_REPORTS_PER_BUG])
            compared.append(max(each))
            if any(profiles[report].kind is Kind.UPDATE_RISK for report in reports):
                compared[-1].features.append(_UPDATE_RISK)
        return list(self._candidates(compared, profiles))

    @cached_property
    def guide_messages(self) -> dict[int, list[FeatureValue]]:
        """The guides that have a message in the paste, or the task that it asks for, with their vetoes."""
        index, query = self._index, self.query
        if query.task and (procedures := self._procedures()):
            return procedures
        if not index.counts([tags.GUIDE]):
            return {}
        anchored = index.profiles(index.holding_any(index.counts(self._messages.anchor_terms())))
        fits = {report: fit for report, one in anchored.items() if (fit := self._fit(report, one)).messages}
        return weigh_guides(fits, query)

    @cached_property
    def _messages(self) -> MessageFinder:
        return MessageFinder(self.query.lines)

    def _fit(self, report: int, profile: Profile) -> GuideFit:
        if report not in self._fits:
            self._fits[report] = fit_guide(profile, self._messages)
        return self._fits[report]

    def _procedures(self) -> dict[int, list[FeatureValue]]:
        return {
            report: [found]
            for report, one in self._index.profiles(self._index.holding(tags.PROCEDURE)).items()
            if (found := compare_tasks(self.query.task, one.tasks, one.subject))
        }

    def guides(self) -> list[Candidate]:
        """Returns the guides that have a message in the paste, then those nearest in their words."""
        fits = self.guide_messages
        best_fits = sorted(fits, key=lambda report: (len(fits[report]), -fits[report][0].idf))[
            : 2 * _COMPARED_GUIDES
        ]
        profiles = self._index.profiles({*best_fits, *self._near_guides})
        relevance = {report: self._comparer.overlap.relevance(one) for report, one in profiles.items()}
        ranked = sorted(profiles, key=lambda report: (report not in best_fits, -relevance[report]))
        compared = [
            self._compare(report, profiles[report], relevance[report], fits.get(report, ()))
            for report in ranked[: len(best_fits) + _COMPARED_GUIDES]
        ]
        return list(self._candidates(compared, profiles))

    @cached_property
    def _ranking(self) -> _Ranking:
        profiles = self._index.profiles(self._boosts)
        relevance = {report: self._comparer.overlap.relevance(one) for report, one in profiles.items()}
        errors = (line.fingerprint for line in self.query.statements if line.is_error)
        messages = [term for term in errors if 0 < self._rarity.reports(term) <= FEW_REPORTS]

        def priority(report: int) -> tuple[bool, float]:
            """Puts first a report whose name or exact message was pasted, whatever else was."""
            profile = profiles[report]
            is_pointed_at = is_named(self.query, profile) or not profile.term_set.isdisjoint(messages)
            return is_pointed_at, relevance[report] * self._boosts[report]

        ranked = sorted(profiles, key=priority, reverse=True)
        families = self._store.bugs.families_of(ranked)
        members: dict[int, list[int]] = {}
        for report in filter(families.__contains__, ranked):
            members.setdefault(families[report], []).append(report)
        return _Ranking(profiles, relevance, list(members.values()))

    def _compare(
        self, report: int, profile: Profile, relevance: float, fit: Sequence[FeatureValue] = ()
    ) -> _Compared:
        features = self._comparer.features(profile, fit)
        return _Compared(relevance + _EXACT_IN_RELEVANCE * sum(one.idf for one in features), report, features)

    def _candidates(self, compared: list[_Compared], profiles: Mapping[int, Profile]) -> Iterator[Candidate]:
        best = max((one.relevance for one in compared), default=0) or 1
        catalogue = self._store.catalogue
        for relevance, report, features in compared:
            read_bug = cache(partial(self._store.bugs.get, report))
            if profiles[report].kind.has_versions:
                environment = self.query.environment
                bug = read_bug() if environment.versions or environment.products else None
                features += [*compare_environment(self.query, profiles[report], bug, catalogue, features)]
            features.append(_relevance(relevance / best))
            cases = self._fit(report, profiles[report]).cases if profiles[report].templates else ()
            yield Candidate(read_bug, profiles[report], tuple(features), cases)


def _relevance(share: float) -> FeatureValue:
    nearer = f"it has {share:.0%} as much in common with the paste as the nearest report"
    return FeatureValue(
        Feature.RELEVANCE, nearer if share < 1 else "no report has more in common with the paste", share**2
    )
