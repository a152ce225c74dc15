"""Aligns pasted lines with those of a report, and judges whether it quotes the same error."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from rapidfuzz.distance import Indel

from knowledge.logs import topics
from knowledge.logs.idf import public_rarity
from knowledge.match.features import SIGNIFICANT_IDF, Feature, FeatureValue, saturate
from knowledge.match.index import Rarity
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.statements import Statement
from knowledge.match.templates import NEGATIONS
from knowledge.model.records import Kind

_PAIRS_ALIGNED = 3  # of a report's lines and the paste's, those that share most word pairs
_WIDEST_GAP = 6  # tokens of values and names that may interrupt a quote
_MOVED = 0.6  # what a token of the same message counts for outside the quote
_LEAST_TOKEN = 0.12  # what even "the" adds by standing in the right place
_OWN_NAME = 0.15  # what a token that no report holds counts for: most are the asker's own names

Run = tuple[int, int, int]  # where it starts in the paste's line, where in the report's, and its length


_FAINT_IDF = 0.7
_WHOLE = 0.95
_MOSTLY = 0.5
_MOSTLY_IN_ORDER = 0.6
_DECIDING_WORD = 0.5  # its IDF
_SHORTEST_VARIANT = 5  # tokens
_VARIANT = 0.6  # what a variant of a guide's message counts for
_WHOLE_LINE = 7  # tokens, from which a line that is quoted whole is no chance
_SIGNIFICANT_WORD = 0.35
_OTHER_ENDING = 1.1  # the IDF sum from which two endings are different causes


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
    is_cut_or_reworded: bool
    divergence: float  # the idf of that, or of how the report's message goes on if that is less


class Aligner:
    """Finds the stretches of one query's lines that reports quote."""

    def __init__(self, query: Query, rarity: Rarity) -> None:
        self._statements = query.statements
        self._rarity = rarity
        # Similar reports hold the same lines and words. A cached method would make a cycle.
        self._aligned: dict[tuple[int, str, bool], Alignment | None] = {}
        self._weight = cache(partial(_token_weight, rarity))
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

    def find(self, profile: Profile) -> list[Alignment]:
        """Returns the quotes in the few pairs of lines, one pasted and one reported, that come closest."""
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

    def _align(self, number: int, line: str, is_message: bool) -> Alignment | None:
        if (key := (number, line, is_message)) not in self._aligned:
            self._aligned[key] = self._align_uncached(*key)
        return self._aligned[key]

    def _align_uncached(self, number: int, line: str, is_message: bool) -> Alignment | None:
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
            self._rarity.prefetch(reported)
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
            is_cut_or_reworded=is_message and _is_cut_or_reworded(statement, reported, chain),
            divergence=min(
                sum(map(self._weight, sorted(set(ours) - set(theirs))))
                for ours, theirs in ((endings[0], reported), (endings[1], pasted))
            ),
        )

    def _closest_stretch(self, pasted: Sequence[str], passage: list[str]) -> list[str]:
        """Returns the part of a long passage that has most of the pasted line's word pairs."""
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


def _token_weight(rarity: Rarity, token: str) -> float:
    idf = rarity(token)
    return max(idf, _LEAST_TOKEN) if not idf or rarity.is_known(token) else _OWN_NAME


def _is_cut_or_reworded(statement: Statement, message: Sequence[str], chain: Sequence[Run]) -> bool:
    """Whether a line has most of a message in order, and lacks only common words or its end."""
    in_order = sum(size for *_, size in chain)
    # Tokens leave numbers out, and a status or a port is often all that tells two messages apart.
    if statement.message[-1].isdigit():
        return False
    if not max(_MOSTLY_IN_ORDER * len(message), _SHORTEST_VARIANT) <= in_order < len(message):
        return False
    start, other_start, size = chain[-1]
    lacking = set(message[: other_start + size]) - set(statement.tokens)
    if any(public_rarity(token) >= _DECIDING_WORD or token in NEGATIONS for token in lacking):
        return False
    is_cut = start + size >= len(statement.tokens) - 1 and statement.message.endswith(("...", "…"))
    ends_early = start + size == len(statement.tokens) and statement.message[-1].isalpha()
    return other_start + size == len(message) or is_cut or ends_early


def _chains(runs: Sequence[Run]) -> list[list[Run]]:
    """Groups runs that lie close together on both sides, and drops the groups of lone tokens."""
    chains: list[list[Run]] = []
    for run in runs:
        if chains and _are_close(chains[-1][-1], run):
            chains[-1].append(run)
        else:
            chains.append([run])
    return [chain for chain in chains if any(size > 1 for *_, size in chain)]


def _are_close(run: Run, following: Run) -> bool:
    start, other_start, size = run
    gap = max(following[0] - start, following[1] - other_start) - size
    return gap <= (_WIDEST_GAP if min(size, following[2]) > 1 else 2)


def _positions(chain: Sequence[Run]) -> Iterator[int]:
    return (at for start, _, size in chain for at in range(start, start + size))


def _inner_swaps(
    chain: Sequence[Run], pasted: Sequence[str], reported: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Yields the tokens that take each other's place inside the quote."""
    for (start, other_start, size), (end, other_end, _) in pairwise(chain):
        ours, theirs = pasted[start + size : end], reported[other_start + size : other_end]
        if ours and theirs:
            yield from ((" ".join(ours), token) for token in theirs)


def _outer_swaps(
    chain: Sequence[Run], pasted: Sequence[str], reported: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Yields the tokens that take each other's place beside the quote, or between equal neighbours."""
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


def judge_quotes(quotes: Iterable[Alignment], query: Query, profile: Profile) -> Iterator[FeatureValue]:
    """Yields the features of the best quote, preferring a long one that nothing contradicts."""
    judged = [
        (quote, _objection(quote, query, profile)) for quote in quotes if _weighted_idf(quote) >= _FAINT_IDF
    ]
    if not judged:
        return
    quote, objection = max(
        judged,
        key=lambda pair: (not pair[1] and _weighted_idf(pair[0]) >= SIGNIFICANT_IDF, _weighted_idf(pair[0])),
    )
    idf, lines = _weighted_idf(quote), (quote.statement.shown,)
    # Two people's sentences agree by chance more often than two programs' messages.
    is_retold = not quote.statement.is_error and quote.of_message is None and profile.kind is not Kind.RUNBOOK
    reason = f'it quotes "{query.spell(quote.tokens)}"'
    yield FeatureValue(Feature.QUOTE, reason, _beyond_chance(idf), lines, 0 if is_retold else idf)
    if objection:
        yield objection
        return
    if profile.kind is Kind.RUNBOOK and (quote.of_message or not quote.statement.is_error):
        yield FeatureValue(
            Feature.ALERT_QUOTE, "a runbook quotes what sets its alert off", _beyond_chance(idf)
        )
    is_cause = profile.kind is Kind.GUIDE and profile.is_curated and profile.role is None
    if is_cause and quote.is_cut_or_reworded and idf >= SIGNIFICANT_IDF and not query.is_narrative:
        reason = "the paste has its message, cut short or worded a little otherwise"
        yield FeatureValue(Feature.GUIDE_MESSAGE, reason, 1, lines, _VARIANT * idf)
    if profile.kind.has_versions and quote.of_paste >= _WHOLE and len(quote.tokens) >= _WHOLE_LINE:
        yield FeatureValue(Feature.WHOLE_LINE, "it has the whole pasted line", 1, lines)
    if profile.is_curated and min(quote.of_paste, quote.of_message or 0) >= _WHOLE:
        yield FeatureValue(Feature.LISTED_ERROR, "someone wrote down this very line as its error", 1, lines)


def _weighted_idf(quote: Alignment) -> float:
    """Returns a quote's IDF sum, in full only if it is all of the pasted line or of the report's message."""
    return float(quote.idf * max(quote.of_paste, quote.of_message or 0) ** 0.5)


def _beyond_chance(idf: float) -> float:
    return saturate(idf**3, SIGNIFICANT_IDF**3)


def _objection(quote: Alignment, query: Query, profile: Profile) -> FeatureValue | None:
    """Returns a veto if the quoted message is about another object, or goes on to another cause."""
    if not quote.statement.is_error and (quote.of_message or 0) < _MOSTLY:
        return None  # a person retelling it
    if profile.kind.has_versions:  # a runbook's or a guide's objects are only examples
        for ours, theirs in quote.swapped:
            if theirs not in quote.statement.tokens and _is_subject(theirs, profile):
                reason = (
                    f"the report's message is about {theirs}, the paste's about {query.spell(ours.split())}"
                )
                return FeatureValue(Feature.OTHER_OBJECT, reason)
        if (named := topics.components(quote.message)) and set(named).isdisjoint(query.components):
            reason = f"the report's message names {named[0]}, and the paste does not"
            return FeatureValue(Feature.OTHER_OBJECT, reason)
    if quote.divergence > _OTHER_ENDING:
        reason = (
            f'the paste goes on with "{query.spell(quote.ending[:8])}", and the report with another cause'
        )
        return FeatureValue(Feature.OTHER_CAUSE, reason)
    return None


def _is_subject(token: str, profile: Profile) -> bool:
    """Whether a token is what a report is about: a component, a platform, or a rare word that it repeats."""
    if topics.components(token) or topics.platforms(token):
        return True
    mentions = sum(passage.split().count(token) for passage in profile.passages if token in passage)
    return mentions >= 2 and public_rarity(token) >= _SIGNIFICANT_WORD
