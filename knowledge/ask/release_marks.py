"""Finds the versions, the channel and the product in a question about releases, and marks them.

"Is GitOps 1.15 in stable-4.16?" becomes "is @ # in %?", so that one cue fits every such question.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from knowledge.ask.question import names_a_subject
from knowledge.model.lifecycle import OPENSHIFT
from knowledge.text import wordlists
from knowledge.versions.channels import CHANNEL
from knowledge.versions.products import MOST_WORDS_IN_A_NAME, plain_name, product_named
from knowledge.versions.version import Version

_WORD = re.compile(r"[a-z0-9]*[a-z][a-z0-9]*")
_NUMBER = re.compile(
    r"""
    (?<![\w.]) v? (?P<stream>\d{1,2}\.\d{1,3})
    (?: \.[xyz] | (?P<patch>\.\d{1,3}) (?:[-+]\w[\w.-]*\w)? )? (?!\w|\.\d)
    """,
    re.VERBOSE,
)
_PRODUCTS_NUMBER = re.compile(
    r"[ .-]?(?:operator )?(?:version |release |is |at )*v?(\d{1,2}(?:\.\d{1,3})*)(?:[.+-]?\w)*"
)
_GLUED = re.compile(r"\b(ocp|openshift|k8s)-?(?=\d\.\d)")
_CHANNEL = re.compile(rf"\b{CHANNEL.pattern}\b")
_KUBERNETES = re.compile(r"1\.\d\d")


class NamedProduct(NamedTuple):
    label: str
    life_cycle: str  # its name in the life-cycle data
    key: str = ""  # in the table of products
    has_version_four: bool = True  # if not, "logging 4.16" is about logging on OpenShift 4.16


@dataclass(frozen=True, slots=True)
class Marked:
    """A question in lower case, with `#` for each version, `%` for each channel and `@` for the product."""

    text: str
    versions: tuple[Version, ...]  # OpenShift's
    product: NamedProduct | None
    product_versions: tuple[str, ...]
    kubernetes: tuple[str, ...]  # "1.29"
    has_node_version: bool  # one of those is written as a node prints it, "v1.29.8"
    has_other_number: bool
    channel: str  # the last that is named, or its tier


def mark(question: str, life_cycles: Mapping[str, str] | None) -> Marked:
    """`life_cycles` has the OLM package of each product in that data. With None, no product is looked for."""
    text = _GLUED.sub(r"\1 ", re.sub(r'[#@%~*`"]', "", question.lower().replace("’", "'")))
    text = re.sub(r"[^\S\n]+", " ", text)
    text, product, own = (text, None, []) if life_cycles is None else _mark_product(text, life_cycles)
    channels = list(_CHANNEL.finditer(text))
    # "EUS" alone is more often the kind of support than the channel.
    text = _CHANNEL.sub(lambda found: "eus" if found[0] == "eus" else "%", text)
    versions, others = [], []
    for number in _NUMBER.finditer(text):
        if number["stream"].startswith(("3.", "4.", "5.")):
            versions.append(Version.parse(number[0]) or Version.parse(number["stream"]))
        elif product:
            own.append(number["stream"] + (number["patch"] or ""))
        else:
            others.append(number)
    versions = versions or [Version.parse(found["stream"] or "") for found in channels]
    kubernetes = [number for number in others if _KUBERNETES.fullmatch(number["stream"])]
    return Marked(
        _NUMBER.sub("#", text),
        tuple(dict.fromkeys(filter(None, versions))),
        product,
        tuple(dict.fromkeys(own)),
        tuple(dict.fromkeys(number["stream"] for number in kubernetes)),
        has_node_version=any(number[0].startswith("v") and number["patch"] for number in kubernetes),
        has_other_number=len(kubernetes) < len(others),
        channel=channels[-1][0] if channels else "",
    )


def is_everyday_word(word: str) -> bool:
    """Whether any question about releases may hold the word."""
    lists = ("questions/talk", "questions/neutral", "questions/release-words", "text/function-words")
    return any(word.removesuffix("'s") in wordlists.words(name) for name in lists)


def _mark_product(text: str, life_cycles: Mapping[str, str]) -> tuple[str, NamedProduct | None, list[str]]:
    """The text with marks for the first product that it names and for its version, and those two."""
    others = _other_products(tuple(life_cycles.items()))
    words = list(_WORD.finditer(text))
    for position, first in enumerate(words):
        for last in reversed(words[position : position + MOST_WORDS_IN_A_NAME]):
            before, name = text[: first.start()], text[first.start() : last.end()]
            number = _PRODUCTS_NUMBER.match(text, last.end())
            if product := _product(name, others, has_version=number is not None):
                if number and (product.has_version_four or not number[1].startswith("4.")):
                    return f"{before}@ #{text[number.end() :]}", product, [number[1]]
                return f"{before}@{text[last.end() :]}", product, []
    return text, None, []


def _product(name: str, others: Mapping[str, NamedProduct], *, has_version: bool) -> NamedProduct | None:
    """The product of this name.

    Many that only the life cycles know are named by a common word, such as the "Test Operator" and the
    "DNS operator". Such a word alone is not taken for one.
    """
    known, other = product_named(name), others.get(plain_name(name))
    if known:
        life_cycle = known.life_cycle or (
            other.life_cycle if other else next(iter(known.packages), known.name)
        )
        has_four = known.has_version_four or known.is_part_of_openshift
        return NamedProduct(known.label, life_cycle, known.key, has_four)
    if other is None or name.endswith("operator") or other.life_cycle in _own_life_cycles():
        return other
    words = name.split()
    if all(map(is_everyday_word, words)):
        return None
    return other if words[1:] or (has_version and not names_a_subject((name,))) else None


@lru_cache(maxsize=2)
def _other_products(life_cycles: tuple[tuple[str, str], ...]) -> dict[str, NamedProduct]:
    """The products of the life-cycle data, by the plain form of each name and package."""
    found = {
        plain_name(alias): NamedProduct(name, name)
        for name, package in life_cycles
        for alias in (name, package)
        if alias and name != OPENSHIFT
    }
    for name, aliases in _own_life_cycles().items():
        found |= {plain_name(alias): NamedProduct(aliases[0], name) for alias in (name, *aliases)}
    return found


def _own_life_cycles() -> Mapping[str, tuple[str, ...]]:
    return wordlists.table("questions/own-life-cycles")
