"""Statements: the lines of a paste that a report may quote, with their stock phrases marked."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from knowledge.logs import words
from knowledge.logs.idf import public_rarity
from knowledge.logs.lines import Line, LineKind
from knowledge.match.index import Rarity
from knowledge.match.tags import fingerprint

# However long the paste, only so much of it is compared.
MOST_LINES = 30  # of each kind
_MOST_TOKENS = 200  # of a line
_LONGEST_PROSE = 1000  # a shorter line is kept whole, since a quoted message may hold several sentences

_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z])")


@dataclass(frozen=True)
class Statement:
    shown: str  # as it was pasted
    message: str
    fields: str
    is_error: bool  # a program wrote it
    tokens: tuple[str, ...]
    stock: frozenset[int]  # the positions of tokens that belong to a stock phrase

    @property
    def specific_tokens(self) -> list[str]:
        """Its tokens outside stock phrases."""
        return [token for at, token in enumerate(self.tokens) if at not in self.stock]

    @cached_property
    def words(self) -> list[str]:
        """Its single words in order, with names taken apart and an empty one for each stock token."""
        parts = words.token_parts(self.message)
        return [word for at, inner in enumerate(parts) for word in (("",) if at in self.stock else inner)]

    @property
    def fingerprint(self) -> str:
        return fingerprint(" ".join(self.tokens))

    @cached_property
    def idf(self) -> float:
        """The IDF sum of its specific tokens in public reports."""
        return sum(map(public_rarity, sorted(set(self.specific_tokens))))


def read_statements(lines: Iterable[Line], kind: LineKind, rarity: Rarity) -> list[Statement]:
    """Returns the distinct lines of one kind in order; of too many, those that the index knows best."""
    distinct: dict[tuple[str, ...], Line] = {}
    for line in _split_long_prose(line for line in lines if line.kind == kind):
        run = words.tokens(line.message)
        if len(run) > _MOST_TOKENS:  # an error's cause comes last
            run = run[: _MOST_TOKENS // 2] + run[-_MOST_TOKENS // 2 :]
            line = replace(line, message=" ".join(run))
        distinct.setdefault(tuple(run), line)
    found = [
        Statement(
            line.shown, line.message, line.fields, kind == LineKind.ERROR, run, words.stock_positions(run)
        )
        for run, line in distinct.items()
        if run
    ]
    if len(found) <= MOST_LINES:
        return found
    rarity.prefetch({term for one in found for term in (one.fingerprint, *one.tokens)})
    kept = set(sorted(found, key=lambda one: _priority(one, rarity), reverse=True)[:MOST_LINES])
    return [one for one in found if one in kept]


def stock_terms(statements: Iterable[Statement]) -> set[str]:
    """Returns the terms that occur only in stock phrases."""
    stock, telling = set(), set()
    for statement in statements:
        stock |= {statement.tokens[at] for at in statement.stock}
        telling |= set(statement.specific_tokens)
    return words.terms(" ".join(stock)) - words.terms(" ".join(telling))


def _split_long_prose(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if line.kind == LineKind.PROSE and len(line.message) > _LONGEST_PROSE:
            yield from (replace(line, shown=part, message=part) for part in _SENTENCE_END.split(line.message))
        else:
            yield line


def _priority(statement: Statement, rarity: Rarity) -> tuple[bool, float]:
    indexed = filter(rarity.reports, sorted(set(statement.specific_tokens)))
    return bool(rarity.reports(statement.fingerprint)), sum(map(rarity, indexed))
