"""The terms that a paste is searched by: their weights, and other forms of them in the index."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from knowledge.logs import words
from knowledge.logs.idf import common_terms
from knowledge.logs.traces import Trace
from knowledge.logs.words import is_filler, stem, terms, tokens
from knowledge.match.index import Rarity, SearchIndex
from knowledge.match.statements import Statement
from knowledge.match.tags import frame_terms
from knowledge.text import wordlists

CONTEXT = 0.7  # in a healthy line, a command, a log field or a frame's name
VARIANT = 0.6  # another form of a pasted word
STOCK = 0.25  # in a stock phrase

_LONG_NAME = 1.5  # a name of many words counts for at most this many times its rarest term
_FRAME_DECAY = 0.9  # each frame counts for this much of the one above it
_MOST_TERMS = 400


_SHORTEST_PART = 3  # letters
_SHORTEST_COMPOUND = 8
_LONGEST_COMPOUND = 40
_SHORTEST_ROOT = 5
_LONGEST_ENDING = 4
_MOST_ROOTS = 12  # the rarest of a paste, whose other endings are looked up
_MOST_NEIGHBOURS = 30


class TermWeights:
    """Collects what each term counts for before its rarity. One added twice keeps the higher weight."""

    def __init__(self, rarity: Rarity) -> None:
        self._rarity = rarity
        self.values: dict[str, float] = {}

    def add(self, terms: Iterable[str], value: float = 1) -> None:
        for term in terms:
            self.values[term] = max(self.values.get(term, 0), value)

    def add_words(self, text: str, value: float) -> None:
        """Adds a text's terms. A name and the words inside it share one weight."""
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

    def heaviest(self) -> dict[str, float]:
        """Returns the known terms that are worth comparing, best first."""
        self._rarity.prefetch(self.values)
        known = filter(self._rarity.is_known, self.values)
        ranked = sorted(known, key=lambda term: (-self.values[term] * self._rarity(term), term))
        return {term: self.values[term] for term in ranked[:_MOST_TERMS]}


def variants(
    statements: Sequence[Statement], own: Collection[str], index: SearchIndex, rarity: Rarity
) -> set[str]:
    """Returns other indexed forms of the paste's `own` terms, such as `nodeport` for "node port"."""
    single = sorted({word for statement in statements for word in statement.words if word.isalpha()})
    found = {part for word in single if len(word) <= _LONGEST_COMPOUND for part in _split(word)}
    found.update(word for statement in statements for word in _joined(statement.words))
    found.update(word for statement in statements for word in _described(statement))
    rarity.prefetch([*found, *single])
    roots = sorted((word for word in single if len(word) >= _SHORTEST_ROOT), key=rarity, reverse=True)
    found.update(other for word in roots[:_MOST_ROOTS] for other in _other_endings(word, index))
    rarity.prefetch(found)
    return {term for term in found if term not in own and rarity.reports(term)}


def _described(statement: Statement) -> Iterator[str]:
    """Yields the words that reports use to describe a well-known message."""
    run = f" {' '.join(statement.tokens)} "
    return (word for message, described in _descriptions().items() if message in run for word in described)


@cache
def _descriptions() -> dict[str, set[str]]:
    table = wordlists.table("match/descriptions")
    return {f" {' '.join(tokens(message))} ": terms(" ".join(words)) for message, words in table.items()}


def _joined(words: Sequence[str]) -> Iterator[str]:
    """Yields neighbouring words as compounds, with and without the final e that stemming drops."""
    for first, second in pairwise(words):
        if min(len(first), len(second)) >= _SHORTEST_PART and not (is_filler(first) or is_filler(second)):
            yield from (first + second, f"{first}e{second}")


def _split(word: str, least: int = _SHORTEST_COMPOUND) -> list[str]:
    """Splits a compound into common words, trying the longest first part first."""
    common = common_terms()
    for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1) if len(word) >= least else ():
        if (first := stem(word[:cut])) in common:
            rest = [word[cut:]] if word[cut:] in common else _split(word[cut:], 2 * _SHORTEST_PART)
            if rest:
                return [first, *rest]
    return []


def _other_endings(word: str, index: SearchIndex) -> list[str]:
    """Returns the forms that the stemmer leaves apart, such as `prun` and `pruner`."""
    shorter = [word[:cut] for cut in range(max(len(word) - _LONGEST_ENDING, _SHORTEST_ROOT), len(word))]
    longer = index.terms_starting(word, _MOST_NEIGHBOURS)
    return [
        *shorter,
        *(term for term in longer if term.isalpha() and len(term) - len(word) <= _LONGEST_ENDING),
    ]
