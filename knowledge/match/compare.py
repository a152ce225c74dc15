"""Works out the features of one report that its text decides."""

from collections.abc import Iterator, Sequence

from knowledge.match.candidate import TELLING_IDF
from knowledge.match.circumstances import compare_components, compare_platforms, compare_scopes
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.kinds import is_alert, is_defect
from knowledge.match.names import compare_identifiers, compare_names, is_named
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.quotes import Aligner
from knowledge.match.quoting import judge_quotes
from knowledge.match.rarity import Rarity
from knowledge.match.stacks import compare_traces
from knowledge.match.vocabulary import Vocabulary

_DISTINCTIVE_IDF = 4  # a quote this long points at its bug, wherever that was seen


class Comparer:
    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._query = query
        self._rarity = rarity
        self._aligner = Aligner(query, rarity)
        self.vocabulary = Vocabulary(query, rarity)

    def features(self, profile: Profile, message: FeatureValue | None) -> list[FeatureValue]:
        """The slow part of the comparison: line against line, and frame against frame.

        `message` is the one of a guide's that was found in the paste.
        """
        query = self._query
        found = [
            *compare_names(query, profile),
            *compare_identifiers(query, profile, self._rarity),
            *compare_traces(query, profile, self._rarity),
            *(() if is_named(query, profile) else judge_quotes(self._aligner.find(profile), query, profile)),
            *self.vocabulary.describe(profile),
        ]
        if message:
            found = [message, *(one for one in found if not one.feature.is_against)]
        return [*found, *self._surroundings(profile, found)]

    def _surroundings(self, profile: Profile, found: Sequence[FeatureValue]) -> Iterator[FeatureValue]:
        query = self._query
        has = {one.feature for one in found}
        idf = max((one.idf for one in found), default=0)
        is_pinned = bool(has & {Feature.NAME, Feature.TRACE, Feature.LISTED_ERROR, Feature.GUIDE_MESSAGE})
        if query.is_resolved:
            yield FeatureValue(Feature.NO_TROUBLE, "the paste says that it is resolved")
        if not is_pinned and idf < TELLING_IDF:
            yield from self._gaps(profile)
        if not is_defect(profile.kind):
            return
        if is_pinned or idf >= _DISTINCTIVE_IDF:
            yield from (one for one in compare_platforms(query, profile) if one.feature.is_veto)
            return
        yield from compare_components(query, profile, idf >= TELLING_IDF or Feature.IDENTIFIER in has)
        yield from compare_platforms(query, profile)
        yield from compare_scopes(query, profile)
        if query.alerts:
            yield FeatureValue(
                Feature.OTHER_ALERT, "an alert has many causes, and nothing else points to this one"
            )

    def _gaps(self, profile: Profile) -> Iterator[FeatureValue]:
        """What is missing when the report shares only words with the paste."""
        query = self._query
        is_alert_text = (
            is_alert(profile.kind) and not query.is_talk
        )  # which may have no symptom: "2% is free"
        if not query.has_symptom and not is_alert_text:
            yield FeatureValue(Feature.NO_TROUBLE, "nothing in the paste is a symptom")
        if query.has_message:
            yield FeatureValue(Feature.UNQUOTED, "the report does not quote the pasted error")
