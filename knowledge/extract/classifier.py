"""Applies the fitted weights in `data/extract`. `python -m fitting.extraction` writes them.

There are two logistic models. The first reads a sentence alone and tells what it does. The second sets that
among the rest of the thread, and tells whether the sentence is the cause or a remedy.
"""

import math
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from knowledge.text import wordlists

INTERCEPT = "(intercept)"
Weights = dict[str, tuple[float, ...]]


class DialogueActs(NamedTuple):
    """The chance that a sentence does each thing, judged by its wording alone."""

    explains: float = 0  # it gives a reason for a fault, right or wrong
    advises: float = 0  # it names something to do, or that was done
    attempts: float = 0  # if so, that is only tried, or came to nothing
    failed: float = 0  # it says that an attempt failed, or warns against one
    worked: float = 0
    denies: float = 0  # it takes back or rules out a theory
    tests: float = 0  # it tells of a test of the fix, or of reproducing the fault
    seen: float = 0  # it says that the version marked `<v>` has the fault


class Chances(NamedTuple):
    cause: float = 0
    remedy: float = 0


class Classifier(NamedTuple):
    wording: Weights  # one weight for each of `DialogueActs`
    context: Weights  # one for each of `Chances`

    def acts(self, features: Collection[str]) -> DialogueActs:
        intercepts, value = self.wording[INTERCEPT], feature_value(features)
        rows = filter(None, map(self.wording.get, features))
        sums = map(sum, zip(DialogueActs(), *rows, strict=True))
        return DialogueActs(
            *[_logistic(base + value * total) for base, total in zip(intercepts, sums, strict=True)]
        )

    def chances(self, features: dict[str, float]) -> Chances:
        cause, remedy = self.context[INTERCEPT]
        for name, value in features.items():
            if value and (row := self.context.get(name)):
                cause += row[0] * value
                remedy += row[1] * value
        return Chances(_logistic(cause), _logistic(remedy))


def feature_value(features: Collection[str]) -> float:
    """The weight of each feature.

    It is lower in a long sentence, whose many features would add up by chance.
    """
    return math.sqrt(60 / (len(features) + 20))


@cache
def fitted(*, openshift: bool) -> Classifier:
    """Loads the classifier.

    OpenShift's threads have their own, as they hold more advice and no code review.
    """
    product = "openshift" if openshift else "other"
    return Classifier(_weights(f"{product}-wording"), _weights(f"{product}-context"))


def _weights(name: str) -> Weights:
    rows = (line.rpartition("\t") for line in wordlists.entries(f"extract/weights/{name}"))
    return {feature: tuple(map(float, weights.split())) for feature, _, weights in rows}


def _logistic(log_odds: float) -> float:
    return 0.5 + math.tanh(log_odds / 2) / 2
