"""Finds the OpenShift versions in a sentence, each with the clause that says something about it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.extract.cues import alternatives, cues, has
from knowledge.text import wordlists
from knowledge.versions.version import Version

_VERSION = re.compile(
    r"""(?: (?<![\w./=@-]) | (?<=ocp) | (?<=ocp-) )
    (?P<version> v?[3-5]\.\d{1,2}
        (?: \.[zx] | \.\d{1,3} (?:-(?:0\.(?:nightly|ci|okd)|rc|ec|fc|okd)[\w.-]{0,50}(?<=\w))? )? )
    (?:-x86_64)? (?![\w/]|\.\w|-[\da-z])""",
    re.VERBOSE,
)
_MEASURE = re.compile(alternatives("versions/units"))
_FILLERS = re.compile(rf"(?<!\w)(?:{alternatives('versions/fillers')}[ -]?){{1,5}}(?=<[vo]>)")
_ARROW = re.compile(r" ?(?:-{1,2}>|=>|→) ?")
_ERRATUM_BEFORE = re.compile(r"(?<!\S)\S{0,60}rh[sbe]a-\d{4}:\d++,? (?:\(|for |in |which is )")
_LIST_GAP = re.compile(r"(?: \([^()]{1,80}\))?(?:,|,? (?:and|or|&)(?: on| in)?) (?:ocp |openshift )?")
_FOREIGN_LIST_GAP = re.compile(r",? (?:and |or |to |-> )?| on(?: [a-z]++){1,3}? and ")
_CLAUSE_BREAK = re.compile(
    r"""; | (?<=<[vo]>)[ ](?=\([^()]{0,80}<[vo]>)  # a remark on another version
      | ,?[ ](?:but|however|whereas|while|although|though|yet)\b
      | (?:,[ ]and|,[ ]so|,|[ ]and)[ ](?=(?:i|we|it|they|you|<[vo]>[ ](?:is|was|works?|do\w*|has))\b)""",
    re.VERBOSE,
)
_OPENSHIFT_NAMES = ("openshift", "ocp", "okd", "platform", "openshift-install")
_MOST_LISTS = 12


class Said(NamedTuple):
    """Versions that are listed together. In `clause` they are `<v>`, and any others `<o>`."""

    versions: list[Version]
    clause: str


class _Found(NamedTuple):
    start: int
    end: int
    version: Version


def versions_in(lowered: str) -> list[Version]:
    return [found.version for found in _found(lowered)]


def said_in(lowered: str) -> Iterator[Said]:
    if not _VERSION.search(lowered):
        return
    text = _ERRATUM_BEFORE.sub("", _ARROW.sub(" -> ", lowered.replace("`", "")))
    lists = _lists(text)[:_MOST_LISTS]
    for listed in lists:
        masked = text
        for other in reversed(lists):
            masked = (
                masked[: other[0].start] + ("<v>" if other is listed else "<o>") + masked[other[-1].end :]
            )
        clause = next(clause for clause in _CLAUSE_BREAK.split(_FILLERS.sub("", masked)) if "<v>" in clause)
        yield Said([found.version for found in listed], clause.strip())


def _lists(text: str) -> list[list[_Found]]:
    lists: list[list[_Found]] = []
    for found in _found(text):
        goes_on = lists and _LIST_GAP.fullmatch(text, lists[-1][-1].end, found.start)
        if goes_on and not _starts_clause(text, lists[-1][0], found):
            lists[-1].append(found)
        else:
            lists.append([found])
    return lists


def _starts_clause(text: str, first: _Found, found: _Found) -> bool:
    """In "fails on 4.9.2 and 4.8.5 is fine" the two are no list."""
    is_object = text.endswith((" on ", " in ", " with "), 0, first.start)
    return is_object and text.startswith((" is ", " was ", " work"), found.end)


def _found(text: str) -> Iterator[_Found]:
    foreign_end = None
    for number in _VERSION.finditer(text):
        version = None if _MEASURE.match(text, number.end()) else Version.parse(number["version"])
        in_foreign_list = foreign_end and _FOREIGN_LIST_GAP.fullmatch(text, foreign_end, number.start())
        before = text[max(0, number.start() - 60) : number.start()]
        if version and not in_foreign_list and _is_openshift(version, before):
            yield _Found(number.start(), number.end(), version)
        else:
            foreign_end = number.end()


def _is_openshift(version: Version, before: str) -> bool:
    """Judges by the name before the number, as in "Client Version: 4.9.1"."""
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
    if name.endswith("operator") or ("-" in name and has("versions/foreign", name)):
        return version.is_build
    stands_apart = not (before.rstrip()[-1:].isalpha() and before.rstrip().endswith(name))
    return stands_apart or version.is_build or name in wordlists.words("extract/versions/before")
