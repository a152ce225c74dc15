"""The general rule on states, and the kinds of resource that need more, from `data/scan`."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import re2
from msgspec import Struct, convert

from knowledge.cluster.objects.resource import Resource
from knowledge.text import wordlists

_STATE_RULES = ("healthy", "at_rest", "faulty", "waiting", "working")
_SETTINGS = ("Infrastructure", "Network", "Proxy", "FeatureGate", "ConfigMap")


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of the file, which explains the fields."""

    name: str
    names: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    row: str = ""
    described: tuple[str, ...] = ()
    gathered: str | None = None
    healthy: tuple[str, ...] = ()
    faulty: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    outdated: dict[str, tuple[str, ...]] = {}
    patience: int = 5
    runs: bool = False
    guides: dict[str, str] = {}

    @property
    def plural(self) -> str:
        """Its name in the API's paths, and so in a dump's."""
        return re.sub(r"(?<![aeiou])y$", "ie", self.name.lower()).removesuffix("s") + "s"

    def guide(self, state: str) -> str:
        """Returns the id of the general guide for a state, or ""."""
        return next((f"guide-{id_}" for pattern, id_ in self.guides.items() if re.search(pattern, state)), "")


@cache
def kinds() -> dict[str, Kind]:
    return {
        name: convert({"name": name, **table}, Kind) for name, table in wordlists.toml("scan/kinds").items()
    }


def kind(name: str) -> Kind:
    return kinds().get(name) or Kind(name)


def kind_called(word: str) -> str:
    """Returns the kind that `oc` knows by a word such as `pvc` or `deployment.apps`, or else the word."""
    word = word.partition(".")[0].lower()
    return _by_word().get(word, word)


def kind_with_columns(columns: Collection[str]) -> str:
    return next((one.name for one in kinds().values() if _fits(one.columns, columns)), "")


def kind_described_by(keys: Collection[str]) -> str:
    return next((one.name for one in kinds().values() if _fits(one.described, keys)), "")


@cache
def gathered_plurals() -> frozenset[str]:
    """The names of the files and folders of a dump that are read."""
    return frozenset(one.plural for one in kinds().values() if one.gathered is not None)


def is_worth_parsing(name: str, source: str) -> bool:
    """Whether the text of a dump's resource may tell of the cluster or of a fault. Parsing is slow."""
    if name == "Pod" and "\n    phase: Succeeded\n" in source:
        return False
    cue = kind(name).gathered
    return cue is not None and bool(re2.search(cue.encode(), source.encode(errors="replace")))


def states_of(resource: Resource) -> dict[str, str]:
    """Returns the words that a resource has for its state, by their paths in its status."""
    status = resource.fields.at("status")
    return {path: state for path in _rules()["paths"] if (state := status.text(*path.split(".")))}


@cache
def rule(name: str) -> re.Pattern[str]:
    """Returns a pattern of `data/scan/states.toml`."""
    return re.compile(_rules()[name], re.IGNORECASE if name in _STATE_RULES else 0)


def tells_health(resource: Resource) -> bool:
    """Whether the rules can judge a resource. One that they cannot is never called healthy."""
    status = resource.fields.at("status")
    if resource.kind in ("Event", "Endpoints", "CertificateSigningRequest") or status.at("conditions"):
        return True
    if resource.kind in kinds():
        return bool(status) and resource.kind not in _SETTINGS
    is_known = any(
        rule(name).search(state) for name in _STATE_RULES for state in states_of(resource).values()
    )
    return is_known or bool(status.text("readyReplicas"))


@cache
def _rules() -> dict[str, Any]:
    return wordlists.toml("scan/states")


def _fits(wanted: Iterable[str], present: Collection[str]) -> bool:
    """Whether all that is wanted is present. A leading `!` wants it absent."""
    return bool(wanted) and all((one.lstrip("!") in present) != one.startswith("!") for one in wanted)


@cache
def _by_word() -> dict[str, str]:
    return {word: one.name for one in kinds().values() for word in (one.name.lower(), one.plural, *one.names)}
