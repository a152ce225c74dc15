"""Finds other forms of a paste's words in the index: `nodeport` for "node port", and the other way round."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

from knowledge.logs.words import is_filler, stem, terms, tokens
from knowledge.match.common import common_terms
from knowledge.match.index import SearchIndex
from knowledge.match.rarity import Rarity
from knowledge.match.statements import Statement
from knowledge.text import wordlists

_SHORTEST_PART = 3  # letters
_SHORTEST_COMPOUND = 8
_LONGEST_COMPOUND = 40
_SHORTEST_ROOT = 5
_LONGEST_ENDING = 4
_MOST_WORDS = 12  # the rarest of a paste, whose other endings are looked up
_MOST_NEIGHBOURS = 30


def variants(
    statements: Sequence[Statement], own: Collection[str], index: SearchIndex, rarity: Rarity
) -> set[str]:
    """Indexed terms that are not among the paste's `own`, and mean the same as some."""
    single = sorted({word for statement in statements for word in statement.words if word.isalpha()})
    found = {part for word in single if len(word) <= _LONGEST_COMPOUND for part in _split(word)}
    found.update(word for statement in statements for word in _joined(statement.words))
    found.update(word for statement in statements for word in _described(statement))
    rarity.learn([*found, *single])
    roots = sorted((word for word in single if len(word) >= _SHORTEST_ROOT), key=rarity, reverse=True)
    found.update(other for word in roots[:_MOST_WORDS] for other in _other_endings(word, index))
    rarity.learn(found)
    return {term for term in found if term not in own and rarity.reports(term)}


def _described(statement: Statement) -> Iterator[str]:
    run = f" {' '.join(statement.tokens)} "
    return (word for message, described in _descriptions().items() if message in run for word in described)


@cache
def _descriptions() -> dict[str, set[str]]:
    table = wordlists.table("match/descriptions")
    return {f" {' '.join(tokens(message))} ": terms(" ".join(words)) for message, words in table.items()}


def _joined(words: Sequence[str]) -> Iterator[str]:
    """Stemming drops a final e, which the first word of a compound keeps."""
    for first, second in pairwise(words):
        if min(len(first), len(second)) >= _SHORTEST_PART and not (is_filler(first) or is_filler(second)):
            yield from (first + second, f"{first}e{second}")


def _split(word: str, least: int = _SHORTEST_COMPOUND) -> list[str]:
    """The common words that were run together in a word, the longest first part tried first."""
    common = common_terms()
    for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1) if len(word) >= least else ():
        if (first := stem(word[:cut])) in common:
            rest = [word[cut:]] if word[cut:] in common else _split(word[cut:], 2 * _SHORTEST_PART)
            if rest:
                return [first, *rest]
    return []


def _other_endings(word: str, index: SearchIndex) -> list[str]:
    """What the light stemmer leaves apart, such as `prun` and `pruner`, or `allocat` and `allocator`."""
    shorter = [word[:cut] for cut in range(max(len(word) - _LONGEST_ENDING, _SHORTEST_ROOT), len(word))]
    longer = index.terms_starting(word, _MOST_NEIGHBOURS)
    return [
        *shorter,
        *(term for term in longer if term.isalpha() and len(term) - len(word) <= _LONGEST_ENDING),
    ]
