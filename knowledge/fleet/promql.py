"""Evaluates a risk's PromQL over metrics that are only partly known.

Each step keeps every series that Prometheus could return, so the outcome is sure if they all have one value.
What is not understood stands for any series at all.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import product

import promql_parser as ast
import re2

from knowledge.fleet.series import ANY_SERIES, ONE, ZERO, KnownMetric, Series, Values

Vector = list[Series]
Maybe = bool | None  # None if it cannot be told

_LONGEST_QUERY = 5000  # characters; the parser recurses on the native stack
_MOST_SERIES = 2000
_ANYTHING = [Series()]
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "*": operator.mul,
    "+": operator.add,
    "-": operator.sub,
}
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
}
_KEEP_VALUES = ("max_over_time", "min_over_time", "last_over_time")
_QUIET = re2.Options()
_QUIET.log_errors = False


def settle(query: str, metrics: Mapping[str, KnownMetric]) -> tuple[Maybe, list[str]]:
    """Whether the query gives 1, and the facts that it read. None unless they leave just one outcome."""
    expression, evaluator = _parse(query), _Evaluator(metrics)
    try:
        result = evaluator.vector(expression) if expression else []
    except (RecursionError, re2.error):
        result = []
    values, facts = _union(result), list(evaluator.facts)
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
                return _aggregate(node, self.vector(node.expr))
            case ast.BinaryExpr():
                return self._binary(node)
            case ast.Call() if node.func.name in _KEEP_VALUES:
                return self.vector(node.args[0])
            case ast.Call() if node.func.name == "label_replace":
                changed = {getattr(node.args[1], "val", ""): None}
                return [
                    replace(each, labels={**each.labels, **changed}) for each in self.vector(node.args[0])
                ]
        return _ANYTHING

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
            if (fits := _all(_fits(matcher, each) for matcher in matchers)) is not False
        ]

    def _binary(self, node: ast.BinaryExpr) -> Vector:
        sign, modifier = str(node.op), node.modifier
        left_number, right_number = _number(node.lhs), _number(node.rhs)
        if modifier and modifier.return_bool:
            return _ANYTHING
        if sign in _COMPARISONS and right_number is not None:
            return list(_filter(self.vector(node.lhs), sign, right_number))
        if sign in _ARITHMETIC and left_number is not None:
            number = frozenset({left_number})
            return [
                replace(each, values=_compute(sign, number, each.values)) for each in self.vector(node.rhs)
            ]
        if sign in _ARITHMETIC and right_number is not None:
            number = frozenset({right_number})
            return [
                replace(each, values=_compute(sign, each.values, number)) for each in self.vector(node.lhs)
            ]
        left, right = self.vector(node.lhs), self.vector(node.rhs)
        if len(left) * len(right) > _MOST_SERIES or _has_fill(modifier):
            return _ANYTHING
        matching = modifier.matching if modifier else None
        if sign == "or":
            return [*left, *_with_partner(right, left, matching, wanted=False)]
        if sign in ("and", "unless"):
            return list(_with_partner(left, right, matching, wanted=sign == "and"))
        return list(_join(sign, left, right, modifier)) if sign in _ARITHMETIC else _ANYTHING


def _has_fill(modifier: ast.BinModifier | None) -> bool:
    return modifier is not None and (modifier.fill_values.lhs, modifier.fill_values.rhs) != (None, None)


def _number(node: ast.Expr | None) -> float | None:
    return node.val if isinstance(node, ast.NumberLiteral) else None


def _fits(matcher: ast.Matcher, series: Series) -> Maybe:
    value = series.label(matcher.name)
    if value is None:
        return None
    is_pattern = matcher.op in (ast.MatchOp.Re, ast.MatchOp.NotRe)
    is_same = re2.fullmatch(matcher.value, value, _QUIET) if is_pattern else value == matcher.value
    return bool(is_same) == (matcher.op in (ast.MatchOp.Equal, ast.MatchOp.Re))


def _filter(vector: Vector, sign: str, number: float) -> Iterator[Series]:
    for each in vector:
        if each.values is None:
            yield replace(each, values=frozenset({number}) if sign == "==" else None, certain=False)
        elif passing := frozenset(value for value in each.values if _COMPARISONS[sign](value, number)):
            yield replace(each, values=passing, certain=each.certain and passing == each.values)


def _compute(sign: str, left: Values, right: Values) -> Values:
    if sign == "*" and ZERO in (left, right):
        return ZERO
    if left is None or right is None:
        return None
    return frozenset(_ARITHMETIC[sign](*pair) for pair in product(left, right))


def _with_partner(
    vector: Vector, others: Vector, matching: ast.LabelModifier | None, *, wanted: bool
) -> Iterator[Series]:
    """The series that have a partner among `others`, or those that have none."""
    for each in vector:
        partners = [(_pair(each, other, matching), other.certain) for other in others]
        has_none = all(paired is False for paired, _ in partners)
        has_one = True if (True, True) in partners else False if has_none else None
        if has_one in (wanted, None):
            yield replace(each, certain=each.certain and has_one is wanted)


def _join(sign: str, left: Vector, right: Vector, modifier: ast.BinModifier | None) -> Iterator[Series]:
    """The result keeps the labels that the two sides were matched on. The others are taken as unknown."""
    matching = modifier.matching if modifier else None
    for one, other in product(left, right):
        if (paired := _pair(one, other, matching)) is not False:
            shared = (
                {name: one.label(name) for name in matching.labels} if matching and _is_on(matching) else {}
            )
            certain = one.certain and other.certain and paired is True
            yield Series(shared, _compute(sign, one.values, other.values), certain)


def _is_on(matching: ast.LabelModifier) -> bool:
    return bool(matching.type == ast.LabelModifierType.Include)


def _pair(one: Series, other: Series, matching: ast.LabelModifier | None) -> Maybe:
    """Whether vector matching pairs two series."""
    if matching and _is_on(matching):
        return _agree(one, other, matching.labels)
    names = {*one.labels, *other.labels}.difference(matching.labels if matching else ())
    have_same_others = True if one.others is not None and one.others == other.others else None
    return _all([_agree(one, other, names), have_same_others])


def _agree(one: Series, other: Series, names: Iterable[str]) -> Maybe:
    pairs = ((one.label(name), other.label(name)) for name in names)
    return _all(None if None in pair else pair[0] == pair[1] for pair in pairs)


def _aggregate(node: ast.AggregateExpr, vector: Vector) -> Vector:
    name, modifier = str(node.op), node.modifier
    if modifier and modifier.type != ast.AggModifierType.By:
        return _ANYTHING
    by = modifier.labels if modifier else []
    if name in ("topk", "bottomk"):
        is_single = _number(node.param) == 1
        return _best(vector, by, name == "topk") if is_single else [replace(v, certain=False) for v in vector]
    if name in ("max", "min"):
        vector = _best(vector, by, name == "max")
    elif name in ("group", "count", "sum"):
        vector = [replace(each, values=ONE if name == "group" else None) for each in vector]
    else:
        return _ANYTHING
    return [replace(each, labels={label: each.label(label) for label in by}, others="") for each in vector]


def _best(vector: Vector, by: list[str], highest: bool) -> Vector:
    """The highest or lowest series of each group."""
    groups: dict[tuple[str | None, ...], Vector] = {}
    for each in vector:
        groups.setdefault(tuple(map(each.label, by)), []).append(each)
    if any(None in key for key in groups):
        return [replace(each, certain=False) for each in vector]
    return [_merged(_contenders(group, 1 if highest else -1)) for group in groups.values()]


def _contenders(group: Vector, sign: int) -> Vector:
    """Those that are not surely beaten by a series that is surely there."""
    floors = [min(sign * value for value in each.values) for each in group if each.certain and each.values]
    floor = max(floors, default=float("-inf"))
    return [each for each in group if not each.values or max(sign * value for value in each.values) >= floor]


def _merged(group: Vector) -> Series:
    """One series that is any of these."""
    first, names = group[0], {name for each in group for name in each.labels}
    is_shared = {name: all(each.label(name) == first.label(name) for each in group) for name in names}
    return Series(
        {name: first.label(name) if is_shared[name] else None for name in names},
        _union(group),
        any(each.certain for each in group),
        first.others if all(each.others == first.others for each in group) else None,
    )


def _union(vector: Vector) -> Values:
    if any(each.values is None for each in vector):
        return None
    return frozenset(value for each in vector for value in each.values or ())


def _all(conditions: Iterable[Maybe]) -> Maybe:
    found = set(conditions)
    return False if False in found else None if None in found else True
