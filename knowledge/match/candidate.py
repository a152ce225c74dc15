"""A bug that the paste may be, with the features that speak for and against it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from knowledge.match.features import Feature, FeatureValue
from knowledge.match.profile import NO_PROFILE, Profile
from knowledge.model.bug import Bug


@dataclass(frozen=True, eq=False)
class Candidate:
    read_bug: Callable[[], Bug]  # slow, and of most candidates never needed
    profile: Profile = NO_PROFILE  # of the family's best-fitting report
    features: tuple[FeatureValue, ...] = ()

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
        """Its quotes, traces and names that are beyond chance, the longest first."""
        found = (one for one in self.features if one.is_exact)
        return sorted(found, key=lambda one: -one.idf)

    @cached_property
    def exact_lines(self) -> set[str]:
        return {line for one in self.exact for line in one.lines}

    @property
    def matched(self) -> tuple[str, ...]:
        """The pasted line that speaks most for it."""
        return next((one.lines for one in (*self.exact, *self.features) if one.lines), ())
