"""Finds OpenShift versions in a text, among all the other numbers that look like one.

Each number is judged by the words around it. The cluster's own version is the one with the best evidence, and
among equals the newest, because an upgrade history only goes up.
"""

import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from knowledge.text import wordlists
from knowledge.versions.products import product_before, product_named
from knowledge.versions.version import Version

# A version as OpenShift spells it. Other suffixes belong to other things: 4.18.0-372.el8 is a kernel.
_NUMBER = re.compile(
    r"""
    [345] (?<![\d./@$_~^+].) (?<![./]v.) \.\d{1,2}+
    (?: \.[zx]
      | \.\d{1,3}+
        (?: -(?:[efr]c\.\d{1,2}+ | okd(?:-scos)?(?:\.ec)?\.\d{1,3}+
             | 0\.(?:nightly|ci|okd|hotfix)(?:[.-][a-z0-9]{1,12}+){0,8}+) )?+
        (?: [-+](?:x86_64|amd64|aarch64|arm64|s390x|ppc64le|multi) )?+
    )?+
    (?![\w%+]|/\d|[.:-]\w|,\d{3}\b)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_MACHINE_ARCHITECTURE = re.compile(r"[-+]x86_64$", re.IGNORECASE)

# RHCOS 414.92.202310270216-0 and the package suffix rhaos4.14 both tell the stream.
_NODE_IMAGE = re.compile(r"4(?<![\w.]4)(\d\d?)\.[89]\d\.20\d{10}-\d")
_NODE_PACKAGE = re.compile(r"rhaos([45])\.(\d\d?)\b")

_STATED = re.compile(r"(?:\bserver(?: version)?:|\bcluster version is|\bopenshiftversion\W{1,3}) ?$")
_OPERATOR_MESSAGE = re.compile(
    r"(?:ocp-release:|okd:|(?:failed to resync|not available for|done applying|working towards"
    r"|unable to apply|while reconciling|\{operator) )$"
)
_STATUS_COLUMNS = re.compile(r"[ \t]+(?:true|false|unknown)[ \t]+(?:true|false|unknown)\b")
_COMPLETED = re.compile(r"\bstate\W{1,30}completed\b\W+(?:verified\W+\w+\W+)?version\W+$")
_UNIT = re.compile(
    r" ?(?:%|(?:[kmgt]i?b?|[mun]?s|secs?|seconds?|mins?|minutes?|h|hours?|days?|weeks?|cores?|cpus?"
    r"|times|percent|[mg]hz|[mg]bps|[ap]m)\b)"
)
_FIGURES = re.compile(r"\d[,;]? $")  # a row of measurements
_CLIENT = re.compile(r" (?:oc )?(?:client|cli|binary)\b")
_OWN_LABEL = re.compile(r"\b(?:(?:ocp|openshift|okd|version) ){1,2}$")
_LABELS = {"version", "ver", "v", "release", "operator"}
_WORD = re.compile(r"[a-z][\w'’.-]*+|\d[\w.-]*+|[,;.!?|]")
_GLUED = re.compile(r"""(?:[a-z=]|\w[-:]|[=:] ?["'])$""")
_LIST_GAP = re.compile(r",? (?:and |or |to |-> )?| on(?: [a-z]++){1,3}? and ")
_UPDATE_FROM = re.compile(r"\b[45]\.\d[\w.]* ?(?:-+>|=>|→|to) ?$")
REACH = 90  # characters before a number that can bear on it
# A log can be little else than numbers: these bound the work on one.
_MOST_REPEATS = 40
MOST_NUMBERS = 5000


class _Evidence(IntEnum):
    NONE = 0
    NODE = 1  # what the nodes run
    FORMER = 2  # "installed with 4.14.3"
    MENTIONED = 3
    OPERATOR = 4  # an operator's message, or a row of `oc get clusteroperators`
    NAMED = 5  # "OpenShift 4.14", "upgraded to 4.14.3"
    STATED = 6  # the cluster's own output


class Named(NamedTuple):
    """A version, and where it stands in a text."""

    version: Version
    start: int
    end: int


def named_versions(text: str) -> list[Named]:
    """The OpenShift versions in a short question, in order, whether or not the cluster is on them."""
    return [
        named
        for named, _, line in _numbers(text)
        if _is_plausible(named.version, line)
        and not _is_part_of_a_name(line.removesuffix("stable-").removesuffix("fast-").removesuffix("eus-"))
        and not _is_anothers(named.version, line)
    ]


def is_measure(after: str) -> bool:
    """Whether the text after a number such as 2.5 begins with a unit."""
    return bool(_UNIT.match(after[:12].lower()))


def has_owner(before: str) -> bool:
    """Whether the text before a number gives it to the cluster, to a known program or to a longer name."""
    line = before.lower()
    owners = _cluster_words() | wordlists.words("versions/other-products")
    return _owner(line)[0] in owners or _is_part_of_a_name(line)


def _is_anothers(version: Version, line: str) -> bool:
    """Whether a number at the end of `line` belongs to something else. "logging 4.16" is OpenShift's."""
    owner = _owner(line)[0]
    is_program = owner in wordlists.words("versions/other-products") and not product_named(owner)
    return is_program or product_before(line, version.major) is not None


def mentioned_versions(text: str) -> list[Named]:
    """The OpenShift versions in a report's prose, in order. A number after an unknown name is left out."""
    found, foreign_end = [], 0
    for named, _, line in islice(_numbers(text), MOST_NUMBERS):
        in_foreign_list = foreign_end and _LIST_GAP.fullmatch(text, foreign_end, named.start)
        if in_foreign_list or not _is_openshift(
            named.version, line, text[named.end : named.end + 40].lower()
        ):
            foreign_end = named.end
        else:
            found.append(named)
    return found


class FoundVersion(NamedTuple):
    version: Version | None = None
    is_output: bool = False  # the cluster itself states it, as `oc version` prints it


def cluster_version(text: str) -> Version | None:
    """The version that the asker's cluster is on, if the text tells."""
    return find_cluster_version(text).version


def find_cluster_version(text: str) -> FoundVersion:
    """Returns the version that the asker's cluster is on, and whether a command's output states it."""
    found = {*_weighed(text), *_node_streams(text)}
    if not found:
        return FoundVersion()
    _, best = max(found)
    if best.is_stream:  # "OpenShift 4.14", and further down "4.14.3"
        exact = [pair for pair in found if pair[1].stream == best and not pair[1].is_stream]
        best = max(exact)[1] if exact else best
    return FoundVersion(best, any(evidence is _Evidence.STATED for evidence, _ in found))


def _numbers(text: str) -> Iterator[tuple[Named, str, str]]:
    """Each number that could be OpenShift's, with the text before it and the end of its own line."""
    repeats: Counter[str] = Counter()
    for number in _NUMBER.finditer(text):
        repeats[number[0]] += 1
        if repeats[number[0]] > _MOST_REPEATS:
            continue
        if version := Version.parse(_MACHINE_ARCHITECTURE.sub("", number[0])):
            before = text[max(number.start() - REACH, 0) : number.start()].lower()
            line = re.sub(r"[\s*`]+", " ", before.rpartition("\n")[2])
            start = number.start() - line.endswith("v")
            yield Named(version, start, number.end()), before, line.removesuffix("v")


def _weighed(text: str) -> Iterator[tuple[_Evidence, Version]]:
    for (version, _, end), before, line in islice(_numbers(text), MOST_NUMBERS):
        after = text[end : end + 40].lower()
        evidence = _in_output(before, line, after)
        if not evidence and not (version.is_stream and (_UNIT.match(after) or _FIGURES.search(line))):
            evidence = _in_words(version, line, after)
        if evidence == _Evidence.STATED or (evidence and _is_plausible(version, line)):
            yield evidence, version


def _is_plausible(version: Version, line: str) -> bool:
    """Whether a number could be an OpenShift version.

    Without a label, 3.2.0, 4.75, 5.8.1 and a 5.0 in mid-sentence are nearly always something else.
    """
    is_number = version.is_stream and line.strip() and not _UPDATE_FROM.search(line)
    is_five = Version(5, 0) <= version < Version(5, 3) and not is_number
    is_likely = Version(4, 1) <= version < Version(4, 40) or is_five or bool(version.suffix)
    return is_likely or _owner(line)[0] in _cluster_words()


def _is_openshift(version: Version, line: str, after: str) -> bool:
    owner, links = _owner(line)
    if owner in _cluster_words() or _STATED.search(line):
        return True
    if owner in wordlists.words("versions/other-products") and "to" not in links:
        return False
    if _CLIENT.match(after) and not after.startswith(" binary"):  # as often the installer's
        return False
    if version.suffix:
        return True
    may_be_name = line.rstrip()[-1:].isalnum() and not owner.endswith(("ed", "ing"))
    is_owned = may_be_name and (_is_owned(owner, links) or "operator" in links)
    is_other = _UNIT.match(after) or _is_part_of_a_name(line) or is_owned
    return not is_other and _is_plausible(version, line)


def _is_owned(owner: str, links: list[str]) -> bool:
    """Whether a number belongs to an unknown word, as in "frobnicator version 4.2.1"."""
    return bool(owner) and owner not in wordlists.words("versions/neutral-words") and set(links) <= _LABELS


def _node_streams(text: str) -> Iterator[tuple[_Evidence, Version]]:
    for minor in _NODE_IMAGE.findall(text):
        yield _Evidence.NODE, Version(4, int(minor))
    for major, minor in _NODE_PACKAGE.findall(text):
        yield _Evidence.NODE, Version(int(major), int(minor))


def _in_output(before: str, line: str, after: str) -> _Evidence:
    """What the output of `oc` or an operator's message says."""
    if _STATED.search(line) or _COMPLETED.search(before):
        return _Evidence.STATED
    if _STATUS_COLUMNS.match(after):
        return _Evidence.STATED if line.endswith("version ") else _Evidence.OPERATOR
    return _Evidence.OPERATOR if _OPERATOR_MESSAGE.search(line) else _Evidence.NONE


def _in_words(version: Version, line: str, after: str) -> _Evidence:
    """What the words around a number say."""
    owner, links = _owner(line)
    lead = _OWN_LABEL.sub("", line)
    is_anothers = owner in wordlists.words("versions/other-products") or product_before(line, version.major)
    if is_anothers or _CLIENT.match(after) or wordlists.pattern("versions/elsewhere").search(lead):
        return _Evidence.NONE
    if wordlists.pattern("versions/former").search(lead):
        return _Evidence.NONE if version.is_stream else _Evidence.FORMER  # "installed with 4.1" is history
    if owner in _cluster_words() or after.startswith(" cluster"):
        return _Evidence.NAMED
    if version.suffix:
        return _Evidence.MENTIONED
    if _is_part_of_a_name(line):
        return _Evidence.NONE
    if "to" in links:
        return _Evidence.NAMED
    return _Evidence.NONE if _is_owned(owner, links) else _Evidence.MENTIONED


def _is_part_of_a_name(line: str) -> bool:
    """Whether a number is part of a package's name, an image's tag or a field of a log."""
    return bool(_GLUED.search(line[-4:])) and _owner(line)[0] not in _cluster_words()


def _owner(line: str) -> tuple[str, list[str]]:
    """The word that a version at the end of `line` belongs to, and the linking words in between."""
    links: list[str] = []
    words: list[str] = _WORD.findall(line.rstrip("-"))
    for word in reversed(words):
        if word == "on" and re.search(r"\b(?:is|was|still) on $", line):
            continue
        if word in wordlists.words("versions/links"):
            links.append(word)
        elif not Version.parse(word):
            return ("" if word[-1] in ",;.!?|" else word), links
    return "", links


def _cluster_words() -> frozenset[str]:
    return wordlists.words("versions/cluster-words")
