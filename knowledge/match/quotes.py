"""Compares line against line: does a report quote what was pasted, and does it then go on differently?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from rapidfuzz.distance import Indel

from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.rarity import Rarity
from knowledge.match.statements import Statement

_PAIRS_ALIGNED = 3  # of a report's lines and the paste's, those that share most word pairs
_WIDEST_GAP = 6  # tokens of values and names that may interrupt a quote
_MOVED = 0.6  # what a token of the same message counts for outside the quote
_LEAST_TOKEN = 0.12  # what even "the" adds by standing in the right place
_OWN_NAME = 0.15  # what a token that no report holds counts for: most are the asker's own names

Run = tuple[int, int, int]  # where it starts in the paste's line, where in the report's, and its length


@dataclass(frozen=True, slots=True)
class Alignment:
    """A stretch of a pasted line that a report also has, in the same order."""

    statement: Statement
    tokens: tuple[str, ...]
    idf: float  # the sum of their rarities
    of_paste: float  # the share of the pasted line that this is
    of_message: float | None  # and of the report's message; None in a passage, whose ends are unknown
    message: str  # the report's, as tokens; empty in a passage
    swapped: tuple[tuple[str, str], ...]  # (pasted, reported) tokens that stand in the same place
    ending: tuple[str, ...]  # how the pasted line goes on
    divergence: float  # the idf of that, or of how the report's message goes on if that is less


class Aligner:
    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._statements = query.statements
        self._rarity = rarity
        # Similar reports hold the same lines and words.
        self._align, self._weight = cache(self._align_anew), cache(self._weight_anew)
        self._weights = [self._weigh(statement) for statement in query.statements]
        self._pairs: dict[tuple[str, str], list[tuple[int, float]]] = defaultdict(list)
        for number, statement in enumerate(query.statements):
            sums = map(sum, pairwise(self._weights[number]))
            for pair, weight in dict(zip(pairwise(statement.tokens), sums, strict=True)).items():
                self._pairs[pair].append((number, weight))

    def _weigh(self, statement: Statement) -> list[float]:
        return [
            0 if at in statement.stock else self._weight(token) for at, token in enumerate(statement.tokens)
        ]

    def _weight_anew(self, token: str) -> float:
        rarity = self._rarity(token)
        return max(rarity, _LEAST_TOKEN) if not rarity or self._rarity.is_known(token) else _OWN_NAME

    def find(self, profile: Profile) -> list[Alignment]:
        """The quotes in the few pairs of lines, one pasted and one the report's, that come closest."""
        seeds = [
            (idf, is_message, number, line)
            for is_message, line, tokens in profile.quotable
            if (pairs := self._pairs.keys() & pairwise(tokens))
            for number, idf in self._idf_by_statement(pairs).items()
        ]
        closest = sorted(seeds, reverse=True)[:_PAIRS_ALIGNED]
        quotes = (
            self._align(number, line, is_message)
            for idf, is_message, number, line in closest
            if idf >= closest[0][0] / 2
        )
        return [quote for quote in quotes if quote]

    def _idf_by_statement(self, pairs: set[tuple[str, str]]) -> dict[int, float]:
        sums: defaultdict[int, float] = defaultdict(float)
        for pair in sorted(pairs):
            for number, weight in self._pairs[pair]:
                sums[number] += weight
        return sums

    def _align_anew(self, number: int, line: str, is_message: bool) -> Alignment | None:
        statement, weights = self._statements[number], self._weights[number]
        pasted, reported = statement.tokens, line.split()
        if not is_message:
            reported = self._closest_stretch(pasted, reported)
        blocks = Indel.opcodes(pasted, reported).as_matching_blocks()

        def idf(chain: Sequence[Run]) -> float:
            return sum({pasted[at]: weights[at] for at in _positions(chain)}.values())

        chain = max(_chains([(b.a, b.b, b.size) for b in blocks if b.size]), key=idf, default=None)
        if not chain or not idf(chain):
            return None
        shared = {pasted[at] for at in _positions(chain)}
        total = idf(chain)
        if is_message:  # another release may order the same clauses differently
            moved = {
                token: weights[at]
                for at, token in enumerate(pasted)
                if token not in shared and token in reported
            }
            total += _MOVED * sum(moved.values())
            shared |= moved.keys()
            self._rarity.learn(reported)
        stock = {pasted[at] for at in statement.stock}
        (start, other_start, size) = chain[-1]
        endings = pasted[start + size :], tuple(reported[other_start + size :] if is_message else ())

        def share_of(tokens: Sequence[str]) -> float:
            return total / (total + sum(map(self._weight, sorted(set(tokens) - shared - stock))))

        return Alignment(
            statement=statement,
            tokens=tuple(pasted[at] for at in _positions(chain)),
            idf=total,
            of_paste=share_of(pasted),
            of_message=share_of(reported) if is_message else None,
            message=" ".join(reported) if is_message else "",
            swapped=(
                *_inner_swaps(chain, pasted, reported),
                *(_outer_swaps(chain, pasted, reported) if is_message else ()),
            ),
            ending=endings[0],
            divergence=min(
                sum(map(self._weight, sorted(set(ours) - set(theirs))))
                for ours, theirs in ((endings[0], reported), (endings[1], pasted))
            ),
        )

    def _closest_stretch(self, pasted: Sequence[str], passage: list[str]) -> list[str]:
        """The part of a long passage around its densest run of the pasted line's word pairs."""
        pairs = set(pairwise(pasted))
        hits = [at for at, pair in enumerate(pairwise(passage)) if pair in pairs]
        groups: list[list[int]] = []
        for at in hits:
            if groups and at - groups[-1][-1] <= _WIDEST_GAP + 2:
                groups[-1].append(at)
            else:
                groups.append([at])
        best = max(groups, key=lambda group: sum(map(self._weight, sorted({passage[at] for at in group}))))
        return passage[max(best[0] - 2, 0) : best[-1] + 4]


def _chains(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """Runs that lie close together on both sides. A lone token counts only next to a longer run."""
    chain: list[Run] = []
    for run in runs:
        if chain:
            start, other_start, size = chain[-1]
            gap = max(run[0] - start - size, run[1] - other_start - size)
            if gap > (_WIDEST_GAP if min(size, run[2]) > 1 else 2):
                yield from [chain] if any(size > 1 for *_, size in chain) else []
                chain = []
        chain.append(run)
    yield from [chain] if any(size > 1 for *_, size in chain) else []


def _positions(chain: Sequence[Run]) -> Iterator[int]:
    return (at for start, _, size in chain for at in range(start, start + size))


def _inner_swaps(
    chain: Sequence[Run], pasted: Sequence[str], reported: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Tokens that take each other's place inside the quote."""
    for (start, other_start, size), (end, other_end, _) in pairwise(chain):
        ours, theirs = pasted[start + size : end], reported[other_start + size : other_end]
        if ours and theirs:
            yield from ((" ".join(ours), token) for token in theirs)


def _outer_swaps(
    chain: Sequence[Run], pasted: Sequence[str], reported: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Tokens that take each other's place just before or after it, or between equal neighbours elsewhere."""
    between = {(before, after): token for before, token, after in _triples(pasted)}
    for before, token, after in _triples(reported):
        if between.get((before, after), token) != token:
            yield between[before, after], token
    (start, other_start, _), (last, other_last, size) = chain[0], chain[-1]
    for at, other in (start - 1, other_start - 1), (last + size, other_last + size):
        if 0 <= at < len(pasted) and 0 <= other < len(reported):
            yield pasted[at], reported[other]


def _triples(tokens: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    return zip(tokens, tokens[1:], tokens[2:], strict=False)
