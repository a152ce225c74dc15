"""The layered products: what each is called, how OLM installs it and where its release notes are."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from msgspec import Struct, convert

from knowledge.text import wordlists

# What people add to a product's name or leave out of it, as in "Red Hat OpenShift GitOps Operator".
_VENDOR = re.compile(r"^(?:red hat |rh |build of |openshift |ocp )+|(?: operator| for| red hat| openshift)+$")
_SEPARATORS = re.compile(r"[\s_-]+")
_WORD = re.compile(r"[a-z0-9]+")
_NAME_WORD = re.compile(r"[a-z][\w-]*+|\d[\w.-]*+|[,;.!?|/=\n]", re.IGNORECASE)  # or what ends a name
MOST_WORDS_IN_A_NAME = 9


class Product(Struct, frozen=True, forbid_unknown_fields=True):
    """An operator or other product that runs on OpenShift and has versions of its own."""

    key: str  # as in an entry's `product`
    label: str  # the short name that goes before a version
    name: str
    aliases: tuple[str, ...] = ()  # never an upstream project that is numbered otherwise, such as Argo CD
    packages: tuple[str, ...] = ()  # of OLM, where they have the product's version
    csv_names: tuple[str, ...] = ()  # of its ClusterServiceVersions, where they differ from the packages
    life_cycle: str = ""  # its name in Red Hat's life-cycle data
    projects: tuple[str, ...] = ()  # of Jira
    signs: tuple[str, ...] = ()  # words that show a log or an error to be this product's
    pages: tuple[str, ...] = ()  # patterns for the paths of its release notes
    branches: tuple[str, ...] = ()  # patterns for its own branches of openshift-docs
    has_version_four: bool = False  # if not, "logging 4.16" is about logging on OpenShift 4.16
    is_rolling: bool = False  # each release follows the last, so a fix is in every later one
    is_part_of_openshift: bool = False  # its versions and release notes are OpenShift's

    @property
    def names(self) -> tuple[str, ...]:
        """Everything that it is called."""
        return (self.key, self.label, self.name, *self.aliases, *self.packages, *self.csv_names)


class ProductName(NamedTuple):
    """A product, and where a text names it."""

    product: Product
    start: int
    end: int


@cache
def products() -> dict[str, Product]:
    """The products by key."""
    tables = wordlists.toml("versions/products")
    return {key: convert({"key": key, **table}, Product) for key, table in tables.items()}


def product_named(name: str) -> Product | None:
    """The product with this name, alias, package or CSV name, however it is spaced or capitalised."""
    return _by_name().get(plain_name(name))


def products_named_in(text: str) -> list[ProductName]:
    """Where a short text names products that have versions of their own."""
    words = list(_NAME_WORD.finditer(text))
    names = filter(None, (_name_ending(words[:last]) for last in range(1, len(words) + 1)))
    longest = {name.start: name for name in names if not name.product.is_part_of_openshift}
    return list(longest.values())


def product_before(before: str, major: int) -> ProductName | None:
    """The product that a number at the end of `before` is a version of, as in "OADP was updated to "."""
    links, nearest = wordlists.words("versions/links"), "".join(_WORD.findall(before[-20:].lower())[-1:])
    if not (nearest in links or nearest in ("on", "between") or nearest.endswith(_name_endings())):
        return None  # as for nearly every number in a log
    words = list(_NAME_WORD.finditer(before.rstrip("-")))
    while words:
        if name := _name_ending(words):
            product = name.product
            is_openshift = product.is_part_of_openshift or (major == 4 and not product.has_version_four)
            return None if is_openshift else name
        last = words.pop()[0].lower()
        # "CNV is on 4.18" gives its version, and "CNV on 4.18" the cluster's.
        is_on = last == "on" and bool(words) and (major != 4 or words[-1][0].lower() in links)
        if not (last in links or last == "between" or is_on):
            return None
    return None


def product_label(key: str) -> str:
    """A product's short name. A team's entry may have a key that is not in the table."""
    product = products().get(key)
    return product.label if product else key or "OpenShift"


def versioned_product(key: str) -> str:
    """The product whose versions a product's bugs are stated in: itself, or OpenShift, which has no key."""
    product = products().get(key)
    return key if product and not product.is_part_of_openshift else ""


def is_rolling(key: str) -> bool:
    return key in products() and products()[key].is_rolling


def product_of_bug(bug_id: str) -> Product | None:
    """The product whose Jira project has an id such as LOG-5009."""
    return _by_project().get(bug_id.rpartition("-")[0].upper())


def product_of_page(path: str) -> Product | None:
    """The product whose release notes are the page at this path. Included modules are not pages."""
    path = f"/{path}"
    for product in products().values():
        if any(fnmatchcase(path, pattern) for pattern in product.pages):
            return None if re.search(r"/(?:modules|snippets|_unused_topics)/", path) else product
    return None


def product_of_branch(branch: str) -> Product | None:
    """The product that has this branch of openshift-docs to itself."""
    owners = (one for one in products().values() if any(fnmatchcase(branch, own) for own in one.branches))
    return next(owners, None)


def products_shown(text: str) -> frozenset[str]:
    """The keys of the products whose names or signs a text holds."""
    words = _WORD.findall(text.lower())
    phrases = _by_sign()
    return frozenset(
        key
        for position, word in enumerate(words)
        for phrase, key in phrases.get(word, ())
        if words[position : position + len(phrase)] == phrase
    )


def _name_ending(words: Sequence[re.Match[str]]) -> ProductName | None:
    """The longest name of a product that these words end in."""
    if not words or not words[-1][0].lower().endswith(_name_endings()):
        return None
    for first in range(max(len(words) - MOST_WORDS_IN_A_NAME, 0), len(words)):
        if product := product_named(" ".join(word[0] for word in words[first:])):
            return ProductName(product, words[first].start(), words[-1].end())
    return None


def plain_name(name: str) -> str:
    """A name without its vendor, spaces and capitals."""
    return _VENDOR.sub("", _SEPARATORS.sub(" ", name.lower()).strip()).replace(" ", "")


@cache
def _by_name() -> dict[str, Product]:
    return {plain_name(name): product for product in products().values() for name in product.names}


@cache
def _name_endings() -> tuple[str, ...]:
    """The last word of every name, which spares most words the search for one."""
    names = (name.lower() for product in products().values() for name in product.names)
    shortest = (_VENDOR.sub("", _SEPARATORS.sub(" ", name)) for name in names)
    return ("operator", "openshift", *{_WORD.findall(name)[-1] for name in shortest})


@cache
def _by_project() -> dict[str, Product]:
    return {project: product for product in products().values() for project in product.projects}


@cache
def _by_sign() -> dict[str, list[tuple[list[str], str]]]:
    """The words of each sign with its product's key, by the first word."""
    found: dict[str, list[tuple[list[str], str]]] = {}
    for product in products().values():
        # "Logging", "Quay" and the like are in many logs that have nothing to do with the product.
        names = (name for name in product.names if name.isupper() or len(_WORD.findall(name.lower())) > 1)
        for sign in {*product.signs, *names}:
            words = _WORD.findall(sign.lower())
            found.setdefault(words[0], []).append((words, product.key))
    return found
