"""What each term of a paste counts for before its rarity: 1 in an error or a sentence, less around them."""

from collections.abc import Iterable

from knowledge.logs import words
from knowledge.logs.traces import Trace
from knowledge.match.rarity import Rarity
from knowledge.match.tags import frame_terms

CONTEXT = 0.7  # in a healthy line, a command, a log field or a frame's name
VARIANT = 0.6  # another form of a pasted word
STOCK = 0.25  # in a stock phrase

_LONG_NAME = 1.5  # a name of many words counts for at most this many times its rarest term
_FRAME_DECAY = 0.9  # each frame counts for this much of the one above it
_MOST_TERMS = 400


class Emphasis:
    """Collects terms. One that is added twice keeps the higher value."""

    def __init__(self, rarity: Rarity) -> None:
        self._rarity = rarity
        self.values: dict[str, float] = {}

    def add(self, terms: Iterable[str], value: float = 1) -> None:
        for term in terms:
            self.values[term] = max(self.values.get(term, 0), value)

    def add_words(self, text: str, value: float) -> None:
        """A name and the words inside it are one piece of evidence, so they share one weight."""
        for group in words.term_groups(text):
            known = list(filter(self._rarity.is_known, group))
            rarities = [self._rarity(term) for term in known]
            if any(rarities):
                self.add(known, value * min(_LONG_NAME * max(rarities) / sum(rarities), 1))

    def add_frames(self, traces: Iterable[Trace]) -> None:
        for trace in traces:
            for depth, frame in enumerate(trace.frames):
                self.add(frame_terms(frame), _FRAME_DECAY**depth)

    def lower(self, terms: Iterable[str], value: float) -> None:
        self.values |= dict.fromkeys(terms, value)

    def most_telling(self) -> dict[str, float]:
        """Of the terms that any report holds, as many as are worth comparing, best first."""
        self._rarity.learn(self.values)
        known = filter(self._rarity.is_known, self.values)
        ranked = sorted(known, key=lambda term: (-self.values[term] * self._rarity(term), term))
        return {term: self.values[term] for term in ranked[:_MOST_TERMS]}
