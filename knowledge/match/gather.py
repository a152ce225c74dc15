"""From a query to its candidates: shortlist, prescore, and work out the features of the best."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from knowledge.match import tags
from knowledge.match.candidate import Candidate
from knowledge.match.circumstances import compare_versions
from knowledge.match.compare import Comparer
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.guides import MessageFinder
from knowledge.match.index import SearchIndex
from knowledge.match.kinds import is_defect, is_risk
from knowledge.match.names import is_named
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.rarity import FEW_REPORTS, Rarity
from knowledge.match.shortlist import shortlist
from knowledge.store import Store

_COMPARED_REPORTS = 16  # of the shortlist, those that are compared line by line
_REPORTS_PER_FAMILY = 2  # a bug's many backports must not crowd out the other bugs
_COMPARED_GUIDES = 4
_EXACT_IN_RELEVANCE = 0.5


class _Compared(NamedTuple):
    relevance: float  # ranks reports by what they share with the paste, and means nothing on its own
    report: int
    features: list[FeatureValue]


class Gatherer:
    """Serves one query."""

    def __init__(self, query: Query, store: Store, index: SearchIndex, rarity: Rarity) -> None:
        self._query, self._store, self._index, self._rarity = query, store, index, rarity
        self._comparer = Comparer(query, rarity)
        self._boosts, self._near_guides = shortlist(query, index, rarity)

    def bugs(self, least: int) -> list[Candidate]:
        """Bugs, update risks and runbooks: `least` of them or more, if the shortlist has so many."""
        profiles = self._index.profiles(self._boosts)
        relevance = {report: self._comparer.vocabulary.relevance(one) for report, one in profiles.items()}
        errors = (line.fingerprint for line in self._query.statements if line.is_error)
        messages = [term for term in errors if 0 < self._rarity.reports(term) <= FEW_REPORTS]

        def priority(report: int) -> tuple[bool, float]:
            """Other errors in the paste must not drown a report's name or its very message."""
            profile = profiles[report]
            is_pointed_at = is_named(self._query, profile) or any(term in profile.terms for term in messages)
            return is_pointed_at, relevance[report] * self._boosts[report]

        ranked = sorted(profiles, key=priority, reverse=True)
        families = self._store.bugs.families_of(ranked)
        members: dict[int, list[_Compared]] = {}
        for report in filter(families.__contains__, ranked):
            if sum(map(len, members.values())) >= _COMPARED_REPORTS and len(members) >= least:
                break
            if len(compared := members.setdefault(families[report], [])) < _REPORTS_PER_FAMILY:
                compared.append(self._compare(report, profiles[report], relevance[report]))
        return list(self._candidates([max(compared) for compared in members.values()], profiles))

    def guides(self) -> list[Candidate]:
        """Those that have a message in the paste, and those nearest in their words."""
        if not self._rarity.reports(tags.GUIDE):
            return []
        finder = MessageFinder(self._query.lines)
        anchored = self._index.holding_any(self._index.counts(finder.anchor_terms()))
        profiles = self._index.profiles({*anchored, *self._near_guides})
        fits = {report: fit for report in anchored if (fit := finder.find(profiles[report].templates))}
        best_fits = sorted(fits, key=lambda report: -fits[report].idf)[:_COMPARED_GUIDES]
        listed = sorted({*best_fits, *self._near_guides})
        relevance = {report: self._comparer.vocabulary.relevance(profiles[report]) for report in listed}
        ranked = sorted(listed, key=lambda report: (report not in best_fits, -relevance[report]))
        compared = [
            self._compare(report, profiles[report], relevance[report], fits.get(report))
            for report in ranked[:_COMPARED_GUIDES]
        ]
        return list(self._candidates(compared, profiles))

    def _compare(
        self, report: int, profile: Profile, relevance: float, fit: FeatureValue | None = None
    ) -> _Compared:
        features = self._comparer.features(profile, fit)
        return _Compared(relevance + _EXACT_IN_RELEVANCE * sum(one.idf for one in features), report, features)

    def _candidates(self, compared: list[_Compared], profiles: Mapping[int, Profile]) -> Iterator[Candidate]:
        best = max((one.relevance for one in compared), default=0) or 1
        for relevance, report, features in compared:
            bug, profile = self._store.bugs.get(report), profiles[report]
            share = relevance / best
            reason = "no report has more in common with the paste"
            if share < 1:
                reason = f"it has {share:.0%} as much in common with the paste as the nearest report"
            features.append(FeatureValue(Feature.RELEVANCE, reason, share**2))
            if is_risk(bug.kind):
                features.append(
                    FeatureValue(Feature.UPDATE_RISK, "update risks are the bugs that many clusters meet")
                )
            if self._query.version and is_defect(bug.kind):
                words = next((one.value for one in features if one.feature == Feature.WORDS), 0)
                features += compare_versions(self._query.version, bug, self._store.catalogue, words)
            yield Candidate(bug, profile, tuple(features))
