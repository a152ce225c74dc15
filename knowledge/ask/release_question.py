"""Reads a question about releases themselves, and not their bugs: "is 4.14 still supported?".

Versions, a product and channels are replaced by marks. Cues in what is left tell what is asked, and any word
that such a question has no use for shows that it is about something else: "is SDN supported in 4.17?".
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from knowledge.ask.question import names_a_subject
from knowledge.logs.symptoms import has_symptom
from knowledge.model.lifecycle import OPENSHIFT
from knowledge.text import wordlists
from knowledge.versions.channels import CHANNEL
from knowledge.versions.products import plain_name, product_named
from knowledge.versions.version import Version

_LONGEST_NAME = 9  # words
# The cues that can make a question one about releases. The others only tell its kinds apart.
_TELLING = (
    "end-of-life", "support", "extended", "latest", "channel", "date", "kubernetes", "compatible", "which",
    "fleet",
)  # fmt: skip
_WORD = re.compile(r"[a-z](?:[a-z0-9'-]*[a-z0-9])?")
_NAME_WORD = re.compile(r"[a-z0-9]*[a-z][a-z0-9]*")
_NUMBER = re.compile(r"(?<![\w.])v?(\d{1,2}\.\d{1,3})(?:\.[xyz]|(\.\d{1,3})([-+]\w[\w.-]*\w)?)?(?!\w|\.\d)")
_OWN_NUMBER = re.compile(
    r"[ .-]?(?:operator )?(?:version |release |is |at )*v?(\d{1,2}(?:\.\d{1,3})*)(?:[.+-]?\w)*"
)
_GLUED = re.compile(r"\b(ocp|openshift|k8s)-?(?=\d\.\d)")
_CHANNEL = re.compile(rf"\b{CHANNEL.pattern}\b")
_SENTENCE_END = re.compile(r"[.!?;:,\n]| - | but | so ")
_ABOUT_VERSIONS = re.compile(r"\b(?:ocp|openshift|versions?|releases?|streams?|z-stream|we|cluster)\b")
_ASKS = re.compile(
    r"\?|\b(?:what\w*|which|when|where|did|tell|show|channels?)\b|^\s*(?:is|has|are|do(?:es)?|can)\b|# in %"
)
_OWN_CLUSTER = re.compile(r"\b(?:we|our|my|us|am i|this cluster)\b")
_OPENSHIFT = re.compile(r"\b(?:ocp|openshift)\b")


class Asked(Enum):
    SUPPORT = auto()
    COMPATIBILITY = auto()
    LATEST = auto()
    CHANNELS = auto()
    DATE = auto()
    KUBERNETES = auto()
    FLEET = auto()


class NamedProduct(NamedTuple):
    label: str
    life_cycle: str  # its name in the life-cycle data
    key: str = ""  # in the table of products
    has_version_four: bool = True


@dataclass(frozen=True, slots=True)
class ReleaseQuestion:
    asked: tuple[Asked, ...]
    versions: tuple[Version, ...]  # OpenShift's
    kubernetes: tuple[str, ...]  # "1.29"
    product: NamedProduct | None
    product_versions: tuple[str, ...]
    channel: str  # or a tier
    phase: str  # "full", "maintenance" or "extended", if it asks for one phase of support
    is_about_own_cluster: bool  # "are we still supported?"


def read_release_question(text: str, life_cycles: Callable[[], Mapping[str, str]]) -> ReleaseQuestion | None:
    """Reads a short message. `life_cycles` gives the OLM package of each product in the life-cycle data."""
    text = _GLUED.sub(r"\1 ", re.sub(r"[#@%*`\"]", "", text.lower().replace("’", "'")))
    text = re.sub(r"[^\S\n]+", " ", text)
    if "v1." not in text and not _cue(*_TELLING).search(_NUMBER.sub("#", _CHANNEL.sub("%", text))):
        return None
    text, product, own = _without_product(text, life_cycles())
    channels = list(_CHANNEL.finditer(text))
    # "EUS" alone is more often the kind of support than the channel.
    text = _CHANNEL.sub(lambda found: "eus" if found[0] == "eus" else "%", text)
    numbers = list(_NUMBER.finditer(text))
    text = _NUMBER.sub("#", text)
    versions = [one for found in numbers if found[1][0] in "345" and (one := _openshift(found))]
    others = [found for found in numbers if found[1][0] not in "345"]
    versions = versions or [one for found in channels if (one := Version.parse(found["stream"] or ""))]
    if product:
        own += [found[1] + (found[2] or "") for found in others]
    kubernetes = [] if product else [found[1] for found in others if re.fullmatch(r"1\.\d\d", found[1])]
    if not product and len(kubernetes) < len(others):
        return None
    is_kubelet = any(found[0].startswith("v") and found[2] for found in others)
    cues = {name for name in _cues() if _cue(name).search(text)}
    if kubernetes and (is_kubelet or "node" in text):
        cues.add("kubernetes")
    asked = _asked(text, cues, versions, own)
    if kubernetes and "kubernetes" not in cues:
        return None
    if not (asked and _is_only_about_releases(text, cues, is_named=bool(versions or product or kubernetes))):
        return None
    return ReleaseQuestion(
        asked,
        tuple(dict.fromkeys(versions)),
        tuple(dict.fromkeys(kubernetes)),
        product,
        tuple(dict.fromkeys(own)),
        channels[-1][0] if channels else "",
        _phase(text, cues),
        bool(_OWN_CLUSTER.search(text)) and not re.search(r"\b(?:versions|releases)\b", text),
    )


def _asked(text: str, cues: set[str], versions: list[Version], own: list[str]) -> tuple[Asked, ...]:
    """What the cues ask for. A question may ask for several things."""
    has_product = "@" in text
    if "fleet" in cues and not (versions or has_product):
        is_upkeep = cues & {"upkeep", "end-of-life", "support", "latest"} or text.strip("?") == "fleet"
        return (Asked.FLEET,) if is_upkeep and "how-to" not in cues else ()
    if not (versions or has_product or cues & {"kubernetes", "channel"} or _ABOUT_VERSIONS.search(text)):
        return ()
    if "fixes" in cues and not cues & {"duration", "end-of-life"}:
        return ()
    if "end-of-life" in cues:
        cues = cues | {"support"}
    elif "how-to" in cues or ("update" in cues and not has_product):
        return ()
    if "bugs" in cues:
        return ()
    return tuple(
        _of_product(text, cues, versions, own) if has_product else _of_openshift(text, cues, versions)
    )


def _phase(text: str, cues: set[str]) -> str:
    named = [name for name in ("full", "maintenance", "extended") if name in text or name in cues]
    return named[0] if len(named) == 1 else ""


def _of_product(text: str, cues: set[str], versions: list[Version], own: list[str]) -> Iterator[Asked]:
    names_openshift = versions or (own and _OPENSHIFT.search(text)) or "compat" in text
    asks_if_it_runs = "compat" in text or ("compatible" in cues and _ASKS.search(text))
    pairs = names_openshift and (asks_if_it_runs or cues & {"support", "which", "latest"})
    of_time = "end-of-life" in cues or ("duration" in cues and not (versions or "which" in cues))
    if (pairs or (own and "which" in cues)) and not of_time:
        yield Asked.COMPATIBILITY
    elif cues & {"support", "extended", "date"}:
        yield Asked.SUPPORT
    elif "latest" in cues:
        yield Asked.LATEST


def _of_openshift(text: str, cues: set[str], versions: list[Version]) -> Iterator[Asked]:
    if "kubernetes" in cues:
        if not (versions and sorted(text.split()) == ["#", "kubelet"]):  # which is a search for its bugs
            yield Asked.KUBERNETES
        if "end-of-life" in cues or cues >= {"support", "duration"}:
            yield Asked.SUPPORT
        return
    names_release, asks = any(not version.is_stream for version in versions), _ASKS.search(text)
    if "support" in cues:
        if "latest" in cues and versions:
            yield Asked.LATEST
        yield Asked.SUPPORT
    elif "latest" in cues:
        yield Asked.LATEST
    elif asks and ("channel" in cues or (names_release and "in-eus" in cues)):
        yield Asked.CHANNELS if names_release else Asked.LATEST
    elif "extended" in cues and (asks or not names_release):
        yield Asked.SUPPORT
    elif "date" in cues and versions:
        yield Asked.DATE


def _is_only_about_releases(text: str, cues: set[str], *, is_named: bool) -> bool:
    """Whether no sentence tells of a fault or a part of the cluster, nor has a cue beside an unknown word.

    Unknown words may stand beside a cue that is sure, as in "until when is 4.16 supported for our auditors?".
    """
    for sentence in _SENTENCE_END.split(text):
        others = _other_words(sentence, of_nodes="kubernetes" in cues)
        if has_symptom(_cue("end-of-life", "support", "latest").sub(" ", sentence)) or names_a_subject(
            others
        ):
            return False
        if any(f"{word} #" in sentence for word in others):  # the version is of something else: "Python 3.9"
            return False
        is_sure = is_named and _cue("end-of-life", "sure").search(sentence)
        if others and not is_sure and _cue(*_TELLING).search(sentence):
            return False
    return True


def _other_words(sentence: str, *, of_nodes: bool = False) -> tuple[str, ...]:
    """The words that a question about releases has no use for."""
    lists = ("talk", "neutral", "release-words", *(["node-words"] if of_nodes else []))
    known = [wordlists.words(f"questions/{name}") for name in lists]
    words = _WORD.findall(_cue("end-of-life").sub(" ", sentence))
    return tuple(word for word in words if not any(word.removesuffix("'s") in one for one in known))


def _openshift(number: re.Match[str]) -> Version | None:
    return Version.parse(number[0]) or Version.parse(number[1])


def _without_product(text: str, life_cycles: Mapping[str, str]) -> tuple[str, NamedProduct | None, list[str]]:
    """The text with marks for the first product that it names and for its version, and those two."""
    others = _other_products(tuple(life_cycles.items()))
    words = list(_NAME_WORD.finditer(text))
    for position, first in enumerate(words):
        for last in reversed(words[position : position + _LONGEST_NAME]):
            name, number = text[first.start() : last.end()], _OWN_NUMBER.match(text, last.end())
            product = _product(name, others, has_version=number is not None)
            if product is None:
                continue
            if number and (product.has_version_four or not number[1].startswith("4.")):
                return f"{text[: first.start()]}@ #{text[number.end() :]}", product, [number[1]]
            return f"{text[: first.start()]}@{text[last.end() :]}", product, []
    return text, None, []


def _product(name: str, others: Mapping[str, NamedProduct], *, has_version: bool) -> NamedProduct | None:
    """The product of this name. One of the many that only the life cycles know must be named as such."""
    known, other = product_named(name), others.get(plain_name(name))
    if known and (known.life_cycle or not other):
        life_cycle = known.life_cycle or next(iter(known.packages), known.name)
        return NamedProduct(
            known.label, life_cycle, known.key, known.has_version_four or known.is_part_of_openshift
        )
    if other and other.life_cycle in wordlists.table("questions/own-life-cycles"):
        return other
    is_plain_word = not name.endswith("operator") and (" " not in name or not _other_words(name))
    if other and is_plain_word and not (has_version and _other_words(name) and not names_a_subject((name,))):
        return other if known else None
    return other


@cache
def _other_products(life_cycles: tuple[tuple[str, str], ...]) -> dict[str, NamedProduct]:
    """The products of the life-cycle data, by the plain form of each name and package."""
    found = {
        plain_name(alias): NamedProduct(name, name)
        for name, package in life_cycles
        for alias in (name, package)
        if alias and name != OPENSHIFT
    }
    for name, aliases in wordlists.table("questions/own-life-cycles").items():
        found |= {plain_name(alias): NamedProduct(aliases[0], name) for alias in (name, *aliases)}
    return found


def _cues() -> Mapping[str, tuple[str, ...]]:
    return wordlists.table("questions/release-cues")


@cache
def _cue(*names: str) -> re.Pattern[str]:
    """The pattern that finds any of these cues."""
    return re.compile("|".join(one for name in names for one in _cues()[name]))
