"""Compares the names of alerts, risks and fields. Only the very name counts: a near one is another thing."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from knowledge.logs.symptoms import has_symptom
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.kinds import is_alert
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.rarity import FEW_REPORTS, Rarity

_NEAR = 70  # rapidfuzz's ratio, from which a name is another alert's rather than any identifier
_IDF = 3  # a name tells as much as a quote of about six words
_ASKING = re.compile(r"\?|\b(?:alert(?:s|ing|ed)?|risk|reason|getting|got|seeing|paged)\b", re.IGNORECASE)


def is_named(query: Query, profile: Profile) -> bool:
    return any(name in query.names for name in profile.names)


def compare_names(query: Query, profile: Profile) -> Iterator[FeatureValue]:
    for token in profile.names:
        if name := query.names.get(token):
            lines = [statement.shown for statement in query.statements if name in statement.shown]
            yield FeatureValue(Feature.NAME, f"the paste names {name}", 1, tuple(lines[:1]) or (name,), _IDF)
            if token not in query.alerts and lines and _is_in_passing(name, query):
                yield FeatureValue(Feature.NO_TROUBLE, "it is only mentioned, in talk of no trouble")
            return
    if is_alert(profile.kind):
        for token, name in query.names.items():
            if token in query.alerts or any(_is_namesake(token, own) for own in profile.names):
                yield FeatureValue(Feature.OTHER_ALERT, f"the paste names another alert, {name}")
                return


def compare_identifiers(query: Query, profile: Profile, rarity: Rarity) -> Iterator[FeatureValue]:
    """A long name of a field, function or reason, which hardly any other report's account has."""
    for token, shown in query.identifiers.items():
        if rarity.reports(token) <= FEW_REPORTS and token not in profile.names and profile.tells_of(token):
            reason = f"it mentions {query.names.get(token, token)}, as hardly any other report does"
            yield FeatureValue(Feature.IDENTIFIER, reason, 1, (shown,), rarity(token))
            return


def _is_namesake(token: str, own: str) -> bool:
    """A part of the name, such as PodDisruptionBudget, is what the alert is about."""
    return token not in own and fuzz.ratio(token, own) >= _NEAR


def _is_in_passing(name: str, query: Query) -> bool:
    if query.is_short or any(
        statement.is_error or statement.message == name for statement in query.statements
    ):
        return False
    around = " ".join(statement.shown for statement in query.statements).replace(name, " ")
    return not (has_symptom(around) or _ASKING.search(around))
