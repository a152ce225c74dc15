"""PromQL's operators and aggregations, on vectors whose series are only partly known."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product

import promql_parser as ast

from knowledge.cluster.fleet.series import ONE, ZERO, Series, Values

Vector = list[Series]
Maybe = bool | None  # None if it cannot be told

ANYTHING = [Series()]
ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "*": operator.mul,
    "+": operator.add,
    "-": operator.sub,
}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
}


def literal(node: ast.Expr | None) -> float | None:
    return node.val if isinstance(node, ast.NumberLiteral) else None


def filtered(vector: Vector, sign: str, number: float) -> Iterator[Series]:
    for each in vector:
        if each.values is None:
            yield replace(each, values=frozenset({number}) if sign == "==" else None, certain=False)
        elif passing := frozenset(value for value in each.values if COMPARISONS[sign](value, number)):
            yield replace(each, values=passing, certain=each.certain and passing == each.values)


def compute(sign: str, left: Values, right: Values) -> Values:
    if sign == "*" and ZERO in (left, right):
        return ZERO
    if left is None or right is None:
        return None
    return frozenset(ARITHMETIC[sign](*pair) for pair in product(left, right))


def with_partner(
    vector: Vector, others: Vector, matching: ast.LabelModifier | None, *, wanted: bool
) -> Iterator[Series]:
    """The series that have a partner among `others`, or those that have none."""
    for each in vector:
        partners = [(_pair(each, other, matching), other.certain) for other in others]
        has_none = all(paired is False for paired, _ in partners)
        has_one = True if (True, True) in partners else False if has_none else None
        if has_one in (wanted, None):
            yield replace(each, certain=each.certain and has_one is wanted)


def join(sign: str, left: Vector, right: Vector, modifier: ast.BinModifier | None) -> Iterator[Series]:
    """Matches two vectors.

    The result keeps the labels that they were matched on, and the others are unknown.
    """
    matching = modifier.matching if modifier else None
    for one, other in product(left, right):
        if (paired := _pair(one, other, matching)) is not False:
            shared = (
                {name: one.label(name) for name in matching.labels} if matching and _is_on(matching) else {}
            )
            certain = one.certain and other.certain and paired is True
            yield Series(shared, compute(sign, one.values, other.values), certain)


def _is_on(matching: ast.LabelModifier) -> bool:
    return bool(matching.type == ast.LabelModifierType.Include)


def _pair(one: Series, other: Series, matching: ast.LabelModifier | None) -> Maybe:
    """Whether vector matching pairs two series."""
    if matching and _is_on(matching):
        return _agree(one, other, matching.labels)
    names = {*one.labels, *other.labels}.difference(matching.labels if matching else ())
    have_same_others = True if one.others is not None and one.others == other.others else None
    return all_hold([_agree(one, other, names), have_same_others])


def _agree(one: Series, other: Series, names: Iterable[str]) -> Maybe:
    pairs = ((one.label(name), other.label(name)) for name in names)
    return all_hold(None if None in pair else pair[0] == pair[1] for pair in pairs)


def aggregate(node: ast.AggregateExpr, vector: Vector) -> Vector:
    name, modifier = str(node.op), node.modifier
    if modifier and modifier.type != ast.AggModifierType.By:
        return ANYTHING
    by = modifier.labels if modifier else []
    if name in ("topk", "bottomk"):
        is_single = literal(node.param) == 1
        return _best(vector, by, name == "topk") if is_single else [replace(v, certain=False) for v in vector]
    if name in ("max", "min"):
        vector = _best(vector, by, name == "max")
    elif name in ("group", "count", "sum"):
        vector = [replace(each, values=ONE if name == "group" else None) for each in vector]
    else:
        return ANYTHING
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
    """The series that are not surely beaten by one that is surely there."""
    floors = [min(sign * value for value in each.values) for each in group if each.certain and each.values]
    floor = max(floors, default=float("-inf"))
    return [each for each in group if not each.values or max(sign * value for value in each.values) >= floor]


def _merged(group: Vector) -> Series:
    """One series that is any of these."""
    first, names = group[0], {name for each in group for name in each.labels}
    is_shared = {name: all(each.label(name) == first.label(name) for each in group) for name in names}
    return Series(
        {name: first.label(name) if is_shared[name] else None for name in names},
        all_values(group),
        any(each.certain for each in group),
        first.others if all(each.others == first.others for each in group) else None,
    )


def all_values(vector: Vector) -> Values:
    if any(each.values is None for each in vector):
        return None
    return frozenset(value for each in vector for value in each.values or ())


def all_hold(conditions: Iterable[Maybe]) -> Maybe:
    found = set(conditions)
    return False if False in found else None if None in found else True
