"""Evaluates a risk's PromQL over metrics that are only partly known.

Each step keeps every series that Prometheus could return, so the outcome is sure if they all have one value.
What is not understood stands for any series at all.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import promql_parser as ast
import re2

from knowledge.cluster.fleet.series import ANY_SERIES, ONE, ZERO, KnownMetric, Series
from knowledge.cluster.fleet.vectors import (
    ANYTHING,
    ARITHMETIC,
    COMPARISONS,
    Maybe,
    Vector,
    aggregate,
    all_hold,
    all_values,
    compute,
    filtered,
    join,
    literal,
    with_partner,
)

_LONGEST_QUERY = 5000  # characters; the parser recurses on the native stack
_MOST_SERIES = 2000
_KEEP_VALUES = ("max_over_time", "min_over_time", "last_over_time")
_QUIET = re2.Options()
_QUIET.log_errors = False


def settle(query: str, metrics: Mapping[str, KnownMetric]) -> tuple[Maybe, tuple[str, ...]]:
    """Whether the query gives 1, and the facts that it read. None unless they leave just one outcome."""
    return _settle(query, tuple(item for item in metrics.items() if item[0] in query))


@lru_cache(maxsize=4096)  # most of a fleet's clusters are alike in the few metrics that a query reads
def _settle(query: str, metrics: tuple[tuple[str, KnownMetric], ...]) -> tuple[Maybe, tuple[str, ...]]:
    expression, evaluator = _parse(query), _Evaluator(dict(metrics))
    try:
        result = evaluator.vector(expression) if expression else []
    except (RecursionError, re2.error):
        result = []
    values, facts = all_values(result), tuple(evaluator.facts)
    if facts and values == ZERO:
        return False, facts
    return (True if facts and values == ONE and any(each.certain for each in result) else None), facts


@lru_cache(maxsize=512)
def _parse(query: str) -> ast.Expr | None:
    try:
        return ast.parse(query) if len(query) <= _LONGEST_QUERY else None
    except ValueError:
        return None


class _Evaluator:
    def __init__(self, metrics: Mapping[str, KnownMetric]) -> None:
        self._metrics = metrics
        self.facts: dict[str, None] = {}

    def vector(self, node: ast.Expr) -> Vector:
        match node:
            case ast.ParenExpr():
                return self.vector(node.expr)
            case ast.MatrixSelector():
                return self.vector(node.vector_selector)
            case ast.VectorSelector() if not (node.offset or node.at or node.matchers.or_matchers):
                return self._select(node)
            case ast.AggregateExpr():
                return aggregate(node, self.vector(node.expr))
            case ast.BinaryExpr():
                return self._binary(node)
            case ast.Call() if node.func.name in _KEEP_VALUES:
                return self.vector(node.args[0])
            case ast.Call() if node.func.name == "label_replace":
                changed = {getattr(node.args[1], "val", ""): None}
                return [
                    replace(each, labels={**each.labels, **changed}) for each in self.vector(node.args[0])
                ]
        return ANYTHING

    def _select(self, node: ast.VectorSelector) -> Vector:
        matchers = node.matchers.matchers
        equal = {each.name: each.value for each in matchers if each.op == ast.MatchOp.Equal}
        metric = self._metrics.get(node.name or "")
        candidates = list(metric.series) if metric else [ANY_SERIES]
        if metric:
            self.facts[metric.fact] = None
            candidates += (
                [metric.rest] if metric.rest and metric.not_in_rest.isdisjoint(equal.items()) else []
            )
        return [
            replace(each, labels={**each.labels, **equal}, certain=each.certain and fits is True)
            for each in candidates
            if (fits := all_hold(_fits(matcher, each) for matcher in matchers)) is not False
        ]

    def _binary(self, node: ast.BinaryExpr) -> Vector:
        sign, modifier = str(node.op), node.modifier
        left_number, right_number = literal(node.lhs), literal(node.rhs)
        if modifier and modifier.return_bool:
            return ANYTHING
        if sign in COMPARISONS and right_number is not None:
            return list(filtered(self.vector(node.lhs), sign, right_number))
        if sign in ARITHMETIC and left_number is not None:
            number = frozenset({left_number})
            return [
                replace(each, values=compute(sign, number, each.values)) for each in self.vector(node.rhs)
            ]
        if sign in ARITHMETIC and right_number is not None:
            number = frozenset({right_number})
            return [
                replace(each, values=compute(sign, each.values, number)) for each in self.vector(node.lhs)
            ]
        left, right = self.vector(node.lhs), self.vector(node.rhs)
        if len(left) * len(right) > _MOST_SERIES or _has_fill(modifier):
            return ANYTHING
        matching = modifier.matching if modifier else None
        if sign == "or":
            return [*left, *with_partner(right, left, matching, wanted=False)]
        if sign in ("and", "unless"):
            return list(with_partner(left, right, matching, wanted=sign == "and"))
        return list(join(sign, left, right, modifier)) if sign in ARITHMETIC else ANYTHING


def _has_fill(modifier: ast.BinModifier | None) -> bool:
    return modifier is not None and (modifier.fill_values.lhs, modifier.fill_values.rhs) != (None, None)


def _fits(matcher: ast.Matcher, series: Series) -> Maybe:
    value = series.label(matcher.name)
    if value is None:
        return None
    is_pattern = matcher.op in (ast.MatchOp.Re, ast.MatchOp.NotRe)
    is_same = re2.fullmatch(matcher.value, value, _QUIET) if is_pattern else value == matcher.value
    return bool(is_same) == (matcher.op in (ast.MatchOp.Equal, ast.MatchOp.Re))
