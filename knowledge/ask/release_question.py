"""Tells what a question about releases asks for, such as "is 4.14 still supported?".

Cues in the marked text decide. The same cues are said of features and faults, as in "is SDN supported in
4.17?", so a question is left to the other handlers if its other words show such a subject.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from knowledge.ask.question import names_a_subject
from knowledge.ask.release_marks import Marked, is_everyday_word, mark
from knowledge.logs.symptoms import has_symptom
from knowledge.text import wordlists

# The cues that can make a question one about releases. The others only tell its kinds apart.
_TELLING = (
    "end-of-life", "support", "when", "extended", "latest", "channel", "date", "kubernetes", "runs", "which",
    "fleet",
)  # fmt: skip
_MOST_OTHER_WORDS = 4  # in the sentence that asks
_NO_NAMES = ("ed", "est", "ly")  # endings
_WORD = re.compile(r"[a-z](?:[a-z0-9'-]*[a-z0-9])?")
_SENTENCE_END = re.compile(r"[.!?;:,\n—]| - | but | so ")


class Asked(Enum):
    SUPPORT = auto()
    COMPATIBILITY = auto()
    LATEST = auto()
    CHANNELS = auto()
    DATE = auto()
    KUBERNETES = auto()
    FLEET = auto()


@dataclass(frozen=True, slots=True)
class ReleaseQuestion:
    asked: tuple[Asked, ...]
    named: Marked
    phase: str  # "full", "maintenance" or "extended", if it asks for one phase of support
    is_about_own_cluster: bool  # "are we still supported?"


def read_release_question(text: str, life_cycles: Callable[[], Mapping[str, str]]) -> ReleaseQuestion | None:
    """Reads a short message. `life_cycles` gives the OLM package of each product in the life-cycle data."""
    rough = mark(text, None)  # which spares most questions the search for a product
    if not (rough.has_node_version or _cue(*_TELLING).search(rough.text)):
        return None
    named = mark(text, life_cycles())
    cues = {name for name in _cues() if _cue(name).search(named.text)}
    if named.has_node_version or (named.kubernetes and "node" in named.text):
        cues.add("kubernetes")
    if named.has_other_number or (named.kubernetes and "kubernetes" not in cues):
        return None
    asked = tuple(_asked(named, cues))
    if not asked or any(_has_other_subject(one, named, cues) for one in _SENTENCE_END.split(named.text)):
        return None
    phases = [name for name in ("full", "maintenance", "extended") if name in cues or name in named.text]
    return ReleaseQuestion(
        asked, named, "" if phases[1:] else "".join(phases), "we" in cues and "many" not in cues
    )


def _asked(named: Marked, cues: set[str]) -> Iterator[Asked]:
    """What the cues ask for. A question may ask for several things."""
    if "end-of-life" in cues:
        cues = cues - {"how-to", "update"} | {"support"}
    if cues & {"bugs", "how-to"} or ("fixes" in cues and not cues & {"duration", "end-of-life", "when"}):
        return
    if named.product:
        yield from _of_product(named, cues)
    elif "fleet" in cues and not named.versions:
        if cues & {"upkeep", "support", "latest"}:
            yield Asked.FLEET
    elif "update" in cues:
        return
    elif "kubernetes" in cues:
        if "kubelet-search" not in cues or not named.versions:
            yield Asked.KUBERNETES
        if "end-of-life" in cues or cues >= {"support", "duration"}:
            yield Asked.SUPPORT
    elif named.versions or cues & {"channel", "openshift", "releases", "we"}:
        yield from _of_openshift(named, cues)


def _of_product(named: Marked, cues: set[str]) -> Iterator[Asked]:
    has_version = bool(named.product_versions)
    if named.versions:
        asks_if_it_runs = has_version and cues >= {"runs", "asks"}
        of_pair = asks_if_it_runs or bool(cues & {"support", "which", "latest", "compatible"})
    else:
        of_openshift = (
            "openshift" in cues and "duration" not in cues and bool(cues & {"support", "latest", "runs"})
        )
        of_pair = "compatible" in cues or (has_version and (of_openshift or "which" in cues))
    if of_pair and "end-of-life" not in cues:
        yield Asked.COMPATIBILITY
    elif cues & {"support", "extended", "date"} or ("when" in cues and named.product_versions):
        yield Asked.SUPPORT
    elif "latest" in cues:
        yield Asked.LATEST


def _of_openshift(named: Marked, cues: set[str]) -> Iterator[Asked]:
    names_release = any(not version.is_stream for version in named.versions)
    if "support" in cues:
        if "latest" in cues and named.versions:
            yield Asked.LATEST
        yield Asked.SUPPORT
    elif "latest" in cues:
        yield Asked.LATEST
    elif "asks" in cues and ("channel" in cues or (names_release and "in-eus" in cues)):
        yield Asked.CHANNELS if names_release else Asked.LATEST
    elif "extended" in cues and ("asks" in cues or not names_release):
        yield Asked.SUPPORT
    elif named.versions and cues & {"date", "when"}:
        yield Asked.DATE if "date" in cues else Asked.SUPPORT


def _has_other_subject(sentence: str, named: Marked, cues: set[str]) -> bool:
    """Whether a sentence tells of a fault or a part of the cluster, or says its cue of something unknown."""
    of_nodes = wordlists.words("questions/node-words") if "kubernetes" in cues else ()
    words = _WORD.findall(_cue("end-of-life").sub(" ", sentence))
    others = tuple(word for word in words if not (is_everyday_word(word) or word in of_nodes))
    may_tell_a_fault = (
        others or "asks" not in cues or not cues & {"channel", "support", "end-of-life", "when"}
    )
    if may_tell_a_fault and has_symptom(_cue("end-of-life", "support", "latest").sub(" ", sentence)):
        return True
    if not others:
        return False
    blurred = _WORD.sub(
        lambda word: "~" if word[0] in others and not word[0].endswith(_NO_NAMES) else word[0], sentence
    )
    if names_a_subject(others) or _cue("feature").search(blurred):
        return True
    is_named = named.versions or named.product_versions or named.kubernetes
    is_clear = is_named and cues & {"asks", "end-of-life"} and len(others) <= _MOST_OTHER_WORDS
    return not is_clear and bool(_cue(*_TELLING).search(sentence))


def _cues() -> Mapping[str, tuple[str, ...]]:
    return wordlists.table("questions/release-cues")


@cache
def _cue(*names: str) -> re.Pattern[str]:
    """The pattern that finds any of these cues."""
    return re.compile("|".join(one for name in names for one in _cues()[name]))
