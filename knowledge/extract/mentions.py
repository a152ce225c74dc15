"""Finds the OpenShift versions in a sentence, each with the clause that says something about it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge import wordlists
from knowledge.extract.cues import cues, has
from knowledge.versions.version import Version

_NUMBER = (
    r"v?[3-5]\.\d{1,2}(?:\.(?:\d{1,3}(?:-(?:0\.(?:nightly|ci|okd)|rc|ec|fc|okd)[\w.-]{0,50}(?<=\w))?|[zx]))?"
)
_UNITS = r"%|x\b| ?(?:[kmgt]i?b?|ms|s|secs?|seconds|minutes|hours|days|times|cores|ghz)\b"
_VERSION = re.compile(
    rf"(?:(?<![\w./=@-])|(?<=ocp)|(?<=ocp-)|(?<=release:)){_NUMBER}(?:-x86_64)?(?![\w/]|\.\w|-[\da-z]|{_UNITS})"
)
_ARROW = re.compile(r" ?(?:-{1,2}>|=>|→) ?")
_FILLER = r"(?:(?:red hat )?openshift(?: container platform)?|ocp|okd|versions?|releases?|an?|the|our|their|my|another|both|fresh|latest|clusters?)"
_NAMES_BEFORE = re.compile(rf"(?<!\w)(?:{_FILLER}[ -]?){{1,5}}(?=<[vo]>)")
_LIST_GAP = re.compile(r"(?: \([^()]{1,40}\))?(?:,|,? (?:and|or|&)(?: on| in)?) (?:ocp |openshift )?")
_CLAUSE_BREAK = re.compile(
    r";|,? (?:but|however|whereas|while|although|though|yet)\b|(?:, and|, so|,| and) (?=(?:i|we|it|they|you|<[vo]> (?:is|was|works?|do\w*|has))\b)"
)
_OPENSHIFT_NAMES = ("openshift", "ocp", "okd", "platform")
_LONGEST_LIST = 40


class Said(NamedTuple):
    """Versions that are listed together. In `clause` they are `<v>`, and any others `<o>`."""

    versions: list[Version]
    clause: str


def versions_in(lowered: str) -> list[Version]:
    return [version for _, _, version in _found(lowered)]


def said_in(lowered: str) -> Iterator[Said]:
    text = _ARROW.sub(" -> ", lowered.replace("`", ""))
    groups: list[list[tuple[int, int, Version]]] = []
    for found in _found(text):
        listed = groups and _LIST_GAP.fullmatch(text, groups[-1][-1][1], found[0])
        if listed and not _starts_clause(text, groups[-1][0][0], found[1]):
            groups[-1].append(found)
        elif len(groups) < _LONGEST_LIST:
            groups.append([found])
    for group in groups:
        masked = text
        for other in reversed(groups):
            masked = masked[: other[0][0]] + ("<v>" if other is group else "<o>") + masked[other[-1][1] :]
        clauses = _CLAUSE_BREAK.split(_NAMES_BEFORE.sub("", masked))
        yield Said([version for _, _, version in group], next((c.strip() for c in clauses if "<v>" in c), ""))


def _starts_clause(text: str, list_start: int, end: int) -> bool:
    """In "fails on 4.9.2 and 4.8.5 is fine" the two are no list."""
    return text.endswith((" on ", " in ", " with "), 0, list_start) and text.startswith(
        (" is ", " was ", " work"), end
    )


def _found(text: str) -> Iterator[tuple[int, int, Version]]:
    foreign_until = -1
    for number in _VERSION.finditer(text):
        version = Version.parse(number[0].removesuffix("-x86_64"))
        before = text[max(0, number.start() - 60) : number.start()]
        in_foreign_list = foreign_until >= 0 and re.fullmatch(
            r",? (?:and |or |to |-> )?", text[foreign_until : number.start()][:9]
        )
        if version and not in_foreign_list and _is_openshift(version, before):
            yield number.start(), number.end(), version
        else:
            foreign_until = number.end()


def _is_openshift(version: Version, before: str) -> bool:
    words = re.findall(r"[\w.'-]++", before)
    while words and words[-1] in ("version", "versions", "release", "is", "v"):
        words.pop()
    name = words[-1] if words else ""
    if name.removesuffix("-") in _OPENSHIFT_NAMES:
        return True
    if version.major != 4 and (name or version.minor < 9) and name not in ("cluster", "server"):
        return False
    if cues("versions/foreign").fullmatch(name) and not before.endswith((", ", "; ", "- ")):
        return False
    if name == "operator" or has("versions/foreign", name) and "-" in name and name != "openshift-install":
        return version.is_build
    is_apart = not before.rstrip()[-1:].isalpha() or not before.rstrip().endswith(name)
    return is_apart or version.is_build or name in wordlists.words("extract/versions/before")
