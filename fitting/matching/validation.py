"""Cross-validates the fit: each paste is judged by weights that were fitted without it."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fitting.matching.examples import Example
from fitting.matching.softmax import fit
from knowledge.match.decision import CLAIM, SHOW, SUGGEST, Ranked, decide
from knowledge.model.records import Kind

FOLDS = 10

_BANDS = (1.01, 0.9, CLAIM, 0.5, SUGGEST, SHOW, 0)


class Judged(NamedTuple):
    example: Example
    ranked: list[Ranked]

    @property
    def labelled(self) -> list[Ranked]:
        """Guides are left out where the labels do not judge them."""
        judges_guides = self.example.is_everyday or self.example.case.kind == "chatter"
        return [one for one in self.ranked if judges_guides or one.candidate.bug.kind is not Kind.GUIDE]

    def is_within(self, places: int) -> bool:
        return any(one.candidate.bug.id in self.example.right for one in self.labelled[:places])

    @property
    def is_claimed(self) -> bool:
        return any(one.is_claimed for one in self.labelled)

    @property
    def is_suggested(self) -> bool:
        is_open = self.example.has_symptom and not any(one.is_claimed for one in self.ranked)
        return is_open and any(one.is_promising for one in self.ranked)


def cross_validate(examples: Sequence[Example]) -> list[Judged]:
    """Judges each paste by weights fitted without it, or any other paste of its bug."""
    folds = [zlib.crc32(min(one.right, default=one.case.text).encode()) % FOLDS for one in examples]
    scorers = [
        fit(one for one, own in zip(examples, folds, strict=True) if own != fold) for fold in range(FOLDS)
    ]
    return [
        Judged(one, decide(one.bugs, one.guides, scorers[fold]))
        for one, fold in zip(examples, folds, strict=True)
    ]


def figures(judged: Sequence[Judged]) -> dict[str, float]:
    """Returns the figures: ranks and `answered` over the known pastes, and `suggested` over the others."""
    known = [one for one in judged if one.example.right]
    others = [one for one in judged if not one.example.right]
    found: dict[str, float] = {"pastes": len(judged), "known": len(known)}
    if known:
        for name, places in ("first", 1), ("top3", 3), ("top8", 8):
            found[name] = _share([one.is_within(places) for one in known])
        found["answered"] = _share([one.is_claimed and one.is_within(1) for one in known])
    found["wrong"] = sum(one.is_claimed and not one.is_within(1) for one in judged)
    return found | ({"suggested": _share([one.is_suggested for one in others])} if others else {})


def calibration(judged: Sequence[Judged]) -> Iterator[str]:
    """Yields how often the first bug was right, by its probability."""
    leaders = [(one.labelled[0].probability, one.is_within(1)) for one in judged if one.labelled]
    for high, low in pairwise(_BANDS):
        band = [is_right for probability, is_right in leaders if low <= probability < high]
        yield f"from {low:.2f}: {sum(band)} right of {len(band)}"


def _share(flags: Sequence[bool]) -> float:
    return round(sum(flags) / len(flags), 2)
