"""Finds layered products' versions in a text. A number is a product's if it follows one of its names."""

import re
from itertools import islice

from knowledge.versions.products import Product, product_before, product_of_bug, products_named_in
from knowledge.versions.spelling import MOST_NUMBERS, REACH, Named, has_owner, is_measure
from knowledge.versions.version import Version

_NUMBER = re.compile(
    r"""
    (?:(?<=[a-z3])\.v?|(?<![\w./@$~^+])v?) (?P<major>\d{1,2})\.(?P<minor>\d{1,3}+)
    (?: \.[zx] | \.(?P<patch>\d{1,3}+) (?:-[a-z0-9][\w.]{0,30}+)?+ )?+
    (?![\w%+]|/\d|[.:]\w|,\d{3}\b)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_SAME_PRODUCT_GAP = re.compile(r"[ ,]{0,3}(?:[-=–—]{0,3}>|[→–—]|to|and|or|vs\.?)? {0,3}", re.IGNORECASE)
_JIRA_KEY = re.compile(r"\b[A-Z]{2,12}-\d{1,9}\b(?!\.\d)", re.IGNORECASE)


def product_versions(text: str) -> list[Named]:
    """The products' versions in a text, in order. The place of each includes the product's name."""
    found: list[Named] = []
    for number in _numbers(text):
        major, reach = int(number["major"]), max(number.start() - REACH, 0)
        if owner := product_before(text[reach : number.start()], major):
            found.append(Named(_version(number, owner.product.key), reach + owner.start, number.end()))
        elif found and _SAME_PRODUCT_GAP.fullmatch(text, found[-1].end, number.start()):
            last = found[-1].version
            if major != 4 or last.major == 4:  # in "gitops 1.14.2, 4.16.3" the second is OpenShift's
                found.append(Named(_version(number, last.product), *number.span()))
    return found


def asked_product_versions(text: str) -> list[Named]:
    """The products' versions in a short question, which may name the product elsewhere or by a bug's id.

    So "is LOG-5009 fixed in 5.8.4?" and "gitops dex 1.8.1" each have one. A name that stands apart has a
    place of its own.
    """
    if not (numbers := _numbers(text)):
        return []
    if named := product_versions(text):
        return named
    names = products_named_in(text)
    by_id = set(filter(None, map(product_of_bug, _JIRA_KEY.findall(text))))
    if len(candidates := by_id or {name.product for name in names}) != 1:
        return []
    (product,) = candidates
    found = [
        Named(_version(number, product.key), *number.span())
        for number in numbers
        if not has_owner(text[: number.start()]) and _may_be_its(number, product, has_id=bool(by_id))
    ]
    own_names = [name for name in names if name.product is product] if found else []
    places = [Named(found[0].version, name.start, name.end) for name in own_names]
    return sorted(found + places, key=lambda one: one.start)


def _numbers(text: str) -> list[re.Match[str]]:
    numbers = islice(_NUMBER.finditer(text), MOST_NUMBERS)
    return [one for one in numbers if one["patch"] or not is_measure(text[one.end() : one.end() + 12])]


def _may_be_its(number: re.Match[str], product: Product, *, has_id: bool) -> bool:
    """Whether a stray number may be a product's. 4.18 is the cluster's, unless an id says otherwise."""
    return number["major"] != "4" or (has_id and product.has_version_four)


def _version(number: re.Match[str], product: str) -> Version:
    patch = int(number["patch"]) if number["patch"] else None
    return Version(int(number["major"]), int(number["minor"]), patch, product=product)
