"""Fits a softmax over each paste's candidates and "none of these", by maximum likelihood."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from fitting.matching.examples import Example
from knowledge.match.features import Feature, Scorer

PENALTY = 0.02  # on the square of each weight
WRITTEN = 0.5  # what a written paste counts for beside a real one

_Array = NDArray[np.float64]


class _Choice(NamedTuple):
    rows: list[list[float]]  # "none of these" first
    right: list[bool]
    weight: float


def fit(examples: Iterable[Example]) -> Scorer:
    """Fits the weights, keeping those for a candidate from going negative, and those against it positive."""
    choices = [choice for example in examples for choice in _choices(example)]
    rows = np.array([row for choice in choices for row in choice.rows])
    right = np.array([flag for choice in choices for flag in choice.right])
    counts = np.array([choice.weight for choice in choices])
    group = np.repeat(np.arange(len(choices)), [len(choice.rows) for choice in choices])
    penalties = np.array([PENALTY] * len(Feature) + [0, PENALTY])

    def loss(weights: _Array) -> tuple[float, _Array]:
        odds = np.exp(rows @ weights)
        every, wanted = np.bincount(group, odds), np.bincount(group, odds * right)
        slopes = counts[group] * odds * (1 / every[group] - right / wanted[group])
        total = counts @ np.log(every / wanted) + penalties @ weights**2
        return float(total), rows.T @ slopes + 2 * penalties * weights

    bounds = [(-20, 0) if feature.is_against else (0, 20) for feature in Feature] + [(0, 40), (-5, 5)]
    best = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds, method="L-BFGS-B")
    *weights, none_of_these, _ = (round(float(weight), 2) for weight in best.x)
    return Scorer(none_of_these, dict(zip(Feature, weights, strict=True)))


def _choices(example: Example) -> Iterator[_Choice]:
    """A last column takes up the written pastes' own share of unknown faults. It is not shipped."""
    is_real = example.case.origin == "real"
    none_of_these = [*(0.0 for _ in Feature), 1, not is_real]
    for candidates in filter(None, example.choices()):
        right = [one.bug.id in example.right for one in candidates]
        rows = [[*(one.vector.get(feature, 0) for feature in Feature), 0, 0] for one in candidates]
        yield _Choice([none_of_these, *rows], [not any(right), *right], 1 if is_real else WRITTEN)
