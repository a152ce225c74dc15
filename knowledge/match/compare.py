"""Works out the features of one report that its text decides."""

from collections.abc import Iterator

from knowledge.match.features import Feature, FeatureValue
from knowledge.match.kinds import is_alert
from knowledge.match.names import compare_identifiers, compare_names, is_named
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.quotes import Aligner
from knowledge.match.quoting import judge_quotes
from knowledge.match.rarity import Rarity
from knowledge.match.stacks import compare_traces
from knowledge.match.vocabulary import Vocabulary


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
        if query.is_resolved:
            found.append(FeatureValue(Feature.NO_TROUBLE, "the paste says that it is resolved"))
        if not any(one.is_exact for one in found):
            found += self._gaps(profile)
        return found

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
