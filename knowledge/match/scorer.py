"""The linear model. `python -m fitting.matching` fits its weights."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import msgspec

from knowledge.match.features import Feature

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "match" / "weights.json"


class Scorer(msgspec.Struct, frozen=True):
    """A softmax over the candidates and "none of these"."""

    none_of_these: float  # its score
    weights: dict[Feature, float]

    def score(self, vector: Mapping[Feature, float]) -> float:
        return sum(self.weights.get(feature, 0) * value for feature, value in vector.items())

    def probability(self, score: float, rivals: Iterable[float]) -> float:
        return 1 / (1 + sum(math.exp(other - score) for other in (self.none_of_these, *rivals)))


@cache
def fitted_scorer() -> Scorer:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Scorer)
